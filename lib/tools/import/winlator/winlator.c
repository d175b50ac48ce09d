/* Makes a Winlator layout's elements into pieces, and fits them to the user's screen. */
#include "winlator.h"

#include "text.h"
#include "vacancy.h"
#include "winlator_elements.h"

#include <math.h>
#include <string.h>

/* The heights of real screens of the layout's width, such as 720 and 800, are multiples of this. */
enum { HEIGHT_STEP = 16 };
/* A thumb would not notice less. */
#define NOTABLE_MOVE_MM 7.0
#define KEYBOARD_MM 9.0
/* Along the top, where no thumb rests. */
#define TOP_BAND_MM 14.0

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

/* Places it within that depth from the top, if there is room at that size and gap. */
static bool find_room(const struct layout *layout, struct piece *button, double depth, double size,
		      double gap, bool may_lie_on_area)
{
	AUTO_FREE struct crowd *crowd = allocate(1, sizeof *crowd);
	struct size_mm screen = layout->screen;
	struct shape shape = {0.3 * screen.width, gap + size / 2, size / 2, size / 2, true};
	crowd->screen = (struct size_mm){screen.width, fmin(depth, screen.height)};
	/* Rounding to the layout's units must not close it. */
	crowd->gap = fmax(gap, 3 * screen.width / layout->width);
	for (const struct piece *piece = layout->pieces; piece < button; piece++) {
		struct shape other = layout_shape(layout, piece);
		struct piece alike = {.kind = KIND_BUTTON, .zone = ZONE_NONE, .drawer = piece->drawer};
		/* A round one takes fingers in its corners too. */
		if (piece->zone == ZONE_NONE &&
		    (!may_lie_on_area || pieces_are_rivals(&alike, &shape, piece, &other))) {
			other.round = false;
			crowd->shapes[crowd->count++] = other;
		}
	}
	if (!crowd_find_vacancy(crowd, &shape, INFINITY))
		return false;
	button->x = (int)lround(shape.x * layout->width / screen.width);
	button->y = (int)lround(shape.y * layout->height / screen.height);
	button->half_width = button->half_height =
		(int)ceil(size / 2 * fmin(layout->width, layout->height) / fmin(screen.width, screen.height));
	return true;
}

/* No other control moves for it. */
static bool place_keyboard(const struct layout *layout, struct piece *button)
{
	for (int on_area = 0; on_area <= 1; on_area++)
		if (find_room(layout, button, TOP_BAND_MM, KEYBOARD_MM, 2, on_area) ||
		    find_room(layout, button, TOP_BAND_MM, MIN_TARGET_MM, 1, on_area) ||
		    find_room(layout, button, INFINITY, KEYBOARD_MM, 2, on_area) ||
		    find_room(layout, button, INFINITY, MIN_TARGET_MM, 0, on_area))
			return true;
	return false;
}

/* Winlator's keyboard is in a menu of its own, so few layouts have a button for it. */
static void add_keyboard(const struct winlator *winlator)
{
	struct layout *layout = winlator->layout;
	for (size_t i = 0; i < winlator->count; i++)
		if (winlator->elements[i].shows_keyboard)
			return;

	size_t count = layout->count;
	struct piece *button = count < MAX_CONTROLS ? layout_add(layout, 0) : NULL;
	if (!button || !place_keyboard(layout, button)) {
		layout->count = count;
		layout_note(layout, 0, "there is no room for a button that opens the keyboard");
		return;
	}
	button->kind = KIND_BUTTON;
	button->is_round = true;
	button->stem = layout_name(layout, NULL, KEYBOARD_CONTEXT);
	button->label = text_copy("Keyboard");
	button->icon = "keyboard";
	button->comment = "Winlator has this in a menu of its own.";
	button->options = text_copy("switch = push " KEYBOARD_CONTEXT "\n");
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
		add_keyboard(&winlator);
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
