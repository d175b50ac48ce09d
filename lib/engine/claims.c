/* Controls that a client reads itself, so that they emit nothing. */
#include "steps.h"

#include "dictionary.h"
#include "text.h"

#include <errno.h>
#include <string.h>

enum { RESERVED_VALUES = 64 };

/* A claim of any of an action's buttons takes the action. Gives the first that is named, or NULL. */
static const struct control *claimed_through(const struct zinput_engine *engine, int index)
{
	for (; index != NO_CONTROL; index = engine->map->controls[index].next_button)
		if (dictionary_get(engine->claims, engine->map->controls[index].name) != NOT_FOUND)
			return &engine->map->controls[index];
	return NULL;
}

void claims_apply(struct zinput_engine *engine)
{
	engine->claimed_count = 0;
	for (int i = 0; engine->map && i < engine->map->count; i++) {
		struct action *action = &engine->actions[i];
		bool claimed = action->control->action == i && claimed_through(engine, i);
		if (claimed)
			engine->claimed[engine->claimed_count++] = action;
		if (claimed == action->claimed)
			continue;
		action->claimed = claimed;
		action->reported = (struct value){0};
		action_restart(engine, action);
	}
}

int zinput_engine_claim(struct zinput_engine *engine, const char *name)
{
	char folded[NAME_SIZE];
	int error = name_fold(folded, name);
	if (error)
		return error;
	int count = dictionary_get(engine->claims, folded);
	if (count == NOT_FOUND && json_object_size(engine->claims) == MAX_CLAIMS)
		return -ENOSPC;
	dictionary_set(engine->claims, folded, count == NOT_FOUND ? 1 : count + 1);
	claims_apply(engine);
	return 0;
}

int zinput_engine_unclaim(struct zinput_engine *engine, const char *name)
{
	char folded[NAME_SIZE];
	int error = name_fold(folded, name);
	if (error)
		return error;
	int count = dictionary_get(engine->claims, folded);
	if (count == NOT_FOUND)
		return -ENOENT;
	if (count > 1)
		dictionary_set(engine->claims, folded, count - 1);
	else
		json_object_del(engine->claims, folded);
	claims_apply(engine);
	return 0;
}

bool engine_has_control(const struct zinput_engine *engine, const char *name)
{
	char folded[NAME_SIZE];
	if (!engine->map || name_fold(folded, name) != 0)
		return false;
	for (int i = 0; i < engine->map->count; i++)
		if (strcmp(engine->map->controls[i].name, folded) == 0)
			return true;
	return false;
}

static bool is_news(const struct value *value, const struct value *reported)
{
	return value->x != reported->x || value->y != reported->y || value->held != reported->held ||
	       value->tapped || value->dx != 0 || value->dy != 0 || value->scroll_dx != 0 ||
	       value->scroll_dy != 0;
}

static void report(struct zinput_engine *engine, struct action *action, const struct value *value)
{
	const struct control *control = claimed_through(engine, action->control->action);
	for (; control; control = claimed_through(engine, control->next_button)) {
		struct claimed_value *news = queue_push(&engine->claimed_values, sizeof *news);
		*news = (struct claimed_value){
			.kind = control->kind,
			.value = *value,
			.pressed = value->held && !action->reported.held,
			.released = !value->held && action->reported.held,
		};
		memcpy(news->name, control->name, NAME_SIZE);
	}
	action->reported = *value;
}

void claims_report(struct zinput_engine *engine)
{
	for (size_t i = 0; engine->queues_claimed_values && i < engine->claimed_count; i++) {
		const struct value *value = action_value(engine, engine->claimed[i]);
		if (is_news(value, &engine->claimed[i]->reported))
			report(engine, engine->claimed[i], value);
	}
}

void engine_queue_claimed_values(struct zinput_engine *engine)
{
	if (!engine->queues_claimed_values)
		queue_reserve(&engine->claimed_values, RESERVED_VALUES, sizeof(struct claimed_value));
	engine->queues_claimed_values = true;
}

const struct claimed_value *engine_next_claimed_value(struct zinput_engine *engine)
{
	return queue_pop(&engine->claimed_values, sizeof(struct claimed_value));
}
