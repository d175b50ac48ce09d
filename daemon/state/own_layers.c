#include "layers.h"

#include <string.h>

struct layer *own_layers_find(const struct layers *layers, uid_t user, const char *game)
{
	for (struct layer *layer = layers->games; game && layer; layer = layer->next)
		if (layer->owner == user && strcmp(layer->game, game) == 0)
			return layer;
	return NULL;
}

struct layer *own_layers_of_app(const struct layers *layers, uid_t user, uint32_t app)
{
	for (struct layer *layer = layers->games; app != NO_APP && layer; layer = layer->next)
		if (layer->owner == user && layer->app == app)
			return layer;
	return NULL;
}

struct layer *own_layers_raise(struct layers *layers, uid_t user, const char *game)
{
	struct layer *layer = own_layers_find(layers, user, game);
	if (!layer) {
		layer = layer_add(&layers->games, user, NO_HOLDER);
		layer->game = text_copy(game);
		return layer;
	}
	struct layer **link = &layers->games;
	while (*link != layer)
		link = &(*link)->next;
	*link = layer->next;
	layer->next = layers->games;
	return layers->games = layer;
}

static bool is_listed(const json_t *names, const char *game)
{
	for (size_t i = 0; i < json_array_size(names); i++)
		if (strcmp(json_string_value(json_array_get(names, i)), game) == 0)
			return true;
	return false;
}

void own_layers_keep_only(struct layers *layers, uid_t user, uint32_t teller, const json_t *names)
{
	for (struct layer **link = &layers->games; *link;) {
		bool is_anothers = (*link)->owner != user || ((*link)->teller && (*link)->teller != teller);
		if (!is_anothers && !is_listed(names, (*link)->game))
			layer_remove(link);
		else
			link = &(*link)->next;
	}
}

void own_layers_forget_teller(struct layers *layers, uint32_t teller)
{
	for (struct layer *layer = layers->games; layer; layer = layer->next)
		if (layer->teller == teller)
			layer->teller = 0;
}
