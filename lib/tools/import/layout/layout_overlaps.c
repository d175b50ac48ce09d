/* Where a finger goes to every control under it, players stack buttons to press several keys. Ours goes to
 * one. */
#include "layout.h"

#include "text.h"

/* As it is written, since rounding can change which of two is the smaller. */
static double area(const struct layout *layout, const struct piece *piece)
{
	double width = 0, height = 0;
	number_parse(SHARE(2 * piece->half_width, layout->width), &width, NULL);
	number_parse(SHARE(2 * piece->half_height, layout->height), &height, NULL);
	return width * height;
}

static bool overlap(const struct piece *a, const struct piece *b)
{
	return a->zone == ZONE_NONE && b->zone == ZONE_NONE &&
	       abs(a->x - b->x) < a->half_width + b->half_width &&
	       abs(a->y - b->y) < a->half_height + b->half_height;
}

/* Whether top takes the fingers at its centre from a button that would have had them too. */
static bool is_stacked(const struct layout *layout, const struct piece *top, const struct piece *under)
{
	return layout->importer->presses_all && top->kind == KIND_BUTTON && under->kind == KIND_BUTTON &&
	       top->toggles == under->toggles && abs(top->x - under->x) < under->half_width &&
	       abs(top->y - under->y) < under->half_height &&
	       area_wins(area(layout, top), area(layout, under), top < under);
}

struct chord layout_stacked_keys(const struct layout *layout, const struct piece *button)
{
	struct chord chord = button->keys;
	bool fits = !button->has_too_many_keys;
	for (const struct piece *under = layout->pieces; fits && under < layout->pieces + layout->count;
	     under++)
		if (is_stacked(layout, button, under))
			fits = chord_merge(&chord, &under->keys) && !under->has_too_many_keys;
	if (!fits)
		layout_note(layout, button->number,
			    "a button holds at most %d keys, and the rest are left out", MAX_CHORD_KEYS);
	return chord;
}

static const char *outcome(const struct layout *layout, const struct piece *earlier,
			   const struct piece *later)
{
	double a = area(layout, earlier), b = area(layout, later);
	if (is_stacked(layout, earlier, later) || is_stacked(layout, later, earlier))
		return "so the one on top holds the keys of both";
	return area_wins(a, b, false) || area_wins(b, a, false) ? "and here a finger goes to the smaller"
								: "and here a finger goes to the earlier";
}

void layout_note_overlaps(const struct layout *layout)
{
	for (const struct piece *later = layout->pieces; later < layout->pieces + layout->count; later++) {
		const struct piece *earlier = layout->pieces;
		while (earlier < later && !overlap(earlier, later))
			earlier++;
		if (earlier < later)
			layout_note(layout, later->number, "it overlaps element %zu; %s presses %s, %s",
				    earlier->number, layout->importer->program,
				    layout->importer->presses_all ? "both" : "one",
				    outcome(layout, earlier, later));
	}
}
