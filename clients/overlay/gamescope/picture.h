/* Where gamescope draws a game, and the game's own pixels. */
#pragma once

#include <stdint.h>

/* As GAMESCOPE_NEW_SCALING_SCALER numbers them. */
enum scaler { SCALER_AUTO, SCALER_INTEGER, SCALER_FIT, SCALER_FILL, SCALER_STRETCH, SCALERS };

/* Zero if it is not known. */
struct pixels {
	int width, height;
};

/* In the screen's pixels. It may reach beyond the screen. */
struct game_picture {
	double left, top, width, height;
	struct pixels game;
};

/* offered is the screen that the X servers are shown. */
struct game_picture picture_scale(struct pixels game, struct pixels offered, struct pixels screen,
				  enum scaler scaler);
/* Asks the game's X server. */
struct pixels picture_window_size(const char *server, uint32_t window);
