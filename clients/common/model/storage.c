#include "storage.h"

#include "map_files.h"
#include "pictures.h"
#include "source.h"
#include "text.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

#define BLANK_NAME "My map"
#define BLANK_MAP "[map]\nname = " BLANK_NAME "\n"

/* The bytes leave room for a number, "-unsaved" and a backup's ending in a name of 255. */
enum { MAX_FILE_NAME_CHARACTERS = 48, MAX_FILE_NAME_BYTES = 200 };

/* Joiners and variation selectors: they are a part of a word, but nobody could tell that a name has them. */
static bool is_invisible(gunichar character)
{
	return g_unichar_type(character) == G_UNICODE_FORMAT ||
	       (character >= 0xfe00 && character <= 0xfe0f) || (character >= 0xe0100 && character <= 0xe01ef);
}

char *storage_file_name(const char *title)
{
	g_autofree char *valid = g_utf8_make_valid(title, -1);
	g_autofree char *composed = text_compose(valid);
	GString *name = g_string_new(NULL);
	bool in_word = false;
	const char *rest = composed;
	for (gunichar character; (character = text_next(&rest)) && name->len < MAX_FILE_NAME_BYTES;) {
		if (is_invisible(character))
			continue;
		if (g_unichar_isalnum(character)) {
			if (text_count(name->str) >= MAX_FILE_NAME_CHARACTERS)
				break;
			if (!in_word && name->len)
				g_string_append_c(name, '-');
			in_word = true;
		}
		/* In Hindi and Thai, most vowels are marks on the letter before. */
		in_word &= g_unichar_isalnum(character) || g_unichar_ismark(character);
		if (in_word)
			g_string_append_unichar(name, g_unichar_tolower(character));
	}
	if (!name->len)
		g_string_assign(name, "map");
	return g_string_free(name, false);
}

struct document *storage_blank(void)
{
	struct document *document = document_new("my-map", BLANK_MAP, strlen(BLANK_MAP));
	document_mark_clean(document, NULL);
	return document;
}

struct document *storage_adopt(const char *text)
{
	struct document *document = document_new("imported", text, strlen(text));
	g_free(document->name);
	document->name = storage_file_name(document->map->name);
	return document;
}

bool storage_would_import(const char *path)
{
	const char *extension = strrchr(path, '.');
	return extension && text_find(LIST_OF(LAYOUT_EXTENSIONS), extension) >= 0;
}

struct document *storage_open(const char *path, struct size_mm screen, struct strings *notes, char **error)
{
	if (storage_would_import(path)) {
		g_autofree char *imported = import_file(path, screen, notes, error);
		return imported ? storage_adopt(imported) : NULL;
	}

	size_t size;
	g_autofree char *text = map_read_file(path, &size, error);
	if (!text)
		return NULL;
	g_autofree char *name = g_path_get_basename(path);
	char *extension = strrchr(name, '.');
	if (extension && text_is(extension, ".ini"))
		*extension = '\0';

	/* The list of maps passes over a name that starts with a dot. */
	const char *visible = name + strspn(name, ".");
	struct document *document = document_new(*visible ? visible : "map", text, size);
	document_mark_clean(document, path);
	document->origin = g_strdup(path);
	g_autofree char *folder = g_path_get_dirname(path);
	document_set_folder(document, folder);
	const struct problems *errors = &document->map->errors;
	bool utf16 = g_str_has_prefix(text, "\xff\xfe") || g_str_has_prefix(text, "\xfe\xff");
	if (utf16 || problems_are_full(errors)) {
		fail_cannot(error, "open", path, utf16 ? errors->items[0].text : "this is not a map");
		g_clear_pointer(&document, document_free);
	}
	return document;
}

static bool is_in_folder(const char *real_path, enum map_folder folder)
{
	g_autofree char *path = map_folder_path(folder);
	g_autofree char *real_folder = path ? realpath(path, NULL) : NULL;
	g_autofree char *parent = g_path_get_dirname(real_path);
	return g_strcmp0(parent, real_folder) == 0;
}

static bool is_installed(const char *real_path)
{
	return is_in_folder(real_path, MAP_FOLDER_SHIPPED) || is_in_folder(real_path, MAP_FOLDER_SYSTEM);
}

/* A link is written through, as into a folder of dotfiles, unless it leads to an installed map. */
static char *resolve(const char *path)
{
	char *real = realpath(path, NULL);
	if (real && !is_installed(real))
		return real;
	free(real);
	g_autofree char *folder = g_path_get_dirname(path);
	g_autofree char *real_folder = realpath(folder, NULL);
	return g_build_filename(real_folder ? real_folder : folder, strrchr(path, '/'), NULL);
}

/* The user's file of that name, in whatever letter case it is there. */
static char *user_path(const char *folder, const char *name, bool *name_is_taken)
{
	size_t count;
	struct map_file *files = map_files_list(&count);
	g_autofree char *folded = text_fold(name);
	char *path = g_strdup_printf("%s/%s.ini", folder, name);
	bool exists = g_file_test(path, G_FILE_TEST_EXISTS);
	/* To "zinputctl run", auto is no name. */
	*name_is_taken = exists || g_str_equal(folded, "auto");
	for (size_t i = 0; i < count && !exists; i++) {
		g_autofree char *other = text_fold(files[i].name);
		if (!g_str_equal(other, folded))
			continue;
		*name_is_taken = true;
		if (files[i].folder == MAP_FOLDER_USER) {
			g_free(path);
			path = g_strdup(files[i].path);
		}
	}
	map_files_free(files, count);
	return path;
}

static char *free_name(const char *folder, const char *stem)
{
	for (int number = 1;; number++) {
		char *name = number == 1 ? g_strdup(stem) : g_strdup_printf("%s-%d", stem, number);
		bool taken;
		g_free(user_path(folder, name, &taken));
		if (!taken)
			return name;
		g_free(name);
	}
}

/* Gives the text that was written, or NULL. */
static GBytes *write_with_pictures(const struct document *document, const char *folder, const char *path,
				   bool anyway, struct save_report *report, char **error)
{
	struct carriage carriage = {folder};
	g_autoptr(GBytes) text = pictures_carry(document, &carriage, error);
	bool written = text && file_replace(path, text, document->clean, anyway, report, error);
	carriage_end(&carriage, written);
	return written ? g_steal_pointer(&text) : NULL;
}

static char *make_user_folder(char **error)
{
	g_autofree char *folder = map_folder_path(MAP_FOLDER_USER);
	if (!folder)
		fail(error, "Cannot save: neither HOME nor XDG_CONFIG_HOME is set");
	else if (g_mkdir_with_parents(folder, 0777) != 0)
		fail_cannot(error, "make", folder, strerror(errno));
	else
		return g_steal_pointer(&folder);
	return NULL;
}

bool storage_save(struct document *document, enum save_mode mode, struct save_report *report, char **error)
{
	g_autofree char *folder = make_user_folder(error);
	*report = (struct save_report){0};
	if (!folder)
		return false;

	bool taken;
	g_autofree char *stem =
		document->path ? g_strdup(document->name) : storage_file_name(document->map->name);
	g_autofree char *name =
		mode == SAVE_BESIDE || !document->path ? free_name(folder, stem) : g_strdup(document->name);
	g_autofree char *path = user_path(folder, name, &taken);
	g_autofree char *real = resolve(path);
	if (is_installed(real))
		return fail_cannot(error, "write", path,
				   "your maps folder is the folder of the installed maps");
	GBytes *written = write_with_pictures(document, folder, real, mode == SAVE_REPLACE, report, error);
	if (!written)
		return false;

	if (mode == SAVE_BESIDE)
		g_clear_pointer(&document->origin, g_free);
	g_free(document->name);
	document->name = g_steal_pointer(&name);
	document_mark_clean(document, path);
	g_bytes_unref(document->clean);
	document->clean = written;
	storage_drop_rescue(document);
	return true;
}

/* text has the names that the pictures have got there. */
static void follow_pictures(struct document *document, const char *folder, GBytes *text)
{
	g_autoptr(GBytes) former = g_bytes_new(document->text->str, document->text->len);
	if (!g_bytes_equal(former, text)) {
		document_restore(document, text);
		document_commit(document);
		/* A step back would bring an icon's former name, which is another map's picture here. */
		g_queue_clear_full(&document->undo, (GDestroyNotify)g_bytes_unref);
	}
	document_set_folder(document, folder);
}

void storage_follow_save(struct document *document)
{
	g_autofree char *folder = g_path_get_dirname(document->path);
	follow_pictures(document, folder, document->clean);
}

char *storage_add_picture(struct document *document, const char *title, GBytes *png, char **error)
{
	g_autofree char *folder = make_user_folder(error);
	g_autofree char *stem = storage_file_name(title);
	struct carriage carriage = {folder};
	g_autoptr(GBytes) text = folder ? pictures_carry(document, &carriage, error) : NULL;
	char *name = text ? pictures_add(document, &carriage, stem, png, error) : NULL;
	carriage_end(&carriage, name != NULL);
	if (name)
		follow_pictures(document, folder, text);
	return name;
}

char *storage_keep_offer(const struct offer *offer, char **error)
{
	/* The editor or the quick menu may have saved it since it was listed. */
	struct offer now = {.mark = offer->mark};
	offer_find_copies(&now, 1);
	if (now.copy)
		return now.copy;
	struct document *document = storage_adopt(offer->text);
	struct save_report report;
	char *path = storage_save(document, SAVE_BESIDE, &report, error) ? text_copy(document->path) : NULL;
	document_free(document);
	return path;
}

/* Another editor may have opened the copy, and saved its own work there. */
static void disown_changed_rescue(struct document *document)
{
	if (document->rescue_path && !file_holds(document->rescue_path, document->rescued))
		g_clear_pointer(&document->rescue_path, g_free);
}

void storage_drop_rescue(struct document *document)
{
	disown_changed_rescue(document);
	if (document->rescue_path)
		unlink(document->rescue_path);
	g_clear_pointer(&document->rescue_path, g_free);
	g_clear_pointer(&document->rescued, g_bytes_unref);
}

void storage_update_rescue(struct document *document)
{
	if (document->clean && g_bytes_equal(document->committed, document->clean)) {
		storage_drop_rescue(document);
		return;
	}
	g_autofree char *folder = map_folder_path(MAP_FOLDER_USER);
	if (document->rescued == document->committed || !folder || g_mkdir_with_parents(folder, 0777) != 0)
		return;

	disown_changed_rescue(document);
	if (!document->rescue_path) {
		g_autofree char *stem = g_strconcat(document->name, UNSAVED_SUFFIX, NULL);
		g_autofree char *name = free_name(folder, stem);
		document->rescue_path = g_strdup_printf("%s/%s.ini", folder, name);
	}
	g_autofree char *draft = file_write_draft(document->rescue_path, document->committed, false, NULL);
	if (!draft)
		return;
	if (rename(draft, document->rescue_path) != 0) {
		unlink(draft);
		return;
	}
	g_bytes_unref(document->rescued);
	document->rescued = g_bytes_ref(document->committed);
}

bool storage_is_installed(const struct document *document)
{
	g_autofree char *real = document->path ? realpath(document->path, NULL) : NULL;
	return real && is_installed(real);
}

void storage_mark_import(struct document *document)
{
	g_autofree char *parent = document->path ? g_path_get_dirname(document->path) : NULL;
	g_autofree char *real = parent ? realpath(parent, NULL) : NULL;
	g_autofree char *place = real ? g_build_filename(real, "map", NULL) : NULL;
	if (place && !is_installed(place) && !is_in_folder(place, MAP_FOLDER_USER))
		g_clear_pointer(&document->clean, g_bytes_unref);
}

bool storage_needs_name(const struct document *document)
{
	return !document->path && g_str_equal(document->map->name, BLANK_NAME);
}

void storage_rename(struct document *document, const char *title)
{
	g_autofree char *value = ini_quote(title);
	source_set(document, MAP_SECTION, "name", value);
	g_free(document->name);
	document->name = storage_file_name(title);
	g_clear_pointer(&document->path, g_free);
	g_clear_pointer(&document->origin, g_free);
}

bool storage_remove(const char *path, char **error)
{
	g_autofree char *backup = file_backup_path(path);
	return rename(path, backup) == 0 || fail_cannot(error, "remove", path, strerror(errno));
}
