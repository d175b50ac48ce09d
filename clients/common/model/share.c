#include "share.h"

#include "pictures.h"
#include "storage.h"
#include "text.h"

#include <errno.h>
#include <sys/stat.h>

/* Gives the map's path. A folder that has its name, and no such map, is something else's. */
static char *choose_paths(const char *title, const char *folder, enum save_mode mode,
			  struct share_report *report)
{
	g_autofree char *stem = storage_file_name(title);
	for (int number = 1;; number++) {
		g_autofree char *name = number == 1 ? g_strdup(stem) : g_strdup_printf("%s-%d", stem, number);
		g_autofree char *file = g_strconcat(name, ".ini", NULL);
		g_autofree char *whole = g_build_filename(folder, report->is_folder ? name : file, NULL);
		g_autofree char *path = g_build_filename(whole, report->is_folder ? file : NULL, NULL);
		if (!file_exists(whole) ||
		    (mode != SAVE_BESIDE && g_file_test(path, G_FILE_TEST_IS_REGULAR))) {
			report->path = g_steal_pointer(&whole);
			return g_steal_pointer(&path);
		}
	}
}

bool share_write(const struct document *document, const char *folder, enum save_mode mode,
		 struct share_report *report, char **error)
{
	*report = (struct share_report){.is_folder = pictures_are_used(document)};
	g_autofree char *path = choose_paths(document->map->name, folder, mode, report);
	struct carriage carriage = {report->is_folder ? report->path : folder};
	if (report->is_folder && !file_exists(report->path)) {
		if (mkdir(report->path, 0777) != 0)
			return fail_cannot(error, "make", report->path, strerror(errno));
		strings_add(&carriage.made, text_copy(report->path));
	}

	g_autoptr(GBytes) text = pictures_carry(document, &carriage, error);
	bool written = text && file_replace(path, text, NULL, mode == SAVE_REPLACE, &report->save, error);
	report->missing = carriage.missing;
	carriage.missing = (struct strings){0};
	carriage_end(&carriage, written);
	return written;
}

void share_report_clear(struct share_report *report)
{
	g_free(report->save.backup);
	g_free(report->path);
	strings_clear(&report->missing);
}
