#include "signs.h"

/* A sign is laid out for a screen with at least this shorter side, and shrinks with a smaller one. */
#define SMALLEST_SCREEN_MM 60.0

#define TITLE_MM 3.6
#define DETAIL_MM 2.8
#define PADDING_MM 4.0
#define MARGIN_MM 2.1
#define GAP_MM 1.0
#define WIDEST_NOTICE_MM 120.0
/* Below the row of small buttons that most maps have along the top. */
#define NOTICE_TOP_MM 15.0

enum { TITLE_LINES = 2, DETAIL_LINES = 5 };

#define MARK_TEXT_MM 2.1
#define MARK_HEIGHT_MM 4.0
#define MARK_TOP_MM 0.5

#define HINT_TEXT "Swipe down for touch controls"
#define HINT_ARROW_MM 8.0
#define HINT_PLATE_MM 6.0

/* Clear of a thumb anywhere in the daemon's corner, which is 15 mm or a tenth of the shorter side. */
#define ARC_RADIUS_MM 28.0
#define ARC_LEAST_SHARE 0.19
#define ARC_WIDTH_MM 2.6
#define BADGE_RADIUS_MM 3.6

/* The canvas, with millimetres that are smaller than real ones on a tiny screen. */
static struct size_mm room_of(const struct canvas *canvas)
{
	double zoom = fmax(SMALLEST_SCREEN_MM / fmin(canvas->screen.width, canvas->screen.height), 1);
	return (struct size_mm){zoom * canvas->screen.width, zoom * canvas->screen.height};
}

/* Gives a context in millimetres from the sign's top left. `across` is 0 for the left edge, 1 for the right.
 */
static cairo_t *begin(struct sign *sign, const struct canvas *canvas, struct size_mm size, double across,
		      double top)
{
	struct size_mm room = room_of(canvas);
	double scale_x = canvas->width / room.width;
	double scale_y = canvas->height / room.height;
	cairo_rectangle_int_t *box = &sign->box;
	box->width = (int)ceil(size.width * scale_x);
	box->height = (int)ceil(size.height * scale_y);
	box->x = (int)(across * (canvas->width - box->width));
	box->y = (int)(top * scale_y);

	sign->picture = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, box->width, box->height);
	cairo_t *cairo = cairo_create(sign->picture);
	cairo_scale(cairo, scale_x, scale_y);
	return cairo;
}

static struct shape shape_filling(struct size_mm size)
{
	return (struct shape){size.width / 2, size.height / 2, size.width / 2, size.height / 2};
}

struct sign sign_notice(const struct canvas *canvas, const char *title, const char *detail)
{
	struct size_mm room = room_of(canvas);
	double widest = fmin(0.96 * room.width, WIDEST_NOTICE_MM) - 2 * PADDING_MM;
	struct paragraph head = {title, TITLE_MM, widest, TITLE_LINES};
	struct paragraph body = {detail, DETAIL_MM, widest, DETAIL_LINES};
	bool has_body = detail && *detail;
	struct size_mm head_size = paragraph_size(&head);
	struct size_mm body_size = has_body ? paragraph_size(&body) : (struct size_mm){0};
	double body_top = MARGIN_MM + head_size.height + (has_body ? GAP_MM : 0);
	struct size_mm size = {fmax(head_size.width, body_size.width) + 2 * PADDING_MM,
			       body_top + body_size.height + MARGIN_MM};

	struct sign sign;
	cairo_t *cairo = begin(&sign, canvas, size, 0.5, fmin(NOTICE_TOP_MM, 0.2 * room.height));
	struct shape plate = shape_filling(size);
	paint_plate(cairo, &plate, rgba_at(SHADE, 0.82), rgba_at(WHITE, 0.5), THIN_MM);
	paint_paragraph(cairo, &head, plate.x, MARGIN_MM);
	if (has_body)
		paint_paragraph(cairo, &body, plate.x, body_top);
	cairo_destroy(cairo);
	return sign;
}

/* In the middle, as games keep their own displays in the corners. */
struct sign sign_mark(const struct canvas *canvas, const char *text)
{
	double half = MARK_HEIGHT_MM / 2;
	double text_width = paint_label_width(text, MARK_TEXT_MM);
	struct size_mm size = {MARK_HEIGHT_MM + text_width + half, MARK_HEIGHT_MM};

	struct sign sign;
	cairo_t *cairo = begin(&sign, canvas, size, 0.5, MARK_TOP_MM);
	struct shape plate = shape_filling(size);
	plate.round = true;
	/* Over a half, so that it is not cut out where there is no compositor. */
	paint_shape(cairo, &plate, 0, rgba_at(SHADE, 0.62));
	paint_icon(cairo, "pause", 1.15 * half, half, 1.1 * half);
	paint_label(cairo, text, &(struct shape){MARK_HEIGHT_MM + text_width / 2, half, text_width / 2, half},
		    MARK_TEXT_MM);
	cairo_destroy(cairo);
	return sign;
}

/* It ends above where a notice begins. */
struct sign sign_hint(const struct canvas *canvas)
{
	struct size_mm size = {paint_label_width(HINT_TEXT, DETAIL_MM) + 2 * PADDING_MM,
			       HINT_ARROW_MM + GAP_MM / 2 + HINT_PLATE_MM};
	double middle = size.width / 2, tip = HINT_ARROW_MM - 1, head = 2.2;

	struct sign sign;
	cairo_t *cairo = begin(&sign, canvas, size, 0.5, 0);
	cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
	cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
	cairo_move_to(cairo, middle - 8, 0.4);
	cairo_line_to(cairo, middle + 8, 0.4);
	cairo_move_to(cairo, middle, 0.4);
	cairo_line_to(cairo, middle, tip);
	cairo_move_to(cairo, middle - head, tip - head);
	cairo_line_to(cairo, middle, tip);
	cairo_line_to(cairo, middle + head, tip - head);
	paint_edged_line(cairo, 1.1, ACCENT);

	struct shape plate = {middle, size.height - HINT_PLATE_MM / 2, middle, HINT_PLATE_MM / 2};
	paint_plate(cairo, &plate, rgba_at(SHADE, 0.82), rgba_at(WHITE, 0.5), THIN_MM);
	paint_label(cairo, HINT_TEXT, &plate, DETAIL_MM);
	cairo_destroy(cairo);
	return sign;
}

/* It fills from the side, which the thumb may hide, to a badge at the top edge, which it does not. */
struct sign sign_hold(const struct canvas *canvas, const struct hold_look *hold, bool right)
{
	struct size_mm room = room_of(canvas);
	double radius =
		fmax(fmin(ARC_RADIUS_MM, 0.43 * room.width), ARC_LEAST_SHARE * fmin(room.width, room.height));
	double badge_angle = asin((BADGE_RADIUS_MM + MARK_TOP_MM) / radius);
	double end = badge_angle + 0.9 * BADGE_RADIUS_MM / radius;
	struct shape badge = part_spot(badge_angle, radius, BADGE_RADIUS_MM);
	double side = radius + BADGE_RADIUS_MM;

	struct sign sign;
	cairo_t *cairo = begin(&sign, canvas, (struct size_mm){side, side}, right, 0);
	if (right) {
		double corner = sign.box.width;
		cairo_device_to_user_distance(cairo, &corner, &(double){0});
		cairo_translate(cairo, corner, 0);
		badge.x = -badge.x;
	}
	cairo_save(cairo);
	cairo_scale(cairo, right ? -1 : 1, 1);
	cairo_arc(cairo, 0, 0, radius, badge_angle, M_PI_2);
	cairo_set_line_width(cairo, ARC_WIDTH_MM + 2 * THIN_MM);
	paint_color(cairo, rgba_at(WHITE, 0.8));
	cairo_stroke_preserve(cairo);
	cairo_set_operator(cairo, CAIRO_OPERATOR_SOURCE);
	paint_line(cairo, ARC_WIDTH_MM, rgba_at(SHADE, 0.7));
	cairo_arc(cairo, 0, 0, radius, M_PI_2 - hold->progress * (M_PI_2 - end), M_PI_2);
	paint_line(cairo, ARC_WIDTH_MM - 2 * RING_MM, ACCENT);
	cairo_restore(cairo);

	paint_plate(cairo, &badge, SHADE, WHITE, THIN_MM);
	static const struct icon play = {"play", "", "M7.5 4 L21 12 L7.5 20 Z"};
	paint_color(cairo, WHITE);
	icon_draw(cairo, hold->resumes ? &play : icon_find("pause"), badge.x, badge.y, 1.1 * BADGE_RADIUS_MM,
		  0);
	cairo_destroy(cairo);
	return sign;
}
