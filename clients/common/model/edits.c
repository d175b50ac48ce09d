#include "edits.h"

#include "labels.h"
#include "lint.h"
#include "steadiness.h"
#include "text.h"

#include <math.h>

#define DEFAULT_SIZE_MM 14.0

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

static bool name_is_taken(const struct document *document, const char *name)
{
	for (int i = 0; i < document->map->count; i++) {
		const struct control *control = &document->map->controls[i];
		if (g_str_equal(control->name, name) || g_str_equal(control->store_key, name))
			return true;
	}
	return false;
}

static char *free_name(const struct document *document, const char *name)
{
	enum { SUFFIX_ROOM = 5 };
	const char *end;
	g_utf8_validate(name, (gssize)MIN(strlen(name), MAX_NAME - SUFFIX_ROOM), &end);
	g_autofree char *stem = g_strndup(name, (size_t)(end - name));
	char *dash = strrchr(stem, '-');
	if (dash && dash != stem && !dash[1 + strspn(dash + 1, "0123456789")])
		*dash = '\0';

	char *candidate = g_strdup(name);
	for (int number = 2; name_is_taken(document, candidate); number++) {
		g_free(candidate);
		candidate = g_strdup_printf("%s-%d", stem, number);
	}
	return candidate;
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

/* Where its hint was or, if it had no place at all, in the middle. */
static void leave_zone(struct document *document, int index)
{
	const struct control *control = &document->map->controls[index];
	enum kind_id kind = control->kind;
	struct shape shape = {document->screen.width / 2, document->screen.height / 2, DEFAULT_SIZE_MM / 2};
	if (control->zone != ZONE_NONE)
		shape = place_outline(document, index);
	else if (control_has_place(control))
		return;
	place_fix(document, index, (struct point){shape.x, shape.y},
		  clamp(2 * shape.half_width, SMALLEST_CONTROL_MM, document->screen.height), 0);
	if (kind_schema(kind)->floats)
		source_set(document, index, kind_option_of_type(kind, OPTION_LENGTH)->name, NULL);

	/* Its name is now its store key, and may be another's zone. */
	control = &document->map->controls[index];
	if (kind != KIND_BUTTON && has_twin(document, control)) {
		g_autofree char *name = free_name(document, control->name);
		edit_rename(document, index, name, NULL);
	}
}

static void inherit_contexts(struct document *document, int action, int button)
{
	g_autofree char *contexts = source_get(document, action, "context");
	if (!control_option_line(&document->map->controls[button], "context"))
		source_set(document, button, "context", contexts);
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

/* A second button keeps doing what it did, where it did. */
static void leave_action(struct document *document, int index)
{
	int action = document->map->controls[index].action;
	if (action == index)
		return;
	inherit_contexts(document, action, index);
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

bool edit_set(struct document *document, int index, const char *name, const char *value, char **error)
{
	const struct map_option *option = edit_find_option(document, index, name);
	if (value && !edit_check_value(option, value, error))
		return false;

	AUTO_MAP struct zinput_map *before = zinput_map_ref(document->map);
	if (g_str_equal(name, "zone") && value) {
		source_set(document, index, "at", NULL);
		source_set(document, index, "size", NULL);
	} else if (g_str_equal(name, "zone") || g_str_equal(name, "at") || g_str_equal(name, "size")) {
		leave_zone(document, index);
	} else if (g_str_equal(name, "action") && value) {
		copy_options_of_action(document, NO_CONTROL, index);
	} else if (g_str_equal(name, "action")) {
		leave_action(document, index);
	}
	source_set(document, edit_owner(document, index, option), name, value);
	if (g_str_equal(name, "output") && document->map->controls[index].kind == KIND_DRAG)
		drop_options_of_other_outputs(document, index);
	labels_follow_keys(document, before);
	steadiness_follow(document, index, before);
	return true;
}

/* The buttons that name a control, as their action or their drag. */
static GArray *find_followers(const struct document *document, int index)
{
	GArray *followers = g_array_new(false, false, sizeof(int));
	for (int i = 0; i < document->map->own_count; i++) {
		const struct control *other = &document->map->controls[i];
		if (i != index && other->kind == KIND_BUTTON &&
		    (other->action == index || other->button.drag_control == index))
			g_array_append_val(followers, i);
	}
	return followers;
}

bool edit_rename(struct document *document, int index, const char *name, char **error)
{
	const struct control *control = &document->map->controls[index];
	const char *option = control->kind == KIND_DRAG ? "drag" : "action";
	char folded[NAME_SIZE];
	int fault = name_parse(folded, name);
	if (fault)
		return fail(error, "%s", name_error(fault));
	if (g_str_equal(folded, control->name))
		return true;
	if (name_is_taken(document, folded))
		return fail(error, "another control is named \"%s\"", folded);

	if (control->kind == KIND_BUTTON && g_str_equal(control->button.action, control->name))
		source_set(document, index, "action", NULL);
	g_autoptr(GArray) followers = find_followers(document, index);
	source_rename(document, index, folded);
	for (unsigned i = 0; i < followers->len; i++)
		source_set(document, g_array_index(followers, int, i), option, folded);
	return true;
}

/* The first of an action's other buttons takes its place. */
void edit_delete(struct document *document, int index)
{
	bool is_drag = document->map->controls[index].kind == KIND_DRAG;
	g_autoptr(GArray) followers = find_followers(document, index);
	for (unsigned i = 0; i < followers->len; i++) {
		int follower = g_array_index(followers, int, i);
		g_autofree char *heir =
			g_strdup(document->map->controls[g_array_index(followers, int, 0)].name);
		if (is_drag) {
			source_set(document, follower, "drag", NULL);
			continue;
		}
		inherit_contexts(document, index, follower);
		if (i == 0)
			leave_action(document, follower);
		else
			source_set(document, follower, "action", heir);
	}
	source_remove(document, index);
}

static bool meet(const struct control *control, const char *context, const struct control *other)
{
	return other != control &&
	       (controls_share_context(control, other) || control_is_in_context(other, context));
}

static bool covers(const struct shape *shape, const struct shape *rectangle)
{
	return shape_contains(shape, shape->x + fabs(rectangle->x - shape->x) + rectangle->half_width,
			      shape->y + fabs(rectangle->y - shape->y) + rectangle->half_height);
}

/* Whether, with that zone, it would get the first finger in that half, and not by winning a tie. */
static bool wins_half(const struct document *document, int index, const char *context, int zone, int half)
{
	const struct control *control = &document->map->controls[index];
	struct shape whole = zone_shape(zone, document->screen);
	struct shape part = zone_shape(half, document->screen);
	for (int i = 0; i < document->map->own_count; i++) {
		const struct control *other = &document->map->controls[i];
		struct shape shape = control_shape(other, document->screen);
		if (meet(control, context, other) && !other->hidden && !kinds_share_fingers(control, other) &&
		    covers(&shape, &part) && area_wins(shape_area(&shape), shape_area(&whole), true))
			return false;
	}
	return true;
}

/* A zone is also a store key, which a fixed control may have as its name. */
static bool zone_is_free(const struct document *document, int index, const char *context, int zone)
{
	const struct control *control = &document->map->controls[index];
	for (int i = 0; i < document->map->own_count; i++) {
		const struct control *other = &document->map->controls[i];
		bool has_it = other->zone == zone || g_str_equal(other->store_key, zone_names[zone]);
		if (other->kind == control->kind && has_it && meet(control, context, other))
			return false;
	}
	return (zone != ZONE_RIGHT && wins_half(document, index, context, zone, ZONE_LEFT)) ||
	       (zone != ZONE_LEFT && wins_half(document, index, context, zone, ZONE_RIGHT));
}

bool edit_take_zone(struct document *document, int index, const char *context, int zone)
{
	if (zone != ZONE_FULL && !zone_is_free(document, index, context, zone))
		zone = zone == ZONE_LEFT ? ZONE_RIGHT : ZONE_LEFT;
	if (!zone_is_free(document, index, context, zone))
		return false;
	source_set(document, index, "zone", zone_names[zone]);
	return true;
}

int edit_duplicate(struct document *document, int index, const char *context)
{
	g_autofree char *name = free_name(document, document->map->controls[index].name);
	int zone = document->map->controls[index].zone;
	int copy = source_copy(document, index, name);
	if (copy == NO_CONTROL)
		return copy;
	source_set(document, copy, "id", NULL);
	if (zone != ZONE_NONE && edit_take_zone(document, copy, context, zone))
		return copy;

	leave_zone(document, copy);
	struct shape shape = place_outline(document, copy);
	place_move(document, copy,
		   place_find_room(document, copy, context, (struct point){shape.x, shape.y},
				   2 * shape.half_width, 2 * shape.half_height));
	return copy;
}

int edit_add(struct document *document, enum kind_id kind, const char *stem, const char *context)
{
	int after = NO_CONTROL;
	for (int i = 0; i < document->map->own_count; i++)
		if (g_str_equal(document->map->controls[i].contexts.items[0], context))
			after = i;
	g_autofree char *name = free_name(document, stem);
	int index = source_add(document, after, kind, name);
	if (index != NO_CONTROL && !g_str_equal(context, DEFAULT_CONTEXT))
		source_set(document, index, "context", context);
	return index;
}
