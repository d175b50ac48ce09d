#include "option.h"

#include "text.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

const char *const switch_verbs[] = {"push", "pop", "set", "toggle", "hold", NULL};

static void *field_of(const struct map_option *option, void *owner)
{
	return (char *)owner + option->offset;
}

char *option_expected(const char *what, const char *text)
{
	char *excerpt = text_excerpt(text);
	char *message = text_format("expected %s, not \"%s\"", what, excerpt);
	free(excerpt);
	return message;
}

static int find_choice(const char *const *choices, const char *text)
{
	for (int i = 0; choices[i]; i++)
		if (text_is(text, choices[i]))
			return i;
	return NO_CHOICE;
}

static char *parse_choice(const char *const *choices, int *choice, const char *text)
{
	int found = find_choice(choices, text);
	if (found != NO_CHOICE) {
		*choice = found;
		return NULL;
	}

	char list[128];
	size_t length = 0;
	for (size_t i = 0; choices[i] && length < sizeof list; i++) {
		const char *joint = choices[i + 1] ? ", " : " or ";
		length += (size_t)snprintf(list + length, sizeof list - length, "%s%s", i ? joint : "",
					   choices[i]);
	}
	return option_expected(list, text);
}

static char *parse_flag(bool *flag, const char *text)
{
	static const char *const words[] = {"no", "yes", "false", "true", "off", "on", "0", "1", NULL};
	int found = find_choice(words, text);
	if (found == NO_CHOICE)
		return option_expected("yes or no", text);
	*flag = found % 2;
	return NULL;
}

static char *parse_number(const struct map_option *option, double *number, const char *text)
{
	const char *unit = "";
	double value = NAN;
	if (number_parse(text, &value, &unit))
		unit += strspn(unit, " ");
	if (option->max <= 1 && strcmp(unit, "%") == 0)
		value /= 100;
	else if (*unit && !(option->unit && text_is(unit, option->unit)))
		value = NAN;

	bool whole = option->type == OPTION_COUNT;
	if (value >= option->min && value <= option->max && (!whole || value == floor(value))) {
		*number = value;
		return NULL;
	}

	char min[NUMBER_SIZE];
	char max[NUMBER_SIZE];
	char *what = text_format("a %snumber from %s to %s%s%s%s", whole ? "whole " : "",
				 number_format(min, option->min, 3), number_format(max, option->max, 3),
				 option->unit ? " " : "", option->unit ? option->unit : "",
				 !whole && strchr(text, ',') ? ", with a decimal point" : "");
	char *message = option_expected(what, text);
	free(what);
	return message;
}

static char *parse_count(const struct map_option *option, int *count, const char *text)
{
	double number = *count;
	char *message = parse_number(option, &number, text);
	*count = (int)number;
	return message;
}

static char *parse_name(char name[NAME_SIZE], const char *text)
{
	int error = name_parse(name, text);
	if (!error)
		return NULL;
	char *excerpt = text_excerpt(text);
	char *message = text_format("\"%s\": %s", excerpt, name_error(error));
	free(excerpt);
	return message;
}

static char *parse_color(struct color *color, const char *text)
{
	static const char *const names[] = {"red",  "orange", "yellow", "green", "cyan",  "blue", "purple",
					    "pink", "white",  "gray",   "grey",  "black", NULL};
	static const unsigned long named[] = {0xe5484d, 0xf58a2a, 0xf5d033, 0x46b35e, 0x30c0d8, 0x3e83f0,
					      0x9a5ce0, 0xee6cae, 0xffffff, 0x8c8c8c, 0x8c8c8c, 0x000000};
	int name = find_choice(names, text);
	size_t digits = text[0] == '#' ? strspn(text + 1, "0123456789abcdefABCDEF") : 0;
	if (name == NO_CHOICE && ((digits != 3 && digits != 6) || text[digits + 1]))
		return option_expected("a colour such as #ff8800 or red", text);

	unsigned long rgb = name == NO_CHOICE ? strtoul(text + 1, NULL, 16) : named[name];
	unsigned bits = digits == 3 ? 4 : 8;
	unsigned long full = (1UL << bits) - 1;
	*color = (struct color){true, (double)(rgb >> 2 * bits) / (double)full,
				(double)(rgb >> bits & full) / (double)full,
				(double)(rgb & full) / (double)full};
	return NULL;
}

static char *parse_switch(struct context_switch *context_switch, char *text)
{
	char *name = text;
	const char *word = strsep(&name, " ");
	int verb = NO_CHOICE;
	char *message = parse_choice(switch_verbs, &verb, word);
	if (message)
		return message;

	verb += SWITCH_PUSH;
	if (verb == SWITCH_POP && name)
		return text_copy("\"pop\" takes no name");
	if (verb != SWITCH_POP && !name)
		return text_format("\"%s\" needs the name of a context", word);
	if (name)
		message = parse_name(context_switch->context, name + strspn(name, " "));
	if (!message)
		context_switch->verb = (enum switch_verb)verb;
	return message;
}

static char *parse_labels(struct strings *labels, const char *value)
{
	const char *error;
	return ini_split(value, labels, &error) ? NULL : text_copy(error);
}

static char *parse_contexts(struct strings *contexts, const char *text)
{
	struct strings written;
	char *message = parse_labels(&written, text);
	if (written.count > MAX_LIST_CONTEXTS)
		message = text_format("a list has at most %d contexts; * stands for all", MAX_LIST_CONTEXTS);
	for (size_t i = 0; i < written.count && !message; i++) {
		char name[NAME_SIZE] = "*";
		if (strcmp(written.items[i], "*") != 0)
			message = parse_name(name, written.items[i]);
		else if (written.count > 1)
			message = text_copy("* stands for all contexts, so it stands alone");
		if (!message)
			strings_add(contexts, text_copy(name));
	}
	strings_clear(&written);
	return message;
}

/* Of a value that is one piece of text, quoted or not. */
static char *parse_unquoted(const struct map_option *option, void *field, char *text)
{
	char *message = NULL;
	switch (option->type) {
	case OPTION_TEXT:
		*(char **)field = text_copy(text);
		return NULL;
	case OPTION_NAME:
		return parse_name(field, text);
	case OPTION_FLAG:
		return parse_flag(field, text);
	case OPTION_NUMBER:
		return parse_number(option, field, text);
	case OPTION_COUNT:
		return parse_count(option, field, text);
	case OPTION_CHOICE:
		return parse_choice(option->choices, field, text);
	case OPTION_KEY:
		return chord_parse(field, text, &message) ? NULL : message;
	case OPTION_COLOR:
		return parse_color(field, text);
	case OPTION_SWITCH:
		return parse_switch(field, text);
	case OPTION_CONTEXTS:
		return parse_contexts(field, text);
	case OPTION_LENGTH:
	case OPTION_POSITION:
	case OPTION_SIZE:
		return option_parse_lengths(option, field, text);
	default:
		return option_parse_keys(option, field, text);
	}
}

static bool is_list(const struct map_option *option)
{
	return option->type == OPTION_CONTEXTS || option->type == OPTION_FIRST_KEY ||
	       option->type == OPTION_ARROW_KEYS || option->type == OPTION_KEYS;
}

char *option_parse(const struct map_option *option, void *owner, const char *value)
{
	void *field = field_of(option, owner);
	option_clear(option, owner);
	if (option->type == OPTION_LABELS)
		return parse_labels(field, value);

	/* A list may be quoted as a whole, or item by item. */
	const char *error = NULL;
	char *text = ini_unquote(value, &error);
	if (!text && !is_list(option))
		return text_copy(error);
	if (!text)
		text = text_copy(value);

	char *message;
	if (option->type != OPTION_TEXT && !text[strspn(text, " ")])
		message = text_copy("the value is missing");
	else
		message = parse_unquoted(option, field, text);
	free(text);
	return message;
}

void option_init(const struct map_option *option, void *owner)
{
	if (option->type == OPTION_CHOICE)
		*(int *)field_of(option, owner) = NO_CHOICE;
	if (option->fallback)
		free(option_parse(option, owner, option->fallback));
}

void option_clear(const struct map_option *option, void *owner)
{
	void *field = field_of(option, owner);
	if (option->type == OPTION_TEXT) {
		free(*(char **)field);
		*(char **)field = NULL;
	} else if (option->type == OPTION_CONTEXTS || option->type == OPTION_LABELS) {
		strings_clear(field);
	} else if (is_list(option)) {
		struct chords *chords = field;
		free(chords->items);
		*chords = (struct chords){0};
	}
}
