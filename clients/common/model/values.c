#include "values.h"

#include "edits.h"
#include "gestures.h"
#include "step_list.h"
#include "text.h"

#include <math.h>

#define LONGEST_MM 1000.0

char *value_title(const char *word)
{
	char *title = g_strdelimit(g_strdup(word), "_", ' ');
	title[0] = g_ascii_toupper(title[0]);
	return title;
}

char *value_context_title(const char *context)
{
	return value_title(g_str_equal(context, DEFAULT_CONTEXT) ? "main" : context);
}

const void *value_field(const struct document *document, int index, const struct map_option *option)
{
	if (index == MAP_SECTION)
		return (const char *)document->map + option->offset;
	return control_field(&document->map->controls[edit_owner(document, index, option)], option);
}

static char *summarise_keys(const struct chords *keys)
{
	GString *text = g_string_new(keys->count ? "" : "None");
	for (size_t i = 0; i < keys->count; i++) {
		g_autofree char *title = chord_label(&keys->items[i], LABEL_TITLE);
		g_string_append_printf(text, "%s%s", i ? ", " : "", title);
	}
	return g_string_free(text, false);
}

static char *summarise_list(const struct strings *list, char *(*title_of)(const char *item))
{
	GString *text = g_string_new(list->count ? "" : "None");
	for (size_t i = 0; i < list->count; i++) {
		g_autofree char *title = title_of(list->items[i]);
		g_string_append_printf(text, "%s%s", i ? ", " : "", title);
	}
	return g_string_free(text, false);
}

/* It may be written as a flag, but its steps start from the number. */
static char *summarise_amount(const struct map_option *option, double amount)
{
	if (amount == 0)
		return g_strdup("Off");
	return g_strjoin(" ", DECIMAL(amount, 3), option->unit, NULL);
}

char *value_text(const struct document *document, int index, const struct map_option *option)
{
	g_autofree char *written = source_get(document, edit_owner(document, index, option), option->name);
	char *text = written ? ini_unquote(written, NULL) : NULL;
	if (text)
		return text;
	const struct control *control = document_control(document, index);
	if (!written && control && place_has_tag(control) && g_str_equal(option->name, "zone"))
		return g_strdup(zone_names[control->zone]);
	return g_strdup(written ? written : option->fallback ? option->fallback : "");
}

static char *summarise_count(size_t count, const char *thing)
{
	return count ? g_strdup_printf("%zu %s%s", count, thing, count == 1 ? "" : "s") : g_strdup("None");
}

/* One that it does not answer to is off, and one that it answers to may have no key. */
static char *summarise_gesture(const struct control *swipe, int gesture)
{
	const struct chord *chord = control_chord(swipe, (size_t)gesture);
	if (chord->count)
		return chord_label(chord, LABEL_TITLE);
	return g_strdup(swipe->swipe.gestures & 1U << gesture ? "No key" : "Off");
}

static char *summarise_switch(const struct control *control, const struct map_option *option,
			      const struct context_switch *way)
{
	const char *verb = choice_title(
		control, option, way->verb == SWITCH_NONE ? "" : switch_verbs[way->verb - SWITCH_PUSH]);
	if (!way->context[0])
		return g_strdup(verb);
	g_autofree char *context = value_context_title(way->context);
	return g_strdup_printf("%s “%s”", verb, context);
}

static char *summarise_position(const struct lengths *at)
{
	const struct length *x = &at->of[0], *y = &at->of[1];
	return g_strdup_printf("%s %s%s, %s %s%s", signbit(x->value) ? "Right" : "Left",
			       DECIMAL(fabs(x->value), 1), x->percent ? "%" : "mm",
			       signbit(y->value) ? "bottom" : "top", DECIMAL(fabs(y->value), 1),
			       y->percent ? "%" : "mm");
}

static char *summarise_text(const struct control *control, const struct map_option *option, const char *text)
{
	if (g_str_equal(option->name, "at") && control->at.count)
		return summarise_position(&control->at);
	if (!control && option->type == OPTION_NAME)
		return value_context_title(text);
	if (option->type == OPTION_COLOR || (g_str_equal(option->name, "icon") && !strchr(text, '.')))
		return value_title(text);
	if (option->unit && g_ascii_isdigit(text[strlen(text) - 1]))
		return g_strjoin(" ", text, g_str_equal(option->unit, "hz") ? "a second" : option->unit,
				 NULL);
	return g_strdup(text);
}

char *value_in_full(const struct document *document, int index, const struct map_option *option)
{
	const struct button_options *button =
		steps_played_by(document->map, document_control(document, index));
	if (button && button->sequence.count && option->type == OPTION_SEQUENCE)
		return steps_describe_sequence(&button->sequence);
	return button && button->text && g_str_equal(option->name, "text") ? steps_describe_text(button->text)
									   : NULL;
}

char *value_summary(const struct document *document, int index, const struct map_option *option, bool *given)
{
	g_autofree char *written = source_get(document, edit_owner(document, index, option), option->name);
	const void *field = value_field(document, index, option);
	*given = written != NULL;
	if (written && !edit_check_value(option, written, NULL))
		return g_steal_pointer(&written);
	if (option->yes > 0)
		return summarise_amount(option, *(const double *)field);

	const struct control *control = document_control(document, index);
	if (gesture_of(control, option) >= 0)
		return summarise_gesture(control, gesture_of(control, option));
	if (g_str_equal(option->name, "text") && *(char *const *)field)
		return summarise_count(text_count(*(char *const *)field), "character");
	if (!written && g_str_equal(option->name, "columns"))
		return g_strdup(DECIMAL((double)grid_columns(control), 0));

	g_autofree char *text = value_text(document, index, option);
	switch (option->type) {
	case OPTION_SEQUENCE:
		return summarise_count(((const struct steps *)field)->count, "step");
	case OPTION_FLAG:
		return g_strdup(*(const bool *)field ? "On" : "Off");
	case OPTION_KEY:
		return chord_label(field, LABEL_TITLE);
	case OPTION_FIRST_KEY:
	case OPTION_ARROW_KEYS:
	case OPTION_KEYS:
	case OPTION_SHORTCUTS:
		return summarise_keys(field);
	case OPTION_CONTEXTS:
		return control_is_everywhere(control) ? g_strdup("All")
						      : summarise_list(field, value_context_title);
	case OPTION_LABELS:
		return summarise_list(field, g_strdup);
	case OPTION_CHOICE:
		return g_strdup(choice_title(
			control, option,
			*(const int *)field == NO_CHOICE ? "" : option->choices[*(const int *)field]));
	case OPTION_SWITCH:
		return summarise_switch(control, option, field);
	default:
		return *text ? summarise_text(control, option, text) : g_strdup("None");
	}
}

static bool tells_what_it_sends(const struct map_option *option)
{
	return option->type == OPTION_KEY || option->type == OPTION_SWITCH ||
	       option->type == OPTION_SEQUENCE ||
	       g_strv_contains(LIST_OF("command", "open", "two_finger"), option->name);
}

char *value_other_keys(const struct document *document, int index, const struct map_option *beside)
{
	GString *text = g_string_new(NULL);
	const struct control *control = document_control(document, index);
	const struct map_option *option;
	for (size_t i = 0; (option = edit_nth_option(document, index, i)); i++) {
		const struct control *owner = document_control(document, edit_owner(document, index, option));
		if (option == beside || !tells_what_it_sends(option) ||
		    !control_option_line(owner, option->name))
			continue;
		g_autofree char *value = value_summary(document, index, option, &(bool){0});
		g_string_append(text, text->len ? " · " : "");
		if (option->type != OPTION_SWITCH)
			g_string_append_printf(text, "%s: ", option_title(control, option));
		g_string_append(text, value);
	}
	return g_string_free(text, false);
}

bool value_can_step(const struct map_option *option)
{
	return option->type == OPTION_NUMBER || option->type == OPTION_COUNT ||
	       option->type == OPTION_LENGTH || option->type == OPTION_SIZE;
}

static char *step_lengths(const struct lengths *lengths, int direction)
{
	if (!lengths->count)
		return g_strdup("14mm");
	GString *text = g_string_new(NULL);
	for (size_t i = 0; i < lengths->count; i++) {
		const char *number =
			DECIMAL(clamp(round(lengths->of[i].value) + direction, 1, LONGEST_MM), 0);
		g_string_append_printf(text, "%s%s%s", i ? ", " : "", number,
				       lengths->of[i].percent ? "%" : "mm");
	}
	return g_string_free(text, false);
}

static double step_size(const struct map_option *option, double value)
{
	if (option->type == OPTION_COUNT)
		return 1;
	if (option->max <= 1)
		return option->max < 1 ? 0.01 : 0.05;
	if (option->unit && (option->max > 20 || g_str_equal(option->unit, "mm")))
		return value < 20 ? 1 : 5;
	return value < 3 ? 0.1 : 0.5;
}

char *value_step(const struct document *document, int index, const struct map_option *option, int direction)
{
	const void *field = value_field(document, index, option);
	if (option->type == OPTION_LENGTH || option->type == OPTION_SIZE)
		return step_lengths(field, direction);

	double value = option->type == OPTION_COUNT ? *(const int *)field : *(const double *)field;
	const struct control *control = document_control(document, index);
	const struct stick_options *stick = control && control->kind == KIND_STICK ? &control->stick : NULL;
	if (stick && field == &stick->threshold)
		value = stick_key_threshold(stick);
	if (control && control->kind == KIND_GRID && field == &control->grid.columns)
		value = (double)grid_columns(control);
	if (control && control->kind == KIND_BUTTON && value == 0 && g_str_equal(option->name, "look_speed"))
		value = 1;
	double step = step_size(option, value + direction * 1e-6);
	double next = (direction * floor(direction * value / step + 1e-6) + direction) * step;
	if (next < fmax(option->min, 1e-9) && !option->fallback)
		return NULL;
	if (next < option->min)
		next = fmax(value, option->min);
	if (stick && field == &stick->hysteresis && direction > 0 && !stick_is_analog(stick) &&
	    next > stick_key_threshold(stick) - 1e-6)
		next = value;
	return g_strdup(DECIMAL(fmin(next, option->max), 3));
}
