/* A button's key in the store is an id, else a label, else a zone. */
#include "steps.h"

#include "dictionary.h"
#include "text.h"

static size_t resolve(const void *data, const char *key, int slots[MAX_CONTROLS])
{
	const struct zinput_engine *engine = data;
	AUTO_FREE char *folded = text_fold(key);
	const json_t *buttons = json_object_get(engine->aliases, folded);

	size_t count = 0;
	for (int active = 1; active >= 0; active--) {
		for (size_t i = 0; i < json_array_size(buttons); i++) {
			int index = (int)json_integer_value(json_array_get(buttons, i));
			if (control_set_has(&engine->active, index) == active)
				slots[count++] = grip_of(engine, &engine->map->controls[index])->slot;
		}
	}
	return count;
}

bool engine_reads_key(const struct zinput_engine *engine, enum kind_id family, const char *key)
{
	AUTO_FREE char *folded = text_fold(key);
	int slot = slot_find(engine->store, family, folded);
	return (slot != NO_SLOT && engine->store->slots[slot].grip != NO_GRIP) ||
	       (engine->map && family == KIND_BUTTON && json_object_get(engine->aliases, folded));
}

void aliases_create(struct zinput_engine *engine)
{
	const struct zinput_map *map = engine->map;
	json_t *labels = dictionary_new();
	engine->aliases = dictionary_new();
	for (int i = 0; i < map->own_count; i++) {
		const struct control *control = &map->controls[i];
		if (control->kind == KIND_BUTTON && control->zone != ZONE_NONE)
			dictionary_append(engine->aliases, zone_names[control->zone], i);
		if (control->kind == KIND_BUTTON && control->label && *control->label) {
			AUTO_FREE char *label = text_fold(control->label);
			dictionary_append(labels, label, i);
		}
	}
	json_object_update(engine->aliases, labels);
	json_decref(labels);
	for (int i = 0; i < map->count; i++)
		if (map->controls[i].kind == KIND_BUTTON)
			json_object_del(engine->aliases, map->controls[i].store_key);

	engine->store->resolve = resolve;
	engine->store->resolver_data = engine;
}
