/* A stick: four keys, the mouse's speed, or a gamepad's stick. */
#include "kind.h"

#include <math.h>

#define DEFAULT_THRESHOLD 0.5
#define OUTER_TILT 0.9
#define LOCK_RADII 2.0
#define ROUNDING 1e-9

/* The holds, and the bits of what is pushed, are the four arms and then this. */
enum { OUTER = ARMS };

static const struct map_option options[] = {
	{"keys", OPTION_ARROW_KEYS, FIELD(stick.keys), "The keys for up, left, down and right."},
	{"output", OPTION_CHOICE, FIELD(stick.output), "What it drives.", .fallback = "keys",
	 .choices = (const char *const[]){"keys", "mouse", "pad_left", "pad_right", "none", NULL}},
	{"sensitivity", OPTION_NUMBER, FIELD(stick.sensitivity), "How fast it moves the mouse.",
	 .fallback = "1", .min = MIN_SENSITIVITY, .max = MAX_SENSITIVITY},
	{"radius", OPTION_LENGTH, FIELD(stick.radius), "How far the thumb travels on a floating stick.",
	 .fallback = "12mm"},
	{"threshold", OPTION_NUMBER, FIELD(stick.threshold),
	 "The tilt at which it starts to act; 0.5 for keys.", .min = 0.01, .max = 1},
	{"hysteresis", OPTION_NUMBER, FIELD(stick.hysteresis),
	 "A key lets go only this much below the threshold.", .max = 1},
	{"directions", OPTION_CHOICE, FIELD(stick.directions), "Divides it into equal sectors.",
	 .choices = (const char *const[]){"4", "8", NULL}},
	{"follow", OPTION_FLAG, FIELD(stick.follow), "The centre trails a thumb that leaves the ring."},
	{"outer_key", OPTION_KEY, FIELD(stick.outer_key), "Held near the rim, as for a sprint."},
	{"outer_lock", OPTION_FLAG, FIELD(stick.outer_lock), "Lifting well past the rim keeps it running."},
};

static double key_threshold(const struct stick_options *stick)
{
	return stick->threshold > 0 ? stick->threshold : DEFAULT_THRESHOLD;
}

static bool is_analog(const struct stick_options *stick)
{
	return stick->output != STICK_KEYS && stick->output != STICK_NONE;
}

static void check(struct zinput_map *map, const struct control *control)
{
	const struct stick_options *stick = &control->stick;
	if (!is_analog(stick) && stick->hysteresis >= key_threshold(stick))
		control_problem(&map->errors, map, control, "hysteresis",
				"it must be less than the threshold, or a key would never be released");
}

static unsigned devices(const struct control *control)
{
	if (!is_analog(&control->stick))
		return 0;
	return 1U << (control->stick.output == STICK_MOUSE ? ZINPUT_DEVICE_MOUSE : ZINPUT_DEVICE_GAMEPAD);
}

static const struct chord *chord(const struct control *control, size_t index)
{
	static const struct chord none;
	const struct stick_options *stick = &control->stick;
	if (index >= OUTER)
		return index == OUTER ? &stick->outer_key : NULL;
	return stick->output == STICK_KEYS && stick->keys.count ? &stick->keys.items[index] : &none;
}

struct offset {
	double x, y;
};

/* In radii. */
static struct offset offset_of(const struct grip *grip, const struct finger *finger,
			       const struct shape *reach)
{
	return (struct offset){(finger->x - grip->centre_x) / reach->half_width,
			       (finger->y - grip->centre_y) / reach->half_height};
}

static void move(struct zinput_engine *engine, struct grip *grip, struct finger *finger)
{
	const struct stick_options *stick = &grip->control->stick;
	struct shape reach = control_reach(grip->control, grip->size);
	struct offset tilt = offset_of(grip, finger, &reach);

	/* Clamping each axis by itself would bend the angle, which these depend on. */
	double length = sqrt(tilt.x * tilt.x + tilt.y * tilt.y);
	if (length > 1 && (stick->follow || stick->directions != DIRECTIONS_PER_AXIS || is_analog(stick)))
		tilt = (struct offset){tilt.x / length, tilt.y / length};
	if (length > 1 && stick->follow) {
		grip->centre_x = finger->x - tilt.x * reach.half_width;
		grip->centre_y = finger->y - tilt.y * reach.half_height;
	}

	struct value *value = grip_write(engine, grip);
	value->x = clamp(tilt.x, -1, 1);
	value->y = clamp(tilt.y, -1, 1);
}

static void land(struct zinput_engine *engine, struct grip *grip, struct finger *finger)
{
	grip->is_locked = false;
	grip_set_centre(engine, grip, finger);
	move(engine, grip, finger);
}

static void lift(struct zinput_engine *engine, struct grip *grip, struct finger *finger, bool cancelled)
{
	if (grip->control->stick.outer_lock && !cancelled) {
		struct shape reach = control_reach(grip->control, grip->size);
		struct offset tilt = offset_of(grip, finger, &reach);
		grip->is_locked = hypot(tilt.x, tilt.y) >= LOCK_RADII - ROUNDING;
	}
	if (!grip->is_locked)
		*grip_write(engine, grip) = (struct value){0};
}

static void unlock(struct zinput_engine *engine, struct grip *grip)
{
	if (grip->is_locked)
		*grip_write(engine, grip) = (struct value){0};
	grip->is_locked = false;
}

static bool reaches(double tilt, double threshold, double hysteresis, bool was_pushed)
{
	return tilt > 0 && tilt >= threshold - (was_pushed ? hysteresis : 0) - ROUNDING;
}

static unsigned arms_by_sector(int directions, double x, double y)
{
	enum { UP = 1 << ARM_UP, LEFT = 1 << ARM_LEFT, DOWN = 1 << ARM_DOWN, RIGHT = 1 << ARM_RIGHT };
	static const unsigned clockwise[] = {UP,   UP | RIGHT,  RIGHT, DOWN | RIGHT,
					     DOWN, DOWN | LEFT, LEFT,  UP | LEFT};
	return clockwise[directions == DIRECTIONS_8 ? sector_of(8, x, y) : 2 * sector_of(4, x, y)];
}

/* A thumb that rests on a border would otherwise flicker between two sectors. */
static unsigned arms_by_sticky_sector(const struct stick_options *stick, double x, double y, unsigned before)
{
	unsigned arms = arms_by_sector(stick->directions, x, y);
	if (arms == before || !before || stick->hysteresis == 0)
		return arms;
	double length = sqrt(x * x + y * y);
	double side_x = -y / length * stick->hysteresis, side_y = x / length * stick->hysteresis;
	bool is_near = arms_by_sector(stick->directions, x + side_x, y + side_y) == before ||
		       arms_by_sector(stick->directions, x - side_x, y - side_y) == before;
	return is_near ? before : arms;
}

static unsigned pushed_arms(const struct stick_options *stick, double x, double y, unsigned before)
{
	double threshold = key_threshold(stick);
	double length = sqrt(x * x + y * y);
	unsigned pushed = 0;
	if (stick->directions == DIRECTIONS_PER_AXIS) {
		const double tilts[ARMS] = {[ARM_UP] = -y, [ARM_LEFT] = -x, [ARM_DOWN] = y, [ARM_RIGHT] = x};
		for (unsigned arm = 0; arm < ARMS; arm++)
			pushed |=
				(unsigned)reaches(tilts[arm], threshold, stick->hysteresis, before >> arm & 1)
				<< arm;
	} else if (reaches(length, threshold, stick->hysteresis, before & ~(1U << OUTER))) {
		pushed = arms_by_sticky_sector(stick, x, y, before & ~(1U << OUTER));
	}
	return pushed | (unsigned)reaches(length, OUTER_TILT, stick->hysteresis, before >> OUTER & 1)
				<< OUTER;
}

static void derive_analog(struct zinput_engine *engine, struct action *action, const struct value *value)
{
	static const enum analog analogs[] = {[STICK_MOUSE] = ANALOG_MOUSE,
					      [STICK_PAD_LEFT] = ANALOG_PAD_LEFT,
					      [STICK_PAD_RIGHT] = ANALOG_PAD_RIGHT};
	const struct stick_options *stick = &action->control->stick;
	double length = hypot(value->x, value->y);
	double scale = stick->output == STICK_MOUSE ? stick->sensitivity * ANALOG_FULL : ANALOG_FULL;
	/* The travel past the dead zone is stretched over the whole range, so that slow motion is still
	 * possible. */
	if (length < 1)
		scale *= length > stick->threshold ? (1 - stick->threshold / length) / (1 - stick->threshold)
						   : 0;

	int64_t x = llround(value->x * scale);
	int64_t y = llround(value->y * scale);
	output_add_analog(&engine->output, analogs[stick->output], x - action->sent.analog_x,
			  y - action->sent.analog_y);
	action->sent.analog_x = x;
	action->sent.analog_y = y;
}

static void derive(struct zinput_engine *engine, struct action *action, const struct value *value)
{
	const struct stick_options *stick = &action->control->stick;
	unsigned pushed = action->sent.pushed = pushed_arms(stick, value->x, value->y, action->sent.pushed);
	for (unsigned arm = 0; arm <= OUTER; arm++) {
		bool is_pushed = pushed >> arm & 1;
		if (is_pushed && arm != OUTER)
			hold_abort(engine, &action->holds[(arm + ARMS / 2) % ARMS]);
		hold_set(engine, &action->holds[arm], is_pushed);
	}
	if (is_analog(stick))
		derive_analog(engine, action, value);
}

static void view(const struct zinput_engine *engine, const struct grip *grip, const struct action *action,
		 struct control_view *view)
{
	const struct stick_options *stick = &grip->control->stick;
	const struct value *value = grip_value(engine, grip);
	unsigned pushed = pushed_arms(stick, value->x, value->y, action->sent.pushed);
	view->x = value->x;
	view->y = value->y;
	view->arms = is_analog(stick) ? 0 : pushed & ~(1U << OUTER);
	view->on = stick->outer_key.count && pushed >> OUTER;
	view->latched = grip->is_locked;
	if (view->touched || view->latched)
		view_centre(grip, view);
}

const struct kind stick_kind = {
	.name = "stick",
	.options = options,
	.option_count = LENGTH(options),
	.takes_one_finger = true,
	.check = check,
	.devices = devices,
	.chord = chord,
	.land = land,
	.move = move,
	.lift = lift,
	.unlock = unlock,
	.derive = derive,
	.view = view,
};
