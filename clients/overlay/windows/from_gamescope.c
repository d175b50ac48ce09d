/* The display says which window has the input, and on which of gamescope's X servers. */
#include "util.h"
#include "x_server.h"

/* With its app, the id of a window that no X server has: a Wayland one. */
#define ONLY_AN_APP (UINT64_C(1) << 52)

struct from_gamescope {
	struct window_source source;
	struct front seen;
};

static bool same_front(const struct front *a, const struct front *b)
{
	return a->app == b->app && a->drawn_app == b->drawn_app && a->window == b->window &&
	       g_str_equal(a->server, b->server) && a->open_count == b->open_count &&
	       memcmp(a->open, b->open, a->open_count * sizeof *a->open) == 0;
}

static bool take_news(struct lookout *lookout)
{
	bool has_news = false;
	for (unsigned i = lookout->servers->len; i-- > 0;) {
		struct x_server *server = lookout->servers->pdata[i];
		has_news |= server->is_stale;
		server->is_stale = false;
		if (server->is_lost)
			x_server_close(server);
	}
	return has_news;
}

static struct x_server *find_server(struct lookout *lookout, const char *name)
{
	struct x_server *found = NULL;
	for (unsigned i = 0; i < lookout->servers->len; i++) {
		struct x_server *server = lookout->servers->pdata[i];
		if (g_str_equal(server->name, name))
			found = server;
		else
			x_server_follow(server, XCB_NONE);
	}
	return found || *name != ':' ? found : x_server_open(lookout, name);
}

static bool update(struct window_source *source)
{
	struct from_gamescope *gamescope = (struct from_gamescope *)source;
	const struct front *front = &source->lookout->display->front;
	if (!take_news(source->lookout) && same_front(front, &gamescope->seen))
		return false;
	gamescope->seen = *front;

	source_clear_front(source);
	struct x_server *server = find_server(source->lookout, front->window ? front->server : "");
	if (server)
		x_window_to_front(source, server, front->window);
	else if (front->app && (!front->window || *front->server != ':'))
		source->front = (struct window){ONLY_AN_APP | front->app, text_copy(""), text_copy("")};

	if (front->app)
		source->front.app = front->app;
	source->front.is_fullscreen = true;
	return true;
}

static bool app_is_open(const struct front *front, uint32_t app)
{
	for (size_t i = 0; i < front->open_count; i++)
		if (front->open[i] == app)
			return true;
	return app == front->app || app == front->drawn_app;
}

static bool is_open(const struct window_source *source, uint64_t id)
{
	if (id & ONLY_AN_APP)
		return app_is_open(&((const struct from_gamescope *)source)->seen, (uint32_t)id);
	for (unsigned i = 0; i < source->lookout->servers->len; i++)
		if (x_server_has(source->lookout->servers->pdata[i], id))
			return true;
	return false;
}

static void close_source(struct window_source *source)
{
	while (source->lookout->servers->len > 0)
		x_server_close(source->lookout->servers->pdata[0]);
	free(source);
}

struct window_source *source_from_gamescope(struct lookout *lookout)
{
	if (!lookout->display->gamescope)
		return NULL;
	struct from_gamescope *gamescope = allocate(1, sizeof *gamescope);
	gamescope->source = (struct window_source){update, is_open, close_source, lookout};
	return &gamescope->source;
}
