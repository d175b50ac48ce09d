/* zinputctl game list */
#include "games.h"

#include "map.h"
#include "map_files.h"
#include "text.h"

#include <math.h>
#include <string.h>
#include <sys/param.h>
#include <unistd.h>

enum { COLUMNS = 4, MAX_COLUMN_WIDTH = 40 };

static json_t *number_or_null(double number)
{
	return isnan(number) ? json_null() : json_real(number);
}

static const char *state_of(const struct game_entry *entry, const char *path)
{
	if (!entry->map)
		return entry->off ? "off" : "unset";
	if (!path)
		return "gone";
	AUTO_MAP struct zinput_map *map = zinput_map_load(path, NULL);
	return map ? "ok" : "broken";
}

/* Sets whether it holds more than a title and the hint. */
static json_t *describe(const char *key, bool *is_listed)
{
	AUTO_GAME_ENTRY struct game_entry entry;
	AUTO_FREE char *error = NULL;
	bool is_read = game_store_read(key, &entry, &error);
	AUTO_FREE char *path = entry.map ? map_files_find(entry.map, NULL) : NULL;
	AUTO_FREE char *shown = text_printable(key);
	*is_listed = !is_read || entry.warning || game_entry_has_choices(&entry);
	return must(json_pack("{ss so so so ss so so so so}", "game", shown, "title",
			      field_from_text(entry.title), "map", field_from_text(entry.map), "path",
			      field_from_text(path), "state", is_read ? state_of(&entry, path) : "unreadable",
			      "sensitivity", number_or_null(entry.sensitivity), "scale",
			      number_or_null(entry.scale), "opacity", number_or_null(entry.opacity),
			      "warning", field_from_text(is_read ? entry.warning : error)));
}

json_t *game_describe(const char *key)
{
	bool is_listed;
	return describe(key, &is_listed);
}

static json_t *describe_listed(void)
{
	json_t *games = must(json_array());
	struct strings keys = game_store_keys();
	for (size_t i = 0; i < keys.count; i++) {
		bool is_listed;
		json_auto_t *game = describe(keys.items[i], &is_listed);
		if (is_listed)
			json_array_append(games, game);
	}
	strings_clear(&keys);
	return games;
}

char *game_settings_text(const json_t *game)
{
	static const struct {
		const char *field, *label;
	} settings[] = {{"sensitivity", "sensitivity"}, {"scale", "size"}, {"opacity", "opacity"}};
	char *text = text_copy("");
	for (size_t i = 0; i < LENGTH(settings); i++) {
		const json_t *value = json_object_get(game, settings[i].field);
		if (json_is_number(value))
			text_append(&text, "%s%s %s", *text ? ", " : "", settings[i].label,
				    DECIMAL(json_number_value(value), 6));
	}
	return text;
}

static char *map_text(const json_t *game)
{
	const char *map = field_text(game, "map"), *state = field_text(game, "state");
	if (field_is(game, "state", "off"))
		return text_copy(NO_MAP_WORD);
	if (field_is(game, "state", "ok") || field_is(game, "state", "unset"))
		return text_copy(map);
	return text_format("%s%s(%s)", map, *map ? " " : "", state);
}

static void add_row(struct strings *cells, const json_t *game)
{
	AUTO_FREE char *map = map_text(game);
	strings_add(cells, text_printable(field_text(game, "game")));
	strings_add(cells, text_printable(field_text(game, "title")));
	strings_add(cells, text_printable(map));
	strings_add(cells, game_settings_text(game));
}

static int characters_in(const char *text)
{
	int count = 0;
	for (; *text; text++)
		count += (*text & 0xc0) != 0x80;
	return count;
}

/* In columns for people; with tabs for programs, as a title has spaces. */
static void print_table(const json_t *games, bool in_columns)
{
	static const char *const headings[COLUMNS] = {"GAME", "TITLE", "MAP", "SETTINGS"};
	struct strings cells = {0};
	for (size_t i = 0; in_columns && i < COLUMNS; i++)
		strings_add(&cells, text_copy(headings[i]));
	for (size_t i = 0; i < json_array_size(games); i++)
		add_row(&cells, json_array_get(games, i));

	int widths[COLUMNS] = {0};
	for (size_t i = 0; i < cells.count; i++)
		widths[i % COLUMNS] =
			MAX(widths[i % COLUMNS], MIN(characters_in(cells.items[i]), MAX_COLUMN_WIDTH));
	for (size_t i = 0; i < cells.count; i++) {
		fputs(cells.items[i], stdout);
		if (i % COLUMNS == COLUMNS - 1)
			putchar('\n');
		else if (in_columns)
			printf("%*s", 2 + MAX(widths[i % COLUMNS] - characters_in(cells.items[i]), 0), "");
		else
			putchar('\t');
	}
	strings_clear(&cells);
}

int game_list_main(const struct invocation *invocation)
{
	json_t *games = describe_listed();
	json_auto_t *reply = must(json_pack("{sb so}", "ok", true, "games", games));
	if (invocation->json) {
		print_json(stdout, reply);
		return EXIT_SUCCESS;
	}

	if (json_array_size(games))
		print_table(games, isatty(STDOUT_FILENO));
	else
		print_complaint(
			"nothing is chosen for any game yet; pick a layout in a game's quick menu, or run: "
			"zinputctl game set GAME MAP");
	fflush(stdout);
	for (size_t i = 0; i < json_array_size(games); i++)
		if (*field_text(json_array_get(games, i), "warning"))
			print_complaint("warning: %s", field_text(json_array_get(games, i), "warning"));
	return EXIT_SUCCESS;
}
