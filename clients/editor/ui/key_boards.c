#include "key_boards.h"

#include "caption.h"
#include "style.h"
#include "values.h"

/* A board is 15 keys wide and 6 high; the grid has four columns to a key. */
enum { KEYS_ACROSS = 15, ROWS = 6, KEY_COLUMNS = 4 };

static void outline_mouse(cairo_t *cairo);
static void outline_gamepad(cairo_t *cairo);

/* A key is NAME[=FACE][:COLUMNS[:ROWS]], with "_" for a space in the face. "." is a gap. */
static const struct {
	const char *title;
	const char *rows[ROWS];
	void (*outline)(cairo_t *cairo);
} boards[BOARDS] = {
	{"Keyboard",
	 {"esc f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12 insert=Ins delete=Del",
	  "grave 1 2 3 4 5 6 7 8 9 0 minus equal backspace:8",
	  "tab:6 q w e r t y u i o p leftbrace rightbrace backslash:6",
	  "capslock:7 a s d f g h j k l semicolon apostrophe enter:9",
	  "shift:8 z x c v b n m comma dot slash rightshift=Shift up",
	  "ctrl:6 super:5 alt:5 space:22 rightalt=Alt:5 rightctrl=Ctrl:5 left down right"}},
	{"More",
	 {"pause:6 scrolllock=Scroll_lock:9 compose=Menu:6 .:2 mute:6 volumedown=Vol_-:6 volumeup=Vol_+:6 "
	  ".:3 "
	  "numlock=Num kpslash=/ kpasterisk=* kpminus=-",
	  "insert:7 home:7 pageup:7 .:2 previoussong=Prev:6 playpause=Play:6 nextsong=Next:6 .:3 kp7=7 kp8=8 "
	  "kp9=9 kpplus=+:4:2",
	  "delete:7 end:7 pagedown:7 .:23 kp4=4 kp5=5 kp6=6", ".:44 kp1=1 kp2=2 kp3=3 kpenter=Enter:4:2",
	  "f13 f14 f15 f16 f17 f18 .:20 kp0=0:8 kpdot=.", "f19 f20 f21 f22 f23 f24"}},
	{"Mouse",
	 {".:13 mouse_left=Left:7:3 wheel_up=Wheel_↑:6 mouse_right=Right:7:3",
	  ".:20 mouse_middle=Middle:6 .:19 mouse_move_up=Move_↑:6",
	  ".:3 mouse_forward=Forward:8 .:9 wheel_down=Wheel_↓:6 .:13 mouse_move_left=Move_←:6 .:6 "
	  "mouse_move_right=Move_→:6",
	  ".:3 mouse_back=Back:8 .:5 wheel_left=Wheel_←:7 wheel_right=Wheel_→:7 .:15 "
	  "mouse_move_down=Move_↓:6"},
	 outline_mouse},
	{"Gamepad",
	 {".:4 pad_l2=L2:6 pad_l1=L1:6 .:28 pad_r1=R1:6 pad_r2=R2:6",
	  ".:8 pad_lstick_up=↑ .:9 pad_select=Select:6 pad_guide=Guide:6 pad_start=Start:6 .:9 pad_y",
	  ".:4 pad_lstick_left=← pad_l3=L3 pad_lstick_right=→ .:28 pad_x .:4 pad_b",
	  ".:8 pad_lstick_down=↓ .:8 pad_up .:12 pad_rstick_up=↑ .:8 pad_a",
	  ".:16 pad_left .:4 pad_right .:4 pad_rstick_left=← pad_r3=R3 pad_rstick_right=→",
	  ".:20 pad_down .:12 pad_rstick_down=↓"},
	 outline_gamepad},
};

/* Outlines are drawn in keys. */
static void outline_mouse(cairo_t *cairo)
{
	cairo_move_to(cairo, 3.05, 0.02);
	cairo_line_to(cairo, 8.45, 0.02);
	cairo_line_to(cairo, 8.45, 3.6);
	cairo_curve_to(cairo, 8.45, 6.7, 3.05, 6.7, 3.05, 3.6);
	cairo_close_path(cairo);
}

static void outline_gamepad(cairo_t *cairo)
{
	cairo_move_to(cairo, 2.2, 0.98);
	cairo_line_to(cairo, 12.8, 0.98);
	cairo_curve_to(cairo, 14.9, 0.98, 15.6, 6, 13.8, 5.95);
	cairo_curve_to(cairo, 12.6, 5.95, 12.4, 5.3, 11.6, 5.3);
	cairo_curve_to(cairo, 11, 5.3, 11, 5.98, 10, 5.98);
	cairo_line_to(cairo, 5, 5.98);
	cairo_curve_to(cairo, 4, 5.98, 4, 5.3, 3.4, 5.3);
	cairo_curve_to(cairo, 2.6, 5.3, 2.4, 5.95, 1.2, 5.95);
	cairo_curve_to(cairo, -0.6, 6, 0.1, 0.98, 2.2, 0.98);
	cairo_close_path(cairo);
}

static gboolean on_draw(GtkWidget *widget, cairo_t *cairo, void *board)
{
	cairo_save(cairo);
	cairo_scale(cairo, (double)gtk_widget_get_allocated_width(widget) / KEYS_ACROSS,
		    (double)gtk_widget_get_allocated_height(widget) / ROWS);
	set_color(cairo, with_alpha(WHITE, 0.06));
	boards[GPOINTER_TO_INT(board)].outline(cairo);
	cairo_fill(cairo);
	cairo_restore(cairo);
	return false;
}

struct key {
	char name[KEY_NAME_SIZE], face[KEY_NAME_SIZE];
	int code; /* negative for a gap */
	int columns, rows;
};

static struct key read_key(const char *word)
{
	struct key key = {.code = -1, .columns = KEY_COLUMNS, .rows = 1};
	g_auto(GStrv) parts = g_strsplit(word, ":", 0);
	if (parts[1])
		key.columns = (int)strtol(parts[1], NULL, 10);
	if (parts[1] && parts[2])
		key.rows = (int)strtol(parts[2], NULL, 10);

	char *face = parts[0];
	g_strlcpy(key.name, strsep(&face, "="), sizeof key.name);
	if (face)
		g_strlcpy(key.face, g_strdelimit(face, "_", ' '), sizeof key.face);
	g_autofree char *error = NULL;
	if (!g_str_equal(key.name, "."))
		key.code = key_parse(key.name, &error);
	return key;
}

static GtkWidget *key_button_new(const struct key *key, action *pick)
{
	struct chord chord = {1, {(uint16_t)key->code}};
	struct caption caption = chord_caption(&chord);
	g_autofree char *title = value_chord_title(&chord);
	GtkWidget *button =
		caption.icon && !key->face[0]
			? icon_button_new(caption.icon, title, pick, key->name)
			: named(button_new(key->face[0] ? key->face : caption.text, pick, key->name), title);
	g_object_set_data(G_OBJECT(button), "code", GINT_TO_POINTER(key->code));
	set_class(button, key->name, key_device(chord.keys[0]) == ZINPUT_DEVICE_GAMEPAD);
	return styled(button, "key");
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
	GtkWidget *grid = styled(tiles_new(1), "board");
	gtk_grid_attach(GTK_GRID(grid), row_new(""), 0, 0, KEYS_ACROSS * KEY_COLUMNS, ROWS);
	if (boards[board].outline)
		g_signal_connect(grid, "draw", G_CALLBACK(on_draw), GINT_TO_POINTER(board));

	for (int row = 0; row < ROWS && boards[board].rows[row]; row++) {
		g_auto(GStrv) words = g_strsplit(boards[board].rows[row], " ", 0);
		int column = 0;
		for (char **word = words; *word; word++) {
			struct key key = read_key(*word);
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
		set_class(button->data, "on", held);
	}
}
