/* The built-in context "keyboard": ordinary buttons that tile the lower part of the screen. */
#include "map_build.h"

#include <stdio.h>

#define TOP_PERCENT 45.0
#define ROW_PERCENT 11.0
#define ROW_UNITS 14.0

struct cap {
	const char *label; /* NULL ends a row */
	uint16_t code;     /* KEY_RESERVED for the way back */
	double extra_width;
	const char *icon;
};

enum { ROWS = 5 };

static const struct cap *const rows[ROWS] = {
	(const struct cap[]){{"1", KEY_1},
			     {"2", KEY_2},
			     {"3", KEY_3},
			     {"4", KEY_4},
			     {"5", KEY_5},
			     {"6", KEY_6},
			     {"7", KEY_7},
			     {"8", KEY_8},
			     {"9", KEY_9},
			     {"0", KEY_0},
			     {"-", KEY_MINUS},
			     {"=", KEY_EQUAL},
			     {"Backspace", KEY_BACKSPACE, 1, "backspace"},
			     {0}},
	(const struct cap[]){{"Tab", KEY_TAB},
			     {"Q", KEY_Q},
			     {"W", KEY_W},
			     {"E", KEY_E},
			     {"R", KEY_R},
			     {"T", KEY_T},
			     {"Y", KEY_Y},
			     {"U", KEY_U},
			     {"I", KEY_I},
			     {"O", KEY_O},
			     {"P", KEY_P},
			     {"[", KEY_LEFTBRACE},
			     {"]", KEY_RIGHTBRACE},
			     {"\\", KEY_BACKSLASH},
			     {0}},
	(const struct cap[]){{"Esc", KEY_ESC, 0.25},
			     {"A", KEY_A},
			     {"S", KEY_S},
			     {"D", KEY_D},
			     {"F", KEY_F},
			     {"G", KEY_G},
			     {"H", KEY_H},
			     {"J", KEY_J},
			     {"K", KEY_K},
			     {"L", KEY_L},
			     {";", KEY_SEMICOLON},
			     {"'", KEY_APOSTROPHE},
			     {"Enter", KEY_ENTER, 0.75, "enter"},
			     {0}},
	(const struct cap[]){{"Shift", KEY_LEFTSHIFT, 1, "shift"},
			     {"Z", KEY_Z},
			     {"X", KEY_X},
			     {"C", KEY_C},
			     {"V", KEY_V},
			     {"B", KEY_B},
			     {"N", KEY_N},
			     {"M", KEY_M},
			     {",", KEY_COMMA},
			     {".", KEY_DOT},
			     {"Up", KEY_UP, 0, "up"},
			     {"/", KEY_SLASH},
			     {"`", KEY_GRAVE},
			     {0}},
	(const struct cap[]){{"Done", KEY_RESERVED, 1},
			     {"Ctrl", KEY_LEFTCTRL},
			     {"Space", KEY_SPACE, 6},
			     {"Left", KEY_LEFT, 0, "left"},
			     {"Down", KEY_DOWN, 0, "down"},
			     {"Right", KEY_RIGHT, 0, "right"},
			     {"Del", KEY_DELETE},
			     {0}},
};

static struct lengths percentages(double x, double y)
{
	return (struct lengths){2, {{x, true}, {y, true}}};
}

static struct control *add_key(struct zinput_map *map, const struct cap *cap)
{
	/* The space keeps these names apart from any that a map can give. */
	char key[KEY_NAME_SIZE];
	char name[2 * KEY_NAME_SIZE];
	snprintf(name, sizeof name, "key %s", cap->code ? key_map_name(key, cap->code) : "done");

	struct control *control = map_add_control(map, KIND_BUTTON, name);
	strings_clear(&control->contexts);
	strings_add(&control->contexts, text_copy(KEYBOARD_CONTEXT));
	control->label = text_copy(cap->label);
	snprintf(control->icon, sizeof control->icon, "%s", cap->icon ? cap->icon : "");
	if (cap->code == KEY_RESERVED) {
		control->button.context_switch.verb = SWITCH_POP;
		return control;
	}

	control->button.key = (struct chords){1, allocate(1, sizeof(struct chord))};
	control->button.key.items[0] = (struct chord){1, {cap->code}};
	control->button.toggle = key_is_modifier(cap->code);
	return control;
}

void map_add_keyboard(struct zinput_map *map)
{
	for (size_t row = 0; row < ROWS; row++) {
		double left = 0;
		for (const struct cap *cap = rows[row]; cap->label; cap++) {
			double width = (1 + cap->extra_width) * 100 / ROW_UNITS;
			struct control *control = add_key(map, cap);
			control->at = percentages(left + width / 2,
						  TOP_PERCENT + ((double)row + 0.5) * ROW_PERCENT);
			control->size = percentages(width, ROW_PERCENT);
			left += width;
		}
	}
}
