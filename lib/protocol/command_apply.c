/* The commands that need only an engine, so that the daemon and a replay do just the same. */
#include "command.h"

#include "text.h"

#include <errno.h>
#include <math.h>
#include <string.h>

static json_t *success(const char *field, json_t *value)
{
	return must(field ? json_pack("{sb so}", "ok", true, field, value) : json_pack("{sb}", "ok", true));
}

/* A launcher may push such a context on purpose, to send nothing for a while. */
static char *warn_of_context(const struct zinput_engine *engine)
{
	const struct zinput_map *map = engine_map(engine);
	const char *context = zinput_engine_context(engine);
	if (!map || strcmp(context, KEYBOARD_CONTEXT) == 0)
		return NULL;
	for (size_t i = 0; i < map->contexts.count; i++)
		if (strcmp(context, map->contexts.items[i]) == 0)
			return NULL;
	return map_describe_empty_context(map, context, &(bool){false});
}

static json_t *apply_context(const struct command *command, struct zinput_engine *engine)
{
	int error = 0;
	if (command->id == COMMAND_CONTEXT_PUSH)
		error = zinput_engine_push_context(engine, command->name);
	else if (command->id == COMMAND_CONTEXT_POP)
		error = zinput_engine_pop_context(engine);
	else if (command->id != COMMAND_CONTEXT)
		error = zinput_engine_set_context(engine, command->name ? command->name : DEFAULT_CONTEXT);

	if (error == -ENOENT)
		return refusal(ERROR_EMPTY_STACK,
			       "only \"" DEFAULT_CONTEXT "\" is left, and it cannot be popped");
	if (error)
		return refusal(ERROR_LIMIT, "the stack of contexts is at most %d deep", MAX_STACK);
	return reply_warn(success("stack", stack_to_json(engine)), warn_of_context(engine));
}

static json_t *apply_sensitivity(const struct command *command, struct zinput_engine *engine)
{
	if (!isnan(command->value))
		zinput_engine_set_sensitivity(engine, command->value);
	return success("sensitivity", json_real(zinput_engine_sensitivity(engine)));
}

static json_t *apply_cursor(const struct command *command, struct zinput_engine *engine)
{
	if (command->id == COMMAND_CURSOR_WAS)
		engine_assume_cursor(engine, (enum game_cursor)text_find(game_cursor_names, command->state));
	else
		engine_tell_cursor(engine, command->id == COMMAND_CURSOR_SHOWN ? GAME_CURSOR_SHOWN
									       : GAME_CURSOR_HIDDEN);
	return success(NULL, NULL);
}

static int write_store(const struct command *command, struct zinput_virtual *store)
{
	switch (command->id) {
	case COMMAND_VIRTUAL_STICK:
		return zinput_virtual_set_stick(store, command->key, command->x, command->y);
	case COMMAND_VIRTUAL_BUTTON:
		return zinput_virtual_set_button(store, command->key, command->held);
	case COMMAND_VIRTUAL_DRAG:
		return zinput_virtual_add_drag(store, command->key, command->x, command->y);
	case COMMAND_VIRTUAL_POINTER:
		return zinput_virtual_set_pointer(store, command->key, command->x, command->y);
	case COMMAND_VIRTUAL_PINCH:
		return zinput_virtual_add_pinch(store, command->key, command->x);
	case COMMAND_VIRTUAL_RADIAL:
		return zinput_virtual_set_radial(store, command->key, (unsigned)command->choice);
	case COMMAND_VIRTUAL_STRIP:
		return zinput_virtual_set_strip(store, command->key, (unsigned)command->choice);
	default:
		zinput_virtual_reset(store);
		return 0;
	}
}

static char *warn_of_key(const struct command *command, const struct zinput_engine *engine)
{
	static const enum kind_id families[COMMANDS] = {
		[COMMAND_VIRTUAL_STICK] = KIND_STICK, [COMMAND_VIRTUAL_BUTTON] = KIND_BUTTON,
		[COMMAND_VIRTUAL_DRAG] = KIND_DRAG,   [COMMAND_VIRTUAL_POINTER] = KIND_DRAG,
		[COMMAND_VIRTUAL_PINCH] = KIND_PINCH, [COMMAND_VIRTUAL_RADIAL] = KIND_RADIAL,
		[COMMAND_VIRTUAL_STRIP] = KIND_STRIP,
	};
	enum kind_id family = families[command->id];
	if (command->id == COMMAND_VIRTUAL_RESET || engine_reads_key(engine, family, command->key))
		return NULL;
	if (!engine_map(engine))
		return text_copy("no map is in use, so the value waits for the next");
	return text_format("no %s of the map reads \"%s\"%s", kind_name(family), command->key,
			   family == KIND_BUTTON ? ""
						 : "; one that has a zone goes by that, not by its name");
}

static json_t *apply_virtual(const struct command *command, struct zinput_engine *engine)
{
	int error = write_store(command, zinput_engine_virtual(engine));
	if (error == -ENOSPC)
		return refusal(ERROR_LIMIT, "the store holds at most %d keys; \"virtual reset\" clears it",
			       MAX_STORE_KEYS);
	if (error)
		return refusal(ERROR_BAD_REQUEST, "%s: the store cannot hold that value",
			       command_name(command->id));
	return reply_warn(success(NULL, NULL), warn_of_key(command, engine));
}

typedef int claim_change(struct zinput_engine *engine, const char *name);

static const char *name_at(const json_t *names, size_t index)
{
	return json_string_value(json_array_get(names, index));
}

/* Changes all the names or none. Gives the one that failed, or NULL. */
static const char *change_claims(struct zinput_engine *engine, const json_t *names, claim_change *change,
				 claim_change *undo)
{
	for (size_t i = 0; i < json_array_size(names); i++) {
		if (change(engine, name_at(names, i)) == 0)
			continue;
		for (size_t done = 0; done < i; done++)
			undo(engine, name_at(names, done));
		return name_at(names, i);
	}
	return NULL;
}

static json_t *apply_claim(const struct command *command, struct zinput_engine *engine)
{
	if (change_claims(engine, command->names, zinput_engine_claim, zinput_engine_unclaim))
		return refusal(ERROR_LIMIT, "at most %d names can be claimed", MAX_CLAIMS);

	json_t *unknown = must(json_array());
	for (size_t i = 0; i < json_array_size(command->names); i++)
		if (!engine_has_control(engine, name_at(command->names, i)))
			json_array_append(unknown, json_array_get(command->names, i));
	return success("unknown", unknown);
}

static json_t *apply_unclaim(const struct command *command, struct zinput_engine *engine)
{
	const char *failed =
		change_claims(engine, command->names, zinput_engine_unclaim, zinput_engine_claim);
	return failed ? refusal(ERROR_BAD_REQUEST, "\"%s\" is not claimed", failed) : success(NULL, NULL);
}

static json_t *(*const appliers[COMMANDS])(const struct command *, struct zinput_engine *) = {
	[COMMAND_CONTEXT] = apply_context,       [COMMAND_CONTEXT_PUSH] = apply_context,
	[COMMAND_CONTEXT_POP] = apply_context,   [COMMAND_CONTEXT_SET] = apply_context,
	[COMMAND_CONTEXT_RESET] = apply_context, [COMMAND_SENSITIVITY] = apply_sensitivity,
	[COMMAND_VIRTUAL_STICK] = apply_virtual, [COMMAND_VIRTUAL_BUTTON] = apply_virtual,
	[COMMAND_VIRTUAL_DRAG] = apply_virtual,  [COMMAND_VIRTUAL_POINTER] = apply_virtual,
	[COMMAND_VIRTUAL_PINCH] = apply_virtual, [COMMAND_VIRTUAL_RADIAL] = apply_virtual,
	[COMMAND_VIRTUAL_STRIP] = apply_virtual, [COMMAND_VIRTUAL_RESET] = apply_virtual,
	[COMMAND_CLAIM] = apply_claim,           [COMMAND_UNCLAIM] = apply_unclaim,
	[COMMAND_CURSOR_SHOWN] = apply_cursor,   [COMMAND_CURSOR_HIDDEN] = apply_cursor,
	[COMMAND_CURSOR_WAS] = apply_cursor,
};

bool command_is_for_engine(enum command_id id)
{
	return appliers[id];
}

json_t *command_apply(const struct command *command, struct zinput_engine *engine)
{
	return appliers[command->id](command, engine);
}
