/* Gives the best seats to what was easiest to reach. */
#include "steam_plan.h"

#include "text.h"

#include <math.h>

#define LEAST_SIZE_MM 8.0
/* So few need no drawer. */
enum { MOST_SEATED_EXTRAS = 2, MOST_SLICES = 12 };

const struct touch_page *steam_touch_page(const struct plan *plan, const struct scheme *scheme)
{
	const struct touch_layout *touch = &plan->config->touch;
	for (const struct scheme *owner = scheme; owner; owner = owner->parent)
		for (size_t i = 0; i < touch->count; i++)
			if (touch->pages[i].preset == owner->preset->id)
				return &touch->pages[i];
	return touch->count ? touch->pages : NULL;
}

static bool can_be_radial(const struct part *part)
{
	for (size_t i = 0; i < part->entries.count; i++)
		if (!deed_fits_a_cell(&part->entries.items[i]))
			return false;
	return part->is_radial && part->entries.count >= 2 && part->entries.count <= MOST_SLICES;
}

/* The file gives only a scale. These sizes leave Valve's own templates a gap on 7 inches. */
static struct place own_place(struct floor *floor, const struct part *part, const struct touch_place *own)
{
	double size = part->touch >= TOUCH_SELECT && part->touch <= TOUCH_START ? 10 : 12;
	if (part->kind == PART_STICK || part->kind == PART_LOOK)
		size = part->kind == PART_STICK ? 26 : 34;
	struct shape shape = {own->x * floor->crowd.screen.width, own->y * floor->crowd.screen.height,
			      fmax(size * own->x_scale, LEAST_SIZE_MM) / 2,
			      fmax(size * own->y_scale, LEAST_SIZE_MM) / 2, part->kind != PART_LOOK};
	if (shape.round)
		shape.half_width = shape.half_height = fmin(shape.half_width, shape.half_height);
	return floor_squeeze(floor, (struct place){ZONE_NONE, shape});
}

static bool wants_a_seat(const struct part *part)
{
	return part->kind != PART_GONE && !place_exists(&part->place) &&
	       (part->kind != PART_MENU || can_be_radial(part));
}

static void seat_as_the_author_did(struct scheme *scheme, struct floor *floor, const struct touch_page *page)
{
	bool is_taken[TOUCH_TYPES] = {0};
	FOR_EACH_PART(part, scheme) {
		if (wants_a_seat(part) && part->touch != TOUCH_NONE && page->places[part->touch].is_shown &&
		    !is_taken[part->touch]) {
			part->place = own_place(floor, part, &page->places[part->touch]);
			is_taken[part->touch] = true;
		}
	}
}

static const struct part *counterpart(const struct scheme *set, const struct part *part)
{
	FOR_EACH_PART(other, set)
		if (other->kind == part->kind && other->source == part->source &&
		    other->is_shifted == part->is_shifted && other->deed_number == part->deed_number &&
		    text_is(other->input, part->input))
			return other;
	return NULL;
}

/* So that nothing jumps when a layer comes. What lies in the set's drawer stays there. */
static void seat_as_in_the_set(const struct plan *plan, struct scheme *scheme, struct floor *floor)
{
	/* The finger that holds the layer open is there, even if the layer has no such button. */
	FOR_EACH_PART(holder, scheme->parent) {
		const struct part *copy = counterpart(scheme, holder);
		if (part_holds(plan, holder, scheme) && !(copy && part_holds(plan, copy, scheme)))
			floor_take(floor, holder->place);
	}
	FOR_EACH_PART(part, scheme) {
		const struct part *other = wants_a_seat(part) ? counterpart(scheme->parent, part) : NULL;
		if (other && floor_take(floor, other->place))
			part->place = other->place;
		if (other && !place_exists(&other->place) && !part->is_own)
			part->stays_in_drawer = true;
	}
}

/* With no seat of its own sort, a button takes one under the right thumb, or else one in the bottom row. */
static struct place seat_button(struct floor *floor, enum role role, bool may_stray)
{
	struct place place = floor_seat(floor, role);
	if (!place_exists(&place) && (role != ROLE_ROW || may_stray))
		place = floor_seat(floor, ROLE_THUMB);
	return place_exists(&place) || !may_stray ? place : floor_seat(floor, ROLE_ROW);
}

/* What a layer brings is what it is opened for, so it takes the seat of the set's least button. */
static struct place evict(struct scheme *scheme)
{
	for (struct part *part = scheme->parts + scheme->count; part-- > scheme->parts;) {
		struct place place = part->place;
		if (part->kind == PART_BUTTON && !part->is_own && part->role < ROLE_HOLD &&
		    part->deed.jump.kind == JUMP_NONE && place_exists(&place)) {
			part->place = NO_PLACE;
			part->stays_in_drawer = true;
			return place;
		}
	}
	return NO_PLACE;
}

static struct place seat(struct scheme *scheme, struct floor *floor, const struct part *part, bool may_stray)
{
	if (part->kind == PART_MENU) {
		struct place place = floor_seat(floor, part->role);
		return place_exists(&place)
			       ? place
			       : floor_seat(floor,
					    part->role == ROLE_LEFT_MENU ? ROLE_RIGHT_MENU : ROLE_LEFT_MENU);
	}
	if (part->kind != PART_BUTTON) {
		enum role role = part->role >= ROLE_MOVE ? part->role : ROLE_RIGHT_STICK;
		/* Four keys can do in a drawer, but a tilt cannot. */
		return steam_analog_output(part->arms) || role < ROLE_LEFT_STICK
			       ? floor_seat_somehow(floor, role)
			       : floor_seat(floor, role);
	}
	struct place place = seat_button(floor, part->role, may_stray);
	return place_exists(&place) || !part->is_own || !may_stray ? place : evict(scheme);
}

static bool is_waiting_button(const struct part *part)
{
	return part->kind == PART_BUTTON && wants_a_seat(part);
}

static void seat_by_rank(struct scheme *scheme, struct floor *floor, size_t most_buttons)
{
	for (int may_stray = 0; may_stray <= 1; may_stray++) {
		FOR_EACH_PART(part, scheme) {
			bool is_button = part->kind == PART_BUTTON;
			if (!wants_a_seat(part) || part->stays_in_drawer ||
			    (is_button && (part->role == ROLE_EXTRA || most_buttons == 0)))
				continue;
			part->place = seat(scheme, floor, part, may_stray);
			most_buttons -= is_button && place_exists(&part->place);
		}
	}

	size_t left = 0;
	FOR_EACH_PART(part, scheme)
		left += is_waiting_button(part);
	FOR_EACH_PART(part, scheme)
		if (left <= MOST_SEATED_EXTRAS && most_buttons > 0 && is_waiting_button(part) &&
		    !part->stays_in_drawer)
			part->place = seat_button(floor, ROLE_ROW, true);
}

/* One thumb cannot hold both triggers, so an index finger gets one: that which holds a layer, or else the
 * fire. */
static void seat_twin(struct scheme *scheme, struct floor *floor)
{
	struct part *fire = NULL, *aim = NULL;
	FOR_EACH_PART(part, scheme) {
		if (part->kind == PART_BUTTON && place_exists(&part->place) && part->role == ROLE_FIRE &&
		    !fire)
			fire = part;
		if (part->kind == PART_BUTTON && place_exists(&part->place) && part->role == ROLE_AIM && !aim)
			aim = part;
	}
	if (fire && aim)
		(aim->deed.jump.kind == JUMP_HOLD ? aim : fire)->twin = floor_seat(floor, ROLE_TWIN);
}

static bool has_pad_face(const struct scheme *scheme)
{
	int count = 0;
	FOR_EACH_PART(part, scheme)
		count += part->role >= ROLE_A && part->role <= ROLE_Y &&
			 chord_devices(&part->deed.keys) == DEVICE_BIT(ZINPUT_DEVICE_GAMEPAD);
	return count > 2;
}

bool steam_seat_parts(const struct plan *plan, struct scheme *scheme, struct floor *floor,
		      size_t most_buttons)
{
	const struct touch_page *page = steam_touch_page(plan, scheme);

	floor_clear(floor, plan->screen, has_pad_face(scheme->parent ? scheme->parent : scheme));
	FOR_EACH_PART(part, scheme) {
		part->place = (struct place){part->place.zone};
		part->twin = NO_PLACE;
		part->stays_in_drawer = false;
	}
	if (page)
		seat_as_the_author_did(scheme, floor, page);
	else if (scheme->parent)
		seat_as_in_the_set(plan, scheme, floor);

	FOR_EACH_PART(part, scheme) {
		if ((part->role == ROLE_BACK || part->role == ROLE_CURSOR) && wants_a_seat(part)) {
			part->place = floor_seat_somehow(floor, part->role);
			if (!place_exists(&part->place))
				return false;
		}
		/* On a low screen a thumb's seat would take theirs. */
		if (!page && (part->role == ROLE_START || part->role == ROLE_SELECT) && wants_a_seat(part) &&
		    !part->stays_in_drawer)
			part->place = floor_seat(floor, part->role);
	}
	if (!page) {
		seat_by_rank(scheme, floor, most_buttons);
		seat_twin(scheme, floor);
	}
	return true;
}
