#include "pictures.h"

#include "icon_file.h"
#include "source.h"
#include "text.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

/* NULL for an icon that is no picture's plain name. */
static char *picture_path(const char *folder, const char *icon)
{
	g_autofree char *map = g_strconcat(folder, "/", NULL);
	return icon_file_path(map, icon, NULL);
}

/* Only a PNG: a stranger's map may come with a link to any file, which must not travel on. */
static GBytes *read_picture(const char *folder, const char *icon)
{
	g_autofree char *path = picture_path(folder, icon);
	size_t size;
	unsigned char *png = path ? icon_file_read(path, &size, NULL) : NULL;
	return png ? g_bytes_new_take(png, size) : NULL;
}

bool pictures_are_used(const struct document *document)
{
	for (int i = 0; i < document->map->own_count; i++) {
		g_autoptr(GBytes) picture = read_picture(document->folder, document->map->controls[i].icon);
		if (picture)
			return true;
	}
	return false;
}

static bool is_named(const struct zinput_map *map, const char *name)
{
	for (int i = 0; i < map->own_count; i++)
		if (g_str_equal(map->controls[i].icon, name))
			return true;
	return false;
}

/* No longer than an icon's name may be. The first has no number. */
static char *numbered(const char *name, int number)
{
	g_autofree char *end =
		number == 1 ? g_strdup(ICON_EXTENSION) : g_strdup_printf("-%d" ICON_EXTENSION, number);
	const char *cut = name + MIN(strlen(name) - strlen(ICON_EXTENSION), NAME_SIZE - 1 - strlen(end));
	while ((*cut & 0xc0) == 0x80)
		cut--;
	return g_strdup_printf("%.*s%s", (int)(cut - name), name, end);
}

static bool write_picture(struct carriage *carriage, const char *path, GBytes *picture, char **error)
{
	g_autofree char *folder = g_path_get_dirname(path);
	if (mkdir(folder, 0777) == 0)
		strings_add(&carriage->made, text_copy(folder));
	else if (errno != EEXIST)
		return fail_cannot(error, "make", folder, strerror(errno));
	if (!file_replace(path, picture, NULL, false, &(struct save_report){0}, error))
		return false;
	strings_add(&carriage->made, text_copy(path));
	return true;
}

/* Gives the name that it has there. */
static char *place_picture(struct carriage *carriage, const struct zinput_map *map, const char *name,
			   GBytes *picture, char **error)
{
	for (int number = 1;; number++) {
		g_autofree char *tried = number == 1 ? g_strdup(name) : numbered(name, number);
		g_autofree char *path = picture_path(carriage->to, tried);
		if (number > 1 && is_named(map, tried))
			continue;
		g_autoptr(GBytes) there = read_picture(carriage->to, tried);
		if (there && g_bytes_equal(there, picture))
			return g_steal_pointer(&tried);
		if (!file_exists(path))
			return write_picture(carriage, path, picture, error) ? g_steal_pointer(&tried) : NULL;
	}
}

/* Sets the icon of that control in the copy, if it must have another. */
static bool carry(struct carriage *carriage, const struct document *document, int index,
		  struct document *copy, char **error)
{
	const char *name = document->map->controls[index].icon;
	g_autoptr(GBytes) picture = read_picture(document->folder, name);
	if (!picture) {
		if (!strings_has(&carriage->missing, name))
			strings_add(&carriage->missing, text_copy(name));
		return true;
	}
	g_autofree char *placed = place_picture(carriage, document->map, name, picture, error);
	if (placed && !g_str_equal(placed, name)) {
		g_autofree char *value = ini_quote(placed);
		source_set(copy, index, "icon", value);
	}
	return placed && (!copy->overflowed || fail(error, DOCUMENT_FULL));
}

GBytes *pictures_carry(const struct document *document, struct carriage *carriage, char **error)
{
	struct document *copy = document_new(document->name, document->text->str, document->text->len);
	bool carried = true;
	for (int i = 0; i < document->map->own_count && carried; i++)
		if (icon_is_file(document->map->controls[i].icon))
			carried = carry(carriage, document, i, copy, error);
	GBytes *text = carried ? g_bytes_new(copy->text->str, copy->text->len) : NULL;
	document_free(copy);
	return text;
}

char *pictures_add(const struct document *document, struct carriage *carriage, const char *stem, GBytes *png,
		   char **error)
{
	g_autofree char *whole = g_strconcat(stem, ICON_EXTENSION, NULL);
	g_autofree char *name = numbered(whole, 1);
	return place_picture(carriage, document->map, name, png, error);
}

void carriage_end(struct carriage *carriage, bool has_arrived)
{
	for (size_t i = carriage->made.count; i > 0 && !has_arrived; i--)
		remove(carriage->made.items[i - 1]);
	strings_clear(&carriage->made);
	strings_clear(&carriage->missing);
}
