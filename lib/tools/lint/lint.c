#include "lint_parts.h"

#include <string.h>

enum { WORD_BITS = 64 };

static uint64_t *context_set(const struct linter *linter, const struct control *control)
{
	return linter->context_sets + (size_t)(control - linter->map->controls) * linter->set_words;
}

size_t lint_context_number(const struct linter *linter, const char *context)
{
	return (size_t)dictionary_get(linter->context_numbers, context);
}

bool lint_is_in_context(const struct linter *linter, const struct control *control, size_t context)
{
	return context_set(linter, control)[context / WORD_BITS] >> context % WORD_BITS & 1;
}

bool lint_share_context(const struct linter *linter, const struct control *a, const struct control *b)
{
	const uint64_t *set_a = context_set(linter, a);
	const uint64_t *set_b = context_set(linter, b);

	for (size_t i = 0; i < linter->set_words; i++) {
		if (set_a[i] & set_b[i])
			return true;
	}
	return false;
}

const struct context_switch *lint_switch(const struct linter *linter, const struct control *control)
{
	if (control->kind != KIND_BUTTON)
		return NULL;
	const struct context_switch *change = &linter->map->controls[control->action].button.context_switch;
	return change->verb == SWITCH_NONE ? NULL : change;
}

static void number_context(struct linter *linter, const char *context)
{
	if (context[0] && dictionary_get(linter->context_numbers, context) == NOT_FOUND)
		dictionary_set(linter->context_numbers, context,
			       (int)json_object_size(linter->context_numbers));
}

static void number_contexts(struct linter *linter)
{
	const struct zinput_map *map = linter->map;

	number_context(linter, DEFAULT_CONTEXT);
	number_context(linter, map->start);
	for (size_t i = 0; i < map->contexts.count; i++)
		number_context(linter, map->contexts.items[i]);
	for (int i = 0; i < map->own_count; i++) {
		const struct context_switch *change = lint_switch(linter, &map->controls[i]);
		if (change)
			number_context(linter, change->context);
	}
	linter->opens_keyboard = dictionary_get(linter->context_numbers, KEYBOARD_CONTEXT) != NOT_FOUND;
	number_context(linter, KEYBOARD_CONTEXT);
}

static void fill_context_set(struct linter *linter, const struct control *control)
{
	uint64_t *set = context_set(linter, control);

	if (control_is_everywhere(control)) {
		memset(set, 0xff, linter->set_words * sizeof *set);
		return;
	}
	for (size_t i = 0; i < control->contexts.count; i++) {
		size_t context = lint_context_number(linter, control->contexts.items[i]);
		set[context / WORD_BITS] |= UINT64_C(1) << context % WORD_BITS;
	}
}

void map_lint(const struct zinput_map *map, struct size_mm screen, struct problems *warnings)
{
	struct linter linter = {map, screen, warnings, dictionary_new()};

	number_contexts(&linter);
	linter.set_words = json_object_size(linter.context_numbers) / WORD_BITS + 1;
	linter.context_sets = allocate((size_t)map->count * linter.set_words, sizeof *linter.context_sets);
	for (int i = 0; i < map->count; i++)
		fill_context_set(&linter, &map->controls[i]);

	/* First, so that a trap is reported even when the list fills up. */
	lint_contexts(&linter);
	for (int i = 0; i < map->own_count; i++) {
		lint_place(&linter, &map->controls[i]);
		lint_options(&linter, &map->controls[i]);
	}
	problems_sort(warnings);

	free(linter.context_sets);
	json_decref(linter.context_numbers);
}
