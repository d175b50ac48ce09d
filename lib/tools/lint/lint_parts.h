/* What the parts of the linter share. */
#pragma once

#include "dictionary.h"
#include "lint.h"

struct linter {
	const struct zinput_map *map;
	struct size_mm screen;
	struct problems *warnings;

	/* A map may name thousands of contexts, so each has a number, and each control a set of them. */
	json_t *context_numbers;
	size_t set_words;
	uint64_t *context_sets;
	bool opens_keyboard;
};

#define WARN(linter, control, ...) control_problem((linter)->warnings, (linter)->map, control, __VA_ARGS__)

/* Of a context that the map names anywhere, or that is built in. */
size_t lint_context_number(const struct linter *linter, const char *context);
bool lint_is_in_context(const struct linter *linter, const struct control *control, size_t context);
bool lint_share_context(const struct linter *linter, const struct control *a, const struct control *b);
/* What a control does to the stack, through its action; NULL if nothing. */
const struct context_switch *lint_switch(const struct linter *linter, const struct control *control);

void lint_place(const struct linter *linter, const struct control *control);
void lint_options(const struct linter *linter, const struct control *control);
void lint_contexts(const struct linter *linter);
