#include "layout.h"

#include "dictionary.h"
#include "text.h"

#include <string.h>

void layout_init(struct layout *layout, const struct importer *importer, struct size_mm screen,
		 struct strings *notes)
{
	layout->importer = importer;
	layout->screen = screen;
	layout->notes = notes;
	layout->names = dictionary_new();
	for (const char *const *name = importer->reserved_names; name && *name; name++)
		dictionary_set(layout->names, *name, 1);
}

struct piece *layout_add(struct layout *layout, size_t number)
{
	struct piece *piece = &layout->pieces[layout->count++];
	*piece = (struct piece){.number = number, .zone = ZONE_NONE, .color = NO_COLOR, .opacity = 1};
	return piece;
}

void layout_clear(struct layout *layout)
{
	for (struct piece *piece = layout->pieces; piece < layout->pieces + layout->count; piece++) {
		free(piece->text);
		free(piece->stem);
		free(piece->label);
		free(piece->options);
	}
	free(layout->name);
	free(layout->options);
	json_decref(layout->names);
}

void layout_note(const struct layout *layout, size_t number, const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	AUTO_FREE char *text = text_vformat(format, arguments);
	va_end(arguments);
	strings_add(layout->notes, number ? text_format("element %zu: %s", number, text) : text_copy(text));
}

char *layout_tidy_text(const char *text, size_t size)
{
	if (size > MAX_TEXT_BYTES) {
		/* Not within a character. */
		for (size = MAX_TEXT_BYTES; size > 0 && (text[size] & 0xc0) == 0x80;)
			size--;
	}

	AUTO_FREE char *line = text_repair(text, size);
	for (char *space = line; (space = strpbrk(space, "\t\r\n"));)
		*space = ' ';
	return text_printable(line);
}

void piece_add_factor(struct piece *piece, const char *option, double value)
{
	if (strcmp(DECIMAL(value, 3), "1") != 0)
		text_append(&piece->options, "%s = %s\n", option, DECIMAL(value, 3));
}

void piece_add_inversion(struct piece *piece, bool x, bool y)
{
	if (x || y)
		text_append(&piece->options, "invert = %s\n", x && y ? "both" : x ? "x" : "y");
}

void piece_add_key(struct piece *piece, const char *option, const struct chord *chord)
{
	AUTO_FREE char *keys = chord_format(chord);
	if (chord->count)
		text_append(&piece->options, "%s = %s\n", option, keys);
}

void piece_add_keys(struct piece *piece, const struct chord *chords, size_t count)
{
	for (size_t i = 0; i < count; i++) {
		AUTO_FREE char *keys = chord_format(&chords[i]);
		text_append(&piece->options, "%s %s%s", i ? "" : "keys =", keys, i + 1 < count ? "" : "\n");
	}
}

void piece_add_labels(struct piece *piece, const struct strings *labels)
{
	for (size_t i = 0; i < labels->count; i++) {
		AUTO_FREE char *quoted = ini_quote_item(labels->items[i]);
		text_append(&piece->options, "%s%s%s", i ? "" : "labels = ", quoted,
			    i + 1 < labels->count ? ", " : "\n");
	}
}
