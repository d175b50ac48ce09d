/* Reads the fields of a layout's JSON. Android's reader takes numbers and flags as strings too, so this does.
 */
#pragma once

#include "layout.h"

enum { MAX_NOTES = 4096 };

/* An object of the file. Each field is taken out as it is read, so what remains was not understood. */
struct fields {
	json_t *object;
	size_t number; /* of the element; 0 for the layout's own */
	struct layout *layout;
};

double take_number(const struct fields *fields, const char *name, double fallback, double min, double max);
int take_choice(const struct fields *fields, const char *name, const char *const *choices, int fallback);
bool take_flag(const struct fields *fields, const char *name);
/* One printable line, to be freed. */
char *take_text(const struct fields *fields, const char *name);
/* A number that is not 0, or hex digits of which the last six count; else NO_COLOR. */
long take_color(const struct fields *fields, const char *name);
/* For those that mean nothing here. The list ends with NULL. */
void drop_fields(const struct fields *fields, const char *const *names);

/* Says 'NAME VALUE OUTCOME'. */
void note_value(const struct fields *fields, const char *name, const json_t *value, const char *outcome);
/* Of each field that is left, unless it is empty, off or 0. */
void note_the_rest(const struct fields *fields);
