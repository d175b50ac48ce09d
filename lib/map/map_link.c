/* What can be checked or worked out only once the whole map is read. */
#include "map_build.h"

#include "dictionary.h"
#include "kind.h"
#include "text.h"

#include <stdio.h>
#include <string.h>

static void check_place(struct zinput_map *map, struct control *control)
{
	bool zone = control_option_line(control, "zone");
	bool at = control_option_line(control, "at");
	bool size = control_option_line(control, "size");
	if (zone && (at || size))
		control_problem(&map->errors, map, control, at ? "at" : "size",
				"a control has either a zone, or at and size; not both");
	else if (!zone && !at && !size)
		control_problem(&map->errors, map, control, NULL, "it needs a zone, or at and size");
	else if (at != size)
		control_problem(&map->errors, map, control, NULL, "it has %s, so it needs %s too",
				at ? "at" : "size", at ? "size" : "at");

	if (!at || !size || !control->at.count || !control->size.count || control->zone != ZONE_NONE)
		control->at.count = control->size.count = 0;
	if (!control->contexts.count)
		strings_add(&control->contexts, text_copy(DEFAULT_CONTEXT));
}

static bool share_a_context(const struct control *a, const struct control *b)
{
	for (size_t i = 0; i < a->contexts.count; i++)
		if (control_is_in_context(b, a->contexts.items[i]))
			return true;
	return control_is_everywhere(a);
}

static void report_unknown(struct zinput_map *map, const struct control *control, const char *option,
			   enum kind_id kind, const char *name)
{
	struct suggestion suggestion = {.word = name};
	for (int i = 0; i < map->count; i++)
		if (map->controls[i].kind == kind)
			suggestion_offer(&suggestion, map->controls[i].name);
	char *message = suggestion_message(&suggestion, kind_name(kind));
	control_problem(&map->errors, map, control, option, "%s", message);
	free(message);
}

/* The control that an option names. Where several have the name, the one in the same context is meant. */
static int resolve(struct zinput_map *map, const json_t *by_name, const struct control *control,
		   const char *option, enum kind_id kind, const char *name)
{
	const json_t *named = json_object_get(by_name, name);
	int found = NO_CONTROL;
	int matches = 0;
	size_t i;
	const json_t *index;
	json_array_foreach(named, i, index) {
		const struct control *other = &map->controls[json_integer_value(index)];
		if (json_array_size(named) > 1 && !share_a_context(control, other))
			continue;
		/* Drags with one store key are moved alike. */
		if (matches && kind == KIND_DRAG &&
		    strcmp(other->store_key, map->controls[found].store_key) == 0)
			continue;
		found = (int)json_integer_value(index);
		matches++;
	}

	if (!named)
		report_unknown(map, control, option, kind, name);
	else if (matches != 1)
		control_problem(&map->errors, map, control, option,
				"several %ss are named \"%s\"; rename one, or give the context that is meant",
				kind_name(kind), name);
	return matches == 1 ? found : NO_CONTROL;
}

static bool names_another_action(const struct control *control)
{
	return control->kind == KIND_BUTTON && control->button.action[0] &&
	       strcmp(control->button.action, control->name) != 0;
}

static void join_action(struct zinput_map *map, struct control *button, int index)
{
	struct control *action = &map->controls[index];
	if (names_another_action(action)) {
		control_problem(&map->errors, map, button, "action",
				"\"%s\" is itself a button of \"%s\"; name that", action->name,
				action->button.action);
		return;
	}

	const struct map_option *option;
	for (size_t i = 0; (option = kind_option(KIND_BUTTON, i)); i++)
		if (option->of_action && button->option_lines[i])
			control_problem(&map->errors, map, button, option->name,
					"this belongs to the action; give it in [button %s]", action->name);

	button->action = index;
	button->next_button = action->next_button;
	action->next_button = (int)(button - map->controls);
	if (control_option_line(button, "context"))
		return;
	strings_clear(&button->contexts);
	for (size_t i = 0; i < action->contexts.count; i++)
		strings_add(&button->contexts, text_copy(action->contexts.items[i]));
}

static void link_buttons(struct zinput_map *map)
{
	json_t *buttons = dictionary_new();
	json_t *drags = dictionary_new();
	for (int i = 0; i < map->count; i++) {
		enum kind_id kind = map->controls[i].kind;
		if (kind == KIND_BUTTON || kind == KIND_DRAG)
			dictionary_append(kind == KIND_BUTTON ? buttons : drags, map->controls[i].name, i);
	}

	for (int i = 0; i < map->count; i++) {
		struct control *control = &map->controls[i];
		if (names_another_action(control)) {
			int action =
				resolve(map, buttons, control, "action", KIND_BUTTON, control->button.action);
			if (action != NO_CONTROL)
				join_action(map, control, action);
		}
		if (control->kind == KIND_BUTTON && control->button.drag[0])
			control->button.drag_control =
				resolve(map, drags, control, "drag", KIND_DRAG, control->button.drag);
	}
	json_decref(buttons);
	json_decref(drags);
}

static void set_store_key(struct control *control)
{
	const char *key = control->name;
	if (control->kind == KIND_BUTTON && control->button.id[0])
		key = control->button.id;
	else if (control->kind != KIND_BUTTON && control->zone != ZONE_NONE && control->line)
		key = zone_names[control->zone];
	memcpy(control->store_key, key, strlen(key) + 1);
}

/* taken holds, by context, the first control of a grip that is in it; under "" is its very first. */
static void check_twin(struct zinput_map *map, int index, json_t *taken)
{
	const struct control *control = &map->controls[index];
	int twin = dictionary_get(taken, control_is_everywhere(control) ? "" : "*");
	for (size_t i = 0; i < control->contexts.count && twin == NOT_FOUND; i++)
		twin = dictionary_get(taken, control->contexts.items[i]);

	if (twin != NOT_FOUND) {
		const struct control *other = &map->controls[twin];
		const char *what = control->kind == KIND_BUTTON ? "id" : "store key";
		control_problem(&map->errors, map, control, NULL,
				"[%s %s] on line %d has the same %s, \"%s\", in the same context",
				kind_name(other->kind), other->name, other->line, what, other->store_key);
		return;
	}
	for (size_t i = 0; i < control->contexts.count; i++)
		dictionary_set(taken, control->contexts.items[i], index);
	if (dictionary_get(taken, "") == NOT_FOUND)
		dictionary_set(taken, "", index);
}

static void assign_grips(struct zinput_map *map)
{
	json_t *grips = dictionary_new();
	json_t *contexts_by_grip = must(json_array());
	for (int i = 0; i < map->count; i++) {
		struct control *control = &map->controls[i];
		char key[2 * NAME_SIZE];
		snprintf(key, sizeof key, "%s %s", kind_name(control->kind), control->store_key);
		control->grip = dictionary_get(grips, key);
		if (control->grip == NOT_FOUND) {
			control->grip = map->grip_count++;
			dictionary_set(grips, key, control->grip);
			json_array_append_new(contexts_by_grip, dictionary_new());
		}
		if (control->line && control_has_place(control))
			check_twin(map, i, json_array_get(contexts_by_grip, (size_t)control->grip));
	}
	json_decref(grips);
	json_decref(contexts_by_grip);
}

static void list_contexts(struct zinput_map *map)
{
	json_t *seen = dictionary_new();
	dictionary_set(seen, "*", 0);
	dictionary_set(seen, DEFAULT_CONTEXT, 0);
	strings_add(&map->contexts, text_copy(DEFAULT_CONTEXT));
	for (int i = 0; i < map->own_count; i++) {
		const struct strings *contexts = &map->controls[i].contexts;
		for (size_t j = 0; j < contexts->count; j++) {
			if (dictionary_get(seen, contexts->items[j]) == NOT_FOUND)
				strings_add(&map->contexts, text_copy(contexts->items[j]));
			dictionary_set(seen, contexts->items[j], 0);
		}
	}
	json_decref(seen);
}

static unsigned devices_of(const struct control *control)
{
	const struct kind *kind = kinds[control->kind];
	unsigned devices = kind->devices ? kind->devices(control) : 0;
	const struct chord *chord;
	for (size_t i = 0; (chord = kind->chord(control, i)); i++)
		for (size_t j = 0; j < chord->count; j++)
			devices |= 1U << key_device(chord->keys[j]);
	return devices;
}

static void add_unmapped_touch(struct zinput_map *map)
{
	struct control *control = map_add_control(map, KIND_TOUCH, "unmapped touch");
	control->zone = ZONE_FULL;
	control->opacity = 0;
	strings_clear(&control->contexts);
	strings_add(&control->contexts, text_copy("*"));
}

void map_link(struct zinput_map *map)
{
	map->own_count = map->count;
	for (int i = 0; i < map->own_count; i++) {
		struct control *control = &map->controls[i];
		check_place(map, control);
		set_store_key(control);
		if (kinds[control->kind]->check)
			kinds[control->kind]->check(map, control);
	}
	link_buttons(map);
	list_contexts(map);

	map_add_keyboard(map);
	if (map->unmapped == UNMAPPED_TOUCH)
		add_unmapped_touch(map);
	for (int i = map->own_count; i < map->count; i++)
		set_store_key(&map->controls[i]);

	assign_grips(map);
	for (int i = 0; i < map->count; i++)
		map->devices |= devices_of(&map->controls[i]);
}
