#include "placement.h"

#include "source.h"
#include "steadiness.h"
#include "text.h"

#include <math.h>

#define SNAP_MM 1.0

static void offer_guide(double *guide, double value, double line)
{
	if (fabs(line - value) <= SNAP_MM && (isnan(*guide) || fabs(line - value) < fabs(*guide - value)))
		*guide = line;
}

static double on_grid(double value, double whole)
{
	return value > whole / 2 ? whole - round(whole - value) : round(value);
}

struct point place_on_grid(const struct document *document, struct point centre)
{
	return (struct point){on_grid(centre.x, document->screen.width),
			      on_grid(centre.y, document->screen.height)};
}

/* A drawer's panel hides what is not the drawer's, and a swipe is not seen at all. */
static bool guides_control(const struct document *document, int other, int index, struct sight sight)
{
	const struct control *controls = document->map->controls;
	return other != index && place_is_shown(document, other, sight) &&
	       controls[other].zone == ZONE_NONE &&
	       (controls[other].kind != KIND_SWIPE || controls[index].kind == KIND_SWIPE) &&
	       (controls[index].in_drawer == NO_CONTROL || place_is_out(document, other, sight));
}

struct point place_snap(const struct document *document, int index, const char *context, struct point centre,
			struct point *guides)
{
	struct size_mm screen = document->screen;
	struct sight sight = place_sight(document, context, index);
	*guides = (struct point){NAN, NAN};
	offer_guide(&guides->x, centre.x, screen.width / 2);
	offer_guide(&guides->y, centre.y, screen.height / 2);
	for (int i = 0; i < document->map->own_count; i++) {
		if (!guides_control(document, i, index, sight))
			continue;
		struct shape other = place_outline(document, i);
		offer_guide(&guides->x, centre.x, other.x);
		offer_guide(&guides->y, centre.y, other.y);
	}
	centre = place_on_grid(document, centre);
	return (struct point){isnan(guides->x) ? centre.x : guides->x,
			      isnan(guides->y) ? centre.y : guides->y};
}

/* On the midline no edge is the nearer, and a hotbar should stay in the middle of any screen. */
static char *anchor(double centre, double half_size, double whole)
{
	double from_edge = fmax(fmin(centre, whole - centre), ceil(half_size * 10 - 1e-6) / 10);
	if (from_edge > whole / 2 - 0.05)
		return g_strdup("50%");
	return g_strdup_printf("%s%smm", centre > whole / 2 ? "-" : "", DECIMAL(from_edge, 1));
}

static void write_centre(struct document *document, int index, struct shape shape)
{
	g_autofree char *x = anchor(shape.x, shape.half_width, document->screen.width);
	g_autofree char *y = anchor(shape.y, shape.half_height, document->screen.height);
	g_autofree char *value = g_strdup_printf("%s, %s", x, y);
	source_set(document, index, "at", value);
}

static void write_size(struct document *document, int index, const char *option, double width, double height)
{
	g_autofree char *value =
		height > 0 ? g_strdup_printf("%smm, %smm", DECIMAL(width, 1), DECIMAL(height, 1))
			   : g_strdup_printf("%smm", DECIMAL(width, 1));
	source_set(document, index, option, value);
}

bool place_can_change_halves(const struct control *control)
{
	return (control->zone == ZONE_LEFT || control->zone == ZONE_RIGHT) &&
	       control_edge(control) != EDGE_LEFT && control_edge(control) != EDGE_RIGHT;
}

struct point place_along_edge(const struct document *document, int index, struct point centre)
{
	const struct control *control = &document->map->controls[index];
	struct shape shape = place_outline(document, index);
	int edge = control_edge(control);
	if (edge == EDGE_LEFT || edge == EDGE_RIGHT)
		centre.x = edge == EDGE_LEFT ? shape.half_width : document->screen.width - shape.half_width;
	else if (edge != EDGE_NONE)
		centre.y = edge == EDGE_TOP ? shape.half_height : document->screen.height - shape.half_height;
	return centre;
}

void place_move(struct document *document, int index, struct point centre)
{
	const struct control *control = &document->map->controls[index];
	struct shape shape = control_shape(control, document->screen);
	if (control->at.count)
		centre = place_along_edge(document, index, centre);
	if (place_can_change_halves(control)) {
		int zone = centre.x < document->screen.width / 2 ? ZONE_LEFT : ZONE_RIGHT;
		if (zone != control->zone)
			source_set(document, index, "zone", zone_names[zone]);
	} else if (control->at.count && hypot(centre.x - shape.x, centre.y - shape.y) > ROUNDING_MM) {
		write_centre(document, index,
			     (struct shape){centre.x, centre.y, shape.half_width, shape.half_height});
	}
}

void place_keep_at_edge(struct document *document, int index)
{
	const struct control *control = &document->map->controls[index];
	if (control_edge(control) == EDGE_NONE || !control->at.count)
		return;
	struct shape start = swipe_start_shape(control, document->screen);
	struct shape shape = control_shape(control, document->screen);
	if (2 * fmin(start.half_width, start.half_height) < FROM_EDGE_MM - ROUNDING_MM)
		place_move(document, index, (struct point){shape.x, shape.y});
}

/* fabs() is for -0, which would count from the far edge. */
static double percentage(double length, double whole)
{
	return fabs(100 * clamp(length / whole, 0, 1));
}

void place_aim(struct document *document, int index, struct point centre)
{
	g_autofree char *value =
		g_strdup_printf("%s%%, %s%%", DECIMAL(percentage(centre.x, document->screen.width), 1),
				DECIMAL(percentage(centre.y, document->screen.height), 1));
	int action = document->map->controls[index].action;
	struct shape hero = control_aim_range(&document->map->controls[action], document->screen);
	for (int i = 0; i < document->map->own_count; i++) {
		const struct control *control = &document->map->controls[i];
		if (!control_aims(control))
			continue;
		struct shape range = control_aim_range(control, document->screen);
		if (hypot(range.x - hero.x, range.y - hero.y) <= SLACK_MM)
			source_set(document, i, "aim", value);
	}
}

bool place_can_resize(const struct control *control)
{
	return control_has_place(control) &&
	       (control->zone == ZONE_NONE || kind_schema(control->kind)->floats);
}

void place_resize(struct document *document, int index, double width, double height)
{
	const struct control *control = &document->map->controls[index];
	struct size_mm screen = document->screen;
	double diameter = clamp(width, SMALLEST_CONTROL_MM, fmin(screen.width, screen.height));
	if (!place_can_resize(control))
		return;
	AUTO_MAP struct zinput_map *before = zinput_map_ref(document->map);
	if (control->zone != ZONE_NONE)
		write_size(document, index, kind_option_of_type(control->kind, OPTION_LENGTH)->name,
			   diameter / 2, 0);
	else if (control_shape(control, screen).round)
		write_size(document, index, "size", diameter, 0);
	else
		write_size(document, index, "size", clamp(width, SMALLEST_CONTROL_MM, screen.width),
			   clamp(height, SMALLEST_CONTROL_MM, screen.height));
	steadiness_follow(document, index, before);
	place_keep_at_edge(document, index);
}

void place_set_round(struct document *document, int index, bool round)
{
	struct shape shape = place_outline(document, index);
	double side = fmax(2 * fmin(shape.half_width, shape.half_height), SMALLEST_CONTROL_MM);
	if (document->map->controls[index].size.count)
		write_size(document, index, "size", side, round ? 0 : side);
	place_keep_at_edge(document, index);
}

void place_fix(struct document *document, int index, struct point centre, double width, double height)
{
	source_set(document, index, "zone", NULL);
	write_centre(document, index,
		     (struct shape){centre.x, centre.y, width / 2, (height > 0 ? height : width) / 2});
	write_size(document, index, "size", width, height);
}
