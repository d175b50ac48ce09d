#include "labels.h"

#include "key_label.h"
#include "label_icons.h"
#include "steadiness.h"
#include "step_list.h"

/* As any part of zinput labels it, or as a map may spell it. */
static bool names_chord(const char *text, const struct chord *chord)
{
	for (enum label_style style = 0; style < LABEL_STYLES; style++) {
		g_autofree char *label = chord_label(chord, style);
		if (g_ascii_strcasecmp(text, label) == 0)
			return true;
	}
	struct chord spelt;
	return chord_parse(&spelt, text, NULL) && chords_equal(&spelt, chord);
}

/* "WASD", or "Arrows". */
static bool names_all(const char *text, const struct chords *keys)
{
	g_autoptr(GString) all = g_string_new(NULL);
	for (size_t i = 0; i < keys->count; i++) {
		g_autofree char *label = chord_label(&keys->items[i], LABEL_FACE);
		g_string_append(all, label);
	}
	return g_ascii_strcasecmp(text, all->str) == 0 ||
	       (g_ascii_strcasecmp(text, "arrows") == 0 && g_str_equal(all->str, "↑←↓→"));
}

/* With more than one, no key stands for it. */
static struct chords only_key(const struct control *swipe)
{
	struct chords only = {0};
	for (size_t gesture = 0; gesture < SWIPE_GESTURES; gesture++) {
		const struct chord *chord = control_chord(swipe, gesture);
		if (chord->count)
			only = (struct chords){only.count + 1, (struct chord *)chord};
	}
	return only.count == 1 ? only : (struct chords){0};
}

/* The keys that a control stands for: its list or, if it has none, its first key. */
static struct chords main_keys(const struct zinput_map *map, int index)
{
	static const enum option_type types[] = {OPTION_KEYS, OPTION_ARROW_KEYS, OPTION_FIRST_KEY,
						 OPTION_KEY};
	const struct control *action = &map->controls[map->controls[index].action];
	if (action->kind == KIND_SWIPE)
		return only_key(action);
	const struct map_option *option = NULL;
	for (size_t i = 0; i < LENGTH(types) && !option; i++)
		option = kind_option_of_type(action->kind, types[i]);
	if (!option)
		return (struct chords){0};
	if (option->type == OPTION_KEY)
		return (struct chords){1, (struct chord *)control_field(action, option)};
	struct chords keys = *(const struct chords *)control_field(action, option);
	return (struct chords){option->type == OPTION_FIRST_KEY ? MIN(keys.count, 1) : keys.count,
			       keys.items};
}

/* NULL if its kind has none. */
static const struct strings *labels_of(const struct control *control)
{
	const struct map_option *option = kind_option_of_type(control->kind, OPTION_LABELS);
	return option ? control_field(control, option) : NULL;
}

/* A map has a label for each key or for none, so a missing one is written as its key's. */
static void write_labels(struct document *document, int index, const struct chords *keys,
			 const char *const *labels)
{
	const struct control *control = &document->map->controls[index];
	const struct strings *written = labels_of(control);
	g_autoptr(GString) value = g_string_new(NULL);
	bool changes = written->count != keys->count;
	bool says_more = false;
	for (size_t i = 0; i < keys->count; i++) {
		g_autofree char *of_key = chord_label(&keys->items[i], LABEL_FACE);
		const char *label = labels[i] ? labels[i] : of_key;
		g_autofree char *item = ini_quote_item(label);
		g_string_append_printf(value, "%s%s", i ? ", " : "", item);
		changes = changes || !g_str_equal(label, written->items[i]);
		says_more |= !g_str_equal(label, of_key);
	}
	if (changes)
		source_set(document, index, kind_option_of_type(control->kind, OPTION_LABELS)->name,
			   says_more ? value->str : NULL);
}

static void follow_items(struct document *document, int index, const struct chords *old,
			 const struct strings *old_labels, const struct chords *keys)
{
	const char *labels[MAX_LIST_KEYS] = {0};
	bool stays[MAX_LIST_KEYS] = {0}; /* of the old keys: in its place, or in another */
	bool is_known[MAX_LIST_KEYS] = {0};
	size_t labelled = MIN(old->count, old_labels->count);

	/* A key may be there twice, so those that have not moved come first. */
	for (size_t shift = 0; shift < MAX_LIST_KEYS; shift++) {
		for (size_t i = 0; i < keys->count; i++) {
			size_t from = (i + shift) % MAX_LIST_KEYS;
			if (from < labelled && !is_known[i] && !stays[from] &&
			    chords_equal(&old->items[from], &keys->items[i])) {
				labels[i] = old_labels->items[from];
				is_known[i] = stays[from] = true;
			}
		}
	}
	for (size_t i = 0; i < MIN(keys->count, old_labels->count); i++)
		if (!is_known[i] && !stays[i] &&
		    (i >= old->count || !names_chord(old_labels->items[i], &old->items[i])))
			labels[i] = old_labels->items[i];
	write_labels(document, index, keys, labels);
}

static void follow_face(struct document *document, int index, const struct control *was,
			const struct chords *old, const struct chords *keys)
{
	/* An arrow is not among these, as it tells where the key leads. */
	static const char *const pictures_of_keys[] = {"enter",      "shift",       "backspace",
						       "mouse_left", "mouse_right", "mouse_middle",
						       "wheel_up",   "wheel_down",  NULL};
	bool had_one = old->count == 1 && old->items[0].count;
	if (had_one && g_strv_contains(pictures_of_keys, was->icon) && names_chord(was->icon, old->items))
		source_set(document, index, "icon", NULL);

	if (was->label && *was->label &&
	    (had_one ? names_chord(was->label, old->items) : names_all(was->label, old))) {
		g_autofree char *label = keys->count == 1 ? chord_label(keys->items, LABEL_FACE) : NULL;
		g_autofree char *value = label && *label ? ini_quote(label) : NULL;
		source_set(document, index, "label", value);
	}
}

static const char *text_of(const struct zinput_map *map, int index)
{
	const struct button_options *button = steps_played_by(map, &map->controls[index]);
	return button ? button->text : NULL;
}

static void follow_text(struct document *document, int index, const char *label, const char *old,
			const char *text)
{
	if (!old || g_strcmp0(label, old) != 0 || g_strcmp0(text, old) == 0)
		return;
	g_autofree char *value = text ? ini_quote(text) : NULL;
	source_set(document, index, "label", value);
}

/* A label that has only followed its key or its text brings no icon to a button that had none. */
static void follow_label(struct document *document, int index, const struct control *was, bool is_typed)
{
	const char *label = document->map->controls[index].label;
	if (was->kind != KIND_BUTTON || text_equals(label, was->label) || (is_typed && !(label && *label)))
		return;
	if (was->icon[0] ? text_equals(was->icon, icon_for_label(was->label)) : is_typed)
		source_set(document, index, "icon", icon_for_label(label));
}

void labels_follow_keys(struct document *document, const struct zinput_map *before)
{
	AUTO_MAP struct zinput_map *after = zinput_map_ref(document->map);
	for (int index = 0; index < after->own_count; index++) {
		const struct control *was = &before->controls[index];
		struct chords old = main_keys(before, index);
		struct chords keys = main_keys(after, index);
		bool changed = old.count != keys.count;
		for (size_t i = 0; i < keys.count && !changed; i++)
			changed = !chords_equal(&old.items[i], &keys.items[i]);

		if (changed && keys.count && labels_of(was))
			follow_items(document, index, &old, labels_of(was), &keys);
		if (changed)
			follow_face(document, index, was, &old, &keys);
		follow_text(document, index, was->label, text_of(before, index), text_of(after, index));
		follow_label(document, index, was, !text_equals(was->label, after->controls[index].label));
	}
}

struct key_list key_list_read(struct document *document, int index, const struct map_option *option)
{
	const struct control *control = &document->map->controls[index];
	const struct chords *keys = control_field(control, option);
	const struct strings *labels =
		option == kind_option_of_type(control->kind, OPTION_KEYS) ? labels_of(control) : NULL;
	bool arms = option->type == OPTION_ARROW_KEYS;
	struct key_list list = {document,
				index,
				option,
				labels != NULL,
				.least = arms ? ARMS : (size_t)option->min,
				.most = arms ? ARMS : (size_t)option->max};

	size_t label_count = labels ? MIN(labels->count, list.most) : 0;
	for (size_t i = 0; i < label_count; i++)
		list.labels[i] = labels->items[i];
	for (size_t i = 0; i < keys->count; i++)
		list.keys[i] = keys->items[i];
	/* If the keys cannot be read, their labels tell how many there were. */
	list.count = MAX(keys->count ? keys->count : label_count, list.least);
	return list;
}

/* With its labels as they stand in the list, or else as they follow from the change. */
static void write_list(struct key_list *list, bool with_labels)
{
	AUTO_MAP struct zinput_map *before = zinput_map_ref(list->document->map);
	g_autoptr(GString) value = g_string_new(NULL);
	for (size_t i = 0; i < list->count; i++) {
		g_autofree char *chord = chord_format(&list->keys[i]);
		g_string_append_printf(value, "%s%s", i ? " " : "", chord);
	}
	source_set(list->document, list->index, list->option->name, value->str);
	labels_follow_keys(list->document, before);
	steadiness_follow(list->document, list->index, before);
	if (with_labels && list->is_labelled)
		write_labels(list->document, list->index, &(struct chords){list->count, list->keys},
			     list->labels);
}

void key_list_set_key(struct key_list *list, size_t item, const struct chord *chord)
{
	list->keys[item] = *chord;
	list->count = MAX(list->count, item + 1);
	write_list(list, false);
}

void key_list_set_label(struct key_list *list, size_t item, const char *text)
{
	list->labels[item] = *text ? text : NULL;
	write_labels(list->document, list->index, &(struct chords){list->count, list->keys}, list->labels);
}

void key_list_move(struct key_list *list, size_t from, size_t to)
{
	struct key_list old = *list;
	for (size_t i = MIN(from, to); i <= MAX(from, to); i++) {
		size_t neighbour = from < to ? i + 1 : i - 1;
		list->keys[i] = old.keys[i == to ? from : neighbour];
		list->labels[i] = old.labels[i == to ? from : neighbour];
	}
	write_list(list, true);
}

void key_list_remove(struct key_list *list, size_t item)
{
	key_list_move(list, item, --list->count);
}
