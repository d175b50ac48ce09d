/* Which groups are sticks and looks, and which of those the thumbs get. */
#include "steam_plan.h"

#include "label_icons.h"
#include "text.h"

#include <string.h>

enum { OUTPUT_LEFT, OUTPUT_RIGHT, OUTPUT_MOUSE };

static const struct {
	unsigned up;
	const char *output;
} analogs[] = {
	[OUTPUT_LEFT] = {KEY_LSTICK_UP, "pad_left"},
	[OUTPUT_RIGHT] = {KEY_RSTICK_UP, "pad_right"},
	[OUTPUT_MOUSE] = {KEY_MOVE_UP, "mouse"},
};

/* By enum arm. */
static const uint16_t movements[][ARMS] = {
	{KEY_W, KEY_A, KEY_S, KEY_D},
	{KEY_UP, KEY_LEFT, KEY_DOWN, KEY_RIGHT},
	{KEY_PAD_UP, KEY_PAD_LEFT, KEY_PAD_DOWN, KEY_PAD_RIGHT},
	{KEY_LSTICK_UP, KEY_LSTICK_LEFT, KEY_LSTICK_DOWN, KEY_LSTICK_RIGHT},
	{KEY_RSTICK_UP, KEY_RSTICK_LEFT, KEY_RSTICK_DOWN, KEY_RSTICK_RIGHT},
	{KEY_E, KEY_S, KEY_D, KEY_F},
	{KEY_Z, KEY_Q, KEY_S, KEY_D},
	{KEY_I, KEY_J, KEY_K, KEY_L},
	{KEY_KP8, KEY_KP4, KEY_KP2, KEY_KP6},
};

const char *steam_analog_output(const struct chord arms[ARMS])
{
	for (size_t i = 0; i < LENGTH(analogs); i++) {
		unsigned arm = 0;
		while (arm < ARMS && chord_is_only(&arms[arm], analogs[i].up + arm))
			arm++;
		if (arm == ARMS)
			return analogs[i].output;
	}
	return NULL;
}

static void set_output(struct part *part, int output)
{
	for (unsigned arm = 0; arm < ARMS; arm++)
		part->arms[arm] = (struct chord){1, {(uint16_t)(analogs[output].up + arm)}};
}

static bool sends(const struct part *part, int output)
{
	return text_equals(steam_analog_output(part->arms), analogs[output].output);
}

/* Three of the four are enough, as for W, A and D with a brake. */
static bool has_movement_keys(const struct chord arms[ARMS])
{
	for (size_t i = 0; i < LENGTH(movements); i++) {
		int matches = 0;
		for (int arm = 0; arm < ARMS; arm++)
			matches += chord_has(&arms[arm], movements[i][arm]);
		if (matches >= ARMS - 1)
			return true;
	}
	return false;
}

static bool is_on_the_right(const struct part *part)
{
	return part->role == ROLE_RIGHT_STICK;
}

/* Four unrelated actions are better as four buttons with their labels. */
static bool make_key_stick(struct part *part, const struct input *const directions[ARMS])
{
	const char *labels[ARMS] = {0};
	int bound = 0, labelled = 0;

	for (int arm = 0; arm < ARMS; arm++) {
		const struct deed *deed =
			directions[arm] && directions[arm]->count ? directions[arm]->deeds : NULL;
		if (!deed)
			continue;
		if (deed->gesture != GESTURE_PRESS || !deed->keys.count || deed->toggles ||
		    deed->jump.kind != JUMP_NONE)
			return false;
		part->arms[arm] = deed->keys;
		labels[arm] = deed->label;
		labelled += deed->label != NULL;
		bound++;
	}
	bool is_a_stick = part->source == SOURCE_LEFT_STICK || part->source == SOURCE_RIGHT_STICK;
	bool steers = labels[ARM_LEFT] && labels[ARM_RIGHT] && strcasestr(labels[ARM_LEFT], "left") &&
		      strcasestr(labels[ARM_RIGHT], "right");
	return bound > 1 &&
	       (has_movement_keys(part->arms) || part->is_shown || (is_a_stick && (steers || !labelled)));
}

static int output_of(const struct part *part, const struct group *group, const struct group *under)
{
	double given = steam_setting(group, under, "output_joystick",
				     is_on_the_right(part) ? OUTPUT_RIGHT : OUTPUT_LEFT);
	if (group->mode >= GROUP_MOUSE || given == OUTPUT_MOUSE)
		return OUTPUT_MOUSE;
	return group->mode == GROUP_CAMERA || given == OUTPUT_RIGHT ? OUTPUT_RIGHT : OUTPUT_LEFT;
}

bool steam_make_stick(struct part *part, const struct group *group, const struct group *under,
		      const struct input *const directions[ARMS])
{
	part->has_inner_ring = steam_setting(group, under, "edge_binding_invert", 0) != 0;
	if (group->mode == GROUP_DPAD) {
		part->is_four_way = steam_setting(group, under, "layout", 1) == 0;
		return make_key_stick(part, directions);
	}
	if (group->mode < GROUP_STICK || group->mode > GROUP_POINTER)
		return false;

	int output = output_of(part, group, under);
	set_output(part, output);
	if (output != OUTPUT_LEFT)
		part->kind = PART_LOOK;
	part->is_pointer = group->mode == GROUP_POINTER;
	part->inverts_x = steam_setting(group, under, "invert_x", 0) != 0;
	part->inverts_y = steam_setting(group, under, "invert_y", 0) != 0;
	return true;
}

/* The button of that input of the part's group, if it does nothing but hold keys. */
static struct part *plain_button(struct scheme *scheme, const struct part *owner, const char *input)
{
	FOR_EACH_PART(part, scheme)
		if (part->kind == PART_BUTTON && part->source == owner->source && !part->is_shifted &&
		    text_is(part->input, input))
			return part->deed.gesture == GESTURE_PRESS && deed_is_plain(&part->deed) ? part
												 : NULL;
	return NULL;
}

static void absorb(struct chord *key, struct part *button)
{
	if (button && !key->count) {
		*key = button->deed.keys;
		button->kind = PART_GONE;
	}
}

static void put_first(struct part *part, enum role role)
{
	part->role = role;
	part->rank = 0;
}

static struct part *choose_move(struct scheme *scheme, bool floats)
{
	struct part *move = NULL;
	FOR_EACH_PART(part, scheme) {
		if (part->kind != PART_STICK || is_on_the_right(part))
			continue;
		if (!move || (has_movement_keys(part->arms) == has_movement_keys(move->arms)
				      ? part->rank < move->rank
				      : has_movement_keys(part->arms)))
			move = part;
	}
	if (!move)
		return NULL;

	if (floats)
		move->place.zone = ZONE_LEFT;
	else
		put_first(move, ROLE_MOVE);
	absorb(&move->touch_key, plain_button(scheme, move, "touch"));
	if (!move->has_inner_ring)
		absorb(&move->outer_key, plain_button(scheme, move, "edge"));
	struct part *click = plain_button(scheme, move, "click");
	if (click && click->deed.label && text_equals(icon_for_label(click->deed.label), "run") &&
	    !sends(move, OUTPUT_LEFT))
		absorb(&move->outer_key, click);
	return move;
}

static bool fires_with_a_click(const struct scheme *scheme)
{
	FOR_EACH_PART(part, scheme)
		if (part->role == ROLE_FIRE && chord_clicks(&part->deed.keys))
			return true;
	return false;
}

/* A game that is fired with a mouse button is aimed with the mouse. */
static struct part *choose_look(struct scheme *scheme)
{
	struct part *look = NULL;
	bool clicks = fires_with_a_click(scheme);
	int best = -1;

	FOR_EACH_PART(part, scheme) {
		int score = 16 * !part->is_shifted + 8 * !part->is_pointer +
			    4 * (clicks && sends(part, OUTPUT_MOUSE)) + 2 * is_on_the_right(part) +
			    (part->source == SOURCE_RIGHT_STICK);
		if (part->kind == PART_LOOK && score > best) {
			best = score;
			look = part;
		}
	}
	return look;
}

/* A trackpad's own click is for a game's menus, and the cursor's context has both buttons. */
static void drop_click(struct scheme *scheme, const struct part *pad)
{
	struct part *click = plain_button(scheme, pad, "click");
	if (!click || click->deed.label || pad->source < SOURCE_LEFT_PAD || !sends(pad, OUTPUT_MOUSE))
		return;
	if (chord_is_only(&click->deed.keys, BTN_LEFT) || chord_is_only(&click->deed.keys, BTN_RIGHT))
		click->kind = PART_GONE;
}

static void settle_look(struct scheme *scheme, struct part *look, bool has_left_half)
{
	const struct part *click = plain_button(scheme, look, "click");
	look->place.zone = has_left_half ? ZONE_FULL : ZONE_RIGHT;
	absorb(&look->touch_key, plain_button(scheme, look, "touch"));
	/* Beside a stick, a thumb that looks around would fire. */
	if (has_left_half && sends(look, OUTPUT_MOUSE))
		look->tap_key = click && chord_clicks(&click->deed.keys) ? click->deed.keys
									 : (struct chord){1, {BTN_LEFT}};
	if (fires_with_a_click(scheme))
		drop_click(scheme, look);
}

/* The cursor's context is a second mouse. */
static void retire_look(struct scheme *scheme, struct part *part, const struct part *chosen)
{
	drop_click(scheme, part);
	part->kind =
		sends(part, OUTPUT_MOUSE) || (chosen && sends(chosen, OUTPUT_RIGHT)) ? PART_GONE : PART_STICK;
}

static void add_ground(struct scheme *scheme, enum touch_ground ground, bool has_left_half)
{
	struct part part = {PART_LOOK,
			    SOURCE_OTHER,
			    "",
			    .touch = TOUCH_NONE,
			    .place = {has_left_half ? ZONE_FULL : ZONE_RIGHT},
			    .twin = NO_PLACE,
			    .tap_key = {1, {BTN_LEFT}},
			    .is_pointer = ground == GROUND_POINTER};
	set_output(&part, OUTPUT_MOUSE);
	if (ground == GROUND_TRACKPAD || ground == GROUND_POINTER)
		steam_add_part(scheme, part);
}

static void choose_twin_stick(struct scheme *scheme)
{
	FOR_EACH_PART(part, scheme) {
		if (part->kind == PART_STICK && is_on_the_right(part)) {
			put_first(part, ROLE_TWIN_STICK);
			return;
		}
	}
}

void steam_choose_thumbs(const struct plan *plan, struct scheme *scheme)
{
	bool has_own_places = steam_touch_page(plan, scheme);
	struct part *look = has_own_places ? NULL : choose_look(scheme);
	const struct part *move = has_own_places ? NULL : choose_move(scheme, !look || !look->is_pointer);

	if (look)
		settle_look(scheme, look, !move || look->is_pointer);
	else if (!has_own_places)
		choose_twin_stick(scheme);
	FOR_EACH_PART(part, scheme) {
		if (part->kind != PART_LOOK || part == look)
			continue;
		if (!part->is_shown)
			retire_look(scheme, part, look);
		else if (part->source < SOURCE_LEFT_PAD)
			part->kind = PART_STICK;
		else
			absorb(&part->tap_key, plain_button(scheme, part, "click"));
	}
	if (!look)
		add_ground(scheme, plan->config->touch.ground, !move);
}
