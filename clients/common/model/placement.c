#include "placement.h"

#include "part.h"
#include "source.h"
#include "steadiness.h"
#include "text.h"

#define SNAP_MM 1.0
#define SEARCH_STEP_MM 2.0
#define AIR_MM 1.0
/* To cover a whole control is as bad as to be this far from the wanted place. */
#define COVER_COST_MM 10000.0
/* A smaller control is as easy to pick up as one of this radius. */
#define GRAB_RADIUS_MM 4.5

struct shape place_outline(const struct document *document, int index)
{
	const struct control *control = &document->map->controls[index];
	return control->zone == ZONE_NONE ? control_shape(control, document->screen)
					  : part_hint_shape(document->map, control, document->screen);
}

bool place_is_shown(const struct document *document, int index, const char *context)
{
	const struct control *control = &document->map->controls[index];
	return control_has_place(control) && (!context || control_is_in_context(control, context));
}

/* Lower for a control that is smaller, or else nearer; INFINITY for one out of reach. */
static double hit_rank(const struct document *document, int index, const char *context, struct point finger)
{
	if (index == NO_CONTROL || !place_is_shown(document, index, context))
		return INFINITY;
	struct shape shape = place_outline(document, index);
	shape.half_width = fmax(shape.half_width, GRAB_RADIUS_MM);
	shape.half_height = fmax(shape.half_height, GRAB_RADIUS_MM);
	if (!shape_contains(&shape, finger.x, finger.y))
		return INFINITY;
	return shape_area(&shape) + hypot(finger.x - shape.x, finger.y - shape.y) / 1000;
}

int place_hit(const struct document *document, const char *context, struct point finger)
{
	const struct control *controls = document->map->controls;
	int top = NO_CONTROL;  /* of those that the finger is on */
	int near = NO_CONTROL; /* the best of those that it has just missed */
	for (int i = 0; i < document->map->own_count; i++) {
		double rank = hit_rank(document, i, context, finger);
		if (!isfinite(rank))
			continue;
		struct shape shape = place_outline(document, i);
		if (!shape_contains(&shape, finger.x, finger.y))
			near = rank < hit_rank(document, near, context, finger) ? i : near;
		else if (top == NO_CONTROL ||
			 control_is_above(&controls[i], &controls[top], document->screen))
			top = i;
	}
	return hit_rank(document, near, context, finger) < hit_rank(document, top, context, finger) ? near
												    : top;
}

int place_hit_next(const struct document *document, const char *context, struct point finger, int index)
{
	int count = document->map->own_count;
	for (int i = 1; i <= count; i++)
		if (isfinite(hit_rank(document, (index + i) % count, context, finger)))
			return (index + i) % count;
	return NO_CONTROL;
}

static void offer_guide(double *guide, double value, double line)
{
	if (fabs(line - value) <= SNAP_MM && (isnan(*guide) || fabs(line - value) < fabs(*guide - value)))
		*guide = line;
}

static double snapped(double value, double guide, double whole)
{
	if (!isnan(guide))
		return guide;
	return value > whole / 2 ? whole - round(whole - value) : round(value);
}

struct point place_snap(const struct document *document, int index, const char *context, struct point centre,
			struct point *guides)
{
	struct size_mm screen = document->screen;
	*guides = (struct point){NAN, NAN};
	offer_guide(&guides->x, centre.x, screen.width / 2);
	offer_guide(&guides->y, centre.y, screen.height / 2);
	for (int i = 0; i < document->map->own_count; i++) {
		if (i == index || !place_is_shown(document, i, context) ||
		    document->map->controls[i].zone != ZONE_NONE)
			continue;
		struct shape other = place_outline(document, i);
		offer_guide(&guides->x, centre.x, other.x);
		offer_guide(&guides->y, centre.y, other.y);
	}
	return (struct point){snapped(centre.x, guides->x, screen.width),
			      snapped(centre.y, guides->y, screen.height)};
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

void place_move(struct document *document, int index, struct point centre)
{
	const struct control *control = &document->map->controls[index];
	struct shape shape = control_shape(control, document->screen);
	if (control->zone == ZONE_LEFT || control->zone == ZONE_RIGHT) {
		int zone = centre.x < document->screen.width / 2 ? ZONE_LEFT : ZONE_RIGHT;
		if (zone != control->zone)
			source_set(document, index, "zone", zone_names[zone]);
	} else if (control->at.count && hypot(centre.x - shape.x, centre.y - shape.y) > ROUNDING_MM) {
		write_centre(document, index,
			     (struct shape){centre.x, centre.y, shape.half_width, shape.half_height});
	}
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
	source_set(document, document->map->controls[index].action, "aim", value);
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
}

void place_set_round(struct document *document, int index, bool round)
{
	struct shape shape = place_outline(document, index);
	double side = fmax(2 * fmin(shape.half_width, shape.half_height), SMALLEST_CONTROL_MM);
	if (document->map->controls[index].size.count)
		write_size(document, index, "size", side, round ? 0 : side);
}

void place_fix(struct document *document, int index, struct point centre, double width, double height)
{
	source_set(document, index, "zone", NULL);
	write_centre(document, index,
		     (struct shape){centre.x, centre.y, width / 2, (height > 0 ? height : width) / 2});
	write_size(document, index, "size", width, height);
}

static double covered_share(const struct shape *a, const struct shape *b)
{
	double across = fmin(a->x + a->half_width, b->x + b->half_width) -
			fmax(a->x - a->half_width, b->x - b->half_width);
	double down = fmin(a->y + a->half_height, b->y + b->half_height) -
		      fmax(a->y - a->half_height, b->y - b->half_height);
	return fmax(across, 0) * fmax(down, 0) / shape_area(a);
}

struct point place_find_room(const struct document *document, int index, const char *context,
			     struct point near, double width, double height)
{
	g_autoptr(GArray) others = g_array_new(false, false, sizeof(struct shape));
	for (int i = 0; i < document->map->count; i++) {
		bool covers_all = i >= document->map->own_count &&
				  kind_schema(document->map->controls[i].kind)->is_surface;
		if (i != index && !covers_all && place_is_shown(document, i, context)) {
			struct shape other = place_outline(document, i);
			g_array_append_val(others, other);
		}
	}

	struct shape room = {0, 0, width / 2 + AIR_MM, height / 2 + AIR_MM};
	int columns = (int)((document->screen.width - 2 * room.half_width) / SEARCH_STEP_MM);
	int rows = (int)((document->screen.height - 2 * room.half_height) / SEARCH_STEP_MM);
	struct point best = near;
	double least = INFINITY;
	for (int cell = 0; columns >= 0 && cell < (columns + 1) * (rows + 1); cell++) {
		int row = cell / (columns + 1);
		room.x = room.half_width + cell % (columns + 1) * SEARCH_STEP_MM;
		room.y = room.half_height + row * SEARCH_STEP_MM;
		double cost = hypot(room.x - near.x, room.y - near.y);
		for (unsigned i = 0; i < others->len && cost < least; i++)
			cost += COVER_COST_MM * covered_share(&g_array_index(others, struct shape, i), &room);
		if (cost < least) {
			least = cost;
			best = (struct point){room.x, room.y};
		}
	}
	return (struct point){snapped(best.x, NAN, document->screen.width),
			      snapped(best.y, NAN, document->screen.height)};
}

double place_cover(const struct document *document, const char *context, const struct shape *rectangle)
{
	double cover = 0;
	for (int i = 0; i < document->map->own_count; i++) {
		if (!place_is_shown(document, i, context))
			continue;
		struct shape shape = place_outline(document, i);
		cover += covered_share(&shape, rectangle);
	}
	return cover;
}
