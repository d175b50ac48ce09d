/* The engine's life, its map, and the tick. */
#include "steps.h"

#include "button_once.h"
#include "dictionary.h"
#include "drawers.h"

#include <errno.h>
#include <math.h>
#include <string.h>
#include <sys/param.h>

struct zinput_engine *zinput_engine_new(void)
{
	struct zinput_engine *engine = allocate(1, sizeof *engine);
	engine->store = zinput_virtual_new();
	engine->store->has_engine = true;
	engine->claims = dictionary_new();
	engine->sensitivity = engine->global_sensitivity = engine->game_sensitivity = 1;
	engine->look_speed = 1;
	engine->deadline = engine->swiping.due = engine->keyboard.due = ZINPUT_NO_DEADLINE;
	engine->keymap = keymap_us;
	fading_restart(engine);
	engine_assume_cursor(engine, GAME_CURSOR_UNKNOWN);
	output_init(&engine->output);
	contexts_reset(engine);
	contexts_refresh(engine);
	return engine;
}

/* Undoes what outlasts a finger: locked sticks, open drawers, latched buttons and sequences. */
static void unlatch(struct zinput_engine *engine)
{
	for (int i = 0; engine->map && i < engine->map->grip_count; i++)
		grip_unlock(engine, &engine->grips[i]);
	actions_unlatch(engine);
}

/* What every new map, pause and reset begins with. */
static void let_go(struct zinput_engine *engine)
{
	fingers_drop(engine, NULL);
	unlatch(engine);
	contexts_drop_held(engine);
	engine->commands = 0;
	engine->swiping.group_ends_at = 0;
	engine->output.spread = (struct spread){0};
	engine->release_is_due = true;
}

static void leave_map(struct zinput_engine *engine)
{
	let_go(engine);
	if (!engine->map)
		return;

	for (int i = 0; i < engine->map->count; i++)
		engine->actions[i].active = false;
	claims_report(engine);
	for (int i = 0; i < engine->map->grip_count; i++) {
		slot_unpin(engine->store, engine->grips[i].slot);
		free(engine->grips[i].own);
	}
	for (int i = 0; i < engine->map->count; i++) {
		free(engine->actions[i].holds);
		free(engine->actions[i].own);
	}

	engine->due_grips = engine->due_actions = engine->output.due_holds = (struct agenda){0};
	engine->claimed_count = 0;
	engine->overlapping = NULL;
	engine->first_once = NULL;
	engine->store->resolve = NULL;
	json_decref(engine->aliases);
	free(engine->claimed);
	free(engine->actions);
	free(engine->grips);
	zinput_map_unref(engine->map);
	engine->map = NULL;
}

static void create_grips(struct zinput_engine *engine)
{
	const struct zinput_map *map = engine->map;
	engine->grips = allocate((size_t)map->grip_count, sizeof *engine->grips);
	int made = 0;
	for (const struct control *control = map->controls; control < map->controls + map->count; control++)
		if (control->grip == made)
			engine->grips[made++] = (struct grip){
				.slot = slot_pin(engine->store, control->kind, control->store_key,
						 control->grip),
				.own = allocate(1, behaviours[control->kind]->grip_size),
			};
}

static void take_map(struct zinput_engine *engine, struct zinput_map *map, bool keeps_stack)
{
	bool turns_off = engine->map && !map;
	zinput_map_ref(map);
	leave_map(engine);
	/* A write that nobody undid would hold a key down in whatever game comes next. */
	if (turns_off)
		zinput_virtual_reset(engine->store);
	engine->map = map;
	fading_restart(engine);
	for (size_t i = 0; i < engine->screen_count; i++)
		screen_lay_out(engine->screens[i], map);
	if (map) {
		engine->output.min_hold = (uint64_t)llround(map->min_hold * 1000);
		engine->claimed = allocate((size_t)map->count, sizeof(struct action *));
		create_grips(engine);
		actions_create(engine);
		aliases_create(engine);
		claims_apply(engine);
	}
	engine->keyboard.has_pointed = false;
	if (!keeps_stack) {
		contexts_reset(engine);
		engine->keyboard.is_at_top = false;
		engine->keyboard.page = FIRST_PAGE;
	}
	contexts_refresh(engine);
}

void zinput_engine_use_map(struct zinput_engine *engine, struct zinput_map *map)
{
	take_map(engine, map, false);
}

void zinput_engine_reload_map(struct zinput_engine *engine, struct zinput_map *map)
{
	take_map(engine, map, true);
}

void zinput_engine_free(struct zinput_engine *engine)
{
	if (!engine)
		return;
	leave_map(engine);
	for (size_t i = 0; i < engine->screen_count; i++)
		screen_free(engine->screens[i]);
	engine->store->has_engine = false;
	zinput_virtual_free(engine->store);
	json_decref(engine->claims);
	free(engine->claimed_values.items);
	free(engine->output.events.items);
	free(engine);
}

static void drop_screen(struct zinput_engine *engine, size_t index)
{
	fingers_drop(engine, engine->screens[index]);
	screen_free(engine->screens[index]);
	engine->screens[index] = engine->screens[--engine->screen_count];
}

static bool is_extent(double value)
{
	return value >= 1e-3 && value <= UINT32_MAX;
}

int zinput_engine_set_screen(struct zinput_engine *engine, uint32_t screen, double width, double height,
			     double width_mm, double height_mm)
{
	if (!is_extent(width) || !is_extent(height) || !is_extent(width_mm) || !is_extent(height_mm))
		return -EINVAL;
	size_t index = engine_find_screen(engine, screen);
	if (index == MAX_SCREENS)
		return -ENOSPC;

	if (index < engine->screen_count) {
		const struct screen *old = engine->screens[index];
		if (old->width == width && old->height == height && old->size.width == width_mm &&
		    old->size.height == height_mm)
			return 0;
		drop_screen(engine, index);
	}
	struct screen *added = screen_new(screen, width, height, (struct size_mm){width_mm, height_mm});
	screen_lay_out(added, engine->map);
	engine->screens[engine->screen_count++] = added;
	keyboard_place(engine);
	return 0;
}

void zinput_engine_remove_screen(struct zinput_engine *engine, uint32_t screen)
{
	size_t index = engine_find_screen(engine, screen);
	if (index == engine->screen_count)
		return;
	drop_screen(engine, index);
	/* There may be nothing left to undo them with. */
	unlatch(engine);
}

static void settle(void *engine, struct task *task)
{
	struct grip *grip = (struct grip *)task;
	if (grip->control && grip->fingers && behaviours[grip->control->kind]->settle)
		behaviours[grip->control->kind]->settle(engine, grip);
}

/* A button's switch comes before any key moves, so that the old context presses nothing on its way out. */
static void derive(struct zinput_engine *engine)
{
	if (engine->store->was_reset)
		unlatch(engine);
	actions_wake_written(engine);
	for (;;) {
		if (engine->release_is_due)
			actions_release_all(engine);
		actions_derive(engine);
		if (engine->switching)
			contexts_switch(engine);
		else if (!engine->cursor.is_busy || !game_cursor_follow(engine))
			return;
	}
}

void engine_queue_output(struct zinput_engine *engine, uint64_t time)
{
	engine_set_time(engine, time);
	engine->ticks++;
	engine->look = clamp(engine->sensitivity * engine->look_speed, MIN_SENSITIVITY, MAX_SENSITIVITY);
	output_begin_tick(&engine->output, engine->now, engine->look);
	if (engine->swiping.is_busy)
		swipes_settle(engine);
	if (engine->keyboard.has_waiting_keys)
		keyboard_settle(engine);
	agenda_run(&engine->due_grips, engine, engine->now, settle);
	derive(engine);
	if (engine->output.due_holds.first)
		holds_run(&engine->output);
	if (engine->first_once)
		onces_follow_keys(engine);
	output_end_tick(&engine->output);
}

void engine_finish_tick(struct zinput_engine *engine)
{
	if (engine->claimed_count)
		claims_report(engine);
	slots_end_frame(engine->store);
	if (engine->fade.span)
		fading_follow(engine);
	if (engine->has_edges)
		fingers_end_frame(engine);

	uint64_t deadline = agenda_deadline(&engine->due_grips, output_deadline(&engine->output));
	deadline = agenda_deadline(&engine->due_actions, deadline);
	deadline = MIN(deadline, MIN(engine->swiping.due, engine->fade.at));
	deadline = MIN(deadline, MIN(engine->cursor.settles_at, engine->keyboard.due));
	engine->deadline = MAX(deadline, engine->now);
}

void zinput_engine_advance(struct zinput_engine *engine, uint64_t time)
{
	engine_queue_output(engine, time);
	engine_finish_tick(engine);
}

uint64_t zinput_engine_deadline(const struct zinput_engine *engine)
{
	return engine->deadline;
}

const struct zinput_event *zinput_engine_next_event(struct zinput_engine *engine)
{
	return queue_pop(&engine->output.events, sizeof(struct zinput_event));
}

/* As let_go(), and nothing stays in the store or in a button's memory. */
static void clear(struct zinput_engine *engine)
{
	let_go(engine);
	zinput_virtual_reset(engine->store);
	contexts_refresh(engine);
	for (int i = 0; engine->map && i < engine->map->count; i++)
		action_restart(engine, &engine->actions[i]);
}

void zinput_engine_set_paused(struct zinput_engine *engine, bool paused)
{
	if (paused && !engine->paused)
		clear(engine);
	engine->paused = engine->store->frozen = paused;
}

void zinput_engine_reset(struct zinput_engine *engine)
{
	json_object_clear(engine->claims);
	engine->paused = engine->store->frozen = false;
	engine->sensitivity = engine->global_sensitivity = engine->game_sensitivity = 1;
	engine_assume_cursor(engine, GAME_CURSOR_UNKNOWN);
	take_map(engine, engine->map, false);
	zinput_virtual_reset(engine->store);
	zinput_engine_advance(engine, engine->now);

	memset(engine->output.buttons, 0, sizeof engine->output.buttons);
	engine->now = 0;
	fading_restart(engine);
}

static void multiply_sensitivities(struct zinput_engine *engine)
{
	engine->sensitivity = clamp(engine->global_sensitivity * engine->game_sensitivity, MIN_SENSITIVITY,
				    MAX_SENSITIVITY);
}

int zinput_engine_set_sensitivity(struct zinput_engine *engine, double sensitivity)
{
	if (!(sensitivity >= MIN_SENSITIVITY && sensitivity <= MAX_SENSITIVITY))
		return -ERANGE;
	engine->global_sensitivity = sensitivity;
	multiply_sensitivities(engine);
	return 0;
}

double zinput_engine_sensitivity(const struct zinput_engine *engine)
{
	return engine->global_sensitivity;
}

void engine_set_game_sensitivity(struct zinput_engine *engine, double factor)
{
	engine->game_sensitivity = isnan(factor) ? 1 : factor;
	multiply_sensitivities(engine);
}

double engine_total_sensitivity(const struct zinput_engine *engine)
{
	return engine->sensitivity;
}

struct zinput_virtual *zinput_engine_virtual(struct zinput_engine *engine)
{
	return engine->store;
}

struct zinput_map *engine_map(const struct zinput_engine *engine)
{
	return engine->map;
}

bool engine_is_paused(const struct zinput_engine *engine)
{
	return engine->paused;
}

uint64_t engine_key_serial(const struct zinput_engine *engine)
{
	return engine->output.key_serial;
}

bool engine_key_is_down(const struct zinput_engine *engine, unsigned code)
{
	return code < KEY_CODES && engine->output.down[code];
}

void engine_views(const struct zinput_engine *engine, struct control_view *views)
{
	for (int i = 0; engine->map && i < engine->map->count; i++) {
		views[i] = (struct control_view){0};
		if (!control_set_has(&engine->active, i))
			continue;
		const struct control *control = &engine->map->controls[i];
		const struct grip *grip = grip_of(engine, control);
		views[i].touched = grip->fingers > 0;
		views[i].out = engine->open_drawers && control_is_out(engine, control);
		behaviours[control->kind]->view(engine, grip, &engine->actions[control->action], &views[i]);
	}
	if (engine->map && engine->keyboard.is_open)
		keyboard_add_to_views(engine, views);
}

uint64_t engine_view_serial(const struct zinput_engine *engine)
{
	return engine->ticks;
}

const char *engine_next_command(struct zinput_engine *engine)
{
	if (!engine->commands)
		return NULL;
	int command = __builtin_ctz(engine->commands);
	engine->commands &= engine->commands - 1;
	return button_commands[command];
}
