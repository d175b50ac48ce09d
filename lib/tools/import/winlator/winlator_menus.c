/* What Winlator's controls of many keys become: ranges, radial menus, grids and expandable buttons. */
#include "key_label.h"
#include "text.h"
#include "winlator_elements.h"

#include <math.h>
#include <sys/param.h>

/* Between an expandable button and each of its children. */
enum { CHILD_GAP = UNIT * 3 / 4 };

void winlator_make_range(const struct winlator *winlator, struct element *element)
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

void winlator_make_radial(const struct winlator *winlator, struct element *element)
{
	size_t count = element->binding_count < 2 ? 2 : element->binding_count;
	struct piece *piece = become(element, KIND_RADIAL, "menu");
	AUTO_STRINGS struct strings labels = {0};

	for (size_t i = 0; i < count; i++)
		strings_add(&labels, chord_label(&element->bindings[i], LABEL_IMPORTED));
	piece_add_keys(piece, element->bindings, count);
	piece_add_labels(piece, &labels);
	NOTE(winlator, element,
	     "the radial menu is worked by a slide and a lift here, and is turned back by half a slice");
}

static void add_cells(struct piece *piece, const struct chord *keys)
{
	piece->kind = KIND_GRID;
	piece->stem = text_copy("grid");
	piece_add_keys(piece, keys, (size_t)piece->rows * (size_t)piece->columns);
	text_append(&piece->options, "columns = %d\n", piece->columns);
}

/* One with more cells than a grid of ours holds becomes two. */
void winlator_make_grid(const struct winlator *winlator, struct element *element)
{
	struct piece *upper = element->piece;

	if (element->binding_count > MAX_LIST_KEYS) {
		struct piece *lower = layout_add(winlator->layout, upper->number);
		int upper_half = upper->half_height * (upper->rows / 2) / upper->rows;
		*lower = *upper;
		lower->text = NULL;
		lower->rows -= upper->rows /= 2;
		lower->half_height -= upper->half_height = upper_half;
		upper->y -= lower->half_height;
		lower->y += upper->half_height;
		add_cells(lower, element->bindings + (size_t)upper->rows * (size_t)upper->columns);
	}
	add_cells(upper, element->bindings);
}

/* Clockwise from the top. */
static void place_around(struct piece *child, size_t index, size_t count)
{
	double size = 2.0 * MAX(child->half_width, child->half_height) + CHILD_GAP;
	double radius = fmax(size, size * (double)count / (2 * M_PI));
	double angle = 2 * M_PI * (double)index / (double)count;
	child->x += (int)lround(radius * sin(angle));
	child->y -= (int)lround(radius * cos(angle));
}

/* A line that reaches the screen's edge goes on beside itself, nearer to the middle. */
static void place_in_line(const struct layout *layout, struct piece *child, int index, int direction)
{
	bool is_vertical = direction == BINDING_UP || direction == BINDING_DOWN;
	int sign = direction == BINDING_RIGHT || direction == BINDING_DOWN ? 1 : -1;
	int *along = is_vertical ? &child->y : &child->x, *across = is_vertical ? &child->x : &child->y;
	int half = is_vertical ? child->half_height : child->half_width;
	int half_across = is_vertical ? child->half_width : child->half_height;
	int length = is_vertical ? layout->height : layout->width;
	int breadth = is_vertical ? layout->width : layout->height;
	int in_a_line = MAX(((sign > 0 ? length - *along : *along) - half) / (2 * half + CHILD_GAP), 1);

	*along += sign * (index % in_a_line + 1) * (2 * half + CHILD_GAP);
	*across += (2 * *across < breadth ? 1 : -1) * (index / in_a_line) * (2 * half_across + CHILD_GAP);
}

void winlator_make_expandable(const struct winlator *winlator, struct element *element)
{
	struct piece *tab = element->piece;
	size_t first = winlator->layout->count;

	for (size_t i = 0; i < element->binding_count; i++) {
		if (!element->bindings[i].count)
			continue;
		struct piece *child = layout_add(winlator->layout, tab->number);
		*child = *tab;
		child->text = NULL;
		child->icon = NULL;
		child->drawer = tab;
		if (element->opens_towards == OPENS_AROUND)
			place_around(child, i, element->binding_count);
		else
			place_in_line(winlator->layout, child, (int)i, element->opens_towards);
		winlator_make_key(child, &element->bindings[i]);
	}
	become(element, KIND_DRAWER, "more")->options = text_copy("stay = yes\n");
	if (!tab->icon && !tab->text[0])
		tab->icon = "plus";
	if (winlator->layout->count == first)
		NOTE(winlator, element, "it has no key, so its drawer is empty");
}
