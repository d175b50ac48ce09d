/* Contexts that the screen leads into, and that are empty or have no way out. */
#include "lint_parts.h"
#include "text.h"

#include <string.h>

/* A context that the map starts in, or that a control or the game's cursor switches to. */
struct stop {
	const char *name;
	struct control_set controls;
	bool pops;      /* it can take itself off the stack */
	bool goes_home; /* it leads to the home context, whatever lies below */
};

struct routes {
	const struct linter *linter;
	struct stop *stops;
	size_t count;
};

static struct stop *stop_for(struct routes *routes, const char *name)
{
	for (size_t i = 0; i < routes->count; i++) {
		if (strcmp(routes->stops[i].name, name) == 0)
			return &routes->stops[i];
	}
	routes->stops[routes->count] = (struct stop){name, lint_reachable(routes->linter, name)};
	return &routes->stops[routes->count++];
}

static bool is_listed(const struct linter *linter, const char *context)
{
	return control_set_first(control_index_at(linter->by_context, context), NULL) != NO_CONTROL;
}

static void find_pops(struct routes *routes, struct stop *stop)
{
	const struct linter *linter = routes->linter;

	for (int i = 0; i < linter->map->count && !stop->pops; i++) {
		const struct control *control = &linter->map->controls[i];
		const struct context_switch *change = lint_switch(linter, control);
		if (change && control_set_has(&stop->controls, i))
			stop->pops = change->verb == SWITCH_POP || (change->verb == SWITCH_TOGGLE &&
								    strcmp(change->context, stop->name) == 0);
	}
}

/* A pop after a push only comes back; after a set it uncovers "default". */
static bool leads_home(const struct context_switch *change, const struct stop *target)
{
	return target->goes_home || (change->verb == SWITCH_SET && target->pops);
}

static void find_ways_home(struct routes *routes)
{
	const struct linter *linter = routes->linter;
	const struct stop *targets[MAX_CONTROLS] = {0};

	for (int i = 0; i < linter->map->own_count; i++) {
		const struct context_switch *change = lint_switch(linter, &linter->map->controls[i]);
		if (change && change->verb != SWITCH_POP)
			targets[i] = stop_for(routes, change->context);
	}
	for (size_t i = 0; i < routes->count; i++)
		find_pops(routes, &routes->stops[i]);

	/* Each button that is found to lead home may let others do so, and the search starts again. */
	for (int i = 0; i < linter->map->own_count; i++) {
		const struct control *button = &linter->map->controls[i];
		if (!targets[i] || !leads_home(lint_switch(linter, button), targets[i]))
			continue;
		for (size_t j = 0; j < routes->count; j++)
			routes->stops[j].goes_home |= control_set_has(&routes->stops[j].controls, i);
		targets[i] = NULL;
		i = -1;
	}
}

/* One that ends by itself, with a lift or with the game's cursor, needs no way out. */
static bool check_destination(struct routes *routes, const char *name, bool ends, char **error)
{
	const struct linter *linter = routes->linter;
	const struct stop *stop = stop_for(routes, name);

	if (!is_listed(linter, name)) {
		bool is_misspelt;
		AUTO_FREE char *text = map_describe_empty_context(linter->map, name, &is_misspelt);
		int first = control_set_first(&stop->controls, NULL);
		if (is_misspelt && !strings_has(&linter->map->contexts, name))
			return fail(error, "%s", text);
		if (first == NO_CONTROL || first >= linter->map->own_count)
			return fail(error, "the context \"%s\" has no controls%s", name,
				    ends ? "" : ", and so no way out");
	}
	return ends || stop->pops || stop->goes_home ||
	       fail(error, "the context \"%s\" has no way out; give it a button with \"switch = pop\"", name);
}

static int map_option_line(const struct zinput_map *map, const char *name)
{
	for (size_t i = 0; map_options[i].name; i++) {
		if (strcmp(map_options[i].name, name) == 0)
			return map->option_lines[i];
	}
	return 0;
}

static void check_map_option(struct routes *routes, const char *option, const char *context)
{
	const struct linter *linter = routes->linter;
	int line = map_option_line(linter->map, option);
	bool ends = strcmp(context, linter->map->cursor) == 0;
	AUTO_FREE char *error = NULL;

	if (line && !check_destination(routes, context, ends, &error))
		problems_add(linter->warnings, line, NO_CONTROL, option, "[map] %s: %s", option, error);
}

/* The cursor is no way out of what a button has opened, as the game may never show it. */
static void check_switch(struct routes *routes, const struct control *control)
{
	const struct context_switch *change = lint_action_switch(routes->linter, control);
	AUTO_FREE char *error = NULL;

	if (change && change->verb != SWITCH_POP &&
	    !check_destination(routes, change->context, change->verb == SWITCH_HOLD, &error))
		WARN(routes->linter, control, "switch", "%s", error);
}

/* Any other name that no button leads to may be one that a launcher selects. */
static void check_spelling(const struct linter *linter, const struct control *control)
{
	for (size_t i = 0; i < control->contexts.count; i++) {
		struct suggestion suggestion = {control->contexts.items[i]};
		suggestion_offer(&suggestion, DEFAULT_CONTEXT);
		if (suggestion.best && suggestion.distance > 0)
			WARN(linter, control, "context",
			     "\"%s\" is a context of its own; did you mean \"%s\"?", suggestion.word,
			     suggestion.best);
	}
}

void lint_contexts(const struct linter *linter)
{
	const struct zinput_map *map = linter->map;
	const char *start = map->start[0] ? map->start : DEFAULT_CONTEXT;
	struct routes routes = {linter, allocate((size_t)map->own_count + 3, sizeof *routes.stops)};

	stop_for(&routes, DEFAULT_CONTEXT)->goes_home = true;
	/* A map that has nothing in "default" is at home where it starts. */
	stop_for(&routes, start)->goes_home |= !is_listed(linter, DEFAULT_CONTEXT);
	find_ways_home(&routes);

	check_map_option(&routes, "start", start);
	if (map->cursor[0])
		check_map_option(&routes, "cursor", map->cursor);
	for (int i = 0; i < map->own_count; i++) {
		check_switch(&routes, &map->controls[i]);
		check_spelling(linter, &map->controls[i]);
	}
	free(routes.stops);
}
