/* A list of keys, as of a stick or a radial, each with its label if it can have one. */
#include "editor.h"
#include "key_label.h"
#include "labels.h"
#include "sheets.h"

static struct key_list list;
static GtkWidget *tiles, *more;
static size_t asked; /* the item whose key or label is being asked for */

static void show(void);

static void commit(void)
{
	editing_commit();
	show();
}

static char *item_title(size_t item)
{
	static const char *const arms[ARMS] = {"Up", "Left", "Down", "Right"};
	if (list.option->type == OPTION_ARROW_KEYS)
		return g_strdup(arms[item]);
	if (editing_control()->kind == KIND_PINCH)
		return g_strdup(item == 0 ? "Fingers close" : "Fingers part");
	return g_strdup_printf("Key %zu", item + 1);
}

static void take_key(const struct chord *chord)
{
	key_list_set_key(&list, asked, chord);
	commit();
}

/* With NULL, for one more. */
static void ask_for_key(const char *item)
{
	asked = item ? strtoul(item, NULL, 10) : list.count;
	g_autofree char *title = item_title(asked);
	ui_ask_key(title, &list.keys[asked], take_key);
}

static void take_label(const char *text)
{
	key_list_set_label(&list, asked, text);
	commit();
}

static void ask_for_label(const char *item)
{
	asked = strtoul(item, NULL, 10);
	ui_ask_text("Label", "With none, it shows its key.", list.labels[asked] ? list.labels[asked] : "",
		    NULL, take_label);
}

static void raise_item(const char *item)
{
	size_t from = strtoul(item, NULL, 10);
	key_list_move(&list, from, from - 1);
	commit();
}

static void remove_item(const char *item)
{
	key_list_remove(&list, strtoul(item, NULL, 10));
	commit();
}

static void use_preset(const char *keys)
{
	editing_set(list.option->name, keys);
	show();
}

static GtkWidget *item_row_new(size_t i)
{
	const char *item = WORDS("%zu", i);
	g_autofree char *title = item_title(i);
	g_autofree char *key = chord_label(&list.keys[i], LABEL_TITLE);
	GtkWidget *row = row_new("");
	ui_add_wide(row, ui_name(item_new(NULL, key, title, ask_for_key, item), title));
	if (list.is_labelled) {
		const char *name = WORDS("Label %zu", i + 1);
		const char *label = list.labels[i] && *list.labels[i] ? list.labels[i] : "None";
		ui_add_wide(row, ui_name(item_new(NULL, label, name, ask_for_label, item), name));
	}
	if (list.least < list.most) {
		GtkWidget *raise =
			ui_add(row, icon_button_new("up", WORDS("Raise %zu", i + 1), raise_item, item));
		GtkWidget *bin =
			ui_add(row, icon_button_new("trash", WORDS("Remove %zu", i + 1), remove_item, item));
		gtk_widget_set_sensitive(raise, i > 0);
		gtk_widget_set_sensitive(bin, list.count > list.least);
	}
	return row;
}

/* A stick's keys lie as its arms do. */
static void show(void)
{
	static const int cells[ARMS][2] = {{1, 0}, {0, 1}, {1, 2}, {2, 1}};
	list = key_list_read(editor.document, editor.selected, list.option);
	ui_empty(tiles);
	for (int i = 0; i < (int)list.count; i++) {
		bool arm = list.option->type == OPTION_ARROW_KEYS && i < ARMS;
		gtk_grid_attach(GTK_GRID(tiles), item_row_new((size_t)i), arm ? cells[i][0] : 0,
				arm ? cells[i][1] : i, 1, 1);
	}
	gtk_widget_set_visible(more, list.count < list.most);
}

void key_sheet_open(const struct map_option *option)
{
	bool arrows = option->type == OPTION_ARROW_KEYS;
	GtkWidget *body = sheet_open(WORDS("Keys for “%s”", editing_control()->name));
	if (arrows) {
		ui_add(sheet_actions(), button_new("WASD", use_preset, "wasd"));
		ui_add(sheet_actions(), button_new("Arrows", use_preset, "arrows"));
		ui_add(sheet_actions(),
		       button_new("D-pad", use_preset, "pad_up pad_left pad_down pad_right"));
	}
	more = ui_add(sheet_actions(), button_new("Add a key", ask_for_key, NULL));
	ui_add(sheet_actions(), ui_style(button_new("Done", sheet_close, NULL), "primary"));
	ui_add(body, paragraph_new(option->help, "note help"));
	tiles = ui_add(body, ui_style(tiles_new(1), arrows ? "large" : ""));
	list.option = option;
	show();
}
