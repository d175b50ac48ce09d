/* Makes deeds of an input's activators, several of which may fire together or in turn. */
#include "steam_reading.h"

#include "text.h"

#include <math.h>
#include <string.h>

#define USUAL_REPEAT_MS 100
/* Of a step that is down for a map's default min_hold, and up for as long. */
#define HOLD_MS 35
#define MOST_TURBO 14
/* Keys that go down this soon after each other are a chord. */
#define CHORD_SPREAD_MS 100
enum { MOST_CHORD_STARTS = 3 };

struct activator {
	struct deed deed;
	double delay;   /* ms */
	double variant; /* those of one gesture fire apart if they differ in this */
	size_t order;
	bool is_taken;
};

struct activators {
	struct steam_config *config;
	struct activator items[MAX_ACTIVATORS];
	size_t count;
};

static enum gesture gesture_of(const char *name)
{
	int found = text_find(LIST_OF("full_press", "long_press", "double_press", "release", "chord"), name);
	if (text_is(name, "release_press"))
		return GESTURE_RELEASE;
	return found < 0 ? GESTURE_PRESS : (enum gesture)found;
}

static struct activator activator_new(const char *name, const struct vdf *settings)
{
	struct activator activator = {
		{gesture_of(name), .toggles = steam_number(settings, "toggle", 0) != 0}};

	activator.delay = clamp(steam_number(settings, "delay_start", 0), 0, MAX_WAIT_S * 1000);
	if (activator.deed.gesture == GESTURE_CHORD)
		activator.variant = steam_number(settings, "chord_button", 0);
	if (activator.deed.gesture == GESTURE_LONG)
		activator.variant = activator.deed.long_ms =
			fmax(steam_number(settings, "long_press_time", 0), 0);
	if (text_is(name, "soft_press"))
		activator.variant = 1;
	activator.deed.is_immediate = steam_number(settings, "interruptable", 1) == 0;
	if (steam_number(settings, "hold_repeats", 0) != 0) {
		/* Version 2 has the second name, spelt so. */
		double ms = steam_number(settings, "repeat_rate",
					 steam_number(settings, "hold_repeat_inverval", USUAL_REPEAT_MS));
		activator.deed.turbo = clamp(1000 / fmax(ms, 1), 0.1, MOST_TURBO);
	}
	return activator;
}

/* Of two, the one that leads somewhere is kept: going there leaves the layer too. */
static void merge_looks_and_jump(struct deed *deed, const char *label, struct jump jump)
{
	if (!deed->label)
		deed->label = label;
	if (jump.kind > deed->jump.kind)
		deed->jump = jump;
}

static void add(struct activators *all, struct activator activator)
{
	if (!activator.deed.keys.count && activator.deed.jump.kind == JUMP_NONE)
		return;
	activator.order = all->count;
	if (all->count < MAX_ACTIVATORS)
		all->items[all->count++] = activator;
	else
		steam_refuse(all->config, "activators on one input", MAX_ACTIVATORS);
}

/* Its bindings are the texts of that key in the block. */
static void read_activator(struct activators *all, struct activator blank, const struct vdf *block,
			   const char *key, bool cycles)
{
	struct activator activator = blank;

	FOR_EACH_VDF(line, block) {
		if (!line->text || !text_is(line->key, key))
			continue;
		struct binding binding = steam_read_binding(all->config, line->text);
		merge_looks_and_jump(&activator.deed, binding.label, binding.jump);
		if (binding.key >= 0 && !chord_add(&activator.deed.keys, (unsigned)binding.key)) {
			add(all, activator);
			activator = blank;
			chord_add(&activator.deed.keys, (unsigned)binding.key);
		}
		/* The bindings that a controller's button takes in turn get a button each. */
		if (cycles) {
			add(all, activator);
			blank.variant--;
			activator = blank;
		}
	}
	add(all, activator);
}

static void read_activators(struct activators *all, const struct vdf *input)
{
	FOR_EACH_VDF(list, input) {
		FOR_EACH_VDF(item, text_is(list->key, "activators") ? list : NULL) {
			const struct vdf *settings = vdf_block(item, "settings");
			steam_pass_over(all->config, settings,
					LIST_OF("toggle", "delay_start", "chord_button", "long_press_time",
						"hold_repeats", "repeat_rate", "cycle", "interruptable"));
			read_activator(all, activator_new(item->key, settings), vdf_block(item, "bindings"),
				       "binding", steam_number(settings, "cycle", 0) != 0);
		}
	}
}

static int compare_activators(const void *left, const void *right)
{
	const struct activator *a = left, *b = right;
	if (a->deed.gesture != b->deed.gesture)
		return a->deed.gesture < b->deed.gesture ? -1 : 1;
	if (a->delay != b->delay)
		return a->delay < b->delay ? -1 : 1;
	return a->order < b->order ? -1 : 1;
}

static bool has_only_modifiers(const struct chord *chord)
{
	for (size_t i = 0; i < chord->count; i++)
		if (!key_is_modifier(chord->keys[i]))
			return false;
	return chord->count > 0;
}

/* The keys that one gesture presses, by when they go down. */
struct strokes {
	struct chord chords[MAX_ACTIVATORS];
	double delays[MAX_ACTIVATORS];
	size_t count;
};

static void add_stroke(struct strokes *strokes, const struct activator *activator)
{
	size_t last = strokes->count - 1;
	struct chord both = strokes->count ? strokes->chords[last] : (struct chord){0};
	bool joins =
		strokes->count && (strokes->delays[last] == activator->delay || has_only_modifiers(&both));

	if (joins && chord_merge(&both, &activator->deed.keys)) {
		strokes->chords[last] = both;
	} else if (activator->deed.keys.count) {
		strokes->chords[strokes->count] = activator->deed.keys;
		strokes->delays[strokes->count++] = activator->delay;
	}
}

static bool join_strokes(const struct strokes *strokes, struct chord *chord)
{
	size_t keys = 0;
	for (size_t i = 0; i < strokes->count; i++) {
		keys += strokes->chords[i].count;
		if (!chord_merge(chord, &strokes->chords[i]) ||
		    strokes->delays[i] - strokes->delays[0] > CHORD_SPREAD_MS)
			return false;
	}
	return strokes->count <= MOST_CHORD_STARTS && keys == chord->count;
}

static bool is_allowed(struct steam_config *config, const struct chord *chord)
{
	if (!chord_switches_console(chord))
		return true;
	AUTO_FREE char *keys = chord_format(chord);
	steam_note(config, "%s would switch to a text console, and is left out", keys);
	return false;
}

static void play_strokes(struct steam_config *config, struct deed *deed, const struct strokes *strokes)
{
	struct chord chord = {0};
	if (join_strokes(strokes, &chord)) {
		deed->keys = is_allowed(config, &chord) ? chord : (struct chord){0};
		return;
	}
	char *sequence = NULL;
	for (size_t i = 0; i < strokes->count; i++) {
		AUTO_FREE char *keys = chord_format(&strokes->chords[i]);
		double wait = sequence ? strokes->delays[i] - strokes->delays[i - 1] - HOLD_MS : 0;
		if (!is_allowed(config, &strokes->chords[i]))
			continue;
		if (wait > HOLD_MS)
			text_append(&sequence, ", wait %sms", DECIMAL(wait, 0));
		text_append(&sequence, "%s%s", sequence ? ", " : "", keys);
	}
	*deed = (struct deed){deed->gesture, deed->label, .jump = deed->jump,
			      .sequence = sequence ? steam_keep(config, sequence) : NULL};
}

/* All that fire with the first. A modifier is no deed alone, whatever its time. */
static struct deed take_deed(struct activators *all, struct activator *first)
{
	struct deed deed = first->deed;
	struct strokes strokes = {0};
	double variant = first->variant;

	for (struct activator *next = first; next < all->items + all->count; next++) {
		bool awaits_key = deed.gesture == GESTURE_LONG && strokes.count == 1 &&
				  has_only_modifiers(&strokes.chords[0]);
		if (next->is_taken || next->deed.gesture != deed.gesture ||
		    next->deed.toggles != deed.toggles || (next->variant != variant && !awaits_key))
			continue;
		next->is_taken = true;
		deed.long_ms = fmax(deed.long_ms, next->deed.long_ms);
		merge_looks_and_jump(&deed, next->deed.label, next->deed.jump);
		add_stroke(&strokes, next);
	}
	play_strokes(all->config, &deed, &strokes);
	return deed;
}

/* A layer that a press adds and the release removes is held. */
static bool ends_a_hold(const struct input *input, const struct deed *deed)
{
	if (deed->gesture != GESTURE_RELEASE || deed->jump.kind != JUMP_LEAVE_LAYER)
		return false;
	for (size_t i = 0; i < input->count; i++) {
		struct jump *jump = &input->deeds[i].jump;
		if (jump->kind == JUMP_ADD_LAYER && jump->preset == deed->jump.preset) {
			jump->kind = JUMP_HOLD;
			return true;
		}
	}
	return false;
}

static void make_deeds(struct activators *all, struct input *input)
{
	qsort(all->items, all->count, sizeof *all->items, compare_activators);
	for (struct activator *first = all->items; first < all->items + all->count; first++) {
		if (first->is_taken)
			continue;
		struct deed deed = take_deed(all, first);
		if (ends_a_hold(input, &deed))
			deed.jump.kind = JUMP_NONE;
		if (deed_does_something(&deed)) {
			input->deeds = grow(input->deeds, input->count, sizeof deed);
			input->deeds[input->count++] = deed;
		}
	}
	steam_share_labels(all->config, input);
}

/* Version 3 has blocks under "inputs", and version 2 texts under "bindings". Either may name an input twice.
 */
static void read_list(struct activators *all, struct group *group, const struct vdf *list)
{
	FOR_EACH_VDF(item, list) {
		if (steam_input(group, item->key) ||
		    (!item->text && !vdf_first(vdf_block(item, "activators"))))
			continue;
		all->count = 0;
		if (item->text)
			read_activator(all, activator_new("", group->settings), list, item->key, false);
		FOR_EACH_VDF(same, item->text ? NULL : list)
			if (text_is(same->key, item->key))
				read_activators(all, same);

		group->inputs = grow(group->inputs, group->count, sizeof *group->inputs);
		group->inputs[group->count] = (struct input){item->key};
		make_deeds(all, &group->inputs[group->count++]);
	}
}

void steam_read_inputs(struct steam_config *config, struct group *group)
{
	AUTO_FREE struct activators *all = allocate(1, sizeof *all);
	size_t count = 0;

	all->config = config;
	FOR_EACH_VDF(list, group->block) {
		if (!text_is(list->key, "inputs") && !text_is(list->key, "bindings"))
			continue;
		count += vdf_count(list);
		if (count > MAX_INPUTS)
			steam_refuse(config, "inputs in one group", MAX_INPUTS);
		else
			read_list(all, group, list);
	}
}
