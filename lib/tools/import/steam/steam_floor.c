/* The seats on a screen that is held in two hands, and which of them are free. */
#include "steam_plan.h"

#include <math.h>

#define GAP_MM 0.6

enum cluster { ANY, ARCS, DIAMOND };

/* As place_at() takes them. Each role's best comes first, and seats may overlap. */
static const struct seat {
	enum role role;
	enum cluster cluster;
	double x, y, width, height;
} seats[] = {
	/* Arcs around the trigger. Where there is none, the next best has its seat. */
	{ROLE_FIRE, ARCS, -30, -26, 20},
	{ROLE_AIM, ARCS, -11, -43, 14},
	{ROLE_THUMB, ARCS, -30, -26, 20},
	{ROLE_THUMB, ARCS, -10, -27, 14},
	{ROLE_THUMB, ARCS, -11, -10, 14},
	{ROLE_THUMB, ARCS, -28, -8, 13},
	{ROLE_THUMB, ARCS, -11, -43, 14},
	{ROLE_THUMB, ARCS, -44, -10, 13},
	{ROLE_THUMB, ARCS, -49, -24.5, 13},
	{ROLE_THUMB, ARCS, -44, -39, 13},
	{ROLE_THUMB, ARCS, -9, -58, 12},
	{ROLE_RIGHT_STICK, ARCS, -53, -16, 24},
	{ROLE_RIGHT_MENU, ARCS, -27, -48, 12},

	/* A pad's four, with the triggers beside them. */
	{ROLE_A, DIAMOND, -19, -9, 12},
	{ROLE_B, DIAMOND, -8, -20, 12},
	{ROLE_X, DIAMOND, -30, -20, 12},
	{ROLE_Y, DIAMOND, -19, -31, 12},
	{ROLE_FIRE, DIAMOND, -36, -37, 16},
	{ROLE_AIM, DIAMOND, -47, -22, 13},
	{ROLE_THUMB, DIAMOND, -8, -42, 11},
	{ROLE_THUMB, DIAMOND, -21, -48, 11},
	{ROLE_THUMB, DIAMOND, -37, -7, 10},
	{ROLE_THUMB, DIAMOND, -50, -7.5, 11},
	{ROLE_THUMB, DIAMOND, -8, -56, 11},
	{ROLE_RIGHT_STICK, DIAMOND, -68, -14, 24},
	{ROLE_RIGHT_MENU, DIAMOND, -36, -54, 12},
	{ROLE_LEFT_THUMB, DIAMOND, 8, -8, 10},

	{ROLE_MOVE, ANY, 19, -21, 30},
	{ROLE_TWIN_STICK, ARCS, -30, -27, 24},
	{ROLE_TWIN_STICK, DIAMOND, -51, -17, 28},
	/* The corner itself is left to the floating stick. */
	{ROLE_LEFT_STICK, ANY, 50, -14, 24},
	{ROLE_LEFT_STICK, ANY, 50, -41, 22},
	{ROLE_RIGHT_STICK, ANY, -52, -58, 22},
	{ROLE_ROW, ANY, 43, -6.5, 14, 10},
	{ROLE_ROW, ANY, 58, -6.5, 14, 10},
	{ROLE_ROW, ANY, 73, -6.5, 14, 10},
	{ROLE_ROW, ANY, 88, -6.5, 14, 10},
	{ROLE_LEFT_MENU, ANY, 47, -37, 12},
	{ROLE_HOLD, ANY, 10.5, -51, 18, 10},
	{ROLE_HOLD, ANY, 10.5, -62.5, 18, 10},
	{ROLE_HOLD, ANY, 30, -51, 18, 10},
	{ROLE_HOLD, ANY, 30, -62.5, 18, 10},
	{ROLE_HOLD, ANY, 10.5, -74, 18, 10},
	{ROLE_HOLD, ANY, 30, -74, 18, 10},
	{ROLE_TWIN, ANY, 13, 24, 15},

	/* Along the top, clear of the corners that pause and, while they last, of the quick menu's swipe. */
	{ROLE_BACK, ANY, 17, 7, 10},
	{ROLE_SELECT, ANY, 29, 7, 10},
	{ROLE_START, ANY, -17, 7, 10},
	{ROLE_CURSOR, ANY, -29, 7, 10},
	{ROLE_TAB, ANY, -45.5, 7, 20, 10},
	{ROLE_TAB, ANY, 45.5, 7, 20, 10},
	{ROLE_TAB, ANY, -65.5, 7, 18, 10},
	{ROLE_TAB, ANY, 65.5, 7, 18, 10},
};

struct place place_at(struct size_mm screen, double x, double y, double width, double height)
{
	bool is_round = height == 0;
	struct shape shape = {x < 0 ? screen.width + x : x, y < 0 ? screen.height + y : y, width / 2,
			      (is_round ? width : height) / 2, is_round};
	return (struct place){ZONE_NONE, shape, true, x < 0, y < 0};
}

static struct place place_of(const struct floor *floor, const struct seat *seat)
{
	return place_at(floor->crowd.screen, seat->x, seat->y, seat->width, seat->height);
}

void floor_clear(struct floor *floor, struct size_mm screen, bool has_diamond)
{
	floor->crowd.screen = screen;
	floor->crowd.gap = GAP_MM;
	floor->crowd.count = 0;
	floor->has_diamond = has_diamond;
}

static bool take_near(struct floor *floor, struct shape *shape, double within)
{
	struct crowd *crowd = &floor->crowd;
	if (crowd->count == LENGTH(crowd->shapes) || !crowd_find_vacancy(crowd, shape, within))
		return false;
	crowd->shapes[crowd->count++] = *shape;
	return true;
}

bool floor_take(struct floor *floor, struct place place)
{
	return place.shape.half_width > 0 && take_near(floor, &place.shape, SLACK_MM);
}

static bool suits(const struct floor *floor, const struct seat *seat, enum role role)
{
	return seat->role == role && seat->cluster != (floor->has_diamond ? ARCS : DIAMOND);
}

struct place floor_seat(struct floor *floor, enum role role)
{
	for (const struct seat *seat = seats; seat < seats + LENGTH(seats); seat++) {
		struct place place = place_of(floor, seat);
		if (suits(floor, seat, role) && floor_take(floor, place))
			return place;
	}
	return NO_PLACE;
}

struct place floor_seat_somehow(struct floor *floor, enum role role)
{
	struct place place = floor_seat(floor, role);
	for (const struct seat *seat = seats; !place_exists(&place) && seat < seats + LENGTH(seats); seat++)
		if (suits(floor, seat, role))
			return floor_squeeze(floor, place_of(floor, seat));
	return place;
}

struct place floor_squeeze(struct floor *floor, struct place wish)
{
	if (!take_near(floor, &wish.shape, INFINITY))
		return NO_PLACE;
	wish.from_right = wish.shape.x > floor->crowd.screen.width / 2;
	wish.from_bottom = wish.shape.y > floor->crowd.screen.height / 2;
	return wish;
}
