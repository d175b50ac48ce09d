#include "config.h"

#include "screen_size.h"
#include "text.h"

#include <string.h>
#include <strings.h>

/* Each of these gives NULL, or a message to be freed. */

static char *read_text(const char *value, char **text)
{
	const char *error;
	char *unquoted = ini_unquote(value, &error);
	if (!unquoted)
		return text_copy(error);
	free(*text);
	*text = unquoted;
	return NULL;
}

static char *read_orientation(const char *text, struct panel_hint *hint)
{
	return orientation_parse(text, &hint->orientation);
}

static char *read_size(const char *text, struct panel_hint *hint)
{
	struct size_mm mm = {0};
	const char *error = text_is(text, "auto") ? NULL : screen_size_parse(text, &mm);
	if (error)
		return text_copy(error);
	hint->mm = (struct extent){mm.width, mm.height};
	return NULL;
}

/* Names have spaces in them, so only commas part the items. */
static char *read_screens(const char *value, struct strings *screens)
{
	const char *error;
	struct strings items = {0};
	char *listed = text_format("%s%s", value, *value && value[strlen(value) - 1] != ',' ? "," : "");
	bool split = ini_split(listed, &items, &error);
	free(listed);
	for (size_t i = 0; split && i < items.count; i++)
		strings_add(screens, text_copy(items.items[i]));
	strings_clear(&items);
	return split ? NULL : text_copy(error);
}

static char *read_panel_option(const struct ini_entry *entry, struct panel_hint *hint)
{
	char *text = NULL;
	char *error = read_text(entry->value, &text);
	if (!error)
		error = text_is(entry->name, "orientation") ? read_orientation(text, hint)
							    : read_size(text, hint);
	free(text);
	return error;
}

static bool is_panel_option(const char *name)
{
	return text_is(name, "orientation") || text_is(name, "screen_size");
}

static char *unknown_option(const char *name, const char *const *known)
{
	struct suggestion suggestion = {.word = name};
	while (*known)
		suggestion_offer(&suggestion, *known++);
	return suggestion_message(&suggestion, "option");
}

static void report(struct problems *problems, const struct ini_entry *entry, char *error)
{
	if (error)
		problems_add(problems, entry->line, NO_CONTROL, NULL, "%s: %s", entry->name, error);
	free(error);
}

struct config_reader {
	struct config *config;
	struct problems *problems;
	struct strings seen;
};

static bool is_listed(const struct strings *list, const char *text)
{
	for (size_t i = 0; i < list->count; i++)
		if (strcasecmp(list->items[i], text) == 0)
			return true;
	return false;
}

static char *read_config_option(struct config_reader *reader, const struct ini_entry *entry)
{
	static const char *const known[] = {"orientation", "screen_size", "screens", "ignore", "map", NULL};
	struct config *config = reader->config;
	if (text_is(entry->name, "screens"))
		return read_screens(entry->value, &config->screens);
	if (text_is(entry->name, "ignore"))
		return read_screens(entry->value, &config->ignore);
	if (!is_panel_option(entry->name) && !text_is(entry->name, "map"))
		return unknown_option(entry->name, known);
	if (is_listed(&reader->seen, entry->name))
		return text_copy("given twice");
	strings_add(&reader->seen, text_copy(entry->name));
	if (is_panel_option(entry->name))
		return read_panel_option(entry, &config->panel);
	return *entry->value ? read_text(entry->value, &config->map) : NULL;
}

static void read_config_entry(void *data, const struct ini_entry *entry)
{
	struct config_reader *reader = data;
	if (entry->name)
		report(reader->problems, entry, read_config_option(reader, entry));
	else
		problems_add(reader->problems, entry->line, NO_CONTROL, NULL,
			     "[%s]: this file has no sections; remove the line", entry->section);
}

void config_read(struct config *config, const char *text, size_t size, struct problems *problems)
{
	struct config_reader reader = {.config = config, .problems = problems};
	ini_file_read(text, size, read_config_entry, &reader, problems);
	strings_clear(&reader.seen);
}

void config_clear(struct config *config)
{
	strings_clear(&config->screens);
	strings_clear(&config->ignore);
	free(config->map);
	*config = (struct config){0};
}

bool config_takes_screen(const struct config *config, const char *name, const char *id)
{
	if (is_listed(&config->ignore, name) || is_listed(&config->ignore, id))
		return false;
	return config->screens.count == 0 || is_listed(&config->screens, name) ||
	       is_listed(&config->screens, id);
}

struct panels_reader {
	const char *vendor, *product;
	struct panel_hint *found;
	struct problems *problems;
	struct {
		int line;
		char *vendor, *product;
		struct panel_hint hint;
	} section;
};

static void end_panel(struct panels_reader *reader)
{
	char *vendor = reader->section.vendor, *product = reader->section.product;
	if (vendor && product) {
		if (strcasecmp(vendor, reader->vendor) == 0 && strcasecmp(product, reader->product) == 0)
			*reader->found = reader->section.hint;
	} else if (reader->section.line) {
		problems_add(reader->problems, reader->section.line, NO_CONTROL, NULL,
			     "this section needs a vendor and a product");
	}
	free(vendor);
	free(product);
	memset(&reader->section, 0, sizeof reader->section);
}

static char *read_panels_option(struct panels_reader *reader, const struct ini_entry *entry)
{
	static const char *const known[] = {"vendor", "product", "orientation", "screen_size", NULL};
	if (!reader->section.line)
		return text_copy("put it under a section that names the machine, such as [Steam Deck]");
	if (text_is(entry->name, "vendor"))
		return read_text(entry->value, &reader->section.vendor);
	if (text_is(entry->name, "product"))
		return read_text(entry->value, &reader->section.product);
	if (is_panel_option(entry->name))
		return read_panel_option(entry, &reader->section.hint);
	return unknown_option(entry->name, known);
}

static void read_panels_entry(void *data, const struct ini_entry *entry)
{
	struct panels_reader *reader = data;
	if (entry->name) {
		report(reader->problems, entry, read_panels_option(reader, entry));
		return;
	}
	end_panel(reader);
	reader->section.line = entry->line;
}

void panels_read(struct panel_hint *hint, const char *vendor, const char *product, const char *text,
		 size_t size, struct problems *problems)
{
	struct panels_reader reader = {
		.vendor = vendor, .product = product, .found = hint, .problems = problems};
	ini_file_read(text, size, read_panels_entry, &reader, problems);
	end_panel(&reader);
}
