/* Lays a caption out on a control's face. */
#include "caption.h"

#include <glib.h>

#define LARGEST_TEXT_MM 4.6
/* On a low face, text grows to this if it has the room. */
#define READABLE_TEXT_MM 2.4
#define LARGEST_ICON_MM 11.0
/* A smaller face has a text under its icon only if it needs one, and then at a size of its own. */
#define LARGE_FACE_MM 11.5
#define SMALL_TEXT_MM 1.75
#define SMALLEST_STACK_MM 7.0

struct layout {
	struct shape icon; /* a square */
	struct shape text;
	double text_size;
};

/* A layouter gives false for a face that it does not suit. */
typedef bool layouter(const struct caption *caption, const struct shape *face, struct layout *layout);

static double side_of(const struct shape *face)
{
	return 2 * fmin(face->half_width, face->half_height);
}

static struct shape square(double x, double y, double side)
{
	return (struct shape){x, y, side / 2, side / 2};
}

static bool beside(const struct caption *caption, const struct shape *face, struct layout *layout)
{
	double side = side_of(face);
	if (face->half_width < 1.8 * face->half_height || side < LARGE_FACE_MM / 2)
		return false;
	double icon = fmin(0.58 * side, LARGEST_ICON_MM);
	double gap = 0.2 * icon;
	double size = fmin(0.34 * side, LARGEST_TEXT_MM);
	double width = fmin(paint_label_width(caption->text, size), 1.6 * face->half_width - icon - gap);
	double left = face->x - (icon + gap + width) / 2;
	*layout = (struct layout){square(left + icon / 2, face->y, icon),
				  {left + icon + gap + width / 2, face->y, width / 2, 0.4 * side},
				  size};
	return true;
}

static bool over_a_small_line(const struct caption *caption, const struct shape *face, struct layout *layout)
{
	double side = side_of(face);
	if (side < SMALLEST_STACK_MM || side >= LARGE_FACE_MM || caption->small == SMALL_ICON)
		return false;
	double half_width = face->round ? 0.36 * side : face->half_width - 0.08 * side;
	*layout = (struct layout){square(face->x, face->y - 0.15 * side, 0.42 * side),
				  {face->x, face->y + 0.19 * side, half_width, 0.65 * SMALL_TEXT_MM},
				  SMALL_TEXT_MM};
	return true;
}

static bool over_one_line(const struct caption *caption, const struct shape *face, struct layout *layout)
{
	double side = fmin(side_of(face), 2 * LARGEST_ICON_MM);
	if (side < LARGE_FACE_MM)
		return false;
	double half_width = face->round ? 0.33 * side : 0.86 * face->half_width;
	*layout = (struct layout){square(face->x, face->y - 0.1 * side, 0.44 * side),
				  {face->x, face->y + 0.235 * side, half_width, 0.1 * side},
				  0.15 * side};
	return true;
}

/* The text lies nearer the middle, where a circle is wider. */
static bool over_two_lines(const struct caption *caption, const struct shape *face, struct layout *layout)
{
	double side = fmin(side_of(face), 2 * LARGEST_ICON_MM);
	if (side < LARGE_FACE_MM)
		return false;
	double half_width = face->round ? 0.31 * side : 0.86 * face->half_width;
	*layout = (struct layout){square(face->x, face->y - 0.17 * side, 0.4 * side),
				  {face->x, face->y + 0.2 * side, half_width, 0.135 * side},
				  0.15 * side};
	return true;
}

static bool over_a_wide_line(const struct caption *caption, const struct shape *face, struct layout *layout)
{
	double side = fmin(side_of(face), 2 * LARGEST_ICON_MM);
	if (!face->round || side < SMALLEST_STACK_MM ||
	    (side < LARGE_FACE_MM && caption->small == SMALL_ICON))
		return false;
	*layout = (struct layout){square(face->x, face->y - 0.2 * side, 0.36 * side),
				  {face->x, face->y + 0.12 * side, 0.405 * side, 0.65 * SMALL_TEXT_MM},
				  SMALL_TEXT_MM};
	return true;
}

/* The first that has all of the text. Else one that cuts it short, on a face that has room for a part. */
static bool lay_out_both(const struct caption *caption, const struct shape *face, struct layout *layout)
{
	static layouter *const layouters[] = {beside, over_one_line, over_a_small_line, over_two_lines,
					      over_a_wide_line};
	for (size_t i = 0; i < LENGTH(layouters); i++)
		if (layouters[i](caption, face, layout) &&
		    label_fits(caption->text, &layout->text, layout->text_size))
			return true;
	return caption->small != SMALL_BOTH_ELSE_TEXT &&
	       (beside(caption, face, layout) || over_two_lines(caption, face, layout));
}

static void paint_mark(cairo_t *cairo, const struct caption *caption, const struct shape *place)
{
	if (caption->picture)
		paint_picture(cairo, caption->picture, place->x, place->y, side_of(place));
	else
		paint_icon(cairo, caption->icon, place->x, place->y, side_of(place));
}

static void paint_icon_alone(cairo_t *cairo, const struct caption *caption, const struct shape *face)
{
	double side = side_of(face);
	/* A game's own art is finer than an icon, so it gets the largest square within the ring. */
	double size =
		caption->picture ? (face->round ? 0.64 : 0.78) * side : fmin(0.56 * side, LARGEST_ICON_MM);
	struct shape place = square(face->x, face->y, size);
	paint_mark(cairo, caption, &place);
}

static void paint_text_alone(cairo_t *cairo, const char *text, const struct shape *face)
{
	double side = side_of(face);
	struct shape room = *face;
	room.half_width -= 0.09 * side;
	room.half_height -= 0.09 * side;
	/* Words stay smaller than single letters, so that those of different lengths look alike. */
	double share = g_utf8_strlen(text, -1) <= 2 ? 0.44 : 0.27;
	paint_label(cairo, text, &room, clamp(share * side, READABLE_TEXT_MM, LARGEST_TEXT_MM));
}

double caption_width(const struct caption *caption, double height)
{
	if (!caption->text[0])
		return height;
	double width = paint_label_width(caption->text, 0.27 * height) + 0.5 * height;
	return caption->icon ? fmax(width + height, 1.8 * height) : width;
}

void paint_caption(cairo_t *cairo, const struct caption *caption, const struct shape *face)
{
	struct layout layout;
	if (caption->icon && caption->text[0] && lay_out_both(caption, face, &layout)) {
		paint_mark(cairo, caption, &layout.icon);
		paint_label(cairo, caption->text, &layout.text, layout.text_size);
	} else if (caption->icon && caption->small != SMALL_BOTH_ELSE_TEXT) {
		paint_icon_alone(cairo, caption, face);
	} else {
		paint_text_alone(cairo, caption->text, face);
	}
}
