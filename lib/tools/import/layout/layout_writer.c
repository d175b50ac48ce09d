/* Writes a layout as a map. */
#include "layout.h"

#include "text.h"

#include <stdio.h>
#include <string.h>

static void write_text(FILE *out, const char *option, const char *text)
{
	AUTO_FREE char *quoted = text && text[0] ? ini_quote(text) : NULL;
	if (quoted)
		fprintf(out, "%s = %s\n", option, quoted);
}

/* What lies in the middle stays there on a wider screen. */
static void write_coordinate(FILE *out, int place, int whole, double side_mm)
{
	if (2 * place == whole)
		fputs("50%", out);
	else
		fprintf(out, "%smm",
			DECIMAL((2 * place < whole ? place : place - whole) * side_mm / whole, 1));
}

static void write_anchored(FILE *out, const struct layout *layout, const struct piece *piece)
{
	fputs("at = ", out);
	write_coordinate(out, piece->x, layout->width, layout->screen.width);
	fputs(", ", out);
	write_coordinate(out, piece->y, layout->height, layout->screen.height);
	fprintf(out, "\nsize = %smm",
		DECIMAL(2 * piece->half_width * layout->screen.width / layout->width, 1));
	if (!piece->is_round)
		fprintf(out, ", %smm",
			DECIMAL(2 * piece->half_height * layout->screen.height / layout->height, 1));
	fputc('\n', out);
}

static void write_piece(FILE *out, const struct layout *layout, const struct piece *piece, const char *name)
{
	if (piece->comment)
		fprintf(out, "\n; %s", piece->comment);
	fprintf(out, "\n[%s %s]\n", kind_name(piece->kind), name);
	if (piece->zone != ZONE_NONE)
		fprintf(out, "zone = %s\n", zone_names[piece->zone]);
	else if (piece->is_anchored)
		write_anchored(out, layout, piece);
	else
		fprintf(out, "at = %s%%, %s%%\nsize = %s%%, %s%%\n", SHARE(piece->x, layout->width),
			SHARE(piece->y, layout->height), SHARE(2 * piece->half_width, layout->width),
			SHARE(2 * piece->half_height, layout->height));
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

	for (const struct piece *piece = layout->pieces; piece < layout->pieces + layout->count; piece++) {
		AUTO_FREE char *name = piece->number ? layout_name(layout, piece->text, piece->stem)
						     : text_copy(piece->stem);
		write_piece(out, layout, piece, name);
	}
	return must(fclose(out) == 0 ? text : NULL);
}
