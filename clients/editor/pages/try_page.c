/* Try it: the unsaved map under the fingers, with what it would send. Nothing reaches a real device. */
#include "editor.h"
#include "engine.h"
#include "scene.h"
#include "trial.h"

/* For a sequence or a text. */
enum { LOG_LINES = 6, HELD_LINES = 3 };

static struct {
	GtkWidget *area, *bar, *held, *log;
	struct trial *trial; /* NULL unless the page is shown */
	struct scene *scene;
	struct motion motion;
	cairo_surface_t *backdrop, *controls;
	int scale;
	unsigned timer;
} page;

static uint64_t now(void)
{
	return (uint64_t)g_get_monotonic_time();
}

static gboolean on_deadline(void *data);

static void show_output(void)
{
	const struct trial *trial = page.trial;
	motion_follow(&page.motion, trial->map, trial->views, (int64_t)now());
	g_autofree char *held = trial_held(trial);
	g_autofree char *presses = trial_presses(trial);
	g_autofree char *log = *presses ? g_strconcat("Sent: ", presses, NULL) : NULL;
	g_autofree char *now_sending =
		g_strjoin(*held && trial->analog ? "\n" : "", held, trial->analog, NULL);
	label_show(page.held, *now_sending ? now_sending : "Nothing is held");
	ui_set_class(page.held, "given", *held != '\0');
	label_show(page.log, log ? log : "Touch the controls.");
	gtk_widget_queue_draw(page.area);

	g_clear_handle_id(&page.timer, g_source_remove);
	uint64_t deadline = zinput_engine_deadline(trial->engine);
	uint64_t time = now();
	if (deadline != ZINPUT_NO_DEADLINE)
		page.timer =
			g_timeout_add_full(G_PRIORITY_DEFAULT_IDLE,
					   deadline > time ? (unsigned)((deadline - time) / 1000) + 1 : 0,
					   on_deadline, NULL, NULL);
}

static gboolean on_deadline(void *data)
{
	page.timer = 0;
	trial_advance(page.trial, now());
	show_output();
	return G_SOURCE_REMOVE;
}

static void on_finger(int finger, enum zinput_touch_phase phase, double x, double y)
{
	if (!page.trial)
		return;
	trial_touch(page.trial, now(), finger, phase, window_to_mm(x, y));
	show_output();
}

static void forget_pictures(void)
{
	g_clear_pointer(&page.scene, scene_free);
	g_clear_pointer(&page.backdrop, cairo_surface_destroy);
	g_clear_pointer(&page.controls, cairo_surface_destroy);
}

/* The overlay's scene, which keeps up with a thumb, counts in the device's own pixels. */
static void make_pictures(GtkWidget *area)
{
	forget_pictures();
	page.scale = gtk_widget_get_scale_factor(area);
	struct canvas canvas = {editor.canvas.screen, editor.canvas.width * page.scale,
				editor.canvas.height * page.scale};
	page.scene = scene_new(page.trial->map, &canvas);
	page.controls =
		cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)canvas.width, (int)canvas.height);
	page.backdrop = canvas_backdrop_new(area);
}

static gboolean on_draw(GtkWidget *area, cairo_t *cairo, void *data)
{
	const struct trial *trial = page.trial;
	if (!trial)
		return true;
	if (!page.scene || page.scale != gtk_widget_get_scale_factor(area))
		make_pictures(area);
	struct moment moment = {&page.motion, (int64_t)now(), engine_is_faded(trial->engine)};
	scene_set_moment(page.scene, &moment);
	scene_set_controls(page.scene, zinput_engine_context(trial->engine), trial->views, 1);
	if (moment.now < page.motion.ends_at)
		gtk_widget_queue_draw(area);
	cairo_region_t *damage = scene_take_damage(page.scene);
	scene_paint(page.scene, page.controls, damage);
	cairo_region_destroy(damage);

	cairo_set_source_surface(cairo, page.backdrop, 0, 0);
	cairo_paint(cairo);
	cairo_save(cairo);
	window_enter_canvas(cairo);
	cairo_scale(cairo, 1.0 / page.scale, 1.0 / page.scale);
	cairo_set_source_surface(cairo, page.controls, 0, 0);
	cairo_paint(cairo);
	cairo_restore(cairo);

	cairo_save(cairo);
	window_enter_mm(cairo);
	if (!isnan(trial->pointer.x))
		paint_icon(cairo, "cursor", trial->pointer.x + 1.2, trial->pointer.y + 2.1, 5);
	cairo_restore(cairo);
	return true;
}

void try_start(const char *value)
{
	canvas_cancel();
	if (editor.document->map->errors.count) {
		menu_problems(NULL);
		return;
	}
	page.trial = trial_new(editor.document->map, editor.canvas.screen, editor.context);
	trial_advance(page.trial, now());
	window_show(PAGE_TRY);
	gtk_widget_queue_resize(page.bar);
	show_output();
}

void try_stop(const char *value)
{
	if (!page.trial)
		return;
	g_clear_handle_id(&page.timer, g_source_remove);
	g_clear_pointer(&page.trial, trial_free);
	forget_pictures();
	motion_clear(&page.motion);
	window_show(PAGE_EDIT);
}

GtkWidget *try_page_new(void)
{
	GtkWidget *overlay = ui_style(gtk_overlay_new(), "");
	page.area = ui_add(overlay, ui_name(ui_style(gtk_drawing_area_new(), ""), "Controls"));
	fingers_watch(page.area, on_finger);
	g_signal_connect(page.area, "draw", G_CALLBACK(on_draw), NULL);

	page.bar = row_new("dock trying");
	GtkWidget *words = ui_add_wide(page.bar, lines_new("words"));
	page.held = ui_add(words, line_new("", "value"));
	gtk_label_set_line_wrap(GTK_LABEL(page.held), true);
	gtk_label_set_lines(GTK_LABEL(page.held), HELD_LINES);
	page.log = ui_add(words, line_new("", "note"));
	gtk_label_set_ellipsize(GTK_LABEL(page.log), PANGO_ELLIPSIZE_START);
	gtk_label_set_line_wrap(GTK_LABEL(page.log), true);
	gtk_label_set_lines(GTK_LABEL(page.log), LOG_LINES);
	ui_add(page.bar, ui_style(tool_new("check", "Done", try_stop, NULL), "primary"));
	gtk_overlay_add_overlay(GTK_OVERLAY(overlay), page.bar);
	gtk_overlay_set_overlay_pass_through(GTK_OVERLAY(overlay), page.bar, true);
	g_signal_connect(overlay, "get-child-position", G_CALLBACK(dock_place), page.bar);
	return overlay;
}
