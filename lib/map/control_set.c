#include "control_set.h"

#include "dictionary.h"

struct control_set control_set_union(struct control_set a, const struct control_set *b)
{
	for (int i = 0; i < CONTROL_WORDS; i++)
		a.words[i] |= b->words[i];
	return a;
}

struct control_set control_set_common(struct control_set a, const struct control_set *b)
{
	for (int i = 0; i < CONTROL_WORDS; i++)
		a.words[i] &= b->words[i];
	return a;
}

int control_set_first(const struct control_set *set, const struct control_set *except)
{
	for (int i = 0; i < CONTROL_WORDS; i++) {
		uint64_t bits = set->words[i] & ~(except ? except->words[i] : 0);
		if (bits)
			return i * 64 + __builtin_ctzll(bits);
	}
	return NO_CONTROL;
}

struct control_set *control_index_at(struct control_index *index, const char *name)
{
	int number = dictionary_get(index->numbers, name);
	if (number != NOT_FOUND)
		return &index->sets[number];

	size_t count = json_object_size(index->numbers);
	if (!count)
		index->numbers = dictionary_new();
	dictionary_set(index->numbers, name, (int)count);
	index->sets = grow(index->sets, count, sizeof *index->sets);
	index->sets[count] = (struct control_set){0};
	return &index->sets[count];
}

void control_index_clear(struct control_index *index)
{
	json_decref(index->numbers);
	free(index->sets);
}
