#include "control.h"

#include "icon_file.h"

#include <string.h>

#define FIELD(field) offsetof(struct control, field)

const char *const zone_names[] = {"left", "right", "full", NULL};
static const char *const caption_names[] = {"auto", "yes", "no", NULL};

/* The overlay has a drawing for each. The editor offers them in this order. */
const char *const icon_names[] = {
	"fire",        "aim",          "reload",      "swap",         "previous_weapon",
	"next_weapon", "melee",        "attack",      "grenade",      "throw",
	"magic",       "shield",       "target",      "heal",         "bow",
	"skill",       "potion",       "mana",        "jump",         "crouch",
	"prone",       "walk",         "run",         "dodge",        "sneak",
	"stand",       "mount",        "use",         "take",         "drop",
	"loot",        "talk",         "trade",       "rest",         "portal",
	"craft",       "build",        "dig",         "wrench",       "flashlight",
	"eye",         "camera",       "zoom_in",     "zoom_out",     "marker",
	"inventory",   "map",          "journal",     "quest",        "spellbook",
	"skills",      "party",        "character",   "scores",       "chat",
	"microphone",  "car",          "exit",        "gas",          "brake",
	"boost",       "gear_up",      "gear_down",   "horn",         "coin",
	"menu",        "settings",     "home",        "back",         "pause",
	"rewind",      "fast_forward", "save",        "load",         "reset",
	"power",       "screenshot",   "full_screen", "windows",      "hide",
	"show",        "volume_up",    "volume_down", "mute",         "cursor",
	"hover",       "pan",          "mouse_left",  "mouse_middle", "mouse_right",
	"wheel_up",    "wheel_down",   "keyboard",    "shift",        "backspace",
	"enter",       "up",           "down",        "left",         "right",
	"plus",        "minus",        "check",       "close",        "dot",
	NULL,
};

static const struct map_option common_options[] = {
	{"zone", OPTION_CHOICE, FIELD(zone), "A half of the screen, or all of it, in place of a position.",
	 .choices = zone_names},
	{"at", OPTION_POSITION, FIELD(at), "Its centre; negative counts from the right or bottom edge."},
	{"size", OPTION_SIZE, FIELD(size), "A circle's diameter, or a rectangle's width and height."},
	{"corners", OPTION_FLAG, FIELD(corners), "A circle also takes fingers in the corners around it."},
	{"context", OPTION_CONTEXTS, FIELD(contexts), "The contexts that show it.",
	 .fallback = DEFAULT_CONTEXT},
	{"label", OPTION_TEXT, FIELD(label), "The text on it."},
	{"icon", OPTION_NAME, FIELD(icon), "A picture in place of the label.", .choices = icon_names,
	 .extension = ICON_EXTENSION},
	{"caption", OPTION_CHOICE, FIELD(caption), "Whether its label shows with its icon.",
	 .fallback = "auto", .choices = caption_names},
	{"color", OPTION_COLOR, FIELD(color), "Its colour."},
	{"opacity", OPTION_NUMBER, FIELD(opacity), "How solid it is drawn.", .fallback = "1", .max = 1},
	{"hidden", OPTION_FLAG, FIELD(hidden), "Puts it away: it is not drawn, and takes no finger."},
};

const struct schema *kind_schema(enum kind_id kind)
{
#define KIND_SCHEMA(id, name) [id] = &name##_schema,
	static const struct schema *const schemas[KINDS] = {FOR_EACH_KIND(KIND_SCHEMA)};
	return schemas[kind];
}

const char *kind_name(enum kind_id kind)
{
	return kind_schema(kind)->name;
}

const struct map_option *kind_option(enum kind_id kind, size_t index)
{
#define OWN_OPTIONS(id, name) [id] = LENGTH(name##_option_table) - 1,
	static const size_t own[KINDS] = {FOR_EACH_KIND(OWN_OPTIONS)};
	if (index < own[kind])
		return &kind_schema(kind)->options[index];
	return index - own[kind] < LENGTH(common_options) ? &common_options[index - own[kind]] : NULL;
}

const struct map_option *kind_option_of_type(enum kind_id kind, enum option_type type)
{
	const struct map_option *option;
	for (size_t i = 0; (option = kind_option(kind, i)) && option->type != type; i++)
		continue;
	return option;
}

const void *control_field(const struct control *control, const struct map_option *option)
{
	return (const char *)control + option->offset;
}

static size_t count_holds(const struct control *control, const struct map_option *option)
{
	if (option->type == OPTION_KEYS)
		return ((const struct chords *)control_field(control, option))->count;
	if (option->type == OPTION_ARROW_KEYS)
		return ARMS;
	return option->type == OPTION_KEY || option->type == OPTION_FIRST_KEY;
}

/* Turns the index into one among that option's holds. */
static const struct map_option *find_hold(const struct control *control, size_t *index)
{
	const struct map_option *option = kind_schema(control->kind)->options;
	for (; option->name && *index >= count_holds(control, option); option++)
		*index -= count_holds(control, option);
	return option;
}

const char *control_chord_option(const struct control *control, size_t index)
{
	return find_hold(control, &index)->name;
}

const struct chord *control_chord(const struct control *control, size_t index)
{
	static const struct chord none;
	const struct schema *schema = kind_schema(control->kind);
	const struct map_option *option = find_hold(control, &index);
	if (!option->name)
		return NULL;
	if (schema->mutes && schema->mutes(control, option))
		return &none;
	if (option->type == OPTION_KEY)
		return control_field(control, option);
	const struct chords *list = control_field(control, option);
	return list->count ? &list->items[index] : &none;
}

int control_option_line(const struct control *control, const char *name)
{
	const struct map_option *option;
	for (size_t i = 0; (option = kind_option(control->kind, i)); i++)
		if (strcmp(option->name, name) == 0)
			return control->option_lines[i];
	return 0;
}

const struct context_switch *control_switch(const struct control *control)
{
	static const struct context_switch none;
	if (control->kind == KIND_BUTTON)
		return &control->button.context_switch;
	return control->kind == KIND_SWIPE ? &control->swipe.context_switch : &none;
}

enum button_command control_command(const struct control *control)
{
	if (control->kind == KIND_BUTTON)
		return (enum button_command)control->button.command;
	return control->kind == KIND_SWIPE ? (enum button_command)control->swipe.command : BUTTON_NO_COMMAND;
}

bool control_has_effects(const struct control *control)
{
	return control_switch(control)->verb != SWITCH_NONE || control_command(control) != BUTTON_NO_COMMAND;
}

bool control_has_keys(const struct control *control)
{
	const struct chord *chord;
	for (size_t i = 0; (chord = control_chord(control, i)); i++)
		if (chord->count)
			return true;
	return false;
}

int control_edge(const struct control *control)
{
	return control->kind == KIND_SWIPE ? control->swipe.from : EDGE_NONE;
}

bool control_floats(const struct control *control)
{
	return kind_schema(control->kind)->floats &&
	       (control->zone != ZONE_NONE || (control->kind == KIND_STICK && control->stick.floating));
}

bool control_is_background(const struct control *control)
{
	return control->zone != ZONE_NONE || kind_schema(control->kind)->is_surface ||
	       control_floats(control);
}

bool control_has_place(const struct control *control)
{
	return control->zone != ZONE_NONE || (control->at.count && control->size.count);
}

bool control_is_everywhere(const struct control *control)
{
	return control->contexts.count == 1 && strcmp(control->contexts.items[0], EVERY_CONTEXT) == 0;
}

bool control_is_in_context(const struct control *control, const char *context)
{
	return strings_has(&control->contexts, context) || control_is_everywhere(control);
}

bool controls_share_context(const struct control *a, const struct control *b)
{
	return control_set_has(&a->neighbours, b->index);
}
