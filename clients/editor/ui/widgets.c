#include "widgets.h"

#include "sheets.h"

#include <math.h>

/* A finger may roll this far in a list, and still tap rather than scroll. */
#define TAP_ROLL_MM 2.5

static double unit;

static gboolean to_pixels(const GMatchInfo *match, GString *css, void *data)
{
	g_autofree char *length = g_match_info_fetch(match, 0);
	g_string_append_printf(css, "%dpx", (int)ceil(g_ascii_strtod(length, NULL) * unit - 1e-6));
	return false;
}

/* GTK's own mm is a share of an inch of 96 pixels, whatever the screen. */
void theme_set_unit(double pixels)
{
	static GtkCssProvider *provider;
	if (fabs(pixels - unit) < 0.001)
		return;
	unit = pixels;
	g_object_set(gtk_settings_get_default(), "gtk-dnd-drag-threshold", (int)(TAP_ROLL_MM * unit), NULL);

	g_autoptr(GBytes) source = g_resources_lookup_data("/zinput/style.css", 0, NULL);
	g_autoptr(GRegex) lengths = g_regex_new("[0-9.]+mm", 0, 0, NULL);
	g_autofree char *css = g_regex_replace_eval(lengths, g_bytes_get_data(source, NULL), -1, 0, 0,
						    to_pixels, NULL, NULL);
	if (!provider) {
		provider = gtk_css_provider_new();
		gtk_style_context_add_provider_for_screen(gdk_screen_get_default(),
							  GTK_STYLE_PROVIDER(provider),
							  GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
	}
	gtk_css_provider_load_from_data(provider, css, -1, NULL);
}

double theme_unit(void)
{
	return unit;
}

char *ui_words(char buffer[WORDS_SIZE], const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	g_vsnprintf(buffer, WORDS_SIZE, format, arguments);
	va_end(arguments);
	return buffer;
}

void ui_set_class(GtkWidget *widget, const char *class, bool on)
{
	GtkStyleContext *style = gtk_widget_get_style_context(widget);
	(on ? gtk_style_context_add_class : gtk_style_context_remove_class)(style, class);
}

GtkWidget *ui_style(GtkWidget *widget, const char *classes)
{
	g_auto(GStrv) names = g_strsplit(classes, " ", 0);
	for (char **name = names; *name; name++)
		ui_set_class(widget, *name, true);
	gtk_widget_show(widget);
	return widget;
}

GtkWidget *ui_name(GtkWidget *widget, const char *name)
{
	g_autofree char *valid = g_utf8_make_valid(name, -1);
	atk_object_set_name(gtk_widget_get_accessible(widget), valid);
	return widget;
}

GtkWidget *row_new(const char *classes)
{
	return ui_style(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0), classes);
}

GtkWidget *column_new(const char *classes)
{
	return ui_style(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0), classes);
}

GtkWidget *lines_new(const char *classes)
{
	GtkWidget *column = column_new(classes);
	gtk_widget_set_valign(column, GTK_ALIGN_CENTER);
	return column;
}

GtkWidget *ui_add(GtkWidget *box, GtkWidget *child)
{
	gtk_container_add(GTK_CONTAINER(box), child);
	return child;
}

GtkWidget *ui_add_wide(GtkWidget *box, GtkWidget *child)
{
	gtk_box_pack_start(GTK_BOX(box), child, true, true, 0);
	return child;
}

void ui_empty(GtkWidget *container)
{
	g_list_free_full(gtk_container_get_children(GTK_CONTAINER(container)),
			 (GDestroyNotify)gtk_widget_destroy);
}

GtkWidget *scroller_new(GtkWidget *child, bool across, bool down)
{
	GtkWidget *widget = ui_style(gtk_scrolled_window_new(NULL, NULL), "");
	GtkScrolledWindow *scroller = GTK_SCROLLED_WINDOW(widget);
	/* A single row has no room for a bar. Without one, a scroller takes every drag, even a slider's. */
	GtkPolicyType sideways = down ? GTK_POLICY_AUTOMATIC : GTK_POLICY_EXTERNAL;
	gtk_scrolled_window_set_policy(scroller, across ? sideways : GTK_POLICY_NEVER,
				       down ? GTK_POLICY_AUTOMATIC : GTK_POLICY_NEVER);
	/* With no pointer to bring it out, nothing would show that there is more. */
	gtk_scrolled_window_set_overlay_scrolling(scroller, false);
	gtk_widget_set_can_focus(widget, false);
	ui_add(widget, child);
	gtk_container_set_focus_hadjustment(GTK_CONTAINER(child),
					    gtk_scrolled_window_get_hadjustment(scroller));
	gtk_container_set_focus_vadjustment(GTK_CONTAINER(child),
					    gtk_scrolled_window_get_vadjustment(scroller));
	return widget;
}

GtkWidget *tiles_new(int columns)
{
	GtkWidget *grid = ui_style(gtk_grid_new(), "tiles");
	gtk_grid_set_column_homogeneous(GTK_GRID(grid), true);
	gtk_grid_set_row_homogeneous(GTK_GRID(grid), true);
	g_object_set_data(G_OBJECT(grid), "columns", GINT_TO_POINTER(columns));
	return grid;
}

GtkWidget *tiles_add(GtkWidget *tiles, GtkWidget *child)
{
	int columns = GPOINTER_TO_INT(g_object_get_data(G_OBJECT(tiles), "columns"));
	int count = GPOINTER_TO_INT(g_object_get_data(G_OBJECT(tiles), "count"));
	gtk_grid_attach(GTK_GRID(tiles), child, count % columns, count / columns, 1, 1);
	g_object_set_data(G_OBJECT(tiles), "count", GINT_TO_POINTER(count + 1));
	return child;
}

void label_show(GtkWidget *label, const char *text)
{
	g_autofree char *valid = g_utf8_make_valid(text ? text : "", -1);
	if (!g_str_equal(valid, gtk_label_get_text(GTK_LABEL(label))))
		gtk_label_set_text(GTK_LABEL(label), valid);
	gtk_widget_set_visible(label, *valid != '\0');
}

static GtkWidget *label_new(const char *text, const char *classes)
{
	GtkWidget *label = ui_style(gtk_label_new(NULL), classes);
	label_show(label, text);
	return label;
}

/* It takes the width that it is given, and asks for none. */
static GtkWidget *modest_label_new(const char *text, const char *classes)
{
	GtkWidget *label = label_new(text, classes);
	gtk_label_set_xalign(GTK_LABEL(label), 0);
	gtk_label_set_max_width_chars(GTK_LABEL(label), 1);
	return label;
}

GtkWidget *line_new(const char *text, const char *classes)
{
	GtkWidget *label = modest_label_new(text, classes);
	gtk_label_set_ellipsize(GTK_LABEL(label), PANGO_ELLIPSIZE_END);
	return label;
}

GtkWidget *narrow_paragraph_new(const char *text, const char *classes)
{
	GtkWidget *label = modest_label_new(text, classes);
	gtk_label_set_line_wrap(GTK_LABEL(label), true);
	gtk_label_set_line_wrap_mode(GTK_LABEL(label), PANGO_WRAP_WORD_CHAR);
	return label;
}

GtkWidget *paragraph_new(const char *text, const char *classes)
{
	GtkWidget *label = narrow_paragraph_new(text, classes);
	gtk_label_set_max_width_chars(GTK_LABEL(label), -1);
	return label;
}

GtkWidget *verbatim_new(void)
{
	GtkWidget *label = paragraph_new("", "code verbatim");
	g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
	pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(false));
	gtk_label_set_attributes(GTK_LABEL(label), attributes);
	return label;
}

/* Another finger may have opened a sheet since this one landed. The action may destroy its button. */
static void on_click(GObject *button, action *act)
{
	g_autofree char *value = g_strdup(g_object_get_data(button, "value"));
	if (sheet_covers(GTK_WIDGET(button)))
		return;
	if (g_object_get_data(button, "closes"))
		sheet_close(NULL);
	if (act)
		act(value);
}

GtkWidget *button_bare(const char *name, action *act, const char *value)
{
	GtkWidget *button = ui_name(ui_style(gtk_button_new(), ""), name);
	g_object_set_data_full(G_OBJECT(button), "value", g_strdup(value), g_free);
	g_signal_connect(button, "clicked", G_CALLBACK(on_click), (void *)act);
	gtk_widget_set_focus_on_click(button, false);
	return button;
}

GtkWidget *button_closing(GtkWidget *button)
{
	g_object_set_data(G_OBJECT(button), "closes", button);
	return button;
}

GtkWidget *button_new(const char *text, action *act, const char *value)
{
	GtkWidget *button = ui_style(button_bare(text, act, value), "text");
	ui_add(button, label_new(text, ""));
	return button;
}

GtkWidget *icon_button_new(const char *icon, const char *name, action *act, const char *value)
{
	GtkWidget *button = button_bare(name, act, value);
	ui_add(button, glyph_new(icon));
	return button;
}

GtkWidget *tool_new(const char *icon, const char *name, action *act, const char *value)
{
	GtkWidget *button = ui_style(button_bare(name, act, value), "tool");
	GtkWidget *face = ui_add(button, lines_new(""));
	ui_add(face, glyph_new(icon));
	gtk_label_set_justify(GTK_LABEL(ui_add(face, label_new(name, ""))), GTK_JUSTIFY_CENTER);
	return button;
}

GtkWidget *item_new(const char *icon, const char *title, const char *note, action *act, const char *value)
{
	GtkWidget *button = ui_style(button_bare(title, act, value), "item");
	GtkWidget *face = ui_add(button, row_new(""));
	if (icon)
		ui_add(face, glyph_new(icon));
	GtkWidget *words = ui_add_wide(face, lines_new(""));
	ui_add(words, line_new(title, ""));
	ui_add(words, line_new(note, "note"));
	return button;
}

static gboolean scroll_after_layout(GtkWidget *widget, GdkFrameClock *clock, void *data)
{
	GtkWidget *scroller = gtk_widget_get_ancestor(widget, GTK_TYPE_SCROLLED_WINDOW);
	if (g_object_get_data(G_OBJECT(scroller), "wanted") != widget)
		return G_SOURCE_REMOVE;
	GtkAllocation place;
	gtk_widget_get_allocation(widget, &place);
	if (place.width <= 1)
		return gtk_widget_get_mapped(widget);
	gtk_adjustment_clamp_page(gtk_scrolled_window_get_hadjustment(GTK_SCROLLED_WINDOW(scroller)), place.x,
				  place.x + place.width);
	gtk_adjustment_clamp_page(gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller)), place.y,
				  place.y + place.height);
	return G_SOURCE_REMOVE;
}

/* Of several that wait for one layout, the last to be asked for wins. */
void ui_scroll_to(GtkWidget *widget)
{
	g_object_set_data(G_OBJECT(gtk_widget_get_ancestor(widget, GTK_TYPE_SCROLLED_WINDOW)), "wanted",
			  widget);
	gtk_widget_add_tick_callback(widget, scroll_after_layout, NULL, NULL);
}
