#include "icon_file.h"

#include "text.h"

#include <endian.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Every PNG has its signature and the head of its first chunk, then its width and height, and a last chunk.
 */
#define START "\x89PNG\r\n\x1a\n\0\0\0\15IHDR"
#define END "\0\0\0\0IEND\xae\x42\x60\x82"

bool icon_is_file(const char *icon)
{
	return text_ends_with(icon, ICON_EXTENSION);
}

char *icon_file_path(const char *map_path, const char *icon, char **error)
{
	const char *slash = strrchr(map_path, '/');
	if (!icon_is_file(icon) || icon[0] == '.' || strchr(icon, '/'))
		fail(error, "\"%s\" is not the plain name of a PNG in the folder \"" ICON_FOLDER "\"",
		     EXCERPT(icon));
	else if (!slash)
		fail(error, "the map is in no folder, so \"%s\" cannot be found", EXCERPT(icon));
	else
		return text_format("%.*s/" ICON_FOLDER "/%s", (int)(slash - map_path), map_path, icon);
	return NULL;
}

static bool check_png(const char *path, const unsigned char *png, size_t size, char **error)
{
	uint32_t sides[2];
	if (size < sizeof START - 1 + sizeof sides || memcmp(png, START, sizeof START - 1) != 0)
		return fail(error, "%s is not a PNG", path);
	memcpy(sides, png + sizeof START - 1, sizeof sides);
	uint32_t width = be32toh(sides[0]), height = be32toh(sides[1]);
	if (!width || !height || width > MAX_ICON_SIDE || height > MAX_ICON_SIDE)
		return fail(error, "%s has %u by %u pixels, and a side may have 1 to %d", path, width, height,
			    MAX_ICON_SIDE);
	return memmem(png, size, END, sizeof END - 1) || fail(error, "%s is cut short", path);
}

unsigned char *icon_file_read(const char *path, size_t *size, char **error)
{
	/* A device is not even opened. Should a FIFO take the file's place meanwhile, nothing waits for it.
	 */
	struct stat status;
	bool is_there = stat(path, &status) == 0;
	if (is_there && !S_ISREG(status.st_mode)) {
		fail(error, "%s is not a regular file", path);
		return NULL;
	}
	if (is_there && status.st_size > MAX_ICON_BYTES) {
		fail(error, "%s is larger than %d MiB", path, MAX_ICON_BYTES >> 20);
		return NULL;
	}
	int file = is_there ? open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC) : -1;
	if (file < 0) {
		fail(error, "%s: %s", path, strerror(errno));
		return NULL;
	}

	unsigned char *png = allocate((size_t)status.st_size + 1, 1);
	ssize_t count = read(file, png, (size_t)status.st_size);
	if (count < 0)
		fail(error, "%s: %s", path, strerror(errno));
	close(file);
	*size = (size_t)count;
	if (count >= 0 && check_png(path, png, *size, error))
		return png;
	free(png);
	return NULL;
}
