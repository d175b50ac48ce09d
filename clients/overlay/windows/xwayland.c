/* No protocol links a toplevel to its X11 window, and _NET_ACTIVE_WINDOW may lag behind the compositor's
 * word. But the compositor took its class and title from the window, so those are there to be found. */
#include "xwayland.h"

#include "util.h"

#include <fcntl.h>
#include <unistd.h>

enum { MAX_DEPTH = 3 }; /* KWin puts a window in a wrapper in a frame */
enum { IS_ACTIVE = 1, HAS_TITLE = 2, IS_MAPPED = 4 };

static bool is_xwayland(const char *process, const char *name)
{
	g_autofree char *path = g_strdup_printf("/proc/%s/cmdline", process);
	char words[256] = {0};
	int fd = open(path, O_RDONLY | O_CLOEXEC);
	if (fd < 0)
		return false;
	ssize_t size = read(fd, words, sizeof words - 2);
	close(fd);

	const char *slash = strrchr(words, '/');
	if (size <= 0 || !g_str_equal(slash ? slash + 1 : words, "Xwayland"))
		return false;
	/* One that was given no display has picked its own, which may be ours. */
	const char *display = words + strlen(words) + 1;
	return *display != ':' || strtol(display + 1, NULL, 10) == strtol(name + 1, NULL, 10);
}

static bool is_running(const char *name)
{
	g_autoptr(GDir) processes = name && *name == ':' ? g_dir_open("/proc", 0, NULL) : NULL;
	for (const char *entry; processes && (entry = g_dir_read_name(processes));)
		if (g_ascii_isdigit(*entry) && is_xwayland(entry, name))
			return true;
	return false;
}

struct x_server *xwayland_open(struct lookout *lookout)
{
	const char *name = lookout->display->xwayland_name;
	return is_running(name) ? x_server_open(lookout, name) : NULL;
}

static bool is_taken(const GArray *taken, xcb_window_t window)
{
	for (unsigned i = 0; i < taken->len; i++)
		if (g_array_index(taken, xcb_window_t, i) == window)
			return true;
	return false;
}

static void add_children(struct x_server *server, xcb_window_t window, GArray *windows)
{
	AUTO_FREE xcb_query_tree_reply_t *tree =
		xcb_query_tree_reply(server->connection, xcb_query_tree(server->connection, window), NULL);
	if (tree)
		g_array_append_vals(windows, xcb_query_tree_children(tree), tree->children_len);
}

struct candidates {
	xcb_window_t active, best;
	int best_score;
	unsigned mapped;
};

/* False if it may be a frame around the real window. */
static bool consider(struct x_server *server, const struct xwayland_search *search, xcb_window_t window,
		     struct candidates *found)
{
	AUTO_FREE xcb_get_window_attributes_reply_t *attributes = xcb_get_window_attributes_reply(
		server->connection, xcb_get_window_attributes(server->connection, window), NULL);
	if (!attributes || is_taken(search->taken, window))
		return true;
	if (attributes->override_redirect)
		return false;

	/* Compositors differ in which of the two names they give, and in its case. */
	AUTO_FREE char *instance = NULL;
	AUTO_FREE char *class = x_window_class(server, window, &instance);
	AUTO_FREE char *title = x_window_title(server, window);
	bool has_class = g_ascii_strcasecmp(class, search->class) == 0 ||
			 (*instance && g_ascii_strcasecmp(instance, search->class) == 0);
	int score = (window == found->active ? IS_ACTIVE : 0) |
		    (g_str_equal(title, search->title) ? HAS_TITLE : 0) |
		    (attributes->map_state == XCB_MAP_STATE_VIEWABLE ? IS_MAPPED : 0);

	if (has_class && (*class || (score & IS_MAPPED))) {
		found->mapped += !!(score & IS_MAPPED);
		if (score > found->best_score) {
			found->best = window;
			found->best_score = score;
		}
	}
	return *class;
}

struct xwayland_match xwayland_find(struct x_server *server, const struct xwayland_search *search)
{
	struct candidates found = {0};
	x_window_number(server, server->root, X_ACTIVE_WINDOW, &found.active);

	g_autoptr(GArray) windows = g_array_new(false, false, sizeof(xcb_window_t));
	add_children(server, server->root, windows);
	for (unsigned depth = 1, next = 0; depth <= MAX_DEPTH; depth++) {
		for (unsigned end = windows->len; next < end; next++) {
			xcb_window_t window = g_array_index(windows, xcb_window_t, next);
			if (!consider(server, search, window, &found) && depth < MAX_DEPTH)
				add_children(server, window, windows);
		}
	}

	if (!found.best)
		return (struct xwayland_match){XCB_NONE, true};
	/* Some of that class are Wayland windows, and this may be one. */
	if (search->namesakes > MAX(found.mapped, 1) && !(found.best_score & IS_ACTIVE))
		return (struct xwayland_match){XCB_NONE, false};
	return (struct xwayland_match){found.best, found.best_score & IS_MAPPED};
}
