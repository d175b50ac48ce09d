#include "words.h"

#include <glib.h>

const char *const group_titles[OPTION_GROUPS] = {"Basics", "Style", "Extras", "Feel", "Place", "Other"};

const struct option_words option_words[] = {
	{"button", "key", GROUP_BASICS, "Key"},
	{"button", "toggle", GROUP_BASICS, "Stays pressed", "Whether it stays down after the finger lifts."},
	{"button", "switch", GROUP_EXTRAS, "Leads to", "Brings other controls, as for a menu or a car."},
	{"button", "drag", GROUP_EXTRAS, "Look while held", "Its finger also moves this look area."},
	{"button", "look_speed", GROUP_EXTRAS, "Look speed",
	 "While it is on. Under 1 it slows the look, as for sights."},
	{"button", "long_key", GROUP_EXTRAS, "Long press"},
	{"button", "double_key", GROUP_EXTRAS, "Double tap"},
	{"button", "turbo", GROUP_EXTRAS, "Rapid fire"},
	{"button", "sequence", GROUP_EXTRAS, "Sequence"},
	{"button", "text", GROUP_EXTRAS, "Text"},
	{"button", "aim", GROUP_EXTRAS, "Aim a skill"},
	{"button", "aim_radius", GROUP_EXTRAS, "Skill's range"},
	{"button", "command", GROUP_EXTRAS, "Quick menu or pause", "For zinput itself, and not the game."},
	{"button", "slide", GROUP_FEEL, "Roll on and off"},
	{"button", "overlap", GROUP_FEEL, "Roll onto two",
	 "A rolling thumb holds it and its neighbour at once."},
	{"button", "long_after", GROUP_FEEL, "Long press time"},
	{"button", "latch_after", GROUP_FEEL, "Lock by holding",
	 "After a press this long it stays down, until a short one."},
	{"button", "keep", GROUP_FEEL, "Outlasts a menu",
	 "If it stayed pressed, it is so again after a menu."},
	{"button", "action", GROUP_OTHER, "Same as", "Makes it a second button for another one."},
	{"button", "id", GROUP_OTHER, "Name for programs"},

	{"stick", "keys", GROUP_BASICS, "Keys"},
	{"stick", "output", GROUP_BASICS, "Works as", "What the game gets from it."},
	{"stick", "dpad", GROUP_STYLE, "D-pad", "A cross, which favours the straight directions."},
	{"stick", "outer_key", GROUP_EXTRAS, "Key at the rim"},
	{"stick", "outer_lock", GROUP_EXTRAS, "Auto-run"},
	{"stick", "touch_key", GROUP_EXTRAS, "Key while touched"},
	{"stick", "tilt_key", GROUP_EXTRAS, "Key while tilted",
	 "Such as the click that makes the hero walk."},
	{"stick", "aim", GROUP_EXTRAS, "Hero's place", "A stick that places the cursor does so around this."},
	{"stick", "aim_radius", GROUP_EXTRAS, "Cursor's range", "How far from the hero the cursor goes."},
	{"stick", "radius", GROUP_FEEL, "Thumb travel"},
	{"stick", "threshold", GROUP_FEEL, "Dead zone"},
	{"stick", "hysteresis", GROUP_FEEL, "Steadiness",
	 "A key lets go only this far inside the dead zone."},
	{"stick", "directions", GROUP_FEEL, "Directions", "How many ways it can point."},
	{"stick", "follow", GROUP_FEEL, "Follows the thumb"},
	{"stick", "sensitivity", GROUP_FEEL, "Mouse speed"},
	{"stick", "floating", GROUP_PLACE, "Floats in its area"},
	{"stick", "margin", GROUP_PLACE, "Extra reach", "It also takes a thumb that lands this far outside."},
	{"stick", "keep_angle", GROUP_OTHER, "True angle past the rim"},
	{"stick", "analog", GROUP_OTHER, "Gradual keys"},
	{"stick", "gain", GROUP_OTHER, "Tilt boost"},
	{"stick", "slack", GROUP_OTHER, "Axis dead zone"},

	{"drag", "output", GROUP_BASICS, "Works as", "What the game gets from it."},
	{"drag", "sensitivity", GROUP_BASICS, "Speed"},
	{"drag", "tap_key", GROUP_BASICS, "Tap"},
	{"drag", "invert", GROUP_BASICS, "Invert", "Turns the motion around."},
	{"drag", "key", GROUP_EXTRAS, "Key while touched"},
	{"drag", "long_key", GROUP_EXTRAS, "Long press"},
	{"drag", "lift_key", GROUP_EXTRAS, "Key on lifting"},
	{"drag", "tap_hold", GROUP_EXTRAS, "Tap, then drag"},
	{"drag", "long_hold", GROUP_EXTRAS, "A rest holds its key"},
	{"drag", "two_finger_tap_key", GROUP_EXTRAS, "Two-finger tap"},
	{"drag", "two_finger", GROUP_EXTRAS, "Two-finger drag"},
	{"drag", "two_finger_key", GROUP_EXTRAS, "Two-finger drag's key"},
	{"drag", "smooth", GROUP_FEEL, "Smoothing"},
	{"drag", "acceleration", GROUP_FEEL, "Acceleration"},
	{"drag", "momentum", GROUP_FEEL, "Glide"},
	{"drag", "look", GROUP_FEEL, "Counts as looking",
	 "The sensitivity sliders apply. Turn it off for a menu's cursor."},
	{"drag", "offset", GROUP_FEEL, "Cursor lift",
	 "A cursor that follows the finger sits this far above it."},
	{"drag", "from_finger", GROUP_FEEL, "Starts at the finger"},
	{"drag", "axis", GROUP_FEEL, "Directions", "Keeps the motion to one line."},
	{"drag", "dead_zone", GROUP_FEEL, "Least tilt"},

	{"pinch", "keys", GROUP_BASICS, "Keys"},
	{"pinch", "sensitivity", GROUP_BASICS, "Speed"},

	{"radial", "keys", GROUP_BASICS, "Keys"},
	{"radial", "labels", GROUP_BASICS, "Labels of the keys"},
	{"radial", "tap_key", GROUP_BASICS, "Tap", "Sent by a tap, such as the key for the last weapon."},
	{"radial", "radius", GROUP_STYLE, "Size when open"},

	{"strip", "keys", GROUP_BASICS, "Keys"},
	{"strip", "labels", GROUP_BASICS, "Labels of the keys"},
	{"strip", "visible", GROUP_BASICS, "Keys in view"},

	{"grid", "keys", GROUP_BASICS, "Keys"},
	{"grid", "labels", GROUP_BASICS, "Labels of the keys"},
	{"grid", "columns", GROUP_BASICS, "Columns"},

	{"drawer", "stay", GROUP_BASICS, "Stays open"},

	{"swipe", "up", GROUP_BASICS, "Swipe up"},
	{"swipe", "left", GROUP_BASICS, "Swipe left"},
	{"swipe", "down", GROUP_BASICS, "Swipe down"},
	{"swipe", "right", GROUP_BASICS, "Swipe right"},
	{"swipe", "tap", GROUP_BASICS, "Tap"},
	{"swipe", "fingers", GROUP_BASICS, "Fingers"},
	{"swipe", "from", GROUP_BASICS, "Starts at"},
	{"swipe", "open", GROUP_BASICS, "Opens a drawer"},
	{"swipe", "switch", GROUP_EXTRAS, "Leads to", "Brings other controls, as for a menu or a car."},
	{"swipe", "command", GROUP_EXTRAS, "Quick menu or pause", "For zinput itself, and not the game."},

	{NULL, "label", GROUP_BASICS, "Label"},
	{NULL, "icon", GROUP_BASICS, "Icon", "The picture on it."},
	{NULL, "size", GROUP_BASICS, "Size"},
	{NULL, "color", GROUP_STYLE, "Colour", ""},
	{NULL, "opacity", GROUP_STYLE, "Opacity"},
	{NULL, "caption", GROUP_STYLE, "Label with the icon"},
	{NULL, "hidden", GROUP_STYLE, "Hidden"},
	{NULL, "zone", GROUP_PLACE, "Part of the screen"},
	{NULL, "at", GROUP_PLACE, "Position"},
	{NULL, "corners", GROUP_PLACE, "Catches near misses"},
	{NULL, "context", GROUP_PLACE, "Shown in"},
	{NULL, "drawer", GROUP_PLACE, "In a drawer"},

	{"map", "name", GROUP_BASICS, "Name"},
	{"map", "description", GROUP_BASICS, "Description"},
	{"map", "cursor", GROUP_BASICS, "When the cursor shows",
	 "The controls that come up by themselves in the game's menus."},
	{"map", "enter_closes", GROUP_BASICS, "Enter closes the keyboard"},
	{"map", "fade", GROUP_BASICS, "Fade out"},
	{"map", "start", GROUP_OTHER, "Starts in"},
	{"map", "unmapped", GROUP_OTHER, "Touches elsewhere"},
	{"map", "avoid", GROUP_OTHER, "Shortcuts to avoid"},
	{"map", "min_hold", GROUP_OTHER, "Shortest press"},
	{0},
};

const struct choice_words choice_words[] = {
	{NULL, "toggle", "no", "No", "It is down while the finger is"},
	{NULL, "toggle", "yes", "Until the next tap", "As for a crouch"},
	{NULL, "toggle", "hold", "Tap locks, hold does not", "As for sights"},
	{NULL, "toggle", "once", "For the next key", "As Shift does; a double tap locks it"},

	{NULL, "switch", "", "Nowhere", "The controls stay as they are"},
	{NULL, "switch", "push", "Open", "Brings other controls, until you go back"},
	{NULL, "switch", "pop", "Go back", "To the controls that were there before"},
	{NULL, "switch", "set", "Change to", "Going back from there leads to Main"},
	{NULL, "switch", "toggle", "Open or close", "The same control leads there and back"},
	{NULL, "switch", "hold", "While held", "Other controls, until the finger lifts"},

	{NULL, "command", "none", "Neither"},
	{NULL, "command", "menu", "Quick menu", "Opens zinput's own menu"},
	{NULL, "command", "pause", "Pause", "Gives the touchscreen back"},

	{"stick", "output", "keys", "Four keys", "Such as W, A, S and D"},
	{"stick", "output", "pointer", "Click to move", "Puts the cursor around the hero"},
	{"drag", "output", "scroll", "Mouse wheel", "Scrolls"},
	{"drag", "output", "pointer", "Pointer", "Puts the cursor where you touch"},
	{NULL, "output", "mouse", "Mouse", "Looks around, or moves the cursor"},
	{NULL, "output", "pad_left", "Left stick", "Of a gamepad"},
	{NULL, "output", "pad_right", "Right stick", "Of a gamepad"},
	{NULL, "output", "none", "Nothing", "Only its other keys are sent"},

	{NULL, "directions", "", "Mostly straight", "With narrow diagonals"},
	{NULL, "directions", "4", "Four ways", "No diagonals"},
	{NULL, "directions", "8", "Eight ways", "All equally wide"},

	{NULL, "axis", "both", "Any way"},
	{NULL, "axis", "x", "Only sideways"},
	{NULL, "axis", "y", "Only up and down"},

	{NULL, "invert", "none", "No"},
	{NULL, "invert", "x", "Left and right"},
	{NULL, "invert", "y", "Up and down"},
	{NULL, "invert", "both", "Both ways"},

	{NULL, "two_finger", "none", "Does not scroll"},
	{NULL, "two_finger", "scroll", "Scrolls"},

	{NULL, "from", "", "Anywhere"},
	{NULL, "from", "top", "Top edge"},
	{NULL, "from", "left", "Left edge"},
	{NULL, "from", "bottom", "Bottom edge"},
	{NULL, "from", "right", "Right edge"},

	{NULL, "caption", "auto", "If there is room"},
	{NULL, "caption", "yes", "Always", "However small it is"},
	{NULL, "caption", "no", "Only if it is large"},

	{NULL, "zone", "", "Its own place"},
	{NULL, "zone", "left", "Left half"},
	{NULL, "zone", "right", "Right half"},
	{NULL, "zone", "full", "Whole screen"},

	{NULL, "unmapped", "ignore", "Do nothing"},
	{NULL, "unmapped", "touch", "Reach the game", "As real touches"},
	{0},
};

bool words_apply(const char *section, const struct control *control)
{
	return section ? g_str_equal(section, control ? kind_name(control->kind) : "map") : control != NULL;
}

const struct option_words *words_of_option(const struct control *control, const struct map_option *option)
{
	for (const struct option_words *words = option_words; words->option; words++)
		if (words_apply(words->section, control) && g_str_equal(words->option, option->name))
			return words;
	return NULL;
}

const struct choice_words *words_of_choice(const struct control *control, const struct map_option *option,
					   const char *choice)
{
	for (const struct choice_words *words = choice_words; words->option; words++)
		if ((!words->section || words_apply(words->section, control)) &&
		    g_str_equal(words->option, option->name) && g_str_equal(words->choice, choice))
			return words;
	return NULL;
}

const char *option_title(const struct control *control, const struct map_option *option)
{
	const struct option_words *words = words_of_option(control, option);
	return words ? words->title : option->name;
}

const char *option_help(const struct control *control, const struct map_option *option)
{
	const struct option_words *words = words_of_option(control, option);
	return words && words->help ? words->help : option->help;
}

const char *choice_title(const struct control *control, const struct map_option *option, const char *choice)
{
	const struct choice_words *words = words_of_choice(control, option, choice);
	return words ? words->title : choice;
}
