#include "parts.h"

#include "caption.h"

#include <math.h>

#define KNOB_SHARE 0.4 /* of the stick's radius */
#define HINT_OPACITY 0.7
#define HINT_RADIUS_MM 9.0
#define HINT_INSET_MM 11.0
#define HINT_STEP_MM 4.0
#define FINGER_RADIUS_MM 5.0

enum { HINT_STEPS = 12 };

static struct shape circle(double x, double y, double radius)
{
	return (struct shape){x, y, radius, radius, true};
}

static bool share_a_context(const struct control *a, const struct control *b)
{
	if (control_is_everywhere(a))
		return true;
	for (size_t i = 0; i < a->contexts.count; i++)
		if (control_is_in_context(b, a->contexts.items[i]))
			return true;
	return false;
}

/* How deep a circle and a shape lie in each other, counting a millimetre of air around them. */
static double intrusion(const struct shape *hint, const struct shape *other)
{
	double dx = fabs(hint->x - other->x);
	double dy = fabs(hint->y - other->y);
	double distance = other->round
				  ? hypot(dx, dy) - other->half_width
				  : hypot(fmax(dx - other->half_width, 0), fmax(dy - other->half_height, 0));
	return fmax(hint->half_width + 1 - distance, 0);
}

static struct shape *neighbours_of(const struct zinput_map *map, const struct control *control,
				   struct size_mm screen, size_t *count)
{
	struct shape *shapes = allocate((size_t)map->own_count, sizeof *shapes);
	*count = 0;
	for (int i = 0; i < map->own_count; i++) {
		const struct control *other = &map->controls[i];
		if (other->zone == ZONE_NONE && control_has_place(other) && share_a_context(control, other))
			shapes[(*count)++] = control_shape(other, screen);
	}
	return shapes;
}

struct shape hint_shape(const struct zinput_map *map, const struct control *control, struct size_mm screen)
{
	struct shape zone = control_shape(control, screen);
	bool stick = control->kind == KIND_STICK;
	double radius = stick ? control_reach(control, screen).half_width : HINT_RADIUS_MM;
	double inwards = control->zone == ZONE_RIGHT ? -1 : 1;
	double room_x = fmax(zone.half_width - radius, 0);
	double room_y = fmax(zone.half_height - radius, 0);
	/* Each kind has a height of its own, as several may share a zone. */
	double home_x = stick ? -inwards * (room_x - HINT_INSET_MM) : 0;
	double home_y = stick ? room_y - HINT_INSET_MM : (KIND_DRAG - (int)control->kind) * 2 * radius;

	size_t count;
	struct shape *neighbours = neighbours_of(map, control, screen, &count);
	struct shape best = {0};
	double least = INFINITY;
	for (int across = -2; across < HINT_STEPS; across++) {
		for (int up = -2; up < HINT_STEPS; up++) {
			double cost = hypot(across, up);
			double x = clamp(home_x + inwards * across * HINT_STEP_MM, -room_x, room_x);
			double y = clamp(home_y - up * HINT_STEP_MM, -room_y, room_y);
			struct shape hint = circle(zone.x + x, zone.y + y, radius);
			for (size_t i = 0; i < count && cost < least; i++)
				cost += HINT_STEPS * intrusion(&hint, &neighbours[i]);
			if (cost < least) {
				least = cost;
				best = hint;
			}
		}
	}
	free(neighbours);
	return best;
}

struct subject {
	const struct zinput_map *map;
	const struct control *control;
	const struct control_view *view;
	struct size_mm screen;
	struct parts parts;
};

static struct part *add(struct subject *subject, enum part_type type, enum layer layer, struct shape shape)
{
	struct part *part = &subject->parts.of[subject->parts.count++];
	*part = (struct part){
		.type = type, .layer = layer, .shape = shape, .opacity = subject->control->opacity};
	return part;
}

/* In its own place or, with a zone, as a faint hint. */
static struct part *add_resting(struct subject *subject, enum part_type type)
{
	const struct control *control = subject->control;
	if (control->zone == ZONE_NONE)
		return add(subject, type, LAYER_RESTING, control_shape(control, subject->screen));

	struct part *part =
		add(subject, type, LAYER_RESTING, hint_shape(subject->map, control, subject->screen));
	part->opacity *= HINT_OPACITY;
	return part;
}

static struct shape under_finger(const struct subject *subject, struct shape shape)
{
	shape.x = subject->view->centre_x * subject->screen.width;
	shape.y = subject->view->centre_y * subject->screen.height;
	return shape;
}

static void add_stick(struct subject *subject)
{
	const struct control *control = subject->control;
	const struct control_view *view = subject->view;
	struct shape reach = control_reach(control, subject->screen);
	struct shape outline = control->zone == ZONE_NONE ? control_shape(control, subject->screen) : reach;
	bool held = view->touched || view->latched;

	struct part *base = held ? add(subject, PART_BASE, LAYER_RAISED, under_finger(subject, outline))
				 : add_resting(subject, PART_BASE);
	base->lit = view->on;
	if (view->arms)
		add(subject, PART_ARMS, base->layer, base->shape)->chosen = view->arms;

	/* The store clamps each axis alone, but the knob keeps to the ring. */
	double tilt = fmax(hypot(view->x, view->y), 1);
	struct part *knob = add(subject, PART_KNOB, base->layer,
				circle(base->shape.x + view->x / tilt * reach.half_width,
				       base->shape.y + view->y / tilt * reach.half_height,
				       fmin(reach.half_width, reach.half_height) * KNOB_SHARE));
	knob->opacity = base->opacity;
	knob->lit = view->touched;
	knob->latched = view->latched;
}

static void add_button(struct subject *subject)
{
	struct part *part = add_resting(subject, PART_BUTTON);
	part->lit = subject->view->touched || (subject->view->on && !subject->view->latched);
	part->latched = subject->view->latched;
}

static void add_region(struct subject *subject)
{
	if (subject->control->zone == ZONE_NONE)
		add_resting(subject, PART_REGION)->lit = subject->view->touched;
	else if (control_has_caption(subject->control))
		add_resting(subject, PART_HINT);
	if (subject->view->touched)
		add(subject, PART_FINGER, LAYER_RAISED,
		    under_finger(subject, circle(0, 0, FINGER_RADIUS_MM)));
}

static void add_radial(struct subject *subject)
{
	if (!subject->view->touched) {
		add_resting(subject, PART_RADIAL);
		return;
	}
	struct shape reach = under_finger(subject, control_reach(subject->control, subject->screen));
	add(subject, PART_WHEEL, LAYER_RAISED, reach)->chosen = subject->view->choice;
}

static void add_strip(struct subject *subject)
{
	struct part *part =
		add(subject, PART_STRIP, LAYER_RESTING, control_shape(subject->control, subject->screen));
	part->chosen = subject->view->choice;
	part->scroll = subject->view->scroll;
}

struct parts control_parts(const struct zinput_map *map, const struct control *control,
			   const struct control_view *view, struct size_mm screen)
{
	static void (*const add_kind[KINDS])(struct subject *) = {
		[KIND_STICK] = add_stick,  [KIND_BUTTON] = add_button, [KIND_DRAG] = add_region,
		[KIND_PINCH] = add_region, [KIND_RADIAL] = add_radial, [KIND_STRIP] = add_strip,
		[KIND_TOUCH] = add_region,
	};
	static const struct control_view at_rest;

	struct subject subject = {map, control, view ? view : &at_rest, screen};
	if (control_has_place(control))
		add_kind[control->kind](&subject);
	return subject.parts;
}

bool touched_view(const struct control *control, unsigned index, struct control_view *view)
{
	*view = (struct control_view){.touched = true};
	if (control->kind != KIND_STICK)
		return index == 0;

	/* Each arm alone, and with the next; at the rim and short of it. */
	view->arms = 1U << index / 2 | 1U << (index + 1) / 2 % ARMS;
	view->on = index % 2 && control->stick.outer_key.count > 0;
	return index < 2 * ARMS;
}

static int larger_first(const void *left, const void *right, void *data)
{
	const double *areas = data;
	int a = *(const int *)left;
	int b = *(const int *)right;
	if (areas[a] != areas[b])
		return areas[a] > areas[b] ? -1 : 1;
	return b - a;
}

int *stacking_order(const struct zinput_map *map, struct size_mm screen)
{
	int *order = allocate((size_t)map->count, sizeof *order);
	double *areas = allocate((size_t)map->count, sizeof *areas);
	for (int i = 0; i < map->count; i++) {
		order[i] = i;
		if (control_has_place(&map->controls[i])) {
			struct shape shape = control_shape(&map->controls[i], screen);
			areas[i] = shape_area(&shape);
		}
	}
	qsort_r(order, (size_t)map->count, sizeof *order, larger_first, areas);
	free(areas);
	return order;
}
