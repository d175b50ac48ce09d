/* sway and others with the foreign-toplevel protocol. The connection is not the display's, since a window's
 * title can break it. */
#include "foreign-toplevel.h"
#include "toplevels.h"
#include "util.h"

struct from_wlroots {
	struct toplevels toplevels;
	struct wl_display *connection;
	struct wl_registry *registry;
	struct zwlr_foreign_toplevel_manager_v1 *manager;
	struct wl_list handles; /* the last to be activated first */
};

struct handle {
	struct wl_list link;
	struct from_wlroots *wlroots;
	struct zwlr_foreign_toplevel_handle_v1 *proxy;
	struct toplevel *toplevel;
	bool is_active;
	struct {
		char *class, *title; /* NULL if unchanged */
		bool is_active, is_fullscreen;
	} pending;
};

/* An X11 window's bytes are passed on as they are. */
static void replace_text(char **text, const char *bytes)
{
	free(*text);
	*text = window_text(bytes, strlen(bytes), true);
}

static void on_title(void *data, struct zwlr_foreign_toplevel_handle_v1 *proxy, const char *title)
{
	replace_text(&((struct handle *)data)->pending.title, title);
}

static void on_app_id(void *data, struct zwlr_foreign_toplevel_handle_v1 *proxy, const char *app_id)
{
	replace_text(&((struct handle *)data)->pending.class, app_id);
}

static void ignore_output(void *data, struct zwlr_foreign_toplevel_handle_v1 *proxy, struct wl_output *output)
{
}

static bool has_state(const struct wl_array *states, uint32_t state)
{
	for (size_t i = 0; i < states->size / sizeof state; i++)
		if (((const uint32_t *)states->data)[i] == state)
			return true;
	return false;
}

static void on_state(void *data, struct zwlr_foreign_toplevel_handle_v1 *proxy, struct wl_array *states)
{
	struct handle *handle = data;
	handle->pending.is_active = has_state(states, ZWLR_FOREIGN_TOPLEVEL_HANDLE_V1_STATE_ACTIVATED) &&
				    !has_state(states, ZWLR_FOREIGN_TOPLEVEL_HANDLE_V1_STATE_MINIMIZED);
	handle->pending.is_fullscreen = has_state(states, ZWLR_FOREIGN_TOPLEVEL_HANDLE_V1_STATE_FULLSCREEN);
}

static void on_done(void *data, struct zwlr_foreign_toplevel_handle_v1 *proxy)
{
	struct handle *handle = data;
	if (handle->pending.is_active && !handle->is_active) {
		wl_list_remove(&handle->link);
		wl_list_insert(&handle->wlroots->handles, &handle->link);
	}
	handle->is_active = handle->pending.is_active;
	handle->toplevel->window.is_fullscreen = handle->pending.is_fullscreen;
	toplevels_rename(&handle->wlroots->toplevels, handle->toplevel, handle->pending.class,
			 handle->pending.title);
	handle->pending.class = handle->pending.title = NULL;
}

static void on_closed(void *data, struct zwlr_foreign_toplevel_handle_v1 *proxy)
{
	struct handle *handle = data;
	toplevels_remove(&handle->wlroots->toplevels, handle->toplevel);
	zwlr_foreign_toplevel_handle_v1_destroy(proxy);
	wl_list_remove(&handle->link);
	free(handle->pending.class);
	free(handle->pending.title);
	free(handle);
}

/* When a title does not fit in a message, libwayland sends us nothing more, but hangs up only once we speak.
 */
static void check_connection(struct from_wlroots *wlroots)
{
	wl_callback_destroy(wl_display_sync(wlroots->connection));
}

static void on_toplevel(void *data, struct zwlr_foreign_toplevel_manager_v1 *manager,
			struct zwlr_foreign_toplevel_handle_v1 *proxy)
{
	static const struct zwlr_foreign_toplevel_handle_v1_listener listener = {
		on_title, on_app_id, ignore_output, ignore_output, on_state, on_done, on_closed,
	};
	struct from_wlroots *wlroots = data;
	struct handle *handle = allocate(1, sizeof *handle);
	*handle = (struct handle){
		.wlroots = wlroots, .proxy = proxy, .toplevel = toplevels_add(&wlroots->toplevels)};
	wl_list_insert(wlroots->handles.prev, &handle->link);
	zwlr_foreign_toplevel_handle_v1_add_listener(proxy, &listener, handle);
	check_connection(wlroots);
}

static void on_finished(void *data, struct zwlr_foreign_toplevel_manager_v1 *manager)
{
	((struct window_source *)data)->is_lost = true;
}

static void on_global(void *data, struct wl_registry *registry, uint32_t id, const char *interface,
		      uint32_t version)
{
	static const struct zwlr_foreign_toplevel_manager_v1_listener listener = {on_toplevel, on_finished};
	const struct wl_interface *wanted = &zwlr_foreign_toplevel_manager_v1_interface;
	struct from_wlroots *wlroots = data;
	if (wlroots->manager || !g_str_equal(interface, wanted->name))
		return;
	wlroots->manager = wl_registry_bind(registry, id, wanted, MIN(version, (uint32_t)wanted->version));
	zwlr_foreign_toplevel_manager_v1_add_listener(wlroots->manager, &listener, wlroots);
}

static void ignore_global_remove(void *data, struct wl_registry *registry, uint32_t id)
{
}

static struct toplevel *find_active(struct from_wlroots *wlroots)
{
	struct handle *handle;
	wl_list_for_each(handle, &wlroots->handles, link) {
		if (handle->is_active)
			return handle->toplevel;
	}
	return NULL;
}

static bool update(struct window_source *source)
{
	struct from_wlroots *wlroots = (struct from_wlroots *)source;
	if (wl_display_prepare_read(wlroots->connection) == 0)
		wl_display_read_events(wlroots->connection);
	source->is_lost |= wl_display_dispatch_pending(wlroots->connection) < 0;
	if (wlroots->toplevels.xwayland && wlroots->toplevels.xwayland->is_stale)
		check_connection(wlroots);
	wl_display_flush(wlroots->connection);

	struct toplevel *active = find_active(wlroots);
	wlroots->toplevels.is_stale |= active != wlroots->toplevels.active;
	wlroots->toplevels.active = active;
	return toplevels_update(&wlroots->toplevels);
}

static void close_source(struct window_source *source)
{
	struct from_wlroots *wlroots = (struct from_wlroots *)source;
	struct handle *handle;
	struct handle *next;
	wl_list_for_each_safe(handle, next, &wlroots->handles, link)
		on_closed(handle, handle->proxy);
	g_clear_pointer(&wlroots->manager, zwlr_foreign_toplevel_manager_v1_destroy);
	wl_registry_destroy(wlroots->registry);
	lookout_remove(source->lookout, wl_display_get_fd(wlroots->connection));
	wl_display_disconnect(wlroots->connection);
	toplevels_clear(&wlroots->toplevels);
	free(wlroots);
}

struct window_source *source_from_wlroots(struct lookout *lookout)
{
	static const struct wl_registry_listener listener = {on_global, ignore_global_remove};
	struct wl_display *connection =
		lookout->display->is_wayland ? wl_display_connect(lookout->display->name) : NULL;
	if (!connection)
		return NULL;

	struct from_wlroots *wlroots = allocate(1, sizeof *wlroots);
	struct window_source *source = &wlroots->toplevels.source;
	toplevels_init(&wlroots->toplevels, lookout);
	source->update = update;
	source->close = close_source;
	wlroots->connection = connection;
	wlroots->registry = wl_display_get_registry(connection);
	wl_list_init(&wlroots->handles);
	wl_registry_add_listener(wlroots->registry, &listener, wlroots);
	lookout_add(lookout, wl_display_get_fd(connection));

	wl_display_roundtrip(connection); /* the globals */
	if (!wlroots->manager) {
		close_source(source);
		return NULL;
	}
	source->is_lost |= wl_display_roundtrip(connection) < 0; /* the windows that are open */
	return source;
}
