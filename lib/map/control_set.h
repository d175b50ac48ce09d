/* Sets of a map's controls, by their indices, and such sets by name. */
#pragma once

#include "bounds.h"
#include "problem.h"

#include <jansson.h>
#include <stdint.h>

/* A map's own controls, and room for the built-in ones. */
enum { CONTROL_WORDS = MAX_CONTROLS / 64 + 2 };

struct control_set {
	uint64_t words[CONTROL_WORDS];
};

static inline void control_set_add(struct control_set *set, int index)
{
	set->words[index / 64] |= UINT64_C(1) << index % 64;
}

static inline void control_set_remove(struct control_set *set, int index)
{
	set->words[index / 64] &= ~(UINT64_C(1) << index % 64);
}

static inline bool control_set_has(const struct control_set *set, int index)
{
	return set->words[index / 64] >> index % 64 & 1;
}

struct control_set control_set_union(struct control_set a, const struct control_set *b);
struct control_set control_set_common(struct control_set a, const struct control_set *b);
/* The first control that is in the set, and not in except unless that is NULL; or NO_CONTROL. */
int control_set_first(const struct control_set *set, const struct control_set *except);

/* Starts zeroed. The sets are in the order in which their names came. */
struct control_index {
	json_t *numbers;
	struct control_set *sets;
};

/* The set of a name, which starts empty. The pointer lasts until the next new name. */
struct control_set *control_index_at(struct control_index *index, const char *name);
void control_index_clear(struct control_index *index);
