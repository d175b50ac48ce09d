#include "document.h"

#include "lint.h"
#include "map_files.h"
#include "screen_size.h"

enum { MAX_UNDO_STEPS = 500 };

static GBytes *snapshot(const struct document *document)
{
	return g_bytes_new(document->text->str, document->text->len);
}

static bool holds_text(const struct document *document, GBytes *bytes)
{
	g_autoptr(GBytes) text = g_bytes_new_static(document->text->str, document->text->len);
	return bytes && g_bytes_equal(text, bytes);
}

static void parse(struct document *document)
{
	g_autofree char *origin =
		g_strconcat(document->folder, *document->folder ? "/" : "", document->name, ".ini", NULL);
	zinput_map_unref(document->map);
	document->map = map_read(origin, document->text->str, document->text->len);
	document->serial++;
}

void document_restore(struct document *document, GBytes *bytes)
{
	size_t size;
	const char *text = g_bytes_get_data(bytes, &size);
	g_string_append_len(g_string_truncate(document->text, 0), text, (gssize)size);
	parse(document);
}

static void forget(GQueue *steps)
{
	g_queue_clear_full(steps, (GDestroyNotify)g_bytes_unref);
}

struct document *document_new(const char *name, const char *text, size_t size)
{
	struct document *document = g_new0(struct document, 1);
	document->name = g_strdup(name);
	AUTO_FREE char *folder = map_folder_path(MAP_FOLDER_USER);
	document->folder = g_strdup(folder ? folder : "");
	document->text = g_string_new_len(text, (gssize)size);
	document->screen = ASSUMED_SCREEN_MM;
	document->tags = g_new0(struct tags, 1);
	document->committed = snapshot(document);
	parse(document);
	return document;
}

void document_free(struct document *document)
{
	if (!document)
		return;
	forget(&document->undo);
	forget(&document->redo);
	g_bytes_unref(document->committed);
	g_bytes_unref(document->clean);
	problems_clear(&document->warnings);
	zinput_map_unref(document->map);
	g_string_free(document->text, true);
	g_free(document->tags);
	g_free(document->name);
	g_free(document->path);
	g_free(document->origin);
	g_free(document->folder);
	g_free(document->rescue_path);
	g_bytes_unref(document->rescued);
	g_free(document);
}

void document_set_folder(struct document *document, const char *folder)
{
	char *copy = g_strdup(folder);
	g_free(document->folder);
	document->folder = copy;
	parse(document);
}

void document_set_screen(struct document *document, struct size_mm screen)
{
	document->screen = screen;
	document->serial++;
}

const struct control *document_control(const struct document *document, int index)
{
	return index >= 0 && index < document->map->own_count ? &document->map->controls[index] : NULL;
}

const struct problems *document_problems(struct document *document)
{
	if (document->map->errors.count)
		return &document->map->errors;
	if (document->linted_serial != document->serial) {
		problems_clear(&document->warnings);
		map_lint(document->map, document->screen, &document->warnings);
		document->linted_serial = document->serial;
	}
	return &document->warnings;
}

bool document_is_modified(const struct document *document)
{
	return !holds_text(document, document->clean);
}

void document_mark_clean(struct document *document, const char *path)
{
	char *copy = g_strdup(path);
	g_free(document->path);
	document->path = copy;
	g_bytes_unref(document->clean);
	document->clean = snapshot(document);
}

void document_splice(struct document *document, size_t start, size_t end, const char *text)
{
	g_autoptr(GBytes) before = snapshot(document);
	g_string_erase(document->text, (gssize)start, (gssize)(end - start));
	g_string_insert(document->text, (gssize)start, text);
	parse(document);
	/* The parser would stop short, and controls would vanish in the middle of an edit. */
	if (document->text->len > MAX_MAP_BYTES || problems_are_full(&document->map->errors)) {
		document->overflowed = true;
		document_restore(document, before);
	}
}

void document_roll_back(struct document *document)
{
	document->overflowed = false;
	if (!holds_text(document, document->committed))
		document_restore(document, document->committed);
}

bool document_commit(struct document *document)
{
	if (document->overflowed) {
		document_roll_back(document);
		return false;
	}
	if (holds_text(document, document->committed))
		return true;

	g_queue_push_head(&document->undo, document->committed);
	if (document->undo.length > MAX_UNDO_STEPS)
		g_bytes_unref(g_queue_pop_tail(&document->undo));
	forget(&document->redo);
	document->committed = snapshot(document);
	return true;
}

static int first_changed_line(const GString *text, GBytes *other)
{
	size_t size;
	const char *old = g_bytes_get_data(other, &size);
	int line = 1;
	for (size_t i = 0; i < MIN(size, text->len) && old[i] == text->str[i]; i++)
		line += old[i] == '\n' || (old[i] == '\r' && text->str[i + 1] != '\n');
	return line;
}

static bool are_namesakes(const struct control *a, const struct control *b)
{
	return a->kind == b->kind && g_str_equal(a->name, b->name);
}

static int changed_control(const struct document *document, const struct zinput_map *old, GBytes *old_text)
{
	const struct zinput_map *map = document->map;
	int index = 0;
	if (map->own_count < old->own_count)
		return NO_CONTROL;
	if (map->own_count > old->own_count) {
		while (index < old->own_count && are_namesakes(&map->controls[index], &old->controls[index]))
			index++;
		return index;
	}

	int line = first_changed_line(document->text, old_text);
	while (index < map->own_count && map->controls[index].line <= line)
		index++;
	bool in_map_section = index == 0 || (map->line > map->controls[index - 1].line && map->line <= line);
	return in_map_section ? NO_CONTROL : index - 1;
}

static int step(struct document *document, GQueue *from, GQueue *to)
{
	document_commit(document);
	if (!from->length)
		return NO_CONTROL;

	AUTO_MAP struct zinput_map *old = zinput_map_ref(document->map);
	g_queue_push_head(to, document->committed);
	document->committed = g_queue_pop_head(from);
	document_restore(document, document->committed);
	return changed_control(document, old, g_queue_peek_head(to));
}

int document_undo(struct document *document)
{
	return step(document, &document->undo, &document->redo);
}

int document_redo(struct document *document)
{
	return step(document, &document->redo, &document->undo);
}
