/* Fits pieces to the user's screen. Those that do not fit first push each other apart, which keeps a row a
 * row; each that is then still in another's way takes the nearest vacancy. */
#include "layout.h"
#include "vacancy.h"

#include <math.h>

enum { MAX_ROUNDS = 200, SIZE_STEPS = 4 };
/* Between pieces that were pushed apart, beyond the least gap. */
#define ELBOW_ROOM_MM 0.3
/* Losing a millimetre of width and of height is as bad as moving this far. */
#define SHRINKING_COST 2.0

struct body {
	struct piece *piece;
	struct shape wish;  /* where its author put it, but big enough */
	struct shape shape; /* where it is so far */
	struct shape least; /* only its size counts */
	bool is_fixed, is_settled, is_jammed, has_no_room;
};

struct fitting {
	struct layout *layout;
	struct size_mm unit;
	struct body bodies[MAX_CONTROLS];
	size_t count;
	struct crowd crowd;
};

#define FOR_EACH_BODY(each, fitting)                                                                         \
	for (struct body * (each) = (fitting)->bodies; (each) < (fitting)->bodies + (fitting)->count;        \
	     (each)++)

static bool is_background(const struct piece *piece, const struct shape *shape, const struct shape *top)
{
	return (piece->is_background || kind_schema(piece->kind)->is_surface) &&
	       shape_area(top) <= shape_area(shape) * BACKGROUND_SHARE;
}

bool pieces_are_rivals(const struct piece *a, const struct shape *shape_a, const struct piece *b,
		       const struct shape *shape_b)
{
	return a->zone == ZONE_NONE && b->zone == ZONE_NONE &&
	       (a->drawer == b->drawer || a->drawer == b || b->drawer == a) &&
	       !is_background(a, shape_a, shape_b) && !is_background(b, shape_b, shape_a);
}

static bool is_near(const struct body *a, const struct body *b, double gap)
{
	return fabs(a->shape.x - b->shape.x) < a->shape.half_width + b->shape.half_width + gap &&
	       fabs(a->shape.y - b->shape.y) < a->shape.half_height + b->shape.half_height + gap && a != b &&
	       shapes_gap(&a->shape, &b->shape) < gap &&
	       pieces_are_rivals(a->piece, &a->shape, b->piece, &b->shape);
}

/* But for those that give way to it. */
static bool is_near_any(struct fitting *fitting, const struct body *body, double gap)
{
	FOR_EACH_BODY(other, fitting)
		if ((body->piece->gives_way || !other->piece->gives_way) && is_near(body, other, gap))
			return true;
	return false;
}

static struct shape least_shape(const struct piece *piece)
{
	return (struct shape){.half_width = fmax(piece->columns, 1) * MIN_TARGET_MM / 2,
			      .half_height = fmax(piece->rows, 1) * MIN_TARGET_MM / 2};
}

static bool fits(struct fitting *fitting, const struct body *body)
{
	const struct shape *shape = &body->shape;
	struct size_mm screen = fitting->layout->screen;
	return 2 * shape->half_width >= 2 * body->least.half_width - SLACK_MM &&
	       2 * shape->half_height >= 2 * body->least.half_height - SLACK_MM &&
	       fabs(shape->x - screen.width / 2) + shape->half_width <= screen.width / 2 + SLACK_MM &&
	       fabs(shape->y - screen.height / 2) + shape->half_height <= screen.height / 2 + SLACK_MM &&
	       !is_near_any(fitting, body, -SLACK_MM);
}

/* Its wish at that scale, as far as the least size and the screen allow. */
static struct shape resized(const struct fitting *fitting, const struct body *body, double scale)
{
	struct shape shape = body->wish;
	const struct crowd *crowd = &fitting->crowd;
	shape.half_width = fmin(fmax(shape.half_width * scale, body->least.half_width),
				crowd->screen.width / 2 - crowd->gap);
	shape.half_height = fmin(fmax(shape.half_height * scale, body->least.half_height),
				 crowd->screen.height / 2 - crowd->gap);
	if (shape.round)
		shape.half_width = shape.half_height = fmin(shape.half_width, shape.half_height);
	return shape;
}

/* The shortest way, with the smaller going the further. */
static void push_apart(struct body *a, struct body *b, double gap)
{
	double radii =
		(a->shape.round ? a->shape.half_width : 0) + (b->shape.round ? b->shape.half_width : 0);
	double dx = b->shape.x - a->shape.x, dy = b->shape.y - a->shape.y;
	double x = fabs(dx) - (a->shape.half_width + b->shape.half_width - radii);
	double y = fabs(dy) - (a->shape.half_height + b->shape.half_height - radii);
	double angle = x > 0 && y > 0 ? atan2(y, x) : (y > x) * M_PI_2;
	double depth = gap - shapes_gap(&a->shape, &b->shape);
	double share = shape_area(&b->shape) / (shape_area(&a->shape) + shape_area(&b->shape));

	if (a->is_fixed || b->is_fixed)
		share = b->is_fixed;
	x = copysign(depth * cos(angle), dx);
	y = copysign(depth * sin(angle), dy);
	a->shape.x -= x * share;
	a->shape.y -= y * share;
	b->shape.x += x * (1 - share);
	b->shape.y += y * (1 - share);
}

static void relax(struct fitting *fitting)
{
	double gap = fitting->crowd.gap + ELBOW_ROOM_MM;
	/* Each round looks at every pair, and so large a crowd is a jam anyway. */
	size_t rounds = fitting->count > 128 ? MAX_ROUNDS / 10 : MAX_ROUNDS;

	for (bool has_moved = true; has_moved && rounds--;) {
		has_moved = false;
		FOR_EACH_BODY(body, fitting) {
			for (struct body *other = fitting->bodies; other < body; other++) {
				if ((body->is_fixed && other->is_fixed) ||
				    !is_near(other, body, gap - SLACK_MM))
					continue;
				push_apart(other, body, gap);
				has_moved = true;
			}
		}
		FOR_EACH_BODY(body, fitting)
			if (!body->is_fixed)
				crowd_keep_on_screen(&fitting->crowd, &body->shape);
	}
}

static void gather_rivals(struct fitting *fitting, const struct body *body, const struct shape *shape)
{
	struct crowd *crowd = &fitting->crowd;
	/* Rounding must not make a rival of what lies on a background. */
	struct shape larger = {.half_width = shape->half_width + crowd->gap,
			       .half_height = shape->half_height + crowd->gap,
			       .round = shape->round};
	struct shape smaller = {.half_width = shape->half_width - crowd->gap,
				.half_height = shape->half_height - crowd->gap,
				.round = shape->round};

	crowd->count = 0;
	FOR_EACH_BODY(other, fitting)
		if (other->is_settled &&
		    (pieces_are_rivals(body->piece, &larger, other->piece, &other->shape) ||
		     pieces_are_rivals(body->piece, &smaller, other->piece, &other->shape)))
			crowd->shapes[crowd->count++] = other->shape;
}

/* At the size and the place that cost the least. */
static bool settle(struct fitting *fitting, struct body *body)
{
	const struct shape start = body->shape;
	double full_scale = fmin(start.half_width / body->wish.half_width, 1);
	double least_scale = fmin(body->least.half_width / body->wish.half_width,
				  body->least.half_height / body->wish.half_height);
	int steps = least_scale < full_scale - ROUNDING_MM ? SIZE_STEPS : 0;
	double best = INFINITY;

	for (int step = 0; step <= steps; step++) {
		struct shape shape =
			step ? resized(fitting, body,
				       full_scale * pow(least_scale / full_scale, 1.0 * step / steps))
			     : start;
		double cost = SHRINKING_COST *
			      (start.half_width - shape.half_width + start.half_height - shape.half_height);
		shape.x = start.x;
		shape.y = start.y;
		gather_rivals(fitting, body, &shape);
		if (crowd_find_vacancy(&fitting->crowd, &shape, best - cost)) {
			best = cost + hypot(shape.x - start.x, shape.y - start.y);
			body->shape = shape;
		}
	}
	body->is_settled = isfinite(best);
	return body->is_settled;
}

/* Those that have found their place come first, and then the larger, which have the fewer places to go. */
static struct body *next_to_settle(struct fitting *fitting)
{
	struct body *next = NULL;
	FOR_EACH_BODY(body, fitting) {
		if (body->is_settled || body->has_no_room)
			continue;
		if (!next || (body->is_jammed == next->is_jammed
				      ? area_wins(shape_area(&next->shape), shape_area(&body->shape), false)
				      : next->is_jammed))
			next = body;
	}
	return next;
}

/* Gives whether all found room. At the least scale it goes on past one that does not. */
static bool arrange(struct fitting *fitting, double scale)
{
	bool has_room = true;

	FOR_EACH_BODY(body, fitting) {
		body->is_settled = body->is_fixed;
		if (!body->is_fixed)
			body->shape = resized(fitting, body, scale);
	}
	relax(fitting);
	FOR_EACH_BODY(body, fitting)
		body->is_jammed = is_near_any(fitting, body, fitting->crowd.gap);
	for (struct body *body; (body = next_to_settle(fitting));) {
		if (settle(fitting, body))
			continue;
		if (scale > 0)
			return false;
		has_room = false;
		FOR_EACH_BODY(other, fitting)
			other->has_no_room |= shape_area(&other->shape) >= shape_area(&body->shape);
	}
	return has_room;
}

static void put_back(const struct fitting *fitting, const struct body *body)
{
	struct piece *piece = body->piece;
	const struct shape *shape = &body->shape;
	struct size_mm unit = fitting->unit;

	piece->x = (int)lround(shape->x / unit.width);
	piece->y = (int)lround(shape->y / unit.height);
	piece->half_width = (int)fmax(round(shape->half_width / unit.width), 1);
	piece->half_height = (int)fmax(round(shape->half_height / unit.height), 1);
	for (int tries = 0; tries < 2; tries++) {
		struct shape written = layout_shape(fitting->layout, piece);
		piece->half_width += 2 * written.half_width <
				     2 * fmin(body->least.half_width, shape->half_width) - SLACK_MM;
		piece->half_height += 2 * written.half_height <
				      2 * fmin(body->least.half_height, shape->half_height) - SLACK_MM;
	}
	if (piece->is_round)
		piece->half_height = piece->half_width;
}

/* The pieces of the run that are in that drawer, around its tab; or, for NULL, those that are in none. */
static void fit_layer(struct fitting *fitting, struct piece *run, size_t count, const struct piece *drawer)
{
	fitting->count = 0;
	for (struct piece *piece = run; piece < run + count; piece++) {
		if (piece->zone != ZONE_NONE || (piece->drawer != drawer && piece != drawer))
			continue;
		struct shape shape = layout_shape(fitting->layout, piece);
		struct body *body = &fitting->bodies[fitting->count++];
		*body = (struct body){piece, shape, shape, least_shape(piece)};
		body->wish = resized(fitting, body, 1);
	}
	FOR_EACH_BODY(body, fitting)
		body->is_fixed = body->piece == drawer || fits(fitting, body);

	/* With no room, everything gives way: first a little, and then all that it can. */
	static const double scales[] = {1, 0.75, 0};
	for (size_t i = 0; !arrange(fitting, scales[i]) && i + 1 < LENGTH(scales); i++)
		FOR_EACH_BODY(body, fitting)
			body->is_fixed = body->piece == drawer;
	FOR_EACH_BODY(body, fitting)
		if (!body->is_fixed)
			put_back(fitting, body);
}

void layout_fit(struct layout *layout, size_t first, size_t count)
{
	AUTO_FREE struct fitting *fitting = allocate(1, sizeof *fitting);
	struct piece *run = layout->pieces + first;

	fitting->layout = layout;
	fitting->unit = (struct size_mm){layout->screen.width / layout->width,
					 layout->screen.height / layout->height};
	fitting->crowd.screen = layout->screen;
	/* What rounding to whole units, and then for the map, can take away. */
	fitting->crowd.gap = 3 * fmax(fitting->unit.width, fitting->unit.height);
	fit_layer(fitting, run, count, NULL);
	for (const struct piece *piece = run; piece < run + count; piece++)
		if (piece->kind == KIND_DRAWER)
			fit_layer(fitting, run, count, piece);
}
