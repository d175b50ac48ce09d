#include "paint.h"

#include <pango/pangocairo.h>

/* Text is laid out at one size, with no hinting, and scaled: it then fits alike on every screen. */
#define LAYOUT_SIZE 64.0
#define SMALLEST_MM 1.6
/* Rather than cut a label short, its lines close up, and its letters grow this narrow and then this small. */
#define CLOSE_LINES 0.86F
#define NARROWEST 0.76
#define SMALLEST_SQUEEZED_MM 1.4

enum { MAX_CHARACTERS = 120, MAX_PARAGRAPH_BYTES = 2048 };

static PangoContext *shared_context(void)
{
	static PangoContext *context;
	if (context)
		return context;

	context = pango_font_map_create_context(pango_cairo_font_map_get_default());
	pango_context_set_round_glyph_positions(context, false);

	cairo_font_options_t *options = cairo_font_options_create();
	cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
	cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
	cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
	pango_cairo_context_set_font_options(context, options);
	cairo_font_options_destroy(options);

	PangoFontDescription *font = pango_font_description_from_string("Sans Bold Semi-Condensed");
	pango_font_description_set_absolute_size(font, LAYOUT_SIZE * PANGO_SCALE);
	pango_context_set_font_description(context, font);
	pango_font_description_free(font);
	return context;
}

static PangoLayout *layout_new(const char *text)
{
	g_autofree char *valid = g_utf8_make_valid(text, -1);
	const char *end = g_utf8_offset_to_pointer(valid, MIN(g_utf8_strlen(valid, -1), MAX_CHARACTERS));
	PangoLayout *layout = pango_layout_new(shared_context());
	pango_layout_set_text(layout, valid, (int)(end - valid));
	pango_layout_set_alignment(layout, PANGO_ALIGN_CENTER);
	return layout;
}

/* In the layout's own units. Accents and tall scripts may reach past the line, so the ink counts too. */
static struct shape layout_box(PangoLayout *layout)
{
	PangoRectangle ink;
	PangoRectangle line;
	pango_layout_get_pixel_extents(layout, &ink, &line);
	double left = MIN(ink.x, line.x);
	double top = MIN(ink.y, line.y);
	double right = MAX(ink.x + ink.width, line.x + line.width);
	double bottom = MAX(ink.y + ink.height, line.y + line.height);
	if (ink.width == 0)
		return (struct shape){0, 0, 1, 1};
	return (struct shape){(left + right) / 2, (top + bottom) / 2, (right - left) / 2, (bottom - top) / 2};
}

static double fitting_size(PangoLayout *layout, const struct shape *room)
{
	struct shape box = layout_box(layout);
	if (room->round)
		return LAYOUT_SIZE * room->half_width / hypot(box.half_width, box.half_height);
	return LAYOUT_SIZE * fmin(room->half_width / box.half_width, room->half_height / box.half_height);
}

static void wrap_if_larger(PangoLayout *layout, const struct shape *room)
{
	static const double shares[] = {0.7, 0.45};
	double full_width = 2 * layout_box(layout).half_width * PANGO_SCALE;
	double best_size = fitting_size(layout, room);
	int best_width = -1;

	for (size_t i = 0; i < LENGTH(shares); i++) {
		int width = (int)(full_width * shares[i]);
		pango_layout_set_width(layout, width);
		double size = fitting_size(layout, room);
		if (size > 1.1 * best_size) {
			best_size = size;
			best_width = width;
		}
	}
	pango_layout_set_width(layout, best_width);
}

/* By the ink of each line, so a long one may use the middle of a circle. */
static double squeezed_size(PangoLayout *layout, const struct shape *room, double narrowing)
{
	struct shape box = layout_box(layout);
	double reach = 0; /* in rooms, at the layout's size */
	g_autoptr(PangoLayoutIter) line = pango_layout_get_iter(layout);
	do {
		PangoRectangle ink;
		pango_layout_iter_get_line_extents(line, &ink, NULL);
		pango_extents_to_pixels(&ink, NULL);
		double x = narrowing * fmax(box.x - ink.x, ink.x + ink.width - box.x) / room->half_width;
		double y = fmax(box.y - ink.y, ink.y + ink.height - box.y) / room->half_height;
		reach = fmax(reach, room->round ? hypot(x, y) : fmax(x, y));
	} while (pango_layout_iter_next_line(line));
	return LAYOUT_SIZE / reach;
}

/* How a layout is drawn. */
struct fit {
	double size, narrowing;
	bool is_whole;
};

static struct fit squeeze(PangoLayout *layout, const struct shape *room, double size)
{
	static const double shares[] = {0.7, 0.6, 0.5, 0.4, 0.3};
	pango_layout_set_line_spacing(layout, CLOSE_LINES);
	pango_layout_set_width(layout, -1);
	double full_width = 2 * layout_box(layout).half_width * PANGO_SCALE;
	double best_size = squeezed_size(layout, room, NARROWEST);
	int best_width = -1;

	for (size_t i = 0; i < LENGTH(shares); i++) {
		pango_layout_set_width(layout, (int)(full_width * shares[i]));
		double wrapped_size = squeezed_size(layout, room, NARROWEST);
		if (wrapped_size > best_size) {
			best_size = wrapped_size;
			best_width = pango_layout_get_width(layout);
		}
	}
	pango_layout_set_width(layout, best_width);

	struct fit fit = {fmin(size, best_size), 1, best_size >= fmin(size, SMALLEST_SQUEEZED_MM)};
	while (fit.narrowing > NARROWEST && squeezed_size(layout, room, fit.narrowing) < fit.size)
		fit.narrowing = fmax(fit.narrowing - 0.04, NARROWEST);
	return fit;
}

/* The end stays, as that is where "Skill 1" and "Skill 2" differ. */
static struct fit cut_short(PangoLayout *layout, const struct shape *room, double size)
{
	double units = 2 * PANGO_SCALE * LAYOUT_SIZE / SMALLEST_MM;
	pango_layout_set_line_spacing(layout, 0);
	pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
	pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_MIDDLE);
	pango_layout_set_width(layout,
			       (int)(room->half_width * units * (room->round ? 0.85 : 1) / NARROWEST));
	pango_layout_set_height(layout, (int)(room->half_height * units * (room->round ? 0.52 : 1)));
	return (struct fit){fmin(size, squeezed_size(layout, room, NARROWEST)), NARROWEST, false};
}

static struct fit fit_into(PangoLayout *layout, const struct shape *room, double size)
{
	if (fitting_size(layout, room) < size)
		wrap_if_larger(layout, room);
	double smallest = fmin(size, SMALLEST_MM);
	if (fitting_size(layout, room) >= smallest)
		return (struct fit){fmin(size, fitting_size(layout, room)), 1, true};

	struct fit squeezed = squeeze(layout, room, smallest);
	/* An ellipsis would leave nothing of a short word. */
	squeezed.is_whole |= pango_layout_get_character_count(layout) <= 5;
	return squeezed.is_whole ? squeezed : cut_short(layout, room, smallest);
}

double label_size(const char *text, const struct shape *room, double size)
{
	g_autoptr(PangoLayout) layout = layout_new(text);
	struct fit fit = fit_into(layout, room, size);
	return fit.is_whole ? fit.size : 0;
}

bool label_fits(const char *text, const struct shape *room, double size)
{
	return label_size(text, room, size) >= fmin(size, SMALLEST_SQUEEZED_MM);
}

/* These may have no outline to fill. Other text is filled, as cairo 1.16 snaps the glyphs that it shows to
 * whole pixels, which spaces small letters unevenly. */
static bool may_have_emoji(const char *text)
{
	for (; *text; text = g_utf8_next_char(text))
		if (g_unichar_type(g_utf8_get_char(text)) == G_UNICODE_OTHER_SYMBOL)
			return true;
	return false;
}

/* The path is the layout's. */
static void fill_letters(cairo_t *cairo, PangoLayout *layout, struct rgba color)
{
	paint_color(cairo, color);
	if (may_have_emoji(pango_layout_get_text(layout)))
		pango_cairo_show_layout(cairo, layout);
	else
		cairo_fill(cairo);
	cairo_new_path(cairo);
}

void paint_label(cairo_t *cairo, const char *text, const struct shape *room, double size)
{
	/* cairo takes a scale of zero for an error, and then draws nothing more. */
	if (fmin(size, fmin(room->half_width, room->half_height)) < 0.1)
		return;

	g_autoptr(PangoLayout) layout = layout_new(text);
	struct fit fit = fit_into(layout, room, size);
	double scale = fit.size / LAYOUT_SIZE;
	struct shape box = layout_box(layout);

	cairo_save(cairo);
	cairo_translate(cairo, room->x, room->y);
	cairo_scale(cairo, scale * fit.narrowing, scale);
	cairo_translate(cairo, -box.x, -box.y);
	cairo_new_path(cairo);
	pango_cairo_layout_path(cairo, layout);
	cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
	cairo_set_line_width(cairo, 2 * EDGE_MM / scale);
	paint_color(cairo, rgba_at(SHADE, 0.7));
	cairo_stroke_preserve(cairo);
	fill_letters(cairo, layout, WHITE);
	cairo_restore(cairo);
}

double paint_label_width(const char *text, double size)
{
	g_autoptr(PangoLayout) layout = layout_new(text);
	return 2 * layout_box(layout).half_width * size / LAYOUT_SIZE;
}

/* Pango counts its lines anew after each break in the text, and draws a box for a control character. */
static char *run_together(const char *text)
{
	size_t size = strnlen(text, MAX_PARAGRAPH_BYTES);
	g_autofree char *valid = g_utf8_make_valid(text, (gssize)size);
	GString *plain = g_string_new(NULL);
	for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
		gunichar character = g_utf8_get_char(at);
		bool is_blank = g_unichar_iscntrl(character) || g_unichar_isspace(character);
		g_string_append_unichar(plain, is_blank ? ' ' : character);
	}
	if (text[size])
		g_string_append(plain, "…");
	return g_strstrip(g_string_free(plain, false));
}

static PangoLayout *paragraph_layout(const struct paragraph *paragraph)
{
	g_autofree char *text = run_together(paragraph->text);
	PangoLayout *layout = layout_new("");
	pango_layout_set_text(layout, text, -1);
	pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
	pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
	pango_layout_set_width(layout, (int)(paragraph->width / paragraph->size * LAYOUT_SIZE * PANGO_SCALE));
	pango_layout_set_height(layout, -paragraph->lines);
	if (paragraph->is_ragged)
		pango_layout_set_alignment(layout, PANGO_ALIGN_LEFT);

	/* A hyphen would be read as a part of a file's name. */
	PangoAttrList *attributes = pango_attr_list_new();
	pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(false));
	pango_layout_set_attributes(layout, attributes);
	pango_attr_list_unref(attributes);
	return layout;
}

struct size_mm paragraph_size(const struct paragraph *paragraph)
{
	g_autoptr(PangoLayout) layout = paragraph_layout(paragraph);
	PangoRectangle lines;
	pango_layout_get_pixel_extents(layout, NULL, &lines);
	double scale = paragraph->size / LAYOUT_SIZE;
	return (struct size_mm){fmin(lines.width * scale, paragraph->width), lines.height * scale};
}

void paint_paragraph(cairo_t *cairo, const struct paragraph *paragraph, double centre_x, double top)
{
	g_autoptr(PangoLayout) layout = paragraph_layout(paragraph);
	cairo_save(cairo);
	cairo_translate(cairo, centre_x - paragraph->width / 2, top);
	cairo_scale(cairo, paragraph->size / LAYOUT_SIZE, paragraph->size / LAYOUT_SIZE);
	cairo_new_path(cairo);
	pango_cairo_layout_path(cairo, layout);
	fill_letters(cairo, layout, paragraph->color.alpha > 0 ? paragraph->color : WHITE);
	cairo_restore(cairo);
}
