/* Makes a scheme's parts as few as they can be. */
#include "steam_plan.h"

#include "text.h"

#include <string.h>

static bool deeds_equal(const struct deed *a, const struct deed *b)
{
	return chords_equal(&a->keys, &b->keys) && text_equals(a->sequence, b->sequence) &&
	       a->toggles == b->toggles && a->turbo == b->turbo && a->jump.kind == b->jump.kind &&
	       a->jump.preset == b->jump.preset;
}

static bool adds_nothing(const struct deed *press, const struct deed *to)
{
	return !press->keys.count || chords_equal(&press->keys, &to->keys);
}

static bool repeats(const struct part *part, const struct part *earlier)
{
	if (part->kind != earlier->kind || part->place.zone != ZONE_NONE || part->is_shown ||
	    part->entries.count != earlier->entries.count)
		return false;
	for (int arm = 0; arm < ARMS; arm++)
		if (!chords_equal(&part->arms[arm], &earlier->arms[arm]))
			return false;
	for (size_t i = 0; i < part->entries.count; i++)
		if (!deeds_equal(&part->entries.items[i], &earlier->entries.items[i]))
			return false;
	/* A plain press is wanted even where a long one does the same. */
	bool is_easier = part->deed.gesture == GESTURE_PRESS &&
			 (earlier->deed.gesture == GESTURE_LONG || earlier->deed.gesture == GESTURE_DOUBLE);
	return !is_easier && deeds_equal(&part->deed, &earlier->deed);
}

/* A repeat goes or, if it has presses of its own, takes only a seat that nothing else wants. */
static void yield_to(struct part *part, struct part *earlier)
{
	if (!repeats(part, earlier))
		return;
	if (adds_nothing(&part->long_press, &earlier->long_press) &&
	    adds_nothing(&part->double_press, &earlier->double_press))
		part->kind = PART_GONE;
	part->role = ROLE_EXTRA;
	if (!earlier->deed.label)
		earlier->deed.label = part->deed.label;
}

static void fold(struct part *part, struct part *button)
{
	enum gesture gesture = part->deed.gesture;
	struct deed *slot = gesture == GESTURE_LONG ? &button->long_press : &button->double_press;

	if ((gesture == GESTURE_LONG || gesture == GESTURE_DOUBLE) && button->kind == PART_BUTTON &&
	    button->source == part->source && button->input == part->input &&
	    button->is_shifted == part->is_shifted && button->deed.gesture == GESTURE_PRESS &&
	    !button->deed.is_immediate && deed_is_plain(&button->deed) && deed_is_plain(&part->deed) &&
	    !slot->keys.count) {
		*slot = part->deed;
		part->kind = PART_GONE;
	}
}

/* Keeps the order of the file among equals. */
static void sort_by_rank(struct scheme *scheme)
{
	for (size_t i = 1; i < scheme->count; i++) {
		struct part part = scheme->parts[i];
		size_t at = i;
		while (at > 0 && scheme->parts[at - 1].rank > part.rank)
			at--;
		memmove(&scheme->parts[at + 1], &scheme->parts[at], (i - at) * sizeof part);
		scheme->parts[at] = part;
	}
}

void steam_tidy_parts(struct scheme *scheme)
{
	sort_by_rank(scheme);
	FOR_EACH_PART(part, scheme)
		for (struct part *earlier = scheme->parts; earlier < part && part->kind == PART_BUTTON;
		     earlier++)
			fold(part, earlier);

	/* With a button to itself, a second gesture has nothing to be told from. */
	FOR_EACH_PART(part, scheme)
		if (part->deed_number > 0 && !deed_is_guarded(&part->deed))
			part->deed.gesture = GESTURE_PRESS;

	FOR_EACH_PART(part, scheme)
		for (struct part *earlier = scheme->parts; earlier < part && part->kind != PART_GONE;
		     earlier++)
			yield_to(part, earlier);
}
