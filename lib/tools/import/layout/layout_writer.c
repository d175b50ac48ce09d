/* Writes a layout as a map. */
#include "layout.h"

#include "text.h"

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <sys/param.h>

static void write_text(FILE *out, const char *option, const char *text)
{
	AUTO_FREE char *quoted = text && text[0] ? ini_quote(text) : NULL;
	if (quoted)
		fprintf(out, "%s = %s\n", option, quoted);
}

static struct length share(double length, int whole)
{
	return (struct length){nearbyint(1e4 * length / whole) / 100, true};
}

static struct length millimetres(double length, int whole, double side_mm)
{
	return (struct length){nearbyint(10 * length * side_mm / whole) / 10};
}

static struct length anchored(bool from_end, int place, int whole, double side_mm)
{
	return millimetres(from_end ? place - whole : place, whole, side_mm);
}

/* With nothing but its kind and its place. */
static struct control place_of(const struct layout *layout, const struct piece *piece)
{
	struct control control = {.kind = piece->kind, .zone = piece->zone};
	struct size_mm screen = layout->screen;
	int width = layout->width, height = layout->height;
	size_t lengths = piece->is_round ? 1 : 2;

	if (piece->is_anchored) {
		control.at =
			(struct lengths){2,
					 {anchored(piece->from_right, piece->x, width, screen.width),
					  anchored(piece->from_bottom, piece->y, height, screen.height)}};
		control.size =
			(struct lengths){lengths,
					 {millimetres(2.0 * piece->half_width, width, screen.width),
					  millimetres(2.0 * piece->half_height, height, screen.height)}};
	} else {
		control.at = (struct lengths){2, {share(piece->x, width), share(piece->y, height)}};
		control.size = (struct lengths){
			lengths,
			{share(2.0 * piece->half_width, piece->is_round ? MIN(width, height) : width),
			 share(2.0 * piece->half_height, height)}};
	}
	return control;
}

struct shape layout_shape(const struct layout *layout, const struct piece *piece)
{
	struct control control = place_of(layout, piece);
	return control_shape(&control, layout->screen);
}

static void write_lengths(FILE *out, const char *option, const struct lengths *lengths)
{
	fprintf(out, "%s =", option);
	for (size_t i = 0; i < lengths->count; i++)
		fprintf(out, " %s%s%c", DECIMAL(lengths->of[i].value, 2), lengths->of[i].percent ? "%" : "mm",
			i + 1 < lengths->count ? ',' : '\n');
}

static void write_piece(FILE *out, const struct layout *layout, const struct piece *piece, char *const *names)
{
	if (piece->comment)
		fprintf(out, "\n; %s", piece->comment);
	fprintf(out, "\n[%s %s]\n", kind_name(piece->kind), names[piece - layout->pieces]);
	if (piece->zone != ZONE_NONE) {
		fprintf(out, "zone = %s\n", zone_names[piece->zone]);
	} else {
		struct control place = place_of(layout, piece);
		write_lengths(out, "at", &place.at);
		write_lengths(out, "size", &place.size);
	}
	if (piece->drawer)
		fprintf(out, "drawer = %s\n", names[piece->drawer - layout->pieces]);
	fputs(piece->options ? piece->options : "", out);
	write_text(out, "label", piece->text && piece->text[0] ? piece->text : piece->label);
	write_text(out, "icon", piece->icon);
	if (piece->color != NO_COLOR)
		fprintf(out, "color = #%06lx\n", (unsigned long)piece->color);
	if (strcmp(DECIMAL(piece->opacity, 3), "1") != 0)
		fprintf(out, "opacity = %s\n", DECIMAL(piece->opacity, 3));
}

char *layout_write(const struct layout *layout)
{
	char *text;
	size_t size;
	FILE *out = must(open_memstream(&text, &size));
	fputs("[map]\n", out);
	write_text(out, "name", layout->name);
	fprintf(out, "description = Imported from a %s layout\n", layout->importer->program);
	fputs(layout->options ? layout->options : "", out);

	struct strings names = {0};
	for (const struct piece *piece = layout->pieces; piece < layout->pieces + layout->count; piece++)
		strings_add(&names, piece->number ? layout_name(layout, piece->text, piece->stem)
						  : text_copy(piece->stem));
	for (size_t i = 0; i < names.count; i++)
		write_piece(out, layout, &layout->pieces[i], names.items);
	strings_clear(&names);
	return must(fclose(out) == 0 ? text : NULL);
}
