/* The layouts that Steam's folders give for a game. While the editor is in front no game is, so they are for
 * the last that was. */
#include "game_key.h"
#include "home.h"
#include "remote.h"
#include "sheets.h"

struct look {
	char *key;
	struct offers_wish wish;
	struct offers *found;
};

static struct look *latest; /* it may be under way */
static struct look *shown;
static struct game_entry entry; /* of the game that is shown */
static const struct offer *in_use;

static void look_free(struct look *look)
{
	offers_free(look->found);
	g_free((char *)look->wish.title);
	g_free(look->key);
	g_free(look);
}

const struct offers *home_offers(void)
{
	return shown && shown->found->count ? shown->found : NULL;
}

void home_offers_refresh(void)
{
	in_use = NULL;
	if (!home_offers())
		return;
	struct offers *offers = shown->found;
	offer_find_copies(offers->items, offers->count);
	game_entry_clear(&entry);
	game_store_read(shown->key, &entry, NULL);
	g_autofree char *path = entry.map ? map_files_find(entry.map, NULL) : NULL;
	for (size_t i = 0; path && i < offers->count; i++)
		if (g_strcmp0(offers->items[i].copy, path) == 0)
			in_use = &offers->items[i];
}

const struct offer *home_offered_in_use(void)
{
	return in_use;
}

bool home_game_is_undecided(void)
{
	return !entry.map && !entry.off;
}

static void find(GTask *task, void *source, void *data, GCancellable *cancellable)
{
	struct look *look = data;
	look->found = offers_find(&look->wish);
	g_task_return_boolean(task, true);
}

static void on_found(GObject *source, GAsyncResult *result, void *data)
{
	struct look *look = data;
	if (look != latest) {
		look_free(look);
		return;
	}
	struct look *former = shown;
	bool had_offers = home_offers();
	shown = look;
	if (had_offers || home_offers())
		home_list_take_offers();
	g_clear_pointer(&former, look_free);
}

void home_look_for_offers(void)
{
	const char *key = field_text(remote.status, "last_game");
	struct size_mm screen = editor.canvas.screen;
	if (!*key || (latest && offers_wish_is(&latest->wish, game_key_app(key), screen)))
		return;
	if (latest)
		latest->wish.is_withdrawn = true;

	AUTO_GAME_ENTRY struct game_entry known;
	game_store_read(key, &known, NULL);
	latest = g_new0(struct look, 1);
	latest->key = g_strdup(key);
	latest->wish.app = game_key_app(key);
	latest->wish.title = g_strdup(known.title);
	latest->wish.screen = screen;
	g_autoptr(GTask) task = g_task_new(NULL, NULL, on_found, latest);
	g_task_set_task_data(task, latest, NULL);
	g_task_run_in_thread(task, find);
}

static bool is_made_for_the_game(const char *path)
{
	size_t size;
	g_autofree char *text = home_offers() ? map_read_file(path, &size, NULL) : NULL;
	if (!text)
		return false;
	for (size_t i = 0; i < shown->found->count; i++)
		if (g_strcmp0(shown->found->items[i].copy, path) == 0)
			return true;
	return offer_mark_read(text).app == shown->wish.app;
}

static bool choose(struct game_entry *chosen, const void *path, char **error)
{
	if (!chosen->title)
		chosen->title = text_copy(shown->found->game);
	return game_entry_choose(chosen, path, error);
}

/* The overlay sees the game's entry change. The daemon is asked only to replace the map of a launch option,
 * as it would otherwise make this one the base map. */
void home_use(const char *path, errand_handler *done)
{
	if (!is_made_for_the_game(path)) {
		remote_use(path, done);
		return;
	}
	g_autofree char *error = NULL;
	bool is_chosen = game_store_change(shown->key, choose, path, &error);
	home_offers_refresh();
	home_show_status();
	if (is_chosen)
		ui_toast("%s now has this layout, whenever it is in front.", shown->found->game);
	const json_t *map = json_object_get(remote.status, "map");
	if (is_chosen && field_flag(map, "lease") && field_number(map, "app") == shown->wish.app)
		remote_use(path, done);
	else
		done(&(struct outcome){error}, path);
}
