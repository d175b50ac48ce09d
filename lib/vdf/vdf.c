#include "vdf.h"

#include "text.h"

#include <string.h>

#define SPACES " \t\r\n\v\f"

struct document {
	struct vdf root; /* first, so that its address frees the whole */
	char texts[];
};

enum token { TOKEN_END, TOKEN_TEXT, TOKEN_OPEN, TOKEN_CLOSE, TOKEN_UNENDED, TOKEN_BINARY };

struct reader {
	const char *at, *end;
	int line, token_line;
	char *room; /* for the next text */
	size_t room_size;
	const char *text; /* of the last TOKEN_TEXT */
};

static bool is_among(char character, const char *characters)
{
	return character && strchr(characters, character);
}

static struct reader reader_new(const char *text, size_t size, char *room, size_t room_size)
{
	size_t mark = text_mark_size(text, size);
	/* Steam ends some files with one. */
	while (size > mark && !text[size - 1])
		size--;
	return (struct reader){text + mark, text + size, .line = 1, .room = room, .room_size = room_size};
}

static void skip_until(struct reader *reader, const char *stops)
{
	while (reader->at < reader->end && !is_among(*reader->at, stops))
		reader->at++;
}

/* Spaces, comments, and conditions such as [$WIN32]. */
static void skip_gap(struct reader *reader)
{
	while (reader->at < reader->end) {
		const char *at = reader->at;
		if (is_among(*at, SPACES)) {
			reader->line += *reader->at++ == '\n';
		} else if (at + 1 < reader->end && at[0] == '/' && at[1] == '/') {
			skip_until(reader, "\r\n");
		} else if (at + 1 < reader->end && at[0] == '[' && is_among(at[1], "$!")) {
			skip_until(reader, "]\r\n");
			reader->at += reader->at < reader->end && *reader->at == ']';
		} else {
			return;
		}
	}
}

/* A backslash before anything else is itself, as in a path of Windows. */
static char take_quoted(struct reader *reader)
{
	static const char written[] = "\"\\nt", meant[] = "\"\\\n\t";
	char character = *reader->at++;
	reader->line += character == '\n';
	if (character == '\\' && reader->at < reader->end && is_among(*reader->at, written))
		return meant[strchr(written, *reader->at++) - written];
	return character;
}

static enum token read_text(struct reader *reader)
{
	bool is_quoted = *reader->at == '"';
	size_t length = 0;

	reader->at += is_quoted;
	while (reader->at < reader->end && !is_among(*reader->at, is_quoted ? "\"" : SPACES "\"{}")) {
		char character = *reader->at;
		if (!character)
			return TOKEN_BINARY;
		if (is_quoted)
			character = take_quoted(reader);
		else
			reader->at++;
		if (length + 1 < reader->room_size)
			reader->room[length++] = character;
	}
	if (is_quoted && reader->at == reader->end)
		return TOKEN_UNENDED;
	reader->at += is_quoted;
	reader->room[length++] = '\0';
	reader->text = reader->room;
	reader->room += length;
	reader->room_size -= length;
	return TOKEN_TEXT;
}

static enum token read_token(struct reader *reader)
{
	skip_gap(reader);
	reader->token_line = reader->line;
	if (reader->at == reader->end)
		return TOKEN_END;
	if (is_among(*reader->at, "{}"))
		return *reader->at++ == '{' ? TOKEN_OPEN : TOKEN_CLOSE;
	return read_text(reader);
}

/* The key is the one that waits for its value, or NULL. */
static bool fail_at(const struct reader *reader, enum token token, const char *key, char **error)
{
	int line = reader->token_line;
	if (token == TOKEN_BINARY)
		return fail(error, "line %d is not UTF-8 text; if an editor saved the file, save it as UTF-8",
			    reader->line);
	if (token == TOKEN_UNENDED)
		return fail(error, "the file is cut short: the quotes at line %d are never closed", line);
	if (token == TOKEN_END)
		return fail(error, "the file is cut short: it ends at line %d, within \"%s\"", line,
			    EXCERPT(key));
	if (key)
		return fail(error, "line %d: \"%s\" has no value", line, EXCERPT(key));
	return fail(error, "line %d: %s", line, token == TOKEN_OPEN ? "a block has no key" : "a } too many");
}

static bool read_blocks(struct reader *reader, struct vdf *root, char **error)
{
	struct {
		struct vdf *block, **tail;
	} open[MAX_VDF_DEPTH + 1] = {{root, &root->first}};

	for (int depth = 0;;) {
		enum token token = read_token(reader);
		if (token == TOKEN_END)
			return depth == 0 || fail_at(reader, token, open[depth].block->key, error);
		if (token == TOKEN_CLOSE && depth > 0) {
			depth--;
			continue;
		}
		if (token != TOKEN_TEXT)
			return fail_at(reader, token, NULL, error);

		struct vdf *item = *open[depth].tail = allocate(1, sizeof *item);
		open[depth].tail = &item->next;
		item->key = reader->text;
		token = read_token(reader);
		if (token == TOKEN_TEXT) {
			item->text = reader->text;
		} else if (token != TOKEN_OPEN) {
			return fail_at(reader, token, item->key, error);
		} else if (depth == MAX_VDF_DEPTH) {
			return fail(error, "line %d: blocks are nested past the limit of %d levels",
				    reader->token_line, MAX_VDF_DEPTH);
		} else {
			open[++depth].block = item;
			open[depth].tail = &item->first;
		}
	}
}

struct vdf *vdf_parse(const char *text, size_t size, char **error)
{
	if (size > MAX_VDF_BYTES) {
		fail(error, "larger than the limit of %d MiB", MAX_VDF_BYTES >> 20);
		return NULL;
	}
	/* A text with no quotes may be followed at once by the next. */
	size_t room_size = 2 * size + 1;
	struct document *document = allocate(1, sizeof *document + room_size);
	struct reader reader = reader_new(text, size, document->texts, room_size);

	document->root.key = "";
	if (read_blocks(&reader, &document->root, error))
		return &document->root;
	vdf_free(&document->root);
	return NULL;
}

void vdf_free(struct vdf *root)
{
	/* Moves each block's items out in front of it, so that there is only one list to walk. */
	for (struct vdf *item = root ? root->first : NULL, *next; item; item = next) {
		next = item->first;
		if (next) {
			item->first = next->next;
			next->next = item;
		} else {
			next = item->next;
			free(item);
		}
	}
	free(root);
}

bool vdf_starts_with(const char *text, size_t size, const char *key)
{
	AUTO_FREE char *room = allocate(strlen(key) + 2, 1);
	struct reader reader = reader_new(text, size, room, strlen(key) + 2);
	return read_token(&reader) == TOKEN_TEXT && text_is(reader.text, key);
}

static const struct vdf *find(const struct vdf *block, const char *key, bool is_block)
{
	FOR_EACH_VDF(item, block)
		if (!item->text == is_block && text_is(item->key, key))
			return item;
	return NULL;
}

const struct vdf *vdf_block(const struct vdf *block, const char *key)
{
	return find(block, key, true);
}

const char *vdf_text(const struct vdf *block, const char *key)
{
	const struct vdf *item = find(block, key, false);
	return item ? item->text : NULL;
}

size_t vdf_count(const struct vdf *block)
{
	size_t count = 0;
	FOR_EACH_VDF(item, block)
		count++;
	return count;
}
