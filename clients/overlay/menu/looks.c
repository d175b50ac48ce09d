#include "menu_looks.h"

#include "tag.h"

#define PANEL ((struct rgba){0.065, 0.078, 0.11, 1})
#define FACE ((struct rgba){0.17, 0.195, 0.255, 1})
#define WELL ((struct rgba){0.2, 0.25, 0.33, 1})
/* Dark enough for white letters. */
#define CHOSEN ((struct rgba){0.04, 0.44, 0.85, 1})
#define OFFERED ((struct rgba){0.09, 0.42, 0.27, 1})
#define ALARM ((struct rgba){1, 0.76, 0.28, 1})
#define DANGER ((struct rgba){0.68, 0.17, 0.17, 1})
#define DULL_ALPHA 0.42
#define BUTTON_AIR 0.45

static struct area bounds(const struct widget *widget)
{
	return (struct area){0, 0, widget->width, widget->height};
}

static void fill(cairo_t *cairo, struct area area, struct rgba color)
{
	struct shape shape = area_shape(area);
	paint_shape(cairo, &shape, 0, color);
}

static void outline(cairo_t *cairo, struct area area, double width, struct rgba color)
{
	struct shape shape = area_shape(area);
	shape_path(cairo, &shape, width / 2);
	paint_line(cairo, width, color);
}

enum align { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT };

/* One line shrinks a little before it is cut short. */
static void write_text(cairo_t *cairo, const char *text, struct area area, double size, int lines,
		       enum align align, struct rgba color)
{
	if (lines == 1 && text[0] && text[1])
		size *= clamp(0.98 * area.width / paint_label_width(text, size), 0.72, 1);
	struct paragraph paragraph = {text, size, area.width, lines, align == ALIGN_LEFT && lines > 1, color};
	struct size_mm taken = paragraph_size(&paragraph);
	double slack = paragraph.is_ragged ? 0 : (area.width - taken.width) / 2;
	paint_paragraph(cairo, &paragraph, area.x + area.width / 2 + ((int)align - ALIGN_CENTRE) * slack,
			area.y + (area.height - taken.height) / 2);
}

static void glyph(cairo_t *cairo, const char *name, struct area area, double size, struct rgba color)
{
	paint_color(cairo, color);
	glyph_draw(cairo, name, area.x + area.width / 2, area.y + area.height / 2, size);
}

static struct rgba ink(const struct widget *widget)
{
	return rgba_at(WHITE, widget->flags & IS_DULL ? DULL_ALPHA : 1);
}

void look_veil(cairo_t *cairo, const struct widget *widget)
{
	paint_color(cairo, rgba_at(widget->flags & IS_ON ? ACCENT : SHADE, widget->value));
	cairo_paint(cairo);
}

void look_plate(cairo_t *cairo, const struct widget *widget)
{
	double there = 1 - widget->fade;
	fill(cairo, bounds(widget), rgba_at(PANEL, there));
	outline(cairo, bounds(widget), 0.18, rgba_at(WHITE, 0.24 * there));
}

void look_guide(cairo_t *cairo, const struct widget *widget)
{
	paint_color(cairo, ACCENT);
	cairo_paint(cairo);
}

void look_text(cairo_t *cairo, const struct widget *widget)
{
	struct rgba color = rgba_at(WHITE, widget->flags & IS_DULL ? 0.7 : 1);
	write_text(cairo, widget->text, bounds(widget), widget->value, (int)widget->mark,
		   widget->flags & IS_CENTRED ? ALIGN_CENTRE : ALIGN_LEFT,
		   widget->flags & IS_ALARMING ? ALARM : color);
}

static struct rgba face_color(unsigned flags)
{
	struct rgba color = flags & (IS_ON | IS_PRIMARY) ? CHOSEN : FACE;
	if (flags & IS_OFFERED && !(flags & IS_ON))
		color = OFFERED;
	if (flags & IS_ALARMING)
		color = DANGER;
	if (flags & IS_PRESSED)
		return rgba_mix(color, flags & (IS_ON | IS_PRIMARY | IS_ALARMING) ? WHITE : ACCENT, 0.42);
	return flags & IS_DULL ? rgba_at(color, 0.5) : color;
}

void look_button(cairo_t *cairo, const struct widget *widget)
{
	struct area face = area_inset(bounds(widget), BUTTON_AIR);
	fill(cairo, face, face_color(widget->flags));
	struct area room = area_inset(face, 0.45);
	bool is_stacked = widget->text && (widget->icon || widget->detail);

	if (is_stacked) {
		double height = fmin(room.height, 10.4);
		room = (struct area){room.x, room.y + (room.height - height) / 2, room.width, height};
		write_text(cairo, widget->text, area_cut_bottom(&room, 0.36 * height),
			   height > 10 ? 2.3 : 2.1, 1, ALIGN_CENTRE, ink(widget));
	}
	if (widget->icon) {
		glyph(cairo, widget->icon, room, fmin(0.76 * room.height, 4.6), ink(widget));
	} else if (is_stacked) {
		write_text(cairo, widget->detail, room, 3.1, 1, ALIGN_CENTRE, ink(widget));
	} else if (widget->text) {
		bool is_short = g_utf8_strlen(widget->text, -1) <= 2;
		bool wraps = room.width < 12 && strchr(widget->text, ' ');
		double size = room.width < 12 ? 2.3 : 2.7;
		write_text(cairo, widget->text, room, is_short ? 3.4 : size - 0.3 * wraps, wraps ? 2 : 1,
			   ALIGN_CENTRE, ink(widget));
	}
}

void look_tab(cairo_t *cairo, const struct widget *widget)
{
	bool is_on = widget->flags & IS_ON;
	struct area room = area_inset(bounds(widget), BUTTON_AIR);
	if (widget->flags & IS_PRESSED)
		fill(cairo, room, face_color(IS_PRESSED));
	area_cut_bottom(&room, 0.6);
	fill(cairo, area_cut_bottom(&room, is_on ? 0.7 : 0.2), is_on ? ACCENT : FACE);
	write_text(cairo, widget->text, room, 2.7, 1, ALIGN_CENTRE, rgba_at(WHITE, is_on ? 1 : 0.65));
}

void look_slider(cairo_t *cairo, const struct widget *widget)
{
	struct area room = area_inset(bounds(widget), BUTTON_AIR);
	fill(cairo, room, rgba_mix(PANEL, FACE, 0.55));
	struct area words = {2.6, 1.1, widget->width - 5.2, 4};
	write_text(cairo, widget->detail, area_cut_right(&words, 14), 2.7, 1, ALIGN_RIGHT,
		   rgba_mix(ACCENT, WHITE, 0.45));
	write_text(cairo, widget->text, words, 2.7, 1, ALIGN_LEFT, WHITE);

	double length = widget->width - 2 * TRACK_INSET;
	double x = TRACK_INSET + widget->value * length;
	double y = widget->height - 4.6;
	struct rgba groove = rgba_mix(FACE, WHITE, 0.2);
	cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
	cairo_move_to(cairo, x, y);
	cairo_line_to(cairo, TRACK_INSET + length, y);
	paint_line(cairo, 1.2, groove);
	cairo_move_to(cairo, TRACK_INSET, y);
	cairo_line_to(cairo, x, y);
	paint_line(cairo, 1.2, ACCENT);
	if (widget->mark >= 0) {
		cairo_move_to(cairo, TRACK_INSET + widget->mark * length, y - 1.4);
		cairo_rel_line_to(cairo, 0, 2.8);
		paint_line(cairo, 0.5, widget->mark < widget->value ? ACCENT : groove);
	}
	if (widget->flags & IS_PRESSED)
		paint_shape(cairo, &(struct shape){x, y, 3.7, 3.7, true}, 0, rgba_at(ACCENT, 0.5));
	paint_shape(cairo, &(struct shape){x, y, 2.6, 2.6, true}, 0, WHITE);
}

/* It was drawn for these pixels, so it is copied, and scaled only if a long name has taken some. */
static void copy_picture(cairo_t *cairo, cairo_surface_t *picture, struct area area)
{
	struct shape shape = area_shape(area);
	cairo_save(cairo);
	shape_path(cairo, &shape, 0);
	cairo_clip(cairo);
	cairo_user_to_device(cairo, &area.x, &area.y);
	cairo_user_to_device_distance(cairo, &area.width, &area.height);
	cairo_identity_matrix(cairo);
	double scale = fmin(ceil(area.height) / cairo_image_surface_get_height(picture), 1);
	cairo_translate(cairo, round(area.x + (1 - scale) * area.width / 2), round(area.y));
	cairo_scale(cairo, scale, scale);
	cairo_set_source_surface(cairo, picture, 0, 0);
	cairo_paint(cairo);
	cairo_restore(cairo);
}

void look_layout(cairo_t *cairo, const struct widget *widget)
{
	struct area card = area_inset(bounds(widget), BUTTON_AIR);
	fill(cairo, card, face_color(widget->flags & (IS_ON | IS_PRESSED | IS_OFFERED)));

	/* A long name takes a second line from the picture. */
	struct area well = area_inset(bounds(widget), TILE_AIR);
	bool has_subtitle = widget->detail && !widget->icon;
	bool is_long = has_subtitle || paint_label_width(widget->text, 2) > well.width - 1;
	struct area name = area_cut_bottom(&well, TILE_NAME + 1.7 * is_long);
	fill(cairo, well, rgba_mix(PANEL, widget->flags & IS_PRESSED ? CHOSEN : WELL, 0.3));
	name = (struct area){name.x + 0.5, name.y, name.width - 1, name.height};
	if (has_subtitle)
		write_text(cairo, widget->detail, area_cut_bottom(&name, name.height / 2), 2, 1, ALIGN_CENTRE,
			   rgba_at(WHITE, 0.85));
	write_text(cairo, widget->text, name, is_long ? 2 : 2.4, 1 + (is_long && !has_subtitle), ALIGN_CENTRE,
		   ink(widget));

	if (widget->picture) {
		copy_picture(cairo, widget->picture, well);
	} else if (widget->icon && widget->detail) {
		struct rgba color = widget->flags & IS_ALARMING ? ALARM : rgba_at(WHITE, 0.7);
		struct area middle = {well.x, well.y + well.height / 2 - 4.8, well.width, 9.6};
		write_text(cairo, widget->detail, area_cut_bottom(&middle, 3.2), 2, 1, ALIGN_CENTRE, color);
		glyph(cairo, widget->icon, middle, 5.2, color);
	}
	if (widget->flags & IS_ON) {
		/* Where a layout has its emptiest part. */
		struct shape badge = {well.x + (widget->icon ? well.width - 2.9 : well.width / 2),
				      well.y + 2.9, 2, 2, true};
		outline(cairo, card, 0.5, ACCENT);
		paint_shape(cairo, &badge, 0, ACCENT);
		glyph(cairo, "check", area_around(badge), 2.6, WHITE);
	}
}

static struct shape control_in(const struct widget *widget)
{
	struct shape shape = area_shape(area_inset(bounds(widget), RING_ROOM));
	shape.round = widget->flags & IS_ROUND;
	return shape;
}

void look_ring(cairo_t *cairo, const struct widget *widget)
{
	struct shape shape = control_in(widget);
	if (widget->flags & IS_DULL) {
		cairo_set_dash(cairo, (const double[]){1.1, 1.1}, 2, 0);
		shape_path(cairo, &shape, 0.3);
		paint_edged_line(cairo, 0.3, WHITE);
		cairo_set_dash(cairo, NULL, 0, 0);
	}
	if (widget->flags & (IS_ON | IS_PRESSED)) {
		shape_path(cairo, &shape, -0.8);
		paint_edged_line(cairo, 0.7, widget->flags & IS_ON ? ACCENT : WHITE);
	}
	if (widget->flags & IS_DULL) {
		double reach = shape.round ? M_SQRT1_2 : 1;
		struct shape badge = {shape.x + reach * shape.half_width - 0.6,
				      shape.y - reach * shape.half_height + 0.6, 2.2, 2.2, true};
		paint_shape(cairo, &badge, 0, PANEL);
		glyph(cairo, "hide", area_around(badge), 3, ALARM);
	}
}

void look_stand_in(cairo_t *cairo, const struct widget *widget)
{
	struct shape shape = control_in(widget);
	if (place_has_tag(widget->control)) {
		tag_paint(cairo, widget->map, widget->control, &shape);
		return;
	}
	struct caption caption = control_caption(widget->map, widget->control);
	paint_plate(cairo, &shape, rgba_at(SHADE, 0.3), rgba_at(WHITE, 0.6), THIN_MM);
	paint_caption(cairo, &caption, &shape);
}

void look_part(cairo_t *cairo, const struct widget *widget)
{
	cairo_translate(cairo, widget->width / 2, widget->height / 2);
	draw_bare_part(cairo, widget->map, widget->control, &widget->part);
}
