#include "slots.h"

#include "dictionary.h"

#include <string.h>

struct zinput_virtual *zinput_virtual_new(void)
{
	struct zinput_virtual *store = allocate(1, sizeof *store);
	store->first_listed = store->first_free = NO_SLOT;
	for (size_t family = 0; family < KINDS; family++)
		store->by_key[family] = dictionary_new();
	return store;
}

void zinput_virtual_free(struct zinput_virtual *store)
{
	if (!store || store->has_engine)
		return;
	for (size_t family = 0; family < KINDS; family++)
		json_decref(store->by_key[family]);
	free(store->slots);
	free(store);
}

int slot_find(const struct zinput_virtual *store, enum kind_id family, const char *key)
{
	int index = dictionary_get(store->by_key[family], key);
	return index == NOT_FOUND ? NO_SLOT : index;
}

int slot_add(struct zinput_virtual *store, enum kind_id family, const char *key)
{
	int index = store->first_free;
	if (index == NO_SLOT) {
		store->slots = grow(store->slots, store->count, sizeof *store->slots);
		index = (int)store->count++;
	} else {
		store->first_free = store->slots[index].next;
	}
	store->slots[index] = (struct slot){.grip = NO_GRIP, .family = family};
	memcpy(store->slots[index].key, key, strnlen(key, MAX_NAME));
	dictionary_set(store->by_key[family], key, index);
	store->unpinned++;
	return index;
}

static void slot_remove(struct zinput_virtual *store, int index)
{
	struct slot *slot = &store->slots[index];
	json_object_del(store->by_key[slot->family], slot->key);
	*slot = (struct slot){.next = store->first_free, .grip = NO_GRIP};
	store->first_free = index;
	store->unpinned--;
}

int slot_pin(struct zinput_virtual *store, enum kind_id family, const char *key, int grip)
{
	int index = slot_find(store, family, key);
	if (index == NO_SLOT)
		index = slot_add(store, family, key);
	store->slots[index].grip = grip;
	store->unpinned--;
	return index;
}

static bool holds_a_value(const struct slot *slot)
{
	return slot->value.held || slot->value.x != 0 || slot->value.y != 0;
}

void slot_unpin(struct zinput_virtual *store, int index)
{
	struct slot *slot = &store->slots[index];
	slot->grip = NO_GRIP;
	store->unpinned++;
	/* A place on the screen means nothing without its control, and kept values must not pile up map by
	 * map. */
	if (slot->family == KIND_DRAG || store->unpinned > MAX_STORE_KEYS)
		slot->value = (struct value){0};
	else if (slot->family == KIND_BUTTON)
		slot->value.x = slot->value.y = 0;
	if (!slot->listed && !holds_a_value(slot) && !slot->was_held)
		slot_remove(store, index);
	else
		slot_write(store, index, slot->writer);
}

/* Returns whether the next boundary has an edge to take away. */
static bool cross_boundary(struct slot *slot)
{
	struct value *value = &slot->value;
	bool held = slot->family == KIND_BUTTON && value->held;
	slot->pressed = held && !slot->was_held;
	slot->released = !held && slot->was_held;
	slot->was_held = held;
	memset((char *)value + offsetof(struct value, tapped), 0,
	       sizeof *value - offsetof(struct value, tapped));
	return slot->pressed || slot->released;
}

static inline void end_frame(struct zinput_virtual *store, bool keeps_writes)
{
	store->was_reset &= keeps_writes;
	for (int *link = &store->first_listed; *link != NO_SLOT;) {
		int index = *link;
		struct slot *slot = &store->slots[index];
		slot->written &= keeps_writes && slot->grip != NO_GRIP;
		if (cross_boundary(slot) || slot->written) {
			link = &slot->next;
			continue;
		}
		*link = slot->next;
		slot->listed = false;
		if (slot->grip == NO_GRIP && !holds_a_value(slot))
			slot_remove(store, index);
	}
}

void slots_end_frame(struct zinput_virtual *store)
{
	end_frame(store, false);
}

/* An engine that missed a button's release would keep its key down. */
void zinput_virtual_begin_frame(struct zinput_virtual *store)
{
	end_frame(store, store->has_engine);
}

void zinput_virtual_reset(struct zinput_virtual *store)
{
	store->was_reset = true;
	store->first_listed = NO_SLOT;
	for (int index = 0; index < (int)store->count; index++) {
		struct slot *slot = &store->slots[index];
		slot->listed = slot->was_held = slot->pressed = slot->released = false;
		if (slot->grip != NO_GRIP)
			*slot_write(store, index, 0) = (struct value){0};
		else if (slot->key[0])
			slot_remove(store, index);
	}
}

void virtual_set_writer(struct zinput_virtual *store, uint32_t writer)
{
	store->writer = writer;
}

void virtual_undo(struct zinput_virtual *store, uint32_t writer)
{
	for (int index = 0; index < (int)store->count; index++)
		if (writer && store->slots[index].writer == writer)
			*slot_write(store, index, 0) = (struct value){0};
}
