/* Status and view events. They come after the output, and are merged for a client that lags. */
#include "state.h"
#include "view.h"

#include <string.h>

/* Built at most once for all who watch. */
struct news {
	json_t *status, *view;
};

static json_t *status_event(const struct daemon *daemon)
{
	json_t *event = must(json_pack("{ss}", "event", "status"));
	json_object_update_new(event, status_to_json(daemon));
	return event;
}

static void update_subscriber(struct peer *peer, struct news *news)
{
	const struct daemon *daemon = peer->daemon;
	struct subscription *subscription = &peer->subscription;
	uint64_t serial = daemon->changes + daemon->devices.serial + engine_stack_serial(daemon->engine) +
			  (subscription->with_keys ? engine_key_serial(daemon->engine) : 0);
	if (subscription->last && subscription->serial == serial)
		return;
	subscription->serial = serial;
	if (!news->status)
		news->status = status_event(daemon);

	json_t *compared = must(json_copy(news->status));
	if (!subscription->with_keys)
		json_object_del(compared, "keys");
	if (!json_equal(compared, subscription->last))
		peer_send(peer, json_incref(news->status));
	json_decref(subscription->last);
	subscription->last = compared;
}

static json_t *view_event(const struct daemon *daemon)
{
	const struct zinput_map *map = engine_map(daemon->engine);
	int count = daemon_is_playing(daemon) ? map->count : 0;
	struct control_view *views = allocate((size_t)count, sizeof *views);
	if (count)
		engine_views(daemon->engine, views);
	json_t *event = json_pack(
		"{ss sI ss so}", "event", "view", "map", (json_int_t)daemon->serial_in_force, "context",
		zinput_engine_context(daemon->engine), "controls", views_to_json(views, count));
	free(views);
	return must(event);
}

static void update_viewer(struct peer *peer, struct news *news)
{
	const struct daemon *daemon = peer->daemon;
	struct view_watch *view = &peer->view;
	uint64_t serial =
		daemon->changes + engine_stack_serial(daemon->engine) + engine_view_serial(daemon->engine);
	if (view->last && view->serial == serial)
		return;
	view->serial = serial;
	if (!news->view)
		news->view = view_event(daemon);
	if (json_equal(news->view, view->last))
		return;
	json_decref(view->last);
	view->last = json_incref(news->view);
	view->asked = false;
	peer_send(peer, json_incref(news->view));
}

void watchers_update(struct daemon *daemon)
{
	struct news news = {0};
	FOR_EACH_PEER(peer, daemon) {
		if (peer->channel.unsent_size > 0 || !peer_is_served(peer))
			continue;
		if (peer->subscription.active)
			update_subscriber(peer, &news);
		if (peer->view.asked)
			update_viewer(peer, &news);
	}
	json_decref(news.status);
	json_decref(news.view);
}
