#include "option.h"

#include "text.h"

#include <math.h>
#include <string.h>

const char *const switch_verbs[] = {"push", "pop", "set", "toggle", "hold", NULL};

static void *field_of(const struct map_option *option, void *owner)
{
	return (char *)owner + option->offset;
}

static bool parse_choice(const char *const *choices, int *choice, const char *text, char **error)
{
	int found = text_find(choices, text);
	if (found != NO_CHOICE) {
		*choice = found;
		return true;
	}

	AUTO_FREE char *list = text_copy(choices[0]);
	for (size_t i = 1; choices[i]; i++)
		text_append(&list, "%s%s", choices[i + 1] ? ", " : " or ", choices[i]);
	return fail_expected(error, list, text);
}

static bool parse_flag(bool *flag, const char *text, char **error)
{
	static const char *const words[] = {"no", "yes", "false", "true", "off", "on", "0", "1", NULL};
	int found = text_find(words, text);
	*flag = found % 2 == 1;
	return found != NO_CHOICE || fail_expected(error, "yes or no", text);
}

/* A choice that starts with no and yes takes a flag's other spellings too. */
static bool parse_choice_or_flag(const char *const *choices, int *choice, const char *text, char **error)
{
	bool flag = false;
	if (strcmp(choices[0], "no") != 0 || !parse_flag(&flag, text, NULL))
		return parse_choice(choices, choice, text, error);
	*choice = flag;
	return true;
}

static bool parse_number(const struct map_option *option, void *field, const char *text, char **error)
{
	const char *unit = "";
	double value = NAN;
	if (number_parse(text, &value, &unit))
		unit += strspn(unit, " ");
	if (option->max <= 1 && strcmp(unit, "%") == 0)
		value /= 100;
	else if (*unit && !(option->unit && text_is(unit, option->unit)))
		value = NAN;
	bool is_on = false;
	if (isnan(value) && option->yes > 0 && parse_flag(&is_on, text, NULL))
		value = is_on ? option->yes : 0;

	bool whole = option->type == OPTION_COUNT;
	if (value >= option->min && value <= option->max && (!whole || value == floor(value))) {
		if (whole)
			*(int *)field = (int)value;
		else
			*(double *)field = value;
		return true;
	}

	AUTO_FREE char *what =
		text_format("%sa %snumber from %s to %s%s%s%s", option->yes > 0 ? "yes, no or " : "",
			    whole ? "whole " : "", DECIMAL(option->min, 3), DECIMAL(option->max, 3),
			    option->unit ? " " : "", option->unit ? option->unit : "",
			    !whole && strchr(text, ',') ? ", with a decimal point" : "");
	return fail_expected(error, what, text);
}

static bool parse_name(char name[NAME_SIZE], const char *text, char **error)
{
	int result = name_parse(name, text);
	return result == 0 || fail(error, "\"%s\": %s", EXCERPT(text), name_error(result));
}

static bool parse_file_name(char name[FILE_NAME_SIZE], const char *text, char **error)
{
	if (strlen(text) >= FILE_NAME_SIZE || !text_is_printable(text, strlen(text)))
		return fail(error, "\"%s\": a file's name is UTF-8 text of at most %d bytes", EXCERPT(text),
			    FILE_NAME_SIZE - 1);
	stpcpy(name, text);
	return true;
}

static bool parse_color(struct color *color, const char *text, char **error)
{
	static const char *const names[] = {"red",  "orange", "yellow", "green", "cyan",  "blue", "purple",
					    "pink", "white",  "gray",   "grey",  "black", NULL};
	static const unsigned long named[] = {0xe5484d, 0xf58a2a, 0xf5d033, 0x46b35e, 0x30c0d8, 0x3e83f0,
					      0x9a5ce0, 0xee6cae, 0xffffff, 0x8c8c8c, 0x8c8c8c, 0x000000};
	int name = text_find(names, text);
	size_t digits = text[0] == '#' ? strspn(text + 1, "0123456789abcdefABCDEF") : 0;
	if (name == NO_CHOICE && ((digits != 3 && digits != 6) || text[digits + 1]))
		return fail_expected(error, "a colour such as #ff8800 or red", text);

	unsigned long rgb = name == NO_CHOICE ? strtoul(text + 1, NULL, 16) : named[name];
	unsigned bits = digits == 3 ? 4 : 8;
	unsigned long full = (1UL << bits) - 1;
	*color = (struct color){true, (double)(rgb >> 2 * bits) / (double)full,
				(double)(rgb >> bits & full) / (double)full,
				(double)(rgb & full) / (double)full};
	return true;
}

static bool parse_switch(struct context_switch *context_switch, char *text, char **error)
{
	char *name = text;
	const char *word = strsep(&name, " ");
	int verb = NO_CHOICE;
	if (!parse_choice(switch_verbs, &verb, word, error))
		return false;

	verb += SWITCH_PUSH;
	if (verb == SWITCH_POP && name)
		return fail(error, "\"pop\" takes no name");
	if (verb != SWITCH_POP && !name)
		return fail(error, "\"%s\" needs the name of a context", word);
	if (name && !parse_name(context_switch->context, name + strspn(name, " "), error))
		return false;
	context_switch->verb = (enum switch_verb)verb;
	return true;
}

static bool parse_contexts(struct strings *contexts, const char *text, char **error)
{
	struct strings written;
	bool valid = ini_split(text, &written, error);
	if (written.count > MAX_LIST_CONTEXTS)
		valid = fail(error, "a list has at most %d contexts; * stands for all", MAX_LIST_CONTEXTS);
	for (size_t i = 0; i < written.count && valid; i++) {
		char name[NAME_SIZE] = "*";
		if (strcmp(written.items[i], "*") != 0)
			valid = parse_name(name, written.items[i], error);
		else if (written.count > 1)
			valid = fail(error, "* stands for all contexts, so it stands alone");
		if (valid)
			strings_add(contexts, text_copy(name));
	}
	strings_clear(&written);
	return valid;
}

/* Of a value that is one piece of text, quoted or not. */
static bool parse_unquoted(const struct map_option *option, void *field, char *text, char **error)
{
	switch (option->type) {
	case OPTION_TEXT:
		*(char **)field = text_copy(text);
		return true;
	case OPTION_NAME:
		if (option->extension && text_ends_with(text, option->extension))
			return parse_file_name(field, text, error);
		return parse_name(field, text, error);
	case OPTION_FLAG:
		return parse_flag(field, text, error);
	case OPTION_NUMBER:
	case OPTION_COUNT:
		return parse_number(option, field, text, error);
	case OPTION_CHOICE:
		return parse_choice_or_flag(option->choices, field, text, error);
	case OPTION_KEY:
		return chord_parse(field, text, error);
	case OPTION_COLOR:
		return parse_color(field, text, error);
	case OPTION_SWITCH:
		return parse_switch(field, text, error);
	case OPTION_SEQUENCE:
		return option_parse_sequence(field, text, error);
	case OPTION_CONTEXTS:
		return parse_contexts(field, text, error);
	case OPTION_LENGTH:
	case OPTION_POSITION:
	case OPTION_SIZE:
		return option_parse_lengths(option, field, text, error);
	default:
		return option_parse_keys(option, field, text, error);
	}
}

static bool is_list(const struct map_option *option)
{
	return option->type == OPTION_CONTEXTS || option->type == OPTION_FIRST_KEY ||
	       option->type == OPTION_ARROW_KEYS || option->type == OPTION_KEYS ||
	       option->type == OPTION_SHORTCUTS || option->type == OPTION_SEQUENCE;
}

bool option_parse(const struct map_option *option, void *owner, const char *value, char **error)
{
	void *field = field_of(option, owner);
	option_clear(option, owner);
	if (option->type == OPTION_LABELS)
		return ini_split(value, field, error);

	/* A list may be quoted as a whole, or item by item. */
	AUTO_FREE char *text = ini_unquote(value, is_list(option) ? NULL : error);
	if (!text && !is_list(option))
		return false;
	if (!text)
		text = text_copy(value);
	if (option->type != OPTION_TEXT && !text[strspn(text, " ")])
		return fail(error, "the value is missing");
	return parse_unquoted(option, field, text, error);
}

void option_init(const struct map_option *option, void *owner)
{
	if (option->type == OPTION_CHOICE)
		*(int *)field_of(option, owner) = NO_CHOICE;
	if (option->fallback)
		option_parse(option, owner, option->fallback, NULL);
}

void option_clear(const struct map_option *option, void *owner)
{
	void *field = field_of(option, owner);
	if (option->type == OPTION_TEXT) {
		free(*(char **)field);
		*(char **)field = NULL;
	} else if (option->type == OPTION_CONTEXTS || option->type == OPTION_LABELS) {
		strings_clear(field);
	} else if (option->type == OPTION_SEQUENCE) {
		struct steps *steps = field;
		free(steps->items);
		*steps = (struct steps){0};
	} else if (is_list(option)) {
		struct chords *chords = field;
		free(chords->items);
		*chords = (struct chords){0};
	}
}
