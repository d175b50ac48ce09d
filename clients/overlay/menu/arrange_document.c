#include "arrange.h"

#include "map_files.h"
#include "storage.h"
#include "text.h"

const struct control *arrange_selection(const struct menu *menu)
{
	return document_control(menu->arrange.document, menu->arrange.selected);
}

struct sight arrange_sight(const struct menu *menu)
{
	return place_sight(menu->arrange.document, menu->arrange.context, menu->arrange.selected);
}

static bool has_own_controls(const struct zinput_map *map, const char *context)
{
	for (int i = 0; i < map->own_count; i++)
		if (control_has_place(&map->controls[i]) && !control_is_everywhere(&map->controls[i]) &&
		    control_is_in_context(&map->controls[i], context))
			return true;
	return false;
}

const char *arrange_next_context(const struct menu *menu)
{
	const struct zinput_map *map = menu->arrange.document->map;
	const struct strings *contexts = &map->contexts;
	size_t at = 0;
	while (at < contexts->count && !g_str_equal(contexts->items[at], menu->arrange.context))
		at++;
	for (size_t i = 1; i <= contexts->count; i++) {
		const char *next = contexts->items[(at + i) % contexts->count];
		if (has_own_controls(map, next))
			return next;
	}
	return menu->arrange.context;
}

void arrange_select(struct menu *menu, int index)
{
	struct arrangement *arrange = &menu->arrange;
	arrange->selected = index;
	arrange->refusal = NULL;
	const struct control *control = arrange_selection(menu);
	if (control && !control_is_in_context(control, arrange->context))
		g_strlcpy(arrange->context, control->contexts.items[0], sizeof arrange->context);
}

static struct document *open_document(const char *path, struct size_mm screen, char **error)
{
	AUTO_FREE char *real = map_files_resolve(path, error);
	if (!real)
		return NULL;
	const char *cause = shelf_check_file(real);
	if (cause) {
		fail(error, "Its file cannot be read. %s: %s", real, cause);
		return NULL;
	}
	struct strings notes = {0};
	struct document *document = storage_open(real, screen, &notes, error);
	strings_clear(&notes);
	if (document && document->map->errors.count) {
		const struct problem *first = document->map->errors.items;
		fail(error, "Its file now has an error, which the editor can mend. Line %d: %s", first->line,
		     first->text);
		g_clear_pointer(&document, document_free);
	}
	return document;
}

void arrange_open(struct menu *menu, const struct press *press)
{
	const struct menu_facts *facts = &menu->facts;
	struct arrangement *arrange = &menu->arrange;
	AUTO_FREE char *error = NULL;
	struct document *document =
		facts->path ? open_document(facts->path, facts->canvas.screen, &error) : NULL;
	if (!document) {
		dialog_ask(menu, "This layout cannot be arranged",
			   error ? error : "A program has sent it, so there is no file to change.", NULL);
		return;
	}

	*arrange = (struct arrangement){document, g_strdup(facts->path), .selected = NO_CONTROL,
					.edition = ++menu->editions};
	document_set_screen(document, furnish_scaled_screen(menu));
	const char *start = document->map->start[0] ? document->map->start : DEFAULT_CONTEXT;
	bool is_there = has_own_controls(document->map, facts->context) &&
			!g_str_equal(facts->context, KEYBOARD_CONTEXT);
	g_strlcpy(arrange->context, is_there ? facts->context : start, sizeof arrange->context);
	toolbar_find_room(menu);
	menu_turn_to(menu, PAGE_ARRANGE);
}

/* The document is its own, so a change of the game or its map leaves it alone. */
void arrange_follow_facts(struct menu *menu)
{
	AUTO_FREE char *real = menu->facts.path ? map_files_resolve(menu->facts.path, NULL) : NULL;
	menu->cannot_arrange = !real || shelf_check_file(real);

	struct document *document = menu->arrange.document;
	struct size_mm screen = furnish_scaled_screen(menu);
	if (document &&
	    (screen.width != document->screen.width || screen.height != document->screen.height)) {
		presses_cancel(menu);
		document_set_screen(document, screen);
		toolbar_find_room(menu);
	}
}

bool arrange_commit(struct menu *menu)
{
	struct document *document = menu->arrange.document;
	menu->arrange.refusal = NULL;
	if (document->map->errors.count) {
		dialog_ask(menu, "That would break the layout", document->map->errors.items[0].text, NULL);
		document_roll_back(document);
		return false;
	}
	if (!document_commit(document)) {
		dialog_ask(menu, "That does not fit", DOCUMENT_FULL, NULL);
		return false;
	}
	menu->arrange.needs_rescue = true;
	return true;
}

static void drop(struct arrangement *arrange)
{
	document_free(arrange->document);
	g_free(arrange->former_path);
	*arrange = (struct arrangement){0};
}

void arrange_leave(struct menu *menu)
{
	storage_drop_rescue(menu->arrange.document);
	drop(&menu->arrange);
	menu_turn_to(menu, PAGE_LAYOUTS);
}

void arrange_abandon(struct menu *menu)
{
	arrange_join_save(menu);
	if (menu->arrange.document)
		storage_update_rescue(menu->arrange.document);
	drop(&menu->arrange);
}

bool arrange_prepare(struct menu *menu)
{
	struct arrangement *arrange = &menu->arrange;
	if (arrange->saving) {
		arrange_await_save(menu);
		return true;
	}
	/* The overlay may be killed, and then nothing is freed. */
	if (!arrange->needs_rescue)
		return false;
	arrange->needs_rescue = false;
	storage_update_rescue(arrange->document);
	return true;
}
