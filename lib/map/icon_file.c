#include "icon_file.h"

#include "text.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define SIGNATURE "\x89PNG\r\n\x1a\n"
#define FIRST_CHUNK "\0\0\0\15IHDR"

/* A chunk is its data's length, its type, the data and a checksum. */
enum { WORD = 4, CHUNK_TYPE = WORD, CHUNK_DATA = 2 * WORD, CHUNK_FRAME = 3 * WORD };
enum { SIGNATURE_SIZE = sizeof SIGNATURE - 1 };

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

static uint32_t word_at(const unsigned char *at)
{
	return (uint32_t)at[0] << 24 | (uint32_t)at[1] << 16 | (uint32_t)at[2] << 8 | at[3];
}

static uint32_t checksum(const unsigned char *bytes, size_t size)
{
	uint32_t table[256];
	for (uint32_t i = 0; i < LENGTH(table); i++) {
		table[i] = i;
		for (int bit = 0; bit < 8; bit++)
			table[i] = table[i] >> 1 ^ (table[i] & 1 ? 0xedb88320 : 0);
	}
	uint32_t sum = UINT32_MAX;
	for (size_t i = 0; i < size; i++)
		sum = sum >> 8 ^ table[(sum ^ bytes[i]) & 0xff];
	return ~sum;
}

static bool has_type(const unsigned char *chunk, const char *type)
{
	return memcmp(chunk + CHUNK_TYPE, type, WORD) == 0;
}

/* The others may hold text or a colour profile, which unpacks to any size. */
static bool makes_the_picture(const unsigned char *chunk)
{
	for (const char *const *type = LIST_OF("IHDR", "PLTE", "tRNS", "IDAT", "IEND"); *type; type++)
		if (has_type(chunk, *type))
			return true;
	return false;
}

/* Gives the new size, or 0 if the file is damaged. */
static size_t keep_the_picture(unsigned char *png, size_t size)
{
	size_t kept = SIGNATURE_SIZE;
	bool has_pixels = false;
	for (size_t at = kept; size - at >= CHUNK_FRAME;) {
		const unsigned char *chunk = png + at;
		size_t length = word_at(chunk);
		if (length > size - at - CHUNK_FRAME)
			break;
		at += length + CHUNK_FRAME;
		if (!makes_the_picture(chunk))
			continue;
		if (checksum(chunk + CHUNK_TYPE, WORD + length) != word_at(chunk + CHUNK_DATA + length))
			break;
		has_pixels |= has_type(chunk, "IDAT");
		bool is_last = has_type(chunk, "IEND");
		memmove(png + kept, chunk, length + CHUNK_FRAME);
		kept += length + CHUNK_FRAME;
		if (is_last)
			return has_pixels ? kept : 0;
	}
	return 0;
}

static bool check_png(const char *path, unsigned char *png, size_t *size, char **error)
{
	static const char start[] = SIGNATURE FIRST_CHUNK;
	if (*size < strlen(SIGNATURE) + CHUNK_DATA + 2 * (size_t)WORD ||
	    memcmp(png, start, sizeof start - 1) != 0)
		return fail(error, "%s is not a PNG", path);
	uint32_t width = word_at(png + SIGNATURE_SIZE + CHUNK_DATA);
	uint32_t height = word_at(png + SIGNATURE_SIZE + CHUNK_DATA + WORD);
	if (width > MAX_ICON_SIDE || height > MAX_ICON_SIDE)
		return fail(error, "%s has %u by %u pixels, and the limit is %d a side", path, width, height,
			    MAX_ICON_SIDE);
	*size = width && height ? keep_the_picture(png, *size) : 0;
	return *size || fail(error, "%s is damaged or cut short", path);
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
	if (count >= 0 && check_png(path, png, size, error))
		return png;
	free(png);
	return NULL;
}
