/* The editor's marks over the controls: the selection, its handles, guides and badges. */
#include "editor.h"
#include "values.h"

#define GUIDE ((struct rgba){1, 0.42, 0.75, 0.9})
#define WARNING ((struct rgba){1, 0.76, 0.2, 1})
#define ERROR ((struct rgba){1, 0.38, 0.38, 1})
#define HANDLE_RADIUS_MM 2.8
#define BADGE_RADIUS_MM 2.0
#define AIM_MARK_MM 5.0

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
	if (!owner || !control_aims(owner))
		return false;
	*range = control_aim_range(owner, editor.canvas.screen);
	return true;
}

static void paint_aim_range(cairo_t *cairo)
{
	struct shape range;
	if (!canvas_find_aim(&range))
		return;
	paint_shape(cairo, &range, 0, rgba_at(SELECTION, 0.12));
	canvas_stroke_dashed(cairo, &range, 0, SELECTION);
	/* On a plate, as the hint of an area often lies in the same place. */
	struct shape plate = {range.x, range.y + 2, 6.5, 5.5};
	paint_plate(cairo, &plate, rgba_at(SHADE, 1), SELECTION, 0.25);
	paint_icon(cairo, "aim", range.x, range.y, AIM_MARK_MM);
	paint_label(cairo, "Hero", &(struct shape){range.x, range.y + 5, plate.half_width, 2}, 3);
}

static void paint_selection(cairo_t *cairo)
{
	const struct control *control = editing_control();
	struct shape outline = place_outline(editor.document, editor.selected);
	struct shape reach = control_reach(control, editor.canvas.screen);
	if (place_has_edge(control)) {
		struct shape start = swipe_start_shape(control, editor.canvas.screen);
		if (fmin(start.half_width, start.half_height) > 0)
			paint_shape(cairo, &start, 0, rgba_at(SELECTION, 0.45));
	} else if (control->zone != ZONE_NONE) {
		struct shape zone = control_shape(control, editor.canvas.screen);
		paint_shape(cairo, &zone, 0.6, rgba_at(SELECTION, 0.12));
		canvas_stroke_dashed(cairo, &zone, 0.6, SELECTION);
	} else if (reach.half_width != outline.half_width || reach.half_height != outline.half_height) {
		canvas_stroke_dashed(cairo, &reach, 0, SELECTION);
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

static char *summarise(const char *name)
{
	const struct map_option *option = edit_find_option(editor.document, editor.selected, name);
	return value_summary(editor.document, editor.selected, option, &(bool){0});
}

static char *describe_measures(void)
{
	if (canvas_is_moving_aim()) {
		g_autofree char *aim = summarise("aim");
		return g_strdup_printf("The hero stands at %s", aim);
	}
	g_autofree char *at = summarise("at");
	g_autofree char *size = summarise("size");
	return editing_control()->at.count
		       ? g_strdup_printf("%s · Size %s", at, size)
		       : g_strdup("For a place of its own, see Options, Part of the screen.");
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
		const struct control *control = document_control(document, index);
		/* A closed drawer's tab stands for what is in it. */
		if (control && control->in_drawer != NO_CONTROL &&
		    !place_is_out(document, index, editing_sight()))
			index = control->in_drawer;
		if (!control || marked[index] || !place_is_shown(document, index, editing_sight()))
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

void canvas_paint_marks(cairo_t *cairo, bool selected, const struct point *guides)
{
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
