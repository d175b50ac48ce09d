/* A button's options that do nothing beside the others, or less than they seem to. */
#include "keymap.h"
#include "lint_parts.h"
#include "text.h"

#include <math.h>
#include <string.h>

static void check_first_key(const struct linter *linter, const struct control *control)
{
	if (control->button.key.count < 2)
		return;
	AUTO_FREE char *first = chord_format(control->button.key.items);
	WARN(linter, control, "key", "only \"%s\" is sent; join keys with \"+\" to hold them together",
	     first);
}

static void check_turbo(const struct linter *linter, const struct control *control)
{
	const struct button_options *button = &control->button;
	double min_hold = linter->map->min_hold;

	if (button_plays(button))
		warn_if_idle(linter, control, "turbo", true,
			     "with a sequence or a text, which plays once for a press");
	else if (!button_has_key(button))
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

void lint_idle_switch(const struct linter *linter, const struct control *control)
{
	const struct context_switch *change = control_switch(control);
	bool leaves = change->verb == SWITCH_POP || strcmp(change->context, DEFAULT_CONTEXT) == 0;
	/* A hold keeps its context until the steps have been played. */
	bool keeps_context =
		change->verb == SWITCH_HOLD && control->kind == KIND_BUTTON && button_plays(&control->button);

	if (change->verb == SWITCH_NONE || keeps_context)
		return;
	if (leaves)
		warn_if_idle(linter, control, "switch",
			     lives_only_in(linter, control, DEFAULT_CONTEXT) &&
				     strcmp(linter->map->cursor, DEFAULT_CONTEXT) != 0,
			     "in \"default\", which is the bottom of the stack");
	else if (change->verb != SWITCH_TOGGLE)
		warn_if_idle(linter, control, "switch", lives_only_in(linter, control, change->context),
			     control->kind == KIND_SWIPE ? "here, as the swipe is only in that context"
							 : "here, as the button is only in that context");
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
		     aims && !button_has_key(button) && !button_plays(button) &&
			     !control_has_effects(control),
		     "but point the cursor, without a key, a switch or a command");
}

static void check_keep(const struct linter *linter, const struct control *control)
{
	const struct button_options *button = &control->button;
	bool is_everywhere = false;

	for (int i = control->index; i != NO_CONTROL; i = linter->map->controls[i].next_button)
		is_everywhere |= control_is_everywhere(&linter->map->controls[i]);
	warn_if_idle(linter, control, "keep", button->keep && (!button_latches(button) || is_everywhere),
		     button_latches(button) ? "in every context, as no switch then lets the toggle go"
					    : "without toggle");
}

static void check_sequence(const struct linter *linter, const struct control *control)
{
	const struct button_options *button = &control->button;
	bool leads_to_something = button->text || control_has_effects(control);

	for (size_t i = 0; i < button->sequence.count; i++)
		leads_to_something |= button->sequence.items[i].chord.count > 0;
	warn_if_idle(linter, control, "sequence", !leads_to_something, "but wait");
}

static void check_text(const struct linter *linter, const struct control *control)
{
	const char *text = control->button.text ? control->button.text : "";
	struct chord strokes[MAX_STROKES];
	uint32_t character;

	while ((character = text_next(&text)) && keymap_strokes(&keymap_us, character, strokes))
		continue;
	if (character)
		WARN(linter, control, "text",
		     "the US layout lacks \"%s\" (U+%04X); whether it is typed depends on the player's "
		     "keyboard layout",
		     SHOWN(character), character);
}

/* Whether a lift from any of the action's buttons puts that button away. */
static bool is_only_in_closing_drawers(const struct linter *linter, const struct control *action)
{
	const struct control *controls = linter->map->controls;
	bool is_in_one = false;

	for (int i = action->index; i != NO_CONTROL; i = controls[i].next_button) {
		if (controls[i].hidden)
			continue;
		if (controls[i].in_drawer == NO_CONTROL || controls[controls[i].in_drawer].drawer.stay)
			return false;
		is_in_one = true;
	}
	return is_in_one;
}

static void check_toggle(const struct linter *linter, const struct control *control)
{
	const struct button_options *button = &control->button;
	enum switch_verb verb = button->context_switch.verb;

	warn_if_idle(linter, control, "toggle", button->toggle && verb != SWITCH_NONE && verb != SWITCH_HOLD,
		     "useful with this switch; \"switch = toggle NAME\" goes there and back");
	warn_if_idle(linter, control, "toggle", button->toggle && button->command != BUTTON_NO_COMMAND,
		     "useful with a command, which only every second press would give");
	warn_if_idle(linter, control, "toggle",
		     button->toggle && button_plays(button) && !control_has_effects(control),
		     "useful with a sequence or a text, which only every second press would play");
}

static void check_latch(const struct linter *linter, const struct control *control)
{
	const struct button_options *button = &control->button;
	enum switch_verb verb = button->context_switch.verb;

	if (button->toggle)
		warn_if_idle(linter, control, "latch_after", true, "with toggle, which latches at any press");
	else if (button->aims || button->long_key.count)
		warn_if_idle(linter, control, "latch_after", true,
			     "with aim or long_key, as the key is then only tapped");
	else
		warn_if_idle(linter, control, "latch_after",
			     verb != SWITCH_HOLD && (!button_has_key(button) || control_has_effects(control)),
			     "useful unless the button only holds a key or a context");
}

static bool is_look(const struct control *control)
{
	if (control->kind == KIND_DRAG)
		return control->drag.look &&
		       (control->drag.output == DRAG_MOUSE || drag_tilts(&control->drag));
	const struct chord *chord;
	for (size_t i = 0; (chord = control_chord(control, i)); i++)
		for (size_t j = 0; j < chord->count; j++)
			if (chord->keys[j] >= KEY_MOVE_UP && chord->keys[j] < KEY_MOVE_UP + ARMS)
				return true;
	return control->kind == KIND_STICK && control->stick.output == STICK_MOUSE;
}

static void check_look_speed(const struct linter *linter, const struct control *control)
{
	bool has_look = false;

	for (int i = 0; control->button.look_speed > 0 && !has_look && i < linter->map->count; i++)
		has_look = is_look(&linter->map->controls[i]);
	warn_if_idle(linter, control, "look_speed", !has_look, "in a map with no control that looks around");
}

void lint_button(const struct linter *linter, const struct control *control)
{
	const struct button_options *button = &control->button;

	check_first_key(linter, control);
	check_turbo(linter, control);
	warn_if_idle(linter, control, "long_after", !button->long_key.count && button->toggle != TOGGLE_HOLD,
		     "without long_key");
	check_look_speed(linter, control);
	check_dragging(linter, control);
	lint_idle_switch(linter, control);
	check_aim(linter, control);
	check_toggle(linter, control);
	check_latch(linter, control);
	check_keep(linter, control);
	check_sequence(linter, control);
	check_text(linter, control);
	warn_if_idle(linter, control, "double_key",
		     button->double_key.count && !button->aims && is_only_in_closing_drawers(linter, control),
		     "in a drawer that closes after the first tap; give the drawer \"stay = yes\"");
	warn_if_idle(linter, control, "overlap", button->overlap && !button->slide, "without slide");
}
