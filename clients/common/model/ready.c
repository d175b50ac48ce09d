#include "ready.h"

#define BUTTON(title, keys, stem, size, x, y, ...)                                                           \
	{                                                                                                    \
		KIND_BUTTON, title, keys, stem, ZONE_NONE, size, .seat = {x, y}, .options = { __VA_ARGS__ }  \
	}
/* With its title as its label. */
#define ACTION(title, keys, stem, size, x, y, key, icon, ...)                                                \
	BUTTON(title, keys, stem, size, x, y, {"key", key}, {"icon", icon}, {"label", title}, __VA_ARGS__)
#define SKILL(key, x, y)                                                                                     \
	BUTTON("Skill " key, "Aimed", "skill" key, 12, x, y, {"key", key}, {"aim", HERO}, {"color", "blue"})
#define HERO "50%, 50%"
#define SIGHTS_SPEED "0.6"
/* A thumb finds a fixed stick without looking. */
#define MARGIN                                                                                               \
	{                                                                                                    \
		"margin", "4mm"                                                                              \
	}

static const struct preset moving[] = {
	{KIND_STICK, "Move", "WASD", "move", ZONE_LEFT, 30, .seat = {22, -24},
	 .options = {{"keys", "wasd"}, {"threshold", "0.3"}, {"directions", "8"}}},
	{KIND_DRAG, "Look", "Mouse", "look", ZONE_RIGHT, 40, 30, {{"smooth", "yes"}}, .sample = "icon = eye"},
	{KIND_STICK, "Arrows", "Arrow keys", "arrows", ZONE_NONE, 30, .seat = {22, -24},
	 .options = {{"keys", "arrows"}, {"dpad", "yes"}, MARGIN}},
	{KIND_STICK, "Walk", "By clicks", "walk", ZONE_NONE, 30, .seat = {22, -24},
	 .options = {{"output", "pointer"}, {"tilt_key", "mouse_left"}, {"icon", "walk"}, MARGIN}},
	{KIND_STICK, "Left stick", "Gamepad", "left-stick", ZONE_NONE, 30, .seat = {22, -24},
	 .options = {{"output", "pad_left"}, {"label", "L"}, MARGIN}},
	{KIND_DRAG,
	 "Right stick",
	 "Gamepad",
	 "right-stick",
	 ZONE_RIGHT,
	 40,
	 30,
	 {{"output", "pad_right"}},
	 .sample = "label = R"},
	{0},
};

static const struct preset shooting[] = {
	ACTION("Fire", "Left click", "fire", 19, -27, -24, "mouse_left", "fire", {"color", "red"}),
	ACTION("Aim", "Right click", "aim", 14, -9, -41, "mouse_right", "aim", {"toggle", "hold"}),
	ACTION("Jump", "Space", "jump", 14, -9, -25, "space", "jump"),
	ACTION("Crouch", "Ctrl", "crouch", 13, -9.5, -9.5, "ctrl", "crouch", {"toggle", "hold"},
	       {"keep", "yes"}),
	ACTION("Reload", "R", "reload", 11, -23.5, -7, "r", "reload"),
	ACTION("Use", "E", "use", 12, -36.5, -8, "e", "use"),
	{KIND_RADIAL, "Weapons", "1 to 6", "weapons", ZONE_NONE, 12, .seat = {-24, -46},
	 .options = {{"keys", "1 2 3 4 5 6"}, {"radius", "20mm"}, {"icon", "swap"}, {"label", "Weapons"}}},
	ACTION("Sprint", "Shift", "sprint", 12, 9, -46, "shift", "run", {"toggle", "hold"}),
	ACTION("Melee", "V", "melee", 10, -49.5, -7, "v", "melee"),
	ACTION("Grenade", "G", "grenade", 10, -49.5, -19, "g", "grenade"),
	ACTION("Light", "F", "light", 10, 23, -46, "f", "flashlight"),
	ACTION("Scores", "Tab", "scores", 10, 7, 20, "tab", "scores"),
	{0},
};

static const struct preset adventuring[] = {
	ACTION("Attack", "Left click", "attack", 19, -27, -24, "mouse_left", "attack", {"color", "red"}),
	ACTION("Block", "Right click", "block", 14, -9, -41, "mouse_right", "shield"),
	ACTION("Items", "I", "items", 10, -7, 20, "i", "inventory"),
	ACTION("Map", "M", "map", 10, -19, 20, "m", "map"),
	ACTION("Chat", "T", "chat", 10, 29, 7, "t", "chat", {"switch", "push keyboard"}),
	{KIND_STRIP,
	 "Hotbar",
	 "1 to 5",
	 "hotbar",
	 ZONE_NONE,
	 45,
	 9,
	 {{"keys", "1 2 3 4 5"}},
	 .seat = {0, -6}},
	{0},
};

/* The skills lie around Attack. */
static const struct preset clicking[] = {
	{KIND_DRAG, "Point", "Tap to click", "point", ZONE_FULL, 40, 30,
	 .options = {{"output", "pointer"}, {"key", "mouse_left"}}, .sample = "icon = cursor"},
	ACTION("Skill", "Right click", "skill", 14, -9, -25, "mouse_right", "skill", {"aim", HERO},
	       {"color", "blue"}),
	SKILL("1", -41, -9),
	SKILL("2", -46, -24),
	SKILL("3", -40, -38),
	SKILL("4", -26, -43),
	ACTION("Life", "Q", "life", 11, -9, -9, "q", "potion", {"color", "red"}),
	ACTION("Mana", "E", "mana", 11, -23.5, -7, "e", "mana", {"color", "cyan"}),
	ACTION("Loot", "Alt", "loot", 10, 9, -49, "alt", "loot", {"toggle", "hold"}),
	{0},
};
static const struct preset *const point = &clicking[0];

static const struct preset gamepad[] = {
	BUTTON("A", NULL, "pad-a", 13, -22, -12, {"key", "pad_a"}, {"color", "green"}),
	BUTTON("B", NULL, "pad-b", 13, -10, -24, {"key", "pad_b"}, {"color", "red"}),
	BUTTON("X", NULL, "pad-x", 13, -34, -24, {"key", "pad_x"}, {"color", "blue"}),
	BUTTON("Y", NULL, "pad-y", 13, -22, -36, {"key", "pad_y"}, {"color", "yellow"}),
	{KIND_STICK, "D-pad", NULL, "d-pad", ZONE_NONE, 24, .seat = {50, -15},
	 .options = {{"keys", "pad_up pad_left pad_down pad_right"}, {"dpad", "yes"}, MARGIN}},
	BUTTON("Start", NULL, "start", 11, -48, -9, {"key", "pad_start"}),
	BUTTON("L1", NULL, "l1", 13, 10, 36, {"key", "pad_l1"}),
	BUTTON("R1", NULL, "r1", 13, -10, 36, {"key", "pad_r1"}),
	BUTTON("L2", NULL, "l2", 13, 10, 21, {"key", "pad_l2"}),
	BUTTON("R2", NULL, "r2", 13, -10, 21, {"key", "pad_r2"}),
	BUTTON("Select", NULL, "select", 11, -61, -9, {"key", "pad_select"}),
	{0},
};

const struct ready_group ready_groups[] = {
	{"Moving and looking", moving}, {"Shooter", shooting},
	{"Adventure", adventuring},     {"Action RPG, with Walk and Attack", clicking},
	{"Gamepad", gamepad},           {0},
};

static bool looks_while_held(const struct control *control)
{
	return control->kind == KIND_BUTTON && !control->button.drag[0] && !control->button.aims &&
	       (ready_goes_by(control, "fire") || ready_goes_by(control, "aim") ||
		ready_goes_by(control, "attack"));
}

static void give_look(struct document *document, int index, const char *look)
{
	const struct control *button = &document->map->controls[index];
	if (ready_goes_by(button, "aim") && button->action == index &&
	    !control_option_line(button, "look_speed"))
		source_set(document, index, "look_speed", SIGHTS_SPEED);
	source_set(document, index, "drag", look);
}

static bool walks(const struct control *control)
{
	return control->kind == KIND_STICK && control_aims(control);
}

/* A plain click beside the hero would be one more step. */
static void attack_on_the_spot(struct document *document, int added, const char *context)
{
	bool has_walk = false;
	for (int i = 0; i < document->map->own_count; i++)
		has_walk |= walks(&document->map->controls[i]) &&
			    control_is_in_context(&document->map->controls[i], context);
	for (int i = 0; has_walk && i < document->map->own_count; i++) {
		const struct control *control = &document->map->controls[i];
		if ((i == added || walks(&document->map->controls[added])) && control->kind == KIND_BUTTON &&
		    control->action == i && ready_goes_by(control, "attack") &&
		    control_is_in_context(control, context) &&
		    chord_is_only(button_chord(document->map, control), BTN_LEFT))
			source_set(document, i, "key", "shift+mouse_left");
	}
}

/* It comes after the new control in the file, so that one keeps its index. */
static void bring_point(struct document *document, int added, const char *context)
{
	if (walks(&document->map->controls[added]) && ready_find(document, point, context) == NO_CONTROL)
		preset_add(document, point, (struct sight){context, NO_CONTROL});
}

int ready_add(struct document *document, const struct preset *preset, const char *context)
{
	int index = preset_add(document, preset, (struct sight){context, NO_CONTROL});
	int look = place_find_look(document, context);
	if (index == NO_CONTROL)
		return index;
	if (look == NO_CONTROL) {
		attack_on_the_spot(document, index, context);
		bring_point(document, index, context);
		return index;
	}
	g_autofree char *name = g_strdup(document->map->controls[look].name);
	for (int i = 0; i < document->map->own_count; i++) {
		const struct control *control = &document->map->controls[i];
		if ((i == index || look == index) && control_is_in_context(control, context) &&
		    looks_while_held(control))
			give_look(document, i, name);
	}
	return index;
}
