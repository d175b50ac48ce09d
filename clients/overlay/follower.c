#include "follower.h"

#include "keeper.h"
#include "map_files.h"
#include "text.h"

#include <err.h>

/* Few, as a game may show its cursor for each. */
enum { MOST_NUDGES = 8 };

void follower_init(struct follower *follower, struct feed *feed, struct display *display)
{
	*follower = (struct follower){.feed = feed, .display = display, .must_tell = true};
	open_games_init(&follower->games, display);
}

struct open_game *follower_game(const struct follower *follower)
{
	struct open_game *game = follower->games.front;
	return game && field_is(feed_game(follower->feed), "name", game->key.text) ? game : NULL;
}

static void report_trouble(struct follower *follower, const char *title, const char *message)
{
	warnx("%s: %s", title, message);
	free(follower->trouble);
	follower->trouble = text_copy(title);
	if (follower->feed->link.client)
		keeper_tell_player(follower->feed->link.client, title, message);
}

static void end_trouble(struct follower *follower)
{
	if (follower->trouble && follower->feed->link.client)
		client_post(follower->feed->link.client, json_pack("{ss}", "command", "notice"));
	g_clear_pointer(&follower->trouble, free);
}

static void warn_once(struct follower *follower, const char *title, const char *message)
{
	struct open_game *game = follower->games.front;
	if (game && !game->was_warned) {
		game->was_warned = true;
		report_trouble(follower, title, message);
	}
}

static void take_reply(void *data, const json_t *reply)
{
	struct follower *follower = data;
	struct zinput_client *client = follower->feed->link.client;
	/* One that was too long has not told that the last game has left the front. */
	if (reply_is(reply, ERROR_LIMIT) && client)
		client_post(client,
			    json_pack("{ss sb}", "command", "front", "draws_menu", follower->draws_menu));
	if (reply_is(reply, ERROR_LIMIT) || reply_is(reply, ERROR_NO_DEVICE) ||
	    reply_is(reply, ERROR_BAD_MAP))
		warn_once(follower, MAP_NOT_LOADED, reply_error(reply));
}

static void set_unless_nan(json_t *request, const char *field, double value)
{
	if (!isnan(value))
		json_object_set_new(request, field, json_real(value));
}

/* Gives its text, or NULL. One that cannot be used hides the base map, so the game keeps its touchscreen. */
static char *add_own_map(struct follower *follower, json_t *request, size_t *size)
{
	struct open_game *game = follower->games.front;
	AUTO_FREE char *error = game->complaint ? text_copy(game->complaint) : NULL;
	AUTO_FREE char *path = game->entry.map ? map_files_find(game->entry.map, &error) : NULL;
	AUTO_FREE char *text = path ? map_read_file(path, size, &error) : NULL;
	AUTO_MAP struct zinput_map *map = text ? zinput_map_parse(path, text, *size, &error) : NULL;
	if (path) {
		AUTO_FREE char *name = text_repair(path, strlen(path));
		json_object_set_new(request, "path", json_string(name));
	}
	if (error)
		warn_once(follower, MAP_NOT_LOADED, error);
	else if (game->entry.warning)
		warn_once(follower, "One of this game's settings is wrong", game->entry.warning);
	else if (game->was_warned)
		end_trouble(follower);
	game->was_warned = error || game->entry.warning;
	if (!map)
		json_object_set_new(request, "off", json_boolean(error || game->entry.off));
	return map ? g_steal_pointer(&text) : NULL;
}

static void tell(struct follower *follower, bool is_picked)
{
	const struct open_game *game = follower->games.front;
	json_t *keys = must(json_array());
	for (GList *each = follower->games.all.head; each; each = each->next) {
		const struct open_game *open = each->data;
		if (!open->is_outdated)
			json_array_append_new(keys, json_string(open->key.text));
	}
	json_t *request = must(json_pack("{ss so sb}", "command", "front", "games", keys, "draws_menu",
					 follower->draws_menu));
	size_t size = 0;
	AUTO_FREE char *text = game ? add_own_map(follower, request, &size) : NULL;
	if (game) {
		json_object_update_new(request, json_pack("{ss sI sb sb}", "game", game->key.text, "app",
							  (json_int_t)game->key.app, "by_process",
							  game->by_process, "picked", is_picked));
		set_unless_nan(request, "sensitivity", game->entry.sensitivity);
		set_unless_nan(request, "scale", game->entry.scale);
		set_unless_nan(request, "opacity", game->entry.opacity);
	}
	follower->must_tell = false;
	follower->told_cursor = CURSOR_UNKNOWN;
	link_ask(&follower->feed->link, request, text, text ? size : 0, take_reply, follower);
}

static void change(struct follower *follower, struct open_game *game, game_changer *changer, const void *data)
{
	AUTO_FREE char *error = NULL;
	if (!open_game_change(game, changer, data, &error))
		report_trouble(follower, CHOICE_NOT_SAVED, error);
}

static bool set_map(struct game_entry *entry, const void *path, char **error)
{
	if (path)
		return game_entry_choose(entry, path, error);
	g_clear_pointer(&entry->map, free);
	entry->off = true;
	return true;
}

static bool set_tuning(struct game_entry *entry, const void *data, char **error)
{
	const struct tuning *tuning = data;
	entry->sensitivity = tuning->sensitivity == 1 ? NAN : tuning->sensitivity;
	entry->scale = tuning->scale == 1 ? NAN : tuning->scale;
	entry->opacity = tuning->opacity;
	return true;
}

static bool set_hinted(struct game_entry *entry, const void *data, char **error)
{
	entry->hinted = true;
	return true;
}

static void choose(struct follower *follower, struct open_game *game, const char *path)
{
	game->was_warned = false;
	end_trouble(follower);
	change(follower, game, set_map, path);
}

void follower_pick(struct follower *follower, const char *path)
{
	choose(follower, follower->games.front, path);
	tell(follower, true);
}

void follower_tune(struct follower *follower, struct tuning tuning)
{
	if (tuning.opacity == field_number(follower->feed->link.status, "opacity"))
		tuning.opacity = NAN;
	change(follower, follower->games.front, set_tuning, &tuning);
	tell(follower, false);
}

/* Another program has changed a game's own map. */
static void take_choices(struct follower *follower)
{
	for (json_t *event; (event = g_queue_pop_head(&follower->feed->choices)); json_decref(event)) {
		struct open_game *game = open_games_find(&follower->games, field_text(event, "game"));
		const json_t *map = json_object_get(event, "map");
		if (game && keeper_may_remember(map))
			choose(follower, game, json_is_object(map) ? field_text(map, "path") : NULL);
	}
}

/* gamescope turns a touch into absolute motion. If that is the first that SDL's relative mode meets, as the
 * menu's swipe would be, SDL takes all later motion for absolute too, and no mouse turns the view. */
static bool wants_nudge(const struct follower *follower, const struct open_game *game)
{
	return follower->display->gamescope && game && !game->entry.off && game->nudges < MOST_NUDGES;
}

static void follow_cursor(struct follower *follower)
{
	struct open_game *game = follower_game(follower);
	const struct zinput_map *map = game ? feed_map_in_front(follower->feed) : NULL;
	bool map_follows = map && *map->cursor;
	windows_watch_cursor(follower->games.windows, map_follows || wants_nudge(follower, game));

	enum cursor_state state = windows_cursor(follower->games.windows);
	if (state == CURSOR_HIDDEN && follower->cursor != CURSOR_HIDDEN && wants_nudge(follower, game)) {
		game->nudges++;
		gamescope_nudge_cursor(follower->display);
	}
	follower->cursor = state;
	if (map_follows && state != CURSOR_UNKNOWN && state != follower->told_cursor)
		client_post(follower->feed->link.client,
			    json_pack("{ss}", "command",
				      state == CURSOR_SHOWN ? "cursor shown" : "cursor hidden"));
	follower->told_cursor = map_follows ? state : CURSOR_UNKNOWN;
}

void follower_step(struct follower *follower, bool draws_menu)
{
	struct feed *feed = follower->feed;
	take_choices(follower);
	const struct open_game *former = follower->games.front;
	follower->must_tell |= open_games_dispatch(&follower->games);
	if (follower->games.front != former)
		end_trouble(follower);
	follower->must_tell |= feed->was_cut_off || draws_menu != follower->draws_menu;
	follower->draws_menu = draws_menu;
	feed->was_cut_off = false;

	if (feed->link.client && follower->must_tell)
		tell(follower, false);
	follow_cursor(follower);
}

bool follower_take_hint(struct follower *follower)
{
	const struct link *link = &follower->feed->link;
	struct open_game *game = follower_game(follower);
	if (!game || !game->key.app || game->entry.hinted || game->complaint || !follower->draws_menu ||
	    !field_flag(link->status, "menu_swipe") || !link_is_at_seat(link) ||
	    link_is_paused_by(link, "client"))
		return false;
	open_game_change(game, set_hinted, NULL, NULL);
	return true;
}
