#include "layout.h"

#include "text.h"

#include <string.h>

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
}

void layout_note(const struct layout *layout, size_t number, const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	AUTO_FREE char *text = text_vformat(format, arguments);
	va_end(arguments);
	strings_add(layout->notes, number ? text_format("element %zu: %s", number, text) : text_copy(text));
}

void piece_add_factor(struct piece *piece, const char *option, double value)
{
	if (strcmp(DECIMAL(value, 3), "1") != 0)
		text_append(&piece->options, "%s = %s\n", option, DECIMAL(value, 3));
}

void piece_add_keys(struct piece *piece, const struct chord *chords, size_t count)
{
	for (size_t i = 0; i < count; i++) {
		AUTO_FREE char *keys = chord_format(&chords[i]);
		text_append(&piece->options, "%s %s%s", i ? "" : "keys =", keys, i + 1 < count ? "" : "\n");
	}
}
