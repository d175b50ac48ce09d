/* Shows the quick menu while the daemon has it open, and carries out what the player does in it. */
#pragma once

#include "follower.h"

#include <time.h>

struct presenter {
	struct follower *follower;
	struct menu *menu;   /* NULL while it is closed */
	struct scout *scout; /* for the game in front, while the menu is closed; or NULL */
	double serial;       /* of its opening */
	int64_t next_word_at;
	timer_t watchdog;
};

void presenter_init(struct presenter *presenter, struct follower *follower);
/* After a change of the status or the display. canvas is NULL if there is nowhere to draw. */
void presenter_follow(struct presenter *presenter, const struct display *display,
		      const struct canvas *canvas);
/* Plays the touches that have come, and tells the daemon that we live. True if there were touches. */
bool presenter_step(struct presenter *presenter, int64_t now);
/* When the next step is due, or NEVER. */
int64_t presenter_deadline(const struct presenter *presenter);
void presenter_cover(struct presenter *presenter, struct scene *scene);
