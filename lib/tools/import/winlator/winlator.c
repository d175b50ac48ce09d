/* Makes a Winlator layout's elements into pieces, and fits them to the user's screen. */
#include "winlator.h"

#include "text.h"
#include "winlator_elements.h"

#include <math.h>
#include <string.h>

/* The heights of real screens of the layout's width, such as 720 and 800, are multiples of this. */
enum { HEIGHT_STEP = 16 };
/* A thumb would not notice less. */
#define NOTABLE_MOVE_MM 7.0

static void make_piece(const struct winlator *winlator, struct element *element)
{
	static element_maker *const makers[] = {
		[ELEMENT_BUTTON] = winlator_make_button,
		[ELEMENT_D_PAD] = winlator_make_stick,
		[ELEMENT_STICK] = winlator_make_stick,
		[ELEMENT_TRACKPAD] = winlator_make_trackpad,
		[ELEMENT_RANGE] = winlator_make_range,
		[ELEMENT_RADIAL] = winlator_make_radial,
		[ELEMENT_CHEAT] = winlator_make_button,
		[ELEMENT_DYNAMIC_STICK] = winlator_make_stick,
		[ELEMENT_MOUSE_AREA] = winlator_make_mouse_area,
		[ELEMENT_GRID] = winlator_make_grid,
		[ELEMENT_EXPANDABLE] = winlator_make_expandable,
	};
	struct piece *piece = element->piece;

	makers[element->type](winlator, element);
	if (piece->kind != KIND_BUTTON && (piece->toggles || element->moves_mouse))
		NOTE(winlator, element, "toggleSwitch and mouseMoveMode are carried over only for buttons");
	/* In Winlator a finger hits the box around an element, whatever its shape. */
	if (piece->is_round && piece->kind != KIND_DRAWER)
		text_append(&piece->options, "corners = yes\n");
}

static void fit(const struct winlator *winlator)
{
	struct layout *layout = winlator->layout;
	AUTO_FREE struct shape *before = allocate(winlator->count, sizeof *before);

	for (size_t i = 0; i < winlator->count; i++)
		before[i] = layout_shape(layout, winlator->elements[i].piece);
	layout_fit(layout, 0, layout->count);
	for (size_t i = 0; i < winlator->count; i++) {
		const struct element *element = &winlator->elements[i];
		struct shape after = layout_shape(layout, element->piece);
		double distance = hypot(after.x - before[i].x, after.y - before[i].y);
		if (distance > NOTABLE_MOVE_MM)
			NOTE(winlator, element, "it is moved by %s mm, to have room on this screen",
			     DECIMAL(distance, 0));
		winlator_add_threshold(winlator, element);
	}
}

static void add_uncovered_screen(const struct winlator *winlator)
{
	bool tap_clicks = true;
	for (size_t i = 0; i < winlator->count; i++)
		tap_clicks &= !chord_is_only(&winlator->elements[i].bindings[0], BTN_LEFT);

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
	double steps = round(LAYOUT_WIDTH * layout->screen.height / layout->screen.width / HEIGHT_STEP);
	layout->height = HEIGHT_STEP * (int)fmax(steps, 1);

	bool is_read = winlator_read(&winlator, text, size, error);
	if (is_read) {
		for (size_t i = 0; i < winlator.count; i++)
			make_piece(&winlator, &winlator.elements[i]);
		fit(&winlator);
		if (!winlator.mouse_disabled)
			add_uncovered_screen(&winlator);
		layout_note_overlaps(layout);
	}
	for (size_t i = 0; i < winlator.count; i++)
		free(winlator.elements[i].sequence);
	free(winlator.elements);
	return is_read;
}

static bool recognises(const char *text, size_t size)
{
	return memmem(text, size, "\"elements\"", strlen("\"elements\""));
}

const struct importer winlator_importer = {
	.program = "Winlator",
	.reserved_names = LIST_OF(TRACKPAD, "full"),
	.recognises = recognises,
	.fill = fill,
};
