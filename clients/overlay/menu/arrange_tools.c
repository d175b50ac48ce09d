#include "arrange.h"

#include "edits.h"

#define STEP 0.1

/* By whole millimetres of its shorter side, and in proportion. */
void tool_resize(struct menu *menu, const struct press *press)
{
	struct arrangement *arrange = &menu->arrange;
	struct document *document = arrange->document;
	struct shape shape = place_outline(document, arrange->selected);
	double side = 2 * fmin(shape.half_width, shape.half_height);
	double step = fmax(floor(STEP * (press->number > 0 ? side : side / (1 + STEP)) + 1e-6), 1);
	double factor = fmax(round(side) + press->number * step, SMALLEST_CONTROL_MM) / side;
	double most =
		fmin(document->screen.width / shape.half_width, document->screen.height / shape.half_height) /
		2;
	if (press->number > 0)
		factor = fmin(factor, most);
	if ((factor - 1) * press->number < 1e-3) {
		arrange->refusal = press->number > 0 ? "It cannot be larger." : "It cannot be smaller.";
		return;
	}
	place_resize(document, arrange->selected, 2 * shape.half_width * factor,
		     2 * shape.half_height * factor);

	shape = place_outline(document, arrange->selected);
	struct size_mm screen = document->screen;
	if (arrange_selection(menu)->zone == ZONE_NONE)
		place_move(
			document, arrange->selected,
			(struct point){clamp(shape.x, shape.half_width, screen.width - shape.half_width),
				       clamp(shape.y, shape.half_height, screen.height - shape.half_height)});
	arrange_commit(menu);
}

void tool_hide(struct menu *menu, const struct press *press)
{
	struct arrangement *arrange = &menu->arrange;
	bool hides = !arrange_selection(menu)->hidden;
	if (hides && context_needs_control(arrange->document, arrange->selected)) {
		arrange->refusal = "It is the only way back from here, so it stays.";
		return;
	}
	edit_set(arrange->document, arrange->selected, "hidden", hides ? "yes" : NULL, NULL);
	arrange_commit(menu);
}

void tool_undo(struct menu *menu, const struct press *press)
{
	struct arrangement *arrange = &menu->arrange;
	int index = press->number < 0 ? document_undo(arrange->document) : document_redo(arrange->document);
	arrange_select(menu, index != NO_CONTROL && place_is_shown(arrange->document, index, NULL)
				     ? index
				     : NO_CONTROL);
	arrange->edition++;
	arrange->needs_rescue = true;
}

void tool_context(struct menu *menu, const struct press *press)
{
	char next[NAME_SIZE];
	g_strlcpy(next, arrange_next_context(menu), sizeof next);
	memcpy(menu->arrange.context, next, sizeof next);
	arrange_select(menu, NO_CONTROL);
}
