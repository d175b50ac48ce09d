/* Names a layout's pieces, and writes them as a map. */
#include "layout.h"

#include "dictionary.h"
#include "text.h"

#include <stdio.h>
#include <string.h>

enum { MAX_STEM = MAX_NAME - 4 }; /* leaves room for "-512" */

/* The text's ASCII letters and digits, with a dash for each gap between them. */
static void make_stem(char stem[NAME_SIZE], const char *text)
{
	AUTO_FREE char *folded = text_fold(text);
	size_t length = 0;

	for (const char *c = folded; *c && length < MAX_STEM; c++) {
		if ((*c >= 'a' && *c <= 'z') || (*c >= '0' && *c <= '9'))
			stem[length++] = *c;
		else if (length > 0 && stem[length - 1] != '-')
			stem[length++] = '-';
	}
	stem[length - (length > 0 && stem[length - 1] == '-')] = '\0';
}

/* names has, for each that is in use, the last number that was put after it. */
static char *name_piece(json_t *names, const struct piece *piece)
{
	char stem[NAME_SIZE];
	make_stem(stem, piece->text ? piece->text : "");
	if (!stem[0])
		make_stem(stem, piece->stem);

	char *name = text_copy(stem);
	int number = dictionary_get(names, stem);
	while (dictionary_get(names, name) != NOT_FOUND) {
		free(name);
		name = text_format("%s-%d", stem, ++number);
	}
	dictionary_set(names, stem, number);
	dictionary_set(names, name, 1);
	return name;
}

static void write_text(FILE *out, const char *option, const char *text)
{
	AUTO_FREE char *quoted = text && text[0] ? ini_quote(text) : NULL;
	if (quoted)
		fprintf(out, "%s = %s\n", option, quoted);
}

static void write_piece(FILE *out, const struct layout *layout, const struct piece *piece, const char *name)
{
	if (piece->comment)
		fprintf(out, "\n; %s", piece->comment);
	fprintf(out, "\n[%s %s]\n", kind_name(piece->kind), name);
	if (piece->zone != ZONE_NONE)
		fprintf(out, "zone = %s\n", zone_names[piece->zone]);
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

	json_t *names = dictionary_new();
	for (const char *const *name = layout->importer->reserved_names; name && *name; name++)
		dictionary_set(names, *name, 1);
	for (const struct piece *piece = layout->pieces; piece < layout->pieces + layout->count; piece++) {
		AUTO_FREE char *name = piece->number ? name_piece(names, piece) : text_copy(piece->stem);
		write_piece(out, layout, piece, name);
	}
	json_decref(names);
	return must(fclose(out) == 0 ? text : NULL);
}
