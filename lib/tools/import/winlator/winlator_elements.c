/* Reads a Winlator layout's JSON. Android's reader takes numbers and flags as strings too, so this does. */
#include "winlator_elements.h"
#include "text.h"

#include <jansson.h>
#include <math.h>
#include <string.h>

enum {
	UNIT = LAYOUT_WIDTH / 100,
	GRID_WIDTH = LAYOUT_WIDTH / UNIT * UNIT,
	GRID_HEIGHT = LAYOUT_HEIGHT / UNIT * UNIT,
	MAX_ELEMENTS = MAX_CONTROLS - 1, /* the trackpad is one more */
	DEFAULT_RANGE_CELLS = 4,
	MAX_NOTES = 4096,
};

enum element_shape { SHAPE_CIRCLE, SHAPE_SQUARE, SHAPE_RECT, SHAPE_ROUND_RECT };

static const char *const types[] = {"BUTTON",       "D_PAD",       "STICK", "TRACKPAD",
				    "RANGE_BUTTON", "RADIAL_MENU", NULL};
static const char *const shapes[] = {"CIRCLE", "SQUARE", "RECT", "ROUND_RECT", NULL};
static const char *const ranges[] = {"FROM_A_TO_Z", "FROM_0_TO_9", "FROM_F1_TO_F12", "FROM_NP0_TO_NP9", NULL};

/* An object of the file. Each field is taken out as it is read, so what remains was not understood. */
struct fields {
	json_t *object;
	size_t number; /* of the element; 0 for the layout's own */
	struct layout *layout;
};

/* Says 'NAME VALUE OUTCOME'. */
static void note_value(const struct fields *fields, const char *name, const json_t *value,
		       const char *outcome)
{
	AUTO_FREE char *json =
		must(json_dumps(value, JSON_ENCODE_ANY | JSON_COMPACT | JSON_REAL_PRECISION(6)));
	layout_note(fields->layout, fields->number, "%s %s %s", EXCERPT(name), EXCERPT(json), outcome);
}

static void note_the_rest(const struct fields *fields)
{
	const char *name;
	json_t *value;

	json_object_foreach(fields->object, name, value) {
		if (!json_is_null(value))
			note_value(fields, name, value, "is not carried over");
	}
}

static double take_number(const struct fields *fields, const char *name, double fallback, double min,
			  double max)
{
	json_t *value = json_object_get(fields->object, name);
	double number = json_number_value(value);

	if (!json_is_number(value) &&
	    !(json_is_string(value) && number_parse(json_string_value(value), &number, NULL)))
		return fallback;
	if (number < min || number > max)
		note_value(fields, name, value, "is out of range, so the nearest value in range is used");
	json_object_del(fields->object, name);
	return clamp(number, min, max);
}

static int take_choice(const struct fields *fields, const char *name, const char *const *choices,
		       int fallback)
{
	const char *word = json_string_value(json_object_get(fields->object, name));
	int choice = word ? text_find(choices, word) : -1;

	if (choice < 0)
		return fallback;
	json_object_del(fields->object, name);
	return choice;
}

static bool take_flag(const struct fields *fields, const char *name)
{
	static const char *const words[] = {"false", "true", NULL};
	json_t *value = json_object_get(fields->object, name);

	if (!json_is_boolean(value))
		return take_choice(fields, name, words, false);
	bool flag = json_is_true(value);
	json_object_del(fields->object, name);
	return flag;
}

static char *take_text(const struct fields *fields, const char *name)
{
	json_t *value = json_object_get(fields->object, name);
	char *text;

	if (json_is_number(value) && fabs(json_number_value(value)) < 1e15) {
		text = text_copy(DECIMAL(json_number_value(value), 6));
	} else if (json_is_string(value)) {
		text = layout_tidy_text(json_string_value(value), json_string_length(value));
		if (strlen(text) != json_string_length(value) || strcmp(text, json_string_value(value)) != 0)
			note_value(fields, name, value, "is cut down to one short line of printable text");
	} else {
		return text_copy("");
	}
	json_object_del(fields->object, name);
	return text;
}

/* GameNative's colour: a number, or hex digits of which the last six count. */
static long take_color(const struct fields *fields, const char *name)
{
	json_t *value = json_object_get(fields->object, name);
	const char *hex = json_string_value(value);

	if (json_is_number(value))
		return (long)((unsigned long long)llround(take_number(fields, name, 0, -0x1p31, 0x1p32)) &
			      0xffffff);
	if (!hex)
		return NO_COLOR;
	hex += hex[0] == '#';
	size_t digits = strspn(hex, "0123456789abcdefABCDEF");
	if (hex[digits] || (digits != 6 && digits != 8))
		return NO_COLOR;
	long color = strtol(hex + digits - 6, NULL, 16);
	json_object_del(fields->object, name);
	return color;
}

static size_t usable_bindings(const struct element *element)
{
	bool directions = element->type == ELEMENT_D_PAD || element->type == ELEMENT_STICK ||
			  element->type == ELEMENT_TRACKPAD;
	return directions ? DIRECTION_BINDINGS : MAX_LIST_KEYS;
}

static void read_binding(const struct fields *fields, struct element *element, size_t index,
			 const json_t *value)
{
	const char *name = json_is_null(value) ? "NONE" : json_string_value(value);
	struct chord chord = {0};

	if (name && element->type == ELEMENT_BUTTON &&
	    (strcmp(name, "SHOW_KEYBOARD") == 0 || strcmp(name, "MOUSE_SHOW_INPUT_METHOD") == 0))
		element->shows_keyboard = true;
	else if (!name || !winlator_parse_binding(name, &chord))
		note_value(fields, "binding", value, "is nothing that zinput can send, and is left out");

	if (index < usable_bindings(element))
		element->bindings[element->binding_count++] = chord;
	else if (chord.count)
		note_value(fields, "binding", value,
			   "is past the last that this control takes, and is left out");
}

static void take_bindings(const struct fields *fields, struct element *element)
{
	json_t *bindings = json_object_get(fields->object, "bindings");
	json_t *value;
	size_t index;

	json_array_foreach(bindings, index, value) {
		if (fields->layout->notes->count <= MAX_NOTES)
			read_binding(fields, element, index, value);
	}
	if (json_is_array(bindings))
		json_object_del(fields->object, "bindings");
	struct piece *piece = element->piece;
	for (size_t i = 0; i < element->binding_count && !piece->has_too_many_keys; i++)
		piece->has_too_many_keys = !chord_merge(&piece->keys, &element->bindings[i]);
	if (element->type == ELEMENT_RANGE && element->binding_count == 0)
		element->binding_count = DEFAULT_RANGE_CELLS;
}

/* In units, at a scale of 1. */
struct half_size {
	float width, height;
};

static struct half_size half_size_of(const struct element *element, int shape, bool vertical)
{
	float cells = 2 * (float)element->binding_count;

	switch (element->type) {
	case ELEMENT_BUTTON:
		if (shape == SHAPE_SQUARE)
			return (struct half_size){2.5F, 2.5F};
		return shape == SHAPE_CIRCLE ? (struct half_size){3, 3} : (struct half_size){4, 2};
	case ELEMENT_RANGE:
		return vertical ? (struct half_size){2, cells} : (struct half_size){cells, 2};
	case ELEMENT_D_PAD:
		return (struct half_size){7, 7};
	case ELEMENT_RADIAL:
		return (struct half_size){3, 3};
	default:
		return (struct half_size){6, 6};
	}
}

static void take_size(const struct fields *fields, struct element *element)
{
	int shape = take_choice(fields, "shape", shapes, SHAPE_CIRCLE);
	struct half_size half =
		half_size_of(element, shape, take_number(fields, "orientation", 0, 0, 1) == 1);
	float scale = (float)take_number(fields, "scale", 1, 0.1, 10);

	/* In single precision and rounded down, as Winlator does. */
	element->piece->half_width = (int)(half.width * UNIT * scale);
	element->piece->half_height = (int)(half.height * UNIT * scale);
}

static void take_looks(const struct fields *fields, struct piece *piece)
{
	int icon = (int)take_number(fields, "iconId", 0, -1e6, 1e6);

	piece->text = take_text(fields, "text");
	piece->color = take_color(fields, "buttonColor");
	piece->opacity = take_number(fields, "buttonOpacity", take_number(fields, "opacity", 1, 0, 1), 0, 1);
	piece->icon = winlator_icon(icon);
	if (icon > 0 && !piece->icon)
		layout_note(fields->layout, fields->number,
			    "icon %d is not carried over, so its label is shown", icon);
}

static void read_element(struct layout *layout, struct element *element, json_t *object, size_t number)
{
	const struct fields fields = {object, number, layout};
	int type = take_choice(&fields, "type", types, -1);
	double x = type < 0 ? NAN : take_number(&fields, "x", NAN, 0, (double)LAYOUT_WIDTH / GRID_WIDTH);
	double y = type < 0 ? NAN : take_number(&fields, "y", NAN, 0, (double)LAYOUT_HEIGHT / GRID_HEIGHT);

	if (type < 0 && json_object_get(object, "type"))
		note_value(&fields, "type", json_object_get(object, "type"),
			   "is no control that zinput has, so the element is left out");
	else if (isnan(x) || isnan(y))
		layout_note(layout, number, "it has no %s, and is left out",
			    type < 0 ? "type" : "numbers for x and y");
	if (isnan(x) || isnan(y))
		return;

	element->piece = layout_add(layout, number);
	element->type = (enum element_type)type;
	if (type == ELEMENT_BUTTON)
		element->piece->kind = KIND_BUTTON; /* before any is made, as they may be stacked */
	element->piece->x = (int)(x * GRID_WIDTH);
	element->piece->y = (int)(y * GRID_HEIGHT);
	element->piece->toggles = take_flag(&fields, "toggleSwitch");
	element->moves_mouse = take_flag(&fields, "mouseMoveMode");
	element->range = (enum element_range)take_choice(&fields, "range", ranges, RANGE_LETTERS);
	element->scroll_locked = take_flag(&fields, "scrollLocked");
	take_bindings(&fields, element);
	take_size(&fields, element);
	take_looks(&fields, element->piece);
	note_the_rest(&fields);
}

static bool read_root(struct winlator *winlator, json_t *root, char **error)
{
	struct layout *layout = winlator->layout;
	const struct strings *notes = layout->notes;
	const struct fields fields = {root, 0, layout};
	json_t *elements = json_object_get(root, "elements");
	size_t count = json_array_size(elements);

	if (!json_is_array(elements))
		return fail(error, "not a Winlator layout: it has no list of \"elements\"");
	if (count > MAX_ELEMENTS)
		return fail(error, "it has %zu elements, and a map has room for %d", count, MAX_ELEMENTS);

	layout->name = take_text(&fields, "name");
	winlator->cursor_speed = take_number(&fields, "cursorSpeed", 1, 0.02, 100);
	winlator->mouse_disabled = take_flag(&fields, "disableMouseInput");
	winlator->elements = allocate(count, sizeof *winlator->elements);
	for (size_t i = 0; i < count; i++)
		read_element(layout, &winlator->elements[layout->count], json_array_get(elements, i), i + 1);
	if (notes->count > MAX_NOTES)
		return fail(error, "more than %d things in it cannot be carried over", MAX_NOTES);
	if (count > 0 && layout->count == 0)
		return fail(error, "not a Winlator layout: none of its elements is a control (%s)",
			    notes->items[notes->count - 1]);
	if (count == 0)
		layout_note(layout, 0, "the layout has no touch controls");
	if (json_array_size(json_object_get(root, "controllers")))
		layout_note(layout, 0, "the bindings for physical controllers are not carried over");

	json_object_del(root, "controllers");
	json_object_del(root, "elements");
	json_object_del(root, "id"); /* only its file's number on the phone */
	note_the_rest(&fields);
	return true;
}

bool winlator_read(struct winlator *winlator, const char *json, size_t size, char **error)
{
	json_error_t fault;
	json_t *root =
		json_loadb(json, size, JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL | JSON_ALLOW_NUL, &fault);
	if (size == 0)
		return fail(error, "not a Winlator layout: the file is empty");
	if (!root && (json_error_code(&fault) == json_error_invalid_utf8 || memchr(json, '\0', size)))
		return fail(
			error,
			"not a Winlator layout, or not UTF-8 text; if an editor saved it, save it as UTF-8");
	if (!root)
		return fail(error, "not a Winlator layout: bad JSON at line %d, column %d: %s", fault.line,
			    fault.column, fault.text);

	bool is_read = read_root(winlator, root, error);
	json_decref(root);
	return is_read;
}
