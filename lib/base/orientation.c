#include "orientation.h"

#include "text.h"
#include "util.h"

#include <math.h>

static const char *const names[ORIENTATIONS] = {
	[ORIENTATION_AUTO] = "auto",
	[ORIENTATION_NORMAL] = "normal",
	[ORIENTATION_LEFT_SIDE_UP] = "left-side-up",
	[ORIENTATION_UPSIDE_DOWN] = "upside-down",
	[ORIENTATION_RIGHT_SIDE_UP] = "right-side-up",
};

const char *orientation_name(enum orientation orientation)
{
	return names[orientation];
}

char *orientation_parse(const char *name, enum orientation *orientation)
{
	for (enum orientation each = 0; each < ORIENTATIONS; each++) {
		if (text_is(name, names[each])) {
			*orientation = each;
			return NULL;
		}
	}
	char *excerpt = text_excerpt(name);
	char *message = text_format(
		"unknown orientation \"%s\"; use auto, normal, left-side-up, right-side-up or upside-down",
		excerpt);
	free(excerpt);
	return message;
}

enum orientation orientation_of_matrix(const float matrix[6])
{
	float x_from_x = matrix[0], x_from_y = matrix[1], y_from_y = matrix[4];
	if (fabsf(x_from_y) > fabsf(x_from_x))
		return x_from_y > 0 ? ORIENTATION_RIGHT_SIDE_UP : ORIENTATION_LEFT_SIDE_UP;
	return x_from_x < 0 && y_from_y < 0 ? ORIENTATION_UPSIDE_DOWN : ORIENTATION_AUTO;
}

unsigned orientation_turns(enum orientation orientation)
{
	return orientation == ORIENTATION_AUTO ? 0 : orientation - ORIENTATION_NORMAL;
}
