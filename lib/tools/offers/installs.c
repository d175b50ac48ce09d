#include "installs.h"

#include "disk.h"
#include "text.h"

#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>

#define FLATPAK ".var/app/com.valvesoftware.Steam/"

struct strings installs_places(void)
{
	/* The links come first, as they lead to the Steam that has last run. */
	static const char *const at_home[] = {
		".steam/root",
		".steam/steam",
		".local/share/Steam",
		".steam/debian-installation",
		FLATPAK ".local/share/Steam",
		FLATPAK "data/Steam",
		"snap/steam/common/.local/share/Steam",
	};
	struct strings places = {0};
	const char *home = secure_getenv("HOME");
	for (size_t i = 0; home && *home == '/' && i < LENGTH(at_home); i++)
		strings_add(&places, text_format("%s/%s", home, at_home[i]));
	const char *data = secure_getenv("XDG_DATA_HOME");
	AUTO_FREE char *moved = data && *data == '/' ? text_format("%s/Steam", data) : NULL;
	if (moved && !strings_has(&places, moved))
		strings_add(&places, text_copy(moved));
	return places;
}

static void add_folder(struct strings *folders, const char *path)
{
	struct stat status;
	AUTO_FREE char *real = *path == '/' ? realpath(path, NULL) : NULL;
	if (real && stat(real, &status) == 0 && S_ISDIR(status.st_mode) && !strings_has(folders, real))
		strings_add(folders, text_copy(real));
}

/* A library has a number, and its path as the text or, since 2021, in a block. */
static void add_libraries(struct strings *libraries, const char *home, const char *folder)
{
	AUTO_FREE char *path = text_format("%s/%s/libraryfolders.vdf", home, folder);
	AUTO_VDF struct vdf *file = disk_read_vdf(path);
	FOR_EACH_VDF(item, vdf_block(file, "libraryfolders")) {
		const char *library = item->text ? item->text : vdf_text(item, "path");
		if (library && text_is_digits(item->key))
			add_folder(libraries, library);
	}
}

struct installs installs_find(void)
{
	struct installs installs = {0};
	AUTO_STRINGS struct strings places = installs_places();
	for (size_t i = 0; i < places.count; i++) {
		add_folder(&installs.homes, places.items[i]);
		add_folder(&installs.libraries, places.items[i]);
	}
	for (size_t i = 0; i < installs.homes.count; i++) {
		add_libraries(&installs.libraries, installs.homes.items[i], "steamapps");
		add_libraries(&installs.libraries, installs.homes.items[i], "config");
	}
	return installs;
}

void installs_clear(struct installs *installs)
{
	strings_clear(&installs->homes);
	strings_clear(&installs->libraries);
}

char *installs_path(const char *within)
{
	AUTO_STRINGS struct strings places = installs_places();
	char *real = NULL;
	for (size_t i = 0; i < places.count && !real; i++) {
		AUTO_FREE char *path = text_format("%s/%s", places.items[i], within);
		real = realpath(path, NULL);
	}
	return real;
}

/* A folder has the lower half of the account's long id. */
bool installs_is_latest_account(const struct installs *installs, const char *account)
{
	for (size_t i = 0; i < installs->homes.count; i++) {
		AUTO_FREE char *path = text_format("%s/config/loginusers.vdf", installs->homes.items[i]);
		AUTO_VDF struct vdf *file = disk_read_vdf(path);
		FOR_EACH_VDF(user, vdf_block(file, "users"))
			if (text_equals(vdf_text(user, "mostrecent"), "1") &&
			    (uint32_t)strtoull(user->key, NULL, 10) == strtoull(account, NULL, 10))
				return true;
	}
	return false;
}

static void read_manifest(const char *path, game_handler *handler, void *data)
{
	AUTO_VDF struct vdf *file = disk_read_vdf(path);
	const char *name = vdf_text(vdf_block(file, "appstate"), "name");
	if (name)
		handler(data, (uint32_t)strtoul(strrchr(path, '_') + 1, NULL, 10), name);
}

static void list_shortcuts(const struct installs *installs, game_handler *handler, void *data)
{
	for (size_t i = 0; i < installs->homes.count; i++) {
		AUTO_FREE char *folder = text_format("%s/userdata", installs->homes.items[i]);
		AUTO_STRINGS struct strings accounts = disk_list(folder, "*");
		for (size_t k = 0; k < accounts.count; k++) {
			size_t size;
			AUTO_FREE char *path = text_format("%s/config/shortcuts.vdf", accounts.items[k]);
			AUTO_FREE char *bytes = disk_read(path, MAX_SHORTCUTS_BYTES, &size, NULL);
			if (bytes)
				shortcuts_read(bytes, size, handler, data);
		}
	}
}

void installs_list_games(const struct installs *installs, game_handler *handler, void *data)
{
	for (size_t i = 0; i < installs->libraries.count; i++) {
		AUTO_FREE char *folder = text_format("%s/steamapps", installs->libraries.items[i]);
		AUTO_STRINGS struct strings manifests = disk_list(folder, "appmanifest_*.acf");
		for (size_t k = 0; k < manifests.count; k++)
			read_manifest(manifests.items[k], handler, data);
	}
	list_shortcuts(installs, handler, data);
}

struct wanted_game {
	uint32_t app;
	char *name;
};

static void take_name(void *data, uint32_t app, const char *name)
{
	struct wanted_game *wanted = data;
	if (!wanted->name && app == wanted->app && *name)
		wanted->name = text_copy(name);
}

char *installs_name_of_app(const struct installs *installs, uint32_t app)
{
	struct wanted_game wanted = {.app = app};
	if (app_is_shortcut(app))
		list_shortcuts(installs, take_name, &wanted);
	for (size_t i = 0; i < installs->libraries.count && !wanted.name; i++) {
		AUTO_FREE char *path = text_format("%s/steamapps/appmanifest_%" PRIu32 ".acf",
						   installs->libraries.items[i], app);
		read_manifest(path, take_name, &wanted);
	}
	return wanted.name;
}

static void take_app(void *data, uint32_t app, const char *name)
{
	struct wanted_game *wanted = data;
	AUTO_FREE char *lower = text_fold(name);
	if (!wanted->app && strcmp(lower, wanted->name) == 0)
		wanted->app = app;
}

uint32_t installs_app_of_name(const struct installs *installs, const char *name)
{
	AUTO_FREE char *lower = text_fold(name);
	struct wanted_game wanted = {.name = lower};
	installs_list_games(installs, take_app, &wanted);
	return wanted.app;
}
