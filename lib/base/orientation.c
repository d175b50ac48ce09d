#include "orientation.h"

#include "text.h"

#include <math.h>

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

enum orientation orientation_of_matrix(const float matrix[6])
{
	float x_from_x = matrix[0], x_from_y = matrix[1], y_from_y = matrix[4];
	if (fabsf(x_from_y) > fabsf(x_from_x))
		return x_from_y > 0 ? ORIENTATION_RIGHT_SIDE_UP : ORIENTATION_LEFT_SIDE_UP;
	return x_from_x < 0 && y_from_y < 0 ? ORIENTATION_UPSIDE_DOWN : ORIENTATION_AUTO;
}
