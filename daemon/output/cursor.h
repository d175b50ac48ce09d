/* gamescope takes no absolute motion from a device, so there the mouse does the pointer's work. For that the
 * cursor's place must be known: a client in the session is asked to put it under a finger that lands. */
#pragma once

#include "devices.h"
#include "spot.h"

enum { MAX_CURSOR_STEPS = 32, NO_PLACER = 0 };

/* Where the game is drawn, in fractions of the screen, and its own pixels, in which the mouse moves. */
struct picture {
	struct spot corner;
	struct extent size, pixels;
};

struct cursor_step {
	struct spot spot;
	uint16_t button; /* 0 for a move alone */
	bool down;
	uint64_t at;
};

enum question { QUESTION_NONE, QUESTION_TO_SEND, QUESTION_SENT };

struct cursor {
	struct devices *devices;
	struct timer timer;

	struct extent screen; /* in pixels; zero unless the cursor is steered */
	uint32_t placer;      /* the client that answers */
	struct picture picture;
	bool has_picture;

	struct spot target;
	int32_t x, y;
	uint64_t known_until;
	unsigned buttons;    /* a bit for each that is down */
	uint64_t clicked_at; /* when one last went down or up */

	enum question question;
	uint64_t answer_by;
	struct cursor_step steps[MAX_CURSOR_STEPS]; /* that wait */
	size_t count;
	uint64_t lag; /* of the last press */
};

static inline bool cursor_is_steered(const struct cursor *cursor)
{
	return cursor->screen.width > 0;
}

void cursor_open(struct cursor *cursor, struct devices *devices, struct loop *loop);
void cursor_close(struct cursor *cursor);
void cursor_set_screen(struct cursor *cursor, struct extent screen, uint32_t placer);

/* One of the pointer's positions or buttons. */
void cursor_play(struct cursor *cursor, const struct zinput_event *event, uint64_t now);
/* Drops what waits, and releases the buttons. */
void cursor_let_go(struct cursor *cursor);

/* Gives true once for each question. It is of no use after answer_by. */
bool cursor_take_question(struct cursor *cursor, struct spot *spot);
/* NULL if it is not known. */
void cursor_set_picture(struct cursor *cursor, const struct picture *picture);
/* place is in the game's pixels, or NULL if the cursor has not been put there. */
void cursor_answer(struct cursor *cursor, const struct spot *place, uint64_t now);
