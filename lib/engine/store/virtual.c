/* The store's reads and writes by name. */
#include "slots.h"

#include "text.h"

#include <errno.h>
#include <float.h>
#include <math.h>

static const struct slot *read_slot(const struct zinput_virtual *store, enum kind_id family, const char *key)
{
	static const struct slot unset;
	char folded[NAME_SIZE];
	int index = name_fold(folded, key) == 0 ? slot_find(store, family, folded) : NO_SLOT;
	return index == NO_SLOT ? &unset : &store->slots[index];
}

/* Points value at what to change: at scratch, if the write is to have no effect. */
static int write_slot(struct zinput_virtual *store, enum kind_id family, const char *key, bool clears,
		      struct value *scratch, struct value **value)
{
	*value = scratch;
	char folded[NAME_SIZE];
	int error = name_fold(folded, key);
	if (error || store->frozen)
		return error;

	int index = slot_find(store, family, folded);
	if (index == NO_SLOT && clears)
		return 0;
	if (index == NO_SLOT && store->unpinned >= MAX_STORE_KEYS)
		return -ENOSPC;
	if (index == NO_SLOT)
		index = slot_add(store, family, folded);
	*value = slot_write(store, index, store->writer);
	return 0;
}

static void give(double *x, double *y, double from_x, double from_y)
{
	if (x)
		*x = from_x;
	if (y)
		*y = from_y;
}

static int set_pair(struct zinput_virtual *store, enum kind_id family, const char *key, double x, double y)
{
	if (!isfinite(x) || !isfinite(y))
		return -EINVAL;
	bool is_stick = family == KIND_STICK;
	struct value *value;
	int error = write_slot(store, family, key, is_stick && x == 0 && y == 0, &(struct value){0}, &value);
	value->x = clamp(x, is_stick ? -1 : 0, 1);
	value->y = clamp(y, is_stick ? -1 : 0, 1);
	value->pointed = !is_stick;
	value->margin = 0;
	return error;
}

static int add_pair(struct zinput_virtual *store, enum kind_id family, const char *key, double dx, double dy)
{
	if (!isfinite(dx) || !isfinite(dy))
		return -EINVAL;
	struct value *value;
	int error = write_slot(store, family, key, dx == 0 && dy == 0, &(struct value){0}, &value);
	value->dx = clamp(value->dx + dx, -DBL_MAX, DBL_MAX);
	value->dy = clamp(value->dy + dy, -DBL_MAX, DBL_MAX);
	return error;
}

static int set_number(struct zinput_virtual *store, enum kind_id family, const char *key, unsigned number)
{
	struct value *value;
	int error = write_slot(store, family, key, number == 0, &(struct value){0}, &value);
	*(family == KIND_RADIAL ? &value->tapped : &value->held) = number;
	return error;
}

int zinput_virtual_set_stick(struct zinput_virtual *store, const char *key, double x, double y)
{
	return set_pair(store, KIND_STICK, key, x, y);
}

void zinput_virtual_stick(const struct zinput_virtual *store, const char *key, double *x, double *y)
{
	const struct value *value = &read_slot(store, KIND_STICK, key)->value;
	give(x, y, value->x, value->y);
}

static size_t resolve_alias(const struct zinput_virtual *store, const char *key, int slots[MAX_CONTROLS])
{
	return key && store->resolve ? store->resolve(store->resolver_data, key, slots) : 0;
}

int zinput_virtual_set_button(struct zinput_virtual *store, const char *key, bool held)
{
	int slots[MAX_CONTROLS];
	size_t count = resolve_alias(store, key, slots);
	if (!count)
		return set_number(store, KIND_BUTTON, key, held);

	/* A release clears them all, as the context may have changed since the press. */
	for (size_t i = 0; i < (held ? 1 : count) && !store->frozen; i++)
		slot_write(store, slots[i], store->writer)->held = held;
	return 0;
}

static const struct slot *read_button(const struct zinput_virtual *store, const char *key)
{
	int slots[MAX_CONTROLS];
	return resolve_alias(store, key, slots) ? &store->slots[slots[0]]
						: read_slot(store, KIND_BUTTON, key);
}

bool zinput_virtual_button(const struct zinput_virtual *store, const char *key)
{
	return read_button(store, key)->value.held;
}

bool zinput_virtual_button_pressed(const struct zinput_virtual *store, const char *key)
{
	return read_button(store, key)->pressed;
}

bool zinput_virtual_button_released(const struct zinput_virtual *store, const char *key)
{
	return read_button(store, key)->released;
}

int zinput_virtual_add_drag(struct zinput_virtual *store, const char *key, double dx, double dy)
{
	return add_pair(store, KIND_DRAG, key, dx, dy);
}

void zinput_virtual_drag(const struct zinput_virtual *store, const char *key, double *dx, double *dy)
{
	const struct value *value = &read_slot(store, KIND_DRAG, key)->value;
	give(dx, dy, value->dx, value->dy);
}

int zinput_virtual_set_pointer(struct zinput_virtual *store, const char *key, double x, double y)
{
	return set_pair(store, KIND_DRAG, key, x, y);
}

void zinput_virtual_pointer(const struct zinput_virtual *store, const char *key, double *x, double *y)
{
	const struct value *value = &read_slot(store, KIND_DRAG, key)->value;
	give(x, y, value->x, value->y);
}

int zinput_virtual_add_pinch(struct zinput_virtual *store, const char *key, double delta)
{
	return add_pair(store, KIND_PINCH, key, delta, 0);
}

double zinput_virtual_pinch(const struct zinput_virtual *store, const char *key)
{
	return read_slot(store, KIND_PINCH, key)->value.dx;
}

int zinput_virtual_set_radial(struct zinput_virtual *store, const char *key, unsigned slice)
{
	return set_number(store, KIND_RADIAL, key, slice);
}

unsigned zinput_virtual_radial(const struct zinput_virtual *store, const char *key)
{
	return read_slot(store, KIND_RADIAL, key)->value.tapped;
}

int zinput_virtual_set_strip(struct zinput_virtual *store, const char *key, unsigned cell)
{
	return set_number(store, KIND_STRIP, key, cell);
}

unsigned zinput_virtual_strip(const struct zinput_virtual *store, const char *key)
{
	const struct value *value = &read_slot(store, KIND_STRIP, key)->value;
	return value->held ? value->held : value->tapped;
}

unsigned zinput_virtual_touch(const struct zinput_virtual *store, const char *key, double *x, double *y)
{
	const struct value *value = &read_slot(store, KIND_TOUCH, key)->value;
	give(x, y, value->x, value->y);
	return value->held;
}
