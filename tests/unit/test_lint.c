#include "runner.h"

#include "lint_examples.h"

#include <glob.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

static const struct example places[] = {
	{BUTTON("a", 5), NULL},
	{BOX("button", "a", "0mm, 0mm", "2mm") HIDDEN, NULL},
	{BUTTON("a", 4), "[button a] at: runs off the screen, 1 mm past its left edge"},
	{BUTTON("a", -3), "[button a] at: runs off the screen, 2 mm past its right edge"},
	{BOX("stick", "a", "50%, 0%", "20mm"), "[stick a] at: runs off the screen, 10 mm past its top edge"},
	{BOX("drag", "a", "50%, 200%", "20mm"),
	 "[drag a] at: runs off the screen, 110 mm past its bottom edge"},
	{BUTTON("a", 20) "key = q\naim = 100%, 0mm\naim_radius = 90mm", NULL},
	{BUTTON("a", 20) "key = q\naim = 50%, 120mm",
	 "[button a] aim: lies off the screen, 20 mm past its bottom edge"},
	{BUTTON("a", 20) "key = q\naim = -170mm, 50%\n" HIDDEN BUTTON("b", 40) "action = a",
	 "[button a] aim: lies off the screen, 10 mm past its left edge"},
	{BOX("button", "a", "50%, 50%", "7%"), NULL},
	{BOX("button", "a", "50%, 50%", "30mm, 6.9mm"), "[button a] size: only 6.9 mm"},
	{BOX("strip", "a", "50%, 50%", "18mm, 9mm") "keys = 1 2 3",
	 "[strip a] size: its cells are only 6 mm"},
	{BOX("strip", "a", "50%, 50%", "18mm, 9mm") "keys = 1 2 3\nvisible = 2", NULL},
};

static const struct example overlaps[] = {
	{BUTTON("a", 20) BUTTON("b", 30), NULL},
	{BUTTON("a", 20) BUTTON("b", 29),
	 "[button b] at: overlaps [button a]; a finger on both goes to \"a\""},
	{BUTTON("a", 20) HIDDEN BUTTON("b", 29), NULL},
	{BUTTON("a", 20) BUTTON("b", 29) HIDDEN, NULL},
	{CURSOR("keyboard") BOX("button", "a", "50%, 80%", "10mm") "context = *",
	 "overlaps the built-in keyboard"},
	/* Only their bounding boxes meet. */
	{BUTTON("a", 20) BOX("button", "b", "28mm, 28mm", "10mm"), NULL},
	{BUTTON("a", 20) BOX("button", "b", "29mm, 29mm", "10mm, 10mm"), NULL},
	{BUTTON("a", 20) BOX("button", "b", "28mm, 28mm", "10mm, 10mm"), "[button b] at: overlaps"},
	{BOX("button", "a", "50%, 50%", "60mm, 8mm") BOX("button", "b", "50%, 50%", "8mm, 50mm"),
	 "[button b] at: overlaps [button a]; a finger on both goes to \"b\""},
	{BUTTON("a", 20) BUTTON("b", 20) "context = car", NULL},
	{BUTTON("a", 20) "context = boat, car\n" BUTTON("b", 20) "context = car", "[button b] at: overlaps"},
	{BUTTON("a", 20) "context = *\n" BUTTON("b", 20) "context = car", "[button b] at: overlaps"},
	{BUTTON("a", 20) BOX("stick", "b", "20mm, 20mm", "40mm"), "[stick b] at: overlaps"},
	{BUTTON("a", 20) BOX("drag", "b", "20mm, 20mm", "40mm"), NULL},
	{BUTTON("a", 20) BOX("touch", "b", "20mm, 20mm", "40mm"), NULL},
	{BUTTON("a", 20) BOX("drag", "b", "20mm, 20mm", "12mm"), "[drag b] at: overlaps"},
	{STICK BUTTON("b", 20) ZONE("drag", "c", "right") ZONE("touch", "d", "full"), NULL},
	{DRAG ZONE("pinch", "b", "right"), NULL},
	{STICK ZONE("drag", "b", "left"), "[drag b] zone: gets no first finger, as [stick a] has the same"},
	{STICK ZONE("button", "b", "left"), "[button b] zone: gets no first finger"},
	{STICK HIDDEN ZONE("drag", "b", "left"), NULL},
	{STICK ZONE("drag", "b", "left") "context = car", NULL},
	{STICK ZONE("drag", "b", "full"), NULL},
	{STICK ZONE("drag", "b", "left") ZONE("drag", "c", "right"), NULL},
	{STICK ZONE("drag", "b", "left") "output = pad_right\n" ZONE("drag", "c", "right"),
	 "[drag b] zone: gets no first finger"},
	{ZONE("drag", "b", "left") STICK,
	 "[stick a] zone: overlaps [drag b]; a finger on both goes to \"b\""},
	{ZONE("button", "a", "left") ZONE("button", "b", "left"), "[button b] zone: overlaps"},
	{BOX("button", "a", "50%, 80%", "10mm") "context = *", NULL},
	{BOX("button", "a", "50%, 80%", "10mm") "context = *\nswitch = toggle keyboard",
	 "[button a] at: overlaps the built-in keyboard"},
	{"[map]\nunmapped = touch\n" ZONE("drag", "a", "full") "context = *\n" SWITCH("b", 20, "*",
										      "push keyboard"),
	 NULL},
};

static const struct example contexts[] = {
	{ENTER BUTTON("b", 40) "context = car", TRAP},
	{ENTER SWITCH("b", 40, "car", "pop"), NULL},
	{ENTER SWITCH("b", 40, "car", "set default"), NULL},
	{ENTER SWITCH("b", 40, "*", "pop"), NULL},
	{SWITCH("a", 20, "default, car", "toggle car"), NULL},
	{SWITCH("a", 20, "default", "toggle car") BUTTON("b", 40) "context = car", TRAP},
	{SWITCH("a", 20, "default", "toggle car") BUTTON("b", 40) "context = car\naction = a", NULL},
	{SWITCH("a", 20, "default", "hold car") BUTTON("b", 40) "context = car", NULL},
	{ENTER SWITCH("b", 40, "car", "push keyboard"), TRAP},
	{ENTER SWITCH("b", 40, "car", "set keyboard"), NULL},
	{ENTER SWITCH("b", 40, "car", "push map") SWITCH("c", 60, "map", "push menu")
		 SWITCH("d", 80, "menu", "set default"),
	 NULL},
	{ENTER SWITCH("b", 40, "car", "push default"),
	 "[button b] switch: from \"default\" other buttons push"},
	{ENTER SWITCH("b", 40, "car", "push map") SWITCH("c", 60, "map", "push car")
		 SWITCH("d", 80, "*", "pop"),
	 "[button c] switch: from \"car\" other buttons push"},
	{SWITCH("a", 20, "default", "toggle car") SWITCH("b", 40, "car", "push default"),
	 "[button b] switch: from"},
	{SWITCH("a", 20, "*", "toggle car") SWITCH("b", 40, "*", "toggle keyboard"), NULL},
	{SWITCH("a", 20, "*", "push car") SWITCH("b", 40, "car", "pop"), NULL},
	/* Only a program enters it. */
	{BUTTON("a", 20) BUTTON("b", 40) "context = car", NULL},
	{ENTER, "[button a] switch: the context \"car\" has no controls, and so no way out"},
	{SWITCH("a", 20, "default", "hold car"), "[button a] switch: the context \"car\" has no controls"},
	{SWITCH("a", 20, "*", "toggle hidden"), NULL},
	{SWITCH("a", 20, "*", "toggle keybaord"), "[button a] switch: the context \"keybaord\" has no "
						  "controls of its own; did you mean \"keyboard\"?"},
	{"[map]\nstart = car\n" BUTTON("a", 20), "[map] start: the context \"car\" has no controls"},
	{"[map]\nstart = car\n" BUTTON("a", 20) BUTTON("b", 40) "context = car",
	 "[map] start: the context \"car\" has no way out"},
	{"[map]\nstart = car\n" SWITCH("a", 20, "car", "set boat") SWITCH("b", 40, "boat", "set car"), NULL},

	{CURSOR("car") BUTTON("a", 20) BUTTON("b", 40) "context = car", NULL},
	{CURSOR("car") BUTTON("a", 20), "[map] cursor: the context \"car\" has no controls"},
	{CURSOR("meun") BUTTON("a", 20) "context = menu",
	 "[map] cursor: the context \"meun\" has no controls of its own; did you mean \"menu\"?"},
	{CURSOR("car") "start = car\n" BUTTON("a", 20) BUTTON("b", 40) "context = car", NULL},
	{CURSOR("car") ENTER BUTTON("b", 40) "context = car", TRAP},
	{CURSOR("default") SWITCH("a", 20, "default", "pop"), NULL},

	{ENTER SWITCH("b", 40, "car", "pop") HIDDEN BUTTON("c", 60) "context = car", TRAP},
	{ENTER SWITCH("b", 40, "car", "pop") HIDDEN BUTTON("c", 60) "action = b", NULL},
	{ENTER SWITCH("b", 40, "car", "pop") HIDDEN,
	 "the context \"car\" has no controls, and so no way out"},
	{ENTER HIDDEN BUTTON("b", 40) "context = car", NULL},
	{ENTER HIDDEN BUTTON("b", 40) "context = car\n" BUTTON("c", 60) "action = a", TRAP},
};

#define AIM BUTTON("a", 20) "key = q\naim = 50%, 50%\n"
#define FEEL "acceleration = yes\nmomentum = 0.5\n"

static const struct example options[] = {
	{STICK "keys = wasd", NULL},
	{DRAG FEEL "smooth = yes\ntap_key = e\ntap_hold = no", NULL},
	{DRAG FEEL "output = scroll", NULL},
	{DRAG FEEL "output = pointer\ntwo_finger = scroll", NULL},
	{DRAG FEEL "output = pad_left\ndead_zone = 0.2\nsensitivity = 2\naxis = x\ninvert = x", NULL},
	{DRAG "output = pad_right\n" BUTTON("b", 20) "drag = a", NULL},
	{DRAG "output = pointer\nsmooth = no\nacceleration = 0\nmomentum = no", NULL},
	{DRAG "output = pad_right\nsmooth = yes", "[drag a] smooth: does nothing"},
	{DRAG "output = scroll\nsmooth = yes", "[drag a] smooth: does nothing"},
	{DRAG "output = pointer\nacceleration = 2", "[drag a] acceleration: does nothing"},
	{DRAG "output = none\nmomentum = yes", "[drag a] momentum: does nothing"},
	{DRAG "dead_zone = 0.2", "[drag a] dead_zone: does nothing"},
	{DRAG "key = e\ntap_hold = no", "[drag a] tap_hold: does nothing"},
	{BUTTON("a", 20) "toggle = yes\nkeep = yes\nslide = yes\noverlap = yes", NULL},
	{DRAG "key = e\nmomentum = yes", "[drag a] momentum: does nothing with key"},
	{DRAG "key = e\nmomentum = yes\ntwo_finger = scroll", NULL},
	{DRAG "key = e\nmomentum = yes\ntwo_finger = scroll\ntwo_finger_key = f",
	 "[drag a] momentum: does nothing with key"},
	{BUTTON("a", 20) "toggle = yes\nkeep = yes\ncontext = *", "[button a] keep: does nothing in every"},
	{BUTTON("a", 20) "toggle = yes\nkeep = yes\n" BUTTON("b", 40) "action = a\ncontext = *",
	 "[button a] keep: does nothing in every"},
	{AIM "switch = hold keyboard", "[button a] switch: does nothing useful with aim"},
	{AIM "switch = hold keyboard\ntoggle = yes", NULL},
	{BUTTON("a", 20) "aim = 50%, 50%", "[button a] aim: does nothing but point"},
	{BUTTON("a", 20) "aim = 50%, 50%\nkey = none", "[button a] aim: does nothing but point"},
	{BUTTON("a", 20) "aim = 50%, 50%\nswitch = push keyboard", NULL},
	{BUTTON("a", 20) "aim = 50%, 50%\ncommand = menu", NULL},
	{BUTTON("a", 20) "keep = no\noverlap = no", NULL},
	{BUTTON("a", 20) "keep = yes", "[button a] keep: does nothing"},
	{BUTTON("a", 20) "overlap = yes", "[button a] overlap: does nothing"},
	{BUTTON("a", 20) "aim_radius = 20mm", "[button a] aim_radius: does nothing"},
	{AIM "aim_radius = 20mm\nslide = no\nlong_key = none", NULL},
	{AIM "long_key = e", "[button a] long_key: does nothing with aim"},
	{AIM "double_key = e", "[button a] double_key: does nothing with aim"},
	{AIM "slide = yes", "[button a] slide: does nothing with aim"},
	{AIM "drag = look\n[drag look]\nzone = right", "[button a] drag: does nothing with aim"},
	{AIM "turbo = 5", "[button a] turbo: does nothing with aim"},
	{AIM BUTTON("b", 40) "action = a\nslide = yes", "[button b] slide: does nothing with aim"},
	{STICK
	 "keys = wasd\nthreshold = 0.3\nhysteresis = 0.1\ndirections = 8\nradius = 9mm\nouter_lock = yes",
	 NULL},
	{STICK "output = mouse\nsensitivity = 2\nthreshold = 0.2\nouter_key = e\nhysteresis = 0.1", NULL},
	{STICK "keys = wasd\noutput = pad_left", "[stick a] keys: does nothing"},
	{STICK "keys = wasd\nsensitivity = 2", "[stick a] sensitivity: does nothing"},
	{STICK "threshold = 0.2", "[stick a] threshold: does nothing"},
	{STICK "output = mouse\nhysteresis = 0.1", "[stick a] hysteresis: does nothing"},
	{STICK "output = pad_right\ndirections = 4", "[stick a] directions: does nothing"},
	{STICK "follow = yes\nouter_lock = yes", "[stick a] outer_lock: does nothing"},
	{STICK "follow = yes\nouter_lock = no", NULL},
	{STICK
	 "keys = w pad_lstick_left s mouse_move_right\nanalog = yes\ngain = 3\nslack = 0.1\nsensitivity = 2\n"
	 "keep_angle = yes\ntouch_key = e",
	 NULL},
	{STICK "output = pad_left\ngain = 3\nslack = 0.01", NULL},
	{STICK "output = mouse\ngain = 3", "[stick a] gain: does nothing"},
	{STICK "keys = w pad_lstick_left s d\ngain = 3", "[stick a] gain: does nothing"},
	{STICK "keys = wasd\nslack = 0.1", "[stick a] slack: does nothing"},
	{STICK "keys = wasd\nanalog = yes", "[stick a] analog: does nothing"},
	{STICK "keys = wasd\ndirections = 8\nkeep_angle = yes", "[stick a] keep_angle: does nothing"},
	{STICK "floating = yes", "[stick a] floating: does nothing"},
	{STICK "corners = yes", "[stick a] corners: does nothing"},
	{BOX("stick", "a", "50%, 50%",
	     "60mm") "floating = yes\nradius = 9mm\ncorners = yes\n" BOX("button", "b", "50%, 50%", "10mm"),
	 NULL},
	{BUTTON("a", 20) "key = e\nlong_after = 900ms",
	 "[button a] long_after: does nothing without long_key"},
	{STICK "output = pointer\ntilt_key = mouse_left\nthreshold = 0.3\naim = 50%, 45%", NULL},
	{STICK "output = pointer\naim = 200mm, 45%", "[stick a] aim: lies"},
	{STICK "keys = wasd\naim_radius = 20mm", "[stick a] aim_radius: does nothing"},
	{STICK "keys = wasd\nmargin = 4mm", "[stick a] margin: does nothing on a floating stick"},
	{STICK "output = pad_left\ndpad = yes", "[stick a] dpad: does nothing"},
	{DRAG "from_finger = yes", NULL},
	{DRAG "from_finger = yes\noutput = scroll", "[drag a] from_finger: does nothing"},
	{DRAG "long_hold = no", "[drag a] long_hold: does nothing"},
	{DRAG "offset = 10mm", "[drag a] offset: does nothing"},
	{BUTTON("a", 20) "key = e\ntoggle = hold\nlong_after = 300ms", NULL},
	{BUTTON("a", 20) "look_speed = 0.5\n" DRAG, NULL},
	{BUTTON("a", 20) "key = e\nlook_speed = 0.5\n" DRAG "look = no",
	 "[button a] look_speed: does nothing"},
	{DRAG "output = scroll\nlook = no", "[drag a] look: does nothing"},
	{BUTTON("a", 20) "key = e\nlatch_after = 300ms\nkeep = yes", NULL},
	{BUTTON("a", 20) "key = e\nlatch_after = 300\ntoggle = yes",
	 "[button a] latch_after: does nothing with toggle"},
	{BUTTON("a", 20) "key = e\nlatch_after = 300\nlong_key = f",
	 "[button a] latch_after: does nothing with aim or long_key"},
	{BUTTON("a", 20) "sequence = e, f\nlatch_after = 300", "[button a] latch_after: does nothing useful"},
	{BOX("stick", "a", "50%, 50%", "30mm") "radius = 9mm", "[stick a] radius: does nothing"},
	{BUTTON("a", 20) "key = ctrl+s, f", "[button a] key: only \"ctrl+s\" is sent"},
	{BUTTON("a", 20) "key = e\nturbo = 14", NULL},
	{BUTTON("a", 20) "key = e\nturbo = 15", "[button a] turbo: min_hold allows only 14.2 presses"},
	{"[map]\nmin_hold = 0\n" BUTTON("a", 20) "key = e\nturbo = 100", NULL},
	{BUTTON("a", 20) "turbo = 5", "[button a] turbo: does nothing"},
	{BUTTON("a", 20) "key = e\nlong_key = f\nturbo = 5", "[button a] turbo: does nothing"},
	{BUTTON("a", 20) "key = e\nlong_key = f\nturbo = 5\ntoggle = yes", NULL},
	{DRAG BUTTON("b", 20) "drag = a", NULL},
	{DRAG BUTTON("b", 20) "drag = a\ncontext = car", "[button b] drag: does nothing here"},
	{DRAG "output = pointer\n" BUTTON("b", 20) "drag = a", "[button b] drag: does nothing for a pointer"},
	{SWITCH("a", 20, "default", "pop"), "[button a] switch: does nothing"},
	{SWITCH("a", 20, "default", "set default"), "[button a] switch: does nothing"},
	{SWITCH("a", 20, "car", "push car") SWITCH("b", 40, "car", "pop"), "[button a] switch: does nothing"},
	{SWITCH("a", 20, "default", "push keyboard") "toggle = yes", "[button a] toggle: does nothing"},
	{DRAG "output = pointer\nsensitivity = 2", "[drag a] sensitivity: does nothing"},
	{DRAG "output = pointer\naxis = x", "[drag a] axis: does nothing"},
	{DRAG "output = none\ninvert = y", "[drag a] invert: does nothing"},
	{DRAG "output = pointer\ntwo_finger = scroll\nsensitivity = 2\ninvert = y", NULL},
	{BOX("radial", "a", "50%, 50%", "30mm") "keys = 1 2\nradius = 9mm",
	 "[radial a] radius: does nothing"},
	{ZONE("strip", "a", "left") "keys = 1 2\nvisible = 3", "[strip a] visible: does nothing"},
	{BUTTON("a", 20) "context = defualt",
	 "[button a] context: \"defualt\" is a context of its own; did you mean \"default\"?"},
	{BUTTON("a", 20) "command = menu", NULL},
	{BUTTON("a", 20) "command = pause\ntoggle = yes",
	 "[button a] toggle: does nothing useful with a command"},
	{BUTTON("a", 20) "drag = a\n" DRAG HIDDEN, NULL},
	{BUTTON("a", 20) "icon = jmup", "[button a] icon: unknown icon \"jmup\"; did you mean \"jump\"?"},
	{BUTTON("a", 20) "icon = jump\nopacity = 0", "[button a] icon: does nothing"},
	{BUTTON("a", 20) "color = red\nopacity = 0", "[button a] color: does nothing"},
};

#define CTRL KEY("a", 20, "ctrl")
#define CTRL_AND_ALT CTRL KEY("b", 40, "alt")
#define CTRL_1 "it can make ctrl+1, which opens Steam's menu"

static const struct example shortcuts[] = {
	{STICK "outer_key = shift\n" KEY("b", 20, "tab"),
	 "[button b] key: with [stick a] it can make shift+tab, which opens Steam's overlay; unless that is "
	 "meant, add shift+tab to \"avoid\" in [map], or change a key"},
	{KEY("a", 20, "rightctrl") ZONE("radial", "b", "right") "keys = 2 3",
	 "[radial b] keys: with [button a] it can make ctrl+2"},
	{KEY("a", 20, "ctrl+s") ZONE("drag", "b", "right") "tap_key = 1",
	 "[drag b] tap_key: with [button a]"},
	{BUTTON("a", 20) "long_key = ctrl\n" BUTTON("b", 40) "double_key = 1", "[button b] double_key: with"},
	{CTRL_AND_ALT ZONE("strip", "c", "right") "keys = f1 f12 f1 f13",
	 "[strip c] keys: with [button a] and [button b] it can make ctrl+alt+f1, ctrl+alt+f12, which"},
	{CTRL_AND_ALT KEY("c", 60, "backspace"), "ctrl+alt+backspace"},
	{CTRL KEY("b", 40, "alt+delete"), "[button b] key: with [button a] it can make ctrl+alt+delete"},
	{KEY("a", 20, "ctrl+alt") KEY("b", 40, "f4"), "[button b] key: with [button a] it can"},
	{CTRL KEY("b", 40, "delete") KEY("c", 60, "tab") KEY("d", 80, "3"), NULL},
	{STICK "keys = 1 a s d\noutput = keys\n" KEY("b", 20, "super"), NULL},

	{AVOID("ctrl+1") CTRL KEY("b", 40, "1"), NULL},
	{AVOID("rightctrl+1") CTRL KEY("b", 40, "1"), NULL},
	{AVOID("alt+f4") CTRL_AND_ALT KEY("c", 60, "f4"), NULL},
	{AVOID("ctrl+2, shift+1") CTRL KEY("b", 40, "1"), CTRL_1},
	{AVOID("ctrl+1") KEY("a", 20, "ctrl+1"),
	 "by itself " CTRL_1 " in gaming mode; unless that is meant, change"},
};

static const struct example shortcuts_of_one_control[] = {
	{CTRL "long_key = 1", NULL},
	{CTRL "long_key = 1\ntoggle = yes", "[button a] long_key: by itself " CTRL_1},
	{"[map]\nmin_hold = 500\n" CTRL "double_key = 1", CTRL_1},
	{BUTTON("a", 20) "long_key = ctrl\ndouble_key = 1\ntoggle = yes", NULL},
	{CTRL "long_key = 1\n" BUTTON("b", 40) "action = a", NULL},
	{STICK "keys = ctrl a 1 d", NULL},
	{STICK "keys = ctrl 1 s d", CTRL_1},
	{STICK "keys = w 1 s d\nouter_key = ctrl", CTRL_1},
	{DRAG "key = ctrl\ntap_key = 1", CTRL_1},
	{DRAG "key = ctrl\nlong_key = 1", NULL},
	{ZONE("radial", "a", "left") "keys = ctrl 1", NULL},
	/* A finger that slides along leaves each cell's key down for the minimum hold. */
	{ZONE("strip", "a", "left") "keys = ctrl 1", CTRL_1},
	{"[map]\nmin_hold = 0\n" ZONE("strip", "a", "left") "keys = ctrl 1", NULL},
	{ZONE("strip", "a", "left") "keys = ctrl 1 3\nvisible = 2", NULL},
};

#define TYPE SWITCH("type", 100, "default", "push keyboard")

static const struct example shortcuts_across_contexts[] = {
	{CTRL KEY("b", 40, "1") IN("car"), NULL},
	{CTRL IN("*") KEY("b", 40, "1") IN("car"), CTRL_1},
	{CTRL KEY("b", 40, "1") IN("car") BUTTON("c", 60) IN("car") "action = a", "with [button a] " CTRL_1},
	{CTRL IN("car, boat") KEY("b", 40, "1") IN("boat, car"), CTRL_1},
	{CTRL IN("x, y") KEY("b", 40, "alt") IN("y, z") KEY("c", 60, "f1") IN("z, x"), NULL},
	{CTRL "switch = push car\n" KEY("b", 40, "1") IN("car") "switch = pop", NULL},
	{CTRL "switch = hold car\n" KEY("b", 40, "1") IN("car"), CTRL_1},
	{KEY("a", 20, "1") "switch = hold car\n" KEY("b", 40, "ctrl") IN("car"), CTRL_1},
	{CTRL "switch = hold car\n" SWITCH("b", 40, "car", "push map") KEY("c", 60, "1")
		 IN("map") "switch = pop",
	 CTRL_1},
	{CTRL "switch = hold car\n" SWITCH("b", 40, "car", "set map") KEY("c", 60, "1")
		 IN("map") "switch = pop",
	 NULL},
	{CTRL "switch = hold x\n" KEY("b", 40, "alt") IN("x") "switch = hold y\n" KEY("c", 60, "f1") IN("y"),
	 "ctrl+alt+f1"},
	{CTRL "switch = hold x\n" KEY("b", 40, "alt") "switch = hold x\n" KEY("c", 60, "f1") IN("x"), NULL},
	{CURSOR("menu") CTRL "switch = hold car\n" BUTTON("b", 40) IN("car") KEY("c", 60, "1") IN("menu"),
	 CTRL_1},
	{CTRL HIDDEN KEY("b", 40, "1"), NULL},
	{CTRL HIDDEN KEY("b", 40, "1") BUTTON("c", 60) "action = a", CTRL_1},

	{CTRL TYPE, NULL},
	{KEY("a", 20, "alt") IN("keyboard") TYPE, NULL},
	{KEY("a", 20, "tab") IN("*") TYPE, NULL},
	{KEY("a", 20, "shift") IN("*"), NULL},
	{AVOID("shift+tab") KEY("a", 20, "shift") IN("*") TYPE,
	 "[button a] context: with the built-in keyboard it can make shift+tab, which opens Steam's overlay; "
	 "keep it out of the context \"keyboard\""},
	{KEY("a", 20, "ctrl+alt+delete") IN("keyboard"), "[button a] key: by itself"},
};

START_TEST(a_control_must_be_on_the_screen_and_large_enough)
{
	assert_example(&places[_i]);
}

START_TEST(controls_of_one_context_must_not_take_each_others_fingers)
{
	assert_example(&overlaps[_i]);
}

START_TEST(a_context_that_the_screen_enters_needs_controls_and_a_way_out)
{
	assert_example(&contexts[_i]);
}

START_TEST(an_option_must_do_something)
{
	assert_example(&options[_i]);
}

START_TEST(controls_must_not_make_a_shortcut_of_steam_or_the_system)
{
	assert_example(&shortcuts[_i]);
}

START_TEST(one_control_makes_a_shortcut_only_of_keys_that_it_can_hold_together)
{
	assert_example(&shortcuts_of_one_control[_i]);
}

START_TEST(controls_make_a_shortcut_only_if_they_can_be_active_together)
{
	assert_example(&shortcuts_across_contexts[_i]);
}

START_TEST(warnings_come_in_order_with_their_control_and_option)
{
	struct problems warnings = lint(BUTTON("a", 1) SWITCH("b", 40, "default", "push car"));

	ck_assert_uint_eq(warnings.count, 2);
	ck_assert_int_eq(warnings.items[0].line, 2);
	ck_assert_int_eq(warnings.items[0].control, 0);
	ck_assert_str_eq(warnings.items[0].option, "at");
	ck_assert_int_eq(warnings.items[1].line, 8);
	ck_assert_int_eq(warnings.items[1].control, 1);
	ck_assert_str_eq(warnings.items[1].option, "switch");
	problems_clear(&warnings);
}

START_TEST(a_pile_of_controls_gets_one_overlap_warning_each)
{
	char *text;
	size_t size;
	FILE *stream = must(open_memstream(&text, &size));

	for (int i = 0; i < MAX_CONTROLS; i++)
		fprintf(stream, BUTTON("b%d", 20), i);
	fclose(stream);

	struct problems warnings = lint(text);
	ck_assert_uint_eq(warnings.count, MAX_CONTROLS - 1);
	problems_clear(&warnings);
	free(text);
}

START_TEST(a_way_out_is_found_through_the_longest_chain_of_contexts)
{
	char *text;
	size_t size;
	FILE *stream = must(open_memstream(&text, &size));

	for (int i = 1; i < MAX_CONTROLS; i++)
		fprintf(stream, SWITCH("b%d", 20, "c%d%s", "push c%d"), i, i, i == 1 ? ", default" : "",
			i + 1);
	fprintf(stream, SWITCH("last", 20, "c%d", "%s"), MAX_CONTROLS, _i ? "set default" : "push c1");
	fclose(stream);

	struct problems warnings = lint(text);
	/* Each is a trap, and together they are one loop. */
	ck_assert_uint_eq(warnings.count, _i ? 0 : MAX_CONTROLS + 1);
	problems_clear(&warnings);
	free(text);
}

/* Only strategy has any: its Ctrl and its strip are there to set control groups. */
static void assert_only_meant_shortcuts(const char *path, const struct problems *warnings,
					struct size_mm size)
{
	AUTO_FREE char *text = problems_format(warnings, path, "");
	bool has_groups = strcmp(basename(path), "strategy.ini") == 0;

	ck_assert_msg(has_groups ? warnings->count == 2 && strstr(text, "make ctrl+1") &&
					   strstr(text, "make ctrl+2")
				 : warnings->count == 0,
		      "on %.1fx%.1fmm: %.1000s", size.width, size.height, text);
}

/* The quick menu's swipe lands within 7 mm of the top edge, and 20 mm of its middle. */
static void assert_leaves_the_swipe_free(const char *path, const struct zinput_map *map, struct size_mm size)
{
	for (const struct control *control = map->controls; control < map->controls + map->count; control++) {
		struct shape shape = control_shape(control, size);
		if (control->zone == ZONE_NONE && shape.y - shape.half_height <= 7 &&
		    fabs(shape.x - size.width / 2) - shape.half_width <= 20)
			ck_abort_msg("%s: %s, on %.1fx%.1fmm", path, control->name, size.width, size.height);
	}
}

static void assert_fits_every_screen(const char *path)
{
	static const double ratios[] = {16.0 / 10, 16.0 / 9, 4.0 / 3};
	char *errors = NULL;
	struct zinput_map *map = zinput_map_load(path, &errors);

	ck_assert_msg(map, "%.1000s", errors);
	/* One beside a real controller must not make itself player 2. */
	ck_assert(map->unmapped != UNMAPPED_TOUCH || !zinput_map_uses_device(map, ZINPUT_DEVICE_GAMEPAD));
	for (size_t i = 0; i < LENGTH(ratios); i++) {
		/* Larger controls are a smaller screen: the least is 7 inches at the largest scale. */
		for (int tenths = 53; tenths <= 110; tenths++) {
			double height = fmax(tenths, 70 / MAX_SCALE) * 2.54 / hypot(ratios[i], 1);
			struct size_mm size = {height * ratios[i], height};
			struct problems warnings = {0};
			map_lint(map, size, &warnings);
			assert_only_meant_shortcuts(path, &warnings, size);
			assert_leaves_the_swipe_free(path, map, size);
			problems_clear(&warnings);
		}
	}
	zinput_map_unref(map);
}

START_TEST(no_shipped_map_has_an_unmeant_warning_on_any_handhelds_screen)
{
	glob_t files;

	ck_assert_int_eq(glob(SHIPPED_MAPS "/*.ini", 0, NULL, &files), 0);
	for (size_t i = 0; i < files.gl_pathc; i++)
		assert_fits_every_screen(files.gl_pathv[i]);
	globfree(&files);
}

/* Each pair has one area, but for rounding. */
START_TEST(the_winner_that_is_named_is_the_one_that_gets_the_finger)
{
	static const struct size_mm screens[] = {{160, 100}, {151, 94}, {155, 87}, {190, 119}};
	struct size_mm size = screens[_i];
	for (int across = 10; across < 30; across += 2) {
		for (int down = 10; down < 30; down += 2) {
			AUTO_FREE char *text = text_format("[button a]\nat = 50%%, 50%%\nsize = %d%%, %d%%\n"
							   "[button b]\nat = 50%%, 50%%\nsize = %d%%, %d%%\n",
							   across, down, down, across);
			struct zinput_map *map = zinput_map_parse(NULL, text, strlen(text), NULL);
			struct problems warnings = {0};
			map_lint(map, size, &warnings);
			struct zinput_engine *engine = zinput_engine_new();
			zinput_engine_use_map(engine, map);
			zinput_engine_set_screen(engine, 0, 2, 2, size.width, size.height);
			zinput_engine_touch(engine, 0, 0, 0, ZINPUT_TOUCH_DOWN, 1, 1);

			ck_assert_msg(zinput_virtual_button(zinput_engine_virtual(engine), "a") &&
					      warnings.count == 1 &&
					      strstr(warnings.items[0].text, "goes to \"a\""),
				      "%s", text);
			zinput_engine_free(engine);
			problems_clear(&warnings);
			zinput_map_unref(map);
		}
	}
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, a_control_must_be_on_the_screen_and_large_enough, 0, LENGTH(places));
	tcase_add_loop_test(tests, controls_of_one_context_must_not_take_each_others_fingers, 0,
			    LENGTH(overlaps));
	tcase_add_loop_test(tests, a_context_that_the_screen_enters_needs_controls_and_a_way_out, 0,
			    LENGTH(contexts));
	tcase_add_loop_test(tests, an_option_must_do_something, 0, LENGTH(options));
	tcase_add_loop_test(tests, controls_must_not_make_a_shortcut_of_steam_or_the_system, 0,
			    LENGTH(shortcuts));
	tcase_add_loop_test(tests, one_control_makes_a_shortcut_only_of_keys_that_it_can_hold_together, 0,
			    LENGTH(shortcuts_of_one_control));
	tcase_add_loop_test(tests, controls_make_a_shortcut_only_if_they_can_be_active_together, 0,
			    LENGTH(shortcuts_across_contexts));
	tcase_add_loop_test(tests, the_winner_that_is_named_is_the_one_that_gets_the_finger, 0, 4);
	tcase_add_test(tests, warnings_come_in_order_with_their_control_and_option);
	tcase_add_test(tests, a_pile_of_controls_gets_one_overlap_warning_each);
	tcase_add_loop_test(tests, a_way_out_is_found_through_the_longest_chain_of_contexts, 0, 2);
	tcase_add_test(tests, no_shipped_map_has_an_unmeant_warning_on_any_handhelds_screen);
}
