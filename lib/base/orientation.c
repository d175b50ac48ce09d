#include "orientation.h"

#include "text.h"

const char *const orientation_names[ORIENTATIONS + 1] = {
	[ORIENTATION_AUTO] = "auto",
	[ORIENTATION_NORMAL] = "normal",
	[ORIENTATION_LEFT_SIDE_UP] = "left-side-up",
	[ORIENTATION_UPSIDE_DOWN] = "upside-down",
	[ORIENTATION_RIGHT_SIDE_UP] = "right-side-up",
};

bool orientation_parse(const char *name, enum orientation *orientation, char **error)
{
	for (enum orientation each = 0; each < ORIENTATIONS; each++) {
		if (text_is(name, orientation_names[each])) {
			*orientation = each;
			return true;
		}
	}
	return fail(error, "unknown orientation \"%s\"; use auto, " ORIENTATION_CHOICES, EXCERPT(name));
}
