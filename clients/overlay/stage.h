/* What the player should see at a given time: how strong the controls are, and the notice. */
#pragma once

#include "feed.h"

/* Starts zeroed. */
struct stage {
	bool playing, paused_by_player;
	json_int_t map_serial;
	char context[NAME_SIZE];
	double opacity;
	int64_t fade_at; /* NEVER while a finger is down */

	char *title;
	const char *detail;
	int64_t notice_fade_at;
};

void stage_follow_status(struct stage *stage, const struct feed *feed, int64_t now);
void stage_follow_view(struct stage *stage, const struct feed *feed, int64_t now);

double stage_controls_opacity(const struct stage *stage, int64_t now);
double stage_notice_opacity(const struct stage *stage, int64_t now);
/* When an opacity next differs from that of a frame drawn at that time, or NEVER. */
int64_t stage_next_change(const struct stage *stage, int64_t drawn_at);
