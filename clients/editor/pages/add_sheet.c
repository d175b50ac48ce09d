/* Add: ready-made controls, of which one visit takes any number, and a blank one of each kind. */
#include "editor.h"
#include "ready.h"
#include "sheets.h"
#include "text.h"

#define CURSOR_NOTE "For the game's menus, tap the Cursor button when you play."

enum { SAMPLE_AREA_MM = 12, READY_COLUMNS = 6 };

static struct {
	GtkWidget *pages[2], *tabs[2]; /* by whether they are the ready-made */
	GPtrArray *ready;              /* the tiles, in the order of the groups */
	GtkWidget *cursor_note;
	struct ready_visit visit;
	bool shows_ready, followed_cursor;
} sheet;

static void add_preset(const char *title)
{
	const struct preset *preset = preset_list();
	while (!g_str_equal(preset->title, title))
		preset++;
	editor.selected = preset_add(editor.document, preset, editing_sight());
	if (menu_set_yield_cursor(editor.document, editor.selected))
		ui_toast(CURSOR_NOTE);
	editing_commit();
	const char *option =
		editing_control() ? preset_question(editor.document, preset, editor.selected) : NULL;
	if (option)
		option_ask(option);
	else if (editing_control() && preset->kind == KIND_DRAWER)
		ui_toast("While a drawer is open, Add puts buttons and grids into it.");
}

static void add_menu_set(const char *value)
{
	editor.selected = NO_CONTROL;
	menu_set_add(editor.document);
	editing_commit();
}

static GtkWidget *menu_set_tile_new(void)
{
	return button_closing(ui_style(
		item_new("keyboard", "Menus and keyboard", "A cursor, Esc and typing", add_menu_set, NULL),
		"offered"));
}

static gboolean draw_sample(GtkWidget *widget, cairo_t *cairo, const struct preset *preset)
{
	bool is_area = kind_schema(preset->kind)->is_surface;
	double side = is_area ? SAMPLE_AREA_MM : preset->width;
	/* So small a button shows its icon alone, and its title is beside it. */
	if (preset->kind == KIND_BUTTON && preset->seat.y != 0)
		side = MIN_TARGET_MM;
	g_autofree char *text =
		g_strdup_printf("[%s %s]\n%s\nat = 50%%, 50%%\nsize = %.0fmm", kind_name(preset->kind),
				preset->stem, preset->sample ? preset->sample : "", side);
	if (preset->height > 0)
		text_append(&text, ", %.0fmm", is_area ? side : preset->height);
	/* An edge swipe would show only a line at the edge. */
	for (size_t i = 0; preset->kind != KIND_SWIPE && i < LENGTH(preset->options) && preset->options[i][0];
	     i++)
		text_append(&text, "\n%s = %s", preset->options[i][0], preset->options[i][1]);

	AUTO_MAP struct zinput_map *map = map_read("sample", text, strlen(text));
	double width = gtk_widget_get_allocated_width(widget);
	double height = gtk_widget_get_allocated_height(widget);
	double pitch =
		1.1 * fmax(side / width, (is_area || preset->height <= 0 ? side : preset->height) / height);
	draw_control(cairo, &(struct canvas){{width * pitch, height * pitch}, width, height}, map,
		     map->controls, NULL, 1);
	return false;
}

static GtkWidget *sample_new(const struct preset *preset)
{
	GtkWidget *sample = row_new("sample");
	g_signal_connect(sample, "draw", G_CALLBACK(draw_sample), (void *)preset);
	return sample;
}

static GtkWidget *blanks_new(void)
{
	const struct control *drawer = document_control(editor.document, editing_sight().drawer);
	GtkWidget *page = column_new("");
	if (drawer)
		ui_add(page,
		       paragraph_new(WORDS("A button or a grid goes into “%s”.", drawer->name), "note help"));
	GtkWidget *tiles = ui_add_wide(page, tiles_new(3));
	for (const struct preset *preset = preset_list(); preset->title; preset++) {
		GtkWidget *button = tiles_add(
			tiles, ui_style(button_closing(button_bare(preset->title, add_preset, preset->title)),
					"item blank"));
		GtkWidget *face = ui_add(button, row_new(""));
		ui_add(face, sample_new(preset));
		GtkWidget *words = ui_add_wide(face, lines_new(""));
		ui_add(words, line_new(preset->title, ""));
		ui_add(words, paragraph_new(preset->help, "note"));
	}
	if (menu_set_is_missing(editor.document->map))
		tiles_add(tiles, menu_set_tile_new());
	return page;
}

static const struct preset *preset_of(GtkWidget *tile)
{
	return g_object_get_data(G_OBJECT(tile), "preset");
}

static void mark_ready(void)
{
	for (unsigned i = 0; i < sheet.ready->len; i++) {
		GtkWidget *tile = sheet.ready->pdata[i];
		int index = ready_find(editor.document, preset_of(tile), editor.context);
		g_autofree char *keys = ready_describe(editor.document, preset_of(tile), index);
		ui_set_class(tile, "on", index != NO_CONTROL);
		label_show(g_object_get_data(G_OBJECT(tile), "keys"), keys);
	}
	gtk_widget_set_visible(sheet.cursor_note, sheet.followed_cursor && !editor.document->map->cursor[0]);
	gtk_widget_queue_draw(sheet.pages[true]);
}

static void toggle_ready(const char *number)
{
	const struct preset *preset = preset_of(sheet.ready->pdata[strtoul(number, NULL, 10)]);
	editor.selected = NO_CONTROL;
	ready_toggle(&sheet.visit, editor.document, preset, editor.context);
	editing_commit();
	mark_ready();
}

static GtkWidget *ready_tile_new(const struct preset *preset)
{
	GtkWidget *tile =
		ui_style(button_bare(preset->title, toggle_ready, WORDS("%u", sheet.ready->len)), "ready");
	g_object_set_data(G_OBJECT(tile), "preset", (void *)preset);
	g_ptr_array_add(sheet.ready, tile);
	GtkWidget *face = ui_add(tile, lines_new(""));
	ui_add(face, sample_new(preset));
	gtk_label_set_xalign(GTK_LABEL(ui_add(face, line_new(preset->title, "small"))), 0.5F);
	GtkWidget *keys = ui_add(face, line_new(preset->help, "note"));
	gtk_label_set_xalign(GTK_LABEL(keys), 0.5F);
	gtk_label_set_justify(GTK_LABEL(keys), GTK_JUSTIFY_CENTER);
	gtk_label_set_line_wrap(GTK_LABEL(keys), true);
	gtk_label_set_lines(GTK_LABEL(keys), 2);
	g_object_set_data(G_OBJECT(tile), "keys", keys);
	return tile;
}

static GtkWidget *ready_new(void)
{
	g_clear_pointer(&sheet.ready, g_ptr_array_unref);
	sheet.ready = g_ptr_array_new();
	ready_visit_clear(&sheet.visit);
	sheet.followed_cursor = editor.document->map->cursor[0];
	GtkWidget *page = row_new("");
	GtkWidget *list = column_new("");
	ui_add_wide(page, scroller_new(list, false, true));
	for (const struct ready_group *group = ready_groups; group->title; group++) {
		ui_add(list, line_new(group->title, "heading"));
		GtkWidget *tiles = ui_add(list, tiles_new(READY_COLUMNS));
		for (const struct preset *preset = group->presets; preset->title; preset++)
			tiles_add(tiles, ready_tile_new(preset));
	}

	GtkWidget *side = ui_add(page, column_new("beside"));
	ui_add(side, preview_new());
	ui_add(side, narrow_paragraph_new(
			     "Tap all that you need. Each comes with its key, and takes a place under your "
			     "thumbs. A second tap takes it away.",
			     "note help"));
	sheet.cursor_note = ui_add(side, narrow_paragraph_new(CURSOR_NOTE, "note help"));
	if (menu_set_is_missing(editor.document->map))
		ui_add(side, menu_set_tile_new());
	return page;
}

static void show_page(bool ready)
{
	for (int i = 0; i < 2; i++) {
		gtk_widget_set_visible(sheet.pages[i], i == ready);
		ui_set_class(sheet.tabs[i], "on", i == ready);
	}
}

static void turn_to(const char *ready)
{
	sheet.shows_ready = ready != NULL;
	show_page(sheet.shows_ready);
}

void add_sheet_prefer_ready(bool ready)
{
	sheet.shows_ready = ready;
}

void add_sheet_open(const char *value)
{
	ui_hide_toast();
	GtkWidget *body = sheet_open("Add a control");
	sheet.tabs[true] = ui_add(sheet_actions(), ui_style(button_new("Ready-made", turn_to, "yes"), "tab"));
	sheet.tabs[false] = ui_add(sheet_actions(), ui_style(button_new("Your own", turn_to, NULL), "tab"));
	ui_add(sheet_actions(), ui_style(button_new("Done", sheet_close, NULL), "primary"));
	sheet.pages[true] = ui_add_wide(body, ready_new());
	sheet.pages[false] = ui_add_wide(body, blanks_new());
	mark_ready();
	show_page(sheet.shows_ready && editing_sight().drawer == NO_CONTROL);
}
