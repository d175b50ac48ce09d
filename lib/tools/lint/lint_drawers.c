/* Drawers that are empty, or that a finger cannot open or close. */
#include "lint_parts.h"

struct cover {
	const struct linter *linter;
	const struct control *drawer;
	struct shape panel;
	bool is_at_edge;
};

/* An edge swipe starts on the bare panel too. */
static bool is_covered(const void *data, double x, double y)
{
	const struct cover *cover = data;
	const struct control *controls = cover->linter->map->controls;

	if (!shape_contains(&cover->panel, x, y))
		return false;
	for (int i = cover->drawer->next_member; cover->is_at_edge && i != NO_CONTROL;
	     i = controls[i].next_member) {
		struct shape shape = control_shape(&controls[i], cover->linter->screen);
		if (!controls[i].hidden && shape_contains(&shape, x, y))
			return true;
	}
	return !cover->is_at_edge;
}

/* The openers that can still be made when it is open. */
static struct control_set find_closers(struct cover cover, struct control_set openers)
{
	struct control_set closers = {0};

	for (int i; (i = control_set_first(&openers, NULL)) != NO_CONTROL; control_set_remove(&openers, i)) {
		const struct control *swipe = &cover.linter->map->controls[i];
		struct shape start = swipe_start_shape(swipe, cover.linter->screen);
		cover.is_at_edge = swipe->swipe.from != EDGE_NONE;
		if (!lint_holds_all_over(&start, is_covered, &cover))
			control_set_add(&closers, i);
	}
	return closers;
}

static bool has_any(const struct linter *linter, const char *context, const struct control_set *swipes)
{
	struct control_set there = control_set_common(lint_present(linter, context), swipes);
	return control_set_first(&there, NULL) != NO_CONTROL;
}

/* The first of the drawer's contexts that has none of those swipes, or NULL. */
static const char *context_without(const struct linter *linter, const struct control *drawer,
				   const struct control_set *swipes)
{
	bool is_everywhere = control_is_everywhere(drawer);
	const struct strings *contexts = is_everywhere ? &linter->map->contexts : &drawer->contexts;

	for (size_t i = 0; i < contexts->count; i++)
		if (!has_any(linter, contexts->items[i], swipes))
			return contexts->items[i];
	return is_everywhere && linter->opens_keyboard && !has_any(linter, KEYBOARD_CONTEXT, swipes)
		       ? KEYBOARD_CONTEXT
		       : NULL;
}

static void check_without_tab(struct cover cover, const struct control_set *openers)
{
	const struct linter *linter = cover.linter;
	const struct control *drawer = cover.drawer;
	struct control_set closers = find_closers(cover, *openers);
	int opener = control_set_first(openers, NULL);
	bool stays = drawer->drawer.stay;
	const char *context;

	if (opener == NO_CONTROL)
		WARN(linter, drawer, "hidden",
		     "it has no tab, and nothing opens it; give a swipe in its context \"open = %s\"",
		     drawer->name);
	else if (control_set_first(&closers, NULL) == NO_CONTROL)
		WARN(linter, drawer, stays ? "stay" : "hidden",
		     "it has no tab, and when it is open it covers where [swipe %s] starts, so %s",
		     linter->map->controls[opener].name,
		     stays ? "it cannot be closed" : "only a choice closes it");
	else if (stays && (context = context_without(linter, drawer, &closers)))
		WARN(linter, drawer, "stay", "it has no tab, and no swipe closes it in the context \"%s\"",
		     context);
	else if (!control_is_everywhere(drawer) && (context = context_without(linter, drawer, openers)))
		WARN(linter, drawer, "context", "it has no tab, and no swipe opens it in the context \"%s\"",
		     context);
}

void lint_drawer(const struct linter *linter, const struct control *drawer)
{
	struct cover cover = {linter, drawer, drawer_panel(linter->map, drawer, linter->screen)};
	struct control_set openers = lint_openers(linter, drawer);
	bool is_empty = cover.panel.half_width <= 0;

	if (is_empty && (!drawer->hidden || control_set_first(&openers, NULL) != NO_CONTROL))
		WARN(linter, drawer, NULL, "nothing is in it; give a button or a grid \"drawer = %s\"",
		     drawer->name);
	else if (!is_empty && drawer->hidden)
		check_without_tab(cover, &openers);
}

void lint_member(const struct linter *linter, const struct control *control)
{
	if (control->in_drawer == NO_CONTROL || control->hidden || control_is_everywhere(control))
		return;
	const struct control *drawer = &linter->map->controls[control->in_drawer];
	/* A latch lasts in the button's own contexts. */
	if (control->kind == KIND_BUTTON && button_latches(&linter->map->controls[control->action].button) &&
	    controls_share_context(control, drawer))
		return;

	for (size_t i = 0; i < control->contexts.count; i++) {
		if (!control_is_in_context(drawer, control->contexts.items[i])) {
			WARN(linter, control, "context",
			     "it cannot be reached in \"%s\", as [drawer %s] is not in that context",
			     control->contexts.items[i], drawer->name);
			return;
		}
	}
}
