/* What a control can press: evdev's keys and buttons, and the outputs that maps treat as keys. */
#pragma once

#include "bounds.h"

#include <linux/input-event-codes.h>
#include <stdbool.h>
#include <stdint.h>
#include <zinput.h>

/* Fixed, as the headers' KEY_CNT may grow. */
enum {
	KEY_WHEEL_UP = 0x300,
	KEY_WHEEL_LEFT,
	KEY_WHEEL_DOWN,
	KEY_WHEEL_RIGHT,
	KEY_PAD_UP,
	KEY_PAD_LEFT,
	KEY_PAD_DOWN,
	KEY_PAD_RIGHT,
	KEY_LSTICK_UP,
	KEY_LSTICK_LEFT,
	KEY_LSTICK_DOWN,
	KEY_LSTICK_RIGHT,
	KEY_RSTICK_UP,
	KEY_RSTICK_LEFT,
	KEY_RSTICK_DOWN,
	KEY_RSTICK_RIGHT,
	KEY_MOVE_UP,
	KEY_MOVE_LEFT,
	KEY_MOVE_DOWN,
	KEY_MOVE_RIGHT,
	KEY_PAD_L2,
	KEY_PAD_R2,
	KEY_CODES,
};

enum key_class {
	KEY_CLASS_NONE, /* never sent: power, sleep, SysRq, rfkill, and buttons that our devices lack */
	KEY_CLASS_KEYBOARD,
	KEY_CLASS_MOUSE_BUTTON,
	KEY_CLASS_WHEEL,
	KEY_CLASS_MOUSE_MOVE,
	KEY_CLASS_PAD_BUTTON,
	KEY_CLASS_PAD_AXIS,
};

/* The order of each group of four keys, and of a stick's. */
enum arm { ARM_UP, ARM_LEFT, ARM_DOWN, ARM_RIGHT, ARMS };

/* Bits, each for the left key and the right one. */
enum modifier { MODIFIER_CTRL = 1, MODIFIER_SHIFT = 2, MODIFIER_ALT = 4, MODIFIER_SUPER = 8 };

#define DEVICE_BIT(device) (1U << (device))

/* Keys that are held together. With none it is "none". */
struct chord {
	uint16_t count;
	uint16_t keys[MAX_CHORD_KEYS];
};

enum key_class key_classify(unsigned code);
/* Of a key whose class is not KEY_CLASS_NONE. */
enum zinput_device key_device(unsigned code);
/* Its enum modifier, or 0. */
unsigned key_modifier(unsigned code);
bool key_is_modifier(unsigned code);
/* Gives the code, or -1. */
int key_parse(const char *name, char **error);
/* "KEY_W" or "BTN_LEFT"; for codes of our own, the name that maps use. */
const char *key_evdev_name(unsigned code);

enum { KEY_NAME_SIZE = 48 };
/* As one would write it in a map: "w", "ctrl", "mouse_left", "pad_a". Returns the buffer. */
char *key_map_name(char buffer[KEY_NAME_SIZE], unsigned code);

bool chord_has(const struct chord *chord, unsigned code);
static inline bool chord_is_only(const struct chord *chord, unsigned code)
{
	return chord->count == 1 && chord->keys[0] == code;
}
/* The same keys, in the same order. */
bool chords_equal(const struct chord *a, const struct chord *b);
/* These add the keys that the chord lacks, and give false if one does not fit. */
bool chord_add(struct chord *chord, unsigned code);
bool chord_merge(struct chord *chord, const struct chord *more);
/* The enum modifier of each of its keys. */
unsigned chord_modifiers(const struct chord *chord);
/* The DEVICE_BIT() of each of its keys. */
unsigned chord_devices(const struct chord *chord);
/* Its only key, if that tilts a gamepad's stick or moves the mouse; else 0. */
static inline unsigned chord_tilt_key(const struct chord *chord)
{
	bool tilts = chord->count == 1 && chord->keys[0] >= KEY_LSTICK_UP && chord->keys[0] <= KEY_MOVE_RIGHT;
	return tilts ? chord->keys[0] : 0;
}
/* Whether it has a mouse button. */
bool chord_clicks(const struct chord *chord);
/* Ctrl+Alt with an F-key, which would strand a player on a text console. */
bool chord_switches_console(const struct chord *chord);
/* With Ctrl+Alt it switches the console, restarts the machine or ends the session. */
bool key_strands_with_ctrl_alt(unsigned code);
/* Whether it has such a key, or Ctrl or Alt. */
bool chord_may_strand(const struct chord *chord);
/* Reads "ctrl+s" or "none". */
bool chord_parse(struct chord *chord, const char *text, char **error);
/* The reverse, to be freed. */
char *chord_format(const struct chord *chord);

/* The daemon's devices that other programs look for by name. */
#define OWN_KEYBOARD_NAME "zinput keyboard"
#define OWN_GAMEPAD_NAME "zinput gamepad"
#define OWN_TOUCHSCREEN_NAME "zinput touchscreen"
