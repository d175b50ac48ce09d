/* Items for the caller to read after a tick. It allocates only when it is longer than it has ever been. */
#pragma once

#include "util.h"

struct queue {
	char *items;
	size_t count, read, capacity;
};

static inline void queue_reserve(struct queue *queue, size_t capacity, size_t size)
{
	queue->items = must(reallocarray(queue->items, capacity, size));
	queue->capacity = capacity;
}

static inline void *queue_push(struct queue *queue, size_t size)
{
	if (queue->read == queue->count)
		queue->read = queue->count = 0;
	if (queue->count == queue->capacity)
		queue_reserve(queue, 2 * queue->capacity + 1, size);
	return queue->items + size * queue->count++;
}

static inline const void *queue_pop(struct queue *queue, size_t size)
{
	return queue->read < queue->count ? queue->items + size * queue->read++ : NULL;
}
