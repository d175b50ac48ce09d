/* One binding: "TYPE ARGUMENTS, LABEL, ICON, COLOURS". */
#include "steam_reading.h"

#include "dictionary.h"
#include "text.h"

#include <string.h>

enum { PREVIOUS_SET = 32765, NEXT_SET = 32766 };

struct renaming {
	const char *theirs, *ours;
};

/* Without Steam's underscores. Any other name is evdev's. */
static const struct renaming keys[] = {
	{"leftcontrol", "leftctrl"},
	{"rightcontrol", "rightctrl"},
	{"leftwindows", "leftmeta"},
	{"rightwindows", "rightmeta"},
	{"lwin", "leftmeta"},
	{"rwin", "rightmeta"},
	{"uparrow", "up"},
	{"leftarrow", "left"},
	{"downarrow", "down"},
	{"rightarrow", "right"},
	{"dash", "minus"},
	{"equals", "equal"},
	{"leftbracket", "leftbrace"},
	{"rightbracket", "rightbrace"},
	{"singlequote", "apostrophe"},
	{"forwardslash", "slash"},
	{"printscreen", "sysrq"},
	{"break", "pause"},
	{"play", "playpause"},
	{"stop", "stopcd"},
	{"nexttrack", "nextsong"},
	{"prevtrack", "previoussong"},
	{"keypaddash", "kpminus"},
	{"keypadperiod", "kpdot"},
	{"keypadforwardslash", "kpslash"},
	{0},
};

static const struct renaming pad_buttons[] = {
	{"shoulder_left", "pad_l1"}, {"shoulder_right", "pad_r1"}, {"trigger_left", "pad_l2"},
	{"trigger_right", "pad_r2"}, {"joystick_left", "pad_l3"},  {"joystick_right", "pad_r3"},
	{"back", "pad_select"},      {"steam", "pad_guide"},       {0},
};

static const struct renaming nothing[] = {{0}};

/* A name that is not renamed has its prefix, if it has that, replaced by ours. */
static const struct key_type {
	const char *type;
	const struct renaming *renamed;
	struct renaming prefix;
	const char *bare_prefix;
} key_types[] = {
	{"key_press", keys, {"keypad", "kp"}, ""},
	{"xinput_button", pad_buttons, {"dpad_", "pad_"}, "pad_"},
	{"mouse_button", nothing, {"", "mouse_"}, ""},
	{"mouse_wheel", nothing, {"scroll_", "wheel_"}, "wheel_"},
};

static int parse_key(const struct key_type *type, char *name)
{
	for (char *gap; type->renamed == keys && (gap = strchr(name, '_'));)
		memmove(gap, gap + 1, strlen(gap));
	for (const struct renaming *one = type->renamed; one->theirs; one++)
		if (strcmp(one->theirs, name) == 0)
			return key_parse(one->ours, NULL);

	size_t length = strlen(type->prefix.theirs);
	AUTO_FREE char *ours = strncmp(name, type->prefix.theirs, length) == 0
				       ? text_format("%s%s", type->prefix.ours, name + length)
				       : text_format("%s%s", type->bare_prefix, name);
	return key_parse(ours, NULL);
}

/* Steam counts presets from 1 here, and from 0 where it defines them. */
static struct jump parse_jump(const char *verb, const char *argument)
{
	static const struct {
		const char *verb;
		enum jump_kind kind;
	} verbs[] = {
		{"change_preset", JUMP_SET},      {"add_layer", JUMP_ADD_LAYER},
		{"hold_layer", JUMP_HOLD},        {"remove_layer", JUMP_LEAVE_LAYER},
		{"show_keyboard", JUMP_KEYBOARD},
	};
	double number = 0;
	number_parse(argument, &number, NULL);
	struct jump jump = {JUMP_NONE, (int)clamp(number, 0, NEXT_SET + 1) - 1};

	for (size_t i = 0; i < LENGTH(verbs); i++)
		if (strcmp(verbs[i].verb, verb) == 0)
			jump.kind = verbs[i].kind;
	if (jump.kind == JUMP_SET && number >= PREVIOUS_SET)
		jump.kind = number == NEXT_SET ? JUMP_NEXT_SET : JUMP_BACK;
	return jump;
}

static char *next_word(char **rest)
{
	*rest += strspn(*rest, " \t");
	char *word = *rest;
	*rest += strcspn(*rest, " \t");
	if (**rest)
		*(*rest)++ = '\0';
	return word;
}

static void read_action(struct steam_config *config, struct binding *binding, const char *action)
{
	AUTO_FREE char *folded = text_fold(EXCERPT(action));
	char *rest = folded;
	const char *type = next_word(&rest);
	char *name = next_word(&rest);
	bool is_steams = strcmp(type, "controller_action") == 0;

	for (size_t i = 0; i < LENGTH(key_types); i++)
		if (strcmp(type, key_types[i].type) == 0)
			binding->key = parse_key(&key_types[i], name);
	if (is_steams)
		binding->jump = parse_jump(name, next_word(&rest));

	/* What a mode shift leads to is always on the screen, so it needs no button. */
	bool does_nothing =
		!*type || strcmp(type, "mode_shift") == 0 || strncmp(name, "empty_", strlen("empty_")) == 0;
	if (binding->key >= 0 || binding->jump.kind != JUMP_NONE || does_nothing)
		return;
	if (strncmp(type, "game_action", strlen("game_action")) == 0)
		steam_note_api_action(config, action + strcspn(action, " \t") + (*name != '\0'));
	else
		steam_note(config, "\"%s\" is %s, and is left out", EXCERPT(action),
			   is_steams ? "a function of Steam's own" : "nothing that zinput sends");
}

struct binding steam_read_binding(struct steam_config *config, const char *text)
{
	AUTO_FREE char *copy = text_copy(text);
	char *rest = copy;
	char *action = strsep(&rest, ",");
	struct binding binding = {.key = -1, .label = steam_words(config, strsep(&rest, ","))};
	char *icon = strsep(&rest, ",");

	read_action(config, &binding, text_trim(action));
	if (icon && *text_trim(icon))
		dictionary_set(config->tuning, "icons", 1);
	return binding;
}
