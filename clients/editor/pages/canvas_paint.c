/* The edit page's picture: the controls as the overlay draws them, and the editor's marks on top. */
#include "editor.h"

#define SELECTION ((struct rgba){0.24, 0.65, 1, 1})
#define GUIDE ((struct rgba){1, 0.42, 0.75, 0.9})
#define WARNING ((struct rgba){1, 0.76, 0.2, 1})
#define ERROR ((struct rgba){1, 0.38, 0.38, 1})
#define HANDLE_RADIUS_MM 2.8
#define BADGE_RADIUS_MM 2.0
#define AIM_MARK_MM 5.0
#define HIDDEN_OPACITY 0.3

enum { DOT_PITCH_MM = 5 };

/* All but the selected control, so that a drag draws only that one. */
static struct {
	cairo_surface_t *surface;
	unsigned serial;
	int without, scale;
	char context[NAME_SIZE];
} picture;

static void paint_picture_of_game(cairo_t *cairo)
{
	double width = gdk_pixbuf_get_width(editor.backdrop);
	double height = gdk_pixbuf_get_height(editor.backdrop);
	double scale = fmin(editor.canvas.width / width, editor.canvas.height / height);
	window_enter_canvas(cairo);
	cairo_translate(cairo, editor.canvas.width / 2, editor.canvas.height / 2);
	cairo_scale(cairo, scale, scale);
	gdk_cairo_set_source_pixbuf(cairo, editor.backdrop, -width / 2, -height / 2);
	cairo_paint(cairo);
}

static void paint_stand_in(cairo_t *cairo)
{
	struct size_mm screen = editor.canvas.screen;
	window_enter_mm(cairo);
	cairo_set_source_rgb(cairo, 0.19, 0.24, 0.31);
	cairo_rectangle(cairo, 0, 0, screen.width, screen.height);
	cairo_fill(cairo);

	int columns = (int)(screen.width / 2 / DOT_PITCH_MM);
	int rows = (int)(screen.height / 2 / DOT_PITCH_MM);
	for (int column = -columns; column <= columns; column++)
		for (int row = -rows; row <= rows; row++)
			cairo_rectangle(cairo, screen.width / 2 + column * DOT_PITCH_MM - 0.15,
					screen.height / 2 + row * DOT_PITCH_MM - 0.15, 0.3, 0.3);
	paint_color(cairo, rgba_at(WHITE, 0.16));
	cairo_fill(cairo);
}

cairo_surface_t *canvas_backdrop_new(GtkWidget *widget)
{
	cairo_surface_t *surface = gdk_window_create_similar_surface(
		gtk_widget_get_window(widget), CAIRO_CONTENT_COLOR, gtk_widget_get_allocated_width(widget),
		gtk_widget_get_allocated_height(widget));
	cairo_t *cairo = cairo_create(surface);
	cairo_set_source_rgb(cairo, 0, 0, 0);
	cairo_paint(cairo);
	if (editor.backdrop)
		paint_picture_of_game(cairo);
	else
		paint_stand_in(cairo);
	cairo_destroy(cairo);
	return surface;
}

static void stroke_dashed(cairo_t *cairo, const struct shape *shape, double inset, struct rgba color)
{
	cairo_set_dash(cairo, (double[]){1.2, 1.2}, 2, 0);
	shape_path(cairo, shape, inset);
	paint_line(cairo, 0.25, color);
	cairo_set_dash(cairo, NULL, 0, 0);
}

/* What the overlay leaves unseen must be seen here, to be picked up. */
static void paint_control(cairo_t *cairo, int index)
{
	const struct zinput_map *map = editor.document->map;
	const struct control *control = &map->controls[index];
	bool own = index < map->own_count;
	bool unseen = control->opacity < 0.2 ||
		      draw_find_parts(map, control, NULL, editor.canvas.screen).count == 0;

	cairo_save(cairo);
	window_enter_canvas(cairo);
	draw_control(cairo, &editor.canvas, map, control, NULL,
		     control->hidden ? HIDDEN_OPACITY
		     : own           ? 1
				     : 0.4);
	cairo_restore(cairo);
	if (!own)
		return;

	cairo_save(cairo);
	window_enter_mm(cairo);
	if (control->zone != ZONE_NONE) {
		struct shape zone = control_shape(control, editor.canvas.screen);
		stroke_dashed(cairo, &zone, 0.6, rgba_at(WHITE, 0.22));
	}
	if (unseen) {
		struct shape outline = place_outline(editor.document, index);
		struct caption caption = control_caption(map, control);
		paint_shape(cairo, &outline, 0, rgba_at(SHADE, 0.25));
		stroke_dashed(cairo, &outline, 0.15, rgba_at(WHITE, 0.7));
		outline.half_width *= 0.8;
		outline.half_height *= 0.8;
		cairo_push_group(cairo);
		paint_caption(cairo, &caption, &outline);
		cairo_pop_group_to_source(cairo);
		cairo_paint_with_alpha(cairo, control->hidden ? HIDDEN_OPACITY : 1);
	} else if (control->hidden) {
		struct shape outline = place_outline(editor.document, index);
		stroke_dashed(cairo, &outline, 0.15, rgba_at(WHITE, 0.7));
	}
	cairo_restore(cairo);
}

static void paint_others(cairo_t *cairo)
{
	const struct document *document = editor.document;
	g_autofree int *order = draw_find_order(document->map, document->screen);
	bool empty = true;
	for (int i = 0; i < document->map->count; i++) {
		if (!place_is_shown(document, order[i], editor.context))
			continue;
		empty &= order[i] >= document->map->own_count;
		if (order[i] != editor.selected)
			paint_control(cairo, order[i]);
	}
	if (empty) {
		struct size_mm screen = document->screen;
		window_enter_mm(cairo);
		paint_label(cairo, "Tap Add to place a control",
			    &(struct shape){screen.width / 2, screen.height / 2, screen.width / 3, 5}, 4);
	}
}

void canvas_forget_picture(void)
{
	g_clear_pointer(&picture.surface, cairo_surface_destroy);
}

static void update_picture(GtkWidget *widget, bool changing)
{
	int scale = gtk_widget_get_scale_factor(widget);
	if (picture.surface && (changing || picture.serial == editor.document->serial) &&
	    picture.without == editor.selected && picture.scale == scale &&
	    g_str_equal(picture.context, editor.context))
		return;

	canvas_forget_picture();
	picture.surface = canvas_backdrop_new(widget);
	picture.serial = editor.document->serial;
	picture.without = editor.selected;
	picture.scale = scale;
	g_strlcpy(picture.context, editor.context, sizeof picture.context);
	cairo_t *cairo = cairo_create(picture.surface);
	paint_others(cairo);
	cairo_destroy(cairo);
}

/* That far past a corner of the shape, or past the same place on its circle. */
static struct point corner_of(const struct shape *shape, double across, double down, double distance)
{
	double share = shape->round ? M_SQRT1_2 : 1;
	return (struct point){shape->x + across * (shape->half_width * share + distance * M_SQRT1_2),
			      shape->y + down * (shape->half_height * share + distance * M_SQRT1_2)};
}

/* On the side that faces the middle of the screen, where there is always room for it. */
bool canvas_find_handle(struct point *handle)
{
	const struct control *control = editing_control();
	if (!control || !place_can_resize(control))
		return false;
	struct size_mm screen = editor.canvas.screen;
	struct shape shape = place_outline(editor.document, editor.selected);
	*handle = corner_of(&shape, shape.x > screen.width / 2 ? -1 : 1, shape.y > screen.height / 2 ? -1 : 1,
			    HANDLE_RADIUS_MM + 1);
	handle->x = clamp(handle->x, HANDLE_RADIUS_MM, screen.width - HANDLE_RADIUS_MM);
	handle->y = clamp(handle->y, HANDLE_RADIUS_MM, screen.height - HANDLE_RADIUS_MM);
	return true;
}

bool canvas_find_aim(struct shape *range)
{
	const struct control *control = editing_control();
	const struct control *owner = control ? document_control(editor.document, control->action) : NULL;
	if (!owner || owner->kind != KIND_BUTTON || !owner->button.aim.count)
		return false;
	*range = button_aim_range(owner, editor.canvas.screen);
	return true;
}

static void paint_aim_range(cairo_t *cairo)
{
	struct shape range;
	if (!canvas_find_aim(&range))
		return;
	paint_shape(cairo, &range, 0, rgba_at(SELECTION, 0.12));
	stroke_dashed(cairo, &range, 0, SELECTION);
	paint_icon(cairo, "aim", range.x, range.y, AIM_MARK_MM);
}

static void paint_selection(cairo_t *cairo)
{
	const struct control *control = editing_control();
	struct shape outline = place_outline(editor.document, editor.selected);
	struct shape reach = control_reach(control, editor.canvas.screen);
	if (control->zone != ZONE_NONE) {
		struct shape zone = control_shape(control, editor.canvas.screen);
		paint_shape(cairo, &zone, 0.6, rgba_at(SELECTION, 0.12));
		stroke_dashed(cairo, &zone, 0.6, SELECTION);
	} else if (reach.half_width != outline.half_width || reach.half_height != outline.half_height) {
		stroke_dashed(cairo, &reach, 0, SELECTION);
	}
	paint_aim_range(cairo);
	shape_path(cairo, &outline, -0.6);
	paint_edged_line(cairo, 0.55, SELECTION);

	struct point handle;
	if (!canvas_find_handle(&handle))
		return;
	cairo_save(cairo);
	cairo_translate(cairo, handle.x, handle.y);
	cairo_scale(cairo, (handle.x > outline.x) == (handle.y > outline.y) ? 1 : -1, 1);
	paint_plate(cairo, &(struct shape){0, 0, HANDLE_RADIUS_MM, HANDLE_RADIUS_MM, true}, SELECTION, WHITE,
		    0.25);
	paint_color(cairo, WHITE);
	glyph_draw(cairo, "resize", 0, 0, 3.6);
	cairo_restore(cairo);
}

static void paint_guides(cairo_t *cairo, const struct point *guides)
{
	if (!isnan(guides->x)) {
		cairo_move_to(cairo, guides->x, 0);
		cairo_line_to(cairo, guides->x, editor.canvas.screen.height);
	}
	if (!isnan(guides->y)) {
		cairo_move_to(cairo, 0, guides->y);
		cairo_line_to(cairo, editor.canvas.screen.width, guides->y);
	}
	paint_line(cairo, 0.2, GUIDE);
}

static char *describe_measures(void)
{
	const struct document *document = editor.document;
	if (canvas_is_moving_aim()) {
		g_autofree char *aim = source_get(document, editing_control()->action, "aim");
		return g_strdup_printf("aim %s", aim);
	}
	g_autofree char *at = source_get(document, editor.selected, "at");
	g_autofree char *size = source_get(document, editor.selected, "size");
	return at && size ? g_strdup_printf("at %s   size %s", at, size)
			  : g_strdup("It fills a zone. For a fixed place, set Zone to None in Options.");
}

/* At the far edge from what is held, clear of the hand. */
static void paint_measures(cairo_t *cairo)
{
	const struct document *document = editor.document;
	g_autofree char *text = describe_measures();
	struct shape held = place_outline(document, editor.selected);
	if (canvas_is_moving_aim())
		canvas_find_aim(&held);
	bool low = held.y > document->screen.height / 2;
	struct shape plate = {document->screen.width / 2, low ? 5 : document->screen.height - 5,
			      paint_label_width(text, 2.8) / 2 + 3, 3};
	paint_shape(cairo, &plate, 0, rgba_at(SHADE, 0.8));
	paint_label(cairo, text, &plate, 2.8);
}

static void paint_badges(cairo_t *cairo)
{
	struct document *document = editor.document;
	const struct problems *problems = document_problems(document);
	bool marked[MAX_CONTROLS] = {0};
	for (size_t i = 0; i < problems->count; i++) {
		int index = problems->items[i].control;
		if (!document_control(document, index) || marked[index] ||
		    !place_is_shown(document, index, editor.context))
			continue;
		marked[index] = true;
		struct shape shape = place_outline(document, index);
		struct point at = corner_of(&shape, shape.x > document->screen.width / 2 ? 1 : -1, -1, 0);
		at.x = clamp(at.x, BADGE_RADIUS_MM, document->screen.width - BADGE_RADIUS_MM);
		at.y = clamp(at.y, BADGE_RADIUS_MM, document->screen.height - BADGE_RADIUS_MM);
		struct rgba color = document->map->errors.count ? ERROR : WARNING;
		paint_plate(cairo, &(struct shape){at.x, at.y, BADGE_RADIUS_MM, BADGE_RADIUS_MM, true}, color,
			    color, 0.1);
		paint_color(cairo, SHADE);
		cairo_rectangle(cairo, at.x - 0.27, at.y - 1.2, 0.54, 1.5);
		cairo_rectangle(cairo, at.x - 0.27, at.y + 0.65, 0.54, 0.54);
		cairo_fill(cairo);
	}
}

void canvas_paint(cairo_t *cairo, GtkWidget *widget, const struct point *guides)
{
	update_picture(widget, guides != NULL);
	cairo_set_source_surface(cairo, picture.surface, 0, 0);
	cairo_paint(cairo);

	bool selected =
		editor.selected != NO_CONTROL && place_is_shown(editor.document, editor.selected, NULL);
	if (selected)
		paint_control(cairo, editor.selected);
	cairo_save(cairo);
	window_enter_mm(cairo);
	if (selected)
		paint_selection(cairo);
	paint_badges(cairo);
	if (selected && guides) {
		paint_guides(cairo, guides);
		paint_measures(cairo);
	}
	cairo_restore(cairo);
}
