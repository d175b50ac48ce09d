#include "key_boards.h"

#include "key_label.h"
#include "paint.h"

/* A board is 15 keys wide and 6 high; the grid has four columns to a key. */
enum { KEYS_ACROSS = 15, ROWS = 6, KEY_COLUMNS = 4 };

/* A key is NAME[:COLUMNS[:ROWS]]. "." is a gap. */
static const struct {
	const char *title;
	const char *rows[ROWS];
	const char *outline; /* an icon's path, measured in keys */
} boards[BOARDS] = {
	{"Keyboard",
	 {"esc f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12 insert delete",
	  "grave 1 2 3 4 5 6 7 8 9 0 minus equal backspace:8",
	  "tab:6 q w e r t y u i o p leftbrace rightbrace backslash:6",
	  "capslock:7 a s d f g h j k l semicolon apostrophe enter:9",
	  "shift:8 z x c v b n m comma dot slash rightshift up",
	  "ctrl:6 super:5 alt:5 space:22 rightalt:5 rightctrl:5 left down right"}},
	{"More",
	 {("pause:6 scrolllock:9 compose:6 .:2 mute:6 volumedown:6 volumeup:6 .:3 "
	   "numlock kpslash kpasterisk kpminus"),
	  "insert:7 home:7 pageup:7 .:2 previoussong:6 playpause:6 nextsong:6 .:3 kp7 kp8 kp9 kpplus:4:2",
	  "delete:7 end:7 pagedown:7 .:23 kp4 kp5 kp6", ".:44 kp1 kp2 kp3 kpenter:4:2",
	  "f13 f14 f15 f16 f17 f18 .:20 kp0:8 kpdot", "f19 f20 f21 f22 f23 f24"}},
	{"Mouse",
	 {".:13 mouse_left:7:3 wheel_up:6 mouse_right:7:3", ".:20 mouse_middle:6 .:19 mouse_move_up:6",
	  ".:3 mouse_forward:8 .:9 wheel_down:6 .:13 mouse_move_left:6 .:6 mouse_move_right:6",
	  ".:3 mouse_back:8 .:5 wheel_left:7 wheel_right:7 .:15 mouse_move_down:6"},
	 "M3.05 .02 L8.45 .02 L8.45 3.6 C8.45 6.7 3.05 6.7 3.05 3.6 Z"},
	{"Gamepad",
	 {".:4 pad_l2:6 pad_l1:6 .:28 pad_r1:6 pad_r2:6",
	  ".:8 pad_lstick_up .:9 pad_select:6 pad_guide:6 pad_start:6 .:9 pad_y",
	  ".:4 pad_lstick_left pad_l3 pad_lstick_right .:28 pad_x .:4 pad_b",
	  ".:8 pad_lstick_down .:8 pad_up .:12 pad_rstick_up .:8 pad_a",
	  ".:16 pad_left .:4 pad_right .:4 pad_rstick_left pad_r3 pad_rstick_right",
	  ".:20 pad_down .:12 pad_rstick_down"},
	 "M2.2 .98 L12.8 .98 C14.9 .98 15.6 6 13.8 5.95 C12.6 5.95 12.4 5.3 11.6 5.3 C11 5.3 11 5.98 10 5.98 "
	 "L5 5.98 C4 5.98 4 5.3 3.4 5.3 C2.6 5.3 2.4 5.95 1.2 5.95 C-.6 6 .1 .98 2.2 .98 Z"},
};

static gboolean on_draw(GtkWidget *widget, cairo_t *cairo, const char *outline)
{
	cairo_save(cairo);
	cairo_scale(cairo, (double)gtk_widget_get_allocated_width(widget) / KEYS_ACROSS,
		    (double)gtk_widget_get_allocated_height(widget) / ROWS);
	paint_color(cairo, rgba_at(WHITE, 0.06));
	icon_add_path(cairo, outline);
	cairo_fill(cairo);
	cairo_restore(cairo);
	return false;
}

struct board_key {
	char name[KEY_NAME_SIZE];
	int code; /* negative for a gap */
	int columns, rows;
};

static struct board_key read_key(const char *word)
{
	struct board_key key = {.code = -1, .columns = KEY_COLUMNS, .rows = 1};
	g_auto(GStrv) parts = g_strsplit(word, ":", 0);
	if (parts[1])
		key.columns = (int)strtol(parts[1], NULL, 10);
	if (parts[1] && parts[2])
		key.rows = (int)strtol(parts[2], NULL, 10);

	g_strlcpy(key.name, parts[0], sizeof key.name);
	if (!g_str_equal(key.name, "."))
		key.code = key_parse(key.name, NULL);
	return key;
}

static GtkWidget *key_button_new(const struct board_key *key, action *pick)
{
	unsigned code = (unsigned)key->code;
	char title[KEY_NAME_SIZE];
	char cap[KEY_NAME_SIZE];
	key_label(title, code, LABEL_TITLE);
	GtkWidget *button =
		key_icon(code) ? icon_button_new(key_icon(code), title, pick, key->name)
			       : ui_name(button_new(key_label(cap, code, LABEL_CAP), pick, key->name), title);
	g_object_set_data(G_OBJECT(button), "code", GINT_TO_POINTER(key->code));
	ui_set_class(button, key->name, key_device(code) == ZINPUT_DEVICE_GAMEPAD);
	return ui_style(button, "key");
}

const char *board_title(enum board board)
{
	return boards[board].title;
}

enum board board_of(unsigned code)
{
	for (enum board board = 0; board < BOARDS; board++) {
		for (int row = 0; row < ROWS && boards[board].rows[row]; row++) {
			g_auto(GStrv) words = g_strsplit(boards[board].rows[row], " ", 0);
			for (char **word = words; *word; word++)
				if (read_key(*word).code == (int)code)
					return board;
		}
	}
	return BOARD_KEYBOARD;
}

GtkWidget *board_new(enum board board, action *pick)
{
	GtkWidget *grid = ui_style(tiles_new(1), "board");
	gtk_grid_attach(GTK_GRID(grid), row_new(""), 0, 0, KEYS_ACROSS * KEY_COLUMNS, ROWS);
	if (boards[board].outline)
		g_signal_connect(grid, "draw", G_CALLBACK(on_draw), (void *)boards[board].outline);

	for (int row = 0; row < ROWS && boards[board].rows[row]; row++) {
		g_auto(GStrv) words = g_strsplit(boards[board].rows[row], " ", 0);
		int column = 0;
		for (char **word = words; *word; word++) {
			struct board_key key = read_key(*word);
			if (key.code >= 0)
				gtk_grid_attach(GTK_GRID(grid), key_button_new(&key, pick), column, row,
						key.columns, key.rows);
			column += key.columns;
		}
	}
	return grid;
}

void board_mark(GtkWidget *widget, const struct chord *chord)
{
	g_autoptr(GList) buttons = gtk_container_get_children(GTK_CONTAINER(widget));
	for (GList *button = buttons; button; button = button->next) {
		int code = GPOINTER_TO_INT(g_object_get_data(button->data, "code"));
		bool held = false;
		for (size_t i = 0; i < chord->count; i++)
			held |= chord->keys[i] == code;
		ui_set_class(button->data, "on", held);
	}
}
