/* A map's life, and what can be asked of it. */
#include "map.h"

#include "kind.h"
#include "map_build.h"
#include "text.h"

#include <errno.h>
#include <string.h>

#define MAP_FIELD(field) offsetof(struct zinput_map, field)

const char *const zone_names[] = {"left", "right", "full", NULL};

const struct map_option map_options[] = {
	{"name", OPTION_TEXT, MAP_FIELD(name), "The name that players see."},
	{"description", OPTION_TEXT, MAP_FIELD(description), "One line about the map."},
	{"min_hold", OPTION_NUMBER, MAP_FIELD(min_hold),
	 "Keys stay down this long, so that games see short taps.", .fallback = "35", .max = MAX_MIN_HOLD_MS,
	 .unit = "ms"},
	{"start", OPTION_NAME, MAP_FIELD(start), "The context that the map starts in.",
	 .fallback = DEFAULT_CONTEXT},
	{"unmapped", OPTION_CHOICE, MAP_FIELD(unmapped), "What a finger on no control does.",
	 .fallback = "ignore", .choices = (const char *const[]){"ignore", "touch", NULL}},
	{0},
};

static const struct map_option common_options[] = {
	{"zone", OPTION_CHOICE, FIELD(zone), "A half of the screen, or all of it, in place of a position.",
	 .choices = zone_names},
	{"at", OPTION_POSITION, FIELD(at), "Its centre; negative counts from the right or bottom edge."},
	{"size", OPTION_SIZE, FIELD(size), "A circle's diameter, or a rectangle's width and height."},
	{"context", OPTION_CONTEXTS, FIELD(contexts), "The contexts that show it.",
	 .fallback = DEFAULT_CONTEXT},
	{"label", OPTION_TEXT, FIELD(label), "The text on it."},
	{"icon", OPTION_NAME, FIELD(icon), "A picture in place of the label.", .choices = icon_names},
	{"color", OPTION_COLOR, FIELD(color), "Its colour."},
	{"opacity", OPTION_NUMBER, FIELD(opacity), "How solid it is drawn.", .fallback = "1", .max = 1},
	{0},
};

const struct kind *const kinds[KINDS] = {
	[KIND_STICK] = &stick_kind, [KIND_BUTTON] = &button_kind, [KIND_DRAG] = &drag_kind,
	[KIND_PINCH] = &pinch_kind, [KIND_RADIAL] = &radial_kind, [KIND_STRIP] = &strip_kind,
	[KIND_TOUCH] = &touch_kind,
};

const char *kind_name(enum kind_id kind)
{
	return kinds[kind]->name;
}

const struct map_option *kind_option(enum kind_id kind, size_t index)
{
	size_t own = kinds[kind]->option_count;
	if (index < own)
		return &kinds[kind]->options[index];
	return index - own < LENGTH(common_options) - 1 ? &common_options[index - own] : NULL;
}

struct control *map_add_control(struct zinput_map *map, enum kind_id kind, const char *name)
{
	map->controls = grow(map->controls, (size_t)map->count, sizeof *map->controls);
	struct control *control = &map->controls[map->count];
	memset(control, 0, sizeof *control);
	control->kind = kind;
	control->action = map->count++;
	control->next_button = NO_CONTROL;
	if (kind == KIND_BUTTON)
		control->button.drag_control = NO_CONTROL;
	memcpy(control->name, name, strnlen(name, MAX_NAME));

	const struct map_option *option;
	for (size_t i = 0; (option = kind_option(kind, i)); i++)
		option_init(option, control);
	return control;
}

int control_option_line(const struct control *control, const char *name)
{
	const struct map_option *option;
	for (size_t i = 0; (option = kind_option(control->kind, i)); i++)
		if (strcmp(option->name, name) == 0)
			return control->option_lines[i];
	return 0;
}

bool control_has_place(const struct control *control)
{
	return control->zone != ZONE_NONE || (control->at.count && control->size.count);
}

bool control_is_everywhere(const struct control *control)
{
	return control->contexts.count == 1 && strcmp(control->contexts.items[0], "*") == 0;
}

bool control_is_in_context(const struct control *control, const char *context)
{
	for (size_t i = 0; i < control->contexts.count; i++)
		if (strcmp(control->contexts.items[i], context) == 0)
			return true;
	return control_is_everywhere(control);
}

const struct chord *button_chord(const struct zinput_map *map, const struct control *button)
{
	static const struct chord none;
	const struct chords *keys = &map->controls[button->action].button.key;
	return keys->count ? keys->items : &none;
}

void control_problem(struct problems *problems, const struct zinput_map *map, const struct control *control,
		     const char *option, const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	char *text = text_vformat(format, arguments);
	va_end(arguments);

	int line = option ? control_option_line(control, option) : 0;
	problems_add(problems, line ? line : control->line, (int)(control - map->controls), option,
		     "[%s %s]%s%s: %s", kind_name(control->kind), control->name, option ? " " : "",
		     option ? option : "", text);
	free(text);
}

char *map_read_file(const char *path, size_t *size, char **error)
{
	char *text = NULL;
	int result = read_file(path, MAX_MAP_BYTES, &text, size);
	if (result)
		fail(error, "%s: %s", path, result == -EFBIG ? MAP_TOO_LARGE : strerror(-result));
	return text;
}

struct zinput_map *zinput_map_parse(const char *origin, const char *text, size_t size, char **errors)
{
	if (!origin)
		origin = "map";
	struct zinput_map *map = map_read(origin, text, size);
	if (errors)
		*errors = map->errors.count ? problems_format(&map->errors, origin, "") : NULL;
	if (!map->errors.count)
		return map;
	zinput_map_unref(map);
	return NULL;
}

struct zinput_map *zinput_map_load(const char *path, char **errors)
{
	size_t size;
	AUTO_FREE char *text = map_read_file(path ? path : "", &size, errors);
	return text ? zinput_map_parse(path, text, size, errors) : NULL;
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
	for (struct control *control = map->controls; control < map->controls + map->count; control++)
		for (size_t i = 0; (option = kind_option(control->kind, i)); i++)
			option_clear(option, control);
	for (option = map_options; option->name; option++)
		option_clear(option, map);
	strings_clear(&map->contexts);
	problems_clear(&map->errors);
	free(map->controls);
	free(map);
}

const char *zinput_map_name(const struct zinput_map *map)
{
	return map->name;
}

bool zinput_map_uses_device(const struct zinput_map *map, enum zinput_device device)
{
	return device <= ZINPUT_DEVICE_TOUCHSCREEN && map->devices & 1U << device;
}
