/* A drag: the mouse, the wheel, the pointer or a gamepad's stick, and a key for each gesture. */
#pragma once

#include "schema.h"

enum drag_output { DRAG_MOUSE, DRAG_SCROLL, DRAG_POINTER, DRAG_PAD_LEFT, DRAG_PAD_RIGHT, DRAG_NONE };
enum drag_axis { AXIS_BOTH, AXIS_X, AXIS_Y };
enum invert { INVERT_NONE, INVERT_X, INVERT_Y, INVERT_BOTH };
enum two_finger { TWO_FINGER_NONE, TWO_FINGER_SCROLL };

struct drag_options {
	int output;
	double sensitivity;
	int axis, invert;
	bool look, smooth;
	double acceleration;
	double momentum; /* seconds */
	double dead_zone;
	bool tap_hold, long_hold;
	struct chord key, tap_key, long_key, two_finger_tap_key, two_finger_key, lift_key;
	double offset; /* mm */
	bool from_finger;
	int two_finger;
};

static const struct map_option drag_option_table[] = {
	{"output", OPTION_CHOICE, OF_KIND(drag, output), "What it moves.", .fallback = "mouse",
	 .choices = LIST_OF("mouse", "scroll", "pointer", "pad_left", "pad_right", "none")},
	{"sensitivity", OPTION_NUMBER, OF_KIND(drag, sensitivity),
	 "How far it moves the mouse, the wheel or the stick.", .fallback = "1", .min = MIN_SENSITIVITY,
	 .max = MAX_SENSITIVITY},
	{"look", OPTION_FLAG, OF_KIND(drag, look),
	 "The game's sensitivity applies. Turn it off for a cursor.", .fallback = "yes"},
	{"axis", OPTION_CHOICE, OF_KIND(drag, axis), "Moves along one axis only.", .fallback = "both",
	 .choices = LIST_OF("both", "x", "y")},
	{"invert", OPTION_CHOICE, OF_KIND(drag, invert), "Flips an axis.", .fallback = "none",
	 .choices = LIST_OF("none", "x", "y", "both")},
	{"smooth", OPTION_FLAG, OF_KIND(drag, smooth), "Evens out the mouse's motion from frame to frame."},
	{"acceleration", OPTION_NUMBER, OF_KIND(drag, acceleration), "A fast swipe turns further.",
	 .fallback = "0", .max = 10, .yes = 1},
	{"momentum", OPTION_NUMBER, OF_KIND(drag, momentum), "A flick glides on for this many seconds.",
	 .fallback = "0", .max = 5, .unit = "s", .yes = 0.8},
	{"dead_zone", OPTION_NUMBER, OF_KIND(drag, dead_zone),
	 "The stick's least tilt. Raise it if slow aim does nothing; lower it if aim jumps.",
	 .fallback = "0.27", .max = 0.9},
	{"key", OPTION_KEY, OF_KIND(drag, key), "Held while it is touched."},
	{"tap_key", OPTION_KEY, OF_KIND(drag, tap_key), "Sent by a tap, and held by a tap and then a drag."},
	{"tap_hold", OPTION_FLAG, OF_KIND(drag, tap_hold), "A touch just after a tap holds the tap's key.",
	 .fallback = "yes"},
	{"long_key", OPTION_KEY, OF_KIND(drag, long_key), "Held by a finger that rests."},
	{"long_hold", OPTION_FLAG, OF_KIND(drag, long_hold),
	 "A rest holds its key at once. Else the lift sends it, and a slide still drags.", .fallback = "yes"},
	{"two_finger_tap_key", OPTION_KEY, OF_KIND(drag, two_finger_tap_key),
	 "Sent by a tap of two fingers."},
	{"two_finger", OPTION_CHOICE, OF_KIND(drag, two_finger), "What two fingers that move together do.",
	 .fallback = "none", .choices = LIST_OF("none", "scroll")},
	{"two_finger_key", OPTION_KEY, OF_KIND(drag, two_finger_key),
	 "Held while two fingers move together."},
	{"lift_key", OPTION_KEY, OF_KIND(drag, lift_key),
	 "Sent when the finger lifts, to click where it has slid to."},
	{"offset", OPTION_NUMBER, OF_KIND(drag, offset),
	 "The cursor sits this far above the finger, in plain sight.", .fallback = "0", .max = 30,
	 .unit = "mm"},
	{"from_finger", OPTION_FLAG, OF_KIND(drag, from_finger),
	 "The cursor goes under the finger that lands, and the mouse moves from there."},
	{0},
};

static inline bool drag_tilts(const struct drag_options *drag)
{
	return drag->output == DRAG_PAD_LEFT || drag->output == DRAG_PAD_RIGHT;
}

static inline bool drag_places_cursor(const struct drag_options *drag)
{
	return drag->output == DRAG_POINTER || (drag->output == DRAG_MOUSE && drag->from_finger);
}

static inline unsigned drag_devices(const void *options)
{
	const struct drag_options *drag = options;
	if (drag_places_cursor(drag))
		return POINTER_DEVICES;
	bool needs_mouse = drag->output == DRAG_MOUSE || drag->output == DRAG_SCROLL ||
			   drag->two_finger == TWO_FINGER_SCROLL;
	return (needs_mouse ? DEVICE_BIT(ZINPUT_DEVICE_MOUSE) : 0) |
	       (drag_tilts(drag) ? DEVICE_BIT(ZINPUT_DEVICE_GAMEPAD) : 0);
}

static const struct schema drag_schema = {
	.name = "drag",
	.options = drag_option_table,
	.title = "Drag",
	.help = "Moves the mouse, the wheel or the cursor",
	.reports = {{"dx", REPORT_DX},
		    {"dy", REPORT_DY},
		    {"held", REPORT_HELD},
		    {"x", REPORT_POINTED_X},
		    {"y", REPORT_POINTED_Y}},
	.is_surface = true,
	.devices = drag_devices,
};
