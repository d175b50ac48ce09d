/* Says what each of Winlator's elements becomes. */
#include "winlator.h"

#include "hysteresis.h"
#include "key_label.h"
#include "text.h"
#include "winlator_elements.h"

#include <string.h>

#define TRACKPAD "trackpad"
#define D_PAD_THRESHOLD 0.3
#define STICK_THRESHOLD 0.15
/* At full tilt Winlator moves the mouse by 600 counts a second, and we by 800. */
#define STICK_MOUSE_SENSITIVITY 0.75
/* A layout has no millimetres. These are a 7-inch screen's, rounded down. */
#define LAYOUT_HEIGHT_MM 94.0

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
	{{KEY_LSTICK_UP, KEY_LSTICK_RIGHT, KEY_LSTICK_DOWN, KEY_LSTICK_LEFT},
	 "left-stick",
	 "output = pad_left\n"},
	{{KEY_RSTICK_UP, KEY_RSTICK_RIGHT, KEY_RSTICK_DOWN, KEY_RSTICK_LEFT},
	 "right-stick",
	 "output = pad_right\n"},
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

#define NOTE(winlator, element, ...) layout_note((winlator)->layout, (element)->piece->number, __VA_ARGS__)

static void note_analog_bindings(const struct winlator *winlator, const struct element *element)
{
	for (size_t i = 0; i < element->binding_count; i++) {
		const struct chord *binding = &element->bindings[i];
		if (binding->count && binding->keys[0] >= KEY_LSTICK_UP &&
		    binding->keys[0] <= KEY_MOVE_RIGHT) {
			NOTE(winlator, element, "it moves the mouse or a stick at one fixed rate here");
			return;
		}
	}
}

static struct piece *become(const struct element *element, enum kind_id kind, const char *stem)
{
	element->piece->kind = kind;
	element->piece->stem = text_copy(stem);
	return element->piece;
}

static void make_button(const struct winlator *winlator, const struct element *element)
{
	struct chord chord = layout_stacked_keys(winlator->layout, element->piece);
	AUTO_FREE char *keys = chord_format(&chord);
	const char *keyless = element->shows_keyboard ? KEYBOARD_CONTEXT : "unbound";
	struct piece *piece = become(element, KIND_BUTTON, chord.count ? keys : keyless);

	piece->label = element->shows_keyboard ? text_copy("Keyboard") : chord_label(&chord, LABEL_IMPORTED);
	if (chord.count)
		text_append(&piece->options, "key = %s\n", keys);
	if (element->shows_keyboard)
		text_append(&piece->options, "switch = push " KEYBOARD_CONTEXT "\n");
	else if (piece->toggles)
		text_append(&piece->options, "toggle = yes\n");
	if (element->moves_mouse && !winlator->mouse_disabled)
		text_append(&piece->options, "drag = " TRACKPAD "\n");

	if (!chord.count && !element->shows_keyboard)
		NOTE(winlator, element, "the button has no key, and sends nothing until you give it one");
	if (element->moves_mouse && winlator->mouse_disabled)
		NOTE(winlator, element, "it does not move the mouse, as the layout turns the mouse off");
	note_analog_bindings(winlator, element);
}

static void add_key_threshold(const struct winlator *winlator, const struct element *element,
			      double threshold)
{
	struct piece *piece = element->piece;
	double hysteresis = hysteresis_for_radius(piece->half_height * LAYOUT_HEIGHT_MM / LAYOUT_HEIGHT);

	if (hysteresis > threshold - HYSTERESIS_STEP / 2) {
		threshold = hysteresis + HYSTERESIS_STEP;
		NOTE(winlator, element,
		     "it is so small that its threshold is raised to %s, to bear a trembling thumb",
		     DECIMAL(threshold, 3));
	}
	piece_add_factor(piece, "threshold", threshold);
	piece_add_factor(piece, "hysteresis", hysteresis);
}

static void make_stick(const struct winlator *winlator, const struct element *element)
{
	const struct chord *bindings = element->bindings;
	const struct direction_set *set = NULL;
	bool d_pad = element->type == ELEMENT_D_PAD;
	const char *name = d_pad ? "d-pad" : "stick";

	for (size_t i = 0; i < LENGTH(direction_sets); i++) {
		if (has_directions(element, direction_sets[i].keys))
			set = &direction_sets[i];
	}
	struct piece *piece = become(element, KIND_STICK, set ? set->name : name);
	if (set) {
		piece->options = text_format("%s\n", set->option);
		piece->label = text_copy(set->label);
	} else {
		const struct chord arms[ARMS] = {bindings[BINDING_UP], bindings[BINDING_LEFT],
						 bindings[BINDING_DOWN], bindings[BINDING_RIGHT]};
		piece_add_keys(piece, arms, ARMS);
		note_analog_bindings(winlator, element);
	}

	bool mouse = set && set->keys[BINDING_UP] == KEY_MOVE_UP;
	if (mouse)
		piece_add_factor(piece, "sensitivity", STICK_MOUSE_SENSITIVITY * winlator->cursor_speed);
	double threshold = d_pad ? D_PAD_THRESHOLD : STICK_THRESHOLD;
	if (!set || !set->analog)
		add_key_threshold(winlator, element, threshold);
	else if (mouse || d_pad) /* a gamepad's stick is left to the game's own dead zone */
		piece_add_factor(piece, "threshold", threshold);
}

static void make_trackpad(const struct winlator *winlator, const struct element *element)
{
	for (size_t i = 0; i < LENGTH(drag_sets); i++) {
		if (has_directions(element, drag_sets[i].keys)) {
			become(element, KIND_DRAG, drag_sets[i].name)->options =
				text_copy(drag_sets[i].options);
			return;
		}
	}
	NOTE(winlator, element,
	     "the trackpad became a stick, which follows where the finger is and not how fast it moves");
	make_stick(winlator, element);
}

static void make_range(const struct winlator *winlator, const struct element *element)
{
	static const struct {
		const char *name;
		size_t length;
	} ranges[] = {{"letters", 26}, {"numbers", 10}, {"function-keys", 12}, {"keypad", 10}};
	size_t length = ranges[element->range].length;
	size_t cells = element->binding_count;
	/* Winlator's strip starts again after its last key. */
	size_t count = cells > length || element->scroll_locked ? cells : length;
	char **options = &become(element, KIND_STRIP, ranges[element->range].name)->options;

	text_append(options, "keys =");
	for (size_t cell = 0; cell < count; cell++) {
		size_t i = cell % length;
		if (element->range == RANGE_LETTERS)
			text_append(options, " %c", (int)('a' + i));
		else if (element->range == RANGE_FUNCTION_KEYS)
			text_append(options, " f%zu", i + 1);
		else
			text_append(options, " %s%zu", element->range == RANGE_KEYPAD ? "kp" : "",
				    (i + 1) % 10);
	}
	text_append(options, "\n");
	if (cells < count)
		text_append(options, "visible = %zu\n", cells);
}

static void make_radial(const struct winlator *winlator, const struct element *element)
{
	size_t count = element->binding_count < 2 ? 2 : element->binding_count;
	struct piece *piece = become(element, KIND_RADIAL, "menu");

	piece_add_keys(piece, element->bindings, count);
	for (size_t i = 0; i < count; i++) {
		AUTO_FREE char *label = chord_label(&element->bindings[i], LABEL_IMPORTED);
		AUTO_FREE char *quoted = ini_quote_item(label);
		text_append(&piece->options, "%s%s%s", i ? "" : "labels = ", quoted,
			    i + 1 < count ? ", " : "\n");
	}
	NOTE(winlator, element,
	     "the radial menu is worked by a slide and a lift here, and is turned back by half a slice");
}

static void make_piece(const struct winlator *winlator, const struct element *element)
{
	static void (*const makers[])(const struct winlator *, const struct element *) = {
		[ELEMENT_BUTTON] = make_button, [ELEMENT_D_PAD] = make_stick,
		[ELEMENT_STICK] = make_stick,   [ELEMENT_TRACKPAD] = make_trackpad,
		[ELEMENT_RANGE] = make_range,   [ELEMENT_RADIAL] = make_radial,
	};

	makers[element->type](winlator, element);
	if (element->type != ELEMENT_BUTTON && (element->piece->toggles || element->moves_mouse))
		NOTE(winlator, element, "toggleSwitch and mouseMoveMode are carried over only for buttons");
}

static void add_uncovered_screen(const struct winlator *winlator)
{
	bool tap_clicks = true;
	for (size_t i = 0; i < winlator->layout->count; i++)
		tap_clicks &= !is_only(&winlator->elements[i].bindings[0], BTN_LEFT);

	struct piece *piece = become(&(struct element){layout_add(winlator->layout, 0)}, KIND_DRAG, TRACKPAD);
	piece->comment = "The rest of the screen.";
	piece->zone = ZONE_FULL;
	piece_add_factor(piece, "sensitivity", winlator->cursor_speed);
	text_append(&piece->options, "%stwo_finger_tap_key = mouse_right\ntwo_finger = scroll\n",
		    tap_clicks ? "tap_key = mouse_left\n" : "");
}

static bool fill(struct layout *layout, const char *text, size_t size, char **error)
{
	struct winlator winlator = {layout};
	layout->width = LAYOUT_WIDTH;
	layout->height = LAYOUT_HEIGHT;
	bool is_read = winlator_read(&winlator, text, size, error);
	for (size_t i = 0; is_read && i < layout->count; i++)
		make_piece(&winlator, &winlator.elements[i]);
	if (is_read && !winlator.mouse_disabled)
		add_uncovered_screen(&winlator);
	free(winlator.elements);
	return is_read;
}

static bool recognises(const char *text, size_t size)
{
	return memmem(text, size, "\"elements\"", strlen("\"elements\""));
}

const struct importer winlator_importer = {
	.program = "Winlator",
	.presses_all = true,
	.reserved_names = LIST_OF(TRACKPAD, "full"),
	.recognises = recognises,
	.fill = fill,
};
