#include "winlator_fields.h"

#include "text.h"

#include <math.h>
#include <string.h>

void note_value(const struct fields *fields, const char *name, const json_t *value, const char *outcome)
{
	AUTO_FREE char *json =
		must(json_dumps(value, JSON_ENCODE_ANY | JSON_COMPACT | JSON_REAL_PRECISION(6)));
	layout_note(fields->layout, fields->number, "%s %s %s", EXCERPT(name), EXCERPT(json), outcome);
}

static bool is_blank(const json_t *value)
{
	const char *text = json_string_value(value);
	if (text)
		return !text[0] || text_is(text, "none");
	return !json_is_true(value) && json_number_value(value) == 0 && !json_array_size(value) &&
	       !json_object_size(value);
}

void drop_fields(const struct fields *fields, const char *const *names)
{
	for (; *names; names++)
		json_object_del(fields->object, *names);
}

void note_the_rest(const struct fields *fields)
{
	const char *name;
	json_t *value;

	json_object_foreach(fields->object, name, value) {
		if (!is_blank(value))
			note_value(fields, name, value, "is not carried over");
	}
}

double take_number(const struct fields *fields, const char *name, double fallback, double min, double max)
{
	json_t *value = json_object_get(fields->object, name);
	double number = json_number_value(value);

	if (!json_is_number(value) &&
	    !(json_is_string(value) && number_parse(json_string_value(value), &number, NULL)))
		return fallback;
	if (number < min || number > max)
		note_value(fields, name, value, "is out of range, so the nearest value in range is used");
	json_object_del(fields->object, name);
	return clamp(number, min, max);
}

int take_choice(const struct fields *fields, const char *name, const char *const *choices, int fallback)
{
	const char *word = json_string_value(json_object_get(fields->object, name));
	int choice = word ? text_find(choices, word) : -1;

	if (choice < 0)
		return fallback;
	json_object_del(fields->object, name);
	return choice;
}

bool take_flag(const struct fields *fields, const char *name)
{
	static const char *const words[] = {"false", "true", NULL};
	json_t *value = json_object_get(fields->object, name);

	if (!json_is_boolean(value))
		return take_choice(fields, name, words, false);
	bool flag = json_is_true(value);
	json_object_del(fields->object, name);
	return flag;
}

char *take_text(const struct fields *fields, const char *name)
{
	json_t *value = json_object_get(fields->object, name);
	char *text;

	if (json_is_number(value) && fabs(json_number_value(value)) < 1e15) {
		text = text_copy(DECIMAL(json_number_value(value), 6));
	} else if (json_is_string(value)) {
		text = layout_tidy_text(json_string_value(value), json_string_length(value));
		if (strlen(text) != json_string_length(value) || strcmp(text, json_string_value(value)) != 0)
			note_value(fields, name, value, "is cut down to one short line of printable text");
	} else {
		return text_copy("");
	}
	json_object_del(fields->object, name);
	return text;
}

long take_color(const struct fields *fields, const char *name)
{
	json_t *value = json_object_get(fields->object, name);
	const char *hex = json_string_value(value);

	if (json_is_number(value) && !is_blank(value))
		return (long)((unsigned long long)llround(take_number(fields, name, 0, -0x1p31, 0x1p32)) &
			      0xffffff);
	if (!hex)
		return NO_COLOR;
	hex += hex[0] == '#';
	size_t digits = strspn(hex, "0123456789abcdefABCDEF");
	if (hex[digits] || (digits != 6 && digits != 8))
		return NO_COLOR;
	long color = strtol(hex + digits - 6, NULL, 16);
	json_object_del(fields->object, name);
	return color;
}
