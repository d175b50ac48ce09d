/* Options that are valid, but do nothing beside the others that are given. */
#include "lint_parts.h"
#include "text.h"

#include <math.h>
#include <string.h>

static void warn_if_idle(const struct linter *linter, const struct control *control, const char *option,
			 bool idle, const char *reason)
{
	if (idle && control_option_line(control, option))
		WARN(linter, control, option, "does nothing %s", reason);
}

static void check_stick(const struct linter *linter, const struct control *control)
{
	const struct stick_options *stick = &control->stick;
	bool analog = stick_is_analog(stick);
	bool has_keys = stick->output == STICK_KEYS && stick->keys.count;
	const char *keyless = "on a stick that sends no keys";

	warn_if_idle(linter, control, "keys", stick->output != STICK_KEYS && stick->keys.count,
		     "unless output is keys");
	warn_if_idle(linter, control, "sensitivity", stick->output != STICK_MOUSE, "unless output is mouse");
	warn_if_idle(linter, control, "radius", control->zone == ZONE_NONE,
		     "on a fixed stick, whose radius is half its size");
	warn_if_idle(linter, control, "threshold", !has_keys && !analog, keyless);
	warn_if_idle(linter, control, "hysteresis", !has_keys && !stick->outer_key.count, keyless);
	warn_if_idle(linter, control, "directions", !has_keys, keyless);
	warn_if_idle(linter, control, "outer_lock", stick->outer_lock && stick->follow,
		     "with follow, as the finger never gets past the rim");
}

static void check_first_key(const struct linter *linter, const struct control *control)
{
	if (control->button.key.count < 2)
		return;
	AUTO_FREE char *first = chord_format(control->button.key.items);
	WARN(linter, control, "key", "only \"%s\" is sent; join keys with \"+\" to hold them together",
	     first);
}

static bool has_key(const struct button_options *button)
{
	return button->key.count && button->key.items[0].count;
}

static void check_turbo(const struct linter *linter, const struct control *control)
{
	const struct button_options *button = &control->button;
	double min_hold = linter->map->min_hold;

	if (!has_key(button))
		warn_if_idle(linter, control, "turbo", true, "without a key");
	else if (button->aim.count && !button->toggle)
		warn_if_idle(linter, control, "turbo", true, "with aim, as the key is then only tapped");
	else if (button->long_key.count && !button->toggle)
		warn_if_idle(linter, control, "turbo", true, "with long_key, as the key is then only tapped");
	else if (button->turbo * 2 * min_hold > 1000)
		WARN(linter, control, "turbo", "min_hold allows only %s presses a second",
		     DECIMAL(floor(10 * 1000 / (2 * min_hold)) / 10, 1));
}

/* Drags with one store key are moved alike. */
static void check_dragging(const struct linter *linter, const struct control *control)
{
	const struct zinput_map *map = linter->map;
	bool present = false;
	bool moves = false;

	if (control->button.drag_control == NO_CONTROL)
		return;
	for (const struct control *drag = map->controls; drag < map->controls + map->own_count && !moves;
	     drag++) {
		if (drag->grip == map->controls[control->button.drag_control].grip &&
		    controls_share_context(control, drag)) {
			present = true;
			moves = drag->drag.output != DRAG_POINTER;
		}
	}
	warn_if_idle(linter, control, "drag", !moves,
		     present ? "for a pointer, which follows only its own fingers"
			     : "here, as that drag is in none of this button's contexts");
}

/* Whether every button of the action is in that context and no other. */
static bool lives_only_in(const struct linter *linter, const struct control *action, const char *context)
{
	for (int i = 0; i < linter->map->own_count; i++) {
		const struct control *button = &linter->map->controls[i];
		if (button->action == action->action &&
		    (button->contexts.count > 1 || strcmp(button->contexts.items[0], context) != 0))
			return false;
	}
	return true;
}

static void check_switch(const struct linter *linter, const struct control *control)
{
	const struct context_switch *change = &control->button.context_switch;
	bool leaves = change->verb == SWITCH_POP || strcmp(change->context, DEFAULT_CONTEXT) == 0;

	if (change->verb == SWITCH_NONE)
		return;
	if (leaves)
		warn_if_idle(linter, control, "switch",
			     lives_only_in(linter, control, DEFAULT_CONTEXT) &&
				     strcmp(linter->map->cursor, DEFAULT_CONTEXT) != 0,
			     "in \"default\", which is the bottom of the stack");
	else if (change->verb != SWITCH_TOGGLE)
		warn_if_idle(linter, control, "switch", lives_only_in(linter, control, change->context),
			     "here, as the button is only in that context");
	warn_if_idle(linter, control, "toggle", control->button.toggle && change->verb != SWITCH_HOLD,
		     "useful with this switch; \"switch = toggle NAME\" goes there and back");
}

static void check_aim(const struct linter *linter, const struct control *control)
{
	const struct button_options *button = &control->button;
	bool aims = button->aims;
	const char *reason = "with aim, which takes the finger until it lifts";

	warn_if_idle(linter, control, "aim_radius", !aims, "without aim");
	warn_if_idle(linter, control, "long_key", aims && button->long_key.count, reason);
	warn_if_idle(linter, control, "double_key", aims && button->double_key.count, reason);
	warn_if_idle(linter, control, "slide", aims && button->slide, reason);
	warn_if_idle(linter, control, "drag", aims, reason);
	warn_if_idle(linter, control, "switch",
		     aims && button->context_switch.verb == SWITCH_HOLD && !button->toggle,
		     "useful with aim, which acts only at the lift: nothing is held, and no key is sent");
	warn_if_idle(linter, control, "aim",
		     aims && !has_key(button) && button->context_switch.verb == SWITCH_NONE &&
			     button->command == BUTTON_NO_COMMAND,
		     "but point the cursor, without a key, a switch or a command");
}

static void check_keep(const struct linter *linter, const struct control *control)
{
	const struct button_options *button = &control->button;
	bool is_everywhere = false;

	for (int i = control->index; i != NO_CONTROL; i = linter->map->controls[i].next_button)
		is_everywhere |= control_is_everywhere(&linter->map->controls[i]);
	warn_if_idle(linter, control, "keep", button->keep && (!button->toggle || is_everywhere),
		     button->toggle ? "in every context, as no switch then lets the toggle go"
				    : "without toggle");
}

static void check_button(const struct linter *linter, const struct control *control)
{
	const struct button_options *button = &control->button;

	check_first_key(linter, control);
	check_turbo(linter, control);
	check_dragging(linter, control);
	check_switch(linter, control);
	check_aim(linter, control);
	warn_if_idle(linter, control, "toggle", button->toggle && button->command != BUTTON_NO_COMMAND,
		     "useful with a command, which only every second press would give");
	check_keep(linter, control);
	warn_if_idle(linter, control, "overlap", button->overlap && !button->slide, "without slide");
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
	warn_if_idle(linter, control, "axis", !scales && drag->axis != AXIS_BOTH, reason);
	warn_if_idle(linter, control, "invert", !scales && drag->invert != INVERT_NONE, reason);
	warn_if_idle(linter, control, "acceleration", !scales && drag->acceleration > 0, reason);
	warn_if_idle(linter, control, "momentum", drag->momentum > 0 && (!scales || lifts_with_a_key),
		     scales ? "with key, as a finger that holds a key starts no glide" : reason);
	warn_if_idle(linter, control, "smooth", drag->smooth && drag->output != DRAG_MOUSE,
		     "unless output is mouse");
	warn_if_idle(linter, control, "dead_zone", !drag_tilts(drag),
		     "unless output is pad_left or pad_right");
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

static void check_looks(const struct linter *linter, const struct control *control)
{
	struct suggestion suggestion = {control->icon};

	warn_if_idle(linter, control, "icon", control->opacity == 0, "with an opacity of 0");
	warn_if_idle(linter, control, "color", control->opacity == 0, "with an opacity of 0");
	if (!control->icon[0])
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
		check_button(linter, control);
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
	default:
		break;
	}
	check_looks(linter, control);
}
