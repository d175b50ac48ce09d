#include "open_games.h"

#include "client.h"
#include "launch.h"
#include "text.h"

#include <poll.h>
#include <sys/epoll.h>
#include <sys/inotify.h>
#include <unistd.h>

static void wait_on(const struct open_games *games, int fd)
{
	epoll_ctl(games->fd, EPOLL_CTL_ADD, fd, &(struct epoll_event){.events = EPOLLIN});
}

/* Again after each change, as the folder may have been removed. */
static void watch_store(const struct open_games *games)
{
	AUTO_FREE char *folder = game_store_folder();
	if (folder && g_mkdir_with_parents(folder, 0700) == 0)
		inotify_add_watch(games->store_watch, folder, IN_CLOSE_WRITE | IN_MOVE | IN_DELETE);
}

struct open_game *open_games_find(const struct open_games *games, const char *key)
{
	for (GList *each = games->all.head; each; each = each->next)
		if (g_str_equal(((struct open_game *)each->data)->key.text, key))
			return each->data;
	return NULL;
}

static void read_entry(struct open_game *game)
{
	if (game->is_unsaved)
		return;
	AUTO_FREE char *former = g_steal_pointer(&game->entry.map);
	game_entry_clear(&game->entry);
	g_clear_pointer(&game->complaint, free);
	game_store_read(game->key.text, &game->entry, &game->complaint);
	game->is_outdated |= !text_equals(former, game->entry.map);
}

struct titled_change {
	const char *title;
	game_changer *change;
	const void *data;
};

static bool change_with_title(struct game_entry *entry, const void *data, char **error)
{
	const struct titled_change *wish = data;
	if (*wish->title) {
		free(entry->title);
		entry->title = text_copy(wish->title);
	}
	return wish->change(entry, wish->data, error);
}

bool open_game_change(struct open_game *game, game_changer *change, const void *data, char **error)
{
	if (!change(&game->entry, data, error))
		return false;
	g_clear_pointer(&game->complaint, free);
	bool is_saved = game_store_change(game->key.text, change_with_title,
					  &(struct titled_change){game->title, change, data}, error);
	game->is_unsaved |= !is_saved;
	return is_saved;
}

static void forget_process(struct open_game *game)
{
	if (game->process >= 0)
		close(game->process);
	game->process = -1;
}

static void game_free(struct open_game *game)
{
	forget_process(game);
	game_entry_clear(&game->entry);
	free(game->key.text);
	free(game->title);
	free(game->complaint);
	free(game);
}

static bool is_never_a_game(const struct window *window)
{
	return window->app == STEAM_APP ||
	       text_find(LIST_OF("steam", "steamwebhelper", "zinput-editor"), window->class) >= 0;
}

static struct open_game *game_of_window(const struct open_games *games, const struct window *window)
{
	/* A key rests on what is in the store, and must not change under a running game. */
	for (GList *each = games->all.head; each; each = each->next) {
		struct open_game *game = each->data;
		if (game->window == window->id && (!window->app || window->app == game->key.app))
			return game;
	}
	struct game_key key = game_key_of_window(window->app, window->pid, window->class);
	struct open_game *game = key.text ? open_games_find(games, key.text) : NULL;
	if (game || !key.text) {
		free(key.text);
		return game;
	}
	game = allocate(1, sizeof *game);
	*game = (struct open_game){.key = key, .by_process = window->pid, .process = -1};
	return game;
}

static struct open_game *find_front(struct open_games *games)
{
	const struct window *window = windows_front(games->windows);
	struct open_game *game = window && !is_never_a_game(window) ? game_of_window(games, window) : NULL;
	if (!game)
		return NULL;
	if (game != games->front)
		read_entry(game);
	if (!game->key.app && !game->key.is_run && !window->is_fullscreen &&
	    !game_entry_has_choices(&game->entry)) {
		g_queue_remove(&games->all, game);
		game_free(game);
		return NULL;
	}
	if (game->window != window->id)
		game->nudges = 0;
	if (game->window != window->id || game->process < 0) {
		forget_process(game);
		game->process = window->pid ? launch_watch_process(window->pid) : -1;
		wait_on(games, game->process);
	}
	game->window = window->id;
	game->is_outdated = false;
	free(game->title);
	game->title = text_copy(window->title);
	g_queue_remove(&games->all, game);
	g_queue_push_head(&games->all, game);
	return game;
}

static void drop_closed(struct open_games *games)
{
	unsigned place = 0;
	for (GList *each = games->all.head, *next; each; each = next) {
		struct open_game *game = each->data;
		next = each->next;
		if (game->process >= 0 && poll(&(struct pollfd){game->process, POLLIN}, 1, 0) > 0)
			forget_process(game);
		bool is_open = game->process >= 0 || windows_is_open(games->windows, game->window);
		if (game == games->front || (is_open && place < MAX_OPEN_GAMES)) {
			place++;
			continue;
		}
		g_queue_delete_link(&games->all, each);
		game_free(game);
	}
}

static bool store_has_changed(const struct open_games *games)
{
	char events[4096];
	bool has_changed = false;
	while (read(games->store_watch, events, sizeof events) > 0)
		has_changed = true;
	if (has_changed)
		watch_store(games);
	return has_changed;
}

void open_games_init(struct open_games *games, const struct display *display)
{
	*games = (struct open_games){
		.fd = epoll_create1(EPOLL_CLOEXEC),
		.windows = windows_open(display),
		.store_watch = inotify_init1(IN_NONBLOCK | IN_CLOEXEC),
	};
	wait_on(games, windows_fd(games->windows));
	wait_on(games, games->store_watch);
	watch_store(games);
	games->front = find_front(games);
}

bool open_games_dispatch(struct open_games *games)
{
	bool is_ready = poll(&(struct pollfd){games->fd, POLLIN}, 1, 0) > 0;
	if (!windows_dispatch(games->windows) && !is_ready)
		return false;

	g_autofree char *former = games->front ? g_strdup(games->front->key.text) : NULL;
	unsigned former_count = games->all.length;
	bool is_stale = store_has_changed(games) && games->all.head;
	for (GList *each = games->all.head; is_stale && each; each = each->next)
		read_entry(each->data);
	games->front = find_front(games);
	drop_closed(games);
	return is_stale || games->all.length != former_count ||
	       g_strcmp0(former, games->front ? games->front->key.text : NULL) != 0;
}
