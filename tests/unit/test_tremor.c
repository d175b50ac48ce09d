/* A finger that only trembles presses nothing again, on whatever border it has stopped. */
#include "runner.h"

#include "hand.h"

#include <glob.h>
#include <stdio.h>
#include <string.h>

enum {
	SHIPPED_SEEDS = 3,
	BORDER_SEEDS = 6,
	ROUNDS = 30,
	BISECTIONS = 12,
	TRIES = 12,
	MOST_FINGERS = 3,
	SHIFTS = 2
};

enum approach { BY_LANDING, BY_GLIDING, BY_JUMPING, APPROACHES };

/* A finger lands, glides to a turn, and from there approaches a stop. */
struct route {
	struct point landing, turn, stop;
	enum approach approach;
	unsigned frames;
};

/* Stops that were steered onto a border, and those at which the tremor changed something. */
struct tally {
	unsigned on_border[APPROACHES], crossed[APPROACHES];
};

struct play {
	struct hand hand;
	struct hand scout; /* tries routes out, with no tremor */
	const char *context;
	struct tally *tally;
};

static const struct zinput_map *map_of(const struct hand *hand)
{
	return engine_map(hand->player.engine);
}

/* The result is valid until the next call. */
static const struct control_view *views_of(const struct hand *hand)
{
	static struct control_view views[2 * MAX_CONTROLS];
	engine_views(hand->player.engine, views);
	return views;
}

/* What a lift would send: a radial's slice, or the key of a button that aims. */
static unsigned choice_of(const struct control *control, const struct control_view *view)
{
	if (control->kind == KIND_BUTTON)
		return view->centre_x != 0 || view->centre_y != 0;
	return control->kind == KIND_RADIAL ? view->choice : 0;
}

/* Differs across any border. */
static uint64_t digest_of(const struct hand *hand)
{
	const struct control_view *view = views_of(hand);
	uint64_t digest = 0;
	for (int i = 0; i < map_of(hand)->count; i++, view++)
		digest = digest * 8191 + view->on + view->out + view->cells_low + 2 * view->arms +
			 32 * view->choice + 4096 * choice_of(&map_of(hand)->controls[i], view);
	return digest;
}

static void follow(struct hand *hand, int finger, const struct route *route)
{
	hand_land(hand, finger, route->approach == BY_LANDING ? route->stop : route->landing);
	if (route->approach == BY_LANDING)
		return;
	hand_move(hand, finger, route->turn, 3);
	hand_move(hand, finger, route->stop, route->approach == BY_GLIDING ? route->frames : 1);
}

static uint64_t scout(struct play *play, struct route route, double share)
{
	route.stop = point_between(route.turn, route.stop, share);
	(strcmp(play->context, KEYBOARD_CONTEXT) == 0 ? hand_restart : hand_let_go)(&play->scout);
	hand_set_context(&play->scout, play->context);
	follow(&play->scout, 0, &route);
	return digest_of(&play->scout);
}

static struct point on_a_control(struct play *play)
{
	struct hand *hand = &play->hand;
	const struct control *control;
	do
		control = &map_of(hand)->controls[(int)hand_random(hand, 0, map_of(hand)->count)];
	while (!control_is_in_context(control, play->context));
	struct shape shape = control_shape(control, hand->size);
	double x = shape.x + shape.half_width * hand_random(hand, -1, 1);
	return (struct point){x, shape.y + shape.half_height * hand_random(hand, -1, 1)};
}

/* Gives whether the route crosses a border, and then ends it there. */
static bool stop_on_border(struct play *play, struct route *route)
{
	uint64_t before = scout(play, *route, 0);
	if (scout(play, *route, 1) == before)
		return false;
	double near = 0, far = 1;
	for (int i = 0; i < BISECTIONS; i++) {
		double middle = (near + far) / 2;
		*(scout(play, *route, middle) == before ? &near : &far) = middle;
	}
	route->stop = point_between(route->turn, route->stop, near);
	return true;
}

static struct route random_route(struct play *play, enum approach approach)
{
	struct hand *hand = &play->hand;
	struct route route = {.approach = approach};
	for (int tries = 0; tries < TRIES; tries++) {
		route.landing = on_a_control(play);
		route.turn = hand_step_from(hand, route.landing, hand_random(hand, 0, 16));
		route.stop = hand_step_from(hand, route.turn, hand_random(hand, 2, 20));
		if (hand_random(hand, 0, 5) < 1)
			route.stop = route.landing;
		route.frames = (unsigned)hand_random(hand, 6, 20);
		if (stop_on_border(play, &route)) {
			play->tally->on_border[approach]++;
			break;
		}
	}
	return route;
}

/* What has been pressed or chosen since the fingers stopped. */
struct seen {
	bool keys[KEY_CNT];
	struct {
		unsigned last;
		bool ever[MAX_LIST_KEYS + 1];
	} choices[2 * MAX_CONTROLS];
};

static void require_no_choice_again(const struct hand *hand, struct seen *seen)
{
	const struct control_view *views = views_of(hand);
	for (int i = 0; i < map_of(hand)->count; i++) {
		const struct control *control = &map_of(hand)->controls[i];
		unsigned choice = choice_of(control, &views[i]);
		hand_require(hand,
			     !choice || choice == seen->choices[i].last || !seen->choices[i].ever[choice],
			     "%s: %s chooses %u again", map_of(hand)->name, control->name, choice);
		seen->choices[i].last = choice;
		seen->choices[i].ever[choice] = true;
	}
}

/* Gives whether anything changed. */
static bool tremble(struct hand *hand)
{
	static struct seen seen;
	memset(&seen, 0, sizeof seen);
	/* The minimum hold may yet play a press from the way here, or a switch. */
	player_wait(&hand->player, (uint64_t)(4 * map_of(hand)->min_hold * MS));
	for (unsigned code = 0; code < KEY_CNT; code++)
		seen.keys[code] = engine_key_is_down(hand->player.engine, code);
	require_no_choice_again(hand, &seen);

	uint64_t digest = digest_of(hand);
	size_t first = hand->event_count;
	bool has_changed = false;
	for (unsigned left = hand_frames_in(hand, 400); left > 0; left--) {
		hand_frame(hand);
		require_no_choice_again(hand, &seen);
		has_changed = has_changed || digest_of(hand) != digest;
	}
	for (size_t i = first; i < hand->event_count; i++) {
		const struct zinput_event *event = &hand->events[i];
		if (event->type != ZINPUT_EVENT_KEY || !event->value)
			continue;
		hand_require(hand, !seen.keys[event->code], "%s: key %u is pressed again at %.3f ms",
			     map_of(hand)->name, event->code, (double)event->time / MS);
		seen.keys[event->code] = true;
	}
	return has_changed;
}

/* Each finger stays, and trembles on, while the next one plays. */
static void play_round(struct play *play, enum approach approach)
{
	struct hand *hand = &play->hand;
	hand_restart(hand);
	hand_set_context(hand, play->context);
	int fingers = hand_random(hand, 0, 3) < 2 ? 1 : (int)hand_random(hand, 2, MOST_FINGERS + 1);
	for (int finger = 0; finger < fingers; finger++) {
		struct route route = random_route(play, approach);
		hand->digits[finger].trembles = hand_random(hand, 0, 2) < 1;
		follow(hand, finger, &route);
		hand->digits[finger].trembles = true;
		play->tally->crossed[approach] += tremble(hand);
		/* A key is let go a margin from where it was taken, which is a border too. */
		for (int shift = 0; shift < SHIFTS; shift++) {
			hand_move(hand, finger, hand_step_from(hand, route.stop, hand_random(hand, 0.3, 1.2)),
				  1);
			tremble(hand);
		}
	}
}

static void play_context(struct zinput_map *map, const char *context, int seed, struct tally *tally)
{
	struct play play = {.context = context, .tally = tally};
	hand_start(&play.hand, map, seed);
	hand_start(&play.scout, map, seed);
	for (int round = 0; round < ROUNDS; round++)
		play_round(&play, round % APPROACHES);
	hand_finish(&play.hand);
	hand_finish(&play.scout);
}

/* Else a test could pass by stopping nowhere near a border. A plain button has one only for a landing. */
static void require_borders(const char *name, const struct tally *tally, unsigned least)
{
	const unsigned *on_border = tally->on_border, *crossed = tally->crossed;
	printf("%s: %u landings, %u glides and %u jumps ended on a border; a tremor crossed %u, %u and %u\n",
	       name, on_border[BY_LANDING], on_border[BY_GLIDING], on_border[BY_JUMPING], crossed[BY_LANDING],
	       crossed[BY_GLIDING], crossed[BY_JUMPING]);
	ck_assert_uint_ge(on_border[BY_LANDING] + on_border[BY_GLIDING] + on_border[BY_JUMPING], least);
	ck_assert_uint_ge(crossed[BY_GLIDING], on_border[BY_GLIDING] / 8);
	ck_assert_uint_ge(crossed[BY_JUMPING], on_border[BY_JUMPING] / 8);
}

static glob_t shipped;

START_TEST(a_tremor_presses_nothing_again_on_a_shipped_map)
{
	ck_assert_uint_gt(shipped.gl_pathc, 0);
	AUTO_FREE char *errors = NULL;
	AUTO_MAP struct zinput_map *map = zinput_map_load(shipped.gl_pathv[_i], &errors);
	ck_assert_msg(map, "%s", errors);
	struct tally tally = {0};
	int seed = 1000 * _i;
	for (size_t i = 0; i < map->contexts.count; i++) {
		const char *context = map->contexts.items[i];
		/* The maps have these two alike, so they get their seeds between them. */
		int seeds = strcmp(context, "cursor") == 0 ? 1 : SHIPPED_SEEDS;
		for (int pass = 0; pass < seeds && strcmp(context, KEYBOARD_CONTEXT) != 0; pass++)
			play_context(map, context, seed++, &tally);
	}
	play_context(map, KEYBOARD_CONTEXT, seed, &tally);
	require_borders(map->name, &tally, ROUNDS);
}
END_TEST

#define STICK(place, more) "[stick s]\n" place "\nkeys = wasd\n" more "\n"
#define FIXED(size) "at = 50%, 50%\nsize = " size
#define SLIDER(key, at, size, more)                                                                          \
	"[button " key "]\nkey = " key "\nat = " at "\nsize = " size "\nslide = yes\n" more "\n"
/* clang-format off */
#define ABUTTING(more) \
	SLIDER("a", "50mm, 40mm", "12mm, 12mm", more) \
	SLIDER("b", "62mm, 40mm", "12mm, 12mm", more) \
	SLIDER("c", "50mm, 51mm", "12mm, 10mm", more) \
	SLIDER("d", "64mm, 51mm", "16mm, 10mm", more) \
	SLIDER("e", "74mm, 40mm", "12mm", more) \
	SLIDER("f", "38mm, 45mm", "11mm, 20mm", more)
#define NESTED(more) \
	SLIDER("a", "60mm, 45mm", "36mm, 30mm", more) \
	SLIDER("b", "60mm, 45mm", "20mm", more) \
	SLIDER("c", "62mm, 45mm", "8mm, 6mm", more) \
	SLIDER("d", "77mm, 45mm", "14mm", more) \
	SLIDER("e", "70mm, 56mm", "16mm", more)
/* clang-format on */
#define OVERLAP "overlap = yes"

/* Only a stick with no "directions" has "hysteresis". */
static const struct {
	const char *name, *text;
} borders[] = {
	{"4 sectors", STICK(FIXED("26mm"), "directions = 4")},
	{"8 sectors", STICK(FIXED("24mm"), "directions = 8\nthreshold = 0.3")},
	{"floating sectors", STICK("zone = full", "directions = 8\nouter_key = shift")},
	{"following sectors", STICK("zone = full", "directions = 4\nfollow = yes\nradius = 8mm")},
	{"oblong sectors", STICK(FIXED("40mm, 16mm"), "directions = 8\nouter_key = shift")},
	{"analog rim", "[stick s]\nzone = full\noutput = pad_left\nouter_key = shift\n"},
	{"d-pad", STICK(FIXED("26mm"), "dpad = yes\nmargin = 4mm")},
	{"kept angle", STICK(FIXED("24mm"), "keep_angle = yes\nthreshold = 0.3\nhysteresis = 0.1")},
	{"floating in an area", STICK(FIXED("70mm, 60mm"), "floating = yes\ndirections = 8")},
	{"sliders with corners", NESTED("corners = yes") SLIDER("f", "88mm, 54mm", "14mm", "corners = yes")},
	{"abutting sliders", ABUTTING("")},
	{"nested sliders", NESTED("")},
	{"abutting overlaps", ABUTTING(OVERLAP)},
	{"nested overlaps", NESTED(OVERLAP)},
	{"mixed sliders", ABUTTING("") SLIDER("g", "57mm, 33mm", "12mm", OVERLAP)
				  SLIDER("h", "78mm, 50mm", "10mm, 8mm", OVERLAP)},
	{"strips", "[strip row]\nat = 50%, 20mm\nsize = 54mm, 9mm\nkeys = 1 2 3 4 5 6 7 8 9\n"
		   "[strip column]\nat = 20mm, 50%\nsize = 10mm, 40mm\nkeys = a b c d\n"},
	{"fixed radial", "[radial r]\n" FIXED("30mm") "\nkeys = 1 2 3 4 5\n"},
	{"floating radial", "[radial r]\nzone = full\nkeys = 1 2 3 4 5 6 7 8 9 0 a b\n"},
	{"skill", "[button q]\n" FIXED("16mm") "\nkey = q\naim = 50%, 50%\n"},
};

START_TEST(a_tremor_presses_nothing_again_on_any_kind_of_border)
{
	AUTO_FREE char *errors = NULL;
	const char *text = borders[_i].text;
	AUTO_MAP struct zinput_map *map = zinput_map_parse(borders[_i].name, text, strlen(text), &errors);
	ck_assert_msg(map, "%s", errors);
	struct tally tally = {0};
	for (int seed = 0; seed < BORDER_SEEDS; seed++)
		play_context(map, DEFAULT_CONTEXT, 1000 * _i + seed, &tally);
	require_borders(map->name, &tally, BORDER_SEEDS * ROUNDS / 2);
}
END_TEST

void add_tests(TCase *tests)
{
	glob(SOURCE_ROOT "/config/maps/*.ini", 0, NULL, &shipped);
	tcase_add_loop_test(tests, a_tremor_presses_nothing_again_on_a_shipped_map, 0,
			    shipped.gl_pathc ? (int)shipped.gl_pathc : 1);
	tcase_add_loop_test(tests, a_tremor_presses_nothing_again_on_any_kind_of_border, 0, LENGTH(borders));
}
