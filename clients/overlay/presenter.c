#include "presenter.h"

#include "keeper.h"
#include "map_files.h"
#include "text.h"
#include "trace.h"

#include <err.h>
#include <signal.h>

#define WORD_INTERVAL (150 * MS)

static struct feed *feed_of(const struct presenter *presenter)
{
	return presenter->follower->feed;
}

/* Takes the request over. */
static void post(const struct presenter *presenter, json_t *request)
{
	if (feed_of(presenter)->link.client)
		client_post(feed_of(presenter)->link.client, request);
	else
		json_decref(request);
}

static void report_refusal(void *data, const json_t *reply)
{
	const struct link *link = &feed_of(data)->link;
	if (reply_error(reply) && link->client)
		keeper_tell_player(link->client, "The map was not loaded", reply_error(reply));
}

/* Takes the request over. */
static void send_map(struct presenter *presenter, json_t *request, const char *path)
{
	struct zinput_client *client = feed_of(presenter)->link.client;
	json_auto_t *reply = client ? client_send_map(client, json_incref(request), path) : NULL;
	json_decref(request);
	if (reply)
		report_refusal(presenter, reply);
}

static void close_menu(void *data, enum menu_sequel then)
{
	post(data, json_pack("{ss ss*}", "command", "menu close", "then", menu_sequels[then]));
}

/* With no game in front, it takes the place of the map that the menu shows. */
static void pick_for_all(struct presenter *presenter, const char *path)
{
	const json_t *map = json_object_get(feed_of(presenter)->link.status, "map");
	json_t *request = json_pack("{ss sb}", "command", path ? "map use" : "map off", "top",
				    field_flag(map, "lease"));
	if (!path) {
		post(presenter, request);
		return;
	}
	send_map(presenter, request, path);
	post(presenter, json_pack("{ss}", "command", "resume"));
}

static void pick(void *data, const char *path)
{
	struct presenter *presenter = data;
	if (follower_game(presenter->follower))
		follower_pick(presenter->follower, path);
	else if (!feed_game(feed_of(presenter)))
		pick_for_all(presenter, path);
	close_menu(presenter, THEN_NOTHING);
}

/* The menu draws the controls itself while a slider moves, and the game gets nothing until it closes. */
static void tune(void *data, struct tuning tuning, bool is_final)
{
	struct presenter *presenter = data;
	if (is_final && follower_game(presenter->follower)) {
		follower_tune(presenter->follower, tuning);
	} else if (is_final && !feed_game(feed_of(presenter))) {
		post(presenter, json_pack("{ss sf}", "command", "sensitivity", "value", tuning.sensitivity));
		post(presenter, json_pack("{ss sf}", "command", "opacity", "value", tuning.opacity));
	}
}

static void set_paused(void *data, bool pause)
{
	if (!pause)
		post(data, json_pack("{ss}", "command", "resume"));
	post(data, json_pack("{ss sb}", "command", "menu close", "pause", pause));
}

static void reload(void *data, const char *former_path, const char *path)
{
	AUTO_FREE char *former = text_repair(former_path, strlen(former_path));
	send_map(data, json_pack("{ss ss}", "command", "map reload", "replaces", former), path);
}

/* The daemon gives the touches back if we hang, but only our death takes the picture away. */
void presenter_init(struct presenter *presenter, struct follower *follower)
{
	*presenter = (struct presenter){.follower = follower};
	struct sigevent death = {.sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGKILL};
	if (timer_create(CLOCK_MONOTONIC, &death, &presenter->watchdog) < 0)
		err(EXIT_FAILURE, "cannot make a timer");
}

static void set_watchdog(const struct presenter *presenter)
{
	long ms = presenter->menu ? menu_patience_ms() : 0;
	timer_settime(presenter->watchdog, 0,
		      &(struct itimerspec){.it_value = {ms / 1000, ms % 1000 * 1000000}}, NULL);
}

static void take_down(struct presenter *presenter)
{
	struct menu *closed = g_steal_pointer(&presenter->menu);
	set_watchdog(presenter);
	menu_free(closed);
}

/* A user who has left the seat gets no status, and learns only in this way that the menu has closed. */
static void take_answer(void *data, const json_t *reply)
{
	struct presenter *presenter = data;
	if (presenter->menu && reply_is(reply, ERROR_NOT_ALLOWED))
		take_down(presenter);
}

static const char *note_for(const struct presenter *presenter)
{
	const struct feed *feed = feed_of(presenter);
	const json_t *screens = json_object_get(feed->link.status, "screens");
	for (size_t i = 0; i < json_array_size(screens); i++)
		if (field_is(json_array_get(screens, i), "state", "waiting"))
			return "Lift all fingers to use the menu";
	if (field_is(feed_game(feed), "lease", "fixed"))
		return "This game's launch option picks its layout at each start";
	return presenter->follower->trouble;
}

/* It does not wait for the daemon's word on the game, which may come only with the menu. */
static void look_ahead(struct presenter *presenter, const struct canvas *canvas)
{
	const struct open_game *game = presenter->follower->games.front;
	if (game && canvas)
		scout_send(&presenter->scout, game->key.app, game->title, canvas->screen);
	else
		scout_drop(&presenter->scout);
}

void presenter_follow(struct presenter *presenter, const struct display *display, const struct canvas *canvas)
{
	static const struct menu_hooks hooks = {pick, tune, set_paused, reload, close_menu};
	const struct feed *feed = feed_of(presenter);
	bool is_open = canvas && field_flag(feed->link.status, "menu");
	double serial = field_number(feed->link.status, "menu_serial");
	if (presenter->menu && (!is_open || serial != presenter->serial)) {
		take_down(presenter);
	}
	presenter->serial = serial;
	if (!is_open) {
		look_ahead(presenter, canvas);
		return;
	}

	const struct open_game *game = follower_game(presenter->follower);
	struct zinput_map *map = feed_map_in_front(feed);
	const char *told_path = field_text(json_object_get(feed->link.status, "map"), "path");
	AUTO_FREE char *path = map && *told_path == '/' ? map_files_resolve(told_path, NULL) : NULL;
	struct menu_facts facts = {
		.canvas = *canvas,
		.game = !game          ? NULL
			: *game->title ? game->title
				       : game->key.text,
		.note = note_for(presenter),
		.has_steam = display->gamescope,
		.is_paused = map && link_is_paused_by(&feed->link, "player"),
		.is_opaque = display->opaque,
		.map = map,
		.path = path,
		.context = map ? feed_context(feed) : DEFAULT_CONTEXT,
		.app = game ? game->key.app : 0,
		.tuning = feed_tuning(feed),
		.scout = &presenter->scout,
	};
	if (presenter->menu) {
		menu_set_facts(presenter->menu, &facts);
	} else {
		presenter->menu = menu_new(&facts, &hooks, presenter);
		presenter->next_word_at = 0;
	}
}

bool presenter_step(struct presenter *presenter, int64_t now)
{
	if (presenter->menu && now >= presenter->next_word_at) {
		link_ask(&feed_of(presenter)->link, json_pack("{ss}", "command", "menu alive"), NULL, 0,
			 take_answer, presenter);
		set_watchdog(presenter);
		presenter->next_word_at = now + WORD_INTERVAL;
	}
	GQueue *touches = &feed_of(presenter)->touches;
	bool has_touches = !g_queue_is_empty(touches);
	for (json_t *touch; (touch = g_queue_pop_head(touches)); json_decref(touch)) {
		int phase = text_find(touch_phase_names, field_text(touch, "phase"));
		int finger =
			(int)(field_number(touch, "screen") * MAX_FINGERS + field_number(touch, "finger"));
		if (presenter->menu && phase >= 0)
			menu_touch(presenter->menu, finger, (enum zinput_touch_phase)phase,
				   field_number(touch, "x"), field_number(touch, "y"));
	}
	return has_touches;
}

int64_t presenter_deadline(const struct presenter *presenter)
{
	return presenter->menu ? presenter->next_word_at : NEVER;
}

void presenter_cover(struct presenter *presenter, struct scene *scene)
{
	cairo_region_t *changed = cairo_region_create();
	scene_set_cover(scene, presenter->menu ? menu_picture(presenter->menu, changed) : NULL, changed);
	cairo_region_destroy(changed);
}
