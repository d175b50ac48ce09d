/* The steps from a configuration to a touch layout: its schemes, their parts, a place for each, and the
 * controls that they become. */
#pragma once

#include "steam_config.h"
#include "vacancy.h"

enum { MAX_PARTS = MAX_CONTROLS };

/* Controls that keep their names in every context. */
#define MOVE_NAME "move"
#define LOOK_NAME "look"
#define WIDE_LOOK_NAME "look-anywhere"

/* Which seats suit a part. */
enum role {
	ROLE_EXTRA, /* none: it was hard to reach on the controller too */
	ROLE_FIRE,
	ROLE_AIM,
	ROLE_A,
	ROLE_B,
	ROLE_X,
	ROLE_Y,
	ROLE_THUMB,
	ROLE_LEFT_THUMB,
	ROLE_ROW,
	ROLE_HOLD,
	ROLE_TWIN,
	ROLE_START,
	ROLE_SELECT,
	ROLE_BACK,
	ROLE_CURSOR,
	ROLE_MOVE,       /* a fixed one, as a pointer needs the whole screen */
	ROLE_TWIN_STICK, /* the right thumb's, where there is no look */
	ROLE_LEFT_STICK,
	ROLE_RIGHT_STICK,
	ROLE_LEFT_MENU,
	ROLE_RIGHT_MENU,
	ROLE_TAB,
};

struct place {
	int zone;
	struct shape shape;                        /* without a zone; with no size, it is no place */
	bool is_anchored, from_right, from_bottom; /* as a piece has them */
};

#define NO_PLACE ((struct place){ZONE_NONE})

static inline bool place_exists(const struct place *place)
{
	return place->zone != ZONE_NONE || place->shape.half_width > 0;
}

/* In a part, a deed's jump is JUMP_SET or JUMP_HOLD, with the number of a scheme as its preset, or one
 * that needs no preset. */
struct deeds {
	struct deed *items;
	size_t count;
};

enum part_kind { PART_GONE, PART_BUTTON, PART_STICK, PART_LOOK, PART_MENU };

/* Something that needs a place on the screen, or else a cell in a drawer. */
struct part {
	enum part_kind kind;

	/* Where it is on the controller. A layer's part takes the place of the set's that is there too. */
	enum source source;
	const char *input; /* "" for a whole group */
	size_t deed_number;
	bool is_shifted;

	bool is_own; /* not one that a layer has from its set */
	size_t rank; /* the lower, the easier it was to reach */
	enum role role;
	enum touch_type touch;
	struct place place;
	bool stays_in_drawer;

	/* A button. */
	struct deed deed, long_press, double_press;
	struct place twin;

	/* A stick or a look. What is analog has the keys of full tilt. */
	struct chord arms[ARMS];
	struct chord touch_key, outer_key, tap_key;
	bool is_four_way, is_pointer, inverts_x, inverts_y;
	bool has_inner_ring; /* its "edge" is held short of the rim */
	bool is_shown;       /* the author has placed it on Steam Link's screen */

	/* A menu. */
	const char *title;
	struct deeds entries;
	bool is_radial;
};

/* A preset that has something to send, and the context that it becomes. */
struct scheme {
	const struct preset *preset;
	const struct scheme *parent; /* of a layer, its set */
	char *context;
	bool is_entered; /* by a jump that is not held, so it needs a way back */
	bool has_way_back;
	struct part *parts;
	size_t count;
};

#define FOR_EACH_PART(each, scheme)                                                                          \
	for (struct part * (each) = (scheme)->parts; (each) && (each) < (scheme)->parts + (scheme)->count;   \
	     (each)++)

struct plan {
	struct steam_config *config;
	struct size_mm screen;
	struct scheme schemes[MAX_PRESETS]; /* sets before layers; the first is the default */
	size_t count;
};

/* steam_schemes.c */

void steam_find_schemes(struct plan *plan);
/* The scheme of the preset with that id, or -1. */
int steam_scheme_number(const struct plan *plan, int preset);
/* As a part has it. Gives false if nothing is left of it in that scheme. Only a set's own button may hold a
 * layer, as only that is sure to be in the layer too; any other opens it with a tap. */
bool steam_resolve(const struct plan *plan, const struct scheme *scheme, struct deed *deed, bool may_hold);
/* Adds a button for each scheme that nothing leads to, and one for the cursor. */
void steam_connect_schemes(struct plan *plan);
/* If a tap leads there, and it has none yet. */
void steam_add_way_back(const struct plan *plan, struct scheme *scheme);
/* A button in a drawer holds no layer, as the drawer would go from under its finger. */
void steam_release_unseated(struct plan *plan, struct scheme *scheme);
/* Whether the part holds that layer open. */
bool part_holds(const struct plan *plan, const struct part *part, const struct scheme *layer);

/* steam_parts.c. False if there are more than MAX_PARTS. */
bool steam_find_parts(const struct plan *plan, struct scheme *scheme);
void steam_add_part(struct scheme *scheme, struct part part);
void deeds_add(struct deeds *deeds, struct deed deed);
/* Whether it only holds keys. */
bool deed_is_plain(const struct deed *deed);
/* The same, for a grid or a radial, which has no long press. */
bool deed_fits_a_cell(const struct deed *deed);

/* steam_ease.c: sets a part's rank, role and touch from where it is on the controller. */
void steam_rank(struct part *part);

/* steam_sticks.c */

/* Gives false for a group that is no stick and no look. Directions are by enum arm, and may be NULL. */
bool steam_make_stick(struct part *part, const struct group *group, const struct group *under,
		      const struct input *const directions[ARMS]);
/* The output that is those four keys at full tilt, or NULL. */
const char *steam_analog_output(const struct chord arms[ARMS]);
/* Gives the left thumb a stick and the right one a look, each with the buttons that belong to it. */
void steam_choose_thumbs(const struct plan *plan, struct scheme *scheme);

/* steam_tidying.c: sorts by rank, folds long and double presses into their buttons, and drops repeats. */
void steam_tidy_parts(struct scheme *scheme);

/* steam_floor.c */

/* What is taken of the screen in one scheme. */
struct floor {
	struct crowd crowd;
	bool has_diamond; /* the face buttons are a pad's, and lie as they do there */
};

/* In mm, as a map has them: a negative one counts from the far edge. With no height it is round. */
struct place place_at(struct size_mm screen, double x, double y, double width, double height);
void floor_clear(struct floor *floor, struct size_mm screen, bool has_diamond);
/* Gives false, and takes nothing, if it is not free. */
bool floor_take(struct floor *floor, struct place place);
/* These take and give a place, or give NO_PLACE. The first free seat for the role: */
struct place floor_seat(struct floor *floor, enum role role);
/* The same or, failing that, anywhere near one: */
struct place floor_seat_somehow(struct floor *floor, enum role role);
/* The free place that is nearest to that one: */
struct place floor_squeeze(struct floor *floor, struct place wish);

/* steam_seating.c */

/* Where the scheme has its controls on Steam Link's touch screen, or NULL. */
const struct touch_page *steam_touch_page(const struct plan *plan, const struct scheme *scheme);
/* Its set has been seated, if it is a layer. Buttons past the most are left for a drawer. Gives false if a
 * way out of the scheme found no place. */
bool steam_seat_parts(const struct plan *plan, struct scheme *scheme, struct floor *floor,
		      size_t most_buttons);
