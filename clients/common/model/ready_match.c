/* Which of a map's controls a ready-made one stands for, whoever has made them. */
#include "ready.h"
#include "values.h"

enum likeness { UNLIKE, NUMBERED_NAME, SAME_JOB, SAME_NAME };

bool ready_goes_by(const struct control *control, const char *stem)
{
	if (!g_str_has_prefix(control->name, stem))
		return false;
	const char *rest = control->name + strlen(stem);
	return !*rest || (*rest == '-' && g_ascii_string_to_unsigned(rest + 1, 10, 2, G_MAXINT, NULL, NULL));
}

static const char *given(const struct preset *preset, const char *option)
{
	for (size_t i = 0; i < LENGTH(preset->options) && preset->options[i][0]; i++)
		if (g_str_equal(preset->options[i][0], option))
			return preset->options[i][1];
	return NULL;
}

static bool agrees(const struct document *document, int index, const struct preset *preset, const char *name)
{
	const struct map_option *option = edit_find_option(document, index, name);
	g_autofree char *value = value_text(document, index, option);
	return g_strcmp0(value, given(preset, name) ? given(preset, name) : option->fallback) == 0;
}

static bool has_same_job(const struct document *document, int index, const struct preset *preset)
{
	const struct control *control = &document->map->controls[index];
	if (given(preset, "output"))
		return agrees(document, index, preset, "output");
	if (given(preset, "icon"))
		return g_str_equal(control->icon, given(preset, "icon"));
	if (control->kind == KIND_DRAG)
		return index == place_find_look(document, control->contexts.items[0]);
	if (control->kind == KIND_BUTTON)
		return control_aims(control) == (given(preset, "aim") != NULL) &&
		       agrees(document, index, preset, "key");
	return agrees(document, index, preset, "keys");
}

static enum likeness compare(const struct document *document, int index, const struct preset *preset)
{
	const struct control *control = &document->map->controls[index];
	if (control->kind != preset->kind ||
	    (edit_find_option(document, index, "output") && !agrees(document, index, preset, "output")))
		return UNLIKE;
	if (g_str_equal(control->name, preset->stem))
		return SAME_NAME;
	if (has_same_job(document, index, preset))
		return SAME_JOB;
	return ready_goes_by(control, preset->stem) ? NUMBERED_NAME : UNLIKE;
}

static bool has_closer(const struct document *document, int index, enum likeness likeness)
{
	for (const struct ready_group *group = ready_groups; group->title; group++)
		for (const struct preset *preset = group->presets; preset->title; preset++)
			if (compare(document, index, preset) > likeness)
				return true;
	return false;
}

int ready_find(const struct document *document, const struct preset *preset, const char *context)
{
	for (int i = 0; i < document->map->own_count; i++) {
		if (!control_is_in_context(&document->map->controls[i], context))
			continue;
		enum likeness likeness = compare(document, i, preset);
		if (likeness == SAME_NAME || (likeness != UNLIKE && !has_closer(document, i, likeness)))
			return i;
	}
	return NO_CONTROL;
}

char *ready_describe(const struct document *document, const struct preset *preset, int index)
{
	const struct map_option *option = index == NO_CONTROL ? NULL : edit_main_option(document, index);
	if (!option || agrees(document, index, preset, option->name))
		return g_strdup(preset->help);
	return value_summary(document, index, option, &(bool){0});
}
