#include "layout_writer.h"
#include "text.h"

#include <string.h>

enum { MAX_STEM = MAX_NAME - 4 }; /* leaves room for "-512" */

/* The text's ASCII letters and digits, with a dash for each gap between them. */
static void make_stem(char stem[NAME_SIZE], const char *text)
{
	char *folded = text_fold(text);
	size_t length = 0;

	for (const char *c = folded; *c && length < MAX_STEM; c++) {
		if ((*c >= 'a' && *c <= 'z') || (*c >= '0' && *c <= '9'))
			stem[length++] = *c;
		else if (length > 0 && stem[length - 1] != '-')
			stem[length++] = '-';
	}
	stem[length - (length > 0 && stem[length - 1] == '-')] = '\0';
	free(folded);
}

static void write_name(struct writer *writer, const char *text, const char *fallback)
{
	char stem[NAME_SIZE];

	make_stem(stem, text);
	if (!stem[0])
		make_stem(stem, fallback);

	char *name = text_copy(stem);
	int number = dictionary_get(writer->names, stem);
	while (dictionary_get(writer->names, name) != NOT_FOUND) {
		free(name);
		name = text_format("%s-%d", stem, ++number);
	}
	dictionary_set(writer->names, stem, number);
	dictionary_set(writer->names, name, 1);
	fputs(name, writer->out);
	free(name);
}

static void write_shares(FILE *out, const char *option, int across, int down)
{
	char x[NUMBER_SIZE];
	char y[NUMBER_SIZE];

	fprintf(out, "%s = %s%%, %s%%\n", option, number_format(x, 100.0 * across / LAYOUT_WIDTH, 2),
		number_format(y, 100.0 * down / LAYOUT_HEIGHT, 2));
}

void write_factor(FILE *out, const char *option, double value)
{
	char number[NUMBER_SIZE];

	if (strcmp(number_format(number, value, 3), "1") != 0)
		fprintf(out, "%s = %s\n", option, number);
}

void write_text(FILE *out, const char *option, const char *text)
{
	char *quoted = ini_quote(text);

	if (text[0])
		fprintf(out, "%s = %s\n", option, quoted);
	free(quoted);
}

void write_keys(FILE *out, const struct chord *chords, size_t count)
{
	fputs("keys =", out);
	for (size_t i = 0; i < count; i++) {
		char *keys = chord_format(&chords[i]);
		fprintf(out, " %s", keys);
		free(keys);
	}
	fputc('\n', out);
}

void begin_control(struct writer *writer, const struct element *element, enum kind_id kind, const char *name)
{
	fprintf(writer->out, "\n[%s ", kind_name(kind));
	write_name(writer, element->text, name);
	fputs("]\n", writer->out);
	write_shares(writer->out, "at", element->x, element->y);
	write_shares(writer->out, "size", 2 * element->half_width, 2 * element->half_height);
}

void end_control(struct writer *writer, const struct element *element, const char *label)
{
	write_text(writer->out, "label", element->text[0] ? element->text : label);
	if (element->icon)
		fprintf(writer->out, "icon = %s\n", element->icon);
	if (element->color != NO_COLOR)
		fprintf(writer->out, "color = #%06lx\n", (unsigned long)element->color);
	write_factor(writer->out, "opacity", element->opacity);
}
