/* Writes a Winlator layout as a map. */
#include "import.h"
#include "key_label.h"
#include "text.h"
#include "layout_writer.h"

#include <string.h>

#define TRACKPAD "trackpad"
#define D_PAD_THRESHOLD 0.3
#define STICK_THRESHOLD 0.15
/* At full tilt Winlator moves the mouse by 600 counts a second, and we by 800. */
#define STICK_MOUSE_SENSITIVITY 0.75

/* Four bindings that have a name, or that are an output of their own. */
static const struct direction_set {
	uint16_t keys[DIRECTION_BINDINGS];
	const char *name, *option, *label;
	bool analog;
} direction_sets[] = {
	{{KEY_W, KEY_D, KEY_S, KEY_A}, "move", "keys = wasd", "", false},
	{{KEY_UP, KEY_RIGHT, KEY_DOWN, KEY_LEFT}, "arrows", "keys = arrows", "", false},
	{{KEY_MOVE_UP, KEY_MOVE_RIGHT, KEY_MOVE_DOWN, KEY_MOVE_LEFT}, "look", "output = mouse", "Look", true},
	{{KEY_LSTICK_UP, KEY_LSTICK_RIGHT, KEY_LSTICK_DOWN, KEY_LSTICK_LEFT},
	 "left-stick",
	 "output = pad_left",
	 "LS",
	 true},
	{{KEY_RSTICK_UP, KEY_RSTICK_RIGHT, KEY_RSTICK_DOWN, KEY_RSTICK_LEFT},
	 "right-stick",
	 "output = pad_right",
	 "RS",
	 true},
};

/* Bindings that make a TRACKPAD a drag. */
static const struct {
	uint16_t keys[DIRECTION_BINDINGS];
	const char *name, *options;
} drag_sets[] = {
	{{KEY_MOVE_UP, KEY_MOVE_RIGHT, KEY_MOVE_DOWN, KEY_MOVE_LEFT}, "look", ""},
	{{KEY_MOVE_DOWN, KEY_MOVE_RIGHT, KEY_MOVE_UP, KEY_MOVE_LEFT}, "look", "invert = y\n"},
	{{KEY_MOVE_UP, KEY_MOVE_LEFT, KEY_MOVE_DOWN, KEY_MOVE_RIGHT}, "look", "invert = x\n"},
	{{KEY_MOVE_DOWN, KEY_MOVE_LEFT, KEY_MOVE_UP, KEY_MOVE_RIGHT}, "look", "invert = both\n"},
	{{KEY_WHEEL_DOWN, 0, KEY_WHEEL_UP, 0}, "wheel", "output = scroll\n"},
	{{KEY_WHEEL_UP, 0, KEY_WHEEL_DOWN, 0}, "wheel", "output = scroll\ninvert = y\n"},
};

static bool is_only(const struct chord *chord, unsigned code)
{
	return code ? chord->count == 1 && chord->keys[0] == code : chord->count == 0;
}

static bool has_directions(const struct element *element, const uint16_t keys[DIRECTION_BINDINGS])
{
	for (size_t i = 0; i < DIRECTION_BINDINGS; i++) {
		if (!is_only(&element->bindings[i], keys[i]))
			return false;
	}
	return true;
}

static void note_analog_bindings(struct writer *writer, const struct element *element)
{
	for (size_t i = 0; i < element->binding_count; i++) {
		const struct chord *binding = &element->bindings[i];
		if (binding->count && binding->keys[0] >= KEY_LSTICK_UP &&
		    binding->keys[0] <= KEY_MOVE_RIGHT) {
			element_note(writer->notes, element,
				     "it moves the mouse or a stick at one fixed rate here");
			return;
		}
	}
}

static void write_button(struct writer *writer, const struct element *element)
{
	struct chord chord = button_keys(writer->layout, element, writer->notes);
	char *keys = chord_format(&chord);
	const char *name = element->shows_keyboard ? KEYBOARD_CONTEXT : "unbound";
	char *label = element->shows_keyboard ? text_copy("Keyboard") : chord_label(&chord, LABEL_IMPORTED);

	begin_control(writer, element, KIND_BUTTON, chord.count ? keys : name);
	if (chord.count)
		fprintf(writer->out, "key = %s\n", keys);
	if (element->shows_keyboard)
		fputs("switch = push " KEYBOARD_CONTEXT "\n", writer->out);
	else if (element->toggles)
		fputs("toggle = yes\n", writer->out);
	if (element->moves_mouse && !writer->layout->mouse_disabled)
		fputs("drag = " TRACKPAD "\n", writer->out);
	end_control(writer, element, label);

	if (!chord.count && !element->shows_keyboard)
		element_note(writer->notes, element,
			     "the button has no key, and sends nothing until you give it one");
	if (element->moves_mouse && writer->layout->mouse_disabled)
		element_note(writer->notes, element,
			     "it does not move the mouse, as the layout turns the mouse off");
	note_analog_bindings(writer, element);
	free(label);
	free(keys);
}

static void write_stick(struct writer *writer, const struct element *element)
{
	const struct chord *bindings = element->bindings;
	const struct direction_set *set = NULL;
	bool d_pad = element->type == ELEMENT_D_PAD;
	const char *name = d_pad ? "d-pad" : "stick";

	for (size_t i = 0; i < LENGTH(direction_sets); i++) {
		if (has_directions(element, direction_sets[i].keys))
			set = &direction_sets[i];
	}
	begin_control(writer, element, KIND_STICK, set ? set->name : name);
	if (set) {
		fprintf(writer->out, "%s\n", set->option);
	} else {
		const struct chord arms[ARMS] = {bindings[BINDING_UP], bindings[BINDING_LEFT],
						 bindings[BINDING_DOWN], bindings[BINDING_RIGHT]};
		write_keys(writer->out, arms, ARMS);
		note_analog_bindings(writer, element);
	}

	bool mouse = set && set->keys[BINDING_UP] == KEY_MOVE_UP;
	if (mouse)
		write_factor(writer->out, "sensitivity",
			     STICK_MOUSE_SENSITIVITY * writer->layout->cursor_speed);
	/* A gamepad's stick is left to the game's own dead zone. */
	if (!set || !set->analog || mouse || d_pad)
		write_factor(writer->out, "threshold", d_pad ? D_PAD_THRESHOLD : STICK_THRESHOLD);
	end_control(writer, element, set ? set->label : "");
}

static void write_trackpad(struct writer *writer, const struct element *element)
{
	for (size_t i = 0; i < LENGTH(drag_sets); i++) {
		if (has_directions(element, drag_sets[i].keys)) {
			begin_control(writer, element, KIND_DRAG, drag_sets[i].name);
			fputs(drag_sets[i].options, writer->out);
			end_control(writer, element, "");
			return;
		}
	}
	element_note(
		writer->notes, element,
		"the trackpad became a stick, which follows where the finger is and not how fast it moves");
	write_stick(writer, element);
}

static void write_range(struct writer *writer, const struct element *element)
{
	static const struct {
		const char *name;
		size_t length;
	} ranges[] = {{"letters", 26}, {"numbers", 10}, {"function-keys", 12}, {"keypad", 10}};
	size_t length = ranges[element->range].length;
	size_t cells = element->binding_count;
	/* Winlator's strip starts again after its last key. */
	size_t count = cells > length || element->scroll_locked ? cells : length;

	begin_control(writer, element, KIND_STRIP, ranges[element->range].name);
	fputs("keys =", writer->out);
	for (size_t cell = 0; cell < count; cell++) {
		size_t i = cell % length;
		if (element->range == RANGE_LETTERS)
			fprintf(writer->out, " %c", (int)('a' + i));
		else if (element->range == RANGE_FUNCTION_KEYS)
			fprintf(writer->out, " f%zu", i + 1);
		else
			fprintf(writer->out, " %s%zu", element->range == RANGE_KEYPAD ? "kp" : "",
				(i + 1) % 10);
	}
	fputc('\n', writer->out);
	if (cells < count)
		fprintf(writer->out, "visible = %zu\n", cells);
	end_control(writer, element, "");
}

static void write_radial(struct writer *writer, const struct element *element)
{
	size_t count = element->binding_count < 2 ? 2 : element->binding_count;

	begin_control(writer, element, KIND_RADIAL, "menu");
	write_keys(writer->out, element->bindings, count);
	fputs("labels = ", writer->out);
	for (size_t i = 0; i < count; i++) {
		char *label = chord_label(&element->bindings[i], LABEL_IMPORTED);
		char *quoted = ini_quote_item(label);
		fprintf(writer->out, "%s%s", quoted, i + 1 < count ? ", " : "\n");
		free(quoted);
		free(label);
	}
	end_control(writer, element, "");
	element_note(
		writer->notes, element,
		"the radial menu is worked by a slide and a lift here, and is turned back by half a slice");
}

static void write_element(struct writer *writer, const struct element *element)
{
	static void (*const writers[])(struct writer *, const struct element *) = {
		[ELEMENT_BUTTON] = write_button, [ELEMENT_D_PAD] = write_stick,
		[ELEMENT_STICK] = write_stick,   [ELEMENT_TRACKPAD] = write_trackpad,
		[ELEMENT_RANGE] = write_range,   [ELEMENT_RADIAL] = write_radial,
	};

	writers[element->type](writer, element);
	if (element->type != ELEMENT_BUTTON && (element->toggles || element->moves_mouse))
		element_note(writer->notes, element,
			     "toggleSwitch and mouseMoveMode are carried over only for buttons");
}

static void write_uncovered_screen(struct writer *writer)
{
	bool tap_clicks = true;

	for (size_t i = 0; i < writer->layout->count; i++) {
		if (is_only(&writer->layout->elements[i].bindings[0], BTN_LEFT))
			tap_clicks = false;
	}
	fputs("\n; The rest of the screen.\n[drag " TRACKPAD "]\nzone = full\n", writer->out);
	write_factor(writer->out, "sensitivity", writer->layout->cursor_speed);
	if (tap_clicks)
		fputs("tap_key = mouse_left\n", writer->out);
	fputs("two_finger_tap_key = mouse_right\ntwo_finger = scroll\n", writer->out);
}

static char *write_map(const struct layout *layout, struct strings *notes)
{
	char *text;
	size_t size;
	struct writer writer = {layout, notes, must(open_memstream(&text, &size)), dictionary_new()};

	/* The store knows the uncovered screen by its zone. */
	dictionary_set(writer.names, TRACKPAD, 1);
	dictionary_set(writer.names, "full", 1);

	fputs("[map]\n", writer.out);
	write_text(writer.out, "name", layout->name);
	fputs("description = Imported from a Winlator layout\n", writer.out);
	for (size_t i = 0; i < layout->count; i++)
		write_element(&writer, &layout->elements[i]);
	if (!layout->mouse_disabled)
		write_uncovered_screen(&writer);
	note_overlaps(layout, notes);

	json_decref(writer.names);
	return must(fclose(writer.out) == 0 ? text : NULL);
}

/* The parser has the last word on what a map can hold. */
static char *refusal(const char *text)
{
	struct zinput_map *map = map_read("map", text, strlen(text));
	char *message = NULL;

	if (map->errors.count)
		message = text_format("it does not fit in a map: %s", map->errors.items[0].text);
	zinput_map_unref(map);
	return message;
}

char *winlator_import(const char *origin, const char *json, size_t size, struct strings *notes, char **error)
{
	struct layout layout = {0};
	char *text = NULL;
	char *cause = size > MAX_LAYOUT_SIZE ? text_copy(LAYOUT_TOO_LARGE)
					     : layout_read(&layout, json, size, notes);

	if (!cause) {
		text = write_map(&layout, notes);
		cause = refusal(text);
	}
	layout_clear(&layout);
	if (!cause)
		return text;

	char *place = text_printable(origin);
	*error = text_format("%s: %s", place, cause);
	free(place);
	free(cause);
	free(text);
	return NULL;
}
