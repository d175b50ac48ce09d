/* The one window: its pages, its scale, and whether it is in front. */
#include "editor.h"
#include "remote.h"
#include "sheets.h"

/* On a desktop's monitor, type at its true size would have too few pixels. */
#define SMALLEST_UNIT 5.0
/* A window whose shape is this near the touchscreen's is taken to fill it. */
#define ASPECT_SLACK 0.06

struct editor editor = {.selected = NO_CONTROL, .snaps = true};

static GtkWidget *stack;
static GtkWidget *pages[PAGES];
static enum page shown;
static int width, height;

static GdkMonitor *find_monitor(void)
{
	GdkDisplay *display = gdk_display_get_default();
	GdkWindow *window = gtk_widget_get_window(editor.window);
	return window ? gdk_display_get_monitor_at_window(display, window)
		      : gdk_display_get_monitor(display, 0);
}

/* A monitor that cannot be touched is not the screen that the map is for. */
static bool measure_monitor(struct size_mm *screen)
{
	GdkMonitor *monitor = find_monitor();
	GdkSeat *seat = gdk_display_get_default_seat(gdk_display_get_default());
	if (!monitor || !seat || !(gdk_seat_get_capabilities(seat) & GDK_SEAT_CAPABILITY_TOUCH))
		return false;
	double longer = MAX(gdk_monitor_get_width_mm(monitor), gdk_monitor_get_height_mm(monitor));
	double shorter = MIN(gdk_monitor_get_width_mm(monitor), gdk_monitor_get_height_mm(monitor));
	*screen = width > height ? (struct size_mm){longer, shorter} : (struct size_mm){shorter, longer};
	return shorter >= 20;
}

void window_measure(void)
{
	struct size_mm screen = editor.given_screen;
	if (screen.width <= 0 && !remote_screen(&screen) && !measure_monitor(&screen))
		screen = canvas_guess(width, height).screen;

	struct canvas canvas = {screen, width, height};
	double pitch = fmin(width / screen.width, height / screen.height);
	if (fmax(width / screen.width, height / screen.height) > pitch * (1 + ASPECT_SLACK))
		canvas = (struct canvas){screen, round(screen.width * pitch), round(screen.height * pitch)};
	editor.origin =
		(struct point){floor((width - canvas.width) / 2), floor((height - canvas.height) / 2)};
	theme_set_unit(fmax(fmax(canvas.width / screen.width, canvas.height / screen.height), SMALLEST_UNIT));

	bool same = canvas.width == editor.canvas.width && canvas.height == editor.canvas.height &&
		    screen.width == editor.canvas.screen.width &&
		    screen.height == editor.canvas.screen.height;
	editor.canvas = canvas;
	home_look_for_offers();
	if (!same && editor.document) {
		try_stop(NULL);
		document_set_screen(editor.document, screen);
		dock_reset();
		editing_refresh();
	}
}

struct point window_to_mm(double x, double y)
{
	const struct canvas *canvas = &editor.canvas;
	return (struct point){(x - editor.origin.x) * canvas->screen.width / canvas->width,
			      (y - editor.origin.y) * canvas->screen.height / canvas->height};
}

void window_enter_canvas(cairo_t *cairo)
{
	cairo_translate(cairo, editor.origin.x, editor.origin.y);
}

void window_enter_mm(cairo_t *cairo)
{
	const struct canvas *canvas = &editor.canvas;
	window_enter_canvas(cairo);
	cairo_scale(cairo, canvas->width / canvas->screen.width, canvas->height / canvas->screen.height);
}

void window_show(enum page page)
{
	shown = page;
	gtk_stack_set_visible_child(GTK_STACK(stack), pages[page]);
}

enum page window_page(void)
{
	return shown;
}

static gboolean measure_later(void *data)
{
	window_measure();
	return G_SOURCE_REMOVE;
}

/* Styles must not change during a layout. */
static void on_allocate(GtkWidget *widget, const GdkRectangle *size, void *data)
{
	if ((size->width == width && size->height == height) || size->width <= 1 || size->height <= 1)
		return;
	width = size->width;
	height = size->height;
	g_idle_add_full(G_PRIORITY_HIGH, measure_later, NULL, NULL);
}

static gboolean on_key(GtkWidget *window, GdkEventKey *event, void *data)
{
	if (sheet_is_open())
		return sheet_take_key(event);
	if (event->type != GDK_KEY_PRESS)
		return false;

	bool escape = event->keyval == GDK_KEY_Escape;
	if ((event->keyval == GDK_KEY_q && (event->state & GDK_CONTROL_MASK)) ||
	    (escape && shown == PAGE_HOME))
		saving_quit(NULL);
	else if (escape && shown == PAGE_TRY)
		try_stop(NULL);
	else
		return shown == PAGE_EDIT && editing_take_key(event);
	return true;
}

static gboolean on_close(GtkWidget *window, GdkEvent *event, void *data)
{
	while (sheet_is_open())
		sheet_close(NULL);
	try_stop(NULL);
	saving_quit(NULL);
	return true;
}

/* A seat with no keyboard never makes a window active, and some window managers never mark one as focused.
 * Until either has happened, the editor counts as in front: it has just been asked for. */
static gboolean follow_focus(void)
{
	static bool has_had_focus;
	GdkWindow *window = gtk_widget_get_window(editor.window);
	GdkWindowState state = window ? gdk_window_get_state(window) : 0;
	bool focused = gtk_window_is_active(GTK_WINDOW(editor.window)) || (state & GDK_WINDOW_STATE_FOCUSED);
	has_had_focus |= focused;
	remote_set_paused((focused || !has_had_focus) && !(state & GDK_WINDOW_STATE_ICONIFIED));
	return GDK_EVENT_PROPAGATE;
}

void window_open(void)
{
	GdkRectangle monitor = {0, 0, 1280, 800};
	editor.window = gtk_window_new(GTK_WINDOW_TOPLEVEL);
	if (find_monitor())
		gdk_monitor_get_geometry(find_monitor(), &monitor);
	width = monitor.width;
	height = monitor.height;
	window_measure();

	GtkWindow *window = GTK_WINDOW(editor.window);
	gtk_window_set_title(window, "Touch controls");
	gtk_window_set_icon_name(window, "zinput-editor");
	gtk_window_set_default_size(window, width, height);
	gtk_window_set_decorated(window, false);
	gtk_window_fullscreen(window);
	g_signal_connect(window, "delete-event", G_CALLBACK(on_close), NULL);
	g_signal_connect(window, "key-press-event", G_CALLBACK(on_key), NULL);
	g_signal_connect(window, "key-release-event", G_CALLBACK(on_key), NULL);
	g_signal_connect(window, "window-state-event", G_CALLBACK(follow_focus), NULL);
	g_signal_connect(window, "notify::is-active", G_CALLBACK(follow_focus), NULL);

	/* Only an overlay's main child asks for room, so nothing can make the window outgrow the screen. */
	GtkWidget *overlay = ui_add(editor.window, ui_style(gtk_overlay_new(), ""));
	g_signal_connect(ui_add(overlay, row_new("")), "size-allocate", G_CALLBACK(on_allocate), NULL);
	stack = ui_style(gtk_stack_new(), "");
	gtk_stack_set_homogeneous(GTK_STACK(stack), false);
	gtk_overlay_add_overlay(GTK_OVERLAY(overlay), stack);
	sheets_init(overlay, stack);

	pages[PAGE_HOME] = ui_add(stack, home_new());
	pages[PAGE_EDIT] = ui_add(stack, editing_new());
	pages[PAGE_TRY] = ui_add(stack, try_page_new());
}
