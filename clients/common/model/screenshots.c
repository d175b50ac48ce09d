/* Steam keeps them in userdata/ACCOUNT/760/remote/GAME/screenshots. */
#include "screenshots.h"

#include "disk.h"
#include "installs.h"
#include "text.h"

#include <sys/stat.h>

struct game {
	uint32_t app;
	char *name;
};

static void clear_game(void *game)
{
	free(((struct game *)game)->name);
}

static void add_game(void *games, uint32_t app, const char *name)
{
	if (*name)
		g_array_append_vals(games, &(struct game){app, text_printable(name)}, 1);
}

/* That of a game that was added by hand has its long id, or only the low 23 or 24 bits of its number. */
static bool has_folder(uint32_t app, uint64_t number)
{
	return app == number || (app_is_shortcut(app) && (number >> 32 == app || number == (app & 0x7fffff) ||
							  number == (app & 0xffffff)));
}

static char *name_of_folder(const GArray *games, const char *folder)
{
	const char *word = strrchr(folder, '/') + 1;
	uint64_t number = strtoull(word, NULL, 10);
	for (unsigned i = 0; i < games->len; i++)
		if (has_folder(g_array_index(games, struct game, i).app, number))
			return g_strdup(g_array_index(games, struct game, i).name);
	g_autofree char *shown = text_printable(word);
	return g_strconcat("Game ", shown, NULL);
}

static void add_folder(GArray *screenshots, const GArray *games, const char *folder)
{
	g_autofree char *game = name_of_folder(games, folder);
	g_autofree char *inner = g_build_filename(folder, "screenshots", NULL);
	AUTO_STRINGS struct strings paths = disk_list(inner, "*.*");
	for (size_t i = 0; i < paths.count; i++) {
		const char *path = paths.items[i];
		struct stat status;
		if (text_find(LIST_OF(".jpg", ".jpeg", ".png"), strrchr(path, '.')) < 0 ||
		    stat(path, &status) != 0 || !S_ISREG(status.st_mode))
			continue;
		struct screenshot screenshot = {g_strdup(path), g_strdup(game), status.st_mtime};
		g_array_append_val(screenshots, screenshot);
	}
}

static void add_account(GArray *screenshots, const GArray *games, const char *account)
{
	g_autofree char *remote = g_build_filename(account, "760/remote", NULL);
	AUTO_STRINGS struct strings folders = disk_list(remote, "*");
	for (size_t i = 0; i < folders.count; i++)
		add_folder(screenshots, games, folders.items[i]);
}

static void clear_screenshot(void *data)
{
	struct screenshot *screenshot = data;
	g_free(screenshot->path);
	g_free(screenshot->game);
}

/* A file's name is its time too, and a number within that second. */
static int newest_first(const void *first, const void *second)
{
	const struct screenshot *a = first;
	const struct screenshot *b = second;
	if (a->taken != b->taken)
		return a->taken > b->taken ? -1 : 1;
	return strcmp(strrchr(b->path, '/'), strrchr(a->path, '/'));
}

GArray *screenshots_find(void)
{
	AUTO_INSTALLS struct installs installs = installs_find();
	g_autoptr(GArray) games = g_array_new(false, false, sizeof(struct game));
	g_array_set_clear_func(games, clear_game);
	installs_list_games(&installs, add_game, games);

	GArray *screenshots = g_array_new(false, false, sizeof(struct screenshot));
	g_array_set_clear_func(screenshots, clear_screenshot);
	for (size_t i = 0; i < installs.homes.count; i++) {
		g_autofree char *userdata = g_build_filename(installs.homes.items[i], "userdata", NULL);
		AUTO_STRINGS struct strings accounts = disk_list(userdata, "*");
		for (size_t k = 0; k < accounts.count; k++)
			add_account(screenshots, games, accounts.items[k]);
	}
	g_array_sort(screenshots, newest_first);
	return screenshots;
}
