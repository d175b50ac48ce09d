#include "steam_drafts.h"

#include "dictionary.h"
#include "text.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static int units(double mm)
{
	return (int)lround(mm * UNITS_PER_MM);
}

struct draft *drafts_add(struct drafts *drafts, enum kind_id kind, struct place place, const char *link)
{
	const struct shape *shape = &place.shape;
	drafts->items = grow(drafts->items, drafts->count, sizeof *drafts->items);
	struct draft *draft = &drafts->items[drafts->count++];

	*draft = (struct draft){{.kind = kind,
				 .zone = place.zone,
				 .x = units(shape->x),
				 .y = units(shape->y),
				 .half_width = units(shape->half_width),
				 .half_height = units(shape->half_height),
				 .is_round = shape->round,
				 .is_anchored = place.is_anchored,
				 .from_right = place.from_right,
				 .from_bottom = place.from_bottom,
				 .color = NO_COLOR,
				 .opacity = 1},
				.link = link};
	return draft;
}

static void drop_from(struct drafts *drafts, size_t first)
{
	while (drafts->count > first) {
		struct draft *draft = &drafts->items[--drafts->count];
		free(draft->piece.label);
		free(draft->piece.options);
		free(draft->contexts);
	}
}

static char *describe_open(const struct drafts *drafts)
{
	char *text;
	size_t size;
	FILE *out = must(open_memstream(&text, &size));

	for (size_t i = drafts->leader; i < drafts->count; i++) {
		const struct piece *piece = &drafts->items[i].piece;
		fprintf(out, "%d %d %d %d %d %s\n%s\n", piece->kind, piece->zone, piece->x, piece->y,
			piece->half_width, piece->label ? piece->label : "",
			piece->options ? piece->options : "");
	}
	return must(fclose(out) == 0 ? text : NULL);
}

void drafts_close(struct drafts *drafts, const char *context)
{
	AUTO_FREE char *description = describe_open(drafts);
	int twin = dictionary_get(drafts->leaders, description);

	if (twin == NOT_FOUND) {
		dictionary_set(drafts->leaders, description, (int)drafts->leader);
		drafts->items[drafts->leader].contexts = text_copy(context);
	} else {
		text_append(&drafts->items[twin].contexts, ", %s", context);
		drop_from(drafts, drafts->leader);
	}
	drafts->leader = drafts->count;
}

void drafts_move(struct drafts *drafts, struct layout *layout)
{
	const char *leader = "";

	for (struct draft *draft = drafts->items; draft && draft < drafts->items + drafts->count; draft++) {
		struct piece *piece = layout_add(layout, 0);
		AUTO_FREE char *options = draft->piece.options;
		*piece = draft->piece;
		piece->options = NULL;
		draft->piece = (struct piece){0};

		AUTO_FREE char *fallback = piece->kind == KIND_GRID ? text_format("in-%s", leader)
								    : text_copy(kind_name(piece->kind));
		piece->stem =
			draft->name ? text_copy(draft->name) : layout_name(layout, piece->label, fallback);
		if (draft->link)
			text_append(&piece->options, "%s = %s\n", draft->link, leader);
		else
			leader = piece->stem;
		if (!draft->link && strcmp(draft->contexts, DEFAULT_CONTEXT) != 0)
			text_append(&piece->options, "context = %s\n", draft->contexts);
		text_append(&piece->options, "%s", options ? options : "");
	}
}

void drafts_clear(struct drafts *drafts)
{
	drop_from(drafts, 0);
	free(drafts->items);
	json_decref(drafts->leaders);
}
