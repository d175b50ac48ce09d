#include "toplevels.h"

#include "util.h"

static bool is_open(const struct window_source *source, uint64_t id)
{
	const GPtrArray *all = ((const struct toplevels *)source)->all;
	for (unsigned i = 0; i < all->len; i++)
		if (((const struct toplevel *)all->pdata[i])->window.id == id)
			return true;
	return false;
}

static void toplevel_free(void *toplevel)
{
	window_clear(&((struct toplevel *)toplevel)->window);
	free(toplevel);
}

void toplevels_init(struct toplevels *toplevels, struct lookout *lookout)
{
	*toplevels = (struct toplevels){
		.source = {.is_open = is_open, .lookout = lookout},
		.all = g_ptr_array_new_with_free_func(toplevel_free),
	};
}

void toplevels_clear(struct toplevels *toplevels)
{
	g_clear_pointer(&toplevels->xwayland, x_server_close);
	g_ptr_array_unref(toplevels->all);
}

struct toplevel *toplevels_add(struct toplevels *toplevels)
{
	struct toplevel *toplevel = allocate(1, sizeof *toplevel);
	toplevel->window =
		(struct window){++toplevels->source.lookout->last_id, text_copy(""), text_copy("")};
	g_ptr_array_add(toplevels->all, toplevel);
	return toplevel;
}

void toplevels_remove(struct toplevels *toplevels, struct toplevel *toplevel)
{
	if (toplevels->active == toplevel)
		toplevels->active = NULL;
	toplevels->is_stale = true;
	g_ptr_array_remove(toplevels->all, toplevel);
}

void toplevels_rename(struct toplevels *toplevels, struct toplevel *toplevel, char *class, char *title)
{
	if (class) {
		if (!toplevel->x11.window && !g_str_equal(class, toplevel->window.class))
			toplevel->x11.is_final = false;
		free(toplevel->window.class);
		toplevel->window.class = class;
	}
	if (title) {
		free(toplevel->window.title);
		toplevel->window.title = title;
	}
	toplevels->is_stale |= toplevel == toplevels->active;
}

static void find_x11_window(struct toplevels *toplevels, struct toplevel *toplevel)
{
	if (!toplevels->xwayland && (toplevels->xwayland = xwayland_open(toplevels->source.lookout)))
		x_server_watch_focus(toplevels->xwayland);
	if (!toplevels->xwayland) {
		toplevel->x11 = (struct xwayland_match){XCB_NONE, true};
		return;
	}

	g_autoptr(GArray) taken = g_array_new(false, false, sizeof(xcb_window_t));
	struct xwayland_search search = {toplevel->window.class, toplevel->window.title, taken, 1};
	for (unsigned i = 0; i < toplevels->all->len; i++) {
		const struct toplevel *other = toplevels->all->pdata[i];
		if (other != toplevel && other->x11.window)
			g_array_append_val(taken, other->x11.window);
		else if (other != toplevel && !other->x11.is_final)
			search.namesakes += g_str_equal(other->window.class, search.class);
	}
	toplevel->x11 = xwayland_find(toplevels->xwayland, &search);
}

static void read_wayland_front(struct window_source *source, const struct toplevel *active)
{
	source->front = active->window;
	source->front.class = text_copy(active->window.class);
	source->front.title = text_copy(active->window.title);
	source->front.app = window_class_app(active->window.class);
}

/* If its X11 window has gone, nothing is in front: the compositor is about to say so. */
static void read_x11_front(struct toplevels *toplevels, struct toplevel *active)
{
	struct window_source *source = &toplevels->source;
	struct x_server *server = toplevels->xwayland;
	if (!server || (active->x11_id && !x_server_has(server, active->x11_id)) ||
	    !x_window_to_front(source, server, active->x11.window))
		return;
	if (active->x11.is_final)
		active->x11_id = source->front.id;
	source->front.id = active->window.id;
	source->front.is_fullscreen |= active->window.is_fullscreen;
}

static bool needs_xwayland(const struct toplevels *toplevels)
{
	for (unsigned i = 0; i < toplevels->all->len; i++)
		if (((const struct toplevel *)toplevels->all->pdata[i])->x11.window)
			return true;
	return false;
}

bool toplevels_update(struct toplevels *toplevels)
{
	if (toplevels->xwayland) {
		toplevels->is_stale |= toplevels->xwayland->is_stale;
		toplevels->xwayland->is_stale = false;
		if (toplevels->xwayland->is_lost)
			g_clear_pointer(&toplevels->xwayland, x_server_close);
	}
	if (!toplevels->is_stale)
		return false;
	toplevels->is_stale = false;

	source_clear_front(&toplevels->source);
	struct toplevel *active = toplevels->active;
	if (active && !active->x11.is_final)
		find_x11_window(toplevels, active);
	if (active && active->x11.window)
		read_x11_front(toplevels, active);
	else if (active)
		read_wayland_front(&toplevels->source, active);

	if (!needs_xwayland(toplevels))
		g_clear_pointer(&toplevels->xwayland, x_server_close);
	else if (toplevels->xwayland && !toplevels->source.server)
		x_server_follow(toplevels->xwayland, XCB_NONE);
	return true;
}
