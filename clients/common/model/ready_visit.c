/* A tap that takes back an earlier one starts again from the old text and makes the other taps anew. So all
 * that came or went with that control is as it was. */
#include "ready.h"

struct tap {
	const struct preset *preset;
	bool adds;
};

void ready_visit_clear(struct ready_visit *visit)
{
	g_clear_pointer(&visit->before, g_bytes_unref);
	g_clear_pointer(&visit->taps, g_array_unref);
}

/* Gives whether there was anything to do. */
static bool apply(struct document *document, struct tap tap, const char *context)
{
	int index = ready_find(document, tap.preset, context);
	if (tap.adds != (index == NO_CONTROL))
		return false;
	if (tap.adds) {
		menu_set_yield_cursor(document, ready_add(document, tap.preset, context));
		return true;
	}
	bool was_played_by_cursor = menu_set_is_played_by_cursor(document->map);
	for (; index != NO_CONTROL && !document->overflowed;
	     index = ready_find(document, tap.preset, context))
		edit_delete(document, index);
	if (was_played_by_cursor)
		menu_set_regain_cursor(document);
	return true;
}

void ready_toggle(struct ready_visit *visit, struct document *document, const struct preset *preset,
		  const char *context)
{
	if (!visit->taps) {
		visit->before = g_bytes_new(document->text->str, document->text->len);
		visit->taps = g_array_new(false, false, sizeof(struct tap));
	}
	struct tap tap = {preset, ready_find(document, preset, context) == NO_CONTROL};
	g_autoptr(GArray) taps = g_array_new(false, false, sizeof tap);
	for (unsigned i = 0; i < visit->taps->len; i++)
		if (g_array_index(visit->taps, struct tap, i).preset != preset)
			g_array_append_val(taps, g_array_index(visit->taps, struct tap, i));
	if (taps->len < visit->taps->len) {
		document_restore(document, visit->before);
		for (unsigned i = 0; i < taps->len; i++)
			apply(document, g_array_index(taps, struct tap, i), context);
	}
	if (apply(document, tap, context))
		g_array_append_val(taps, tap);
	if (document->overflowed)
		return;
	g_array_unref(visit->taps);
	visit->taps = g_steal_pointer(&taps);
}
