/* Options that are valid, but do nothing beside the others that are given. */
#include "icon_file.h"
#include "lint_parts.h"
#include "text.h"

#include <math.h>
#include <string.h>

static void check_tilt(const struct linter *linter, const struct control *control)
{
	const struct stick_options *stick = &control->stick;
	bool moves_mouse = stick->output == STICK_MOUSE;
	bool tilts_pad = stick_is_analog(stick) && !moves_mouse;
	bool has_analog_keys = false;

	for (enum arm arm = 0; arm < ARMS; arm++) {
		unsigned key = stick_analog_key(stick, arm);
		has_analog_keys |= key != 0;
		moves_mouse |= key >= KEY_MOVE_UP;
		tilts_pad |= key && key < KEY_MOVE_UP;
	}
	warn_if_idle(linter, control, "sensitivity", !moves_mouse, "unless output is mouse");
	warn_if_idle(linter, control, "gain", !tilts_pad, "unless it tilts a gamepad's stick");
	warn_if_idle(linter, control, "slack", !tilts_pad && !moves_mouse,
		     "on a stick with no analog output");
	warn_if_idle(linter, control, "analog", stick->analog && !has_analog_keys,
		     "without a key such as pad_lstick_left or mouse_move_left");
	warn_if_idle(linter, control, "keep_angle", stick->keep_angle && stick_needs_angle(stick),
		     "with directions, follow or an analog output, which keep the angle anyway");
}

static void check_stick(const struct linter *linter, const struct control *control)
{
	const struct stick_options *stick = &control->stick;
	bool analog = stick_is_analog(stick);
	bool has_keys = stick->output == STICK_KEYS && stick->keys.count;
	bool tilts = stick->tilt_key.count || control_aims(control);
	const char *keyless = "on a stick that sends no keys";

	warn_if_idle(linter, control, "keys", stick->output != STICK_KEYS && stick->keys.count,
		     "unless output is keys");
	check_tilt(linter, control);
	warn_if_idle(linter, control, "floating", stick->floating && control->zone != ZONE_NONE,
		     "with a zone, where a stick floats anyway");
	warn_if_idle(linter, control, "radius", !control_floats(control),
		     "on a fixed stick, whose radius is half its size");
	warn_if_idle(linter, control, "threshold", !has_keys && !analog && !tilts, keyless);
	warn_if_idle(linter, control, "hysteresis", !has_keys && !stick->outer_key.count && !tilts, keyless);
	warn_if_idle(linter, control, "directions", !has_keys, keyless);
	warn_if_idle(linter, control, "dpad", stick->dpad && !stick_is_dpad(stick), "unless output is keys");
	warn_if_idle(linter, control, "margin", control_floats(control), "on a floating stick");
	warn_if_idle(linter, control, "aim", !control_aims(control), "unless output is pointer");
	warn_if_idle(linter, control, "aim_radius", !control_aims(control), "unless output is pointer");
	warn_if_idle(linter, control, "outer_lock", stick->outer_lock && stick->follow,
		     "with follow, as the finger never gets past the rim");
}

static void check_drag(const struct linter *linter, const struct control *control)
{
	const struct drag_options *drag = &control->drag;
	bool scales = drag->output == DRAG_MOUSE || drag->output == DRAG_SCROLL || drag_tilts(drag) ||
		      drag->two_finger == TWO_FINGER_SCROLL;
	bool lifts_with_a_key =
		drag->key.count && (drag->two_finger != TWO_FINGER_SCROLL || drag->two_finger_key.count);
	const char *reason = "on a drag that moves neither the mouse, the wheel nor a stick";

	warn_if_idle(linter, control, "sensitivity", !scales, reason);
	warn_if_idle(linter, control, "look", drag->output != DRAG_MOUSE && !drag_tilts(drag),
		     "on a drag that moves neither the mouse nor a stick");
	warn_if_idle(linter, control, "axis", !scales && drag->axis != AXIS_BOTH, reason);
	warn_if_idle(linter, control, "invert", !scales && drag->invert != INVERT_NONE, reason);
	warn_if_idle(linter, control, "acceleration", !scales && drag->acceleration > 0, reason);
	warn_if_idle(linter, control, "momentum", drag->momentum > 0 && (!scales || lifts_with_a_key),
		     scales ? "with key, as a finger that holds a key starts no glide" : reason);
	warn_if_idle(linter, control, "smooth", drag->smooth && drag->output != DRAG_MOUSE,
		     "unless output is mouse");
	warn_if_idle(linter, control, "dead_zone", !drag_tilts(drag),
		     "unless output is pad_left or pad_right");
	warn_if_idle(linter, control, "offset", !drag_places_cursor(drag), "unless output is pointer");
	warn_if_idle(linter, control, "from_finger", drag->from_finger && drag->output != DRAG_MOUSE,
		     "unless output is mouse");
	warn_if_idle(linter, control, "long_hold", !drag->long_key.count, "without a long_key");
	warn_if_idle(linter, control, "tap_hold", !drag->tap_key.count, "without a tap_key");
}

static void check_radial(const struct linter *linter, const struct control *control)
{
	struct shape shape = control_shape(control, linter->screen);
	double own_radius = fmin(shape.half_width, shape.half_height);

	warn_if_idle(linter, control, "radius",
		     control->zone == ZONE_NONE &&
			     control_reach(control, linter->screen).half_width <= own_radius,
		     "unless it is more than half the size");
}

static void check_grid(const struct linter *linter, const struct control *control)
{
	const struct grid_options *grid = &control->grid;

	warn_if_idle(linter, control, "keys", !control_has_keys(control),
		     "when each is none, which is a gap");
	warn_if_idle(linter, control, "columns", (size_t)grid->columns > grid->keys.count,
		     "when it is more than the number of keys");
}

static void check_picture(const struct linter *linter, const struct control *control)
{
	size_t size;
	AUTO_FREE char *error = NULL;
	AUTO_FREE char *path = icon_file_path(linter->map->origin, control->icon, &error);
	AUTO_FREE unsigned char *png = path ? icon_file_read(path, &size, &error) : NULL;
	if (!png)
		WARN(linter, control, "icon", "it will not show: %s", error);
}

static void check_looks(const struct linter *linter, const struct control *control)
{
	struct suggestion suggestion = {control->icon};

	warn_if_idle(linter, control, "icon", control->opacity == 0, "with an opacity of 0");
	warn_if_idle(linter, control, "color", control->opacity == 0, "with an opacity of 0");
	warn_if_idle(linter, control, "caption", !control->icon[0] || !control->label,
		     "without both an icon and a label");
	if (icon_is_file(control->icon))
		check_picture(linter, control);
	if (!control->icon[0] || icon_is_file(control->icon))
		return;
	for (const char *const *name = icon_names; *name; name++) {
		if (strcmp(*name, control->icon) == 0)
			return;
		suggestion_offer(&suggestion, *name);
	}
	AUTO_FREE char *message = suggestion_message(&suggestion, "icon");
	WARN(linter, control, "icon", "%s", message);
}

void lint_options(const struct linter *linter, const struct control *control)
{
	switch (control->kind) {
	case KIND_STICK:
		check_stick(linter, control);
		break;
	case KIND_BUTTON:
		lint_button(linter, control);
		break;
	case KIND_DRAG:
		check_drag(linter, control);
		break;
	case KIND_RADIAL:
		check_radial(linter, control);
		break;
	case KIND_STRIP:
		warn_if_idle(linter, control, "visible",
			     (size_t)control->strip.visible > control->strip.keys.count,
			     "when it is more than the number of keys");
		break;
	case KIND_GRID:
		check_grid(linter, control);
		break;
	case KIND_SWIPE:
		lint_swipe(linter, control);
		break;
	case KIND_DRAWER:
		lint_drawer(linter, control);
		break;
	default:
		break;
	}
	warn_if_idle(linter, control, "corners",
		     control->corners &&
			     (control->kind == KIND_SWIPE || !control_shape(control, linter->screen).round),
		     control->kind == KIND_SWIPE ? "on a swipe" : "unless it is a circle");
	check_looks(linter, control);
}
