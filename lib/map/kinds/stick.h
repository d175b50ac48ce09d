/* A stick: four keys, the mouse's speed, a gamepad's stick, or the cursor's place around a hero. */
#pragma once

#include "schema.h"
#include "text.h"

enum stick_output { STICK_KEYS, STICK_MOUSE, STICK_PAD_LEFT, STICK_PAD_RIGHT, STICK_POINTER, STICK_NONE };
enum directions { DIRECTIONS_PER_AXIS = NO_CHOICE, DIRECTIONS_4, DIRECTIONS_8 };

struct stick_options {
	int output;
	struct chords keys; /* by arm, or none */
	struct lengths radius;
	double threshold; /* 0 if not given: keys then use 0.5, and analog outputs have no dead zone */
	double hysteresis;
	bool has_hysteresis; /* it is given, if only as 0 */
	int directions;
	bool follow, keep_angle, floating, dpad;
	double margin; /* mm */
	struct chord outer_key, touch_key, tilt_key;
	bool outer_lock;
	double sensitivity;
	bool analog;
	double gain, slack;
	struct lengths aim, aim_radius;
};

static const struct map_option stick_option_table[] = {
	{"keys", OPTION_ARROW_KEYS, OF_KIND(stick, keys), "The keys for up, left, down and right."},
	{"output", OPTION_CHOICE, OF_KIND(stick, output), "What it drives.", .fallback = "keys",
	 .choices = LIST_OF("keys", "mouse", "pad_left", "pad_right", "pointer", "none")},
	{"sensitivity", OPTION_NUMBER, OF_KIND(stick, sensitivity), "How fast it moves the mouse.",
	 .fallback = "1", .min = MIN_SENSITIVITY, .max = MAX_SENSITIVITY},
	{"radius", OPTION_LENGTH, OF_KIND(stick, radius), "How far the thumb travels on a floating stick.",
	 .fallback = "12mm"},
	{"threshold", OPTION_NUMBER, OF_KIND(stick, threshold),
	 "The tilt at which it starts to act; 0.5 for keys.", .min = 0.01, .max = 1},
	{"hysteresis", OPTION_NUMBER, OF_KIND(stick, hysteresis),
	 "A key lets go only this much below the threshold.", .max = 1},
	{"directions", OPTION_CHOICE, OF_KIND(stick, directions), "Divides it into equal sectors.",
	 .choices = LIST_OF("4", "8")},
	{"follow", OPTION_FLAG, OF_KIND(stick, follow), "The centre trails a thumb that leaves the ring."},
	{"outer_key", OPTION_KEY, OF_KIND(stick, outer_key), "Held near the rim, as for a sprint."},
	{"outer_lock", OPTION_FLAG, OF_KIND(stick, outer_lock),
	 "Lifting well past the rim keeps it running."},
	{"touch_key", OPTION_KEY, OF_KIND(stick, touch_key), "Held for as long as it is touched."},
	{"tilt_key", OPTION_KEY, OF_KIND(stick, tilt_key),
	 "Held while it is tilted, such as the click that walks."},
	{"dpad", OPTION_FLAG, OF_KIND(stick, dpad),
	 "It is a cross, on which straight is easier than diagonal."},
	{"margin", OPTION_NUMBER, OF_KIND(stick, margin),
	 "It also takes a thumb that lands this far outside.", .fallback = "0", .max = 20, .unit = "mm"},
	{"keep_angle", OPTION_FLAG, OF_KIND(stick, keep_angle),
	 "Past the rim, only the thumb's direction counts."},
	{"floating", OPTION_FLAG, OF_KIND(stick, floating),
	 "It appears wherever the thumb lands in its area."},
	{"analog", OPTION_FLAG, OF_KIND(stick, analog),
	 "Keys that tilt a stick or move the mouse follow the thumb."},
	{"gain", OPTION_NUMBER, OF_KIND(stick, gain), "Multiplies the tilt of the gamepad's stick.",
	 .fallback = "1", .min = 0.1, .max = 10},
	{"slack", OPTION_NUMBER, OF_KIND(stick, slack), "An analog tilt starts this far out on each axis.",
	 .fallback = "0", .max = 0.9},
	{"aim", OPTION_POSITION, OF_KIND(stick, aim), "The hero's place, around which it points the cursor.",
	 .fallback = "50%, 50%"},
	{"aim_radius", OPTION_LENGTH, OF_KIND(stick, aim_radius),
	 "How far a full tilt takes the cursor from the hero.", .fallback = "20%"},
	{0},
};

static inline bool stick_is_dpad(const struct stick_options *stick)
{
	return stick->dpad && stick->output == STICK_KEYS;
}

/* Its threshold is then a circle. */
static inline bool stick_has_sectors(const struct stick_options *stick)
{
	return stick->directions != DIRECTIONS_PER_AXIS || stick_is_dpad(stick);
}

static inline double stick_key_threshold(const struct stick_options *stick)
{
	if (stick->threshold > 0)
		return stick->threshold;
	return stick_is_dpad(stick) || stick->output == STICK_POINTER ? 0.25 : 0.5;
}

static inline bool stick_is_analog(const struct stick_options *stick)
{
	return stick->output == STICK_MOUSE || stick->output == STICK_PAD_LEFT ||
	       stick->output == STICK_PAD_RIGHT;
}

/* Clamping each axis by itself would bend the angle, which these depend on. */
static inline bool stick_needs_angle(const struct stick_options *stick)
{
	return stick->follow || stick_has_sectors(stick) || stick_is_analog(stick) ||
	       stick->output == STICK_POINTER;
}

/* The key of an arm that follows the tilt, in place of being held; or 0. */
static inline unsigned stick_analog_key(const struct stick_options *stick, enum arm arm)
{
	if (!stick->analog || stick->output != STICK_KEYS || !stick->keys.count)
		return 0;
	const struct chord *chord = &stick->keys.items[arm];
	unsigned key = 0;
	for (size_t i = 0; i < chord->count && !key; i++)
		key = chord_tilt_key(&(struct chord){1, {chord->keys[i]}});
	return key;
}

/* A chord with other keys is still held whole from the threshold. */
static inline bool stick_only_tilts(const struct stick_options *stick, enum arm arm)
{
	return stick_analog_key(stick, arm) && stick->keys.items[arm].count == 1;
}

static inline bool stick_check(const void *options, const char **option, char **error)
{
	const struct stick_options *stick = options;
	*option = "hysteresis";
	return stick_is_analog(stick) || stick->hysteresis < stick_key_threshold(stick) ||
	       fail(error, "it must be less than the threshold, or a key would never be released");
}

static inline unsigned stick_devices(const void *options)
{
	const struct stick_options *stick = options;
	if (!stick_is_analog(stick))
		return stick->output == STICK_POINTER ? POINTER_DEVICES : 0;
	return DEVICE_BIT(stick->output == STICK_MOUSE ? ZINPUT_DEVICE_MOUSE : ZINPUT_DEVICE_GAMEPAD);
}

static inline bool stick_mutes(const void *options, const struct map_option *option)
{
	const struct stick_options *stick = options;
	return option->type == OPTION_ARROW_KEYS && stick->output != STICK_KEYS;
}

static const struct schema stick_schema = {
	.name = "stick",
	.options = stick_option_table,
	.title = "Stick",
	.help = "Four keys, or an analog stick",
	.reports = {{"x", REPORT_X}, {"y", REPORT_Y}},
	.takes_one_finger = true,
	.floats = true,
	.floating_radius = OF_KIND(stick, radius),
	.check = stick_check,
	.devices = stick_devices,
	.mutes = stick_mutes,
};
