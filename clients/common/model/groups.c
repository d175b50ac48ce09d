/* Places for a layout whose sizes have changed: neighbours keep their pattern, and move as one. */
#include "placement.h"

#include <math.h>

/* Two controls may be pressed together down to this. */
#define LEAST_GAP_MM 0.5
/* Neighbours are no further apart than this, in sizes of the smaller. A group that cannot fit the screen is
 * parted at its widest gaps, down to the second. */
#define WIDEST_REACH 1.25
#define NARROWEST_REACH 0.3
#define UNEVENNESS 0.45
#define SPREAD_STEP 0.01
#define MOST_SPREAD 4.0

enum { MOST_PUSHES = 120 };

struct rivalry {
	int a, b;
	double gap; /* that they must keep; NAN if they overlapped already */
};

/* All by control. A group goes by its first member. */
struct seating {
	const struct document *document;
	struct resizing *plan;
	struct shape old[MAX_CONTROLS];
	int group[MAX_CONTROLS];
	double reach[MAX_CONTROLS], nearest[MAX_CONTROLS];
	GArray *rivalries;
};

/* The next in its group; past the last, NO_CONTROL. */
static int next_member(const struct seating *seating, int index)
{
	for (int i = index + 1; i < seating->document->map->own_count; i++)
		if (seating->group[i] == seating->group[index])
			return i;
	return NO_CONTROL;
}

static double *centre_on(struct shape *shape, int axis)
{
	return axis ? &shape->y : &shape->x;
}

static double half_on(const struct shape *shape, int axis)
{
	return axis ? shape->half_height : shape->half_width;
}

static bool is_button_like(const struct control *control)
{
	return control->at.count &&
	       (control->kind == KIND_BUTTON || control->kind == KIND_RADIAL || control->kind == KIND_DRAWER);
}

/* Between two buttons that are seen together, in sizes of the smaller. Any other pair is endlessly far. */
static double separation(const struct seating *seating, int i, int j)
{
	const struct control *a = &seating->document->map->controls[i],
			     *b = &seating->document->map->controls[j];
	const struct shape *one = &seating->old[i], *other = &seating->old[j];
	if (i == j || !is_button_like(a) || !is_button_like(b) || !controls_share_context(a, b) ||
	    a->in_drawer != b->in_drawer)
		return INFINITY;
	return shapes_gap(one, other) / 2 /
	       fmin(fmin(one->half_width, one->half_height), fmin(other->half_width, other->half_height));
}

/* What lies in one place stays so, as the way into a context and the way back do. Two buttons that each have
 * a much nearer neighbour are the ends of two groups; if they count from opposite edges, one is enough. */
static bool belong_together(const struct seating *seating, int i, int j)
{
	const struct control *a = &seating->document->map->controls[i],
			     *b = &seating->document->map->controls[j];
	const struct shape *one = &seating->old[i], *other = &seating->old[j];
	if (!a->at.count || !b->at.count || a->kind == KIND_SWIPE || b->kind == KIND_SWIPE)
		return false;
	bool from_two_edges = !signbit(a->at.of[0].value) != !signbit(b->at.of[0].value) ||
			      !signbit(a->at.of[1].value) != !signbit(b->at.of[1].value);
	double usual = from_two_edges ? fmin(seating->nearest[i], seating->nearest[j]) + UNEVENNESS / 4
				      : fmax(seating->nearest[i], seating->nearest[j]) + UNEVENNESS;
	return hypot(one->x - other->x, one->y - other->y) <= SLACK_MM ||
	       place_collides(a, b, seating->document->screen) ||
	       separation(seating, i, j) <= fmin(usual, fmin(seating->reach[i], seating->reach[j]));
}

static void find_groups(struct seating *seating)
{
	for (int i = 0; i < seating->document->map->own_count; i++) {
		seating->group[i] = i;
		for (int j = 0; j < i; j++) {
			int first = MIN(seating->group[i], seating->group[j]);
			int second = MAX(seating->group[i], seating->group[j]);
			if (first == second || !belong_together(seating, i, j))
				continue;
			for (int k = second; k <= i; k++)
				if (seating->group[k] == second)
					seating->group[k] = first;
		}
	}
}

static void find_rivalries(struct seating *seating)
{
	const struct zinput_map *map = seating->document->map;
	struct size_mm screen = seating->document->screen;
	for (int a = 0; a < map->own_count; a++)
		for (int b = a + 1; b < map->count && place_is_solid(&map->controls[a]); b++) {
			if (!place_are_rivals(&map->controls[a], &seating->old[a], &map->controls[b], screen))
				continue;
			struct shape other = control_shape(&map->controls[b], screen);
			double gap = shapes_gap(&seating->old[a], &other) * fmin(seating->plan->spread, 1);
			struct rivalry rivalry = {a, b, gap < -SLACK_MM ? NAN : fmin(gap, LEAST_GAP_MM)};
			g_array_append_val(seating->rivalries, rivalry);
		}
}

static bool is_own(const struct seating *seating, int index)
{
	return index < seating->document->map->own_count;
}

static struct shape planned(const struct seating *seating, int index)
{
	return is_own(seating, index)
		       ? seating->plan->shapes[index]
		       : control_shape(&seating->document->map->controls[index], seating->document->screen);
}

/* By how much two are too near; 0 if they are not. */
static double shortfall(const struct seating *seating, const struct rivalry *rivalry)
{
	struct shape a = planned(seating, rivalry->a), b = planned(seating, rivalry->b);
	double lack = rivalry->gap - shapes_gap(&a, &b);
	return lack > SLACK_MM / 10 ? lack : 0;
}

/* How far a group can move along an axis, and stay as much on the screen as it was. */
struct leeway {
	double least, most;
};

static struct leeway find_leeway(struct seating *seating, struct shape *shapes, int first, int axis)
{
	double whole = axis ? seating->document->screen.height : seating->document->screen.width;
	struct leeway leeway = {-INFINITY, INFINITY};
	for (int i = first; i != NO_CONTROL; i = next_member(seating, i)) {
		double was = *centre_on(&seating->old[i], axis), half = half_on(&seating->old[i], axis);
		double now = *centre_on(&shapes[i], axis);
		leeway.least = fmax(leeway.least, fmin(was - half, 0) + half_on(&shapes[i], axis) - now);
		leeway.most = fmin(leeway.most, fmax(was + half, whole) - half_on(&shapes[i], axis) - now);
	}
	return leeway;
}

static void shift(struct seating *seating, int first, int axis, double distance)
{
	struct leeway leeway = find_leeway(seating, seating->plan->shapes, first, axis);
	for (int i = first; i != NO_CONTROL; i = next_member(seating, i))
		*centre_on(&seating->plan->shapes[i], axis) +=
			fmax(fmin(distance, leeway.most), leeway.least);
}

/* About the top left corner. Gives whether it could then be moved onto the screen. */
static bool spread_out(struct seating *seating, int first, double spread)
{
	for (int i = first; i != NO_CONTROL; i = next_member(seating, i)) {
		seating->plan->shapes[i].x = seating->old[i].x * spread;
		seating->plan->shapes[i].y = seating->old[i].y * spread;
	}
	struct leeway across = find_leeway(seating, seating->plan->shapes, first, 0);
	struct leeway down = find_leeway(seating, seating->plan->shapes, first, 1);
	return fmin(across.most - across.least, down.most - down.least) >= -SLACK_MM / 10;
}

static bool is_cramped(const struct seating *seating, int first)
{
	for (unsigned i = 0; i < seating->rivalries->len; i++) {
		const struct rivalry *pair = &g_array_index(seating->rivalries, struct rivalry, i);
		if (seating->group[pair->a] == first && is_own(seating, pair->b) &&
		    seating->group[pair->b] == first && shortfall(seating, pair) > 0)
			return true;
	}
	return false;
}

/* A group that counts millimetres from one edge may grow from there. Any other keeps its share of the free
 * space on each side. Both can be made back. */
static void anchor_group(struct seating *seating, int first, int axis, double spread)
{
	const struct control *controls = seating->document->map->controls;
	double whole = axis ? seating->document->screen.height : seating->document->screen.width;
	bool from_end = signbit(controls[first].at.of[axis].value), has_edge = seating->plan->spread != 1;
	for (int i = first; i != NO_CONTROL; i = next_member(seating, i))
		has_edge &= !controls[i].at.of[axis].percent && controls[i].kind != KIND_SWIPE &&
			    !signbit(controls[i].at.of[axis].value) == !from_end;
	struct leeway was = find_leeway(seating, seating->old, first, axis);
	struct leeway now = find_leeway(seating, seating->plan->shapes, first, axis);
	double share = was.least / fmin(was.least - was.most, -ROUNDING_MM);
	shift(seating, first, axis,
	      has_edge ? from_end * whole * (1 - spread) : now.least + share * (now.most - now.least));
}

static bool seat_group(struct seating *seating, int first)
{
	double spread = seating->plan->spread;
	while (!spread_out(seating, first, spread) && spread > 1)
		spread = fmax(spread - SPREAD_STEP, 1);
	bool fits = spread_out(seating, first, spread);
	while (fits && is_cramped(seating, first)) {
		spread += SPREAD_STEP;
		fits = spread_out(seating, first, spread) && spread < MOST_SPREAD;
	}
	anchor_group(seating, first, 0, spread);
	anchor_group(seating, first, 1, spread);
	return fits;
}

/* Gives a control of a group that cannot fit however it is parted, or NO_CONTROL. */
static int seat_groups(struct seating *seating)
{
	find_groups(seating);
	for (int first = 0; first < seating->document->map->own_count; first++)
		while (seating->group[first] == first && seating->document->map->controls[first].at.count &&
		       !seat_group(seating, first)) {
			if (seating->reach[first] <= NARROWEST_REACH)
				return first;
			for (int i = first; i != NO_CONTROL; i = next_member(seating, i))
				seating->reach[i] *= 0.85;
			find_groups(seating);
		}
	return NO_CONTROL;
}

/* Along one axis, so that rows stay rows. Gives the worst pair that it found too near, or NULL. */
static const struct rivalry *push_apart(struct seating *seating)
{
	const struct rivalry *worst = NULL;
	double most = 0;
	for (unsigned i = 0; i < seating->rivalries->len; i++) {
		const struct rivalry *pair = &g_array_index(seating->rivalries, struct rivalry, i);
		double lack = shortfall(seating, pair);
		if (lack == 0)
			continue;
		struct shape a = seating->old[pair->a];
		struct shape b =
			control_shape(&seating->document->map->controls[pair->b], seating->document->screen);
		int axis = fabs(a.y - b.y) - a.half_height - b.half_height >
			   fabs(a.x - b.x) - a.half_width - b.half_width;
		double push = copysign(lack / 2 + SLACK_MM, *centre_on(&a, axis) - *centre_on(&b, axis));
		shift(seating, seating->group[pair->a], axis, push);
		if (is_own(seating, pair->b))
			shift(seating, seating->group[pair->b], axis, -push);
		worst = lack > most ? pair : worst;
		most = fmax(lack, most);
	}
	return worst;
}

int place_groups(const struct document *document, struct resizing *plan)
{
	g_autoptr(GArray) rivalries = g_array_new(false, false, sizeof(struct rivalry));
	AUTO_FREE struct seating *seating = allocate(1, sizeof *seating);
	*seating = (struct seating){document, plan, .rivalries = rivalries};
	for (int i = 0; i < document->map->own_count; i++) {
		seating->old[i] = control_shape(&document->map->controls[i], document->screen);
		seating->reach[i] = seating->nearest[i] = WIDEST_REACH;
	}
	for (int i = 0; i < document->map->own_count; i++)
		for (int j = 0; j < document->map->own_count; j++)
			seating->nearest[i] = fmin(seating->nearest[i], separation(seating, i, j));
	find_rivalries(seating);
	int crowded = seat_groups(seating), other = crowded;
	if (crowded == NO_CONTROL) {
		const struct rivalry *worst = push_apart(seating);
		for (int i = 0; worst && i < MOST_PUSHES; i++)
			worst = push_apart(seating);
		if (!worst)
			return NO_CONTROL;
		crowded = worst->a;
		other = is_own(seating, worst->b) ? worst->b : crowded;
	}
	for (int i = 0; i < document->map->own_count; i++)
		plan->is_crowded[i] = seating->group[i] == seating->group[crowded] ||
				      seating->group[i] == seating->group[other];
	return crowded;
}
