/* Reads a Winlator layout's elements: their types, places and looks. */
#include "winlator_elements.h"

#include "label_icons.h"
#include "text.h"

#include <math.h>
#include <string.h>
#include <sys/param.h>

enum {
	GRID_WIDTH = LAYOUT_WIDTH / UNIT * UNIT,
	MAX_ELEMENTS = MAX_CONTROLS - 1, /* the trackpad is one more */
	MAX_CHILDREN = 10,
	/* Older files give an area in the pixels of a phone, and do not say which. */
	PHONE_WIDTH = 2400,
	PHONE_HEIGHT = 1080,
};

enum element_shape { SHAPE_CIRCLE, SHAPE_SQUARE, SHAPE_RECT, SHAPE_ROUND_RECT };

static const char *const types[] = {"BUTTON",
				    "D_PAD",
				    "STICK",
				    "TRACKPAD",
				    "RANGE_BUTTON",
				    "RADIAL_MENU",
				    "CHEAT_CODE_TEXT",
				    "DYNAMIC_STICK",
				    "MOUSE_AREA",
				    "BUTTON_GRID",
				    "EXPANDABLE_BUTTON",
				    "COMBINE_BUTTON",
				    NULL};
static const char *const shapes[] = {"CIRCLE", "SQUARE", "RECT", "ROUND_RECT", NULL};
static const char *const ranges[] = {"FROM_A_TO_Z", "FROM_0_TO_9", "FROM_F1_TO_F12", "FROM_NP0_TO_NP9", NULL};

static int grid_height(const struct layout *layout)
{
	return layout->height / UNIT * UNIT;
}

/* In units, at a scale of 1. */
struct half_size {
	float width, height;
	bool is_round;
};

/* As a share of the screen's side, from NAMERatio or else from NAME. */
static double take_share(const struct fields *fields, const char *name, double pixels, double phone_side)
{
	AUTO_FREE char *ratio = text_format("%sRatio", name);
	return take_number(fields, ratio, take_number(fields, name, pixels, 1, 1e4) / phone_side, 0.01, 10);
}

static struct half_size take_area(const struct fields *fields, double width, double height)
{
	return (struct half_size){
		(float)(take_share(fields, "areaWidth", width, PHONE_WIDTH) * GRID_WIDTH / UNIT / 2),
		(float)(take_share(fields, "areaHeight", height, PHONE_HEIGHT) * grid_height(fields->layout) /
			UNIT / 2)};
}

static struct half_size take_grid_size(const struct fields *fields, const struct piece *piece)
{
	float cell = take_choice(fields, "gridCellShape", shapes, SHAPE_ROUND_RECT) >= SHAPE_RECT ? 6 : 4;
	float gap = (float)take_number(fields, "gridSpacing", 0, 0, 10);
	return (struct half_size){((cell + gap) * (float)piece->columns - gap) / 2,
				  ((4 + gap) * (float)piece->rows - gap) / 2};
}

static struct half_size take_half_size(const struct fields *fields, struct element *element)
{
	int shape = take_choice(fields, "shape", shapes, SHAPE_CIRCLE);
	bool is_vertical = take_number(fields, "orientation", 0, 0, 1) == 1;
	struct piece *piece = element->piece;

	switch (element->type) {
	case ELEMENT_RANGE:
		piece->columns = is_vertical ? 1 : (int)element->binding_count;
		piece->rows = is_vertical ? (int)element->binding_count : 1;
		return (struct half_size){2 * (float)piece->columns, 2 * (float)piece->rows};
	case ELEMENT_D_PAD:
		return (struct half_size){7, 7, true};
	case ELEMENT_STICK:
	case ELEMENT_TRACKPAD:
		return (struct half_size){6, 6, element->type == ELEMENT_STICK};
	case ELEMENT_RADIAL:
		return (struct half_size){3, 3, true};
	case ELEMENT_DYNAMIC_STICK:
		return take_area(fields, 600, 600);
	case ELEMENT_MOUSE_AREA:
		return take_area(fields, 800, 400);
	case ELEMENT_GRID:
		return take_grid_size(fields, piece);
	default:
		if (shape == SHAPE_SQUARE)
			return (struct half_size){2.5F, 2.5F};
		return shape == SHAPE_CIRCLE ? (struct half_size){3, 3, true} : (struct half_size){4, 2};
	}
}

static void take_size(const struct fields *fields, struct element *element)
{
	struct half_size half = take_half_size(fields, element);
	float scale = (float)take_number(fields, "scale", 1, 0.1, 10);
	struct piece *piece = element->piece;

	/* In single precision and rounded down, as Winlator does. */
	piece->half_width = MAX((int)(half.width * UNIT * scale), 1);
	piece->half_height = MAX((int)(half.height * UNIT * scale), 1);
	piece->is_round = half.is_round;
}

/* One fork has a type for a floating stick, and another a switch on an ordinary one. */
static void take_floating(const struct fields *fields, struct element *element)
{
	struct piece *piece = element->piece;
	double zone = take_number(fields, "zoneScale", 3, 1.5, 5);

	if (element->type == ELEMENT_DYNAMIC_STICK) {
		double share = take_share(fields, "stickRadius", 120, PHONE_HEIGHT);
		element->floating_radius =
			MAX((int)(share * MIN(GRID_WIDTH, grid_height(fields->layout))), 1);
	} else if (element->type == ELEMENT_STICK && take_flag(fields, "dynamicStick")) {
		element->follows = true;
		element->floating_radius = piece->half_width;
		piece->half_width = piece->half_height = (int)(zone * piece->half_width);
		piece->is_round = false;
	}
}

/* How many cells a grid has, or children an expandable button. */
static void take_counts(const struct fields *fields, struct element *element)
{
	struct piece *piece = element->piece;

	if (element->type == ELEMENT_GRID) {
		int rows = (int)take_number(fields, "gridRows", 0, 0, MAX_GRID_ROWS);
		int columns = (int)take_number(fields, "gridCols", 0, 0, MAX_GRID_COLUMNS);
		piece->rows = rows ? rows : 2;
		piece->columns = columns ? columns : 8;
		element->binding_count = (size_t)piece->rows * (size_t)piece->columns;
	} else if (element->type == ELEMENT_EXPANDABLE) {
		double listed = (double)json_array_size(json_object_get(fields->object, "bindings"));
		int direction = take_choice(fields, "expandableDirection",
					    LIST_OF("UP", "RIGHT", "DOWN", "LEFT"), BINDING_UP);
		bool is_list = take_choice(fields, "expandableLayout", LIST_OF("RADIAL", "LIST"), 0);
		element->opens_towards = is_list ? direction : OPENS_AROUND;
		element->binding_count = (size_t)take_number(fields, "expandableChildCount",
							     clamp(listed, 4, MAX_CHILDREN), 1, MAX_CHILDREN);
	}
}

static void take_looks(const struct fields *fields, struct piece *piece)
{
	int icon = (int)take_number(fields, "iconId", 0, -1e6, 1e6);

	piece->text = take_text(fields, "text");
	for (const char *const *name = LIST_OF("customAreaColor", "customColor", "buttonColor"); *name;
	     name++) {
		long color = take_color(fields, *name);
		piece->color = color == NO_COLOR ? piece->color : color;
	}
	piece->opacity = take_number(fields, "buttonOpacity", take_number(fields, "opacity", 1, 0, 1), 0, 1);
	piece->icon = winlator_icon(icon);
	if (icon != 0 && !piece->icon)
		layout_note(fields->layout, fields->number,
			    "icon %d is not carried over, so its label is shown", icon);
	if (!piece->icon && piece->text[0])
		piece->icon = icon_for_label(piece->text);
}

static void take_behaviour(const struct fields *fields, struct element *element)
{
	element->piece->toggles = take_flag(fields, "toggleSwitch");
	element->moves_mouse = take_flag(fields, "mouseMoveMode");
	element->slides = take_flag(fields, "swipeable");
	element->dead_zone = take_number(fields, "deadZone", NAN, 0, 0.9);
	element->sensitivity = take_number(fields, "mouseSensitivity", 1, 0.02, 100);
	element->range = (enum element_range)take_choice(fields, "range", ranges, RANGE_LETTERS);
	element->scroll_locked = take_flag(fields, "scrollLocked");
}

static void read_element(struct winlator *winlator, json_t *object, size_t number)
{
	struct layout *layout = winlator->layout;
	const struct fields fields = {object, number, layout};
	int type = take_choice(&fields, "type", types, -1);
	double x = type < 0 ? NAN : take_number(&fields, "x", NAN, 0, (double)LAYOUT_WIDTH / GRID_WIDTH);
	double y = type < 0 ? NAN
			    : take_number(&fields, "y", NAN, 0, (double)layout->height / grid_height(layout));

	if (type < 0 && json_object_get(object, "type"))
		note_value(&fields, "type", json_object_get(object, "type"),
			   "is no control that zinput has, so the element is left out");
	else if (isnan(x) || isnan(y))
		layout_note(layout, number, "it has no %s, and is left out",
			    type < 0 ? "type" : "numbers for x and y");
	if (isnan(x) || isnan(y))
		return;

	struct element *element = &winlator->elements[winlator->count++];
	element->piece = layout_add(layout, number);
	element->type = type == ELEMENT_COMBINE ? ELEMENT_BUTTON : (enum element_type)type;
	element->piece->x = (int)(x * GRID_WIDTH);
	element->piece->y = (int)(y * grid_height(layout));
	take_behaviour(&fields, element);
	take_counts(&fields, element);
	winlator_take_bindings(&fields, element);
	take_size(&fields, element);
	take_floating(&fields, element);
	take_looks(&fields, element->piece);
	if (element->type == ELEMENT_BUTTON)
		element->piece->kind = KIND_BUTTON; /* before any is made, as they may be stacked */
	/* How the forks draw, and how they share a finger with Android's own touches. */
	drop_fields(&fields,
		    LIST_OF("customIconTintEnabled", "customIconAsButton", "customAreaAppearanceEnabled",
			    "customAreaOpacity", "blockTouchscreenMouseButtons", "gridMultitouchEnabled"));
	note_the_rest(&fields);
}

static size_t count_pieces(const struct winlator *winlator)
{
	size_t count = winlator->count;
	for (const struct element *element = winlator->elements;
	     element < winlator->elements + winlator->count; element++) {
		if (element->type == ELEMENT_EXPANDABLE)
			count += element->binding_count;
		else if (element->type == ELEMENT_GRID)
			count += element->binding_count > MAX_LIST_KEYS;
	}
	return count;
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
		read_element(winlator, json_array_get(elements, i), i + 1);
	if (notes->count > MAX_NOTES)
		return fail(error, "more than %d things in it cannot be carried over", MAX_NOTES);
	if (count_pieces(winlator) > MAX_ELEMENTS)
		return fail(error, "its elements make %zu controls, and a map has room for %d",
			    count_pieces(winlator), MAX_ELEMENTS);
	if (count > 0 && layout->count == 0)
		return fail(error, "not a Winlator layout: none of its elements is a control (%s)",
			    notes->items[notes->count - 1]);
	if (count == 0)
		layout_note(layout, 0, "the layout has no touch controls");
	if (json_array_size(json_object_get(root, "controllers")))
		layout_note(layout, 0, "the bindings for physical controllers are not carried over");

	/* The id is only its file's number on the phone. The accent's colour is there even when it is off. */
	drop_fields(&fields, LIST_OF("controllers", "elements", "id", "schemaVersion", "minEditorVersion",
				     "customAccentColor"));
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
		return fail(error,
			    "not a Winlator layout, or one that is damaged or incomplete: bad JSON at line "
			    "%d, column %d: %s",
			    fault.line, fault.column, fault.text);

	bool is_read = read_root(winlator, root, error);
	json_decref(root);
	return is_read;
}
