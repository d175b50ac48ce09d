/* Chords that Steam or the system takes for itself, and that a map's controls can make. */
#include "lint_parts.h"

#include "text.h"

#include <string.h>

enum {
	CTRL_ALT = MODIFIER_CTRL | MODIFIER_ALT,
	/* Every set of Ctrl, Shift and Alt is a number below this. */
	MODIFIER_SETS = 2 * MODIFIER_ALT,
	MAX_SHORTCUT_KEYS = 12,
};

static const struct shortcut {
	unsigned modifiers;
	const char *prefix, *effect;
	uint16_t keys[MAX_SHORTCUT_KEYS + 1]; /* any one of them; 0 ends the list */
} shortcuts[] = {
	{MODIFIER_SHIFT, "shift", "opens Steam's overlay", {KEY_TAB}},
	{MODIFIER_CTRL, "ctrl", "opens Steam's menu in gaming mode", {KEY_1}},
	{MODIFIER_CTRL, "ctrl", "opens Steam's quick access in gaming mode", {KEY_2}},
	{CTRL_ALT,
	 "ctrl+alt",
	 "switches to another console",
	 {KEY_F1, KEY_F2, KEY_F3, KEY_F4, KEY_F5, KEY_F6, KEY_F7, KEY_F8, KEY_F9, KEY_F10, KEY_F11, KEY_F12}},
	{CTRL_ALT, "ctrl+alt", "can log out or restart the machine", {KEY_DELETE}},
	{CTRL_ALT, "ctrl+alt", "can end the graphical session", {KEY_BACKSPACE}},
};

struct search {
	const struct linter *linter;
	/* By enum modifier, the actions that can hold it. */
	struct control_set holders[MODIFIER_SETS];
	/* The actions that send a shortcut's key, by the modifiers that they need from others to make it. */
	struct control_set senders[LENGTH(shortcuts)][MODIFIER_SETS];
};

/* One of an action's holds or steps, as a way to make a shortcut. */
struct press {
	unsigned key;   /* 0 if it cannot make it */
	unsigned needs; /* the modifiers that other actions must hold */
	bool is_whole;  /* its own chord is the shortcut */
};

static unsigned key_among(const struct chord *chord, const uint16_t *keys)
{
	for (; *keys; keys++)
		for (size_t i = 0; i < chord->count; i++)
			if (chord->keys[i] == *keys)
				return *keys;
	return 0;
}

static struct press press_of(const struct zinput_map *map, const struct control *action, size_t hold,
			     const struct shortcut *shortcut)
{
	const struct chord *chord = lint_chord(action, hold);
	unsigned key = key_among(chord, shortcut->keys);
	if (!key || map_lifted_modifiers(map, action, chord) & shortcut->modifiers)
		return (struct press){0};

	unsigned needs = shortcut->modifiers & ~chord_modifiers(chord);
	return (struct press){key, needs & ~lint_modifiers_beside(map, action, hold, needs), !needs};
}

/* A modifier that is only on the keyboard is there for chords that are meant. */
static bool is_part_of_keyboard(const struct zinput_map *map, const struct control *action)
{
	for (int i = action->index; i != NO_CONTROL; i = map->controls[i].next_button) {
		const struct strings *contexts = &map->controls[i].contexts;
		if (contexts->count > 1 || strcmp(contexts->items[0], KEYBOARD_CONTEXT) != 0)
			return false;
	}
	return true;
}

static void index_action(struct search *search, const struct control *action)
{
	const struct zinput_map *map = search->linter->map;
	unsigned modifiers = 0;
	const struct chord *chord;

	for (size_t hold = 0; (chord = lint_chord(action, hold)); hold++) {
		modifiers |= chord_modifiers(chord);
		for (size_t i = 0; i < LENGTH(shortcuts); i++) {
			struct press press = press_of(map, action, hold, &shortcuts[i]);
			bool is_barred = control_is_key(map, action) && shortcuts[i].modifiers == CTRL_ALT;
			if (press.key && !is_barred)
				control_set_add(&search->senders[i][press.needs], action->index);
		}
	}
	if (is_part_of_keyboard(map, action))
		return;
	for (unsigned modifier = 1; modifier < MODIFIER_SETS; modifier *= 2)
		if (modifiers & modifier)
			control_set_add(&search->holders[modifier], action->index);
}

/* Finds another action of the scene for each modifier that is needed. */
static bool find_partners(const struct search *search, const struct control_set *scene, int sender,
			  unsigned needs, struct control_set *partners)
{
	for (unsigned modifier = 1; modifier < MODIFIER_SETS; modifier *= 2) {
		if (!(needs & modifier))
			continue;
		struct control_set holders = control_set_common(*scene, &search->holders[modifier]);
		control_set_remove(&holders, sender);
		int holder = control_set_first(&holders, NULL);
		if (holder == NO_CONTROL)
			return false;
		control_set_add(partners, holder);
	}
	return true;
}

/* 'with [button a] and [button b]', or 'by itself'; to be freed. */
static char *name_partners(const struct zinput_map *map, struct control_set partners)
{
	char *text = NULL;
	for (int i; (i = control_set_first(&partners, NULL)) != NO_CONTROL; control_set_remove(&partners, i))
		text_append(&text, "%s [%s %s]", text ? " and" : "with", kind_name(map->controls[i].kind),
			    map->controls[i].name);
	return text ? text : text_copy("by itself");
}

/* The built-in keyboard has no line to blame, and "avoid" does not hold for it. */
static void warn_of_typing(const struct linter *linter, const struct shortcut *shortcut,
			   const struct control *key, struct control_set partners)
{
	const struct control *holder = &linter->map->controls[control_set_first(&partners, NULL)];
	char name[KEY_NAME_SIZE];

	control_set_remove(&partners, holder->index);
	AUTO_FREE char *others = name_partners(linter->map, partners);
	bool is_alone = control_set_first(&partners, NULL) == NO_CONTROL;
	WARN(linter, holder, "context",
	     "%s%s the built-in keyboard it can make %s+%s, which %s; keep it out of the context \"%s\"",
	     is_alone ? "with" : others, is_alone ? "" : " and", shortcut->prefix,
	     key_map_name(name, control_chord(key, 0)->keys[0]), shortcut->effect, KEYBOARD_CONTEXT);
}

static void warn_of_presses(const struct linter *linter, const struct shortcut *shortcut,
			    const struct control *action, unsigned needs, struct control_set partners)
{
	bool is_listed[KEY_CODES] = {0};
	bool can_avoid = true;
	const char *option = NULL;
	AUTO_FREE char *chords = NULL;
	char name[KEY_NAME_SIZE];

	for (size_t hold = 0; lint_chord(action, hold); hold++) {
		struct press press = press_of(linter->map, action, hold, shortcut);
		if (!press.key || press.needs != needs || is_listed[press.key])
			continue;
		is_listed[press.key] = true;
		can_avoid &= !press.is_whole;
		option = option ? option : lint_chord_option(action, hold);
		text_append(&chords, "%s%s+%s", chords ? ", " : "", shortcut->prefix,
			    key_map_name(name, press.key));
	}

	AUTO_FREE char *others = name_partners(linter->map, partners);
	AUTO_FREE char *remedy = can_avoid ? text_format("add %s to \"avoid\" in [map], or ", chords) : NULL;
	WARN(linter, action, option, "%s it can make %s, which %s; unless that is meant, %schange a key",
	     others, chords, shortcut->effect, remedy ? remedy : "");
}

/* An action is warned of once for each shortcut, and then leaves the search. */
static void check_senders(struct search *search, const struct control_set *scene, size_t shortcut,
			  unsigned needs)
{
	const struct zinput_map *map = search->linter->map;
	struct control_set left = control_set_common(*scene, &search->senders[shortcut][needs]);

	for (int i; (i = control_set_first(&left, NULL)) != NO_CONTROL; control_set_remove(&left, i)) {
		struct control_set partners = {0};
		if (!find_partners(search, scene, i, needs, &partners))
			continue;
		if (i < map->own_count)
			warn_of_presses(search->linter, &shortcuts[shortcut], &map->controls[i], needs,
					partners);
		else
			warn_of_typing(search->linter, &shortcuts[shortcut], &map->controls[i], partners);
		for (unsigned set = 0; set < MODIFIER_SETS; set++)
			control_set_remove(&search->senders[shortcut][set], i);
	}
}

static void check_scene(void *data, const struct control_set *scene)
{
	struct search *search = data;
	unsigned held = 0;

	for (unsigned modifier = 1; modifier < MODIFIER_SETS; modifier *= 2) {
		struct control_set holders = control_set_common(*scene, &search->holders[modifier]);
		if (control_set_first(&holders, NULL) != NO_CONTROL)
			held |= modifier;
	}
	for (size_t i = 0; i < LENGTH(shortcuts); i++)
		for (unsigned needs = 0; needs < MODIFIER_SETS; needs++)
			if (!(needs & ~(held & shortcuts[i].modifiers)))
				check_senders(search, scene, i, needs);
}

void lint_shortcuts(const struct linter *linter)
{
	struct search search = {linter};

	for (int i = 0; i < linter->map->count; i++)
		if (linter->map->controls[i].action == i)
			index_action(&search, &linter->map->controls[i]);
	lint_visit_scenes(linter, check_scene, &search);
}
