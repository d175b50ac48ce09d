/* The controls that every map has: the context "keyboard", whose buttons tile the lower part of the screen,
 * and the region for "unmapped". */
#include "map_build.h"

#include "key_label.h"

#include <string.h>
#include <threads.h>

#define TOP_PERCENT 45.0
#define ROW_PERCENT 11.0
#define ROW_UNITS 14.0

enum { ROWS = 5, MAX_ROW_KEYS = 14, DONE = KEY_CODES /* the way back */ };

/* A code of 0 ends a row. */
static const struct cap {
	uint16_t code;
	double extra_width;
	const char *icon; /* if it has one only here */
} rows[ROWS][MAX_ROW_KEYS + 1] = {
	// clang-format off
	{{KEY_1}, {KEY_2}, {KEY_3}, {KEY_4}, {KEY_5}, {KEY_6}, {KEY_7}, {KEY_8}, {KEY_9}, {KEY_0},
	 {KEY_MINUS}, {KEY_EQUAL}, {KEY_BACKSPACE, 1}},
	{{KEY_TAB}, {KEY_Q}, {KEY_W}, {KEY_E}, {KEY_R}, {KEY_T}, {KEY_Y}, {KEY_U}, {KEY_I}, {KEY_O}, {KEY_P},
	 {KEY_LEFTBRACE}, {KEY_RIGHTBRACE}, {KEY_BACKSLASH}},
	{{KEY_ESC, 0.25}, {KEY_A}, {KEY_S}, {KEY_D}, {KEY_F}, {KEY_G}, {KEY_H}, {KEY_J}, {KEY_K}, {KEY_L},
	 {KEY_SEMICOLON}, {KEY_APOSTROPHE}, {KEY_ENTER, 0.75, "enter"}},
	{{KEY_LEFTSHIFT, 1, "shift"}, {KEY_Z}, {KEY_X}, {KEY_C}, {KEY_V}, {KEY_B}, {KEY_N}, {KEY_M},
	 {KEY_COMMA}, {KEY_DOT}, {KEY_UP}, {KEY_SLASH}, {KEY_GRAVE}},
	{{DONE, 1}, {KEY_LEFTCTRL}, {KEY_SPACE, 6}, {KEY_LEFT}, {KEY_DOWN}, {KEY_RIGHT}, {KEY_DELETE}},
	// clang-format on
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
	stpcpy(stpcpy(name, "key "), cap->code == DONE ? "done" : key_map_name(key, cap->code));

	struct control *control = map_add_control(map, KIND_BUTTON, name);
	strings_add(&control->contexts, text_copy(KEYBOARD_CONTEXT));
	control->label = text_copy(cap->code == DONE ? "Done" : key_label(key, cap->code, LABEL_CAP));
	const char *icon = cap->icon ? cap->icon : key_icon(cap->code);
	stpcpy(control->icon, icon ? icon : "");
	if (cap->code == DONE) {
		control->button.context_switch.verb = SWITCH_POP;
		return control;
	}

	control->button.key = (struct chords){1, allocate(1, sizeof(struct chord))};
	control->button.key.items[0] = (struct chord){1, {cap->code}};
	control->button.toggle = key_is_modifier(cap->code);
	return control;
}

/* Made once, as they would be most of the work of reading a small map. */
static struct zinput_map built_in;

static void make_built_in(void)
{
	for (size_t row = 0; row < ROWS; row++) {
		double left = 0;
		for (const struct cap *cap = rows[row]; cap->code; cap++) {
			double width = (1 + cap->extra_width) * 100 / ROW_UNITS;
			struct control *control = add_key(&built_in, cap);
			control->at = percentages(left + width / 2,
						  TOP_PERCENT + ((double)row + 0.5) * ROW_PERCENT);
			control->size = percentages(width, ROW_PERCENT);
			left += width;
		}
	}

	struct control *unmapped = map_add_control(&built_in, KIND_TOUCH, "unmapped touch");
	unmapped->zone = ZONE_FULL;
	unmapped->opacity = 0;
	strings_add(&unmapped->contexts, text_copy(EVERY_CONTEXT));
}

void map_add_built_in(struct zinput_map *map)
{
	static once_flag once = ONCE_FLAG_INIT;
	call_once(&once, make_built_in);
	for (int i = 0; i < built_in.count - (map->unmapped != UNMAPPED_TOUCH); i++, map->count++) {
		map->controls = grow(map->controls, (size_t)map->count, sizeof *map->controls);
		struct control *control = &map->controls[map->count];
		*control = built_in.controls[i];
		control->index = control->action = map->count;
		if (map->enter_closes && control->kind == KIND_BUTTON &&
		    chord_is_only(control_chord(control, 0), KEY_ENTER))
			control->button.context_switch.verb = SWITCH_POP;
	}
}
