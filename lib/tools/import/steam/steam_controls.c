/* The options of the control that each seated part becomes. */
#include "steam_drafts.h"

#include "hysteresis.h"
#include "key_label.h"
#include "label_icons.h"
#include "text.h"

#include <string.h>

#define FLOATING_RADIUS_MM 16
#define KEY_THRESHOLD 0.3
#define RADIAL_RADIUS_MM 26

/* Keys that players know by another name. */
static const struct face {
	unsigned key;
	const char *label, *color;
} faces[] = {
	{BTN_A, "A", "green"},
	{BTN_B, "B", "red"},
	{BTN_X, "X", "blue"},
	{BTN_Y, "Y", "yellow"},
	{BTN_TL, "LB"},
	{BTN_TR, "RB"},
	{KEY_PAD_L2, "LT"},
	{KEY_PAD_R2, "RT"},
	{BTN_LEFT, "Left click"},
	{BTN_RIGHT, "Right click"},
	{BTN_MIDDLE, "Middle click"},
	{KEY_VOLUMEUP, "Volume up"},
	{KEY_VOLUMEDOWN, "Volume down"},
	{KEY_PLAYPAUSE, "Play"},
	{KEY_STOPCD, "Stop"},
	{KEY_NEXTSONG, "Next track"},
	{KEY_PREVIOUSSONG, "Previous track"},
};

/* A trigger that a pull sends along is not named. */
static struct chord named_keys(struct chord keys)
{
	if (keys.count > 1 && keys.keys[keys.count - 1] >= KEY_PAD_L2 &&
	    key_device(keys.keys[0]) != ZINPUT_DEVICE_GAMEPAD)
		keys.count--;
	return keys;
}

static const struct face *face_of(const struct deed *deed)
{
	struct chord keys = named_keys(deed->keys);
	for (size_t i = 0; i < LENGTH(faces); i++)
		if (chord_is_only(&keys, faces[i].key))
			return &faces[i];
	return NULL;
}

char *deed_label(const struct deed *deed)
{
	struct chord keys = named_keys(deed->keys);
	const struct face *face = face_of(deed);
	if (deed->label)
		return text_copy(deed->label);
	if (face)
		return text_copy(face->label);
	if (keys.count)
		return chord_label(&keys, LABEL_IMPORTED);
	return text_copy(deed->sequence ? "Macro" : "Switch");
}

static void write_long_press(struct piece *piece, const struct chord *keys, double ms)
{
	piece_add_key(piece, "long_key", keys);
	if (ms > 0)
		text_append(&piece->options, "long_after = %sms\n",
			    DECIMAL(clamp(ms, MIN_LONG_AFTER_MS, MAX_LONG_AFTER_MS), 0));
}

static void write_jump(const struct plan *plan, struct piece *piece, struct jump jump)
{
	if (jump.kind == JUMP_KEYBOARD)
		text_append(&piece->options, "switch = push " KEYBOARD_CONTEXT "\n");
	else if (jump.kind == JUMP_CURSOR)
		text_append(&piece->options, "switch = push " CURSOR_CONTEXT "\n");
	else if (jump.kind != JUMP_NONE)
		text_append(&piece->options, "switch = %s %s\n", jump.kind == JUMP_HOLD ? "hold" : "set",
			    plan->schemes[jump.preset].context);
}

/* A key's name says nothing of what it does: a game may have anything on Up. */
static const char *icon_of(const struct deed *deed, const char *label)
{
	if (deed->label || chord_clicks(&deed->keys))
		return icon_for_label(label);
	return deed->keys.count == 1 ? key_icon(deed->keys.keys[0]) : NULL;
}

struct draft *steam_draft_button(struct drafts *drafts, const struct deed *deed, struct place place,
				 const char *link)
{
	struct draft *draft = drafts_add(drafts, KIND_BUTTON, place, link);
	struct piece *piece = &draft->piece;
	bool is_long = deed->gesture == GESTURE_LONG && deed_is_plain(deed);
	bool is_double = deed->gesture == GESTURE_DOUBLE && deed_is_plain(deed);

	piece->label = deed_label(deed);
	/* In a drawer, any long press is guard enough. */
	if (is_long)
		write_long_press(piece, &deed->keys, link ? 0 : deed->long_ms);
	else
		piece_add_key(piece, is_double ? "double_key" : "key", &deed->keys);
	/* A tap does nothing, so the label must say what does. */
	if ((is_long && !strcasestr(piece->label, "hold")) || is_double)
		text_append(&piece->label, is_long ? " (hold)" : " (twice)");
	else if (!link)
		piece->icon = icon_of(deed, piece->label);

	if (deed->sequence)
		text_append(&piece->options, "sequence = %s\n", deed->sequence);
	if (deed->toggles)
		text_append(&piece->options, "toggle = yes\n");
	if (deed->turbo > 0 && deed->keys.count)
		text_append(&piece->options, "turbo = %s\n", DECIMAL(deed->turbo, 1));
	write_jump(drafts->plan, piece, deed->jump);
	return draft;
}

static const char *color_of(const struct part *part, const char *icon)
{
	if (part->role == ROLE_BACK)
		return "green";
	if (text_equals(icon, "fire"))
		return "red";
	const struct face *face = face_of(&part->deed);
	return face ? face->color : NULL;
}

static void draft_button(struct drafts *drafts, const struct part *part, const char *look)
{
	struct draft *draft = steam_draft_button(drafts, &part->deed, part->place, NULL);
	struct piece *piece = &draft->piece;
	const char *color = color_of(part, piece->icon);

	write_long_press(piece, &part->long_press.keys, part->long_press.long_ms);
	piece_add_key(piece, "double_key", &part->double_press.keys);
	if (look && (part->role == ROLE_FIRE || part->role == ROLE_AIM))
		text_append(&piece->options, "drag = %s\n", look);
	if (color)
		text_append(&piece->options, "color = %s\n", color);
	if (part->role == ROLE_CURSOR)
		draft->name = CURSOR_CONTEXT;
	if (!place_exists(&part->twin))
		return;

	char *label = text_copy(piece->label);
	const char *icon = piece->icon;
	piece = &drafts_add(drafts, KIND_BUTTON, part->twin, "action")->piece;
	piece->comment = "For a left index finger.";
	piece->label = label;
	piece->icon = icon;
	if (color)
		text_append(&piece->options, "color = %s\n", color);
}

static const char *stick_label(const struct part *part)
{
	const char *output = steam_analog_output(part->arms);
	if (text_equals(output, "mouse"))
		return "Mouse";
	if (output)
		return text_equals(output, "pad_left") ? "LS" : "RS";
	return chord_has(&part->arms[ARM_UP], KEY_PAD_UP) ? "D-pad" : NULL;
}

static void draft_stick(struct drafts *drafts, const struct part *part)
{
	struct draft *draft = drafts_add(drafts, KIND_STICK, part->place, NULL);
	struct piece *piece = &draft->piece;
	const char *output = steam_analog_output(part->arms);
	bool floats = part->place.zone != ZONE_NONE;

	if (floats) {
		draft->name = MOVE_NAME;
		piece->options = text_format("radius = %dmm\n", FLOATING_RADIUS_MM);
	} else if (stick_label(part)) {
		piece->label = text_copy(stick_label(part));
	}
	if (output && (part->inverts_x || part->inverts_y)) {
		struct chord arms[ARMS];
		for (int arm = 0; arm < ARMS; arm++) {
			bool inverts = arm == ARM_UP || arm == ARM_DOWN ? part->inverts_y : part->inverts_x;
			arms[arm] = part->arms[(arm + inverts * ARMS / 2) % ARMS];
		}
		piece_add_keys(piece, arms, ARMS);
		text_append(&piece->options, "analog = yes\n");
	} else if (output) {
		text_append(&piece->options, "output = %s\n", output);
	} else {
		piece_add_keys(piece, part->arms, ARMS);
		text_append(&piece->options, "directions = %d\n", part->is_four_way ? 4 : 8);
		piece_add_factor(piece, "threshold", KEY_THRESHOLD);
		piece_add_factor(
			piece, "hysteresis",
			hysteresis_for_radius(floats ? FLOATING_RADIUS_MM : part->place.shape.half_width));
	}
	piece_add_key(piece, "outer_key", &part->outer_key);
	piece_add_key(piece, "touch_key", &part->touch_key);
}

static const char *look_name(const struct part *part)
{
	if (part->place.zone == ZONE_NONE)
		return NULL;
	return part->place.zone == ZONE_FULL ? WIDE_LOOK_NAME : LOOK_NAME;
}

static void draft_look(struct drafts *drafts, const struct part *part)
{
	struct draft *draft = drafts_add(drafts, KIND_DRAG, part->place, NULL);
	struct piece *piece = &draft->piece;
	const char *output = part->is_pointer ? "pointer" : steam_analog_output(part->arms);

	draft->name = look_name(part);
	if (!draft->name)
		piece->label = text_copy(stick_label(part));
	piece->options = text_equals(output, "mouse") ? text_copy("smooth = yes\n")
						      : text_format("output = %s\n", output);
	if (!part->is_pointer)
		piece_add_inversion(piece, part->inverts_x, part->inverts_y);
	piece_add_key(piece, "key", &part->touch_key);
	piece_add_key(piece, "tap_key", &part->tap_key);
	if (part->tap_key.count && part->place.zone != ZONE_NONE)
		text_append(&piece->options, "two_finger_tap_key = mouse_right\ntwo_finger = scroll\n");
}

void steam_write_entries(struct piece *piece, const struct deed *entries, size_t count)
{
	struct chord keys[MAX_LIST_KEYS] = {0};
	AUTO_STRINGS struct strings labels = {0};
	for (size_t i = 0; i < count; i++) {
		bool fits = deed_fits_a_cell(&entries[i]);
		if (fits)
			keys[i] = entries[i].keys;
		strings_add(&labels, fits ? deed_label(&entries[i]) : text_copy(""));
	}
	piece_add_keys(piece, keys, count);
	piece_add_labels(piece, &labels);
}

static void draft_radial(struct drafts *drafts, const struct part *part)
{
	struct piece *piece = &drafts_add(drafts, KIND_RADIAL, part->place, NULL)->piece;
	steam_write_entries(piece, part->entries.items, part->entries.count);
	text_append(&piece->options, "radius = %dmm\n", RADIAL_RADIUS_MM);
	piece->label = text_copy(part->title ? part->title : "Wheel");
	piece->icon = part->title ? icon_for_label(part->title) : "swap";
}

void steam_draft_parts(struct drafts *drafts, const struct scheme *scheme)
{
	/* A button's finger would not hold the key without which such a look moves only the cursor. */
	const char *look = NULL;
	FOR_EACH_PART(part, scheme)
		if (part->kind == PART_LOOK && !part->is_pointer && !part->touch_key.count && look_name(part))
			look = look_name(part);

	FOR_EACH_PART(part, scheme) {
		if (part->kind == PART_GONE || !place_exists(&part->place))
			continue;
		if (part->kind == PART_BUTTON)
			draft_button(drafts, part, look);
		else if (part->kind == PART_STICK)
			draft_stick(drafts, part);
		else if (part->kind == PART_LOOK)
			draft_look(drafts, part);
		else
			draft_radial(drafts, part);
		drafts_close(drafts, scheme->context);
	}
}
