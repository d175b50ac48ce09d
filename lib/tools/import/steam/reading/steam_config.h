/* A Steam Input configuration as it is read from its file: what each part of the controller does. */
#pragma once

#include "layout.h"
#include "vdf.h"

enum {
	MAX_PRESETS = MAX_LIST_CONTEXTS,
	MAX_MOUNTS = 32,      /* of a preset */
	MAX_INPUTS = 256,     /* of a group */
	MAX_ACTIVATORS = 128, /* of an input; with a wait after each, they are a button's MAX_STEPS */
};

enum jump_kind {
	JUMP_NONE,
	JUMP_LEAVE_LAYER,
	JUMP_KEYBOARD,
	JUMP_HOLD,
	JUMP_ADD_LAYER,
	JUMP_SET,
	JUMP_NEXT_SET,
	JUMP_BACK,   /* Steam's "previous set", which authors use as the way to their first */
	JUMP_CURSOR, /* in no file: to the context for a game's menus */
};

struct jump {
	enum jump_kind kind;
	int preset; /* its id */
};

enum gesture { GESTURE_PRESS, GESTURE_LONG, GESTURE_DOUBLE, GESTURE_RELEASE, GESTURE_CHORD };

/* What one gesture on an input does. Its texts belong to the configuration. */
struct deed {
	enum gesture gesture;
	const char *label; /* or NULL */
	struct chord keys;
	const char *sequence; /* in place of keys, as a map has it; or NULL */
	struct jump jump;
	bool toggles;
	bool is_immediate; /* it does not wait to see whether a press is long or double */
	double long_ms;    /* of a long press, if the file gives it; else 0 */
	double turbo;
};

static inline bool deed_does_something(const struct deed *deed)
{
	return deed->keys.count || deed->sequence || deed->jump.kind != JUMP_NONE;
}

/* A long press that is made hard on purpose. */
static inline bool deed_is_guarded(const struct deed *deed)
{
	return deed->long_ms >= 700;
}

struct input {
	const char *name;
	struct deed *deeds; /* plain presses first. With none, it still hides what lies under its layer. */
	size_t count;
};

enum group_mode {
	GROUP_BUTTONS,
	GROUP_TRIGGER,
	GROUP_DPAD,
	GROUP_STICK,
	GROUP_CAMERA,
	GROUP_MOUSE,
	GROUP_POINTER,
	GROUP_RADIAL,
	GROUP_GRID,
};

struct group {
	const struct vdf *block, *settings;
	const char *reference; /* the id of the group that it stands for, or NULL */
	bool is_idle, is_read;
	enum group_mode mode;
	const char *name; /* or NULL */
	struct input *inputs;
	size_t count;
};

enum source {
	SOURCE_SWITCHES,
	SOURCE_FACE,
	SOURCE_LEFT_TRIGGER,
	SOURCE_RIGHT_TRIGGER,
	SOURCE_LEFT_STICK,
	SOURCE_RIGHT_STICK,
	SOURCE_DPAD,
	SOURCE_LEFT_PAD,
	SOURCE_RIGHT_PAD,
	SOURCE_CENTRE_PAD,
	SOURCE_OTHER,
};

/* A group on a part of the controller. */
struct mount {
	enum source source;
	const struct group *group;
	bool is_shifted; /* on the controller, only while another button is held */
};

/* An action set, or a layer. */
struct preset {
	int id;
	const char *name, *title;
	const char *parent; /* of a layer, its set's name; else NULL */
	struct mount mounts[MAX_MOUNTS];
	size_t count;
};

/* The controls of Steam Link's touch screen, by their numbers in its files. */
enum touch_type {
	TOUCH_NONE = -1,
	TOUCH_LEFT_STICK = 2,
	TOUCH_LEFT_CLICK,
	TOUCH_RIGHT_STICK,
	TOUCH_RIGHT_CLICK,
	TOUCH_DPAD,
	TOUCH_A,
	TOUCH_B,
	TOUCH_X,
	TOUCH_Y,
	TOUCH_SELECT,
	TOUCH_START,
	TOUCH_LEFT_TRIGGER,
	TOUCH_RIGHT_TRIGGER,
	TOUCH_LEFT_BUMPER,
	TOUCH_RIGHT_BUMPER,
	TOUCH_MACRO,
	TOUCH_CENTRE_PAD = TOUCH_MACRO + 8,
	TOUCH_LEFT_PAD,
	TOUCH_RIGHT_PAD,
	TOUCH_TYPES,
};

struct touch_place {
	bool is_shown;
	double x, y; /* from 0 to 1 */
	double x_scale, y_scale;
};

struct touch_page {
	int preset;
	struct touch_place places[TOUCH_TYPES];
};

enum touch_ground { GROUND_NONE, GROUND_TRACKPAD, GROUND_POINTER, GROUND_TOUCH };

struct touch_layout {
	struct touch_page pages[MAX_PRESETS]; /* those that show something */
	size_t count;
	enum touch_ground ground; /* what the screen does where there is no control */
};

struct steam_config {
	const char *title;
	struct preset presets[MAX_PRESETS];
	size_t count;
	int cursor_preset; /* the id of the set for when the game shows its cursor, or -1 */
	struct touch_layout touch;
	const char *api_action; /* the first that was left out, or NULL */

	struct layout *layout; /* for its notes */
	char *refusal;         /* the first limit that was passed */
	struct group *groups;
	size_t group_count;
	json_t *group_numbers, *words, *noted, *tuning;
	struct strings texts;
};

/* The tree must outlast the configuration, which is to be cleared even after a failure. */
bool steam_config_read(struct steam_config *config, struct layout *layout, const struct vdf *root,
		       char **error);
void steam_config_clear(struct steam_config *config);

/* A note that has been made is not made again. */
PRINTF(2, 3) void steam_note(struct steam_config *config, const char *format, ...);
/* The input of that name, or NULL. The group may be NULL. */
const struct input *steam_input(const struct group *group, const char *name);
double steam_number(const struct vdf *block, const char *key, double fallback);
/* A group's own, or else that of the group under it, which may be NULL. */
double steam_setting(const struct group *group, const struct group *under, const char *name, double fallback);
