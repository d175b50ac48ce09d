/* Lists what a scheme needs on the screen, from the groups of its preset and of the set under it. */
#include "steam_plan.h"

#include "text.h"

#include <string.h>

#define MENU_BUTTON "touch_menu_button_"

/* A group in a scheme. Inputs that a layer's group leaves alone are those of the one under it. */
struct station {
	const struct plan *plan;
	struct scheme *scheme;
	const struct mount *mount;
	const struct group *under;
	bool is_own;
	size_t *room; /* how many more deeds the scheme may have */
};

void deeds_add(struct deeds *deeds, struct deed deed)
{
	deeds->items = grow(deeds->items, deeds->count, sizeof deed);
	deeds->items[deeds->count++] = deed;
}

bool deed_is_plain(const struct deed *deed)
{
	return deed->keys.count && !deed->toggles && deed->turbo == 0 && deed->jump.kind == JUMP_NONE;
}

bool deed_fits_a_cell(const struct deed *deed)
{
	return deed_is_plain(deed) && !deed_is_guarded(deed);
}

void steam_add_part(struct scheme *scheme, struct part part)
{
	scheme->parts = grow(scheme->parts, scheme->count, sizeof part);
	scheme->parts[scheme->count++] = part;
}

static struct part part_at(const struct station *station, enum part_kind kind, const char *input)
{
	return (struct part){kind,
			     station->mount->source,
			     input,
			     .is_shifted = station->mount->is_shifted,
			     .is_own = station->is_own,
			     .place = NO_PLACE,
			     .twin = NO_PLACE};
}

static bool take_room(const struct station *station)
{
	return *station->room > 0 && --*station->room > 0;
}

static void add_ranked(const struct station *station, struct part part)
{
	steam_rank(&part);
	steam_add_part(station->scheme, part);
}

static void add_button(const struct station *station, const char *input, struct deed deed, size_t number)
{
	struct part part = part_at(station, PART_BUTTON, input);
	part.deed_number = number;
	part.deed = deed;
	if (take_room(station) && steam_resolve(station->plan, station->scheme, &part.deed,
						!station->scheme->parent || !station->is_own))
		add_ranked(station, part);
}

static const struct input *input_of(const struct station *station, const char *name)
{
	const struct input *input = steam_input(station->mount->group, name);
	return input ? input : steam_input(station->under, name);
}

static unsigned analog_trigger(const struct station *station)
{
	double output = steam_setting(station->mount->group, station->under, "output_trigger", 0);
	if (station->mount->group->mode != GROUP_TRIGGER || (output != 1 && output != 2))
		return 0;
	return output == 1 ? KEY_PAD_L2 : KEY_PAD_R2;
}

/* A pull sends the pad's trigger along with the keys that it is bound to. */
static bool joins_trigger(const struct deed *deed)
{
	return deed->gesture == GESTURE_PRESS && deed_is_plain(deed) && deed->keys.count < MAX_CHORD_KEYS;
}

static void add_bare_trigger(const struct station *station)
{
	unsigned trigger = analog_trigger(station);
	if (trigger)
		steam_note(station->plan->config, "an analog trigger is a button that pulls it all the way");
	for (const char *const *name = LIST_OF("edge", "click"); *name; name++) {
		const struct input *input = input_of(station, *name);
		if (input && input->count && joins_trigger(input->deeds))
			return;
	}
	if (trigger)
		add_button(station, "pull", (struct deed){.keys = {1, {(uint16_t)trigger}}}, 0);
}

static bool holds_this_layer(const struct station *station, const struct deed *deed)
{
	const struct preset *preset = station->scheme->preset;
	return deed->jump.kind == JUMP_HOLD && deed->jump.preset == preset->id;
}

static void add_input(const struct station *station, const struct input *input, size_t first,
		      size_t first_number)
{
	unsigned trigger = analog_trigger(station);
	for (size_t i = first; i < input->count; i++) {
		struct deed deed = input->deeds[i];
		if (station->is_own && holds_this_layer(station, &deed))
			deed.jump.kind = JUMP_NONE;
		if (trigger && joins_trigger(&deed))
			chord_add(&deed.keys, trigger);
		add_button(station, input->name, deed, first_number + i);
	}
}

/* The button that holds a layer open stays in it, whatever the layer has there. */
static size_t keep_holder(const struct station *station, const char *name)
{
	const struct input *hidden = steam_input(station->under, name);
	for (size_t i = 0; hidden && i < hidden->count; i++) {
		if (holds_this_layer(station, &hidden->deeds[i])) {
			struct station below = *station;
			below.is_own = false;
			add_input(&below, hidden, 0, 0);
			return hidden->count;
		}
	}
	return 0;
}

static bool is_entry(const struct group *group, const struct input *input)
{
	return (group->mode == GROUP_RADIAL || group->mode == GROUP_GRID) &&
	       strncasecmp(input->name, MENU_BUTTON, strlen(MENU_BUTTON)) == 0;
}

static int compare_entries(const void *left, const void *right)
{
	const struct input *a = left, *b = right;
	return strverscmp(a->name + strlen(MENU_BUTTON), b->name + strlen(MENU_BUTTON));
}

static void add_menu(const struct station *station)
{
	const struct group *group = station->mount->group;
	struct part part = part_at(station, PART_MENU, "");
	struct input entries[MAX_INPUTS];
	size_t count = 0;

	for (size_t i = 0; i < group->count; i++)
		if (is_entry(group, &group->inputs[i]))
			entries[count++] = group->inputs[i];
	qsort(entries, count, sizeof *entries, compare_entries);
	for (const struct input *entry = entries; entry < entries + count; entry++) {
		for (size_t i = 0; i < entry->count && take_room(station); i++) {
			struct deed deed = entry->deeds[i];
			if (steam_resolve(station->plan, station->scheme, &deed, false))
				deeds_add(&part.entries, deed);
		}
	}
	part.title = group->name;
	part.is_radial = group->mode == GROUP_RADIAL;
	if (part.entries.count)
		add_ranked(station, part);
}

static bool is_arm(const struct input *const directions[ARMS], const struct input *input)
{
	for (int arm = 0; arm < ARMS; arm++)
		if (directions[arm] == input)
			return true;
	return false;
}

static void add_station(const struct station *station)
{
	static const char *const names[ARMS] = {"dpad_north", "dpad_west", "dpad_south", "dpad_east"};
	const struct group *group = station->mount->group;
	const struct input *directions[ARMS];
	struct part stick = part_at(station, PART_STICK, "");

	for (int arm = 0; arm < ARMS; arm++)
		directions[arm] = input_of(station, names[arm]);
	steam_rank(&stick);
	const struct touch_page *page = steam_touch_page(station->plan, station->scheme);
	if (page && stick.touch != TOUCH_NONE && page->places[stick.touch].is_shown)
		stick.is_shown = true;
	bool is_stick = steam_make_stick(&stick, group, station->under, directions);
	if (is_stick)
		steam_add_part(station->scheme, stick);
	add_menu(station);
	add_bare_trigger(station);

	for (const struct input *input = group->inputs; input && input < group->inputs + group->count;
	     input++)
		if (!is_entry(group, input))
			add_input(station, input, is_stick && is_arm(directions, input),
				  keep_holder(station, input->name));

	struct station below = *station;
	below.is_own = false;
	for (size_t i = 0; station->under && i < station->under->count; i++) {
		const struct input *input = &station->under->inputs[i];
		if (!steam_input(group, input->name))
			add_input(&below, input, is_stick && is_arm(directions, input), 0);
	}
}

static const struct mount *mount_like(const struct preset *preset, const struct mount *mount)
{
	for (size_t i = 0; preset && mount->source != SOURCE_OTHER && i < preset->count; i++)
		if (preset->mounts[i].source == mount->source &&
		    preset->mounts[i].is_shifted == mount->is_shifted)
			return &preset->mounts[i];
	return NULL;
}

bool steam_find_parts(const struct plan *plan, struct scheme *scheme)
{
	const struct preset *preset = scheme->preset, *set = scheme->parent ? scheme->parent->preset : NULL;
	size_t room = MAX_PARTS + 1;

	for (const struct mount *mount = preset->mounts; mount < preset->mounts + preset->count; mount++) {
		const struct mount *under = mount_like(set, mount);
		bool shows_through = under && under->group->mode == mount->group->mode &&
				     mount->group->mode < GROUP_RADIAL;
		add_station(&(struct station){plan, scheme, mount, shows_through ? under->group : NULL, true,
					      &room});
	}
	for (size_t i = 0; set && i < set->count; i++)
		if (!mount_like(preset, &set->mounts[i]))
			add_station(&(struct station){plan, scheme, &set->mounts[i], NULL, false, &room});
	return room > 0;
}
