/* The inside of the store. The engine pins a slot for each store key of its map, and works by index. */
#pragma once

#include "virtual.h"

#include <jansson.h>

enum { NO_SLOT = -1, NO_GRIP = -1 };

struct slot {
	struct value value;
	bool was_held, pressed, released;
	bool written; /* since the last frame boundary */
	bool listed;  /* the next frame boundary has work here */
	int next;     /* on that list, or on the list of free slots */
	int grip;     /* that pins it, or NO_GRIP */
	uint32_t writer;
	enum kind_id family;
	char key[NAME_SIZE]; /* empty in a free slot */
};

/* Lists the slots that a button's label or zone stands for, the most likely first. */
typedef size_t alias_resolver(const void *data, const char *key, int slots[MAX_CONTROLS]);

struct zinput_virtual {
	struct slot *slots;
	size_t count, unpinned;
	int first_listed, first_free;
	json_t *by_key[KINDS];
	uint32_t writer;
	bool has_engine;
	bool frozen;    /* writes by name are ignored */
	bool was_reset; /* since the last frame boundary */
	alias_resolver *resolve;
	const void *resolver_data;
};

/* The frame boundary, once the engine has seen all writes. */
void slots_end_frame(struct zinput_virtual *store);
/* The key is in lower case. */
int slot_find(const struct zinput_virtual *store, enum kind_id family, const char *key);
int slot_add(struct zinput_virtual *store, enum kind_id family, const char *key);
int slot_pin(struct zinput_virtual *store, enum kind_id family, const char *key, int grip);
void slot_unpin(struct zinput_virtual *store, int index);

/* The value, to be changed. The pointer lasts until a slot is added. */
static inline struct value *slot_write(struct zinput_virtual *store, int index, uint32_t writer)
{
	struct slot *slot = &store->slots[index];
	slot->written = true;
	slot->writer = writer;
	if (!slot->listed) {
		slot->listed = true;
		slot->next = store->first_listed;
		store->first_listed = index;
	}
	return &slot->value;
}
