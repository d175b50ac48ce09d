/* Asks for a picture of the game. Steam's own come first, as they lie where no player would find them. */
#include "editor.h"
#include "screenshots.h"
#include "sheets.h"
#include "thumbnails.h"

#define TITLE "Pick a screenshot"

enum { NEWEST_ROWS = 2, MAX_SHOWN = 300 };

static struct {
	GtkWidget *body;
	GArray *screenshots;
} sheet;

static void browse(const char *value)
{
	ui_ask_picture(TITLE, menu_load_backdrop);
}

static void fill_row(GtkWidget *tiles, int count)
{
	for (; count < picture_columns(sheet.body); count++)
		tiles_add(tiles, row_new(""));
}

/* Of that game or, for NULL, of any. Gives how many there are. */
static int add_pictures(const char *game, int limit)
{
	GtkWidget *tiles = ui_add(sheet.body, tiles_new(picture_columns(sheet.body)));
	int count = 0;
	for (unsigned i = 0; i < sheet.screenshots->len; i++) {
		const struct screenshot *shot = &g_array_index(sheet.screenshots, struct screenshot, i);
		if ((game && !g_str_equal(game, shot->game)) || count++ >= limit)
			continue;
		g_autoptr(GDateTime) taken = g_date_time_new_from_unix_local(shot->taken);
		g_autofree char *when = taken ? g_date_time_format(taken, "%F %R") : NULL;
		tiles_add(tiles, button_closing(picture_button_new(shot->path, shot->game, when,
								   menu_load_backdrop)));
	}
	fill_row(tiles, count);
	return count;
}

static void start_list(void)
{
	ui_empty(sheet.body);
	GtkWidget *scroller = gtk_widget_get_ancestor(sheet.body, GTK_TYPE_SCROLLED_WINDOW);
	gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller)), 0);
}

static action show_newest;

static void show_game(const char *game)
{
	start_list();
	GtkWidget *place = ui_add(sheet.body, row_new(""));
	ui_add(place, icon_button_new("up", "Up", show_newest, NULL));
	ui_add_wide(place, line_new(game, "hint"));
	if (add_pictures(game, MAX_SHOWN) > MAX_SHOWN)
		ui_add(sheet.body,
		       paragraph_new(WORDS("Only the newest %d are shown.", MAX_SHOWN), "note help"));
}

static void add_games(void)
{
	GtkWidget *tiles = ui_add(sheet.body, tiles_new(picture_columns(sheet.body)));
	g_autoptr(GHashTable) listed = g_hash_table_new(g_str_hash, g_str_equal);
	for (unsigned i = 0; i < sheet.screenshots->len; i++) {
		char *game = g_array_index(sheet.screenshots, struct screenshot, i).game;
		if (g_hash_table_add(listed, game))
			tiles_add(tiles, item_new("folder", game, NULL, show_game, game));
	}
	fill_row(tiles, (int)g_hash_table_size(listed));
}

static void show_newest(const char *value)
{
	int limit = NEWEST_ROWS * picture_columns(sheet.body);
	start_list();
	ui_add(sheet.body, line_new("Steam's newest", "note help"));
	if (add_pictures(NULL, limit) <= limit)
		return;
	ui_add(sheet.body, line_new("All of them, by game", "note help"));
	add_games();
}

void screenshot_sheet_open(void)
{
	g_clear_pointer(&sheet.screenshots, g_array_unref);
	sheet.screenshots = screenshots_find();
	if (!sheet.screenshots->len) {
		browse(NULL);
		return;
	}
	sheet.body = sheet_open(TITLE);
	ui_add(sheet_actions(), button_closing(button_new("Other folders", browse, NULL)));
	show_newest(NULL);
}
