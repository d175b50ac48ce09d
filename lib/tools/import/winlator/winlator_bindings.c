/* The names that Winlator and its forks give to keys. */
#include "text.h"
#include "winlator_elements.h"

#include <string.h>

/* In lower case. Any other KEY_ name is evdev's. */
static const struct {
	const char *name, *keys;
} renamed[] = {
	{"none", "none"},
	{"mouse_left_button", "mouse_left"},
	{"mouse_middle_button", "mouse_middle"},
	{"mouse_right_button", "mouse_right"},
	{"key_bksp", "backspace"},
	{"key_del", "delete"},
	{"key_pg_up", "pageup"},
	{"key_pg_down", "pagedown"},
	{"key_prtscn", "sysrq"},
	{"key_caps_lock", "capslock"},
	{"key_num_lock", "numlock"},
	{"key_scroll_lock", "scrolllock"},
	{"key_bracket_left", "leftbrace"},
	{"key_bracket_right", "rightbrace"},
	{"key_period", "dot"},
	{"key_equals", "equal"},
	{"key_tilde", "leftshift+grave"},
	{"key_vol_up", "volumeup"},
	{"key_vol_down", "volumedown"},
	{"key_kp_add", "kpplus"},
	{"key_kp_subtract", "kpminus"},
	{"key_kp_multiply", "kpasterisk"},
	{"key_kp_divide", "kpslash"},
	{"key_kp_del", "kpdot"},
	{"key_ctrl", "leftctrl"},
	{"key_ctrl_l", "leftctrl"},
	{"key_ctrl_r", "rightctrl"},
	{"key_shift", "leftshift"},
	{"key_shift_l", "leftshift"},
	{"key_shift_r", "rightshift"},
	{"key_alt", "leftalt"},
	{"key_alt_l", "leftalt"},
	{"key_alt_r", "rightalt"},
	{"alt_enter", "leftalt+enter"},
};

static const struct {
	const char *theirs, *ours;
} prefixes[] = {
	{"key_kp_", "kp"},
	{"key_", ""},
	{"mouse_move_", "mouse_move_"},
	{"mouse_scroll_", "wheel_"},
	{"gamepad_button_", "pad_"},
	{"gamepad_dpad_", "pad_"},
	{"gamepad_left_thumb_", "pad_lstick_"},
	{"gamepad_right_thumb_", "pad_rstick_"},
};

/* To be freed; NULL if it is of no known form. */
static char *our_name(const char *name)
{
	for (size_t i = 0; i < LENGTH(renamed); i++) {
		if (strcmp(name, renamed[i].name) == 0)
			return text_copy(renamed[i].keys);
	}
	if (strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_") != strlen(name))
		return NULL;
	for (size_t i = 0; i < LENGTH(prefixes); i++) {
		size_t length = strlen(prefixes[i].theirs);
		if (strncmp(name, prefixes[i].theirs, length) == 0 && name[length])
			return text_format("%s%s", prefixes[i].ours, name + length);
	}
	return NULL;
}

bool winlator_parse_binding(const char *name, struct chord *chord)
{
	AUTO_FREE char *folded = text_fold(name);
	AUTO_FREE char *keys = our_name(folded);
	return keys && chord_parse(chord, keys, NULL);
}
