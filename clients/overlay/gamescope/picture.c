#include "picture.h"

#include <math.h>
#include <stdlib.h>
#include <xcb/xcb.h>

struct game_picture picture_scale(struct pixels game, struct pixels offered, struct pixels screen,
				  enum scaler scaler)
{
	double across = (double)offered.width / game.width, down = (double)offered.height / game.height;
	double scale = (scaler == SCALER_FILL ? fmax(across, down) : fmin(across, down)) *
		       fmin((double)screen.width / offered.width, (double)screen.height / offered.height);
	if (scaler == SCALER_INTEGER && scale > 1)
		scale = floorf((float)scale); /* as a double, a whole number may fall just short */

	double width = scaler == SCALER_STRETCH ? screen.width : game.width * scale;
	double height = scaler == SCALER_STRETCH ? screen.height : game.height * scale;
	return (struct game_picture){(screen.width - width) / 2, (screen.height - height) / 2, width, height,
				     game};
}

/* Steam ends a game's server with the game, which Xlib would not survive. */
struct pixels picture_window_size(const char *server, uint32_t window)
{
	xcb_connection_t *connection = xcb_connect(server, NULL);
	xcb_get_geometry_reply_t *reply =
		xcb_get_geometry_reply(connection, xcb_get_geometry(connection, window), NULL);
	struct pixels size = reply ? (struct pixels){reply->width, reply->height} : (struct pixels){0};
	free(reply);
	xcb_disconnect(connection);
	return size;
}
