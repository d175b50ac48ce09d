/* Where a finger goes to every control under it, players stack buttons to press several keys. Ours goes to
 * one. */
#include "layout.h"

#include "text.h"

/* Whether a finger on the middle of top, which is the smaller, would press under too. */
static bool is_stacked(const struct piece *top, const struct piece *under)
{
	return top->kind == KIND_BUTTON && under->kind == KIND_BUTTON && under->keys.count &&
	       top->drawer == under->drawer && top->toggles == under->toggles &&
	       abs(top->x - under->x) < under->half_width && abs(top->y - under->y) < under->half_height &&
	       area_wins(1.0 * top->half_width * top->half_height,
			 1.0 * under->half_width * under->half_height, top < under);
}

struct chord layout_stacked_keys(struct layout *layout, const struct piece *button)
{
	struct chord chord = button->keys;
	bool fits = !button->has_too_many_keys;
	size_t first = 0;

	for (struct piece *under = layout->pieces; under < layout->pieces + layout->count; under++) {
		if (!is_stacked(button, under))
			continue;
		under->gives_way = true;
		first = first ? first : under->number;
		fits = fits && chord_merge(&chord, &under->keys) && !under->has_too_many_keys;
	}
	bool is_refused = chord_switches_console(&chord);
	if (first)
		layout_note(layout, button->number, "it overlaps element %zu; %s presses both, %s", first,
			    layout->importer->program,
			    is_refused ? "but here it does not, as Ctrl+Alt with an F-key would switch to a "
					 "text console"
				       : "so it holds the keys of both");
	if (!fits)
		layout_note(layout, button->number,
			    "a button holds at most %d keys, and the rest are left out", MAX_CHORD_KEYS);
	return is_refused ? button->keys : chord;
}

void layout_note_overlaps(const struct layout *layout)
{
	const struct piece *pieces = layout->pieces;
	AUTO_FREE struct shape *shapes = allocate(layout->count, sizeof *shapes);

	for (size_t later = 0; later < layout->count; later++) {
		shapes[later] = layout_shape(layout, &pieces[later]);
		for (size_t i = 0; i < later; i++) {
			if (!shapes_overlap(&shapes[i], &shapes[later]) ||
			    !pieces_are_rivals(&pieces[i], &shapes[i], &pieces[later], &shapes[later]))
				continue;
			layout_note(layout, pieces[later].number,
				    "it overlaps element %zu, as the screen has no room for both",
				    pieces[i].number);
			break;
		}
	}
}
