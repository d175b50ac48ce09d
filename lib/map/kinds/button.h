/* A button: a key, and what a toggle, turbo, a long press, a double tap or a switch makes of it. */
#pragma once

#include "effects.h"
#include "schema.h"
#include "text.h"

enum { MIN_LONG_AFTER_MS = 100, MAX_LONG_AFTER_MS = 5000 };

enum toggle { TOGGLE_NO, TOGGLE_YES, TOGGLE_HOLD, TOGGLE_ONCE };

struct button_options {
	struct chords key;
	struct steps sequence;
	char *text; /* composed; or NULL */
	char id[NAME_SIZE];
	char action[NAME_SIZE];
	int toggle;
	bool keep;
	double latch_after; /* ms; 0 is never */
	double turbo;
	double look_speed; /* 0 if not given */
	struct chord long_key, double_key;
	double long_after; /* ms */
	struct lengths aim, aim_radius;
	bool aims; /* its action has aim */
	bool slide, overlap;
	char drag[NAME_SIZE];
	int drag_control; /* the drag that it names, or NO_CONTROL */
	struct context_switch context_switch;
	int command;
	char drawer[NAME_SIZE];
};

static const struct map_option button_option_table[] = {
	{"key", OPTION_FIRST_KEY, OF_KIND(button, key), "The key that it holds.", .of_action = true},
	{"sequence", OPTION_SEQUENCE, OF_KIND(button, sequence), "Keys that it presses, one after another.",
	 .of_action = true},
	{"text", OPTION_TEXT, OF_KIND(button, text), "A line that it types.", .of_action = true},
	{"toggle", OPTION_CHOICE, OF_KIND(button, toggle), "One press latches it, and the next lets it go.",
	 .fallback = "no", .choices = LIST_OF("no", "yes", "hold", "once"), .of_action = true},
	{"latch_after", OPTION_NUMBER, OF_KIND(button, latch_after),
	 "A longer press latches it, and a shorter one lets it go.", .min = 50, .max = 5000, .unit = "ms",
	 .of_action = true},
	{"keep", OPTION_FLAG, OF_KIND(button, keep), "A toggle is latched again after a menu.",
	 .of_action = true},
	{"turbo", OPTION_NUMBER, OF_KIND(button, turbo), "Repeats the key this many times a second.",
	 .min = 0.1, .max = 500, .unit = "hz", .of_action = true},
	{"look_speed", OPTION_NUMBER, OF_KIND(button, look_speed),
	 "Multiplies the look's speed while it is on.", .min = 0.05, .max = 10, .of_action = true},
	{"long_key", OPTION_KEY, OF_KIND(button, long_key), "Another key, for a long press.",
	 .of_action = true},
	{"long_after", OPTION_NUMBER, OF_KIND(button, long_after), "How long a long press takes.",
	 .fallback = "400", .min = MIN_LONG_AFTER_MS, .max = MAX_LONG_AFTER_MS, .unit = "ms",
	 .of_action = true},
	{"double_key", OPTION_KEY, OF_KIND(button, double_key), "Another key, for a double tap.",
	 .of_action = true},
	{"aim", OPTION_POSITION, OF_KIND(button, aim),
	 "A slide points the cursor around this place, and the lift sends the key.", .of_action = true},
	{"aim_radius", OPTION_LENGTH, OF_KIND(button, aim_radius),
	 "How far a full slide takes the cursor from the centre of the aim.", .fallback = "30%",
	 .of_action = true},
	{"switch", OPTION_SWITCH, OF_KIND(button, context_switch), "Changes to another context.",
	 .choices = switch_verbs, .of_action = true},
	{"command", OPTION_CHOICE, OF_KIND(button, command), "Opens the quick menu, or pauses the controls.",
	 .fallback = "none", .choices = button_commands, .of_action = true},
	{"action", OPTION_NAME, OF_KIND(button, action),
	 "Makes it a second button for the one of this name."},
	{"slide", OPTION_FLAG, OF_KIND(button, slide), "A finger may roll onto it and off it."},
	{"overlap", OPTION_FLAG, OF_KIND(button, overlap),
	 "A sliding thumb holds it and its neighbour at once."},
	{"drag", OPTION_NAME, OF_KIND(button, drag), "Its finger also moves this drag, to aim while firing."},
	{"drawer", OPTION_NAME, OF_KIND(button, drawer), "The drawer that it is in."},
	{"id", OPTION_NAME, OF_KIND(button, id), "What programs call it, if not its name."},
	{0},
};

/* A slide of this length takes the cursor to aim_radius. */
#define AIM_SLIDE_MM 12.0

static inline bool button_has_key(const struct button_options *button)
{
	return button->key.count && button->key.items[0].count;
}

static inline bool button_latches(const struct button_options *button)
{
	return button->toggle || button->latch_after > 0;
}

/* Whether a press plays steps, in place of holding a key. */
static inline bool button_plays(const struct button_options *button)
{
	return button->sequence.count || button->text;
}

static inline bool button_check(const void *options, const char **option, char **error)
{
	const struct button_options *button = options;
	size_t steps = button->sequence.count + (button->text ? text_count(button->text) : 0);
	*option = button->text ? "text" : "sequence";
	if (button->text && !*button->text)
		return fail(error, "there is nothing to type");
	if (button_plays(button) && button_has_key(button))
		return fail(error, "the button has a key too; make that the first step of a sequence");
	return steps <= MAX_STEPS ||
	       fail(error, "a button plays at most %d steps, and each character is one; this has %zu",
		    MAX_STEPS, steps);
}

static inline unsigned button_devices(const void *options)
{
	const struct button_options *button = options;
	unsigned devices = button->text ? DEVICE_BIT(ZINPUT_DEVICE_KEYBOARD) : 0;
	for (size_t i = 0; i < button->sequence.count; i++)
		devices |= chord_devices(&button->sequence.items[i].chord);
	return devices | (button->aim.count ? POINTER_DEVICES : 0);
}

static const struct schema button_schema = {
	.name = "button",
	.options = button_option_table,
	.title = "Button",
	.help = "Holds a key",
	.reports = {{"held", REPORT_HELD},
		    {"pressed", REPORT_PRESSED},
		    {"released", REPORT_RELEASED},
		    {"x", REPORT_POINTED_X},
		    {"y", REPORT_POINTED_Y}},
	.check = button_check,
	.devices = button_devices,
};
