/* How easy each input is to reach on a controller, and which seats on a screen are like it. */
#include "steam_plan.h"

#include "text.h"

#include <string.h>

#define MACRO "button_macro"

/* The easiest first. A row with no input takes any that is left. */
static const struct {
	enum source source;
	const char *input;
	enum role role;
	enum touch_type touch;
} inputs[] = {
	{SOURCE_RIGHT_TRIGGER, NULL, ROLE_FIRE, TOUCH_RIGHT_TRIGGER},
	{SOURCE_LEFT_TRIGGER, NULL, ROLE_AIM, TOUCH_LEFT_TRIGGER},
	{SOURCE_LEFT_STICK, "", ROLE_LEFT_STICK, TOUCH_LEFT_STICK},
	{SOURCE_RIGHT_STICK, "", ROLE_RIGHT_STICK, TOUCH_RIGHT_STICK},
	{SOURCE_DPAD, "", ROLE_LEFT_STICK, TOUCH_DPAD},
	{SOURCE_FACE, "button_a", ROLE_A, TOUCH_A},
	{SOURCE_FACE, "button_b", ROLE_B, TOUCH_B},
	{SOURCE_FACE, "button_x", ROLE_X, TOUCH_X},
	{SOURCE_FACE, "button_y", ROLE_Y, TOUCH_Y},
	{SOURCE_FACE, "", ROLE_RIGHT_STICK, TOUCH_NONE},
	{SOURCE_FACE, NULL, ROLE_THUMB, TOUCH_NONE},
	{SOURCE_SWITCHES, "right_bumper", ROLE_THUMB, TOUCH_RIGHT_BUMPER},
	{SOURCE_SWITCHES, "left_bumper", ROLE_THUMB, TOUCH_LEFT_BUMPER},
	{SOURCE_RIGHT_PAD, "", ROLE_RIGHT_STICK, TOUCH_RIGHT_PAD},
	{SOURCE_LEFT_PAD, "", ROLE_LEFT_STICK, TOUCH_LEFT_PAD},
	{SOURCE_CENTRE_PAD, "", ROLE_RIGHT_STICK, TOUCH_CENTRE_PAD},
	{SOURCE_RIGHT_STICK, "click", ROLE_THUMB, TOUCH_RIGHT_CLICK},
	{SOURCE_LEFT_STICK, "click", ROLE_LEFT_THUMB, TOUCH_LEFT_CLICK},
	{SOURCE_SWITCHES, "button_back_right_upper", ROLE_THUMB, TOUCH_NONE},
	{SOURCE_SWITCHES, "button_back_left_upper", ROLE_THUMB, TOUCH_NONE},
	{SOURCE_SWITCHES, "button_back_right", ROLE_THUMB, TOUCH_NONE},
	{SOURCE_SWITCHES, "button_back_left", ROLE_THUMB, TOUCH_NONE},
	{SOURCE_DPAD, "dpad_north", ROLE_ROW, TOUCH_NONE},
	{SOURCE_DPAD, "dpad_east", ROLE_ROW, TOUCH_NONE},
	{SOURCE_DPAD, "dpad_south", ROLE_ROW, TOUCH_NONE},
	{SOURCE_DPAD, NULL, ROLE_ROW, TOUCH_NONE},
	{SOURCE_RIGHT_STICK, NULL, ROLE_THUMB, TOUCH_NONE},
	{SOURCE_RIGHT_PAD, "click", ROLE_THUMB, TOUCH_RIGHT_PAD},
	{SOURCE_RIGHT_PAD, NULL, ROLE_THUMB, TOUCH_NONE},
	{SOURCE_LEFT_STICK, NULL, ROLE_ROW, TOUCH_NONE},
	{SOURCE_LEFT_PAD, "dpad_north", ROLE_ROW, TOUCH_NONE},
	{SOURCE_LEFT_PAD, "dpad_east", ROLE_ROW, TOUCH_NONE},
	{SOURCE_LEFT_PAD, "dpad_south", ROLE_ROW, TOUCH_NONE},
	{SOURCE_LEFT_PAD, "dpad_west", ROLE_ROW, TOUCH_NONE},
	{SOURCE_LEFT_PAD, "click", ROLE_ROW, TOUCH_LEFT_PAD},
	{SOURCE_LEFT_PAD, NULL, ROLE_ROW, TOUCH_NONE},
	{SOURCE_CENTRE_PAD, "click", ROLE_ROW, TOUCH_CENTRE_PAD},
	{SOURCE_CENTRE_PAD, NULL, ROLE_ROW, TOUCH_NONE},
	{SOURCE_SWITCHES, "button_escape", ROLE_START, TOUCH_START},
	{SOURCE_SWITCHES, "button_menu", ROLE_SELECT, TOUCH_SELECT},
	{SOURCE_SWITCHES, NULL, ROLE_THUMB, TOUCH_NONE},
};

static enum touch_type macro_of(const char *input)
{
	const char *number = strncmp(input, MACRO, strlen(MACRO)) == 0 ? input + strlen(MACRO) : "";
	return *number >= '0' && *number < '8' && !number[1] ? (enum touch_type)(TOUCH_MACRO + *number - '0')
							     : TOUCH_NONE;
}

void steam_rank(struct part *part)
{
	size_t row = 0;
	while (row < LENGTH(inputs) && (inputs[row].source != part->source ||
					(inputs[row].input && !text_is(part->input, inputs[row].input))))
		row++;
	bool is_known = row < LENGTH(inputs);
	/* A trigger's soft pull and its full one are both at hand, and the one that clicks is the main one.
	 */
	bool is_pull = (part->source == SOURCE_LEFT_TRIGGER || part->source == SOURCE_RIGHT_TRIGGER) &&
		       part->deed.gesture == GESTURE_PRESS;
	bool is_first = is_pull || (part->deed_number == 0 && part->deed.gesture != GESTURE_CHORD);

	part->rank = 2 * (row + LENGTH(inputs) * (part->is_shifted + 2 * !is_first)) +
		     !chord_has(&part->deed.keys, BTN_LEFT);
	part->role = is_known && is_first ? inputs[row].role : ROLE_EXTRA;
	part->touch = is_known ? inputs[row].touch : TOUCH_NONE;
	if (part->touch == TOUCH_NONE)
		part->touch = macro_of(part->input);
	if (part->is_shifted || !is_first)
		part->touch = TOUCH_NONE;

	/* The other thumb is then free for what the layer brings. */
	if (part->deed.jump.kind == JUMP_HOLD && (!part->deed.keys.count || part->role > ROLE_AIM))
		part->role = ROLE_HOLD;
	if (part->kind == PART_MENU)
		part->role = part->role == ROLE_LEFT_STICK ? ROLE_LEFT_MENU : ROLE_RIGHT_MENU;
}
