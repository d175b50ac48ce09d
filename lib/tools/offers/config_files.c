#include "config_files.h"

#include "disk.h"
#include "text.h"

#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* 241100 is the app "Steam Controller Configs". */
#define WORKSHOP_FOLDER "steamapps/workshop/content/241100"
#define OLD_CONFIGS_FOLDER "241100/remote/controller_config"
#define CHOICES_PREFIX "configset_"
#define OWN_COPY_PREFIX "CLOUD_"

/* A file's "url" follows its description, which may have 8000 bytes. */
enum { HEADER_BYTES = 12 * 1024 };

struct search {
	const struct installs *installs;
	char *id;
	char *shortcut; /* its name as a folder's, or NULL */
	bool is_latest_account;
	struct config_files files;
};

/* Steam names a shortcut's folder in lower case, and without the signs that a file's name may not have. */
static char *as_folder_name(const char *name)
{
	char *lower = text_fold(name);
	char *to = lower;
	for (const char *from = lower; *from; from++)
		if (!strchr("/\\?%*:|\"<>.", *from))
			*to++ = *from;
	*to = '\0';
	return lower;
}

static bool names_the_game(const struct search *search, const char *word)
{
	AUTO_FREE char *folded = search->shortcut ? as_folder_name(word) : NULL;
	return strcmp(word, search->id) == 0 || (folded && *folded && strcmp(folded, search->shortcut) == 0);
}

/* Takes the path over. */
static void add_file(struct search *search, char *path, enum config_standing standing)
{
	struct stat status;
	struct config_files *files = &search->files;
	files->items = grow(files->items, files->count, sizeof *files->items);
	files->items[files->count++] = (struct config_file){path, standing, search->is_latest_account,
							    stat(path, &status) == 0 ? status.st_mtime : 0};
}

static struct strings list_configs(const char *folder)
{
	struct strings paths = disk_list(folder, "*.vdf");
	AUTO_STRINGS struct strings legacy = disk_list(folder, "*.bin");
	for (size_t i = 0; i < legacy.count; i++)
		strings_add(&paths, text_copy(legacy.items[i]));
	return paths;
}

static void add_folder(struct search *search, const char *folder, enum config_standing standing)
{
	AUTO_STRINGS struct strings paths = list_configs(folder);
	for (size_t i = 0; i < paths.count; i++)
		add_file(search, text_copy(paths.items[i]), standing);
}

static bool stays_within(const char *path)
{
	AUTO_FREE char *between_slashes = text_format("/%s/", path);
	return !strstr(between_slashes, "/../");
}

static void add_template(struct search *search, const char *folder, const char *name,
			 enum config_standing standing)
{
	if (strncmp(name, OWN_COPY_PREFIX, strlen(OWN_COPY_PREFIX)) == 0) {
		add_file(search, text_format("%s/%s.vdf", folder, name + strlen(OWN_COPY_PREFIX)), standing);
		return;
	}
	const struct strings *homes = &search->installs->homes;
	size_t before = search->files.count;
	for (size_t i = 0; i < homes->count; i++) {
		AUTO_FREE char *path = text_format("%s/controller_base/templates/%s", homes->items[i], name);
		/* One that no Steam has is listed once, to be named as missing. */
		if (access(path, F_OK) == 0 || (i + 1 == homes->count && search->files.count == before))
			add_file(search, text_copy(path), standing);
	}
}

/* The controller's file is the name that an autosave for it has, such as controller_neptune.vdf. */
static void add_choice(struct search *search, const char *folder, const char *controller_file,
		       const struct vdf *choice)
{
	enum config_standing standing = USED_BY_A_PAD;
	if (text_is(controller_file, "controller_neptune.vdf"))
		standing = USED_BY_THE_DECK;
	else if (text_is(controller_file, "controller_mobile_touch.vdf"))
		standing = USED_BY_TOUCH;

	if (text_equals(vdf_text(choice, "autosave"), "1") && stays_within(choice->key))
		add_file(search, text_format("%s/%s/%s", folder, choice->key, controller_file), standing);
	const char *template = vdf_text(choice, "template");
	if (template && stays_within(template))
		add_template(search, folder, template, standing);
	const char *item = vdf_text(choice, "workshop");
	const struct strings *libraries = &search->installs->libraries;
	size_t before = search->files.count;
	for (size_t i = 0; item && text_is_digits(item) && i < libraries->count; i++) {
		AUTO_FREE char *path = text_format("%s/" WORKSHOP_FOLDER "/%s", libraries->items[i], item);
		add_folder(search, path, standing);
		if (i + 1 == libraries->count && search->files.count == before)
			add_file(search, text_copy(path), standing);
	}
}

static void add_choices(struct search *search, const char *folder)
{
	AUTO_STRINGS struct strings lists = disk_list(folder, CHOICES_PREFIX "*.vdf");
	for (size_t i = 0; i < lists.count; i++) {
		AUTO_VDF struct vdf *list = disk_read_vdf(lists.items[i]);
		FOR_EACH_VDF(choice, vdf_block(list, "controller_config")) {
			if (names_the_game(search, choice->key)) {
				add_choice(search, folder, basename(lists.items[i]) + strlen(CHOICES_PREFIX),
					   choice);
				break;
			}
		}
	}
}

/* Each account's folder has a part with a folder for each game. */
static void add_accounts(struct search *search, const char *root, const char *parent, const char *part)
{
	AUTO_FREE char *all = text_format("%s/%s", root, parent);
	AUTO_STRINGS struct strings accounts = disk_list(all, "*");
	for (size_t i = 0; i < accounts.count; i++) {
		AUTO_FREE char *folder = text_format("%s/%s", accounts.items[i], part);
		AUTO_STRINGS struct strings games = disk_list(folder, "*");
		search->is_latest_account =
			games.count &&
			installs_is_latest_account(search->installs, basename(accounts.items[i]));
		add_choices(search, folder);
		for (size_t k = 0; k < games.count; k++)
			if (names_the_game(search, basename(games.items[k])))
				add_folder(search, games.items[k], KEPT_FOR_THE_GAME);
	}
	search->is_latest_account = false;
}

/* A download that is no longer in use is tied to its game only by where its author had it. */
static bool was_made_for_the_game(const struct search *search, const char *path)
{
	char header[HEADER_BYTES];
	disk_read_start(path, header, sizeof header);
	AUTO_FREE char *url = text_format("\"usercloud://%s/", search->id);
	return strstr(header, url);
}

static void add_downloads(struct search *search, const char *library)
{
	AUTO_FREE char *workshop = text_format("%s/" WORKSHOP_FOLDER, library);
	AUTO_STRINGS struct strings items = disk_list(workshop, "*");
	for (size_t i = 0; i < items.count; i++) {
		AUTO_STRINGS struct strings paths = list_configs(items.items[i]);
		for (size_t k = 0; k < paths.count; k++)
			if (was_made_for_the_game(search, paths.items[k]))
				add_file(search, text_copy(paths.items[k]), DOWNLOADED_FOR_THE_GAME);
	}
}

static int best_first(const void *first, const void *second)
{
	const struct config_file *a = first;
	const struct config_file *b = second;
	if (config_file_is_used(a) != config_file_is_used(b))
		return config_file_is_used(a) ? -1 : 1;
	if (a->is_latest_accounts != b->is_latest_accounts)
		return a->is_latest_accounts ? -1 : 1;
	if (a->standing != b->standing)
		return a->standing < b->standing ? -1 : 1;
	if (a->changed != b->changed)
		return a->changed > b->changed ? -1 : 1;
	return strcmp(a->path, b->path);
}

struct config_files config_files_find(const struct installs *installs, uint32_t app, const char *name)
{
	AUTO_FREE char *id = text_format("%" PRIu32, app);
	AUTO_FREE char *shortcut = name && app_is_shortcut(app) ? as_folder_name(name) : NULL;
	struct search search = {installs, id, shortcut};
	for (size_t i = 0; i < installs->libraries.count; i++) {
		add_accounts(&search, installs->libraries.items[i], CONFIGS_FOLDER, "config");
		add_downloads(&search, installs->libraries.items[i]);
	}
	for (size_t i = 0; i < installs->homes.count; i++)
		add_accounts(&search, installs->homes.items[i], "userdata", OLD_CONFIGS_FOLDER);
	if (search.files.count)
		qsort(search.files.items, search.files.count, sizeof *search.files.items, best_first);
	return search.files;
}

void config_files_clear(struct config_files *files)
{
	for (size_t i = 0; i < files->count; i++)
		free(files->items[i].path);
	free(files->items);
	*files = (struct config_files){0};
}
