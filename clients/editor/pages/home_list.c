/* The first page's list: the offers for the game, the player's own maps, and the rest. */
#include "home.h"
#include "remote.h"
#include "text.h"

static struct {
	GtkWidget *rows;
	struct map_file *files;
	size_t file_count;
	struct listed_map *maps; /* as they are listed */
	size_t count;
	const struct listed_map *picked; /* NULL if there is no map at all */
	char *picked_path;               /* which outlasts an offer */
	bool has_chosen;                 /* by the player or the command line */
	bool has_followed_status;
} list;

const char *home_describe(const struct zinput_map *map)
{
	if (!map)
		return "It cannot be read.";
	return map->errors.count ? "It has errors. Edit it to see them." : map->description;
}

static const char *path_of(const struct listed_map *listed)
{
	return listed->file ? listed->file->path : listed->offer->source;
}

static void pick(const char *path)
{
	list.picked = list.count ? list.maps : NULL;
	for (size_t i = 0; i < list.count; i++)
		if (g_strcmp0(path_of(&list.maps[i]), path) == 0)
			list.picked = &list.maps[i];
	g_free(list.picked_path);
	list.picked_path = list.picked ? g_strdup(path_of(list.picked)) : NULL;
	home_show(list.picked);
}

static void tap_row(const char *path)
{
	list.has_chosen = true;
	pick(path);
}

void home_list_keep_pick(void)
{
	list.has_chosen = true;
}

static void scroll_to_picked(void)
{
	if (list.picked)
		ui_scroll_to(list.picked->row);
}

static struct listed_map read_file_of_map(const struct map_file *file, const struct offers *offers)
{
	size_t size;
	g_autofree char *text = map_read_file(file->path, &size, NULL);
	struct zinput_map *map = text ? map_read(file->path, text, size) : NULL;
	struct listed_map listed = {file, NULL, map, text_printable(map ? map->name : file->name)};
	for (size_t i = 0; offers && i < offers->count; i++)
		if (g_strcmp0(offers->items[i].copy, file->path) == 0)
			listed.offer = &offers->items[i];
	return listed;
}

static struct listed_map read_offer(const struct offer *offer)
{
	return (struct listed_map){NULL, offer, map_read(offer->source, offer->text, strlen(offer->text)),
				   text_copy(offer->name)};
}

static char *note_for(const struct listed_map *listed)
{
	const struct map_file *file = listed->file;
	if (!file)
		return g_strconcat("From Steam · ", listed->offer->title, NULL);
	g_autofree char *name = text_printable(file->name);
	return file->folder == MAP_FOLDER_USER ? g_strconcat("Yours · ", name, NULL)
					       : g_strdup(home_describe(listed->map));
}

static void add_row(struct listed_map *listed)
{
	g_autofree char *note = note_for(listed);
	const char *title = listed->file ? listed->title : home_offers()->game;
	listed->row = ui_add(list.rows, item_new(NULL, title, note, tap_row, path_of(listed)));
	ui_set_class(listed->row, "offered", listed->offer != NULL);
	listed->badge =
		ui_add(gtk_bin_get_child(GTK_BIN(listed->row)), ui_style(gtk_label_new("In use"), "badge"));
	gtk_widget_set_valign(listed->badge, GTK_ALIGN_CENTER);
}

static int compare_listed(const void *first, const void *second, void *data)
{
	const struct listed_map *a = first;
	const struct listed_map *b = second;
	if (a->offer && b->offer)
		return (int)(a->offer - b->offer);
	if (a->offer || b->offer)
		return a->offer ? -1 : 1;
	g_autofree char *title_a = text_fold(a->title);
	g_autofree char *title_b = text_fold(b->title);
	int own = (b->file->folder == MAP_FOLDER_USER) - (a->file->folder == MAP_FOLDER_USER);
	return own ? own : strcmp(title_a, title_b);
}

static void fill(void)
{
	list.picked = NULL;
	ui_empty(list.rows);
	for (size_t i = 0; i < list.count; i++) {
		zinput_map_unref(list.maps[i].map);
		free(list.maps[i].title);
	}
	map_files_free(list.files, list.file_count);

	home_offers_refresh();
	const struct offers *offers = home_offers();
	list.files = map_files_list(&list.file_count);
	list.maps = g_renew(struct listed_map, list.maps, list.file_count + MAX_OFFERS);
	for (list.count = 0; list.count < list.file_count; list.count++)
		list.maps[list.count] = read_file_of_map(&list.files[list.count], offers);
	for (size_t i = 0; offers && i < offers->count; i++)
		if (!offers->items[i].copy)
			list.maps[list.count++] = read_offer(&offers->items[i]);
	g_qsort_with_data(list.maps, (int)list.count, sizeof *list.maps, compare_listed, NULL);
	for (size_t i = 0; i < list.count; i++)
		add_row(&list.maps[i]);
}

void home_reload(const char *path)
{
	g_autofree char *wanted = g_strdup(path ? path : list.picked_path);
	list.has_chosen |= path != NULL;
	fill();
	pick(wanted);
	scroll_to_picked();
}

static bool is_in_use(const struct listed_map *listed)
{
	return listed->file && (remote_has_map("map", listed->file->path) ||
				(listed->offer && listed->offer == home_offered_in_use()));
}

void home_list_take_offers(void)
{
	g_autofree char *former = g_strdup(list.picked_path);
	fill();
	const char *wanted = former;
	for (size_t i = 0; i < list.count && list.maps[i].offer && !list.has_chosen; i++)
		if (is_in_use(&list.maps[i]) || (i == 0 && home_game_is_undecided()))
			wanted = path_of(&list.maps[i]);
	pick(wanted);
	scroll_to_picked();
}

void home_pick_map_in_use(void)
{
	if (!remote.status || list.has_chosen || list.has_followed_status)
		return;
	list.has_followed_status = true;
	for (const struct listed_map *listed = list.maps; listed < list.maps + list.count; listed++) {
		if (is_in_use(listed)) {
			pick(path_of(listed));
			scroll_to_picked();
		}
	}
}

void home_list_show_status(void)
{
	for (const struct listed_map *listed = list.maps; listed < list.maps + list.count; listed++) {
		ui_set_class(listed->row, "on", listed == list.picked);
		gtk_widget_set_visible(listed->badge, is_in_use(listed));
	}
}

GtkWidget *home_list_new(void)
{
	list.rows = column_new("");
	GtkWidget *scroller = scroller_new(list.rows, false, true);
	/* The rows change their size once the window has its own, and when the screen's is known. */
	g_signal_connect(gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller)), "changed",
			 G_CALLBACK(scroll_to_picked), NULL);
	return scroller;
}
