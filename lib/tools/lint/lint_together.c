/* Which keys can be down together: those of one control, and those of several. */
#include "lint_parts.h"

#include <string.h>

/* A shorter minimum hold is over before a finger can lift and press again. */
#define QUICKEST_SECOND_PRESS_MS 100.0

static bool is_option(const struct control *control, size_t hold, const char *name)
{
	return strcmp(control_chord_option(control, hold), name) == 0;
}

static bool holds_overlap(const struct zinput_map *map, const struct control *control, size_t a, size_t b)
{
	size_t first = a < b ? a : b;
	size_t second = a < b ? b : a;
	bool outlasts_a_press = map->min_hold >= QUICKEST_SECOND_PRESS_MS;
	bool outlasts_a_slide = map->min_hold > 0;

	switch (control->kind) {
	case KIND_STICK:
		if (second >= ARMS)
			return true;
		return second - first != ARMS / 2 &&
		       (control->stick.directions != DIRECTIONS_4 || outlasts_a_slide);
	case KIND_BUTTON:
		return outlasts_a_press ||
		       (button_latches(&control->button) && is_option(control, first, "key"));
	case KIND_DRAG:
		return outlasts_a_press ||
		       (is_option(control, first, "key") && is_option(control, second, "tap_key"));
	case KIND_GRID:
		return true;
	case KIND_STRIP:
		return strip_visible_cells(control) < control->strip.keys.count ? outlasts_a_press
										: outlasts_a_slide;
	default:
		return outlasts_a_press;
	}
}

static size_t count_holds(const struct control *control)
{
	size_t count = 0;
	while (control_chord(control, count))
		count++;
	return count;
}

static bool is_step(const struct control *control, size_t index)
{
	return control->kind == KIND_BUTTON && !control_chord(control, index);
}

const struct chord *lint_chord(const struct control *control, size_t index)
{
	if (!is_step(control, index))
		return control_chord(control, index);
	const struct steps *sequence = &control->button.sequence;
	size_t step = index - count_holds(control);
	return step < sequence->count ? &sequence->items[step].chord : NULL;
}

const char *lint_chord_option(const struct control *control, size_t index)
{
	return is_step(control, index) ? "sequence" : control_chord_option(control, index);
}

/* Steps take turns with each other, but play on under the button's next press. */
unsigned lint_modifiers_beside(const struct zinput_map *map, const struct control *control, size_t index,
			       unsigned wanted)
{
	bool plays = is_step(control, index);
	unsigned found = 0;
	const struct chord *chord;

	for (size_t other = 0;
	     found != wanted && (chord = plays ? control_chord(control, other) : lint_chord(control, other));
	     other++) {
		unsigned modifiers = chord_modifiers(chord) & wanted;
		if (modifiers &&
		    (plays || is_step(control, other) || holds_overlap(map, control, index, other)))
			found |= modifiers;
	}
	return found;
}

struct scenes {
	const struct linter *linter;
	struct control_index by_context; /* of actions */
	/* These two are by action, for those that open a context. */
	struct control_set *opened;     /* the actions in it */
	struct control_set *above;      /* itself, and those that can open another while it is on the stack */
	struct control_set with_cursor; /* the actions that the game's cursor can bring, over any context */
	scene_visitor *visit;
	void *data;
};

/* The context that an action puts on the stack, over what is there; or NULL. */
static const char *context_opened(const struct scenes *scenes, int index)
{
	const struct control *control = &scenes->linter->map->controls[index];
	const struct context_switch *change = lint_action_switch(scenes->linter, control);
	bool stacks = change && change->verb != SWITCH_POP && change->verb != SWITCH_SET;
	return stacks ? change->context : NULL;
}

static bool holds_a_context(const struct scenes *scenes, int index)
{
	return context_opened(scenes, index) &&
	       control_switch(&scenes->linter->map->controls[index])->verb == SWITCH_HOLD;
}

static struct control_set actions_in(struct scenes *scenes, const char *context)
{
	struct control_set everywhere = *control_index_at(&scenes->by_context, EVERY_CONTEXT);
	return control_set_union(everywhere, control_index_at(&scenes->by_context, context));
}

static void find_above(struct scenes *scenes)
{
	int count = scenes->linter->map->own_count;
	struct control_set openers = {0};

	for (int i = 0; i < count; i++)
		if (context_opened(scenes, i))
			control_set_add(&openers, i);
	for (int i = 0; i < count; i++) {
		if (!control_set_has(&openers, i))
			continue;
		scenes->opened[i] = actions_in(scenes, context_opened(scenes, i));
		scenes->above[i] = control_set_common(
			control_set_union(scenes->opened[i], &scenes->with_cursor), &openers);
		control_set_add(&scenes->above[i], i);
	}
	for (int via = 0; via < count; via++)
		for (int i = 0; i < count; i++)
			if (control_set_has(&scenes->above[i], via))
				scenes->above[i] = control_set_union(scenes->above[i], &scenes->above[via]);
}

/* A button that holds a context open stays active in it, and in all that are opened from there. */
static void visit_held(struct scenes *scenes, int holder)
{
	const struct zinput_map *map = scenes->linter->map;
	struct control_set held = {0};

	for (int i = 0; i < map->own_count; i++)
		if (control_set_has(&scenes->above[i], holder) && holds_a_context(scenes, i))
			control_set_add(&held, i);
	/* Buttons that lead to each other have the same scenes, so the first stands for all. */
	struct control_set peers = control_set_common(held, &scenes->above[holder]);
	if (control_set_first(&peers, NULL) != holder)
		return;
	for (int i = 0; i < map->own_count; i++) {
		if (!control_set_has(&scenes->above[holder], i))
			continue;
		struct control_set actions = control_set_union(held, &scenes->opened[i]);
		scenes->visit(scenes->data, &actions);
	}
	struct control_set actions = control_set_union(held, &scenes->with_cursor);
	if (map->cursor[0])
		scenes->visit(scenes->data, &actions);
}

static void visit_context(struct scenes *scenes, const char *context)
{
	struct control_set actions = actions_in(scenes, context);
	scenes->visit(scenes->data, &actions);
}

void lint_visit_scenes(const struct linter *linter, scene_visitor *visit, void *data)
{
	const struct zinput_map *map = linter->map;
	struct scenes scenes = {
		.linter = linter,
		.opened = allocate((size_t)map->own_count, sizeof *scenes.opened),
		.above = allocate((size_t)map->own_count, sizeof *scenes.above),
		.visit = visit,
		.data = data,
	};

	for (const struct control *control = map->controls; control < map->controls + map->count; control++) {
		if (lint_is_put_away(linter, control))
			continue;
		for (size_t i = 0; i < control->contexts.count; i++)
			control_set_add(control_index_at(&scenes.by_context, control->contexts.items[i]),
					control->action);
	}
	if (map->cursor[0])
		scenes.with_cursor = actions_in(&scenes, map->cursor);
	find_above(&scenes);

	for (size_t i = 0; i < map->contexts.count; i++)
		visit_context(&scenes, map->contexts.items[i]);
	if (linter->opens_keyboard)
		visit_context(&scenes, KEYBOARD_CONTEXT);
	for (int i = 0; i < map->own_count; i++)
		if (holds_a_context(&scenes, i))
			visit_held(&scenes, i);
	control_index_clear(&scenes.by_context);
	free(scenes.opened);
	free(scenes.above);
}
