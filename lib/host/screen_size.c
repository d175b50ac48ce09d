#include "screen_size.h"

#include "text.h"

#include <math.h>
#include <string.h>

enum { FEWEST_PIXELS = 640 };

bool screen_size_parse(const char *text, struct size_mm *size, char **error)
{
	const char *rest = size_parse(text, "mm", &size->width, &size->height);
	bool is_size = rest && !*rest;
	if (is_size && fmax(size->width, size->height) >= FEWEST_PIXELS && !strcasestr(text, "mm"))
		return fail(error, "give millimetres, not pixels; if the screen is that large, add \"mm\"");
	if (!is_size || fmin(size->width, size->height) < MIN_SIDE_MM ||
	    fmax(size->width, size->height) > MAX_SIDE_MM)
		return fail(error,
			    "give the width and the height in mm, each from 20 to 3000, such as 151x94mm");
	return true;
}
