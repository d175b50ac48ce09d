#include "namesakes.h"

#include "map_files.h"
#include "text.h"

#include <glib.h>
#include <string.h>

static bool share_name(const char *a, const char *b)
{
	g_autofree char *folded_a = text_fold(basename(a));
	g_autofree char *folded_b = text_fold(basename(b));
	return g_str_equal(folded_a, folded_b);
}

char *namesakes_find_first(const char *path)
{
	size_t count;
	struct map_file *files = map_files_list(&count);
	char *first = NULL;
	for (size_t i = 0; i < count && !first; i++)
		if (share_name(files[i].path, path))
			first = g_strdup(files[i].path);
	map_files_free(files, count);
	return first;
}

void namesakes_add_hidden(struct strings *paths, const char *path)
{
	g_autofree char *first = namesakes_find_first(path);
	if (g_strcmp0(first, path) != 0)
		return;
	for (enum map_folder folder = 0; folder < MAP_FOLDERS; folder++) {
		g_autofree char *parent = map_folder_path(folder);
		g_autoptr(GDir) directory = parent ? g_dir_open(parent, 0, NULL) : NULL;
		for (const char *name; directory && (name = g_dir_read_name(directory));) {
			g_autofree char *other = g_strconcat(parent, "/", name, NULL);
			if (share_name(other, path) && !g_str_equal(other, path))
				strings_add(paths, text_copy(other));
		}
	}
}

bool namesakes_are_one(const char *a, const char *b)
{
	g_autofree char *real_a = realpath(a, NULL);
	g_autofree char *real_b = realpath(b, NULL);
	return share_name(a, b) && real_a && g_strcmp0(real_a, real_b) == 0;
}

char *path_for_daemon(const char *path)
{
	return text_repair(path, strlen(path));
}

bool path_is_ambiguous(const char *path)
{
	g_autofree char *known = path_for_daemon(path);
	g_autofree char *real = map_files_resolve(known, NULL);
	return !real;
}
