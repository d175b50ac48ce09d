/* Reads what an element sends. Each of its slots is one binding in Winlator, and may be several in a fork. */
#include "keymap.h"
#include "text.h"
#include "winlator_elements.h"

#include <string.h>

enum { DEFAULT_RANGE_CELLS = 4 };
/* GameNative's, between the keys of a sequence. */
enum { DEFAULT_DELAY_MS = 150, MIN_DELAY_MS = 80, MAX_DELAY_MS = 1000 };

#define SWITCHES_CONSOLE "Ctrl+Alt with an F-key would switch to a text console, and is left out"

static bool has_directions(const struct element *element)
{
	return element->type == ELEMENT_D_PAD || element->type == ELEMENT_STICK ||
	       element->type == ELEMENT_TRACKPAD || element->type == ELEMENT_DYNAMIC_STICK;
}

static size_t usable_slots(const struct element *element)
{
	if (element->type == ELEMENT_GRID || element->type == ELEMENT_EXPANDABLE)
		return element->binding_count;
	if (element->type == ELEMENT_MOUSE_AREA || element->type == ELEMENT_CHEAT)
		return 0;
	return has_directions(element) ? DIRECTION_BINDINGS : MAX_LIST_KEYS;
}

static void add_binding(const struct fields *fields, struct element *element, const json_t *value,
			struct chord *slot)
{
	const char *const *keyboard =
		LIST_OF("show_keyboard", "show_android_keyboard", "mouse_show_input_method");
	const char *name = json_is_null(value) ? "" : json_string_value(value);
	struct chord chord = {0};

	if (fields->layout->notes->count > MAX_NOTES || (name && !name[0]))
		return;
	if (name && element->type == ELEMENT_BUTTON && text_find(keyboard, name) >= 0)
		element->shows_keyboard = true;
	else if (!name || !winlator_parse_binding(name, &chord))
		note_value(fields, "binding", value, "is nothing that zinput can send, and is left out");
	else if (!chord_merge(slot, &chord))
		note_value(fields, "binding", value, "is one key too many for a chord, and is left out");
}

static void add_step(char **sequence, const struct chord *chord)
{
	AUTO_FREE char *keys = chord_format(chord);
	text_append(sequence, "%s%s", *sequence ? ", " : "", keys);
}

static void read_sequence(const struct fields *slot, struct element *element, const json_t *names)
{
	double delay = DEFAULT_DELAY_MS;
	for (const char *const *name = LIST_OF("delayMs", "bindingDelayMs", "sequenceDelayMs"); *name; name++)
		delay = take_number(slot, *name, delay, MIN_DELAY_MS, MAX_DELAY_MS);

	for (size_t i = 0; i < json_array_size(names); i++) {
		struct chord chord = {0};
		if (i == MAX_STEPS / 2) {
			layout_note(slot->layout, slot->number, "its sequence is cut off after %zu keys", i);
			return;
		}
		add_binding(slot, element, json_array_get(names, i), &chord);
		if (chord.count && element->sequence)
			text_append(&element->sequence, ", wait %sms", DECIMAL(delay, 0));
		if (chord.count)
			add_step(&element->sequence, &chord);
	}
}

/* A name, a list of names, or an object that has either and says how they are pressed. */
static void read_slot(const struct fields *fields, struct element *element, json_t *value, struct chord *slot)
{
	const char *const *modes = LIST_OF("simultaneous", "sequence");
	json_t *names = json_object_get(value, "bindings");

	if (json_is_array(names)) {
		const struct fields own = {value, fields->number, fields->layout};
		bool plays = take_choice(&own, "mode", modes, take_choice(&own, "bindingMode", modes, 0));
		if (plays && element->type == ELEMENT_BUTTON && !element->sequence) {
			read_sequence(&own, element, names);
			return;
		}
		if (plays && fields->layout->notes->count <= MAX_NOTES)
			note_value(fields, "sequence", names, "is pressed all at once here");
	} else {
		names = json_object_get(value, "binding") ? json_object_get(value, "binding") : value;
	}
	if (!json_is_array(names))
		add_binding(fields, element, names, slot);
	for (size_t i = 0; i < json_array_size(names); i++)
		add_binding(fields, element, json_array_get(names, i), slot);
}

static void fill_slot(const struct fields *fields, struct element *element, size_t index, json_t *value)
{
	struct chord unused = {0};
	bool is_usable = index < usable_slots(element);

	read_slot(fields, element, value, is_usable ? &element->bindings[index] : &unused);
	if (is_usable && index >= element->binding_count)
		element->binding_count = index + 1;
	if (unused.count)
		note_value(fields, "binding", value,
			   "is past the last that this control takes, and is left out");
}

/* Each is [SLOT, [NAME, ...]], and adds to that slot's own binding. */
static void take_combos(const struct fields *fields, struct element *element)
{
	json_t *combos = json_object_get(fields->object, "combos");

	for (size_t i = 0; i < json_array_size(combos) && fields->layout->notes->count <= MAX_NOTES; i++) {
		json_t *combo = json_array_get(combos, i);
		json_t *index = json_array_get(combo, 0), *names = json_array_get(combo, 1);
		if (json_is_number(index) && json_number_value(index) >= 0 && json_is_array(names))
			fill_slot(fields, element, (size_t)clamp(json_number_value(index), 0, MAX_BINDINGS),
				  names);
		else
			note_value(fields, "combo", combo,
				   "is not a slot's number and a list, and is left out");
	}
	if (json_is_array(combos))
		json_object_del(fields->object, "combos");
}

/* XoDos types it, and then Enter. Half a code would be worse than none. */
static void take_cheat_code(const struct fields *fields, struct element *element)
{
	json_t *value = json_object_get(fields->object, "cheatCodeText");
	const char *code = json_string_value(value);
	AUTO_FREE char *sequence = NULL;

	if (!code || !code[0] || strcmp(code, "None") == 0)
		return;
	if (json_string_length(value) >= MAX_STEPS || !text_is_printable(code, json_string_length(value)))
		return;
	for (const char *rest = code; *rest;) {
		struct chord strokes[MAX_STROKES];
		if (keymap_strokes(&keymap_us, text_next(&rest), strokes) != 1)
			return;
		add_step(&sequence, &strokes[0]);
	}
	element->sequence = text_format("%s, enter", sequence);
	element->piece->label = text_copy(code);
	note_value(fields, "cheatCodeText", value, "is typed with the keys of a US keyboard, and then Enter");
	json_object_del(fields->object, "cheatCodeText");
}

/* Empties the chord if, with those modifiers from elsewhere, it is one that an importer must not write. */
static void keep_off_console(const struct fields *fields, struct chord *chord, unsigned modifiers)
{
	bool switches = false;
	modifiers |= chord_modifiers(chord);
	for (size_t i = 0; i < chord->count && modifiers & MODIFIER_CTRL && modifiers & MODIFIER_ALT; i++)
		switches |= chord_switches_console(
			&(struct chord){3, {KEY_LEFTCTRL, KEY_LEFTALT, chord->keys[i]}});
	if (!switches)
		return;
	layout_note(fields->layout, fields->number, SWITCHES_CONSOLE);
	*chord = (struct chord){0};
}

static void take_hold_key(const struct fields *fields, struct element *element)
{
	json_t *value = json_object_get(fields->object, "holdKey");
	if (value)
		add_binding(fields, element, value, &element->hold_key);
	json_object_del(fields->object, "holdKey");
}

void winlator_take_bindings(const struct fields *fields, struct element *element)
{
	json_t *bindings = json_object_get(fields->object, "bindings");
	struct piece *piece = element->piece;

	for (size_t i = 0; i < json_array_size(bindings); i++)
		fill_slot(fields, element, i, json_array_get(bindings, i));
	if (json_is_array(bindings))
		json_object_del(fields->object, "bindings");
	take_combos(fields, element);
	if (has_directions(element) || element->type == ELEMENT_MOUSE_AREA)
		take_hold_key(fields, element);
	if (element->type == ELEMENT_CHEAT)
		take_cheat_code(fields, element);
	if (element->type == ELEMENT_RANGE && element->binding_count == 0)
		element->binding_count = DEFAULT_RANGE_CELLS;

	/* One finger holds all of a button's slots, or several of a stick's. */
	unsigned together = chord_modifiers(&element->hold_key);
	for (size_t i = 0;
	     (has_directions(element) || element->type == ELEMENT_BUTTON) && i < element->binding_count; i++)
		together |= chord_modifiers(&element->bindings[i]);
	keep_off_console(fields, &element->hold_key, together);
	for (size_t i = 0; i < element->binding_count && element->type != ELEMENT_BUTTON; i++)
		keep_off_console(fields, &element->bindings[i], together);

	if (element->type != ELEMENT_BUTTON)
		return;
	for (size_t i = 0; i < element->binding_count && !piece->has_too_many_keys; i++)
		piece->has_too_many_keys = !chord_merge(&piece->keys, &element->bindings[i]);
	keep_off_console(fields, &piece->keys, together);
}
