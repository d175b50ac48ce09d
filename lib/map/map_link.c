/* What can be checked or worked out only once the whole map is read. A touch waits meanwhile, so no step
 * compares each control with each other one: they are found by name, as sets. */
#include "map_build.h"

#include "text.h"

#include <string.h>

/* Each looks at every control. */
enum { MAX_SUGGESTIONS = 16 };

struct linker {
	struct zinput_map *map;
	struct control_index by_context, by_name, by_store_key;
	int suggestions;
};

static struct control_set *of_kind(struct control_index *index, enum kind_id kind, const char *name)
{
	char key[1 + NAME_SIZE] = {(char)('A' + kind)};
	stpcpy(key + 1, name);
	return control_index_at(index, key);
}

static struct control_set neighbours_of(struct linker *linker, const struct control *control)
{
	struct control_set set = *control_index_at(&linker->by_context, EVERY_CONTEXT);
	for (size_t i = 0; i < control->contexts.count; i++)
		set = control_set_union(set,
					control_index_at(&linker->by_context, control->contexts.items[i]));
	if (control_is_everywhere(control))
		memset(&set, 0xff, sizeof set);
	return set;
}

static void report_unknown(struct linker *linker, const struct control *control, const char *option,
			   enum kind_id kind, const char *name)
{
	struct zinput_map *map = linker->map;
	struct suggestion suggestion = {.word = name};
	for (int i = 0; i < map->own_count && linker->suggestions < MAX_SUGGESTIONS; i++)
		if (map->controls[i].kind == kind)
			suggestion_offer(&suggestion, map->controls[i].name);
	linker->suggestions++;
	AUTO_FREE char *message = suggestion_message(&suggestion, kind_name(kind));
	control_problem(&map->errors, control, option, "%s", message);
}

/* The set's only control, or NO_CONTROL. Drags with one store key are moved alike, and may count as one. */
static int only_control(const struct linker *linker, const struct control_set *set, bool by_store_key)
{
	int first = control_set_first(set, NULL);
	if (first == NO_CONTROL)
		return NO_CONTROL;
	struct control_set same = {0};
	if (by_store_key)
		same = linker->by_store_key.sets[linker->map->controls[first].grip];
	control_set_add(&same, first);
	return control_set_first(set, &same) == NO_CONTROL ? first : NO_CONTROL;
}

/* The control that an option names. Where several have the name, the one in the same context is meant. */
static int resolve(struct linker *linker, const struct control *control, const char *option,
		   enum kind_id kind, const char *name)
{
	const struct control_set *named = of_kind(&linker->by_name, kind, name);
	struct control_set near = control_set_common(neighbours_of(linker, control), named);
	int found = only_control(linker, named, false);
	if (found == NO_CONTROL)
		found = only_control(linker, &near, kind == KIND_DRAG);

	if (control_set_first(named, NULL) == NO_CONTROL)
		report_unknown(linker, control, option, kind, name);
	else if (found == NO_CONTROL)
		control_problem(&linker->map->errors, control, option,
				"several %ss are named \"%s\"; rename one, or give the context that is meant",
				kind_name(kind), name);
	return found;
}

static bool names_another_action(const struct control *control)
{
	return control->kind == KIND_BUTTON && control->button.action[0] &&
	       strcmp(control->button.action, control->name) != 0;
}

/* Unless it gives its own. */
static void inherit_contexts(struct linker *linker, struct control *control, const struct control *from)
{
	if (control_option_line(control, "context"))
		return;
	control_set_remove(control_index_at(&linker->by_context, DEFAULT_CONTEXT), control->index);
	strings_clear(&control->contexts);
	for (size_t i = 0; i < from->contexts.count; i++) {
		strings_add(&control->contexts, text_copy(from->contexts.items[i]));
		control_set_add(control_index_at(&linker->by_context, from->contexts.items[i]),
				control->index);
	}
}

static void join_drawer(struct linker *linker, struct control *control, const char *name)
{
	if (*name)
		control->in_drawer = resolve(linker, control, "drawer", KIND_DRAWER, name);
	if (control->in_drawer == NO_CONTROL)
		return;
	struct control *drawer = &linker->map->controls[control->in_drawer];
	control->next_member = drawer->next_member;
	drawer->next_member = control->index;
	inherit_contexts(linker, control, drawer);
}

static void join_action(struct linker *linker, struct control *button, struct control *action)
{
	struct zinput_map *map = linker->map;
	if (names_another_action(action)) {
		control_problem(&map->errors, button, "action",
				"\"%s\" is itself a button of \"%s\"; name that", action->name,
				action->button.action);
		return;
	}

	const struct map_option *option;
	for (size_t i = 0; (option = kind_option(KIND_BUTTON, i)); i++)
		if (option->of_action && button->option_lines[i])
			control_problem(&map->errors, button, option->name,
					"this belongs to the action; give it in [button %s]", action->name);

	button->action = action->index;
	button->next_button = action->next_button;
	action->next_button = button->index;
	if (button->in_drawer == NO_CONTROL)
		inherit_contexts(linker, button, action);
}

static void link_button(struct linker *linker, struct control *button)
{
	int action = names_another_action(button)
			     ? resolve(linker, button, "action", KIND_BUTTON, button->button.action)
			     : NO_CONTROL;
	if (action != NO_CONTROL)
		join_action(linker, button, &linker->map->controls[action]);
	button->button.drag_control =
		button->button.drag[0] ? resolve(linker, button, "drag", KIND_DRAG, button->button.drag)
				       : NO_CONTROL;
	button->button.aims = linker->map->controls[button->action].button.aim.count;
}

static void link_swipe(struct linker *linker, struct control *control)
{
	struct zinput_map *map = linker->map;
	struct swipe_options *swipe = &control->swipe;
	swipe->opened_drawer =
		swipe->open[0] ? resolve(linker, control, "open", KIND_DRAWER, swipe->open) : NO_CONTROL;
	for (unsigned gesture = 0; gesture < SWIPE_GESTURES; gesture++)
		swipe->gestures |= control->option_lines[gesture] ? 1U << gesture : 0;
	if (!swipe->gestures)
		swipe->gestures =
			swipe->from == EDGE_NONE ? (1U << ARMS) - 1 : 1U << edge_inward(swipe->from);

	swipe->number = map->swipe_count;
	if (map->swipe_count < MAX_SWIPES)
		map->swipes[map->swipe_count++] = control->index;
	else
		control_problem(&map->errors, control, NULL, "a map has at most %d swipes", MAX_SWIPES);
}

static void set_store_key(struct control *control)
{
	const char *key = control->name;
	if (control->kind == KIND_BUTTON && control->button.id[0])
		key = control->button.id;
	else if (control->kind != KIND_BUTTON && control->zone != ZONE_NONE && control->line &&
		 !kind_schema(control->kind)->is_keyed_by_name)
		key = zone_names[control->zone];
	memcpy(control->store_key, key, strlen(key) + 1);
}

static void index_control(struct linker *linker, struct control *control)
{
	set_store_key(control);
	struct control_set *grip = of_kind(&linker->by_store_key, control->kind, control->store_key);
	control_set_add(grip, control->index);
	control->grip = (int)(grip - linker->by_store_key.sets);
	linker->map->grip_count += control->grip == linker->map->grip_count;
	control_set_add(of_kind(&linker->by_name, control->kind, control->name), control->index);
}

static void check_twins(const struct linker *linker)
{
	struct zinput_map *map = linker->map;
	struct control_set accepted = {0};
	for (const struct control *control = map->controls; control < map->controls + map->own_count;
	     control++) {
		if (!control_has_place(control))
			continue;
		struct control_set twins =
			control_set_common(control_set_common(accepted, &control->neighbours),
					   &linker->by_store_key.sets[control->grip]);
		int twin = control_set_first(&twins, NULL);
		if (twin == NO_CONTROL) {
			control_set_add(&accepted, control->index);
			continue;
		}
		const struct control *other = &map->controls[twin];
		control_problem(&map->errors, control, NULL,
				"[%s %s] on line %d has the same %s, \"%s\", in the same context",
				kind_name(other->kind), other->name, other->line,
				control->kind == KIND_BUTTON ? "id" : "store key", other->store_key);
	}
}

/* Uses up the index: a context's set is emptied once it is listed. */
static void list_contexts(struct linker *linker)
{
	struct zinput_map *map = linker->map;
	*control_index_at(&linker->by_context, EVERY_CONTEXT) = (struct control_set){0};
	*control_index_at(&linker->by_context, DEFAULT_CONTEXT) = (struct control_set){0};
	strings_add(&map->contexts, text_copy(DEFAULT_CONTEXT));
	for (int i = 0; i < map->own_count; i++) {
		const struct strings *contexts = &map->controls[i].contexts;
		for (size_t j = 0; j < contexts->count; j++) {
			struct control_set *set = control_index_at(&linker->by_context, contexts->items[j]);
			if (control_set_has(set, i))
				strings_add(&map->contexts, text_copy(contexts->items[j]));
			*set = (struct control_set){0};
		}
	}
}

static unsigned devices_of(const struct control *control)
{
	const struct schema *schema = kind_schema(control->kind);
	unsigned devices = schema->devices ? schema->devices(control) : 0;
	const struct chord *chord;
	for (size_t i = 0; (chord = control_chord(control, i)); i++)
		devices |= chord_devices(chord);
	return devices;
}

static void index_avoided(struct zinput_map *map)
{
	for (size_t i = 0; i < map->avoid.count; i++) {
		const struct chord *chord = &map->avoid.items[i];
		for (size_t j = 0; j < chord->count; j++)
			if (!key_is_modifier(chord->keys[j]))
				map->avoided_with[chord->keys[j]] |= (uint8_t)chord_modifiers(chord);
	}
}

void map_link(struct zinput_map *map)
{
	map->own_count = map->count;
	for (int i = 0; i < map->own_count; i++) {
		map_check_control(map, &map->controls[i]);
		map->devices |= devices_of(&map->controls[i]);
	}
	map_add_built_in(map);
	for (int i = map->own_count; i < map->count; i++)
		map->devices |= devices_of(&map->controls[i]);
	index_avoided(map);

	struct linker linker = {map};
	map_index_contexts(map, &linker.by_context);
	for (int i = 0; i < map->count; i++)
		index_control(&linker, &map->controls[i]);
	for (struct control *control = map->controls; control < map->controls + map->count; control++) {
		if (control->kind == KIND_BUTTON || control->kind == KIND_GRID)
			join_drawer(&linker, control,
				    control->kind == KIND_GRID ? control->grid.drawer
							       : control->button.drawer);
	}
	for (struct control *control = map->controls; control < map->controls + map->count; control++) {
		if (control->kind == KIND_BUTTON)
			link_button(&linker, control);
		else if (control->kind == KIND_SWIPE)
			link_swipe(&linker, control);
		else if (control->kind == KIND_STICK)
			control->stick.has_hysteresis = control_option_line(control, "hysteresis");
	}
	for (int i = 0; i < map->count; i++)
		map->controls[i].neighbours = neighbours_of(&linker, &map->controls[i]);
	check_twins(&linker);
	list_contexts(&linker);

	control_index_clear(&linker.by_context);
	control_index_clear(&linker.by_name);
	control_index_clear(&linker.by_store_key);
}
