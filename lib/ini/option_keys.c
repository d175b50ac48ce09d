/* Lists of keys. */
#include "option.h"

#include "text.h"

#include <string.h>

enum { ARROW_KEYS = 4 };

/* Drops the spaces around each "+", which would else divide a list. */
static char *join_chords(const char *value)
{
	char *joined = allocate(strlen(value) + 1, 1);
	size_t length = 0;
	for (; *value; value++) {
		while (*value == '+' && length && joined[length - 1] == ' ')
			length--;
		if (*value != ' ' || !length || joined[length - 1] != '+')
			joined[length++] = *value;
	}
	joined[length] = '\0';
	return joined;
}

static char *check_count(const struct map_option *option, size_t count, const char *value)
{
	if (option->type == OPTION_ARROW_KEYS)
		return count == ARROW_KEYS
			       ? NULL
			       : option_expected("wasd, arrows, or four keys: up left down right", value);
	if (count > MAX_LIST_KEYS)
		return text_format("a list has at most %d keys, not %zu", MAX_LIST_KEYS, count);
	if (option->type == OPTION_FIRST_KEY && count > 1 && !strchr(value, ','))
		return option_expected("one key, or a chord such as ctrl+s", value);
	if (option->type != OPTION_KEYS || ((double)count >= option->min && (double)count <= option->max))
		return NULL;
	return text_format("expected %s%.0f keys, not %zu", option->min < option->max ? "at least " : "",
			   option->min, count);
}

char *option_parse_keys(const struct map_option *option, struct chords *chords, const char *value)
{
	if (option->type == OPTION_ARROW_KEYS) {
		if (text_is(value, "none"))
			return NULL;
		if (text_is(value, "wasd"))
			value = "w a s d";
		else if (text_is(value, "arrows"))
			value = "up left down right";
	}

	struct strings names;
	const char *error;
	char *joined = join_chords(value);
	char *message = ini_split(joined, &names, &error) ? check_count(option, names.count, value)
							  : text_copy(error);
	free(joined);

	struct chord *items = allocate(message ? 0 : names.count, sizeof *items);
	for (size_t i = 0; i < names.count && !message; i++)
		chord_parse(&items[i], names.items[i], &message);
	if (message)
		free(items);
	else
		*chords = (struct chords){names.count, items};
	strings_clear(&names);
	return message;
}
