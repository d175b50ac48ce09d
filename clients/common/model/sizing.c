/* The size of a whole layout. */
#include "whole.h"

#include "steadiness.h"
#include "text.h"

#include <math.h>

#define SCALE_STEP 1.1
/* What a button or a cell grows to, and a stick. One that has this share of it is left in peace. */
#define COMFORTABLE_MM 9.0
#define COMFORTABLE_STICK_MM 20.0
#define NEARLY 0.88
/* Less is not worth a tap. */
#define LEAST_GAIN_MM 0.4

/* With no room, growth is given up in that many parts, and in so many tries in all. */
enum { GROWTH_PARTS = 5, MOST_TRIES = 60, MOST_ROUNDS = 4 };

static void write_plan(struct document *document, const struct resizing *plan)
{
	for (int i = 0; i < document->map->own_count; i++)
		if (document->map->controls[i].at.count)
			fitting_write(document, i, plan->shapes[i]);
}

/* A side that spans the screen has nowhere to grow, and should go on spanning it. */
static double scale_half(double half, double least, double whole, double factor)
{
	return 2 * half >= whole - SLACK_MM ? half : fmax(half * factor, fmin(half, least));
}

static struct shape scale_shape(const struct control *control, struct size_mm screen, double factor)
{
	struct shape shape = control_shape(control, screen);
	struct shape least = fitting_least_shape(control, screen);
	/* An area that is a share of the screen is as good as a zone. */
	if (!control->at.count || control->kind == KIND_SWIPE ||
	    (control_is_background(control) && control->size.of[0].percent))
		return shape;
	shape.half_width = scale_half(shape.half_width, least.half_width, screen.width, factor);
	shape.half_height = shape.round
				    ? shape.half_width
				    : scale_half(shape.half_height, least.half_height, screen.height, factor);
	return shape;
}

static void scale_radius(struct document *document, int index, double factor)
{
	struct size_mm screen = document->screen;
	AUTO_MAP struct zinput_map *before = zinput_map_ref(document->map);
	const struct control *control = &before->controls[index];
	if (!control_floats(control))
		return;
	double radius = control_reach(control, screen).half_width;
	radius = clamp(radius * factor, fmin(radius, MIN_TARGET_MM),
		       fmax(radius, fmin(screen.width, screen.height) / 2));
	g_autofree char *value = g_strdup_printf("%smm", DECIMAL(radius, 1));
	source_set(document, index, kind_option_of_type(control->kind, OPTION_LENGTH)->name, value);
	steadiness_follow(document, index, before);
}

static bool refuse(struct document *document, const struct control *crowded, char **error)
{
	fail(error, "there is no room for \"%s\"", crowded->name);
	document_roll_back(document);
	return false;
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
	AUTO_FREE struct resizing *plan = allocate(1, sizeof *plan);
	for (int i = 0; i < before->own_count; i++)
		plan->shapes[i] = scale_shape(&before->controls[i], document->screen, factor);
	plan->spread = factor;
	int crowded = place_groups(document, plan);
	/* Where the gaps cannot change with the controls, they give way. */
	plan->spread = 1;
	if (crowded != NO_CONTROL)
		crowded = place_groups(document, plan);
	if (crowded == NO_CONTROL) {
		write_plan(document, plan);
		for (int i = 0; i < before->own_count; i++)
			scale_radius(document, i, factor);
		crowded = fitting_find_misplaced(document, before);
	}
	if (crowded != NO_CONTROL)
		return refuse(document, &before->controls[crowded], error);
	double growth = sum_sizes(document->map, document->screen) - sum_sizes(before, document->screen);
	if (factor > 1 ? growth > SLACK_MM : growth < -SLACK_MM)
		return true;
	document_roll_back(document);
	return fail(error, "%s", factor > 1 ? "there is no room" : "the controls would be too small to hit");
}

bool whole_step(struct document *document, bool larger, GHashTable *ways_back, char **error)
{
	g_autofree char *before = g_strdup(document->text->str);
	g_autofree char *step = g_strconcat(larger ? "+" : "-", before, NULL);
	const char *known = g_hash_table_lookup(ways_back, step);
	if (known)
		document_splice(document, 0, document->text->len, known);
	else if (!whole_scale(document, larger ? SCALE_STEP : 1 / SCALE_STEP, error))
		return false;
	g_hash_table_insert(ways_back, g_strconcat(larger ? "-" : "+", document->text->str, NULL),
			    g_steal_pointer(&before));
	return true;
}

int whole_count_small(const struct document *document)
{
	int count = 0;
	for (int i = 0; i < document->map->own_count; i++)
		count += fitting_is_small(&document->map->controls[i], document->screen);
	return count;
}

/* Grown by that part of the way to that share of a comfortable size. */
static struct shape grow_shape(const struct control *control, struct size_mm screen, double share,
			       double part)
{
	struct shape shape = control_shape(control, screen);
	struct shape least = fitting_least_shape(control, screen);
	double factor =
		share * (control->kind == KIND_STICK ? COMFORTABLE_STICK_MM : COMFORTABLE_MM) / MIN_TARGET_MM;
	if (place_is_solid(control)) {
		shape.half_width += part * fmax(least.half_width * factor - shape.half_width, 0);
		shape.half_height += part * fmax(least.half_height * factor - shape.half_height, 0);
	}
	return shape;
}

static double gain(const struct control *control, struct size_mm screen, struct shape grown)
{
	struct shape shape = control_shape(control, screen);
	return 2 * fmax(grown.half_width - shape.half_width, grown.half_height - shape.half_height);
}

/* Gives how many of the uncomfortable ones would gain by it. */
static int plan_comfort(const struct document *document, struct resizing *plan)
{
	const struct control *controls = document->map->controls;
	struct size_mm screen = document->screen;
	int given_up[MAX_CONTROLS] = {0};
	plan->spread = 1;
	for (int tries = 0; tries < MOST_TRIES; tries++) {
		int count = 0;
		for (int i = 0; i < document->map->own_count; i++) {
			plan->shapes[i] =
				grow_shape(&controls[i], screen, 1, 1 - (double)given_up[i] / GROWTH_PARTS);
			count +=
				gain(&controls[i], screen, grow_shape(&controls[i], screen, NEARLY, 1)) > 0 &&
				gain(&controls[i], screen, plan->shapes[i]) >= LEAST_GAIN_MM;
		}
		if (!count || place_groups(document, plan) == NO_CONTROL)
			return count;
		/* If those have given up all, it is others that press them together. */
		bool can_give = false;
		for (int i = 0; i < document->map->own_count; i++)
			can_give |= plan->is_crowded[i] && gain(&controls[i], screen, plan->shapes[i]) > 0;
		for (int i = 0; i < document->map->own_count; i++)
			given_up[i] += (plan->is_crowded[i] || !can_give) && given_up[i] < GROWTH_PARTS;
	}
	return 0;
}

int whole_count_growing(const struct document *document)
{
	AUTO_FREE struct resizing *plan = allocate(1, sizeof *plan);
	return plan_comfort(document, plan);
}

bool whole_enlarge_small(struct document *document, char **error)
{
	AUTO_MAP struct zinput_map *before = zinput_map_ref(document->map);
	AUTO_FREE struct resizing *plan = allocate(1, sizeof *plan);
	for (int round = 0; round < MOST_ROUNDS && plan_comfort(document, plan); round++)
		write_plan(document, plan);
	/* What is still too small to hit leaves its group, and matters more than the comfort of the rest. */
	if (fitting_settle(document, before) == NO_CONTROL)
		return true;
	document_roll_back(document);
	int crowded = fitting_settle(document, before);
	return crowded == NO_CONTROL || refuse(document, &before->controls[crowded], error);
}
