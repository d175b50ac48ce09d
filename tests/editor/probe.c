/* A GTK module that tells a test what is on the screen, so that it knows where to touch.
 * Each connection to $ZINPUT_PROBE gets one JSON object, once the input so far has been handled and drawn. */
#include <gio/gunixsocketaddress.h>
#include <gtk/gtk.h>
#include <jansson.h>
#include <stdbool.h>

G_MODULE_EXPORT void gtk_module_init(int *count, char ***words);

static bool has_class(GtkWidget *widget, const char *class)
{
	return gtk_style_context_has_class(gtk_widget_get_style_context(widget), class);
}

static GdkRectangle box_of(GtkWidget *widget)
{
	GdkRectangle box = {0, 0, gtk_widget_get_allocated_width(widget),
			    gtk_widget_get_allocated_height(widget)};
	gtk_widget_translate_coordinates(widget, gtk_widget_get_toplevel(widget), 0, 0, &box.x, &box.y);
	return box;
}

static bool is_in_view(GtkWidget *widget)
{
	GdkRectangle box = box_of(widget);
	GdkRectangle centre = {box.x + box.width / 2, box.y + box.height / 2, 1, 1};
	while ((widget = gtk_widget_get_parent(widget))) {
		GdkRectangle outer = box_of(widget);
		if (!gdk_rectangle_intersect(&centre, &outer, NULL))
			return false;
	}
	return true;
}

static void look_at(GtkWidget *widget, void *view)
{
	json_t *targets = json_object_get(view, "targets");
	json_t *texts = json_object_get(view, "texts");
	if (!gtk_widget_get_mapped(widget))
		return;
	if (has_class(widget, "sheet") || has_class(widget, "scrim")) {
		json_array_clear(targets);
		json_array_clear(texts);
	}

	if (GTK_IS_LABEL(widget))
		json_array_append_new(texts, json_string(gtk_label_get_text(GTK_LABEL(widget))));
	if (GTK_IS_ENTRY(widget))
		json_array_append_new(texts, json_string(gtk_entry_get_text(GTK_ENTRY(widget))));
	if (GTK_IS_BUTTON(widget) || GTK_IS_SCALE(widget) || GTK_IS_ENTRY(widget) ||
	    GTK_IS_EVENT_BOX(widget)) {
		GdkRectangle box = box_of(widget);
		json_array_append_new(
			targets, json_pack("{ss? s[iiii] sb sb sb sb}", "name",
					   atk_object_get_name(gtk_widget_get_accessible(widget)), "box",
					   box.x, box.y, box.width, box.height, "in_view", is_in_view(widget),
					   "enabled", gtk_widget_is_sensitive(widget), "on",
					   has_class(widget, "on"), "focused", gtk_widget_is_focus(widget)));
	}
	if (GTK_IS_CONTAINER(widget))
		gtk_container_foreach(GTK_CONTAINER(widget), look_at, view);
}

static GtkWidget *find_window(void)
{
	g_autoptr(GList) windows = gtk_window_list_toplevels();
	for (GList *window = windows; window; window = window->next)
		if (gtk_widget_get_mapped(window->data) && gtk_window_get_title(window->data))
			return window->data;
	return NULL;
}

static void answer(GSocketConnection *connection)
{
	GtkWidget *window = find_window();
	if (window) {
		GdkRectangle box = box_of(window);
		json_t *view =
			json_pack("{s[ii] s[] s[]}", "size", box.width, box.height, "targets", "texts");
		look_at(window, view);
		g_autofree char *text = json_dumps(view, JSON_COMPACT);
		g_output_stream_write_all(g_io_stream_get_output_stream(G_IO_STREAM(connection)), text,
					  strlen(text), NULL, NULL, NULL);
		json_decref(view);
	}
	g_io_stream_close(G_IO_STREAM(connection), NULL, NULL);
	g_object_unref(connection);
}

static gboolean await_frame(void *connection);

/* GDK holds a motion back until the next frame, so what it causes is laid out only in the one after. */
static void on_frame(GdkFrameClock *clock, GSocketConnection *connection)
{
	g_signal_handlers_disconnect_by_data(clock, connection);
	if (g_object_get_data(G_OBJECT(connection), "waited")) {
		answer(connection);
	} else {
		g_object_set_data(G_OBJECT(connection), "waited", connection);
		g_idle_add_full(G_PRIORITY_LOW, await_frame, connection, NULL);
	}
}

static gboolean await_frame(void *connection)
{
	GtkWidget *window = find_window();
	if (window) {
		GdkFrameClock *clock = gtk_widget_get_frame_clock(window);
		g_signal_connect(clock, "after-paint", G_CALLBACK(on_frame), connection);
		gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
	} else {
		answer(connection);
	}
	return G_SOURCE_REMOVE;
}

static gboolean on_connection(GSocketService *service, GSocketConnection *connection, GObject *source,
			      void *data)
{
	/* The theme's fades and the cursor's blink would be most of the frames, and no test looks at them. */
	g_object_set(gtk_settings_get_default(), "gtk-enable-animations", false, "gtk-cursor-blink", false,
		     NULL);
	g_idle_add_full(G_PRIORITY_LOW, await_frame, g_object_ref(connection), NULL);
	return true;
}

void gtk_module_init(int *count, char ***words)
{
	static GSocketService *service;
	g_autoptr(GSocketAddress) address = g_unix_socket_address_new(g_getenv("ZINPUT_PROBE"));
	g_autoptr(GError) error = NULL;
	service = g_socket_service_new();
	if (!g_socket_listener_add_address(G_SOCKET_LISTENER(service), address, G_SOCKET_TYPE_STREAM,
					   G_SOCKET_PROTOCOL_DEFAULT, NULL, NULL, &error))
		g_error("the probe cannot listen: %s", error->message);
	g_signal_connect(service, "incoming", G_CALLBACK(on_connection), NULL);
}
