/* The layer-shell surface. Its buffers have the output's real pixels, and a viewport stretches them over the
 * output's logical size: so they are sharp at any scale. */
#include "wayland.h"

#include "layer-shell.h"
#include "viewporter.h"

#include <err.h>
#include <sys/mman.h>
#include <unistd.h>

struct buffer {
	struct wl_buffer *proxy; /* NULL until it is first needed */
	cairo_surface_t *picture;
	cairo_region_t *stale; /* what has changed since it was last painted */
	bool busy;
};

struct layer_surface {
	struct wayland *wayland;
	int width, height;
	struct wl_surface *surface;
	struct wp_viewport *viewport;
	struct zwlr_layer_surface_v1 *role;
	struct wl_callback *frame;
	bool configured, mapped;
	struct buffer buffers[2];
};

static struct buffer *free_buffer(struct layer_surface *layer)
{
	for (size_t i = 0; i < LENGTH(layer->buffers); i++)
		if (!layer->buffers[i].busy)
			return &layer->buffers[i];
	return NULL;
}

static void update_readiness(struct layer_surface *layer)
{
	layer->wayland->display.ready = layer->configured && !layer->frame && free_buffer(layer);
}

static void on_release(void *data, struct wl_buffer *proxy)
{
	struct layer_surface *layer = data;
	for (size_t i = 0; i < LENGTH(layer->buffers); i++)
		if (layer->buffers[i].proxy == proxy)
			layer->buffers[i].busy = false;
	update_readiness(layer);
}

static int buffer_size(const struct layer_surface *layer)
{
	return 4 * layer->width * layer->height;
}

static void buffer_create(struct layer_surface *layer, struct buffer *buffer)
{
	static const struct wl_buffer_listener listener = {on_release};
	int size = buffer_size(layer);
	int stride = 4 * layer->width;

	int fd = memfd_create("zinput-overlay", MFD_CLOEXEC);
	void *pixels = fd < 0 || ftruncate(fd, size) < 0
			       ? MAP_FAILED
			       : mmap(NULL, (size_t)size, PROT_READ | PROT_WRITE, MAP_SHARED, fd, 0);
	if (pixels == MAP_FAILED)
		err(EXIT_FAILURE, "cannot make a buffer of %dx%d", layer->width, layer->height);

	struct wl_shm_pool *pool = wl_shm_create_pool(layer->wayland->shm, fd, size);
	buffer->proxy = wl_shm_pool_create_buffer(pool, 0, layer->width, layer->height, stride,
						  WL_SHM_FORMAT_ARGB8888);
	wl_buffer_add_listener(buffer->proxy, &listener, layer);
	wl_shm_pool_destroy(pool);
	close(fd);

	buffer->picture = cairo_image_surface_create_for_data(pixels, CAIRO_FORMAT_ARGB32, layer->width,
							      layer->height, stride);
	buffer->stale =
		cairo_region_create_rectangle(&(cairo_rectangle_int_t){0, 0, layer->width, layer->height});
}

static void buffer_destroy(const struct layer_surface *layer, struct buffer *buffer)
{
	if (!buffer->proxy)
		return;
	void *pixels = cairo_image_surface_get_data(buffer->picture);
	wl_buffer_destroy(buffer->proxy);
	cairo_surface_destroy(buffer->picture);
	cairo_region_destroy(buffer->stale);
	munmap(pixels, (size_t)buffer_size(layer));
}

static void on_configure(void *data, struct zwlr_layer_surface_v1 *role, uint32_t serial, uint32_t width,
			 uint32_t height)
{
	struct layer_surface *layer = data;
	zwlr_layer_surface_v1_ack_configure(role, serial);
	if (width > 0 && height > 0)
		wp_viewport_set_destination(layer->viewport, (int32_t)width, (int32_t)height);
	if (layer->mapped)
		wl_surface_commit(layer->surface);
	layer->configured = true;
	update_readiness(layer);
}

static void on_closed(void *data, struct zwlr_layer_surface_v1 *role)
{
	struct layer_surface *layer = data;
	wayland_layer_destroy(layer->wayland);
}

void wayland_layer_create(struct wayland *wayland, struct wl_output *output, int width, int height)
{
	static const struct zwlr_layer_surface_v1_listener listener = {on_configure, on_closed};
	enum { OVER_PANELS = -1 };

	struct layer_surface *layer = allocate(1, sizeof *layer);
	*layer = (struct layer_surface){.wayland = wayland, .width = width, .height = height};
	layer->surface = wl_compositor_create_surface(wayland->compositor);
	layer->viewport = wp_viewporter_get_viewport(wayland->viewporter, layer->surface);

	struct wl_region *nowhere = wl_compositor_create_region(wayland->compositor);
	wl_surface_set_input_region(layer->surface, nowhere);
	wl_region_destroy(nowhere);

	layer->role =
		zwlr_layer_shell_v1_get_layer_surface(wayland->layer_shell, layer->surface, output,
						      ZWLR_LAYER_SHELL_V1_LAYER_OVERLAY, "zinput-overlay");
	zwlr_layer_surface_v1_add_listener(layer->role, &listener, layer);
	zwlr_layer_surface_v1_set_anchor(layer->role, ZWLR_LAYER_SURFACE_V1_ANCHOR_ALL_EDGES);
	zwlr_layer_surface_v1_set_exclusive_zone(layer->role, OVER_PANELS);
	wl_surface_commit(layer->surface);

	wayland->layer = layer;
	wayland->display.has_surface = true;
}

void wayland_layer_destroy(struct wayland *wayland)
{
	struct layer_surface *layer = wayland->layer;
	if (!layer)
		return;
	if (layer->frame)
		wl_callback_destroy(layer->frame);
	zwlr_layer_surface_v1_destroy(layer->role);
	wp_viewport_destroy(layer->viewport);
	wl_surface_destroy(layer->surface);
	for (size_t i = 0; i < LENGTH(layer->buffers); i++)
		buffer_destroy(layer, &layer->buffers[i]);
	free(layer);

	wayland->layer = NULL;
	wayland->display.has_surface = false;
	wayland->display.ready = false;
}

static void on_frame(void *data, struct wl_callback *callback, uint32_t time)
{
	struct layer_surface *layer = data;
	wl_callback_destroy(callback);
	layer->frame = NULL;
	update_readiness(layer);
}

static void send_damage(struct layer_surface *layer, const cairo_region_t *damage)
{
	/* Each rectangle is a message, and libwayland gives up on a full socket. */
	enum { MAX_RECTANGLES = 64 };
	int count = cairo_region_num_rectangles(damage);
	for (int i = 0; i < (count > MAX_RECTANGLES ? 1 : count); i++) {
		cairo_rectangle_int_t box;
		if (count > MAX_RECTANGLES)
			cairo_region_get_extents(damage, &box);
		else
			cairo_region_get_rectangle(damage, i, &box);
		wl_surface_damage_buffer(layer->surface, box.x, box.y, box.width, box.height);
	}
}

void wayland_layer_present(struct display *display, struct scene *scene, const cairo_region_t *damage)
{
	static const struct wl_callback_listener listener = {on_frame};
	struct layer_surface *layer = ((struct wayland *)display)->layer;
	struct buffer *buffer = free_buffer(layer);

	if (!buffer->proxy)
		buffer_create(layer, buffer);
	for (size_t i = 0; i < LENGTH(layer->buffers); i++)
		if (layer->buffers[i].proxy)
			cairo_region_union(layer->buffers[i].stale, damage);
	scene_paint(scene, buffer->picture, buffer->stale);
	cairo_region_intersect_rectangle(buffer->stale, &(cairo_rectangle_int_t){0});

	wl_surface_attach(layer->surface, buffer->proxy, 0, 0);
	send_damage(layer, damage);
	layer->frame = wl_surface_frame(layer->surface);
	wl_callback_add_listener(layer->frame, &listener, layer);
	wl_surface_commit(layer->surface);
	buffer->busy = true;
	layer->mapped = true;
	update_readiness(layer);
}
