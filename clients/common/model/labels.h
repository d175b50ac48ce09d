/* Keys and their labels. A label that only names its key, as "LMB" does, changes with it. Any other, such as
 * "Pistol", says what the key is for: it stays when the key is replaced, and goes wherever the key goes.
 * A label that is its button's text changes with that too. A button's icon follows its label, unless it was
 * another than that label's. */
#pragma once

#include "source.h"

/* For after an edit that may have changed any control's keys or label, and has added or removed no control.
 */
void labels_follow_keys(struct document *document, const struct zinput_map *before);

/* An option that is a list of keys. It lasts until the next edit, its own too. */
struct key_list {
	struct document *document;
	int index;
	const struct map_option *option;
	bool is_labelled;
	size_t count, least, most;
	struct chord keys[MAX_LIST_KEYS];
	const char *labels[MAX_LIST_KEYS]; /* NULL for one that shows its key */
};

struct key_list key_list_read(struct document *document, int index, const struct map_option *option);
/* An item just past the last is added. */
void key_list_set_key(struct key_list *list, size_t item, const struct chord *chord);
/* With an empty text it shows its key. */
void key_list_set_label(struct key_list *list, size_t item, const char *text);
void key_list_move(struct key_list *list, size_t from, size_t to);
void key_list_remove(struct key_list *list, size_t item);
