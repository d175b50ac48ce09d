#include "engine_json.h"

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
	VIEW_FIELD(touched, FLAG),     VIEW_FIELD(on, FLAG),       VIEW_FIELD(latched, FLAG),
	VIEW_FIELD(centre_x, REAL),    VIEW_FIELD(centre_y, REAL), VIEW_FIELD(x, REAL),
	VIEW_FIELD(y, REAL),           VIEW_FIELD(arms, COUNT),    VIEW_FIELD(choice, COUNT),
	VIEW_FIELD(scroll, REAL),      VIEW_FIELD(out, FLAG),      VIEW_FIELD(cells_low, COUNT),
	VIEW_FIELD(cells_high, COUNT), VIEW_FIELD(locked, FLAG),   VIEW_FIELD(keyboard, COUNT),
};

static const struct control_view rest;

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

json_t *stack_to_json(const struct zinput_engine *engine)
{
	json_t *stack = must(json_array());
	for (size_t level = 0; level < engine_stack_depth(engine); level++)
		json_array_append_new(stack, json_string(engine_stack_name(engine, level)));
	return stack;
}

/* NULL for what is left out. */
static json_t *part_to_json(enum reported part, const struct claimed_value *claimed)
{
	const struct value *value = &claimed->value;
	switch (part) {
	case REPORT_X:
	case REPORT_POINTED_X:
		return part == REPORT_X || value->pointed ? json_real(value->x) : NULL;
	case REPORT_Y:
	case REPORT_POINTED_Y:
		return part == REPORT_Y || value->pointed ? json_real(value->y) : NULL;
	case REPORT_DX:
	case REPORT_DY:
		return json_real(part == REPORT_DX ? value->dx : value->dy);
	case REPORT_HELD:
		return json_boolean(value->held);
	case REPORT_PRESSED:
	case REPORT_RELEASED:
		return json_boolean(part == REPORT_PRESSED ? claimed->pressed : claimed->released);
	default:
		return json_integer(value->held ? value->held : value->tapped);
	}
}

json_t *claimed_value_to_json(const struct claimed_value *claimed)
{
	const struct schema *schema = kind_schema(claimed->kind);
	json_t *event =
		must(json_pack("{ss ss ss}", "event", "value", "name", claimed->name, "kind", schema->name));
	for (size_t i = 0; schema->reports[i].name; i++) {
		json_t *value = part_to_json(schema->reports[i].part, claimed);
		if (value)
			json_object_set_new(event, schema->reports[i].name, value);
	}
	return event;
}
