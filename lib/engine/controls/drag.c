/* A drag: the mouse, the wheel, the pointer or a gamepad's stick, and a key for each gesture. */
#include "drag_parts.h"

#include <math.h>

#define SCROLL_STEP 40.0
/* As fast as a stick at full tilt moves the mouse. */
#define FULL_TILT_SPEED 800.0

/* The content follows the finger, so a finger that moves down turns the wheel up. */
static void scroll(struct zinput_engine *engine, struct action *action, double dx, double dy)
{
	output_turn_wheel(&engine->output, KEY_WHEEL_LEFT,
			  take_steps(&action->sent.remainder_x, dx, SCROLL_STEP));
	output_turn_wheel(&engine->output, KEY_WHEEL_UP,
			  take_steps(&action->sent.remainder_y, dy, SCROLL_STEP));
}

static double look_of(const struct zinput_engine *engine, const struct drag_options *drag)
{
	return drag->look ? engine->look : 1;
}

static void tilt(struct zinput_engine *engine, struct action *action, double scale_x, double scale_y)
{
	const struct drag_options *drag = &action->control->drag;
	struct drag_motion speed = drag_present_speed(engine, action);
	double x = speed.dx * scale_x * look_of(engine, drag) / FULL_TILT_SPEED;
	double y = speed.dy * scale_y * look_of(engine, drag) / FULL_TILT_SPEED;
	double length = hypot(x, y);
	double stretch =
		length > 1e-9 ? (drag->dead_zone + (1 - drag->dead_zone) * fmin(length, 1)) / length : 0;
	action_tilt(engine, action, drag->output == DRAG_PAD_LEFT ? ANALOG_PAD_LEFT : ANALOG_PAD_RIGHT,
		    x * stretch, y * stretch);
}

static bool has_keys(const struct drag_options *drag)
{
	return drag->key.count || drag->tap_key.count || drag->long_key.count ||
	       drag->two_finger_tap_key.count || drag->two_finger_key.count || drag->lift_key.count;
}

static void derive_motion(struct zinput_engine *engine, struct action *action, const struct value *value)
{
	const struct drag_options *drag = &action->control->drag;
	double scale_x = drag->invert & INVERT_X ? -drag->sensitivity : drag->sensitivity;
	double scale_y = drag->invert & INVERT_Y ? -drag->sensitivity : drag->sensitivity;
	if (drag->axis != AXIS_BOTH)
		*(drag->axis == AXIS_X ? &scale_y : &scale_x) = 0;
	struct drag_motion motion = {value->dx - value->withheld_dx, value->dy - value->withheld_dy,
				     value->scroll_dx, value->scroll_dy};
	if (drag->acceleration + drag->momentum > 0 || drag_tilts(drag))
		drag_follow_speed(engine, action, value, &motion);

	double dx = motion.dx * scale_x;
	double dy = motion.dy * scale_y;
	if (drag->output == DRAG_MOUSE)
		(drag->smooth ? output_spread : output_move)(&engine->output, dx * look_of(engine, drag),
							     dy * look_of(engine, drag));
	else if (drag->output == DRAG_SCROLL)
		scroll(engine, action, dx, dy);
	else if (drag_tilts(drag))
		tilt(engine, action, scale_x, scale_y);
	if (drag->two_finger == TWO_FINGER_SCROLL)
		scroll(engine, action, motion.scroll_dx * scale_x, motion.scroll_dy * scale_y);
}

static void derive_pointer(struct zinput_engine *engine, struct action *action, const struct value *value)
{
	for (unsigned gesture = 0; gesture < GESTURES && value->interrupted; gesture++)
		hold_drop(&engine->output, &action->holds[gesture]);
	action_point(engine, action, grip_of(engine, action->control), value);

	/* A click must follow its position, and two devices keep no order. */
	for (unsigned gesture = 0; gesture < GESTURES; gesture++) {
		const struct hold *hold = &action->holds[gesture];
		bool is_new = (value->tapped >> gesture & 1) || (value->held >> gesture & 1 && !hold->wanted);
		engine->output.next_click_on_pointer |=
			action->control->drag.from_finger && is_new && chord_clicks(hold->chord);
	}
}

static void derive(struct zinput_engine *engine, struct action *action, const struct value *value)
{
	derive_motion(engine, action, value);
	if (drag_places_cursor(&action->control->drag))
		derive_pointer(engine, action, value);
	if (!has_keys(&action->control->drag))
		return;

	/* The options that are keys come in the order of the gestures' bits. */
	for (unsigned gesture = 0; gesture < GESTURES; gesture++) {
		hold_set(&engine->output, &action->holds[gesture], value->held >> gesture & 1);
		if (value->tapped >> gesture & 1)
			hold_tap(&engine->output, &action->holds[gesture]);
	}
}

/* Of several, a palm is not the one to draw. */
static void view(const struct zinput_engine *engine, const struct grip *grip, const struct action *action,
		 struct control_view *view)
{
	const struct drag_grip *state = grip->own;
	if (state->lead)
		view_place(state->lead, view);
	else
		view_finger(engine, grip, action, view);
}

BEHAVIOUR(drag, drag_land, drag_lift, derive, view, .grip_size = sizeof(struct drag_grip),
	  .action_size = sizeof(struct drag_speed), .move = drag_move, .settle = drag_settle,
	  .cross = drag_cross);
