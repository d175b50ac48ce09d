/* How times and touches are spelt in a trace. */
#include "trace.h"

#include "text.h"

#include <inttypes.h>
#include <string.h>

const char *const touch_phase_names[] = {
	[ZINPUT_TOUCH_DOWN] = "down",
	[ZINPUT_TOUCH_MOVE] = "move",
	[ZINPUT_TOUCH_UP] = "up",
	[ZINPUT_TOUCH_CANCEL] = "cancel",
	NULL,
};

char *trace_format_time(char buffer[TRACE_TIME_SIZE], uint64_t time)
{
	int length =
		snprintf(buffer, TRACE_TIME_SIZE, "%" PRIu64 ".%03u", time / 1000, (unsigned)(time % 1000));
	while (buffer[length - 1] == '0')
		length--;
	buffer[length - (buffer[length - 1] == '.')] = '\0';
	return buffer;
}

/* Digit by digit, as a double would round the microseconds of a late time. */
bool trace_parse_time(const char *text, uint64_t *time, char **error)
{
	enum { MAX_DIGITS = 15 };
	static const char digits[] = "0123456789";

	size_t whole = strspn(text, digits);
	const char *fraction = text + whole + (text[whole] == '.');
	size_t decimals = strspn(fraction, digits);
	const char *rest = fraction + decimals;
	if (whole + decimals == 0 || (*rest && !text_is(rest, "ms")))
		return fail(
			error,
			"\"%s\" is not a time; a line starts with milliseconds, such as 8 or 16.5, or with "
			"\"screen\"",
			EXCERPT(text));
	if (whole > MAX_DIGITS)
		return fail(error, "\"%s\" is too late: a time has at most 15 digits before its point",
			    EXCERPT(text));
	if (decimals > 3 && fraction + 3 + strspn(fraction + 3, "0") != rest)
		return fail(error, "\"%s\" has more than three decimals", EXCERPT(text));

	*time = 0;
	for (size_t i = 0; i < whole; i++)
		*time = *time * 10 + (uint64_t)(text[i] - '0');
	for (size_t i = 0; i < 3; i++)
		*time = *time * 10 + (i < decimals ? (uint64_t)(fraction[i] - '0') : 0);
	return true;
}
