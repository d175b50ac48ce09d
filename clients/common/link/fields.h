/* Reads the daemon's messages. A field that is missing, or of another type, is "", 0 or false. */
#pragma once

#include <jansson.h>
#include <stdbool.h>
#include <string.h>

static inline const char *field_text(const json_t *object, const char *name)
{
	const char *text = json_string_value(json_object_get(object, name));
	return text ? text : "";
}

static inline bool field_is(const json_t *object, const char *name, const char *text)
{
	return strcmp(field_text(object, name), text) == 0;
}

static inline double field_number(const json_t *object, const char *name)
{
	return json_number_value(json_object_get(object, name));
}

static inline bool field_flag(const json_t *object, const char *name)
{
	return json_is_true(json_object_get(object, name));
}
