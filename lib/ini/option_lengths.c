/* Lengths, positions and sizes. */
#include "option.h"

#include "text.h"

#include <math.h>
#include <string.h>

/* Far past any screen, and small enough that areas stay exact. */
#define MAX_LENGTH 10000.0
#define MIN_SIZE 0.001

/* Returns what follows the length and its spaces, or NULL. */
static const char *read_length(const char *text, struct length *length)
{
	if (!number_parse(text + strspn(text, " "), &length->value, &text))
		return NULL;
	text += strspn(text, " ");
	length->percent = *text == '%';
	if (!length->percent && strspn(text, "mM") != 2)
		return NULL;
	text += length->percent ? 1 : 2;
	return text + strspn(text, " ");
}

static bool read_lengths(const char *text, bool is_size, struct lengths *lengths)
{
	text = read_length(text, &lengths->of[0]);
	lengths->count = 1;
	if (text && *text) {
		text += *text == ',' || (is_size && (*text == 'x' || *text == 'X'));
		text = read_length(text, &lengths->of[1]);
		lengths->count = 2;
	}
	return text && !*text;
}

static const char *describe(enum option_type type)
{
	if (type == OPTION_POSITION)
		return "two lengths in mm or %, as in \"-18.5mm, 30%\"";
	if (type == OPTION_SIZE)
		return "one or two lengths in mm or %, as in \"16.5mm\" or \"24mm, 14mm\"";
	return "one length in mm or %, as in \"12.5mm\"";
}

bool option_parse_lengths(const struct map_option *option, struct lengths *lengths, const char *text,
			  char **error)
{
	struct lengths read = {0};
	if (!read_lengths(text, option->type == OPTION_SIZE, &read) ||
	    (option->type == OPTION_POSITION && read.count != 2) ||
	    (option->type == OPTION_LENGTH && read.count != 1))
		return fail_expected(error, describe(option->type), text);

	for (size_t i = 0; i < read.count; i++) {
		if (fabs(read.of[i].value) > MAX_LENGTH)
			return fail_expected(error, "lengths of at most 10000", text);
		if (option->type != OPTION_POSITION && read.of[i].value < MIN_SIZE)
			return fail_expected(error, "more than zero", text);
	}
	*lengths = read;
	return true;
}
