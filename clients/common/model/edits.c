#include "edits.h"

#include "gestures.h"
#include "labels.h"
#include "steadiness.h"
#include "step_list.h"
#include "text.h"

#define DEFAULT_SIZE_MM 14.0
/* Of the area that a swipe gets in place of its zone. */
#define SWIPE_SIDE_MM 30.0

const struct map_option *edit_nth_option(const struct document *document, int index, size_t nth)
{
	return section_option(index == MAP_SECTION ? NULL : &document->map->controls[index], nth);
}

const struct map_option *edit_find_option(const struct document *document, int index, const char *name)
{
	const struct map_option *option;
	for (size_t i = 0; (option = edit_nth_option(document, index, i)); i++)
		if (g_str_equal(option->name, name))
			break;
	return option;
}

int edit_owner(const struct document *document, int index, const struct map_option *option)
{
	return option->of_action ? document->map->controls[index].action : index;
}

static const char *main_option_of_swipe(const struct control *swipe)
{
	for (size_t gesture = 0; gesture < SWIPE_GESTURES; gesture++)
		if (control_chord(swipe, gesture)->count)
			return control_chord_option(swipe, gesture);
	if (!gesture_has_effect(swipe))
		return control_chord_option(swipe, (size_t)gesture_usual(swipe));
	if (swipe->swipe.open[0])
		return "open";
	return control_switch(swipe)->verb == SWITCH_NONE ? "command" : "switch";
}

/* As a rule it is the first, unless the next has turned that off. */
const struct map_option *edit_main_option(const struct document *document, int index)
{
	const struct control *control = &document->map->controls[index];
	const struct schema *schema = kind_schema(control->kind);
	const struct button_options *player = steps_played_by(document->map, control);
	if (player)
		return edit_find_option(document, index, player->text ? "text" : "sequence");
	if (control->kind == KIND_SWIPE)
		return edit_find_option(document, index, main_option_of_swipe(control));
	const struct control *action = &document->map->controls[control->action];
	if (control->kind == KIND_BUTTON && !button_has_key(&action->button) && control_has_effects(action))
		return edit_find_option(document, index,
					control_switch(action)->verb == SWITCH_NONE ? "command" : "switch");
	return kind_option(control->kind, schema->mutes && schema->mutes(control, schema->options));
}

bool edit_sends_something(const struct control *control)
{
	return control_has_keys(control) || control_command(control) != BUTTON_NO_COMMAND ||
	       (control->kind == KIND_BUTTON && button_plays(&control->button));
}

bool edit_check_value(const struct map_option *option, const char *value, char **error)
{
	union {
		struct control control;
		struct zinput_map map;
	} scratch;
	memset(&scratch, 0, sizeof scratch);
	bool parses = option_parse(option, &scratch, value, error);
	option_clear(option, &scratch);
	return parses && (source_can_hold(value) ||
			  fail(error, "a value is one line, with no comment and no spaces around it"));
}

static bool gives_steps(const struct map_option *option)
{
	return option->type == OPTION_SEQUENCE || g_str_equal(option->name, "text");
}

bool edit_check(const struct document *document, int index, const struct map_option *option,
		const char *value, char **error)
{
	return edit_check_value(option, value, error) &&
	       (!gives_steps(option) ||
		steps_fit(&document->map->controls[edit_owner(document, index, option)].button, option, value,
			  error));
}

static bool has_twin(const struct document *document, const struct control *control)
{
	for (int i = 0; i < document->map->own_count; i++) {
		const struct control *other = &document->map->controls[i];
		if (other != control && other->grip == control->grip &&
		    controls_share_context(control, other))
			return true;
	}
	return false;
}

void edit_leave_zone(struct document *document, int index)
{
	const struct control *control = &document->map->controls[index];
	enum kind_id kind = control->kind;
	struct shape shape = {document->screen.width / 2, document->screen.height / 2, DEFAULT_SIZE_MM / 2};
	if (control->zone != ZONE_NONE)
		shape = place_outline(document, index);
	else if (control_has_place(control))
		return;
	double side = clamp(kind == KIND_SWIPE ? SWIPE_SIDE_MM : 2 * shape.half_width, SMALLEST_CONTROL_MM,
			    document->screen.height);
	place_fix(document, index, (struct point){shape.x, shape.y}, side, kind == KIND_SWIPE ? side : 0);
	if (kind_schema(kind)->floats)
		source_set(document, index, kind_option_of_type(kind, OPTION_LENGTH)->name, NULL);

	/* Its name is now its store key, and may be another's zone. */
	control = &document->map->controls[index];
	if (kind != KIND_BUTTON && has_twin(document, control)) {
		g_autofree char *name = edit_free_name(document, control->name);
		edit_rename(document, index, name, NULL);
	}
}

/* With NO_CONTROL to copy from, it loses them. */
static void copy_options_of_action(struct document *document, int from, int to)
{
	const struct map_option *option;
	for (size_t i = 0; (option = edit_nth_option(document, to, i)); i++) {
		g_autofree char *value = option->of_action && from != NO_CONTROL
						 ? source_get(document, from, option->name)
						 : NULL;
		if (option->of_action)
			source_set(document, to, option->name, value);
	}
}

void edit_leave_action(struct document *document, int index)
{
	int action = document->map->controls[index].action;
	if (action == index)
		return;
	copy_options_of_action(document, action, index);
	source_set(document, index, "action", NULL);
}

/* What served only the output that a drag had before. */
static void drop_options_of_other_outputs(struct document *document, int index)
{
	if (document->map->controls[index].drag.output != DRAG_MOUSE)
		source_set(document, index, "smooth", NULL);
	if (!drag_tilts(&document->map->controls[index].drag))
		source_set(document, index, "dead_zone", NULL);
}

/* A button has a key or plays steps, and never both. */
static void drop_rivals(struct document *document, int action, const struct map_option *option)
{
	if (gives_steps(option)) {
		source_set(document, action, "key", NULL);
	} else if (option->type == OPTION_FIRST_KEY &&
		   button_has_key(&document->map->controls[action].button)) {
		source_set(document, action, "sequence", NULL);
		source_set(document, action, "text", NULL);
	}
}

/* In a drawer it takes that one's contexts, unless it has some of them as its own. One of its name may be
 * there. */
static bool join_drawer(struct document *document, int index, const char *name, char **error)
{
	g_autofree char *text = document->map->errors.count ? NULL : g_strdup(document->text->str);
	source_set(document, index, "drawer", name);
	const struct control *control = &document->map->controls[index];
	if (control->in_drawer != NO_CONTROL &&
	    !controls_share_context(control, &document->map->controls[control->in_drawer]))
		source_set(document, index, "context", NULL);
	if (!text || !document->map->errors.count)
		return true;
	fail(error, "%s", document->map->errors.items[0].text);
	document_splice(document, 0, document->text->len, text);
	return false;
}

bool edit_set(struct document *document, int index, const char *name, const char *value, char **error)
{
	const struct map_option *option = edit_find_option(document, index, name);
	if (value && !edit_check(document, index, option, value, error))
		return false;
	if (value && g_str_equal(name, "drawer"))
		return join_drawer(document, index, value, error);

	AUTO_MAP struct zinput_map *before = zinput_map_ref(document->map);
	if (g_str_equal(name, "zone") && value) {
		source_set(document, index, "at", NULL);
		source_set(document, index, "size", NULL);
	} else if (g_str_equal(name, "zone") || g_str_equal(name, "at") || g_str_equal(name, "size")) {
		edit_leave_zone(document, index);
	} else if (g_str_equal(name, "action") && value) {
		copy_options_of_action(document, NO_CONTROL, index);
	} else if (g_str_equal(name, "action")) {
		edit_leave_action(document, index);
	}
	int owner = edit_owner(document, index, option);
	source_set(document, owner, name, value);
	if (index == MAP_SECTION)
		return true;

	const struct control *was = &before->controls[index];
	if (!value && (g_str_equal(name, "action") || g_str_equal(name, "drawer")))
		context_keep(document, index, was);
	if (value && was->kind == KIND_BUTTON)
		drop_rivals(document, owner, option);
	if (was->kind == KIND_SWIPE)
		gestures_follow(document, index, was);
	if (g_strv_contains(LIST_OF("from", "zone", "size"), name))
		place_keep_at_edge(document, index);
	if (g_str_equal(name, "output") && was->kind == KIND_DRAG)
		drop_options_of_other_outputs(document, index);
	labels_follow_keys(document, before);
	steadiness_follow(document, index, before);
	return true;
}
