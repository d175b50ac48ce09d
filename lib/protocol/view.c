#include "kind.h"

#include <math.h>

/* Finer than any screen, and short as text. */
#define PRECISION 1e4

#define VIEW_FIELD(field, type)                                                                              \
	{                                                                                                    \
#field, offsetof(struct control_view, field), type                                           \
	}

static const struct field {
	const char *name;
	size_t offset;
	enum { FLAG, COUNT, REAL } type;
} fields[] = {
	VIEW_FIELD(touched, FLAG),  VIEW_FIELD(on, FLAG),       VIEW_FIELD(latched, FLAG),
	VIEW_FIELD(centre_x, REAL), VIEW_FIELD(centre_y, REAL), VIEW_FIELD(x, REAL),
	VIEW_FIELD(y, REAL),        VIEW_FIELD(arms, COUNT),    VIEW_FIELD(choice, COUNT),
	VIEW_FIELD(scroll, REAL),
};

static const struct control_view rest;

bool view_equals(const struct control_view *a, const struct control_view *b)
{
	return a->touched == b->touched && a->on == b->on && a->latched == b->latched &&
	       a->centre_x == b->centre_x && a->centre_y == b->centre_y && a->x == b->x && a->y == b->y &&
	       a->arms == b->arms && a->choice == b->choice && a->scroll == b->scroll;
}

bool control_is_shown(const struct control *control, const char *context, const struct control_view *view)
{
	return control_is_in_context(control, context) || (view && !view_equals(view, &rest));
}

void engine_views(const struct zinput_engine *engine, struct control_view *views)
{
	for (int i = 0; engine->map && i < engine->map->count; i++) {
		views[i] = rest;
		if (!control_set_has(&engine->active, i))
			continue;
		const struct control *control = &engine->map->controls[i];
		const struct grip *grip = grip_of(engine, control);
		views[i].touched = grip->fingers > 0;
		kinds[control->kind]->view(engine, grip, &engine->actions[control->action], &views[i]);
	}
}

uint64_t engine_view_serial(const struct zinput_engine *engine)
{
	return engine->ticks;
}

/* NULL for zero. */
static json_t *field_to_json(const struct field *field, const struct control_view *view)
{
	const void *value = (const char *)view + field->offset;
	if (field->type == FLAG)
		return *(const bool *)value ? json_true() : NULL;
	if (field->type == COUNT)
		return *(const unsigned *)value ? json_integer(*(const unsigned *)value) : NULL;
	double real = round(*(const double *)value * PRECISION) / PRECISION;
	return real != 0 ? json_real(real) : NULL;
}

static void field_from_json(const struct field *field, struct control_view *view, const json_t *json)
{
	void *value = (char *)view + field->offset;
	if (field->type == FLAG)
		*(bool *)value = json_is_true(json);
	else if (field->type == COUNT)
		*(unsigned *)value = (unsigned)json_integer_value(json);
	else
		*(double *)value = json_number_value(json);
}

json_t *views_to_json(const struct control_view *views, int count)
{
	json_t *controls = must(json_array());
	for (int i = 0; i < count; i++) {
		if (view_equals(&views[i], &rest))
			continue;
		json_t *control = must(json_pack("{si}", "index", i));
		for (const struct field *field = fields; field < fields + LENGTH(fields); field++) {
			json_t *value = field_to_json(field, &views[i]);
			if (value)
				json_object_set_new_nocheck(control, field->name, value);
		}
		json_array_append_new(controls, control);
	}
	return controls;
}

void views_from_json(struct control_view *views, int count, const json_t *controls)
{
	for (int i = 0; i < count; i++)
		views[i] = rest;
	for (size_t i = 0; i < json_array_size(controls); i++) {
		const json_t *control = json_array_get(controls, i);
		json_int_t index = json_integer_value(json_object_get(control, "index"));
		if (index < 0 || index >= count)
			continue;
		for (const struct field *field = fields; field < fields + LENGTH(fields); field++)
			field_from_json(field, &views[index], json_object_get(control, field->name));
	}
}
