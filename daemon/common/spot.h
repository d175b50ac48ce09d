/* What the input and the output both know of screens. */
#pragma once

/* From 0 to 1 across a screen. */
struct spot {
	double x, y;
};

/* In any unit; zero if unknown. */
struct extent {
	double width, height;
};

static inline struct spot spot_turn(struct spot spot, unsigned quarter_turns)
{
	switch (quarter_turns % 4) {
	case 1:
		return (struct spot){1 - spot.y, spot.x};
	case 2:
		return (struct spot){1 - spot.x, 1 - spot.y};
	case 3:
		return (struct spot){spot.y, 1 - spot.x};
	default:
		return spot;
	}
}
