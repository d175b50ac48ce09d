/* Each change is made to the text as it was written, so that it can be made back. */
#include "whole.h"

#include "text.h"

#include <math.h>

/* Two buttons are in a row if their centres differ in height by no more. */
#define ROW_MM 1.0

enum { MOST_DECIMALS = 4 };

/* "left" for "right" and the reverse, in the same case and quotes. To be freed. */
static char *other_side(const char *word)
{
	g_autofree char *bare = ini_unquote(word, NULL);
	char *other = g_strdup(g_ascii_tolower(bare[0]) == 'l' ? "right" : "left");
	for (size_t i = 0; other[i]; i++)
		if (g_ascii_isupper(bare[MIN(i, 1)]))
			other[i] = g_ascii_toupper(other[i]);
	if (*word != '"')
		return other;
	g_autofree char *inner = other;
	return g_strdup_printf("\"%s\"", inner);
}

static void change_side(struct document *document, int index, const char *option)
{
	g_autofree char *written = source_get(document, index, option);
	g_autofree char *other = other_side(written);
	source_set(document, index, option, other);
}

/* How far a control that lies in a grid's gap is to the right of the grid's centre; else 0. */
static double offset_in_grid(const struct zinput_map *map, const struct control *control,
			     struct size_mm screen)
{
	struct shape shape = control_shape(control, screen);
	for (int i = 0; control->kind != KIND_GRID && !control_is_background(control) && i < map->own_count;
	     i++) {
		const struct control *grid = &map->controls[i];
		struct shape whole = control_shape(grid, screen);
		if (grid->kind == KIND_GRID && grid->at.count && controls_share_context(control, grid) &&
		    grid->in_drawer == control->in_drawer && shape_contains(&whole, shape.x, shape.y))
			return shape.x - whole.x;
	}
	return 0;
}

/* A length counts from the other edge by its sign alone. A grid keeps its order, so what lies in it keeps its
 * offset. */
static void change_edge(struct document *document, int index, double offset)
{
	struct length x = document->map->controls[index].at.of[0];
	double shift = 2 * offset * (x.percent ? 100 / document->screen.width : 1);
	double distance = fabs(x.value - shift);
	if (x.percent && distance == 50 && offset == 0)
		return;
	g_autofree char *written = source_get(document, index, "at");
	int start = (int)strspn(written, "\" ");
	const char *rest = written + start + strspn(written + start, "+-");
	const char *number = "";
	char digits[NUMBER_SIZE];
	if (offset != 0) {
		number_parse(rest, &(double){0}, &rest);
		number = number_format(digits, distance, MOST_DECIMALS);
	}
	g_autofree char *value =
		g_strdup_printf("%.*s%s%s%s", start, written, signbit(x.value) ? "" : "-", number, rest);
	source_set(document, index, "at", value);
}

/* The way in from the other edge is the other way. */
static void turn_edge_swipe(struct document *document, int index)
{
	change_side(document, index, "from");
	g_autofree char *left = source_get_spelling(document, index, "left");
	g_autofree char *right = source_get_spelling(document, index, "right");
	if (left && right) {
		source_swap(document, index, "left", index, "right");
	} else if (left || right) {
		g_autofree char *other = other_side(left ? left : right);
		source_respell(document, index, left ? "left" : "right", other);
	}
}

static struct chord mirror_chord(struct chord chord)
{
	static const char *const pairs[][2] = {
		{"left", "right"},
		{"a", "d"},
		{"pad_left", "pad_right"},
		{"pad_x", "pad_b"},
		{"pad_lstick_left", "pad_lstick_right"},
		{"pad_rstick_left", "pad_rstick_right"},
		{"mouse_move_left", "mouse_move_right"},
	};
	for (size_t i = 0; i < LENGTH(pairs); i++) {
		struct chord left, right;
		chord_parse(&left, pairs[i][0], NULL);
		chord_parse(&right, pairs[i][1], NULL);
		for (uint16_t *key = chord.keys; key < chord.keys + chord.count; key++)
			if (*key == left.keys[0] || *key == right.keys[0])
				*key = *key == left.keys[0] ? right.keys[0] : left.keys[0];
	}
	return chord;
}

static const struct chord *chord_of_placed(const struct zinput_map *map, int index)
{
	const struct control *control = &map->controls[index];
	return control->kind == KIND_BUTTON && control->at.count ? button_chord(map, control) : NULL;
}

/* The one button of the same size and row that points the other way; else NO_CONTROL. */
static int find_opposite(const struct zinput_map *map, int index, struct size_mm screen)
{
	const struct control *button = &map->controls[index];
	const struct chord *chord = chord_of_placed(map, index);
	struct chord wanted = chord ? mirror_chord(*chord) : (struct chord){0};
	if (!chord || chords_equal(chord, &wanted))
		return NO_CONTROL;

	struct shape shape = control_shape(button, screen);
	int found = NO_CONTROL, count = 0;
	for (int i = 0; i < map->own_count; i++) {
		const struct control *other = &map->controls[i];
		struct shape others = control_shape(other, screen);
		if (chord_of_placed(map, i) && chords_equal(chord_of_placed(map, i), &wanted) &&
		    controls_share_context(button, other) && other->in_drawer == button->in_drawer &&
		    offset_in_grid(map, other, screen) == 0 && others.half_width == shape.half_width &&
		    others.half_height == shape.half_height && others.round == shape.round &&
		    fabs(others.y - shape.y) <= ROW_MM) {
			found = i;
			count++;
		}
	}
	return count == 1 ? found : NO_CONTROL;
}

bool whole_mirror(struct document *document, char **error)
{
	AUTO_MAP struct zinput_map *before = zinput_map_ref(document->map);
	for (int i = 0; i < before->own_count; i++) {
		const struct control *control = &before->controls[i];
		if (control->at.count)
			change_edge(document, i, offset_in_grid(before, control, document->screen));
		else if (control->zone == ZONE_LEFT || control->zone == ZONE_RIGHT)
			change_side(document, i, "zone");
		if (control_edge(control) == EDGE_LEFT || control_edge(control) == EDGE_RIGHT)
			turn_edge_swipe(document, i);
	}

	/* The button for left stays on the left of the one for right. */
	for (int i = 0; i < before->own_count; i++) {
		int opposite = find_opposite(before, i, document->screen);
		if (opposite > i && find_opposite(before, opposite, document->screen) == i)
			source_swap(document, i, "at", opposite, "at");
	}
	if (!document->map->errors.count)
		return true;
	fail(error, "%s", document->map->errors.items[0].text);
	document_roll_back(document);
	return false;
}
