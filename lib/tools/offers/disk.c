#include "disk.h"

#include "text.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

struct strings disk_list(const char *folder, const char *pattern)
{
	struct strings paths = {0};
	DIR *directory = opendir(folder);
	for (const struct dirent *entry; directory && (entry = readdir(directory));)
		if (fnmatch(pattern, entry->d_name, FNM_PERIOD | FNM_CASEFOLD) == 0)
			strings_add(&paths, text_format("%s/%s", folder, entry->d_name));
	if (directory)
		closedir(directory);
	strings_sort(&paths);
	return paths;
}

/* Gives NULL, or why not. The kernel's own files have no size, and some never end. */
static const char *check_file(const char *path, struct stat *status)
{
	if (stat(path, status) != 0)
		return strerror(errno);
	if (!S_ISREG(status->st_mode))
		return "not a plain file";
	return status->st_size ? NULL : "it is empty";
}

char *disk_read(const char *path, size_t limit, size_t *size, char **error)
{
	struct stat status;
	const char *cause = check_file(path, &status);
	if (cause) {
		fail(error, "%s: %s", path, cause);
		return NULL;
	}
	char *text = NULL;
	int result = (size_t)status.st_size > limit ? -EFBIG : read_file(path, limit, &text, size);
	if (result == -EFBIG)
		fail(error, "%s: larger than the limit of %zu KiB", path, limit / 1024);
	else if (result)
		fail(error, "%s: %s", path, strerror(-result));
	return text;
}

void disk_read_start(const char *path, char *buffer, size_t size)
{
	struct stat status;
	int fd = check_file(path, &status) ? -1 : open(path, O_RDONLY | O_CLOEXEC);
	ssize_t count = fd >= 0 ? read(fd, buffer, size - 1) : 0;
	buffer[count > 0 ? count : 0] = '\0';
	if (fd >= 0)
		close(fd);
}

struct vdf *disk_read_vdf(const char *path)
{
	size_t size;
	AUTO_FREE char *text = disk_read(path, MAX_VDF_BYTES, &size, NULL);
	return text ? vdf_parse(text, size, NULL) : NULL;
}
