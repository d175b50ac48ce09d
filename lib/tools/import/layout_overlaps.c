/* Winlator gives a finger to every element under it, and players stack buttons to press several keys.
 * Ours goes to the smallest control alone. */
#include "winlator_elements.h"

static int area(const struct element *element)
{
	return element->half_width * element->half_height;
}

static bool overlap(const struct element *a, const struct element *b)
{
	return abs(a->x - b->x) < a->half_width + b->half_width &&
	       abs(a->y - b->y) < a->half_height + b->half_height;
}

/* Whether top takes the fingers at its centre from a button that would have had them too. */
static bool is_stacked(const struct element *top, const struct element *under)
{
	return top->type == ELEMENT_BUTTON && under->type == ELEMENT_BUTTON &&
	       top->toggles == under->toggles && area(top) <= area(under) &&
	       abs(top->x - under->x) < under->half_width && abs(top->y - under->y) < under->half_height;
}

static bool add_bindings(struct chord *chord, const struct element *element)
{
	for (size_t i = 0; i < element->binding_count; i++) {
		if (!binding_merge(chord, &element->bindings[i]))
			return false;
	}
	return true;
}

struct chord button_keys(const struct layout *layout, const struct element *button, struct strings *notes)
{
	struct chord chord = {0};
	bool fits = add_bindings(&chord, button);

	for (size_t i = 0; fits && i < layout->count; i++) {
		if (is_stacked(button, &layout->elements[i]))
			fits = add_bindings(&chord, &layout->elements[i]);
	}
	if (!fits)
		element_note(notes, button, "a button holds at most %d keys, and the rest are left out",
			     MAX_CHORD_KEYS);
	return chord;
}

void note_overlaps(const struct layout *layout, struct strings *notes)
{
	for (size_t later = 0; later < layout->count; later++) {
		const struct element *b = &layout->elements[later];
		const struct element *a = layout->elements;

		while (a < b && !overlap(a, b))
			a++;
		if (a == b)
			continue;
		element_note(notes, b, "it overlaps element %zu; Winlator presses both, %s", a->number,
			     is_stacked(a, b) || is_stacked(b, a) ? "so the one on top holds the keys of both"
								  : "and here a finger goes to the smaller");
	}
}
