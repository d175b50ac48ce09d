#include "writing.h"

#include "text.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#define DRAFT_NAME ".draft-XXXXXX"

bool fail_cannot(char **error, const char *what, const char *path, const char *cause)
{
	return fail(error, "Cannot %s %s: %s", what, path, cause);
}

static GBytes *read_map(const char *path)
{
	char *text;
	size_t size;
	return read_file(path, MAX_MAP_BYTES, &text, &size) == 0 ? g_bytes_new_take(text, size) : NULL;
}

bool file_holds(const char *path, GBytes *bytes)
{
	g_autoptr(GBytes) found = read_map(path);
	return found && bytes && g_bytes_equal(found, bytes);
}

static bool holds_other_work(const char *path, GBytes *own, GBytes *known)
{
	g_autoptr(GBytes) found = read_map(path);
	if (!found)
		return g_file_test(path, G_FILE_TEST_EXISTS);
	return !g_bytes_equal(found, own) && !(known && g_bytes_equal(found, known));
}

bool file_exists(const char *path)
{
	return faccessat(AT_FDCWD, path, F_OK, AT_SYMLINK_NOFOLLOW) == 0;
}

char *file_backup_path(const char *path)
{
	for (int number = 1;; number++) {
		char *backup = g_strdup_printf("%s.~%d~", path, number);
		if (!file_exists(backup))
			return backup;
		g_free(backup);
	}
}

char *file_write_draft(const char *target, GBytes *bytes, bool durable, char **error)
{
	g_autofree char *folder = g_path_get_dirname(target);
	g_autofree char *draft = g_build_filename(folder, DRAFT_NAME, NULL);
	int fd = g_mkstemp_full(draft, O_WRONLY | O_CLOEXEC, 0666);
	if (fd < 0) {
		fail_cannot(error, "write", target, strerror(errno));
		return NULL;
	}
	struct stat old;
	if (lstat(target, &old) == 0 && S_ISREG(old.st_mode))
		fchmod(fd, old.st_mode & ACCESSPERMS);

	size_t size;
	const char *text = g_bytes_get_data(bytes, &size);
	FILE *stream = must(fdopen(fd, "w"));
	bool written = (!size || fwrite(text, size, 1, stream) == 1) && fflush(stream) == 0 &&
		       (!durable || fsync(fd) == 0);
	int cause = errno;
	if (fclose(stream) == 0 && written)
		return g_steal_pointer(&draft);
	fail_cannot(error, "write", target, strerror(written ? errno : cause));
	unlink(draft);
	return NULL;
}

bool file_replace(const char *path, GBytes *bytes, GBytes *known, bool anyway, struct save_report *report,
		  char **error)
{
	g_autofree char *draft = file_write_draft(path, bytes, true, error);
	if (!draft)
		return false;

	/* Looked at only now, as the draft may have taken long to reach the disk. */
	g_autofree char *backup = holds_other_work(path, bytes, known) ? file_backup_path(path) : NULL;
	report->conflict = backup && !anyway;
	/* Some file systems have no links. */
	if (report->conflict || (backup && link(path, backup) != 0 && rename(path, backup) != 0) ||
	    rename(draft, path) != 0) {
		fail_cannot(error, "write", path,
			    report->conflict ? "another version is there" : strerror(errno));
		unlink(draft);
		return false;
	}
	report->backup = g_steal_pointer(&backup);
	return true;
}
