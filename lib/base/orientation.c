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
	int found = text_find(orientation_names, name);
	if (found < 0)
		return fail(error, "unknown orientation \"%s\"; use auto, " ORIENTATION_CHOICES,
			    EXCERPT(name));
	*orientation = found;
	return true;
}
