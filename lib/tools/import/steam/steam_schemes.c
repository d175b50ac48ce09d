/* Action sets and layers as contexts, and the ways between them. Each way is a "set" or a "hold", so the
 * stack never grows. */
#include "steam_plan.h"

#include "text.h"

#include <string.h>

static bool binds_something(const struct group *group)
{
	for (const struct input *input = group->inputs; input && input < group->inputs + group->count;
	     input++)
		for (size_t i = 0; i < input->count; i++)
			if (input->deeds[i].keys.count || input->deeds[i].sequence ||
			    input->deeds[i].jump.kind > JUMP_LEAVE_LAYER)
				return true;
	return false;
}

static bool has_same_mode(const struct preset *set, const struct mount *mount)
{
	for (size_t i = 0; set && i < set->count; i++)
		if (set->mounts[i].source == mount->source &&
		    set->mounts[i].group->mode == mount->group->mode)
			return true;
	return false;
}

/* A layer that only changes a sensitivity does not. */
static bool sends_something(const struct preset *preset, const struct preset *set)
{
	for (const struct mount *mount = preset->mounts; mount < preset->mounts + preset->count; mount++) {
		const struct group *group = mount->group;
		bool is_analog = (group->mode >= GROUP_STICK && group->mode <= GROUP_POINTER) ||
				 steam_number(group->settings, "output_trigger", 0) > 0;
		if (binds_something(group) || (is_analog && !has_same_mode(set, mount)))
			return true;
	}
	return false;
}

static void add_scheme(struct plan *plan, const struct preset *preset, const struct scheme *parent)
{
	char *context = plan->count
				? layout_name(plan->config->layout, preset->title, parent ? "layer" : "set")
				: text_copy(DEFAULT_CONTEXT);
	plan->schemes[plan->count++] = (struct scheme){preset, parent, context};
}

static const struct scheme *set_of(const struct plan *plan, const struct preset *layer)
{
	for (const struct scheme *set = plan->schemes; set < plan->schemes + plan->count; set++)
		if (!set->parent && text_is(set->preset->name, layer->parent))
			return set;
	return plan->count ? plan->schemes : NULL;
}

void steam_find_schemes(struct plan *plan)
{
	const struct steam_config *config = plan->config;

	for (const struct preset *preset = config->presets; preset < config->presets + config->count;
	     preset++) {
		bool has_ground = preset == config->presets && config->touch.ground != GROUND_NONE;
		if (!preset->parent && (has_ground || sends_something(preset, NULL)))
			add_scheme(plan, preset, NULL);
	}
	for (const struct preset *preset = config->presets; preset < config->presets + config->count;
	     preset++) {
		const struct scheme *set = preset->parent ? set_of(plan, preset) : NULL;
		if (preset->parent && sends_something(preset, set ? set->preset : NULL))
			add_scheme(plan, preset, set);
	}
}

int steam_scheme_number(const struct plan *plan, int preset)
{
	for (size_t i = 0; i < plan->count; i++)
		if (plan->schemes[i].preset->id == preset)
			return (int)i;
	return -1;
}

static int count_sets(const struct plan *plan)
{
	size_t count = 1;
	while (count < plan->count && !plan->schemes[count].parent)
		count++;
	return (int)count;
}

static int destination(const struct plan *plan, const struct scheme *scheme, struct jump jump)
{
	int here = (int)(scheme - plan->schemes);
	int set = scheme->parent ? (int)(scheme->parent - plan->schemes) : here;
	int named = steam_scheme_number(plan, jump.preset);

	switch (jump.kind) {
	case JUMP_LEAVE_LAYER:
		return set;
	case JUMP_NEXT_SET:
		return (set + 1) % count_sets(plan);
	case JUMP_BACK:
		return here ? 0 : count_sets(plan) - 1;
	case JUMP_ADD_LAYER:
		return named == here ? set : named;
	default:
		return named;
	}
}

static void note_if_lost(const struct plan *plan, struct jump jump)
{
	if (jump.kind >= JUMP_HOLD && jump.kind <= JUMP_SET && steam_scheme_number(plan, jump.preset) < 0)
		steam_note(plan->config,
			   "the way to action set or layer %d is left out, as the map has nothing there",
			   jump.preset + 1);
}

bool steam_resolve(const struct plan *plan, const struct scheme *scheme, struct deed *deed, bool may_hold)
{
	struct jump *jump = &deed->jump;
	int layer = steam_scheme_number(plan, jump->preset);
	bool is_of_this_set =
		layer >= 0 && plan->schemes[layer].parent == (scheme->parent ? scheme->parent : scheme);
	if (jump->kind == JUMP_HOLD && (deed->toggles || !may_hold || !is_of_this_set))
		jump->kind = JUMP_ADD_LAYER;

	if (jump->kind != JUMP_NONE && jump->kind != JUMP_KEYBOARD) {
		int number = destination(plan, scheme, *jump);
		bool holds = jump->kind == JUMP_HOLD;
		note_if_lost(plan, *jump);
		if (number < 0 || (!holds && &plan->schemes[number] == scheme))
			*jump = (struct jump){0};
		else
			*jump = (struct jump){holds ? JUMP_HOLD : JUMP_SET, number};
	}
	if (jump->kind == JUMP_SET || jump->kind == JUMP_KEYBOARD)
		deed->toggles = false;
	if (!deed->label && !deed->keys.count && !deed->sequence && jump->kind != JUMP_NONE)
		deed->label =
			jump->kind == JUMP_KEYBOARD ? "Keyboard" : plan->schemes[jump->preset].preset->title;
	return deed_does_something(deed);
}

static void follow(struct plan *plan, const struct deed *deed, struct control_set *reached)
{
	if (deed->jump.kind != JUMP_SET && deed->jump.kind != JUMP_HOLD)
		return;
	plan->schemes[deed->jump.preset].is_entered |= deed->jump.kind == JUMP_SET;
	control_set_add(reached, deed->jump.preset);
}

/* Adds all that the reached schemes lead to. */
static void explore(struct plan *plan, struct control_set *reached, struct control_set *explored)
{
	for (int number; (number = control_set_first(reached, explored)) != NO_CONTROL;) {
		control_set_add(explored, number);
		FOR_EACH_PART(part, &plan->schemes[number]) {
			follow(plan, &part->deed, reached);
			for (size_t i = 0; i < part->entries.count; i++)
				follow(plan, &part->entries.items[i], reached);
		}
	}
}

static int home_of(const struct plan *plan, const struct scheme *scheme)
{
	return scheme->parent ? (int)(scheme->parent - plan->schemes) : 0;
}

static void add_way(struct scheme *from, const char *input, enum role role, struct deed deed)
{
	steam_add_part(from,
		       (struct part){PART_BUTTON, SOURCE_OTHER, input, .is_own = true, .role = role,
				     .touch = TOUCH_NONE, .place = NO_PLACE, .twin = NO_PLACE, .deed = deed});
}

void steam_connect_schemes(struct plan *plan)
{
	struct control_set reached = {0}, explored = {0};

	/* Games switch to some by themselves, through Steam. */
	for (int i = 0; i < (int)plan->count; i++) {
		const struct scheme *scheme = &plan->schemes[i];
		struct deed way = {.label = scheme->preset->title, .jump = {JUMP_SET, i}};
		if (control_set_has(&reached, i))
			continue;
		if (i > 0)
			add_way(&plan->schemes[home_of(plan, scheme)], scheme->context, ROLE_EXTRA, way);
		follow(plan, &way, &reached);
		explore(plan, &reached, &explored);
	}
	for (struct scheme *scheme = plan->schemes; scheme < plan->schemes + plan->count; scheme++)
		add_way(scheme, "cursor", ROLE_CURSOR,
			(struct deed){.label = "Cursor", .jump = {JUMP_CURSOR}});
}

void steam_add_way_back(const struct plan *plan, struct scheme *scheme)
{
	if (!scheme->is_entered || scheme->has_way_back || scheme == plan->schemes)
		return;
	add_way(scheme, "back", ROLE_BACK,
		(struct deed){.label = "Back", .jump = {JUMP_SET, home_of(plan, scheme)}});
	scheme->has_way_back = true;
}

bool part_holds(const struct plan *plan, const struct part *part, const struct scheme *layer)
{
	return part->kind == PART_BUTTON && part->deed.jump.kind == JUMP_HOLD &&
	       &plan->schemes[part->deed.jump.preset] == layer;
}

void steam_release_unseated(struct plan *plan, struct scheme *scheme)
{
	FOR_EACH_PART(part, scheme) {
		struct jump *jump = &part->deed.jump;
		if (part->kind != PART_BUTTON || jump->kind != JUMP_HOLD || place_exists(&part->place))
			continue;
		struct scheme *layer = &plan->schemes[jump->preset];
		/* A layer that has been seated can no longer be given a way back. */
		layer->is_entered |= layer > scheme;
		if (layer->is_entered)
			*jump = (struct jump){JUMP_SET,
					      layer == scheme ? home_of(plan, scheme) : jump->preset};
	}
}
