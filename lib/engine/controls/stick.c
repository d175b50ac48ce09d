/* A stick: four keys, the mouse's speed, a gamepad's stick, or the cursor's place around a hero. */
#include "behaviour.h"

#include "cursor_turns.h"

#include <math.h>
#include <sys/param.h>

#define OUTER_TILT 0.9
/* A d-pad's arm is pushed within 60 degrees, so a straight is twice as wide as a diagonal. */
#define DPAD_ARM_COSINE 0.5
#define LOCK_RADII 2.0
#define ROUNDING 1e-9
/* However small a stick is. */
#define WIDEST_MARGIN 0.3

/* The holds, and the bits of what is pushed, are the four arms and then these. */
enum { OUTER = ARMS, TOUCH, TILT, ARM_BITS = (1 << ARMS) - 1 };

struct stick_grip {
	bool is_locked;
};

/* The last tilt that was past the threshold, or that let the keys go. */
struct stick_action {
	bool is_known;
	double x, y;
};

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

	double length = sqrt(tilt.x * tilt.x + tilt.y * tilt.y);
	if (length > 1 && (stick->keep_angle || stick_needs_angle(stick)))
		tilt = (struct offset){tilt.x / length, tilt.y / length};
	if (length > 1 && stick->follow) {
		grip->centre_x = finger->x - tilt.x * reach.half_width;
		grip->centre_y = finger->y - tilt.y * reach.half_height;
	}

	if (stick->output == STICK_POINTER && length >= stick_key_threshold(stick))
		drag_yield_to_walk(engine, finger);

	struct value *value = grip_write(engine, grip);
	value->x = clamp(tilt.x, -1, 1);
	value->y = clamp(tilt.y, -1, 1);
	value->held = stick->touch_key.count > 0;
	/* Past the rim, the same tremor turns the tilt less. */
	double radius = MIN(reach.half_width, reach.half_height) * (stick->follow ? 1 : MAX(length, 1));
	value->margin = (float)MIN(TREMOR_MM / radius, WIDEST_MARGIN);
}

static void land(struct zinput_engine *engine, struct grip *grip, struct finger *finger)
{
	*(struct stick_grip *)grip->own = (struct stick_grip){0};
	grip_set_centre(engine, grip, finger);
	move(engine, grip, finger);
}

static void lift(struct zinput_engine *engine, struct grip *grip, struct finger *finger, bool cancelled)
{
	struct stick_grip *state = grip->own;
	if (grip->control->stick.outer_lock && !cancelled) {
		struct shape reach = control_reach(grip->control, grip->size);
		struct offset tilt = offset_of(grip, finger, &reach);
		state->is_locked = hypot(tilt.x, tilt.y) >= LOCK_RADII - ROUNDING;
	}
	if (!state->is_locked)
		*grip_write(engine, grip) = (struct value){0};
}

static void unlock(struct zinput_engine *engine, struct grip *grip)
{
	struct stick_grip *state = grip->own;
	if (state->is_locked)
		*grip_write(engine, grip) = (struct value){0};
	state->is_locked = false;
}

static bool reaches(double tilt, double threshold, double hysteresis, bool was_pushed)
{
	return tilt > 0 && tilt >= threshold - (was_pushed ? hysteresis : 0) - ROUNDING;
}

static unsigned arms_by_sector(const struct stick_options *stick, double x, double y, double margin,
			       unsigned before)
{
	enum { UP = 1 << ARM_UP, LEFT = 1 << ARM_LEFT, DOWN = 1 << ARM_DOWN, RIGHT = 1 << ARM_RIGHT };
	static const unsigned clockwise[] = {UP,   UP | RIGHT,  RIGHT, DOWN | RIGHT,
					     DOWN, DOWN | LEFT, LEFT,  UP | LEFT};
	unsigned stride = stick->directions == DIRECTIONS_8 ? 1 : 2;
	unsigned sectors = LENGTH(clockwise) / stride;
	unsigned arms = clockwise[stride * sector_of(sectors, x, y)];
	for (unsigned sector = 0; sector < sectors && before && arms != before && margin > 0; sector++)
		if (clockwise[stride * sector] == before && sector_is_near(sectors, sector, x, y, margin))
			return before;
	return arms;
}

/* The threshold is exact for a finger that goes over it, but a tremor there does not go back and forth. */
static bool trembles_on_threshold(const struct action *action, const struct value *value)
{
	const struct stick_action *state = action->own;
	return state->is_known && hypot(value->x - state->x, value->y - state->y) < value->margin;
}

static void note_threshold(struct action *action, const struct value *value, unsigned pushed)
{
	const struct stick_options *stick = &action->control->stick;
	struct stick_action *state = action->own;
	bool is_pushed = pushed & ARM_BITS;
	bool is_past = reaches(hypot(value->x, value->y), stick_key_threshold(stick), 0, false);
	if (is_pushed ? is_past : (action->sent.pushed & ARM_BITS) != 0)
		*state = (struct stick_action){value->margin > 0, value->x, value->y};
	else if (!trembles_on_threshold(action, value))
		state->is_known = false;
}

/* Negative for an arm that it leans away from. */
static double arm_tilt(const struct value *value, enum arm arm)
{
	const double tilts[ARMS] = {
		[ARM_UP] = -value->y, [ARM_LEFT] = -value->x, [ARM_DOWN] = value->y, [ARM_RIGHT] = value->x};
	return tilts[arm];
}

static unsigned arms_of_cross(const struct value *value, double margin, unsigned before)
{
	double least = DPAD_ARM_COSINE * hypot(value->x, value->y);
	unsigned arms = 0;
	for (unsigned arm = 0; arm < ARMS; arm++)
		arms |= (unsigned)reaches(arm_tilt(value, arm), least, margin, before >> arm & 1) << arm;
	return arms;
}

static double margin_of(const struct stick_options *stick, const struct value *value)
{
	return stick->has_hysteresis ? stick->hysteresis : value->margin;
}

static unsigned pushed_arms(const struct action *action, const struct value *value)
{
	const struct stick_options *stick = &action->control->stick;
	double x = value->x, y = value->y;
	double threshold = stick_key_threshold(stick);
	double length = sqrt(x * x + y * y);
	double margin = margin_of(stick, value);
	unsigned before = action->sent.pushed & ARM_BITS;
	unsigned outer = (unsigned)reaches(length, OUTER_TILT, margin, action->sent.pushed >> OUTER & 1)
			 << OUTER;
	if (stick_has_sectors(stick)) {
		bool is_past = reaches(length, threshold, stick->hysteresis, before);
		if (is_past != (before != 0) && trembles_on_threshold(action, value))
			return outer | before;
		if (!is_past)
			return outer;
		return outer | (stick->directions == DIRECTIONS_PER_AXIS
					? arms_of_cross(value, margin, before)
					: arms_by_sector(stick, x, y, margin, before));
	}

	unsigned pushed = outer;
	for (unsigned arm = 0; arm < ARMS; arm++)
		pushed |= (unsigned)reaches(arm_tilt(value, arm), threshold, stick->hysteresis,
					    before >> arm & 1)
			  << arm;
	return pushed;
}

/* What one axis of the tilt makes of an analog output. */
static double respond(const struct stick_options *stick, enum analog analog, double tilt)
{
	double past_slack = copysign(fmax(fabs(tilt) - stick->slack, 0), tilt);
	return analog == ANALOG_MOUSE ? past_slack * stick->sensitivity
				      : clamp(past_slack * stick->gain, -1, 1);
}

static void derive_analog(struct zinput_engine *engine, struct action *action, const struct value *value)
{
	static const enum analog analogs[] = {[STICK_MOUSE] = ANALOG_MOUSE,
					      [STICK_PAD_LEFT] = ANALOG_PAD_LEFT,
					      [STICK_PAD_RIGHT] = ANALOG_PAD_RIGHT};
	const struct stick_options *stick = &action->control->stick;
	double length = hypot(value->x, value->y);
	enum analog analog = analogs[stick->output];
	double scale = 1;
	/* The travel past the dead zone is stretched over the whole range, so that slow motion is still
	 * possible. */
	if (length < 1)
		scale = length > stick->threshold ? (1 - stick->threshold / length) / (1 - stick->threshold)
						  : 0;
	action_tilt(engine, action, analog, respond(stick, analog, value->x * scale),
		    respond(stick, analog, value->y * scale));
}

static void derive_analog_arms(struct zinput_engine *engine, struct action *action, const struct value *value)
{
	/* In the order of their keys. */
	static const enum analog analogs[] = {ANALOG_PAD_LEFT, ANALOG_PAD_RIGHT, ANALOG_MOUSE};
	const struct stick_options *stick = &action->control->stick;
	double tilts[ANALOGS][ARMS] = {0};

	for (enum arm arm = 0; arm < ARMS; arm++) {
		unsigned key = stick_analog_key(stick, arm);
		if (!key || action->holds[arm].wanted)
			continue;
		enum analog analog = analogs[(key - KEY_LSTICK_UP) / ARMS];
		tilts[analog][(key - KEY_LSTICK_UP) % ARMS] +=
			respond(stick, analog, fmax(arm_tilt(value, arm), 0));
	}
	for (enum analog analog = 0; analog < ANALOGS; analog++) {
		const double *tilt = tilts[analog];
		action_tilt(engine, action, analog, tilt[ARM_RIGHT] - tilt[ARM_LEFT],
			    tilt[ARM_DOWN] - tilt[ARM_UP]);
	}
}

static void derive_tilt(struct zinput_engine *engine, struct action *action, const struct value *value,
			bool was_tilted)
{
	const struct stick_options *stick = &action->control->stick;
	double margin = margin_of(stick, value);
	bool holds = reaches(hypot(value->x, value->y), stick_key_threshold(stick), margin, was_tilted);
	action->sent.pushed |= (unsigned)holds << TILT;
	if (holds && stick->output == STICK_POINTER)
		holds = cursor_walk(engine, action, value, &action->holds[TILT], !was_tilted);
	else
		cursor_stop_walk(engine, action);
	hold_set(&engine->output, &action->holds[TILT], holds);
}

static void derive(struct zinput_engine *engine, struct action *action, const struct value *value)
{
	const struct stick_options *stick = &action->control->stick;
	unsigned pushed = pushed_arms(action, value);
	bool was_tilted = action->sent.pushed >> TILT & 1;
	if (stick_has_sectors(stick) && !stick->has_hysteresis)
		note_threshold(action, value, pushed);
	action->sent.pushed = pushed;
	for (unsigned arm = 0; arm <= OUTER; arm++) {
		bool is_pushed = pushed >> arm & 1;
		if (is_pushed && arm != OUTER)
			hold_abort(&engine->output, &action->holds[(arm + ARMS / 2) % ARMS]);
		hold_set(&engine->output, &action->holds[arm],
			 is_pushed && (arm == OUTER || !stick_only_tilts(stick, arm)));
	}
	if (stick->touch_key.count)
		hold_set(&engine->output, &action->holds[TOUCH],
			 value->held || value->x != 0 || value->y != 0);
	if (stick->tilt_key.count || stick->output == STICK_POINTER)
		derive_tilt(engine, action, value, was_tilted);
	if (stick_is_analog(stick))
		derive_analog(engine, action, value);
	else if (stick->analog)
		derive_analog_arms(engine, action, value);
}

static void view(const struct zinput_engine *engine, const struct grip *grip, const struct action *action,
		 struct control_view *view)
{
	const struct stick_options *stick = &grip->control->stick;
	const struct stick_grip *state = grip->own;
	const struct value *value = grip_value(engine, grip);
	unsigned pushed = pushed_arms(action, value);
	view->x = value->x;
	view->y = value->y;
	view->arms = stick_is_analog(stick) || stick->output == STICK_POINTER ? 0 : pushed & ARM_BITS;
	view->on = stick->outer_key.count && pushed >> OUTER;
	view->latched = state->is_locked;
	if (view->touched || view->latched)
		view_centre(grip, view);
}

BEHAVIOUR(stick, land, lift, derive, view, .grip_size = sizeof(struct stick_grip),
	  .action_size = sizeof(struct stick_action), .move = move, .unlock = unlock);
