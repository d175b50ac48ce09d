/* Which of the user's maps have come from an offer. The map says so itself, so there is no list to go stale.
 */
#include "offers.h"

#include "disk.h"
#include "map_files.h"

#include <inttypes.h>
#include <string.h>

#define MARK "; Offered for Steam's game "

/* FNV-1a */
#define DIGEST_START UINT64_C(0xcbf29ce484222325)
#define DIGEST_PRIME UINT64_C(0x100000001b3)

static uint64_t digest_more(uint64_t digest, const char *bytes, size_t size)
{
	for (size_t i = 0; i < size; i++)
		digest = (digest ^ (unsigned char)bytes[i]) * DIGEST_PRIME;
	return digest;
}

uint64_t offer_digest(const char *bytes, size_t size)
{
	return digest_more(DIGEST_START, bytes, size);
}

static bool starts_with(const char *text, const char *start)
{
	return strncmp(text, start, strlen(start)) == 0;
}

uint64_t offer_digest_layout(const char *text)
{
	uint64_t digest = DIGEST_START;
	for (size_t length; *text; text += length + (text[length] == '\n')) {
		length = strcspn(text, "\n");
		if (*text != ';' && !starts_with(text, "name =") && !starts_with(text, "description ="))
			digest = digest_more(digest, text, length);
	}
	return digest;
}

char *offer_mark_format(struct offer_mark mark)
{
	return text_format(MARK "%" PRIu32 " %016" PRIx64 " %016" PRIx64
				"\n; Without that line, the layout is offered again.\n",
			   mark.app, mark.source, mark.layout);
}

struct offer_mark offer_mark_read(const char *text)
{
	struct offer_mark mark = {0};
	const char *line = starts_with(text, MARK) ? text : strstr(text, "\n" MARK);
	if (line) {
		char *rest;
		mark.app = (uint32_t)strtoul(line + (*line == '\n') + strlen(MARK), &rest, 10);
		mark.source = strtoull(rest, &rest, 16);
		mark.layout = strtoull(rest, NULL, 16);
	}
	return mark;
}

static void match(struct offer *offers, size_t count, const char *path)
{
	size_t size;
	AUTO_FREE char *text = disk_read(path, MAX_MAP_BYTES, &size, NULL);
	if (!text)
		return;
	/* What "zinputctl import" has written has no mark, and is known until it is changed. */
	struct offer_mark mark = offer_mark_read(text);
	if (!mark.app)
		mark = (struct offer_mark){offers->mark.app, .layout = offer_digest_layout(text)};
	for (struct offer *offer = offers; offer < offers + count; offer++) {
		if (!offer->copy && mark.app == offer->mark.app &&
		    (mark.source == offer->mark.source || mark.layout == offer->mark.layout)) {
			offer->copy = text_copy(path);
			return;
		}
	}
}

void offer_find_copies(struct offer *offers, size_t count)
{
	for (size_t i = 0; i < count; i++) {
		free(offers[i].copy);
		offers[i].copy = NULL;
	}
	size_t file_count = 0;
	struct map_file *files = count ? map_files_list(&file_count) : NULL;
	for (size_t i = 0; i < file_count; i++)
		if (files[i].folder == MAP_FOLDER_USER && !strstr(files[i].name, UNSAVED_SUFFIX))
			match(offers, count, files[i].path);
	map_files_free(files, file_count);
}
