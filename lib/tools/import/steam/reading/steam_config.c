/* Reads a configuration's presets, and the groups that they put on the controller. */
#include "steam_reading.h"

#include "dictionary.h"
#include "text.h"

#include <string.h>

enum { MAX_REFERENCES = 8, MAX_SETTINGS = 256 };

static const struct {
	const char *name;
	enum group_mode mode;
} modes[] = {
	{"four_buttons", GROUP_BUTTONS},  {"switches", GROUP_BUTTONS},
	{"single_button", GROUP_BUTTONS}, {"scrollwheel", GROUP_BUTTONS},
	{"disabled", GROUP_BUTTONS},      {"", GROUP_BUTTONS},
	{"trigger", GROUP_TRIGGER},       {"dpad", GROUP_DPAD},
	{"joystick_move", GROUP_STICK},   {"joystick_camera", GROUP_CAMERA},
	{"mouse_joystick", GROUP_CAMERA}, {"absolute_mouse", GROUP_MOUSE},
	{"relative_mouse", GROUP_MOUSE},  {"joystick_mouse", GROUP_MOUSE},
	{"flickstick", GROUP_MOUSE},      {"mouse_region", GROUP_POINTER},
	{"radial_menu", GROUP_RADIAL},    {"touch_menu", GROUP_GRID},
	{"hotbar", GROUP_GRID},           {"2dscroll", GROUP_BUTTONS},
};

/* By enum source. */
static const char *const sources[] = {
	"switch", "button_diamond", "left_trigger",   "right_trigger",   "joystick", "right_joystick",
	"dpad",   "left_trackpad",  "right_trackpad", "center_trackpad", NULL};

double steam_number(const struct vdf *block, const char *key, double fallback)
{
	const char *text = vdf_text(block, key);
	double number;
	return text && number_parse(text, &number, NULL) ? number : fallback;
}

double steam_setting(const struct group *group, const struct group *under, const char *name, double fallback)
{
	return steam_number(group->settings, name,
			    steam_number(under ? under->settings : NULL, name, fallback));
}

const struct input *steam_input(const struct group *group, const char *name)
{
	for (size_t i = 0; group && i < group->count; i++)
		if (text_is(group->inputs[i].name, name))
			return &group->inputs[i];
	return NULL;
}

static int id_of(const struct vdf *block, const char *key, int fallback)
{
	return (int)clamp(steam_number(block, key, fallback), -1, 1e9);
}

static void read_mode(struct steam_config *config, struct group *group)
{
	const char *mode = vdf_text(group->block, "mode");
	size_t i = 0;
	while (mode && i < LENGTH(modes) && !text_is(mode, modes[i].name))
		i++;
	if (i < LENGTH(modes))
		group->mode = modes[i].mode;
	else
		steam_note(config, "the mode \"%s\" is not known, so only its buttons are carried over",
			   EXCERPT(mode));

	/* Its motion then goes to the API, and to no stick or mouse. */
	FOR_EACH_VDF(action, vdf_block(group->block, "gameactions")) {
		if (action->text && *action->text) {
			steam_note_api_action(config, action->text);
			group->mode = GROUP_BUTTONS;
		}
	}
}

static const struct group *read_group(struct steam_config *config, struct group *group)
{
	if (group->is_read)
		return group;
	group->is_read = true;
	/* They are searched for each of its inputs, in each preset. */
	if (vdf_count(group->settings) > MAX_SETTINGS) {
		steam_refuse(config, "settings in one group", MAX_SETTINGS);
		return group;
	}
	group->name = steam_words(config, vdf_text(group->block, "name"));
	read_mode(config, group);
	steam_pass_over(config, group->settings,
			LIST_OF("layer", "layout", "output_joystick", "output_trigger", "invert_x",
				"invert_y", "edge_binding_invert", "hold_repeats", "hold_repeat_inverval",
				"touch_menu_button_count"));
	steam_read_inputs(config, group);
	return group;
}

static struct group *add_group(struct steam_config *config, const struct vdf *block)
{
	struct group *group = &config->groups[config->group_count++];
	const char *mode = vdf_text(block, "mode");

	group->block = block;
	group->settings = vdf_block(block, "settings");
	/* Steam gives a gyro that is not used an empty d-pad. */
	group->is_idle =
		!mode || (text_find(LIST_OF("dpad", "disabled"), mode) >= 0 &&
			  !vdf_first(vdf_block(block, "inputs")) && !vdf_first(vdf_block(block, "bindings")));
	group->reference =
		text_equals(mode, "reference") ? vdf_text(group->settings, "referenced_mode") : NULL;
	return group;
}

/* With room for the switches of version 2, which lie in each preset. */
static void list_groups(struct steam_config *config, const struct vdf *mappings)
{
	size_t count = MAX_PRESETS;
	FOR_EACH_VDF(item, mappings)
		count += item->first && text_is(item->key, "group");
	config->groups = allocate(count, sizeof *config->groups);

	FOR_EACH_VDF(item, mappings) {
		const char *id = text_is(item->key, "group") ? vdf_text(item, "id") : NULL;
		if (id)
			dictionary_set(config->group_numbers, EXCERPT(id),
				       (int)(add_group(config, item) - config->groups));
	}
}

static struct group *find_group(struct steam_config *config, const char *id)
{
	for (int i = 0; i < MAX_REFERENCES; i++) {
		int number = dictionary_get(config->group_numbers, EXCERPT(id));
		if (number == NOT_FOUND)
			break;
		if (!config->groups[number].reference)
			return &config->groups[number];
		id = config->groups[number].reference;
	}
	steam_note(config, "group %s is used, but the file does not have it", EXCERPT(id));
	return NULL;
}

static void add_mount(struct steam_config *config, struct preset *preset, struct mount mount)
{
	if (preset->count < MAX_MOUNTS)
		preset->mounts[preset->count++] = mount;
	else
		steam_refuse(config, "groups in one action set", MAX_MOUNTS);
}

/* The text is "SOURCE active", with "modeshift" after it for some. */
static void read_mount(struct steam_config *config, struct preset *preset, const char *id, const char *text)
{
	AUTO_FREE char *source = text_fold(EXCERPT(text));
	char *state = strchrnul(source, ' ');
	if (strstr(state, "inactive"))
		return;
	bool is_shifted = strstr(state, "modeshift");
	*state = '\0';

	struct group *group = find_group(config, id);
	int found = text_find(sources, source);
	if (group && strcmp(source, "gyro") == 0) {
		if (!group->is_idle)
			steam_note(config, "the gyro is left out");
	} else if (group) {
		add_mount(config, preset,
			  (struct mount){found < 0 ? SOURCE_OTHER : (enum source)found,
					 read_group(config, group), is_shifted});
	}
}

static void read_preset(struct steam_config *config, const struct vdf *mappings, const struct vdf *block)
{
	if (config->count == MAX_PRESETS) {
		steam_note(config, "the action sets and layers past the first %d are left out", MAX_PRESETS);
		return;
	}
	struct preset *preset = &config->presets[config->count];
	const char *name = vdf_text(block, "name");
	preset->id = id_of(block, "id", (int)config->count++);
	preset->name = name ? name : "";

	const struct vdf *about = vdf_block(vdf_block(mappings, "action_layers"), preset->name);
	if (about) {
		const char *parent = vdf_text(about, "parent_set_name");
		preset->parent = parent ? parent : "";
	} else {
		about = vdf_block(vdf_block(mappings, "actions"), preset->name);
	}
	preset->title = steam_words(config, vdf_text(about, "title"));
	if (!preset->title)
		preset->title = steam_words(config, name);

	const struct vdf *switches = vdf_block(block, "switch_bindings");
	if (switches)
		add_mount(config, preset,
			  (struct mount){SOURCE_SWITCHES, read_group(config, add_group(config, switches))});
	FOR_EACH_VDF(line, vdf_block(block, "group_source_bindings"))
		if (line->text && !config->refusal)
			read_mount(config, preset, line->key, line->text);
}

static void read_mappings(struct steam_config *config, const struct vdf *mappings)
{
	steam_read_words(config, mappings);
	config->title = steam_words(config, vdf_text(mappings, "title"));
	if (!config->title)
		config->title = steam_words(config, vdf_text(mappings, "game"));
	config->cursor_preset =
		id_of(vdf_block(mappings, "settings"), "action_set_trigger_cursor_show", 0) - 1;

	list_groups(config, mappings);
	FOR_EACH_VDF(item, mappings)
		if (!item->text && text_is(item->key, "preset") && !config->refusal)
			read_preset(config, mappings, item);
	/* The oldest files are their own one preset. */
	if (config->count == 0)
		read_preset(config, mappings, mappings);

	const char *touch = vdf_text(mappings, "touch_layout");
	if (touch && !steam_read_touch(&config->touch, touch)) {
		memset(&config->touch, 0, sizeof config->touch);
		steam_note(config, "its touch_layout is damaged, so the controls are placed afresh");
	}
	steam_note_tuning(config);
}

bool steam_config_read(struct steam_config *config, struct layout *layout, const struct vdf *root,
		       char **error)
{
	const struct vdf *mappings = vdf_block(root, "controller_mappings");
	if (!mappings)
		return fail(error, "not a Steam Input configuration: it has no \"controller_mappings\"");

	config->layout = layout;
	config->group_numbers = dictionary_new();
	config->words = dictionary_new();
	config->noted = dictionary_new();
	config->tuning = dictionary_new();
	read_mappings(config, mappings);
	return !config->refusal || fail(error, "%s", config->refusal);
}

void steam_config_clear(struct steam_config *config)
{
	for (size_t i = 0; i < config->group_count; i++) {
		for (size_t j = 0; j < config->groups[i].count; j++)
			free(config->groups[i].inputs[j].deeds);
		free(config->groups[i].inputs);
	}
	free(config->groups);
	free(config->refusal);
	json_decref(config->group_numbers);
	json_decref(config->words);
	json_decref(config->noted);
	json_decref(config->tuning);
	strings_clear(&config->texts);
}
