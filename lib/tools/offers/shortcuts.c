#include "shortcuts.h"

#include <endian.h>
#include <string.h>
#include <strings.h>

/* An item is its type, its key up to a NUL, and its value. An end has neither. */
enum item_type { BLOCK = 0, TEXT = 1, INTEGER = 2, FLOAT = 3, LONG_INTEGER = 7, END = 8 };
/* In a block of its own, in the block "shortcuts". */
enum { SHORTCUT_DEPTH = 2 };

/* These give what follows, or NULL if the file ends first. */
static const char *skip_text(const char *at, const char *end)
{
	const char *nul = memchr(at, '\0', (size_t)(end - at));
	return nul ? nul + 1 : NULL;
}

static const char *skip_value(char type, const char *at, const char *end)
{
	switch (type) {
	case BLOCK:
		return at;
	case TEXT:
		return skip_text(at, end);
	case INTEGER:
	case FLOAT:
		return end - at >= 4 ? at + 4 : NULL;
	case LONG_INTEGER:
		return end - at >= 8 ? at + 8 : NULL;
	default:
		return NULL;
	}
}

void shortcuts_read(const char *bytes, size_t size, game_handler *handler, void *data)
{
	const char *end = bytes + size;
	const char *name = NULL;
	uint32_t app = 0;
	long depth = 0;
	for (const char *at = bytes; at < end;) {
		char type = *at++;
		if (type == END) {
			if (depth-- != SHORTCUT_DEPTH)
				continue;
			if (app && name)
				handler(data, le32toh(app), name);
			app = 0;
			name = NULL;
			continue;
		}
		const char *key = at;
		const char *value = skip_text(key, end);
		at = value ? skip_value(type, value, end) : NULL;
		if (!at)
			return;
		if (type == BLOCK)
			depth++;
		else if (depth == SHORTCUT_DEPTH && type == TEXT && strcasecmp(key, "appname") == 0)
			name = value;
		else if (depth == SHORTCUT_DEPTH && type == INTEGER && strcasecmp(key, "appid") == 0)
			memcpy(&app, value, sizeof app);
	}
}
