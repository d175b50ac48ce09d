/* A copy of what is to be drawn, which follows the daemon. */
#pragma once

#include "display.h"
#include "link.h"
#include "menu.h"
#include "view.h"

struct feed {
	struct link link;
	struct zinput_map *map; /* NULL if there is none */
	json_int_t map_serial;
	json_t *view; /* the last view event */
	struct control_view *views;
	bool status_changed, view_changed; /* the reader clears them */
	json_t *cursor_question;           /* the reader takes it */
	GQueue choices, touches;           /* the "game" and the "menu" events; the readers take them */
	bool was_cut_off; /* so the daemon has forgotten what it was told; the reader clears it */

	bool view_asked;
	json_t *report, *picture; /* the last that were sent */
};

void feed_init(struct feed *feed, const char *socket);
/* The status's game in front, or NULL. */
const json_t *feed_game(const struct feed *feed);
/* That game's, or else the global ones. */
struct tuning feed_tuning(const struct feed *feed);
/* The map, unless it waits for another game than the one in front. */
struct zinput_map *feed_map_in_front(const struct feed *feed);
const char *feed_context(const struct feed *feed);

/* These send only what the daemon does not know yet. The report is taken over. */
void feed_ask_for_view(struct feed *feed);
void feed_report(struct feed *feed, json_t *report);
void feed_report_picture(struct feed *feed, const struct game_picture *picture);

void feed_answer_cursor(struct feed *feed, const struct placed_cursor *placed);
