#include "keys.h"

#include "text.h"
#include "util.h"

#include <libevdev/libevdev.h>
#include <stdio.h>
#include <string.h>

#define EVDEV_PREFIX "KEY_"

struct key_name {
	const char *name;
	unsigned code;
};

/* The names that we write, where they are not evdev's. */
static const struct key_name own_names[] = {
	{"ctrl", KEY_LEFTCTRL},
	{"shift", KEY_LEFTSHIFT},
	{"alt", KEY_LEFTALT},
	{"super", KEY_LEFTMETA},
	{"mouse_left", BTN_LEFT},
	{"mouse_right", BTN_RIGHT},
	{"mouse_middle", BTN_MIDDLE},
	{"mouse_back", BTN_SIDE},
	{"mouse_forward", BTN_EXTRA},
	{"wheel_up", KEY_WHEEL_UP},
	{"wheel_left", KEY_WHEEL_LEFT},
	{"wheel_down", KEY_WHEEL_DOWN},
	{"wheel_right", KEY_WHEEL_RIGHT},
	{"mouse_move_up", KEY_MOVE_UP},
	{"mouse_move_left", KEY_MOVE_LEFT},
	{"mouse_move_down", KEY_MOVE_DOWN},
	{"mouse_move_right", KEY_MOVE_RIGHT},
	{"pad_a", BTN_A},
	{"pad_b", BTN_B},
	{"pad_x", BTN_X},
	{"pad_y", BTN_Y},
	{"pad_l1", BTN_TL},
	{"pad_r1", BTN_TR},
	{"pad_l2", KEY_PAD_L2},
	{"pad_r2", KEY_PAD_R2},
	{"pad_l3", BTN_THUMBL},
	{"pad_r3", BTN_THUMBR},
	{"pad_select", BTN_SELECT},
	{"pad_start", BTN_START},
	{"pad_guide", BTN_MODE},
	{"pad_up", KEY_PAD_UP},
	{"pad_left", KEY_PAD_LEFT},
	{"pad_down", KEY_PAD_DOWN},
	{"pad_right", KEY_PAD_RIGHT},
	{"pad_lstick_up", KEY_LSTICK_UP},
	{"pad_lstick_left", KEY_LSTICK_LEFT},
	{"pad_lstick_down", KEY_LSTICK_DOWN},
	{"pad_lstick_right", KEY_LSTICK_RIGHT},
	{"pad_rstick_up", KEY_RSTICK_UP},
	{"pad_rstick_left", KEY_RSTICK_LEFT},
	{"pad_rstick_down", KEY_RSTICK_DOWN},
	{"pad_rstick_right", KEY_RSTICK_RIGHT},
};

/* Other names that people type. */
static const struct key_name other_names[] = {
	{"control", KEY_LEFTCTRL}, {"meta", KEY_LEFTMETA},   {"win", KEY_LEFTMETA},
	{"escape", KEY_ESC},       {"return", KEY_ENTER},    {"del", KEY_DELETE},
	{"ins", KEY_INSERT},       {"pgup", KEY_PAGEUP},     {"pgdn", KEY_PAGEDOWN},
	{"period", KEY_DOT},       {"spacebar", KEY_SPACE},  {"backtick", KEY_GRAVE},
	{"-", KEY_MINUS},          {"=", KEY_EQUAL},         {"[", KEY_LEFTBRACE},
	{"]", KEY_RIGHTBRACE},     {".", KEY_DOT},           {"/", KEY_SLASH},
	{"'", KEY_APOSTROPHE},     {"pad_back", BTN_SELECT},
};

/* Other programs' names, for which the nearest spelling is another key. They are only suggested. */
static const struct key_name foreign_names[] = {
	{"pad_lb", BTN_TL},
	{"pad_rb", BTN_TR},
	{"pad_lt", KEY_PAD_L2},
	{"pad_rt", KEY_PAD_R2},
	{"pad_ls", BTN_THUMBL},
	{"pad_rs", BTN_THUMBR},
	{"scroll_up", KEY_WHEEL_UP},
	{"scroll_down", KEY_WHEEL_DOWN},
	{"rshift", KEY_RIGHTSHIFT},
	{"rctrl", KEY_RIGHTCTRL},
	{"ralt", KEY_RIGHTALT},
	{"altgr", KEY_RIGHTALT},
	{"lmb", BTN_LEFT},
	{"rmb", BTN_RIGHT},
	{"mmb", BTN_MIDDLE},
	{"mouse1", BTN_LEFT},
	{"mouse2", BTN_RIGHT},
	{"mouse3", BTN_MIDDLE},
	{"mouse4", BTN_SIDE},
	{"mouse5", BTN_EXTRA},
	{"numpad0", KEY_KP0},
	{"numpad1", KEY_KP1},
	{"numpad2", KEY_KP2},
	{"numpad3", KEY_KP3},
	{"numpad4", KEY_KP4},
	{"numpad5", KEY_KP5},
	{"numpad6", KEY_KP6},
	{"numpad7", KEY_KP7},
	{"numpad8", KEY_KP8},
	{"numpad9", KEY_KP9},
	{"`", KEY_GRAVE},
	{"tilde", KEY_GRAVE},
	{"\\", KEY_BACKSLASH},
};

/* The kernel or logind acts on these, whatever window is in front. */
static bool controls_the_machine(unsigned code)
{
	switch (code) {
	case KEY_POWER:
	case KEY_POWER2:
	case KEY_RESTART:
	case KEY_SLEEP:
	case KEY_SUSPEND:
	case KEY_WAKEUP:
	case KEY_SYSRQ:
	case KEY_RFKILL:
	case KEY_WLAN:
	case KEY_WWAN:
	case KEY_BLUETOOTH:
	case KEY_UWB:
		return true;
	default:
		return false;
	}
}

enum key_class key_classify(unsigned code)
{
	if (code >= BTN_LEFT && code <= BTN_EXTRA)
		return KEY_CLASS_MOUSE_BUTTON;
	if (code >= BTN_A && code <= BTN_THUMBR)
		return code == BTN_C || code == BTN_Z || code == BTN_TL2 || code == BTN_TR2
			       ? KEY_CLASS_NONE
			       : KEY_CLASS_PAD_BUTTON;
	if (code >= KEY_WHEEL_UP && code <= KEY_WHEEL_RIGHT)
		return KEY_CLASS_WHEEL;
	if (code >= KEY_MOVE_UP && code <= KEY_MOVE_RIGHT)
		return KEY_CLASS_MOUSE_MOVE;
	if (code >= KEY_PAD_UP && code < KEY_CODES)
		return KEY_CLASS_PAD_AXIS;
	if (code == KEY_RESERVED || code >= BTN_TRIGGER_HAPPY || controls_the_machine(code))
		return KEY_CLASS_NONE;
	const char *name = libevdev_event_code_get_name(EV_KEY, code);
	return name && name[0] == EVDEV_PREFIX[0] ? KEY_CLASS_KEYBOARD : KEY_CLASS_NONE;
}

enum zinput_device key_device(unsigned code)
{
	if (code < BTN_MISC)
		return ZINPUT_DEVICE_KEYBOARD;
	switch (key_classify(code)) {
	case KEY_CLASS_MOUSE_BUTTON:
	case KEY_CLASS_WHEEL:
	case KEY_CLASS_MOUSE_MOVE:
		return ZINPUT_DEVICE_MOUSE;
	case KEY_CLASS_PAD_BUTTON:
	case KEY_CLASS_PAD_AXIS:
		return ZINPUT_DEVICE_GAMEPAD;
	default:
		return ZINPUT_DEVICE_KEYBOARD;
	}
}

unsigned key_modifier(unsigned code)
{
	switch (code) {
	case KEY_LEFTCTRL:
	case KEY_RIGHTCTRL:
		return MODIFIER_CTRL;
	case KEY_LEFTSHIFT:
	case KEY_RIGHTSHIFT:
		return MODIFIER_SHIFT;
	case KEY_LEFTALT:
	case KEY_RIGHTALT:
		return MODIFIER_ALT;
	case KEY_LEFTMETA:
	case KEY_RIGHTMETA:
		return MODIFIER_SUPER;
	default:
		return 0;
	}
}

bool key_is_modifier(unsigned code)
{
	return key_modifier(code) != 0;
}

static const char *own_name(unsigned code)
{
	for (size_t i = 0; i < LENGTH(own_names); i++)
		if (own_names[i].code == code)
			return own_names[i].name;
	return NULL;
}

const char *key_evdev_name(unsigned code)
{
	const char *name = code >= KEY_WHEEL_UP ? own_name(code) : libevdev_event_code_get_name(EV_KEY, code);
	return name ? name : "?";
}

/* By hand, as toupper() and tolower() treat "i" differently in a Turkish locale. */
static void shift_letters(char *text, char from, char to)
{
	for (; *text; text++)
		if (*text >= from && *text <= from + ('z' - 'a'))
			*text = (char)(*text - from + to);
}

char *key_map_name(char buffer[KEY_NAME_SIZE], unsigned code)
{
	const char *name = own_name(code);
	if (!name) {
		name = key_evdev_name(code);
		if (strncmp(name, EVDEV_PREFIX, strlen(EVDEV_PREFIX)) == 0)
			name += strlen(EVDEV_PREFIX);
	}
	snprintf(buffer, KEY_NAME_SIZE, "%s", name);
	shift_letters(buffer, 'A', 'a');
	return buffer;
}

static int find_name(const struct key_name *names, size_t count, const char *name)
{
	for (size_t i = 0; i < count; i++)
		if (strcmp(names[i].name, name) == 0)
			return (int)names[i].code;
	return -1;
}

static int find_code(const char *name)
{
	char evdev[2 * KEY_NAME_SIZE];
	snprintf(evdev, sizeof evdev, "%s%.*s", strncmp(name, "btn_", 4) == 0 ? "" : EVDEV_PREFIX,
		 KEY_NAME_SIZE, name);
	shift_letters(evdev, 'a', 'A');
	int code = libevdev_event_code_from_name(EV_KEY, evdev);
	if (code < 0)
		code = find_name(own_names, LENGTH(own_names), name);
	return code < 0 ? find_name(other_names, LENGTH(other_names), name) : code;
}

static void suggest_key(const char *written, const char *bare, char **error)
{
	AUTO_FREE char(*names)[KEY_NAME_SIZE] = allocate(KEY_CODES, sizeof *names);
	struct suggestion suggestion = {.word = bare};
	for (unsigned code = 0; code < KEY_CODES; code++)
		if (key_classify(code) != KEY_CLASS_NONE)
			suggestion_offer(&suggestion, key_map_name(names[code], code));
	for (size_t i = 0; i < LENGTH(other_names); i++)
		suggestion_offer(&suggestion, other_names[i].name);
	int meant = find_name(foreign_names, LENGTH(foreign_names), bare);
	if (meant >= 0)
		suggestion.best = names[meant];
	suggestion.word = written;
	fail_unknown(error, &suggestion, "key");
}

int key_parse(const char *name, char **error)
{
	AUTO_FREE char *lower = text_fold(name);
	const char *bare =
		lower + (strncmp(lower, "key_", strlen(EVDEV_PREFIX)) == 0 ? strlen(EVDEV_PREFIX) : 0);
	int code = find_code(bare);
	if (code >= 0 && key_classify((unsigned)code) != KEY_CLASS_NONE)
		return code;
	if (code >= 0)
		fail(error, "\"%s\" is never sent: %s", name,
		     controls_the_machine((unsigned)code) ? "it would control the machine, not the game"
							  : "zinput's devices have no such button");
	else if (error)
		suggest_key(name, bare, error);
	return -1;
}

bool chord_has(const struct chord *chord, unsigned code)
{
	for (size_t i = 0; i < chord->count; i++)
		if (chord->keys[i] == code)
			return true;
	return false;
}

bool chords_equal(const struct chord *a, const struct chord *b)
{
	return a->count == b->count && memcmp(a->keys, b->keys, a->count * sizeof *a->keys) == 0;
}

bool chord_add(struct chord *chord, unsigned code)
{
	if (chord_has(chord, code))
		return true;
	if (chord->count == MAX_CHORD_KEYS)
		return false;
	chord->keys[chord->count++] = (uint16_t)code;
	return true;
}

bool chord_merge(struct chord *chord, const struct chord *more)
{
	for (size_t i = 0; i < more->count; i++)
		if (!chord_add(chord, more->keys[i]))
			return false;
	return true;
}

unsigned chord_modifiers(const struct chord *chord)
{
	unsigned modifiers = 0;
	for (size_t i = 0; i < chord->count; i++)
		modifiers |= key_modifier(chord->keys[i]);
	return modifiers;
}

static bool is_function_key(unsigned code)
{
	return (code >= KEY_F1 && code <= KEY_F10) || code == KEY_F11 || code == KEY_F12 ||
	       (code >= KEY_F13 && code <= KEY_F24);
}

bool chord_switches_console(const struct chord *chord)
{
	unsigned both = MODIFIER_CTRL | MODIFIER_ALT;
	for (size_t i = 0; i < chord->count; i++)
		if (is_function_key(chord->keys[i]))
			return (chord_modifiers(chord) & both) == both;
	return false;
}

bool key_strands_with_ctrl_alt(unsigned code)
{
	/* The keypad's dot is its Delete. */
	return is_function_key(code) || code == KEY_DELETE || code == KEY_KPDOT || code == KEY_BACKSPACE;
}

bool chord_may_strand(const struct chord *chord)
{
	for (size_t i = 0; i < chord->count; i++)
		if (key_strands_with_ctrl_alt(chord->keys[i]))
			return true;
	return chord_modifiers(chord) & (MODIFIER_CTRL | MODIFIER_ALT);
}

unsigned chord_devices(const struct chord *chord)
{
	unsigned devices = 0;
	for (size_t i = 0; i < chord->count; i++)
		devices |= DEVICE_BIT(key_device(chord->keys[i]));
	return devices;
}

bool chord_clicks(const struct chord *chord)
{
	for (size_t i = 0; i < chord->count; i++)
		if (key_classify(chord->keys[i]) == KEY_CLASS_MOUSE_BUTTON)
			return true;
	return false;
}

static bool add_named_key(struct chord *chord, const char *name, char **error)
{
	if (!*name)
		return fail(error, "a key is missing; the + key itself is \"equal\" or \"kpplus\"");
	if (strchr(name, ' '))
		return fail(error, "unknown key \"%s\"; a key's name has no spaces, and \"+\" joins a chord",
			    EXCERPT(name));
	int code = key_parse(name, error);
	return code >= 0 && (chord_add(chord, (unsigned)code) ||
			     fail(error, "a chord has at most %d keys", MAX_CHORD_KEYS));
}

bool chord_parse(struct chord *chord, const char *text, char **error)
{
	struct chord read = *chord = (struct chord){0};
	AUTO_FREE char *copy = text_is(text, "none") ? NULL : text_copy(text);
	for (char *rest = copy; rest;)
		if (!add_named_key(&read, text_trim(strsep(&rest, "+")), error))
			return false;
	*chord = read;
	return true;
}

char *chord_format(const struct chord *chord)
{
	char *text = NULL;
	char name[KEY_NAME_SIZE];
	for (size_t i = 0; i < chord->count; i++)
		text_append(&text, "%s%s", i ? "+" : "", key_map_name(name, chord->keys[i]));
	return text ? text : text_copy("none");
}
