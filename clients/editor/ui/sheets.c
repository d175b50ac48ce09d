#include "sheets.h"

enum { SHORTEST_TOAST_SECONDS = 4, LETTERS_READ_A_SECOND = 15, TOAST_LINES = 3 };

struct sheet {
	GtkWidget *widget, *actions;
	GtkWidget *former_focus; /* a weak pointer */
	bool (*key_handler)(const GdkEventKey *event);
};

static GtkWidget *host;
static GQueue sheets; /* the top one first */
static GtkWidget *toast_label;
static unsigned toast_timer;

static struct sheet *top(void)
{
	return g_queue_peek_head(&sheets);
}

static GtkWindow *window(void)
{
	return GTK_WINDOW(gtk_widget_get_toplevel(host));
}

static gboolean keep_focus_on_top(GtkWidget *layer, GtkDirectionType direction, void *data)
{
	if (top() && top()->widget != layer)
		g_signal_stop_emission_by_name(layer, "focus");
	return false;
}

void sheets_init(GtkWidget *overlay, GtkWidget *pages)
{
	host = overlay;
	g_signal_connect(pages, "focus", G_CALLBACK(keep_focus_on_top), NULL);

	toast_label = ui_style(gtk_label_new(NULL), "toast");
	gtk_label_set_ellipsize(GTK_LABEL(toast_label), PANGO_ELLIPSIZE_MIDDLE);
	gtk_label_set_line_wrap(GTK_LABEL(toast_label), true);
	gtk_label_set_line_wrap_mode(GTK_LABEL(toast_label), PANGO_WRAP_WORD_CHAR);
	gtk_label_set_lines(GTK_LABEL(toast_label), TOAST_LINES);
	gtk_widget_set_halign(toast_label, GTK_ALIGN_CENTER);
	gtk_widget_set_valign(toast_label, GTK_ALIGN_END);
	gtk_widget_hide(toast_label);
	gtk_overlay_add_overlay(GTK_OVERLAY(host), toast_label);
	gtk_overlay_set_overlay_pass_through(GTK_OVERLAY(host), toast_label, true);
}

bool sheet_is_open(void)
{
	return top() != NULL;
}

bool sheet_covers(GtkWidget *widget)
{
	return top() && !gtk_widget_is_ancestor(widget, top()->widget);
}

bool sheet_take_key(const GdkEventKey *event)
{
	if (top()->key_handler && top()->key_handler(event))
		return true;
	if (event->type != GDK_KEY_PRESS || event->keyval != GDK_KEY_Escape)
		return false;
	sheet_close(NULL);
	return true;
}

static void push(GtkWidget *widget, GtkWidget *actions)
{
	struct sheet *sheet = g_new0(struct sheet, 1);
	sheet->widget = widget;
	sheet->actions = actions;
	g_set_weak_pointer(&sheet->former_focus, gtk_window_get_focus(window()));
	gtk_window_set_focus(window(), NULL);
	g_signal_connect(widget, "focus", G_CALLBACK(keep_focus_on_top), NULL);
	gtk_overlay_add_overlay(GTK_OVERLAY(host), widget);
	g_queue_push_head(&sheets, sheet);
}

/* A finger scrolls a list and leaves the focus behind, so the list must not go back to it. */
static void focus_in_place(GtkWidget *widget)
{
	GtkWidget *scroller = gtk_widget_get_ancestor(widget, GTK_TYPE_SCROLLED_WINDOW);
	GtkAdjustment *scroll =
		scroller ? gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller)) : NULL;
	double place = scroll ? gtk_adjustment_get_value(scroll) : 0;
	gtk_widget_grab_focus(widget);
	if (scroll)
		gtk_adjustment_set_value(scroll, place);
}

static void drop(struct sheet *sheet)
{
	g_queue_remove(&sheets, sheet);
	gtk_widget_destroy(sheet->widget);
	if (sheet->former_focus && !sheet_covers(sheet->former_focus))
		focus_in_place(sheet->former_focus);
	g_clear_weak_pointer(&sheet->former_focus);
	g_free(sheet);
}

void sheet_close(const char *value)
{
	if (top())
		drop(top());
}

void sheet_close_around(GtkWidget *widget)
{
	GList *link = sheets.head;
	while (!gtk_widget_is_ancestor(widget, ((struct sheet *)link->data)->widget))
		link = link->next;
	drop(link->data);
}

GtkWidget *sheet_open(const char *title)
{
	GtkWidget *sheet = column_new("sheet");
	GtkWidget *header = row_new("header");
	ui_add(sheet, scroller_new(header, true, false));
	ui_add(header, icon_button_new("left", "Back", sheet_close, NULL));
	ui_add_wide(header, line_new(title, "title"));
	GtkWidget *body = column_new("body");
	ui_add_wide(sheet, scroller_new(body, true, true));
	push(sheet, header);
	return body;
}

GtkWidget *card_open(const char *title, const char *text)
{
	GtkWidget *scrim = column_new("scrim");
	GtkWidget *middle = row_new("");
	ui_add_wide(scrim, scroller_new(middle, true, true));
	ui_add_wide(middle, row_new(""));
	GtkWidget *card = ui_add(middle, lines_new("card"));
	ui_add_wide(middle, row_new(""));

	ui_add(card, narrow_paragraph_new(title, "title"));
	ui_add(card, narrow_paragraph_new(text, "message"));
	GtkWidget *body = ui_add(card, column_new(""));
	GtkWidget *actions = ui_add(card, row_new("actions"));
	push(scrim, actions);
	return body;
}

GtkWidget *sheet_actions(void)
{
	return top()->actions;
}

GtkWidget *card_add_button(const char *text, action *act)
{
	GtkWidget *button = ui_add_wide(sheet_actions(), button_closing(button_new(text, act, NULL)));
	gtk_widget_grab_focus(button);
	return button;
}

void sheet_watch_keys(bool (*handler)(const GdkEventKey *event))
{
	top()->key_handler = handler;
}

void ui_tell(const char *title, const char *text)
{
	card_open(title, text);
	ui_style(card_add_button("OK", NULL), "primary");
}

void ui_hide_toast(void)
{
	gtk_widget_hide(toast_label);
}

static gboolean hide_toast(void *data)
{
	ui_hide_toast();
	toast_timer = 0;
	return G_SOURCE_REMOVE;
}

void ui_toast(const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	g_autofree char *text = g_strdup_vprintf(format, arguments);
	va_end(arguments);

	label_show(toast_label, text);
	gtk_overlay_reorder_overlay(GTK_OVERLAY(host), toast_label, -1);
	g_clear_handle_id(&toast_timer, g_source_remove);
	toast_timer = g_timeout_add_seconds(MAX(SHORTEST_TOAST_SECONDS, strlen(text) / LETTERS_READ_A_SECOND),
					    hide_toast, NULL);
}
