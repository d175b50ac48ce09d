/* What the two halves of the Wayland backend share: the connection with its outputs, and the surface. */
#pragma once

#include "display.h"

#include <wayland-client.h>

struct wayland {
	struct display display;
	struct wl_display *connection;
	struct wl_compositor *compositor;
	struct wl_shm *shm;
	struct wp_viewporter *viewporter;
	struct zwlr_layer_shell_v1 *layer_shell;
	struct wl_list outputs;
	struct layer_surface *layer; /* NULL while nothing is shown */
};

void wayland_layer_create(struct wayland *wayland, struct wl_output *output, int width, int height);
void wayland_layer_destroy(struct wayland *wayland);
void wayland_layer_present(struct display *display, struct scene *scene, const cairo_region_t *damage);
