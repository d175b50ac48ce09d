/* What Winlator's buttons become. */
#include "key_label.h"
#include "text.h"
#include "winlator_elements.h"

#include <string.h>

/* A longer press of L3 or R3 stays down. */
enum { STICK_CLICK_LATCH_MS = 300 };
/* Of capitals, at the smallest size that the overlay draws. */
enum { LETTERS_IN_ANY_CIRCLE = 5 };
#define CIRCLE_MM_A_LETTER 1.6

/* As the shipped maps have them. */
static const char *color_of(const struct chord *keys)
{
	static const struct {
		unsigned key;
		const char *color;
	} colors[] = {
		{BTN_A, "green"}, {BTN_B, "red"}, {BTN_X, "blue"}, {BTN_Y, "yellow"}, {BTN_LEFT, "red"}};
	for (size_t i = 0; i < LENGTH(colors); i++)
		if (chord_is_only(keys, colors[i].key))
			return colors[i].color;
	return NULL;
}

void winlator_make_key(struct piece *piece, const struct chord *keys)
{
	piece->kind = KIND_BUTTON;
	piece->stem = chord_format(keys);
	piece->label = chord_label(keys, LABEL_IMPORTED);
	text_append(&piece->options, "key = %s\n", piece->stem);
	if (piece->color == NO_COLOR && color_of(keys))
		text_append(&piece->options, "color = %s\n", color_of(keys));
	if (!piece->icon && !(piece->text && piece->text[0]) && keys->count == 1)
		piece->icon = key_icon(keys->keys[0]);
}

static void add_latch(const struct element *element)
{
	const struct chord *first = &element->bindings[0];
	if (element->piece->toggles)
		text_append(&element->piece->options, "toggle = yes\n");
	else if (first->count && (first->keys[0] == BTN_THUMBL || first->keys[0] == BTN_THUMBR))
		text_append(&element->piece->options, "latch_after = %dms\n", STICK_CLICK_LATCH_MS);
}

static void note_fixed_rate(const struct winlator *winlator, const struct element *element)
{
	for (size_t i = 0; i < element->binding_count; i++) {
		if (chord_tilt_key(&element->bindings[i])) {
			NOTE(winlator, element, "it moves the mouse or a stick at one fixed rate here");
			return;
		}
	}
}

static void add_keys(const struct winlator *winlator, const struct element *element)
{
	struct piece *piece = element->piece;
	struct chord keys = layout_stacked_keys(winlator->layout, piece);
	AUTO_FREE char *names = chord_format(&keys);

	if (element->sequence) {
		become(element, KIND_BUTTON, element->type == ELEMENT_CHEAT ? "cheat" : "sequence");
		text_append(&piece->options, "sequence = %s%s%s\n", keys.count ? names : "",
			    keys.count ? ", " : "", element->sequence);
	} else if (keys.count) {
		winlator_make_key(piece, &keys);
	} else if (element->shows_keyboard) {
		become(element, KIND_BUTTON, KEYBOARD_CONTEXT)->label = text_copy("Keyboard");
		piece->icon = piece->icon ? piece->icon : "keyboard";
	} else {
		become(element, KIND_BUTTON, "unbound");
		NOTE(winlator, element, "the button has no key, and sends nothing until you give it one");
	}
}

/* A second line costs as much of a circle as one more letter. */
static size_t width_in_letters(const char *text)
{
	size_t longest = 0, length = 0;
	bool wraps = strchr(text, ' ');
	for (uint32_t character; (character = text_next(&text));) {
		length = character == ' ' ? 0 : length + 1;
		longest = length > longest ? length : longest;
	}
	return longest + wraps;
}

/* A circle would cut such a label short, and make "ACTION 1" look like "ACTION 2". Its box has more room. */
static bool is_too_round_for_its_label(const struct layout *layout, const struct piece *piece)
{
	const char *label = piece->text[0] ? piece->text : piece->label;
	return label && !piece->icon && text_count(label) > LETTERS_IN_ANY_CIRCLE &&
	       (double)width_in_letters(label) * CIRCLE_MM_A_LETTER >
		       2 * layout_shape(layout, piece).half_width;
}

void winlator_make_button(const struct winlator *winlator, struct element *element)
{
	char **options = &element->piece->options;

	add_keys(winlator, element);
	element->piece->is_round &= !is_too_round_for_its_label(winlator->layout, element->piece);
	if (element->shows_keyboard)
		text_append(options, "switch = push " KEYBOARD_CONTEXT "\n");
	else if (!element->sequence)
		add_latch(element);
	if (element->moves_mouse && winlator->mouse_disabled)
		NOTE(winlator, element, "it does not move the mouse, as the layout turns the mouse off");
	else if (element->moves_mouse)
		text_append(options, "drag = " TRACKPAD "\n");
	if (element->slides && !element->moves_mouse)
		text_append(options, "slide = yes\n");
	note_fixed_rate(winlator, element);
}
