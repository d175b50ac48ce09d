/* Asks for a key or a chord: a tap on a drawn one, or a press of a real one. */
#include "key_boards.h"
#include "key_label.h"
#include "sheets.h"
#include "util.h"

/* X11 and Wayland both count keys from 8. */
enum { XKB_OFFSET = 8 };

static struct {
	GtkWidget *tabs[BOARDS], *holder, *board, *combine, *done, *hint;
	void (*take)(const struct chord *chord);
	struct chord chord;   /* as it is shown */
	struct chord pressed; /* real keys, since the first of them went down */
	bool combining;
} picker;

static void show_chord(void)
{
	g_autofree char *title = chord_label(&picker.chord, LABEL_TITLE);
	label_show(picker.hint, picker.combining ? title : "Tap a key, or press a real one.");
	ui_set_class(picker.hint, "note", !picker.combining);
	ui_set_class(picker.combine, "on", picker.combining);
	gtk_widget_set_visible(picker.done, picker.combining);
	board_mark(picker.board, &picker.chord);
}

static void finish(const char *value)
{
	struct chord chord = picker.chord;
	sheet_close(NULL);
	picker.take(&chord);
}

static void pick_none(const char *value)
{
	picker.chord.count = 0;
	finish(NULL);
}

static size_t find_key(const struct chord *chord, unsigned code)
{
	size_t i = 0;
	while (i < chord->count && chord->keys[i] != code)
		i++;
	return i;
}

static void pick_code(unsigned code)
{
	struct chord *chord = &picker.chord;
	if (!picker.combining) {
		*chord = (struct chord){1, {(uint16_t)code}};
		finish(NULL);
		return;
	}
	size_t found = find_key(chord, code);
	if (found < chord->count)
		memmove(chord->keys + found, chord->keys + found + 1,
			(--chord->count - found) * sizeof *chord->keys);
	else
		chord_add(chord, code);
	show_chord();
}

static void pick_name(const char *name)
{
	pick_code((unsigned)key_parse(name, NULL));
}

/* Keys that are held together make a chord, which the first release ends. */
static void take_real_key(unsigned code, bool down)
{
	if (key_classify(code) == KEY_CLASS_NONE || sheet_covers(picker.board))
		return;
	if (down) {
		chord_add(&picker.pressed, code);
	} else if (find_key(&picker.pressed, code) < picker.pressed.count) {
		picker.chord = picker.pressed;
		finish(NULL);
	}
}

/* Tab leads to the drawn keys, and from then on the keyboard moves among them. */
static bool on_key(const GdkEventKey *event)
{
	GtkWindow *window = GTK_WINDOW(gtk_widget_get_toplevel(picker.board));
	if (gtk_window_get_focus(window) || (event->keyval == GDK_KEY_Tab && !picker.pressed.count))
		return false;
	take_real_key(event->hardware_keycode - XKB_OFFSET, event->type == GDK_KEY_PRESS);
	return true;
}

static gboolean pick_later(void *code)
{
	if (picker.holder && !sheet_covers(picker.holder))
		pick_code(GPOINTER_TO_UINT(code));
	return G_SOURCE_REMOVE;
}

/* The first button is the one that taps. The sheet must outlive the event, which is still on its way down. */
static void on_mouse_button(GtkGesture *gesture, int presses, double x, double y, void *data)
{
	static const unsigned codes[] = {[2] = BTN_MIDDLE, [3] = BTN_RIGHT, [8] = BTN_SIDE, [9] = BTN_EXTRA};
	unsigned button = gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(gesture));
	if (button < LENGTH(codes) && codes[button])
		g_idle_add_full(G_PRIORITY_HIGH, pick_later, GUINT_TO_POINTER(codes[button]), NULL);
}

static void toggle_combining(const char *value)
{
	picker.combining = !picker.combining;
	show_chord();
}

static void show_board(const char *title)
{
	ui_empty(picker.holder);
	for (enum board board = 0; board < BOARDS; board++) {
		bool chosen = g_str_equal(board_title(board), title);
		ui_set_class(picker.tabs[board], "on", chosen);
		if (chosen)
			picker.board = ui_add_wide(picker.holder, board_new(board, pick_name));
	}
	show_chord();
}

static bool take_typed_name(const char *text, char **error)
{
	struct chord chord;
	bool known = chord_parse(&chord, text, error);
	if (known)
		picker.chord = chord;
	return known;
}

static void ask_for_name(const char *value)
{
	ui_ask_text("A key by its name", "Any of Linux's key names, such as 102nd or ctrl+kp0.", "",
		    take_typed_name, finish);
}

void ui_ask_key(const char *title, const struct chord *current, void (*take)(const struct chord *chord))
{
	GtkWidget *body = sheet_open(title);
	picker.take = take;
	picker.chord = *current;
	picker.pressed.count = 0;
	picker.combining = current->count > 1;
	for (enum board board = 0; board < BOARDS; board++)
		picker.tabs[board] = ui_add(
			sheet_actions(),
			ui_style(button_new(board_title(board), show_board, board_title(board)), "tab"));

	g_set_weak_pointer(&picker.holder, ui_add_wide(body, column_new("")));
	GtkWidget *footer = ui_add(body, row_new("footer"));
	ui_add(footer, button_new("No key", pick_none, NULL));
	ui_add(footer, button_new("By name", ask_for_name, NULL));
	picker.combine = ui_add(footer, button_new("Combine", toggle_combining, NULL));
	picker.hint = ui_add_wide(footer, line_new("", "hint"));
	picker.done = ui_add(footer, ui_style(button_new("Done", finish, NULL), "primary"));
	show_board(
		board_title(current->count ? board_of(current->keys[current->count - 1]) : BOARD_KEYBOARD));

	sheet_watch_keys(on_key);
	pads_watch(body, take_real_key);
	GtkGesture *clicks = gtk_gesture_multi_press_new(body);
	gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(clicks), 0);
	gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(clicks), GTK_PHASE_CAPTURE);
	g_signal_connect(clicks, "released", G_CALLBACK(on_mouse_button), NULL);
	g_object_set_data_full(G_OBJECT(body), "clicks", clicks, g_object_unref);
}
