/* gamescope uploads a shared-memory buffer once and shows that for ever, so each commit becomes a new buffer.
 * The layouts are those of wlroots 0.18. */
#include "nogpu.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { ACCESS_READ = 1 };

struct buffer {
	const void *methods;
	int width, height;
	char rest[512];
};

struct copy {
	struct buffer base;
	uint32_t format;
	size_t stride;
	char pixels[];
};

/* Weak, as only gamescope has them. */
#define OF_WLROOTS __attribute__((weak))
OF_WLROOTS void wlr_buffer_init(struct buffer *buffer, const void *methods, int width, int height);
OF_WLROOTS void wlr_buffer_drop(struct buffer *buffer);
OF_WLROOTS bool wlr_buffer_begin_data_ptr_access(struct buffer *buffer, uint32_t flags, void **pixels,
						 uint32_t *format, size_t *stride);
OF_WLROOTS void wlr_buffer_end_data_ptr_access(struct buffer *buffer);
void *wlr_texture_from_buffer(void *renderer, struct buffer *buffer);

static bool begin_reading(struct copy *copy, uint32_t flags, void **pixels, uint32_t *format, size_t *stride)
{
	*pixels = copy->pixels;
	*format = copy->format;
	*stride = copy->stride;
	return true;
}

static void end_reading(struct copy *copy)
{
}

void *wlr_texture_from_buffer(void *renderer, struct buffer *buffer)
{
	static const void *const methods[] = {free, NULL, NULL, begin_reading, end_reading};
	void *pixels;
	uint32_t format;
	size_t stride;
	if (!wlr_buffer_begin_data_ptr_access(buffer, ACCESS_READ, &pixels, &format, &stride))
		return NULL;
	size_t size = stride * (size_t)buffer->height;
	struct copy *copy = malloc(sizeof *copy + size);
	if (!copy)
		abort();
	*copy = (struct copy){.format = format, .stride = stride};
	memcpy(copy->pixels, pixels, size);
	wlr_buffer_end_data_ptr_access(buffer);

	wlr_buffer_init(&copy->base, methods, buffer->width, buffer->height);
	void *texture = NEXT(wlr_texture_from_buffer)(renderer, &copy->base);
	wlr_buffer_drop(&copy->base);
	return texture;
}
