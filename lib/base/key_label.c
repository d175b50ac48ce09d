#include "key_label.h"

#include "util.h"

#include <stdio.h>
#include <string.h>

#define PAD "pad_"
#define KEYPAD "kp"

/* A missing cap or imported label is the face, and a missing face is made from the key's name. */
static const struct key_labels {
	unsigned code;
	const char *face, *cap, *imported, *icon;
} table[] = {
	{KEY_UP, "↑", "Up", "Up", "up"},
	{KEY_LEFT, "←", "Left", "Left", "left"},
	{KEY_DOWN, "↓", "Down", "Down", "down"},
	{KEY_RIGHT, "→", "Right", "Right", "right"},
	{KEY_BACKSPACE, "Bksp", "Backspace", .icon = "backspace"},
	{KEY_PAGEUP, "PgUp"},
	{KEY_PAGEDOWN, "PgDn"},
	{KEY_CAPSLOCK, "Caps"},
	{KEY_RIGHTCTRL, "R Ctrl", "Ctrl", "RCtrl"},
	{KEY_RIGHTSHIFT, "R Shift", "Shift", "RShift"},
	{KEY_RIGHTALT, "R Alt", "Alt", "AltGr"},
	{KEY_GRAVE, "`"},
	{KEY_MINUS, "-"},
	{KEY_EQUAL, "="},
	{KEY_LEFTBRACE, "["},
	{KEY_RIGHTBRACE, "]"},
	{KEY_BACKSLASH, "\\"},
	{KEY_SEMICOLON, ";"},
	{KEY_APOSTROPHE, "'"},
	{KEY_COMMA, ","},
	{KEY_DOT, "."},
	{KEY_SLASH, "/"},
	{KEY_INSERT, .cap = "Ins"},
	{KEY_DELETE, .cap = "Del"},
	{KEY_SCROLLLOCK, .cap = "Scroll lock"},
	{KEY_COMPOSE, .cap = "Menu"},
	{KEY_VOLUMEDOWN, .cap = "Vol -"},
	{KEY_VOLUMEUP, .cap = "Vol +"},
	{KEY_PREVIOUSSONG, .cap = "Prev"},
	{KEY_PLAYPAUSE, .cap = "Play"},
	{KEY_NEXTSONG, .cap = "Next"},
	{KEY_NUMLOCK, .cap = "Num"},
	{KEY_KPENTER, .cap = "Enter"},
	{KEY_KPPLUS, NULL, "+", "Num +"},
	{KEY_KPMINUS, NULL, "-", "Num -"},
	{KEY_KPASTERISK, NULL, "*", "Num *"},
	{KEY_KPSLASH, NULL, "/", "Num /"},
	{KEY_KPDOT, NULL, ".", "Num ."},
	{BTN_LEFT, "LMB", "Left"},
	{BTN_RIGHT, "RMB", "Right"},
	{BTN_MIDDLE, "MMB", "Middle"},
	{BTN_SIDE, .cap = "Back"},
	{BTN_EXTRA, .cap = "Forward"},
	{KEY_WHEEL_UP, "Wheel ↑", .imported = "Wheel up"},
	{KEY_WHEEL_DOWN, "Wheel ↓", .imported = "Wheel down"},
	{KEY_PAD_UP, "↑", NULL, "Up", "up"},
	{KEY_PAD_LEFT, "←", NULL, "Left", "left"},
	{KEY_PAD_DOWN, "↓", NULL, "Down", "down"},
	{KEY_PAD_RIGHT, "→", NULL, "Right", "right"},
};

static const struct key_labels *labels_of(unsigned code)
{
	static const struct key_labels none;
	for (size_t i = 0; i < LENGTH(table); i++)
		if (table[i].code == code)
			return &table[i];
	return &none;
}

static const char *listed_label(unsigned code, enum label_style style)
{
	const struct key_labels *labels = labels_of(code);
	const char *own[LABEL_STYLES] = {[LABEL_CAP] = labels->cap, [LABEL_IMPORTED] = labels->imported};
	return own[style] || style == LABEL_TITLE ? own[style] : labels->face;
}

/* By hand, as toupper() treats "i" differently in a Turkish locale. */
static void capitalise(char *word)
{
	if (*word >= 'a' && *word <= 'z')
		*word += 'A' - 'a';
}

static void label_from_name(char label[KEY_NAME_SIZE], unsigned code, enum label_style style)
{
	char buffer[KEY_NAME_SIZE];
	char *name = key_map_name(buffer, code);
	const char *prefix = "";
	if (strncmp(name, PAD, strlen(PAD)) == 0) {
		name += strlen(PAD);
		prefix = style == LABEL_TITLE ? "Pad " : "";
		if (strlen(name) <= strlen("l1") && code != KEY_PAD_UP)
			capitalise(name);
	} else if (strncmp(name, KEYPAD, strlen(KEYPAD)) == 0 &&
		   (style == LABEL_CAP || style == LABEL_IMPORTED)) {
		name += strlen(KEYPAD);
		prefix = style == LABEL_IMPORTED ? "Num " : "";
	}
	stpcpy(stpcpy(label, prefix), name);
	capitalise(label);
	for (char *gap = label; (gap = strchr(gap, '_'));)
		*gap = ' ';
}

char *key_label(char buffer[KEY_NAME_SIZE], unsigned code, enum label_style style)
{
	static const char *const arrows[] = {"↑", "←", "↓", "→"};
	const char *listed = listed_label(code, style);
	if (listed) {
		snprintf(buffer, KEY_NAME_SIZE, "%s", listed);
	} else if (style == LABEL_CAP && code >= KEY_WHEEL_UP && code <= KEY_MOVE_RIGHT) {
		const char *what = code >= KEY_MOVE_UP ? "Move " : "";
		snprintf(buffer, KEY_NAME_SIZE, "%s%s", code <= KEY_WHEEL_RIGHT ? "Wheel " : what,
			 arrows[(code - KEY_WHEEL_UP) % LENGTH(arrows)]);
	} else {
		label_from_name(buffer, code, style);
	}
	return buffer;
}

char *chord_label(const struct chord *chord, enum label_style style)
{
	const char *plus = style == LABEL_TITLE ? " + " : "+";
	char text[MAX_CHORD_KEYS * (KEY_NAME_SIZE + sizeof " + ")] = "";
	char label[KEY_NAME_SIZE];
	char *end = text;
	for (size_t i = 0; i < chord->count; i++)
		end = stpcpy(stpcpy(end, i ? plus : ""), key_label(label, chord->keys[i], style));
	return text_copy(chord->count || style != LABEL_TITLE ? text : "None");
}

const char *key_icon(unsigned code)
{
	return labels_of(code)->icon;
}
