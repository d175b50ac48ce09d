/* What Winlator's d-pads, sticks, trackpads and mouse areas become. */
#include "hysteresis.h"
#include "text.h"
#include "winlator_elements.h"

#include <math.h>
#include <sys/param.h>

#define D_PAD_THRESHOLD 0.3
#define STICK_THRESHOLD 0.15
/* Each axis of a gamepad's stick is (tilt - slack) * gain. */
#define PAD_SLACK 0.01
#define PAD_GAIN 3.0
/* The fork that writes deadZone takes that off the tilt, and has this gain. */
#define DEAD_ZONE_GAIN 2.0
/* At full tilt Winlator moves the mouse by 600 counts a second, and we by 800. */
#define STICK_MOUSE_SENSITIVITY 0.75
/* At 60 reports a second, Winlator's trackpad all but fully tilts a stick at a third of our speed for that.
 */
#define TRACKPAD_PAD_SENSITIVITY 3.0
#define MIN_FLOATING_RADIUS_MM 7.0

/* Each binding's arm, as ours are ordered. */
static const enum arm arms[DIRECTION_BINDINGS] = {ARM_UP, ARM_RIGHT, ARM_DOWN, ARM_LEFT};

/* Four keys, in the order of our arms, that are one output. */
static const struct group {
	unsigned up;
	const char *name, *output, *label;
} groups[] = {
	{KEY_MOVE_UP, "look", "mouse", "Look"},
	{KEY_LSTICK_UP, "left-stick", "pad_left", "LS"},
	{KEY_RSTICK_UP, "right-stick", "pad_right", "RS"},
	{KEY_WHEEL_UP, "wheel", "scroll", NULL},
};

/* How an element's bindings drive one group. Each axis is 1, -1 if it is inverted, or 0 if it is unbound. */
struct axes {
	const struct group *group; /* NULL if they are anything else */
	int x, y;
};

enum { MIXED = 2 };

static int axis_sign(const struct element *element, size_t binding, const struct group *group)
{
	const struct chord *first = &element->bindings[binding], *second = &element->bindings[binding + 2];
	unsigned first_key = group->up + arms[binding], second_key = group->up + arms[binding + 2];

	if (chord_is_only(first, first_key) && chord_is_only(second, second_key))
		return 1;
	if (chord_is_only(first, second_key) && chord_is_only(second, first_key))
		return -1;
	return first->count || second->count ? MIXED : 0;
}

static struct axes axes_of(const struct element *element)
{
	for (const struct group *group = groups; group < groups + LENGTH(groups); group++) {
		struct axes axes = {group, axis_sign(element, BINDING_RIGHT, group),
				    axis_sign(element, BINDING_UP, group)};
		if (axes.x != MIXED && axes.y != MIXED && (axes.x || axes.y))
			return axes;
	}
	return (struct axes){0};
}

/* In Winlator one binding of a stick or of the mouse takes its whole axis. */
static void complete_axes(struct element *element)
{
	for (size_t i = 0; i < DIRECTION_BINDINGS; i++) {
		struct chord *opposite = &element->bindings[(i + 2) % DIRECTION_BINDINGS];
		unsigned key = chord_tilt_key(&element->bindings[i]), arm = (key - KEY_LSTICK_UP) % ARMS;
		if (key && !opposite->count)
			chord_add(opposite, key - arm + (arm + 2) % ARMS);
	}
}

static bool has_keys(const struct element *element, const uint16_t keys[DIRECTION_BINDINGS])
{
	for (size_t i = 0; i < DIRECTION_BINDINGS; i++)
		if (!chord_is_only(&element->bindings[i], keys[i]))
			return false;
	return true;
}

static void add_arms(const struct element *element)
{
	struct chord chords[ARMS];

	if (has_keys(element, (const uint16_t[]){KEY_W, KEY_D, KEY_S, KEY_A})) {
		become(element, KIND_STICK, "move")->options = text_copy("keys = wasd\n");
	} else if (has_keys(element, (const uint16_t[]){KEY_UP, KEY_RIGHT, KEY_DOWN, KEY_LEFT})) {
		become(element, KIND_STICK, "arrows")->options = text_copy("keys = arrows\n");
	} else {
		for (size_t i = 0; i < DIRECTION_BINDINGS; i++)
			chords[arms[i]] = element->bindings[i];
		piece_add_keys(
			become(element, KIND_STICK, element->type == ELEMENT_D_PAD ? "d-pad" : "stick"),
			chords, ARMS);
	}
	if (has_keys(element, (const uint16_t[]){KEY_PAD_UP, KEY_PAD_RIGHT, KEY_PAD_DOWN, KEY_PAD_LEFT}))
		element->piece->label = text_copy("D-pad");
	if (!element->follows)
		text_append(&element->piece->options, "keep_angle = yes\n");
}

static double threshold_of(const struct element *element)
{
	if (!isnan(element->dead_zone))
		return element->dead_zone;
	return element->type == ELEMENT_D_PAD ? D_PAD_THRESHOLD : STICK_THRESHOLD;
}

/* An output of its own has its dead zone as a circle. */
static void add_output(const struct winlator *winlator, const struct element *element,
		       const struct group *group)
{
	struct piece *piece = become(element, KIND_STICK, group->name);
	bool is_mouse = group->up == KEY_MOVE_UP, is_d_pad = element->type == ELEMENT_D_PAD;
	double threshold = threshold_of(element);

	piece->label = text_copy(group->label);
	text_append(&piece->options, "output = %s\n", group->output);
	if (is_mouse) {
		piece_add_factor(piece, "sensitivity", STICK_MOUSE_SENSITIVITY * winlator->cursor_speed);
	} else if (!is_d_pad && isnan(element->dead_zone)) {
		text_append(&piece->options, "slack = %s\n", DECIMAL(PAD_SLACK, 3));
		piece_add_factor(piece, "gain", PAD_GAIN);
		return;
	} else if (!is_d_pad) {
		piece_add_factor(piece, "gain", DEAD_ZONE_GAIN * (1 - threshold));
	}
	if (threshold >= HYSTERESIS_STEP)
		piece_add_factor(piece, "threshold", threshold);
}

static void add_analog_arms(const struct winlator *winlator, const struct element *element)
{
	struct piece *piece = element->piece;
	bool tilts_pad = false, moves_mouse = false;

	for (size_t i = 0; i < DIRECTION_BINDINGS; i++) {
		unsigned key = chord_tilt_key(&element->bindings[i]);
		moves_mouse |= key >= KEY_MOVE_UP;
		tilts_pad |= key && key < KEY_MOVE_UP;
	}
	if (!tilts_pad && !moves_mouse)
		return;
	bool has_gain = tilts_pad && element->type != ELEMENT_D_PAD;
	bool is_winlators = has_gain && isnan(element->dead_zone);
	double slack = is_winlators ? PAD_SLACK : threshold_of(element);
	double gain = has_gain ? DEAD_ZONE_GAIN : 1 / (1 - slack);

	text_append(&piece->options, "analog = yes\nslack = %s\n", DECIMAL(slack, 3));
	if (tilts_pad)
		piece_add_factor(piece, "gain", is_winlators ? PAD_GAIN : gain);
	if (moves_mouse)
		piece_add_factor(piece, "sensitivity",
				 STICK_MOUSE_SENSITIVITY * winlator->cursor_speed / (1 - slack));
}

static double floating_radius_mm(const struct layout *layout, const struct element *element)
{
	return fmax(element->floating_radius * layout->screen.width / layout->width, MIN_FLOATING_RADIUS_MM);
}

void winlator_make_stick(const struct winlator *winlator, struct element *element)
{
	struct piece *piece = element->piece;

	complete_axes(element);
	struct axes axes = axes_of(element);
	if (axes.x == 1 && axes.y == 1 && axes.group->up != KEY_WHEEL_UP) {
		add_output(winlator, element, axes.group);
	} else {
		add_arms(element);
		add_analog_arms(winlator, element);
	}
	piece_add_key(piece, "touch_key", &element->hold_key);
	piece->is_background = element->floating_radius > 0;
	if (element->floating_radius)
		text_append(&piece->options, "floating = yes\nradius = %smm\n%s",
			    DECIMAL(floating_radius_mm(winlator->layout, element), 1),
			    element->follows ? "follow = yes\n" : "");
}

void winlator_add_threshold(const struct winlator *winlator, const struct element *element)
{
	struct piece *piece = element->piece;
	bool holds_keys = false;

	for (size_t i = 0; i < DIRECTION_BINDINGS; i++)
		holds_keys |= element->bindings[i].count && !chord_tilt_key(&element->bindings[i]);
	if (piece->kind != KIND_STICK || !holds_keys)
		return;

	struct shape shape = layout_shape(winlator->layout, piece);
	double threshold = threshold_of(element);
	double hysteresis =
		hysteresis_for_radius(element->floating_radius ? floating_radius_mm(winlator->layout, element)
							       : fmin(shape.half_width, shape.half_height));
	if (hysteresis > threshold - HYSTERESIS_STEP / 2) {
		threshold = hysteresis + HYSTERESIS_STEP;
		NOTE(winlator, element, "its threshold is raised to %s, to bear a trembling thumb",
		     DECIMAL(threshold, 3));
	}
	piece_add_factor(piece, "threshold", threshold);
	piece_add_factor(piece, "hysteresis", hysteresis);
}

static void make_drag(const struct element *element, struct axes axes)
{
	struct piece *piece = become(element, KIND_DRAG, axes.group->name);
	bool scrolls = axes.group->up == KEY_WHEEL_UP, is_mouse = axes.group->up == KEY_MOVE_UP;
	/* Our wheel follows the content, which goes against the finger's own direction. */
	int flipped = scrolls ? 1 : -1;

	if (!is_mouse)
		text_append(&piece->options, "output = %s\n", axes.group->output);
	if (!axes.x || !axes.y)
		text_append(&piece->options, "axis = %s\n", axes.x ? "x" : "y");
	piece_add_inversion(piece, axes.x == flipped, axes.y == flipped);
	piece_add_factor(piece, "sensitivity",
			 element->sensitivity * (scrolls || is_mouse ? 1 : TRACKPAD_PAD_SENSITIVITY));
	piece_add_key(piece, "key", &element->hold_key);
	piece->label = text_copy(scrolls ? "Wheel" : axes.group->label);
}

void winlator_make_trackpad(const struct winlator *winlator, struct element *element)
{
	complete_axes(element);
	struct axes axes = axes_of(element);
	if (axes.group) {
		make_drag(element, axes);
		return;
	}
	NOTE(winlator, element,
	     "the trackpad became a stick, which follows where the finger is and not how fast it moves");
	element->piece->is_round = true;
	winlator_make_stick(winlator, element);
}

void winlator_make_mouse_area(const struct winlator *winlator, struct element *element)
{
	make_drag(element, (struct axes){&groups[0], 1, 1});
}
