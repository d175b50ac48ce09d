/* zinputctl game suggest: the layouts that the quick menu would offer. It writes nothing. */
#include "games.h"

#include "installs.h"
#include "launch.h"
#include "map_files.h"
#include "offers.h"
#include "text.h"

#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

enum { MOST_NOTES = 3 };

/* Sets the key, to be freed. Gives NULL, or the refusal. Steam may know a name that the store does not. */
static json_t *find_game(const char *word, const struct installs *installs, char **key)
{
	json_t *refused = game_word_find(word, true, key);
	if (reply_is(refused, ERROR_AMBIGUOUS) || (!refused && game_key_app(*key)))
		return refused;
	json_decref(refused);
	free(*key);
	AUTO_FREE char *id = text_format("%" PRIu32, installs_app_of_name(installs, word));
	*key = game_key_of_steam_id(id);
	return *key ? NULL
		    : refusal(ERROR_NO_GAME, "Steam has no game \"%s\"; give its name in Steam, or its id",
			      EXCERPT(word));
}

static json_t *list_of(const struct strings *texts)
{
	json_t *list = must(json_array());
	for (size_t i = 0; i < texts->count; i++)
		json_array_append_new(list, field_from_text(texts->items[i]));
	return list;
}

static void print_as_json(const char *key, const struct offers *offers, const struct strings *folders)
{
	json_t *layouts = must(json_array());
	for (const struct offer *offer = offers->items; offer < offers->items + offers->count; offer++)
		json_array_append_new(
			layouts, json_pack("{ss ss so sb so so so}", "name", offer->name, "title",
					   offer->title, "file", field_from_text(offer->source), "in_use",
					   offer->is_used, "saved", field_from_text(offer->copy), "notes",
					   list_of(&offer->notes), "text", field_from_text(offer->text)));
	json_auto_t *reply = must(json_pack(
		"{sb ss ss so sb so so}", "ok", true, "game", key, "title", offers->game, "layouts", layouts,
		"more", offers->has_more, "skipped", list_of(&offers->faults), "folders", list_of(folders)));
	print_json(stdout, reply);
}

/* The shell's ">" would write over a map that is there. */
static char *unused_path(const char *folder, const char *key)
{
	char *path = text_format("%s/%s.ini", folder, key);
	for (int number = 2; faccessat(AT_FDCWD, path, F_OK, AT_SYMLINK_NOFOLLOW) == 0; number++) {
		free(path);
		path = text_format("%s/%s-%d.ini", folder, key, number);
	}
	return path;
}

static void tell_how_to_take(const char *key, const struct offer *offer, const char *screen)
{
	AUTO_FREE char *folder = map_folder_path(MAP_FOLDER_USER);
	if (!folder)
		return;
	AUTO_FREE char *path = offer->copy ? text_copy(offer->copy) : unused_path(folder, key);
	AUTO_FREE char *map_word = launch_shell_word(path);
	AUTO_FREE char *folder_word = launch_shell_word(folder);
	AUTO_FREE char *source_word = launch_shell_word(offer->source);
	AUTO_FREE char *screen_word = launch_shell_word(screen ? screen : "");
	AUTO_FREE char *lines =
		text_copy("\nTo play with one, tap it in the game's quick menu. Or, for the first:");
	if (!offer->copy)
		text_append(&lines, "\n  mkdir -p %s\n  zinputctl import %s%s%s > %s", folder_word,
			    source_word, screen ? " --screen " : "", screen ? screen_word : "", map_word);
	text_append(&lines, "\n  zinputctl game set %s %s", key, map_word);
	print_lines(stderr, lines);
}

static void print_offers(const struct offers *offers)
{
	for (const struct offer *offer = offers->items; offer < offers->items + offers->count; offer++) {
		print_line("%s: %s%s", offers->game, offer->title,
			   offer->is_used ? " (in use in Steam)" : "");
		print_line("  from %s", offer->source);
		if (offer->copy)
			print_line("  saved as %s", offer->copy);
		for (size_t i = 0; i < offer->notes.count && i < MOST_NOTES; i++)
			print_line("  note: %s", offer->notes.items[i]);
		if (offer->notes.count > MOST_NOTES)
			print_line("  and %zu more notes", offer->notes.count - MOST_NOTES);
	}
	fflush(stdout);
	for (size_t i = 0; i < offers->faults.count; i++)
		print_complaint("passed over %s", offers->faults.items[i]);
	if (offers->has_more)
		print_complaint("Steam has more configurations for this game; only these are offered");
}

static void tell_of_none(const struct offers *offers, const struct strings *folders)
{
	AUTO_STRINGS struct strings places = installs_places();
	const struct strings *tried = folders->count ? folders : &places;
	if (folders->count)
		print_complaint(
			"no layout can be made for %s, as Steam has no usable controller configuration "
			"for it. Pick one in the game's controller settings. Looked in:",
			offers->game);
	else
		print_complaint("no layout can be made for %s, as there is no Steam folder. %s", offers->game,
				places.count ? "Looked for:" : "HOME is not set.");
	for (size_t i = 0; i < tried->count; i++) {
		AUTO_FREE char *shown = text_printable(tried->items[i]);
		fprintf(stderr, "  %s\n", shown);
	}
}

int game_suggest_main(const struct invocation *invocation)
{
	AUTO_FREE char *error = NULL;
	struct offers_wish wish = {0};
	if (!import_find_screen(invocation, &wish.screen, &error))
		return print_usage_error("game suggest", "%s", error);
	AUTO_INSTALLS struct installs installs = installs_find();
	AUTO_FREE char *key = NULL;
	json_auto_t *refused = find_game(invocation->arguments[0], &installs, &key);
	if (refused && session_is_refused(invocation, refused))
		return EXIT_FAILURE;

	AUTO_GAME_ENTRY struct game_entry entry;
	game_store_read(key, &entry, NULL);
	wish.app = game_key_app(key);
	wish.title = entry.title;
	struct offers *offers = offers_find(&wish);
	if (invocation->json) {
		print_as_json(key, offers, &installs.libraries);
	} else {
		print_offers(offers);
		if (offers->count)
			tell_how_to_take(key, offers->items, invocation->screen);
		else
			tell_of_none(offers, &installs.libraries);
	}
	offers_free(offers);
	return EXIT_SUCCESS;
}
