/* The controls that every map has: the context "keyboard", whose buttons tile the lower part of the screen,
 * and the region for "unmapped". */
#include "map_build.h"

#include "key_label.h"
#include "keyboard_look.h"

#include <string.h>
#include <threads.h>

#define ROW_UNITS 14.0

enum { ROWS = 5, MAX_ROW_KEYS = 15 };
/* Keys that send nothing. GAP leaves the first page's key in sight. */
enum { DONE = KEY_CODES, PAGE, MOVE, GAP };

/* A code of 0 ends a row. */
static const struct cap {
	uint16_t code;
	double extra_width;
	const char *icon; /* if it has one only here */
} rows[KEYBOARD_PAGES][ROWS][MAX_ROW_KEYS + 1] = {
	// clang-format off
	{{{KEY_1}, {KEY_2}, {KEY_3}, {KEY_4}, {KEY_5}, {KEY_6}, {KEY_7}, {KEY_8}, {KEY_9}, {KEY_0},
	  {KEY_MINUS}, {KEY_EQUAL}, {KEY_BACKSPACE, 1}},
	 {{KEY_TAB}, {KEY_Q}, {KEY_W}, {KEY_E}, {KEY_R}, {KEY_T}, {KEY_Y}, {KEY_U}, {KEY_I}, {KEY_O}, {KEY_P},
	  {KEY_LEFTBRACE}, {KEY_RIGHTBRACE}, {KEY_BACKSLASH}},
	 {{KEY_ESC, 0.25}, {KEY_A}, {KEY_S}, {KEY_D}, {KEY_F}, {KEY_G}, {KEY_H}, {KEY_J}, {KEY_K}, {KEY_L},
	  {KEY_SEMICOLON}, {KEY_APOSTROPHE}, {KEY_ENTER, 0.75, "enter"}},
	 {{KEY_LEFTSHIFT, 1, "shift"}, {KEY_Z}, {KEY_X}, {KEY_C}, {KEY_V}, {KEY_B}, {KEY_N}, {KEY_M},
	  {KEY_COMMA}, {KEY_DOT}, {KEY_UP}, {KEY_SLASH}, {KEY_GRAVE}},
	 {{DONE, 1}, {KEY_LEFTCTRL}, {PAGE}, {KEY_SPACE, 4}, {MOVE}, {KEY_LEFT}, {KEY_DOWN}, {KEY_RIGHT},
	  {KEY_DELETE}}},

	{{{KEY_F1}, {KEY_F2}, {KEY_F3}, {KEY_F4}, {KEY_F5}, {KEY_F6}, {KEY_F7}, {KEY_F8}, {KEY_F9}, {KEY_F10},
	  {KEY_F11}, {KEY_F12}},
	 {{GAP}, {KEY_INSERT, 1}, {KEY_HOME, 1}, {KEY_PAGEUP, 1}, {KEY_KPSLASH}, {KEY_KP7}, {KEY_KP8}, {KEY_KP9},
	  {KEY_KPASTERISK}, {KEY_KPMINUS}, {KEY_NUMLOCK}},
	 {{GAP, 0.25}, {KEY_COMPOSE, 0.75}, {KEY_END, 1}, {KEY_PAGEDOWN, 1}, {KEY_KPDOT}, {KEY_KP4}, {KEY_KP5},
	  {KEY_KP6}, {KEY_KPPLUS, 0.25}},
	 {{GAP, 1}, {KEY_LEFTALT, 1}, {KEY_RIGHTALT, 1}, {KEY_102ND}, {KEY_KP0}, {KEY_KP1}, {KEY_KP2}, {KEY_KP3},
	  {GAP}, {KEY_PAUSE}, {KEY_SCROLLLOCK}}},
	// clang-format on
};

/* Made once, as they would be most of the work of reading a small map. */
static struct {
	struct zinput_map keys, pointer, unmapped;
	unsigned pages[KEYBOARD_PAGES * ROWS * MAX_ROW_KEYS]; /* a bit for each page that the key is on */
	int page_key, move_key;
} built_in;

static struct lengths percentages(double x, double y)
{
	return (struct lengths){2, {{x, true}, {y, true}}};
}

static const char *label_of(char buffer[KEY_NAME_SIZE], unsigned code)
{
	switch (code) {
	case DONE:
		return "Done";
	case PAGE:
		return "Fn";
	case MOVE:
		return "Move";
	case KEY_RIGHTALT:
		return "AltGr";
	case KEY_102ND:
		return "< >";
	default:
		return key_label(buffer, code, LABEL_CAP);
	}
}

static struct control *add_key(const struct cap *cap, const char *context)
{
	/* The space keeps these names apart from any that a map can give. */
	static const char *const names[] = {"done", "page", "move"};
	char key[KEY_NAME_SIZE];
	char name[2 * KEY_NAME_SIZE];
	stpcpy(stpcpy(name, "key "),
	       cap->code >= DONE ? names[cap->code - DONE] : key_map_name(key, cap->code));

	struct control *control = map_add_control(&built_in.keys, KIND_BUTTON, name);
	strings_add(&control->contexts, text_copy(context));
	control->label = text_copy(label_of(key, cap->code));
	const char *icon = cap->icon ? cap->icon : key_icon(cap->code);
	stpcpy(control->icon, icon ? icon : "");
	if (cap->code == DONE) {
		control->button.context_switch.verb = SWITCH_POP;
	} else if (cap->code == PAGE) {
		built_in.page_key = control->index;
	} else if (cap->code == MOVE) {
		built_in.move_key = control->index;
	} else {
		control->button.key = (struct chords){1, allocate(1, sizeof(struct chord))};
		control->button.key.items[0] = (struct chord){1, {cap->code}};
		if (key_is_modifier(cap->code))
			control->button.toggle = cap->code == KEY_LEFTCTRL ? TOGGLE_YES : TOGGLE_ONCE;
	}
	return control;
}

static void cover_first_page(double left, double right, double y)
{
	for (int i = 0; i < built_in.keys.count; i++) {
		const struct length *at = built_in.keys.controls[i].at.of;
		if (at[0].value > left && at[0].value < right && at[1].value == y)
			built_in.pages[i] = 1U << FIRST_PAGE;
	}
}

static void add_row(enum keyboard_page page, size_t row)
{
	double height = (100 - KEYBOARD_TOP_PERCENT) / ROWS;
	double y = KEYBOARD_TOP_PERCENT + ((double)row + 0.5) * height;
	double left = 0;
	for (const struct cap *cap = rows[page][row]; cap->code; cap++) {
		double width = (1 + cap->extra_width) * 100 / ROW_UNITS;
		if (cap->code != GAP) {
			if (page == SECOND_PAGE)
				cover_first_page(left, left + width, y);
			struct control *key =
				add_key(cap, page == FIRST_PAGE ? KEYBOARD_CONTEXT : BEHIND_KEYBOARD_CONTEXT);
			key->at = percentages(left + width / 2, y);
			key->size = percentages(width, height);
			built_in.pages[key->index] = 1U << page | 1U << SECOND_PAGE;
		}
		left += width;
	}
}

/* Only a tap clicks, so that neither a resting thumb nor the ways out of a map do. */
static void make_pointer(void)
{
	struct control *pointer = map_add_control(&built_in.pointer, KIND_DRAG, "beside keyboard");
	pointer->zone = ZONE_FULL;
	pointer->hidden = true; /* the engine gives it the fingers that nothing else takes */
	pointer->drag.look = false;
	pointer->drag.tap_key = (struct chord){1, {BTN_LEFT}};
	pointer->drag.two_finger_tap_key = (struct chord){1, {BTN_RIGHT}};
	pointer->drag.two_finger = TWO_FINGER_SCROLL;
	strings_add(&pointer->contexts, text_copy(BEHIND_KEYBOARD_CONTEXT));
}

static void make_built_in(void)
{
	for (enum keyboard_page page = 0; page < KEYBOARD_PAGES; page++)
		for (size_t row = 0; row < ROWS; row++)
			add_row(page, row);
	make_pointer();

	struct control *unmapped = map_add_control(&built_in.unmapped, KIND_TOUCH, "unmapped touch");
	unmapped->zone = ZONE_FULL;
	unmapped->opacity = 0;
	strings_add(&unmapped->contexts, text_copy(EVERY_CONTEXT));
}

static struct control *add_copy(struct zinput_map *map, const struct control *original)
{
	map->controls = grow(map->controls, (size_t)map->count, sizeof *map->controls);
	struct control *control = &map->controls[map->count];
	*control = *original;
	control->index = control->action = map->count++;
	return control;
}

static void add_keys(struct zinput_map *map)
{
	for (int i = 0; i < built_in.keys.count; i++) {
		struct control *key = add_copy(map, &built_in.keys.controls[i]);
		for (enum keyboard_page page = 0; page < KEYBOARD_PAGES; page++)
			if (!(built_in.pages[i] >> page & 1))
				control_set_add(&map->keyboard.not_on_page[page], key->index);
		if (map->enter_closes && chord_is_only(control_chord(key, 0), KEY_ENTER))
			key->button.context_switch.verb = SWITCH_POP;
	}
	map->keyboard.page_key = map->own_count + built_in.page_key;
	map->keyboard.move_key = map->own_count + built_in.move_key;
}

static bool names_keyboard(const struct zinput_map *map)
{
	for (const struct control *own = map->controls; own < map->controls + map->own_count; own++)
		if (strcmp(control_switch(own)->context, KEYBOARD_CONTEXT) == 0 ||
		    strings_has(&own->contexts, KEYBOARD_CONTEXT))
			return true;
	return strcmp(map->start, KEYBOARD_CONTEXT) == 0 || strcmp(map->cursor, KEYBOARD_CONTEXT) == 0;
}

/* A map's devices are all made when it is taken up. One that never names the keyboard gets none for it, and
 * clicks with what it has. */
static void add_pointer(struct zinput_map *map)
{
	bool places_cursor = map->devices & DEVICE_BIT(ZINPUT_DEVICE_POINTER) || names_keyboard(map);
	if (!places_cursor && !(map->devices & DEVICE_BIT(ZINPUT_DEVICE_MOUSE)))
		return;
	struct control *pointer = add_copy(map, built_in.pointer.controls);
	pointer->drag.output = places_cursor ? DRAG_POINTER : DRAG_MOUSE;
	map->keyboard.pointer = pointer->index;
}

void map_add_built_in(struct zinput_map *map)
{
	static once_flag once = ONCE_FLAG_INIT;
	call_once(&once, make_built_in);
	add_keys(map);
	map->keyboard.pointer = NO_CONTROL;
	if (map->unmapped == UNMAPPED_TOUCH)
		add_copy(map, built_in.unmapped.controls);
	else
		add_pointer(map);
}
