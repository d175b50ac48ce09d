#include "config.h"

#include "option.h"
#include "screen_size.h"
#include "text.h"

#include <string.h>
#include <strings.h>

static bool read_text(const char *value, char **text, char **error)
{
	char *unquoted = ini_unquote(value, error);
	if (!unquoted)
		return false;
	free(*text);
	*text = unquoted;
	return true;
}

/* Names have spaces in them, so only commas part the items. */
static bool read_screens(const char *value, struct strings *screens, char **error)
{
	struct strings items = {0};
	AUTO_FREE char *listed =
		text_format("%s%s", value, *value && value[strlen(value) - 1] != ',' ? "," : "");
	bool split = ini_split(listed, &items, error);
	for (size_t i = 0; split && i < items.count; i++)
		strings_add(screens, text_copy(items.items[i]));
	strings_clear(&items);
	return split;
}

static bool read_panel_option(const struct ini_entry *entry, struct panel_hint *hint, char **error)
{
	AUTO_FREE char *text = NULL;
	if (!read_text(entry->value, &text, error))
		return false;
	if (text_is(entry->name, "orientation"))
		return orientation_parse(text, &hint->orientation, error);
	struct size_mm mm = {0};
	if (!text_is(text, "auto") && !screen_size_parse(text, &mm, error))
		return false;
	hint->mm = (struct extent){mm.width, mm.height};
	return true;
}

static bool read_swipe(const char *value, struct config *config, char **error)
{
	bool is_on = true;
	bool is_valid = option_parse(&(struct map_option){"menu_swipe", OPTION_FLAG}, &is_on, value, error);
	config->has_no_swipe = !is_on;
	return is_valid;
}

static bool check_name(const char *name, const char *const *known, char **error)
{
	struct suggestion suggestion = {.word = name};
	for (const char *const *each = known; *each; each++)
		suggestion_offer(&suggestion, *each);
	return text_find(known, name) >= 0 || fail_unknown(error, &suggestion, "option");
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

static bool read_config_option(struct config_reader *reader, const struct ini_entry *entry, char **error)
{
	static const char *const known[] = {"orientation", "screen_size", "screens", "ignore",
					    "map",         "menu_swipe",  NULL};
	struct config *config = reader->config;
	if (!check_name(entry->name, known, error))
		return false;
	if (text_is(entry->name, "screens"))
		return read_screens(entry->value, &config->screens, error);
	if (text_is(entry->name, "ignore"))
		return read_screens(entry->value, &config->ignore, error);
	if (is_listed(&reader->seen, entry->name))
		return fail(error, "given twice");
	strings_add(&reader->seen, text_copy(entry->name));
	if (text_is(entry->name, "map"))
		return !*entry->value || read_text(entry->value, &config->map, error);
	if (text_is(entry->name, "menu_swipe"))
		return read_swipe(entry->value, config, error);
	return read_panel_option(entry, &config->panel, error);
}

static void read_config_entry(void *data, const struct ini_entry *entry)
{
	struct config_reader *reader = data;
	AUTO_FREE char *error = NULL;
	if (!entry->name)
		problems_add(reader->problems, entry->line, NO_CONTROL, NULL,
			     "[%s]: this file has no sections; remove the line", entry->section);
	else if (!read_config_option(reader, entry, &error))
		problems_add(reader->problems, entry->line, NO_CONTROL, NULL, "%s: %s", entry->name, error);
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
	AUTO_FREE char *vendor = reader->section.vendor, *product = reader->section.product;
	if (vendor && product) {
		if (strcasecmp(vendor, reader->vendor) == 0 && strcasecmp(product, reader->product) == 0)
			*reader->found = reader->section.hint;
	} else if (reader->section.line) {
		problems_add(reader->problems, reader->section.line, NO_CONTROL, NULL,
			     "this section needs a vendor and a product");
	}
	memset(&reader->section, 0, sizeof reader->section);
}

static bool read_panels_option(struct panels_reader *reader, const struct ini_entry *entry, char **error)
{
	static const char *const known[] = {"vendor", "product", "orientation", "screen_size", NULL};
	if (!reader->section.line)
		return fail(error, "put it under a section that names the machine, such as [Steam Deck]");
	if (text_is(entry->name, "vendor"))
		return read_text(entry->value, &reader->section.vendor, error);
	if (text_is(entry->name, "product"))
		return read_text(entry->value, &reader->section.product, error);
	return check_name(entry->name, known, error) &&
	       read_panel_option(entry, &reader->section.hint, error);
}

static void read_panels_entry(void *data, const struct ini_entry *entry)
{
	struct panels_reader *reader = data;
	AUTO_FREE char *error = NULL;
	if (!entry->name) {
		end_panel(reader);
		reader->section.line = entry->line;
	} else if (!read_panels_option(reader, entry, &error)) {
		problems_add(reader->problems, entry->line, NO_CONTROL, NULL, "%s: %s", entry->name, error);
	}
}

void panels_read(struct panel_hint *hint, const char *vendor, const char *product, const char *text,
		 size_t size, struct problems *problems)
{
	struct panels_reader reader = {
		.vendor = vendor, .product = product, .found = hint, .problems = problems};
	ini_file_read(text, size, read_panels_entry, &reader, problems);
	end_panel(&reader);
}
