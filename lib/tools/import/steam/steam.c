/* Takes a configuration through the steps of steam_plan.h. */
#include "steam.h"

#include "dictionary.h"
#include "steam_drafts.h"
#include "text.h"

#include <math.h>

/* A smaller screen gets the layout of this one. */
#define LEAST_SCREEN_MM ((struct size_mm){60, 60})

static bool find_parts(struct plan *plan, char **error)
{
	const struct steam_config *config = plan->config;

	steam_find_schemes(plan);
	if (plan->count == 0 && config->api_action)
		return fail(error,
			    "it binds only actions that Steam's API sends and no device can, such as \"%s\"",
			    config->api_action);
	if (plan->count == 0)
		return fail(error, "it binds no key, mouse or pad that zinput can send");

	for (struct scheme *scheme = plan->schemes; scheme < plan->schemes + plan->count; scheme++) {
		if (!steam_find_parts(plan, scheme))
			return fail(error, "it has more than the limit of %d bindings in one action set",
				    MAX_PARTS);
		steam_choose_thumbs(plan, scheme);
		steam_tidy_parts(scheme);
	}
	steam_connect_schemes(plan);
	return true;
}

static bool draft_schemes(struct plan *plan, struct drafts *drafts, size_t most_buttons, char **error)
{
	AUTO_FREE struct floor *floor = allocate(1, sizeof *floor);

	for (size_t i = 0; i < plan->count && drafts->count <= MAX_CONTROLS; i++) {
		struct scheme *scheme = &plan->schemes[i];
		steam_add_way_back(plan, scheme);
		bool fits = steam_seat_parts(plan, scheme, floor, i ? most_buttons : SIZE_MAX);
		steam_release_unseated(plan, scheme);
		steam_draft_parts(drafts, scheme);
		if (!fits || !steam_draft_drawers(drafts, scheme, floor))
			return fail(error, "its controls do not fit on a screen of %sx%smm",
				    DECIMAL(plan->screen.width, 0), DECIMAL(plan->screen.height, 0));
	}
	steam_draft_cursor(drafts);
	return true;
}

/* A whole grid counts as one control, so a map with too many has fewer buttons outside its drawers. Gives
 * false for an error; with no room even so, it adds nothing. */
static bool add_controls(struct plan *plan, struct layout *layout, char **error)
{
	static const size_t most_buttons[] = {SIZE_MAX, 8, 0};
	bool is_drafted = true;

	for (size_t i = 0; i < LENGTH(most_buttons) && is_drafted && !layout->count; i++) {
		struct drafts drafts = {plan, .leaders = dictionary_new()};
		is_drafted = draft_schemes(plan, &drafts, most_buttons[i], error);
		if (is_drafted && drafts.count <= MAX_CONTROLS)
			drafts_move(&drafts, layout);
		drafts_clear(&drafts);
	}
	return is_drafted;
}

static void add_map_options(const struct plan *plan, struct layout *layout)
{
	int cursor = steam_scheme_number(plan, plan->config->cursor_preset);

	layout->name = text_copy(plan->config->title ? plan->config->title : "Steam layout");
	if (cursor > 0)
		text_append(&layout->options, "cursor = %s\n", plan->schemes[cursor].context);
	if (plan->config->touch.ground == GROUND_TOUCH)
		text_append(&layout->options, "unmapped = touch\n");
}

static void clear_plan(struct plan *plan)
{
	for (struct scheme *scheme = plan->schemes; scheme < plan->schemes + plan->count; scheme++) {
		FOR_EACH_PART(part, scheme)
			free(part->entries.items);
		free(scheme->parts);
		free(scheme->context);
	}
}

static bool plan_once(struct steam_config *config, struct layout *layout, char **error)
{
	struct plan plan = {config, layout->screen};
	json_t *names = must(json_copy(layout->names));
	bool is_planned = find_parts(&plan, error) && add_controls(&plan, layout, error);

	if (is_planned && layout->count)
		add_map_options(&plan, layout);
	clear_plan(&plan);
	json_decref(layout->names);
	layout->names = names;
	return is_planned;
}

/* The last action sets and layers give way until the rest fit. */
static bool plan_what_fits(struct steam_config *config, struct layout *layout, char **error)
{
	size_t count = config->count;

	while (plan_once(config, layout, error)) {
		if (layout->count) {
			for (size_t i = config->count; i < count; i++)
				steam_note(config, "a map has room for %d controls, so \"%s\" is left out",
					   MAX_CONTROLS,
					   EXCERPT(config->presets[i].title ? config->presets[i].title : ""));
			return true;
		}
		if (config->count == 1)
			return fail(error, "it needs more than the %d controls that a map has room for",
				    MAX_CONTROLS);
		config->count = config->count * 7 / 8;
	}
	return false;
}

static bool fill(struct layout *layout, const char *text, size_t size, char **error)
{
	AUTO_VDF struct vdf *root = vdf_parse(text, size, error);
	if (!root)
		return false;

	layout->width = (int)lround(fmax(layout->screen.width, LEAST_SCREEN_MM.width) * UNITS_PER_MM);
	layout->height = (int)lround(fmax(layout->screen.height, LEAST_SCREEN_MM.height) * UNITS_PER_MM);
	layout->screen =
		(struct size_mm){(double)layout->width / UNITS_PER_MM, (double)layout->height / UNITS_PER_MM};

	AUTO_FREE struct steam_config *config = allocate(1, sizeof *config);
	bool is_filled =
		steam_config_read(config, layout, root, error) && plan_what_fits(config, layout, error);
	steam_config_clear(config);
	return is_filled;
}

static bool recognises(const char *text, size_t size)
{
	return vdf_starts_with(text, size, "controller_mappings");
}

const struct importer steam_importer = {
	.program = "Steam Input",
	.reserved_names = LIST_OF(DEFAULT_CONTEXT, CURSOR_CONTEXT, KEYBOARD_CONTEXT, MOVE_NAME, LOOK_NAME,
				  WIDE_LOOK_NAME, "trackpad", "left", "right", "full"),
	/* Steam's own, in gaming mode. */
	.shortcuts = "shift+tab, ctrl+1, ctrl+2",
	.recognises = recognises,
	.fill = fill,
};
