/* A map's life, and what can be asked of it. */
#include "map.h"

#include "map_build.h"
#include "text.h"

#include <string.h>

#define MAP_FIELD(field) offsetof(struct zinput_map, field)

const struct map_option map_options[] = {
	{"name", OPTION_TEXT, MAP_FIELD(name), "The name that players see."},
	{"description", OPTION_TEXT, MAP_FIELD(description), "One line about the map."},
	{"min_hold", OPTION_NUMBER, MAP_FIELD(min_hold),
	 "Keys stay down this long, so that games see short taps.", .fallback = "35", .max = MAX_MIN_HOLD_MS,
	 .unit = "ms"},
	{"start", OPTION_NAME, MAP_FIELD(start), "The context that the map starts in.",
	 .fallback = DEFAULT_CONTEXT},
	{"cursor", OPTION_NAME, MAP_FIELD(cursor), "The context on top while the game shows its cursor."},
	{"unmapped", OPTION_CHOICE, MAP_FIELD(unmapped), "What a finger on no control does.",
	 .fallback = "ignore", .choices = LIST_OF("ignore", "touch")},
	{"avoid", OPTION_SHORTCUTS, MAP_FIELD(avoid),
	 "Chords that two controls must not make, such as shift+tab."},
	{"fade", OPTION_NUMBER, MAP_FIELD(fade),
	 "The controls fade out after this many seconds with no touch.", .fallback = "0", .max = 600,
	 .unit = "s", .yes = 5},
	{"enter_closes", OPTION_FLAG, MAP_FIELD(enter_closes), "The keyboard's Enter also puts it away."},
	{0},
};

struct control *map_add_control(struct zinput_map *map, enum kind_id kind, const char *name)
{
	map->controls = grow(map->controls, (size_t)map->count, sizeof *map->controls);
	struct control *control = &map->controls[map->count];
	memset(control, 0, sizeof *control);
	control->kind = kind;
	control->index = control->action = map->count++;
	control->next_button = control->in_drawer = control->next_member = NO_CONTROL;
	memcpy(control->name, name, strnlen(name, MAX_NAME));

	const struct map_option *option;
	for (size_t i = 0; (option = kind_option(kind, i)); i++)
		if (option->type != OPTION_CONTEXTS) /* the linker gives it those */
			option_init(option, control);
	return control;
}

void map_index_contexts(const struct zinput_map *map, struct control_index *index)
{
	for (int i = 0; i < map->count; i++)
		for (size_t j = 0; j < map->controls[i].contexts.count; j++)
			control_set_add(control_index_at(index, map->controls[i].contexts.items[j]), i);
}

char *map_describe_empty_context(const struct zinput_map *map, const char *context, bool *is_misspelt)
{
	struct suggestion suggestion = {context};
	suggestion_offer(&suggestion, KEYBOARD_CONTEXT);
	for (size_t i = 0; i < map->contexts.count && i < MAX_LIST_CONTEXTS; i++)
		suggestion_offer(&suggestion, map->contexts.items[i]);
	*is_misspelt = suggestion.best;
	char *text = text_format("the context \"%s\" has no controls of its own", context);
	if (suggestion.best)
		text_append(&text, "; did you mean \"%s\"?", suggestion.best);
	return text;
}

const struct chord *button_chord(const struct zinput_map *map, const struct control *button)
{
	return control_chord(&map->controls[button->action], 0);
}

const struct control *control_or_its_drawer(const struct zinput_map *map, const struct control *control)
{
	return control->in_drawer == NO_CONTROL ? control : &map->controls[control->in_drawer];
}

unsigned map_lifted_modifiers(const struct zinput_map *map, const struct control *control,
			      const struct chord *chord)
{
	/* A chord that is typed on the built-in keyboard is meant, and so is one that a control names. */
	if (control->index >= map->own_count)
		return 0;
	unsigned avoided = 0;
	for (size_t i = 0; i < chord->count; i++)
		avoided |= map->avoided_with[chord->keys[i]];
	return avoided & ~chord_modifiers(chord);
}

void control_problem(struct problems *problems, const struct control *control, const char *option,
		     const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	AUTO_FREE char *text = text_vformat(format, arguments);
	va_end(arguments);

	int line = option ? control_option_line(control, option) : 0;
	problems_add(problems, line ? line : control->line, control->index, option, "[%s %s]%s%s: %s",
		     kind_name(control->kind), control->name, option ? " " : "", option ? option : "", text);
}

struct zinput_map *zinput_map_ref(struct zinput_map *map)
{
	if (map)
		map->references++;
	return map;
}

void zinput_map_unref(struct zinput_map *map)
{
	if (!map || --map->references > 0)
		return;

	const struct map_option *option;
	for (struct control *control = map->controls; control < map->controls + map->own_count; control++)
		for (size_t i = 0; (option = kind_option(control->kind, i)); i++)
			option_clear(option, control);
	for (option = map_options; option->name; option++)
		option_clear(option, map);
	strings_clear(&map->contexts);
	problems_clear(&map->errors);
	free(map->controls);
	free(map->origin);
	free(map);
}

const char *zinput_map_name(const struct zinput_map *map)
{
	return map ? map->name : "";
}

bool zinput_map_uses_device(const struct zinput_map *map, enum zinput_device device)
{
	return map && device <= ZINPUT_DEVICE_TOUCHSCREEN && map->devices & DEVICE_BIT(device);
}

const struct map_option *section_option(const struct control *control, size_t index)
{
	if (control)
		return kind_option(control->kind, index);
	return map_options[index].name ? &map_options[index] : NULL;
}
