/* The real screen behind gamescope's stand-in for it, and the game's place there. */
#include "x11.h"

/* Only with several X servers is the first as large as the screen. */
static struct pixels screen_size(const struct x11 *x11, struct kernel_panel panel,
				 enum orientation orientation)
{
	if (x11->flags.servers > 1)
		return x11->offered;
	if (!panel.mode.width)
		return x11->flags.output.height ? x11->flags.output : x11->offered;
	return orientation_is_sideways(orientation) ? (struct pixels){panel.mode.height, panel.mode.width}
						    : panel.mode;
}

void gamescope_describe_output(struct x11 *x11, struct monitor *output)
{
	struct display *display = &x11->display;
	struct kernel_panel panel = {0};
	enum orientation forced = ORIENTATION_AUTO;
	if (x11->socket.drives_a_screen)
		panel = kernel_panel_read();
	if ((x11->socket.drives_a_screen || !x11->socket.connection) && !display->on_external_screen)
		forced = x11->flags.orientation;
	/* gamescope's own guess. */
	if (!panel.orientation && panel.mode.height > panel.mode.width && !display->on_external_screen)
		panel.orientation = ORIENTATION_RIGHT_SIDE_UP;

	x11->offered = (struct pixels){output->width, output->height};
	x11->screen = screen_size(x11, panel, forced ? forced : panel.orientation);
	output->width = x11->screen.width;
	output->height = x11->screen.height;
	output->width_mm = output->height_mm = 0;
	output->turns = forced ? (int)orientation_turns(forced) : TURNS_UNKNOWN;
	display->panel_orientation = panel.orientation;
}

static struct pixels game_size(const struct x11 *x11)
{
	char server[SERVER_NAME_SIZE];
	gamescope_focus_server(x11, server);
	long window = gamescope_number(x11, ATOM_FOCUSED_WINDOW);
	return *server == ':' && window != UNSET ? picture_window_size(server, (uint32_t)window)
						 : (struct pixels){0};
}

struct game_picture gamescope_game_picture(const struct display *display)
{
	const struct x11 *x11 = (const struct x11 *)display;
	struct pixels game = game_size(x11);
	if (game.width == 0 || x11->screen.width == 0)
		return (struct game_picture){0};
	long scaler = gamescope_number(x11, ATOM_SCALER);
	return picture_scale(game, x11->offered, x11->screen,
			     scaler >= 0 && scaler < SCALERS ? (enum scaler)scaler : x11->flags.scaler);
}

struct placed_cursor gamescope_place_cursor(struct display *display, double x, double y, int64_t until)
{
	struct x11 *x11 = (struct x11 *)display;
	struct game_picture picture = gamescope_game_picture(display);
	struct pixels game = picture.game;
	if (game.width == 0)
		return (struct placed_cursor){0};

	struct placed_cursor placed = {
		picture,
		(int)clamp((x * x11->screen.width - picture.left) / picture.width * game.width, 0,
			   game.width - 1),
		(int)clamp((y * x11->screen.height - picture.top) / picture.height * game.height, 0,
			   game.height - 1),
	};
	placed.is_there = g_get_monotonic_time() < until && gamescope_warp(&x11->socket, placed.x, placed.y);
	return placed;
}

void gamescope_nudge_cursor(struct display *display)
{
	gamescope_nudge(&((struct x11 *)display)->socket);
}
