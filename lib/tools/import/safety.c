#include "safety.h"

#include "text.h"

#include <string.h>

/* Those of its holds, and then of its sequence; NULL past the last. */
static const struct chord *any_chord(const struct control *control, size_t index)
{
	size_t steps = control->kind == KIND_BUTTON ? control->button.sequence.count : 0;
	return index < steps ? &control->button.sequence.items[index].chord
			     : control_chord(control, index - steps);
}

static bool is_harmless(const struct control *control)
{
	for (size_t i = 0; any_chord(control, i); i++)
		if (chord_switches_console(any_chord(control, i)))
			return false;
	return !(control->kind == KIND_BUTTON && control->button.text) &&
	       control_command(control) == BUTTON_NO_COMMAND;
}

bool safety_check(const struct zinput_map *map, char **error)
{
	for (int i = 0; i < map->own_count; i++)
		if (!is_harmless(&map->controls[i]))
			return fail(error, "\"%s\" would do what no imported control may",
				    map->controls[i].name);
	return true;
}

char *safety_add_avoid(const struct zinput_map *map, const char *text, const char *shortcuts)
{
	bool is_sent[KEY_CODES] = {0};
	unsigned modifiers = 0, both = MODIFIER_CTRL | MODIFIER_ALT;
	AUTO_FREE char *avoided = shortcuts ? text_copy(shortcuts) : NULL;

	for (const struct control *control = map->controls; control < map->controls + map->own_count;
	     control++) {
		const struct chord *chord;
		for (size_t i = 0; (chord = any_chord(control, i)); i++) {
			modifiers |= chord_modifiers(chord);
			for (size_t j = 0; j < chord->count; j++)
				is_sent[chord->keys[j]] = true;
		}
	}
	for (unsigned key = 0; key < KEY_CODES && (modifiers & both) == both; key++) {
		struct chord chord = {3, {KEY_LEFTCTRL, KEY_LEFTALT, (uint16_t)key}};
		if (is_sent[key] &&
		    (chord_switches_console(&chord) || key == KEY_DELETE || key == KEY_BACKSPACE)) {
			AUTO_FREE char *keys = chord_format(&chord);
			text_append(&avoided, "%s%s", avoided ? ", " : "", keys);
		}
	}
	if (!avoided)
		return text_copy(text);

	/* An empty line ends [map], in a map that has a control. */
	int length = (int)(strstr(text, "\n\n") + 1 - text);
	return text_format("%.*s; Chords that two controls must not make between them.\navoid = %s\n%s",
			   length, text, avoided, text + length);
}
