/* What follows from a client's word on the display: the screens' mounting, and the cursor's steering. */
#include "policy.h"

#include "text.h"

static struct extent extent_of(const json_t *display, const char *width, const char *height)
{
	return (struct extent){json_number_value(json_object_get(display, width)),
			       json_number_value(json_object_get(display, height))};
}

static enum orientation orientation_of(const json_t *display, const char *field)
{
	enum orientation orientation = ORIENTATION_AUTO;
	const char *name = json_string_value(json_object_get(display, field));
	if (name)
		orientation_parse(name, &orientation, NULL);
	return orientation;
}

bool display_is_gamescope(const json_t *display)
{
	const char *compositor = json_string_value(json_object_get(display, "compositor"));
	return compositor && text_is(compositor, "gamescope");
}

void display_steer_cursor(struct daemon *daemon, const struct peer *teller)
{
	const json_t *display = teller ? teller->display : NULL;
	struct extent pixels = extent_of(display, "width", "height");
	bool steers = display_is_gamescope(display) && pixels.width >= 1 && pixels.height >= 1 &&
		      pixels.width <= POSITION_STEPS && pixels.height <= POSITION_STEPS;
	/* A button must go up on the device that it went down on. */
	if (steers != cursor_is_steered(&daemon->reports.cursor))
		policy_let_go(daemon);
	bool places = teller && steers && json_is_true(json_object_get(display, "places_cursor"));
	cursor_set_screen(&daemon->reports.cursor, steers ? pixels : (struct extent){0},
			  places ? teller->connection.id : NO_PLACER);
}

/* Without its teller the panel is still mounted as it was, and the corners must stay where they are. */
static void note_panel(struct daemon *daemon, const json_t *display)
{
	static const char *const fields[] = {"orientation", "panel_orientation", "touch_orientation"};
	json_decref(daemon->panel);
	daemon->panel = must(json_object());
	for (size_t i = 0; i < LENGTH(fields); i++)
		json_object_set(daemon->panel, fields[i], json_object_get(display, fields[i]));
}

void display_mount_screens(struct daemon *daemon, const json_t *display)
{
	if (display)
		note_panel(daemon, display);
	const json_t *panel = daemon->panel;
	daemon->hints.display = (struct panel_hint){orientation_of(panel, "orientation"),
						    extent_of(display, "width_mm", "height_mm")};
	daemon->hints.kernel = orientation_of(panel, "panel_orientation");
	daemon->hints.display_has_gone = !display;
	input_mount(&daemon->input, &daemon->hints, daemon_scale(daemon));

	/* Unless it is known to do otherwise, the compositor turns our touches as it does the panel's. */
	enum orientation told = orientation_of(panel, "touch_orientation");
	FOR_EACH_TOUCHSCREEN(screen, &daemon->input) {
		unsigned turns_ahead =
			(told == ORIENTATION_AUTO ? screen->mounting.turns : orientation_turns(told)) +
			orientation_turns(daemon->input.own_calibration);
		daemon->reports.touch_turns[screen->number] = 4 - turns_ahead % 4;
	}
}
