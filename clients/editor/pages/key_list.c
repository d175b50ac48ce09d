/* The keys of a stick, a pinch, a radial or a strip, each with its label if it can have one. */
#include "editor.h"
#include "sheets.h"
#include "values.h"

static struct {
	const struct map_option *option;
	GtkWidget *tiles, *more;
	size_t count, least, most;
	size_t asked; /* the item whose key or label is being asked for */
	struct chord keys[MAX_LIST_KEYS];
	char *labels[MAX_LIST_KEYS];
} list;

static void show(void);

static const struct map_option *labels_option(void)
{
	return edit_find_option(editor.document, editor.selected, "labels");
}

static void load(void)
{
	static const struct strings none;
	const struct chords *keys = value_field(editor.document, editor.selected, list.option);
	const struct strings *labels =
		labels_option() ? value_field(editor.document, editor.selected, labels_option()) : &none;
	list.count = MAX(keys->count, list.least);
	for (size_t i = 0; i < MAX_LIST_KEYS; i++) {
		list.keys[i] = i < keys->count ? keys->items[i] : (struct chord){0};
		g_free(list.labels[i]);
		list.labels[i] = g_strdup(i < labels->count && i < list.count ? labels->items[i] : "");
	}
}

static void commit(char *error)
{
	editing_commit(error);
	load();
	show();
}

static void store(void)
{
	commit(edit_set_keys(editor.document, editor.selected, &(struct chords){list.count, list.keys},
			     &(struct strings){list.count, list.labels}));
}

static size_t read_index(const char *text)
{
	return strtoul(text, NULL, 10);
}

static char *item_title(size_t index)
{
	static const char *const arms[ARMS] = {"Up", "Left", "Down", "Right"};
	if (list.option->type == OPTION_ARROW_KEYS)
		return g_strdup(arms[index]);
	if (!labels_option())
		return g_strdup(index == 0 ? "Fingers close" : "Fingers part");
	return g_strdup_printf("Key %zu", index + 1);
}

static void take_key(const struct chord *chord)
{
	/* A label that only stood in for the key would go stale. */
	g_autofree char *stand_in = chord_label(&list.keys[list.asked], LABEL_TITLE);
	if (g_str_equal(list.labels[list.asked], stand_in))
		list.labels[list.asked][0] = '\0';
	list.keys[list.asked] = *chord;
	list.count = MAX(list.count, list.asked + 1);
	store();
}

static void ask_for_key(const char *index)
{
	list.asked = read_index(index);
	g_autofree char *title = item_title(list.asked);
	ask_key(title, &list.keys[list.asked], take_key);
}

static void ask_for_one_more(const char *value)
{
	g_autofree char *index = g_strdup_printf("%zu", list.count);
	ask_for_key(index);
}

static char *take_label(const char *text)
{
	g_free(list.labels[list.asked]);
	list.labels[list.asked] = g_strdup(text);
	return NULL;
}

static void store_label(const char *text)
{
	store();
}

static void ask_for_label(const char *index)
{
	list.asked = read_index(index);
	ask_text("Label", "With none, it shows its key.", list.labels[list.asked], take_label, store_label);
}

static void swap_with_previous(size_t index)
{
	struct chord chord = list.keys[index];
	char *label = list.labels[index];
	list.keys[index] = list.keys[index - 1];
	list.labels[index] = list.labels[index - 1];
	list.keys[index - 1] = chord;
	list.labels[index - 1] = label;
}

static void move_up(const char *index)
{
	swap_with_previous(read_index(index));
	store();
}

static void remove_item(const char *index)
{
	for (size_t i = read_index(index) + 1; i < list.count; i++)
		swap_with_previous(i);
	list.count--;
	store();
}

static void use_preset(const char *value)
{
	commit(edit_set(editor.document, editor.selected, "keys", value));
}

static GtkWidget *item_row_new(size_t i)
{
	g_autofree char *index = g_strdup_printf("%zu", i);
	g_autofree char *title = item_title(i);
	g_autofree char *key = chord_label(&list.keys[i], LABEL_TITLE);
	GtkWidget *row = row_new("");
	add_wide(row, named(item_new(NULL, key, title, ask_for_key, index), title));
	if (!labels_option())
		return row;

	g_autofree char *label = g_strdup_printf("Label %zu", i + 1);
	g_autofree char *raise = g_strdup_printf("Raise %zu", i + 1);
	g_autofree char *remove = g_strdup_printf("Remove %zu", i + 1);
	const char *text = list.labels[i][0] ? list.labels[i] : "None";
	add_wide(row, named(item_new(NULL, text, label, ask_for_label, index), label));
	gtk_widget_set_sensitive(add(row, icon_button_new("up", raise, move_up, index)), i > 0);
	gtk_widget_set_sensitive(add(row, icon_button_new("trash", remove, remove_item, index)),
				 list.count > list.least);
	return row;
}

/* A stick's keys lie as its arms do. */
static void show(void)
{
	static const int cells[ARMS][2] = {{1, 0}, {0, 1}, {1, 2}, {2, 1}};
	remove_children(list.tiles);
	for (int i = 0; i < (int)list.count; i++) {
		bool arm = list.option->type == OPTION_ARROW_KEYS && i < ARMS;
		gtk_grid_attach(GTK_GRID(list.tiles), item_row_new((size_t)i), arm ? cells[i][0] : 0,
				arm ? cells[i][1] : i, 1, 1);
	}
	gtk_widget_set_visible(list.more, list.count < list.most);
}

void key_list_open(const struct map_option *option)
{
	bool arrows = option->type == OPTION_ARROW_KEYS;
	g_autofree char *title =
		g_strdup_printf("Keys for “%s”", document_control(editor.document, editor.selected)->name);
	GtkWidget *body = sheet_open(title);
	list.option = option;
	list.least = arrows ? ARMS : (size_t)option->min;
	list.most = arrows ? ARMS : (size_t)option->max;
	if (arrows) {
		add(sheet_actions(), button_new("WASD", use_preset, "wasd"));
		add(sheet_actions(), button_new("Arrows", use_preset, "arrows"));
		add(sheet_actions(), button_new("D-pad", use_preset, "pad_up pad_left pad_down pad_right"));
	}
	list.more = add(sheet_actions(), button_new("Add a key", ask_for_one_more, NULL));
	add(sheet_actions(), styled(button_new("Done", sheet_close, NULL), "primary"));
	add(body, paragraph_new(option->help, "note help"));
	list.tiles = add(body, styled(tiles_new(1), arrows ? "large" : ""));
	load();
	show();
}
