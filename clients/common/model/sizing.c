/* The size of a whole layout. */
#include "whole.h"

#include "steadiness.h"
#include "text.h"

#include <math.h>

/* Millimetres count from their edge. A share belongs to the nearest of the edges and the middle. */
static double scale_position(struct length written, double mm, double whole, double factor)
{
	double anchor = signbit(written.value) ? whole : 0;
	if (written.percent)
		anchor = clamp(floor(3 * mm / whole), 0, 2) * whole / 2;
	return anchor + (mm - anchor) * factor;
}

static double round_to_tenth(double mm)
{
	return round(10 * mm) / 10;
}

/* A side that spans the screen has nowhere to grow, and should go on spanning it. */
static void scale_axis(double *centre, double *half, struct length written, double least, double whole,
		       double factor)
{
	if (2 * *half >= whole - SLACK_MM)
		return;
	bool was_inside = fabs(*centre - whole / 2) + *half <= whole / 2 + SLACK_MM;
	*centre = scale_position(written, *centre, whole, factor);
	if (!written.percent)
		*centre = signbit(written.value) ? whole - round_to_tenth(whole - *centre)
						 : round_to_tenth(*centre);
	*half = fmax(round_to_tenth(2 * *half * factor) / 2, fmin(*half, least));
	if (was_inside)
		*centre = clamp(*centre, *half, fmax(whole - *half, *half));
}

static void scale_control(struct document *document, int index, double factor)
{
	const struct control *control = &document->map->controls[index];
	struct size_mm screen = document->screen;
	/* An area that is a share of the screen is as good as a zone. */
	if (control->at.count && control->kind != KIND_SWIPE &&
	    !(control_is_background(control) && control->size.of[0].percent)) {
		struct shape shape = control_shape(control, screen);
		struct shape least = fitting_least_shape(control, screen);
		scale_axis(&shape.x, &shape.half_width, control->at.of[0], least.half_width, screen.width,
			   factor);
		scale_axis(&shape.y, &shape.half_height, control->at.of[1], least.half_height, screen.height,
			   factor);
		fitting_write(document, index, shape);
	}

	AUTO_MAP struct zinput_map *before = zinput_map_ref(document->map);
	control = &before->controls[index];
	if (!control_floats(control))
		return;
	double radius = control_reach(control, screen).half_width;
	radius = clamp(radius * factor, fmin(radius, MIN_TARGET_MM),
		       fmax(radius, fmin(screen.width, screen.height) / 2));
	g_autofree char *value = g_strdup_printf("%smm", DECIMAL(radius, 1));
	source_set(document, index, kind_option_of_type(control->kind, OPTION_LENGTH)->name, value);
	steadiness_follow(document, index, before);
}

static bool settle(struct document *document, const struct zinput_map *before, bool grows, char **error)
{
	int crowded = fitting_settle(document, before, grows);
	if (crowded == NO_CONTROL)
		return true;
	document_roll_back(document);
	return fail(error, "there is no room for \"%s\"", before->controls[crowded].name);
}

/* Of all the controls, in mm. */
static double sum_sizes(const struct zinput_map *map, struct size_mm screen)
{
	double sum = 0;
	for (int i = 0; i < map->own_count; i++) {
		const struct control *control = &map->controls[i];
		struct shape shape =
			(control_floats(control) ? control_reach : control_shape)(control, screen);
		sum += shape.half_width + shape.half_height;
	}
	return sum;
}

bool whole_scale(struct document *document, double factor, char **error)
{
	AUTO_MAP struct zinput_map *before = zinput_map_ref(document->map);
	for (int i = 0; i < before->own_count; i++)
		scale_control(document, i, factor);
	if (!settle(document, before, false, error))
		return false;
	double growth = sum_sizes(document->map, document->screen) - sum_sizes(before, document->screen);
	if (factor > 1 ? growth > SLACK_MM : growth < -SLACK_MM)
		return true;
	document_roll_back(document);
	return fail(error, "%s", factor > 1 ? "there is no room" : "the controls would be too small to hit");
}

int whole_count_small(const struct document *document)
{
	int count = 0;
	for (int i = 0; i < document->map->own_count; i++)
		count += fitting_is_small(&document->map->controls[i], document->screen);
	return count;
}

bool whole_enlarge_small(struct document *document, char **error)
{
	AUTO_MAP struct zinput_map *before = zinput_map_ref(document->map);
	return settle(document, before, true, error);
}
