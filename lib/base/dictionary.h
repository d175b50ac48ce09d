/* Numbers by name, in jansson's hash table. */
#pragma once

#include "util.h"

#include <jansson.h>

enum { NOT_FOUND = -1 };

static inline json_t *dictionary_new(void)
{
	return must(json_object());
}

static inline int dictionary_get(const json_t *dictionary, const char *name)
{
	const json_t *number = json_object_get(dictionary, name);
	return number ? (int)json_integer_value(number) : NOT_FOUND;
}

static inline void dictionary_set(json_t *dictionary, const char *name, int number)
{
	if (json_object_set_new_nocheck(dictionary, name, json_integer(number)) != 0)
		must(NULL);
}

/* For a dictionary whose values are arrays of numbers. */
static inline void dictionary_append(json_t *dictionary, const char *name, int number)
{
	if (!json_object_get(dictionary, name))
		json_object_set_new_nocheck(dictionary, name, json_array());
	if (json_array_append_new(json_object_get(dictionary, name), json_integer(number)) != 0)
		must(NULL);
}
