#include "layers.h"

#include "engine.h"
#include "text.h"

#include <string.h>

bool chosen_map_parse(struct chosen_map *chosen, const char *path, const char *text, size_t size, uid_t uid,
		      char **error)
{
	struct zinput_map *map = zinput_map_parse(path ? path : "map", text, size, error);
	if (map)
		*chosen = (struct chosen_map){
			.map = map,
			/* Only comments can be in another encoding. */
			.text = text_repair(text, size),
			.path = path ? text_repair(path, strlen(path)) : NULL,
			.uid = uid,
		};
	return map;
}

struct chosen_map chosen_map_copy(const struct chosen_map *chosen)
{
	return (struct chosen_map){zinput_map_ref(chosen->map), text_copy(chosen->text),
				   chosen->path ? text_copy(chosen->path) : NULL, chosen->uid};
}

void chosen_map_clear(struct chosen_map *chosen)
{
	zinput_map_unref(chosen->map);
	free(chosen->text);
	free(chosen->path);
}

void layer_remove(struct layer **link)
{
	struct layer *layer = *link;
	*link = layer->next;
	chosen_map_clear(&layer->chosen);
	strings_clear(&layer->stack);
	free(layer->game);
	free(layer->leased_for);
	free(layer);
}

struct layer *layer_add(struct layer **link, uid_t owner, uint32_t holder)
{
	struct layer *layer = allocate(1, sizeof *layer);
	*layer = (struct layer){.next = *link, .owner = owner, .holder = holder};
	*link = layer;
	return layer;
}

static struct layer *find_base(const struct layers *layers, uid_t owner)
{
	for (struct layer *layer = layers->first; layer; layer = layer->next)
		if (layer->holder == NO_HOLDER && layer->owner == owner)
			return layer;
	return NULL;
}

struct layer *layers_own_base(struct layers *layers, uid_t owner)
{
	struct layer *layer = find_base(layers, owner);
	return layer ? layer : layer_add(&layers->first, owner, NO_HOLDER);
}

struct layer *layers_take_lease(struct layers *layers, uid_t owner, uint32_t holder, double since)
{
	/* A holder that changes its map has the same game, and must not take the screen back by that. */
	bool paused = false;
	for (const struct layer *former = layers->first; former; former = former->next)
		paused |= former->holder == holder && former->paused;
	layers_end_lease(layers, holder);
	struct layer *layer = layer_add(&layers->first, owner, holder);
	layer->paused = paused;
	layer->since = since;
	layer->see_through = true;
	return layer;
}

bool layers_end_lease(struct layers *layers, uint32_t holder)
{
	for (struct layer **link = &layers->first; *link; link = &(*link)->next) {
		if ((*link)->holder == holder) {
			layer_remove(link);
			return true;
		}
	}
	return false;
}

void layers_clear(struct layers *layers)
{
	while (layers->first)
		layer_remove(&layers->first);
	while (layers->games)
		layer_remove(&layers->games);
	if (layers->tool)
		layer_remove(&layers->tool);
}

void layers_set_map(struct layers *layers, struct layer *layer, struct chosen_map chosen)
{
	chosen_map_clear(&layer->chosen);
	layer->chosen = chosen;
	layer->see_through = false;
	layer->serial = ++layers->last_serial;
}

void layer_forget_stack(struct layer *layer)
{
	strings_clear(&layer->stack);
	layer->has_stack = false;
}

void layer_copy_stack(struct layer *layer, const struct zinput_engine *engine)
{
	layer_forget_stack(layer);
	layer->has_stack = true;
	for (size_t level = 1; level < engine_stack_depth(engine); level++)
		if (!engine_stack_is_held(engine, level))
			strings_add(&layer->stack, text_copy(engine_stack_name(engine, level)));
}

void layer_inherit(struct layer *layer, const struct layer *from)
{
	layer->app = from->app;
	layer->paused = from->paused;
	layer_forget_stack(layer);
	layer->has_stack = from->has_stack;
	for (size_t i = 0; i < from->stack.count; i++)
		strings_add(&layer->stack, text_copy(from->stack.items[i]));
}

bool layer_is_for(const struct layer *layer, uid_t user)
{
	return layer->owner == user || layer->owner == ANYONE;
}

struct layer *layers_base(const struct layers *layers, uid_t user)
{
	struct layer *own = find_base(layers, user);
	return own ? own : find_base(layers, ANYONE);
}

static struct layer *newest_lease(const struct layers *layers, uid_t user, uint32_t game,
				  bool even_see_through)
{
	struct layer *newest = NULL;
	for (struct layer *layer = layers->first; layer; layer = layer->next) {
		if (layer->holder == NO_HOLDER || !layer_is_for(layer, user) ||
		    (layer->see_through && !even_see_through) || (game != NO_APP && layer->app != game))
			continue;
		if (!newest || layer->since > newest->since)
			newest = layer;
	}
	return newest;
}

struct layer *layers_newest_lease(const struct layers *layers, uid_t user, uint32_t game)
{
	return newest_lease(layers, user, game, true);
}

struct layer *layers_over_game(const struct layers *layers, uid_t user, uint32_t game)
{
	struct layer *lease = newest_lease(layers, user, game, false);
	if (lease)
		return lease;
	struct layer *base = layers_base(layers, user);
	return base && (base->app == game || newest_lease(layers, user, game, true)) ? base : NULL;
}

struct layer *layers_top(const struct layers *layers, uid_t user, uint32_t game)
{
	struct layer *top = game == NO_APP ? NULL : layers_over_game(layers, user, game);
	if (!top)
		top = newest_lease(layers, user, NO_APP, false);
	return top ? top : layers_base(layers, user);
}

void layers_adopt_game(struct layers *layers, uid_t user, uint32_t game)
{
	for (struct layer *layer = layers->first; layer; layer = layer->next)
		if (layer->holder != NO_HOLDER && layer->app == NO_APP && layer_is_for(layer, user) &&
		    !(layer->is_for_a_new_game && newest_lease(layers, user, game, true)))
			layer->app = game;
	struct layer *base = layers_base(layers, user);
	if (base && base->app == NO_APP && !newest_lease(layers, user, game, true) &&
	    !own_layers_of_app(layers, user, game))
		base->app = game;
}

bool layers_wait_for_another(const struct layers *layers, uid_t user)
{
	for (const struct layer *layer = layers->first; layer; layer = layer->next)
		if (layer->chosen.map && !layer_is_for(layer, user))
			return true;
	return false;
}
