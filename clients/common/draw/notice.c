#include "draw.h"

#define TITLE_MM 3.6
#define DETAIL_MM 2.8
#define PADDING_MM 4.0
/* Below the row of small buttons that most maps have along the top. */
#define TOP_MM 15.0

cairo_surface_t *draw_notice(const struct canvas *canvas, const char *title, const char *detail,
			     cairo_rectangle_int_t *box)
{
	double scale_x = canvas->width / canvas->screen.width;
	double scale_y = canvas->height / canvas->screen.height;
	double text_width =
		fmax(paint_label_width(title, TITLE_MM), detail ? paint_label_width(detail, DETAIL_MM) : 0);
	double half_width = fmin(text_width / 2 + PADDING_MM, 0.48 * canvas->screen.width);
	double half_height = fmin(detail ? 6.4 : 4.2, 0.3 * canvas->screen.height);
	struct shape plate = {half_width, half_height, half_width, half_height};

	box->width = (int)ceil(2 * half_width * scale_x);
	box->height = (int)ceil(2 * half_height * scale_y);
	box->x = ((int)canvas->width - box->width) / 2;
	box->y = (int)(fmin(TOP_MM, 0.2 * canvas->screen.height) * scale_y);

	cairo_surface_t *picture = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, box->width, box->height);
	cairo_t *cairo = cairo_create(picture);
	cairo_scale(cairo, scale_x, scale_y);
	paint_plate(cairo, &plate, rgba_at(SHADE, 0.82), rgba_at(WHITE, 0.5), 0.18);

	struct shape line = {plate.x, detail ? 4.2 : plate.y, half_width - PADDING_MM / 2, 2.6};
	paint_label(cairo, title, &line, TITLE_MM);
	if (detail) {
		line.y = 9.0;
		paint_label(cairo, detail, &line, DETAIL_MM);
	}
	cairo_destroy(cairo);
	return picture;
}
