/* Follows the game's cursor with the map's "cursor" context. */
#include "steps.h"

/* Longer than two frames at 30 Hz. */
enum { SETTLING_TIME = 80000 };

void engine_assume_cursor(struct zinput_engine *engine, enum game_cursor state)
{
	engine->cursor = (struct cursor_watch){
		.told = state,
		.awaited = state,
		.settled = state,
		.settles_at = ZINPUT_NO_DEADLINE,
	};
}

void engine_tell_cursor(struct zinput_engine *engine, enum game_cursor state)
{
	if (state == GAME_CURSOR_UNKNOWN)
		engine_assume_cursor(engine, state);
	engine->cursor.told = state;
	engine->cursor.is_busy |= state != engine->cursor.awaited;
}

enum game_cursor engine_told_cursor(const struct zinput_engine *engine)
{
	return engine->cursor.told;
}

enum game_cursor engine_settled_cursor(const struct zinput_engine *engine)
{
	return engine->cursor.settled;
}

void engine_apply_cursor(struct zinput_engine *engine)
{
	engine->cursor.switch_is_due = false;
	if (!engine->map || !engine->map->cursor[0])
		return;
	if (engine->cursor.settled == GAME_CURSOR_SHOWN)
		contexts_raise(engine, engine->map->cursor);
	else if (engine->cursor.settled == GAME_CURSOR_HIDDEN)
		contexts_remove(engine, engine->map->cursor);
}

/* A wait that is over counts before the news does, so that a late tick ends as a punctual replay would. */
static void settle(struct cursor_watch *cursor, uint64_t now)
{
	if (cursor->awaited != cursor->settled && cursor->settles_at <= now) {
		cursor->settled = cursor->awaited;
		cursor->switch_is_due = true;
	}
	if (cursor->told == cursor->settled)
		cursor->settles_at = ZINPUT_NO_DEADLINE;
	else if (cursor->told != cursor->awaited)
		cursor->settles_at = time_after(now, SETTLING_TIME);
	cursor->awaited = cursor->told;
}

/* Its key may be what has changed the cursor. To switch now would take the button away half done. */
static bool awaits_a_button(const struct zinput_engine *engine)
{
	for (int i = 0; engine->map && i < engine->map->count; i++) {
		const struct action *action = &engine->actions[i];
		if ((action->switch_is_due || action->command_is_due) && !action->latched)
			return true;
	}
	return false;
}

bool game_cursor_follow(struct zinput_engine *engine)
{
	struct cursor_watch *cursor = &engine->cursor;
	settle(cursor, engine->now);
	bool switches = cursor->switch_is_due && !awaits_a_button(engine);
	if (switches)
		engine_apply_cursor(engine);
	cursor->is_busy = cursor->switch_is_due || cursor->awaited != cursor->settled;
	return switches;
}
