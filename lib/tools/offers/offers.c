#include "offers.h"

#include "config_files.h"
#include "dictionary.h"
#include "disk.h"
#include "import.h"
#include "ini_file.h"
#include "text.h"

#include <inttypes.h>
#include <string.h>

enum { MAX_FAULTS = 10, MAX_NAME_CHARACTERS = 80 };
/* Bounds the work for a folder of files that all give the same few layouts. */
enum { MAX_IMPORTS = 8 * MAX_OFFERS };

/* To be freed; NULL if nothing is left. */
static char *tidy_name(const char *text)
{
	AUTO_FREE char *printable = text_printable(text ? text : "");
	char *start = text_trim(printable);
	const char *end = start;
	for (int i = 0; i < MAX_NAME_CHARACTERS; i++)
		text_next(&end);
	start[end - start] = '\0';
	return *start ? text_copy(text_trim(start)) : NULL;
}

/* Where an imported map has its name, or would have it. */
struct name_line {
	size_t start, end;
	char *name;
};

static void find_name_line(void *data, const struct ini_entry *entry)
{
	struct name_line *line = data;
	if (strcmp(entry->section, "map") != 0 || line->name)
		return;
	if (!entry->name)
		line->start = line->end = entry->line_end;
	else if (strcmp(entry->name, "name") == 0)
		*line = (struct name_line){entry->line_start, entry->line_end,
					   ini_unquote(entry->value, NULL)};
}

static bool has_title(const struct offers *offers, const char *title)
{
	for (size_t i = 0; i < offers->count; i++)
		if (text_equals(offers->items[i].title, title))
			return true;
	return false;
}

static char *own_title(const struct offers *offers, const char *wanted)
{
	AUTO_FREE char *stem = tidy_name(wanted);
	char *title = text_copy(stem ? stem : "Layout");
	for (int number = 2; has_title(offers, title); number++) {
		free(title);
		title = text_format("%s %d", stem ? stem : "Layout", number);
	}
	return title;
}

/* The importer has named the map by the configuration's title, which seldom says what game it is for. */
static void name_and_mark(const struct offers *offers, struct offer *offer)
{
	AUTO_FREE char *imported = offer->text;
	struct name_line line = {0};
	struct problems problems = {0};
	ini_file_read(imported, strlen(imported), find_name_line, &line, &problems);
	problems_clear(&problems);
	offer->title = own_title(offers, line.name);
	free(line.name);

	offer->name = offers->count > 1 ? text_format("%s: %s", offers->game, offer->title)
					: text_copy(offers->game);
	AUTO_FREE char *mark = offer_mark_format(offer->mark);
	AUTO_FREE char *value = ini_quote(offer->name);
	offer->text = text_format("%s%.*sname = %s\n%s", mark, (int)line.start, imported, value,
				  imported + line.end);
}

static void offer_clear(struct offer *offer)
{
	free(offer->source);
	free(offer->title);
	free(offer->name);
	free(offer->text);
	free(offer->copy);
	strings_clear(&offer->notes);
}

/* Whether it is new to the set. */
static bool take_note(json_t *seen, const char *kind, uint64_t digest)
{
	AUTO_FREE char *key = text_format("%s %" PRIx64, kind, digest);
	bool is_new = dictionary_get(seen, key) == NOT_FOUND;
	dictionary_set(seen, key, 1);
	return is_new;
}

/* Gives whether it has been imported, if only to find that its layout is there already. */
static bool consider(struct offers *offers, const struct offers_wish *wish, const struct config_file *file,
		     json_t *seen)
{
	AUTO_FREE char *real = realpath(file->path, NULL);
	const char *path = real ? real : file->path;
	if (!take_note(seen, "path", offer_digest(path, strlen(path))))
		return false;

	size_t size;
	AUTO_FREE char *fault = NULL;
	AUTO_FREE char *bytes = disk_read(file->path, MAX_VDF_BYTES, &size, &fault);
	struct offer offer = {text_copy(file->path), config_file_is_used(file),
			      .mark = {wish->app, bytes ? offer_digest(bytes, size) : 0}};
	if (bytes && take_note(seen, "source", offer.mark.source))
		offer.text = import_text(file->path, bytes, size, wish->screen, &offer.notes, &fault);
	if (fault && offers->faults.count < MAX_FAULTS)
		strings_add(&offers->faults, text_copy(fault));

	bool is_imported = offer.text;
	offer.mark.layout = is_imported ? offer_digest_layout(offer.text) : 0;
	bool is_new = is_imported && take_note(seen, "layout", offer.mark.layout);
	offers->has_more = is_new && offers->count == MAX_OFFERS;
	if (is_new && !offers->has_more)
		offers->items[offers->count++] = offer;
	else
		offer_clear(&offer);
	return is_imported;
}

struct offers *offers_find(const struct offers_wish *wish)
{
	struct offers *offers = allocate(1, sizeof *offers);
	AUTO_INSTALLS struct installs installs = installs_find();
	AUTO_FREE char *name = installs_name_of_app(&installs, wish->app);
	offers->game = tidy_name(name ? name : wish->title);
	if (!offers->game)
		offers->game = text_format("Steam game %" PRIu32, wish->app);

	struct config_files files =
		wish->app ? config_files_find(&installs, wish->app, name) : (struct config_files){0};
	json_auto_t *seen = dictionary_new();
	int imports = 0;
	for (size_t i = 0; i < files.count && !offers->has_more && !wish->is_withdrawn; i++) {
		imports += consider(offers, wish, &files.items[i], seen);
		offers->has_more |= imports > MAX_IMPORTS;
	}
	config_files_clear(&files);

	for (size_t i = 0; i < offers->count; i++)
		name_and_mark(offers, &offers->items[i]);
	offer_find_copies(offers->items, offers->count);
	return offers;
}

void offers_free(struct offers *offers)
{
	if (!offers)
		return;
	for (size_t i = 0; i < offers->count; i++)
		offer_clear(&offers->items[i]);
	strings_clear(&offers->faults);
	free(offers->game);
	free(offers);
}
