#include "random_play.h"

#include <check.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#define ORIGIN "random"

enum { CONTROLS = 14, CONTROL_SIZE = 1024, HEADER_LINES = 6 };

unsigned random_below(uint64_t *seed, unsigned limit)
{
	*seed = *seed * 6364136223846793005U + 1442695040888963407U;
	return (unsigned)((*seed >> 32) * limit >> 32);
}

#define PICK(seed, ...)                                                                                      \
	((const char *const[]){__VA_ARGS__})[random_below(seed, LENGTH(((const char *const[]){__VA_ARGS__})))]

static const char *random_context(uint64_t *seed)
{
	return PICK(seed, "default", "default", "car", "menu", "keyboard");
}

static const char *random_chord(uint64_t *seed)
{
	return PICK(seed, "a", "b", "ctrl+a", "shift+alt+c", "shift", "mouse_left", "mouse_left",
		    "ctrl+mouse_right", "wheel_up", "ctrl+wheel_down", "pad_a", "pad_l2", "pad_up",
		    "pad_lstick_left", "mouse_move_up", "none");
}

static void write_value(FILE *text, uint64_t *seed, const struct map_option *option)
{
	size_t choices = 0;
	switch (option->type) {
	case OPTION_FLAG:
		fputs(option->fallback ? "no" : "yes", text);
		break;
	case OPTION_CHOICE:
		while (option->choices[choices])
			choices++;
		fputs(option->choices[random_below(seed, (unsigned)choices)], text);
		break;
	case OPTION_NUMBER:
		if (option->max > 1)
			fprintf(text, "%g",
				clamp(strtod(PICK(seed, "0.4", "3", "40"), NULL), option->min, option->max));
		else
			fputs(option->min > 0 ? "0.6" : "0.2", text);
		break;
	case OPTION_COUNT:
		fputs(PICK(seed, "1", "2", "2"), text);
		break;
	case OPTION_TEXT:
		fputs(PICK(seed, "a", "Ab", "é!"), text);
		break;
	case OPTION_SEQUENCE:
		for (unsigned left = 1 + random_below(seed, 3); left > 0; left--)
			fprintf(text, "%s, ", random_below(seed, 4) ? random_chord(seed) : "wait 60ms");
		break;
	case OPTION_LENGTH:
		fputs("9mm", text);
		break;
	case OPTION_POSITION:
		fputs(PICK(seed, "50%, 50%", "-5mm, 10mm"), text);
		break;
	case OPTION_ARROW_KEYS:
		fputs(PICK(seed, "f1 f2 f3 f4", "f1 f2 f3 f4", "f1 pad_lstick_left f3 mouse_move_up"), text);
		break;
	case OPTION_KEYS:
		for (unsigned left = option->max > 2 ? 5 : 2; left > 0; left--)
			fprintf(text, "%s ", random_chord(seed));
		break;
	case OPTION_SWITCH:
		fputs(PICK(seed, "push car", "push keyboard", "pop", "set menu", "toggle menu", "hold car",
			   "hold menu"),
		      text);
		break;
	default:
		fputs(random_chord(seed), text);
	}
}

/* Goes by the kind's own table, so that a new option is played without being added here. */
static void write_options(FILE *text, uint64_t *seed, enum kind_id kind, bool is_alias)
{
	const struct map_option *option;
	bool plays = kind == KIND_BUTTON && !random_below(seed, 4);
	for (size_t i = 0; (option = kind_option(kind, i)) && strcmp(option->name, "zone") != 0; i++) {
		bool is_main = i == plays;
		/* A button has a key, or else steps. */
		if (plays ? i == 0 : option->type == OPTION_SEQUENCE || option->type == OPTION_TEXT)
			continue;
		if (option->type == OPTION_NAME || option->type == OPTION_LABELS ||
		    (is_alias && option->of_action) || (!is_main && random_below(seed, 3)))
			continue;
		fprintf(text, "%s = ", option->name);
		write_value(text, seed, option);
		fputc('\n', text);
	}
}

static void write_control(FILE *text, uint64_t *seed)
{
	enum kind_id kind = random_below(seed, 3) ? random_below(seed, KINDS) : KIND_BUTTON;
	bool is_alias = kind == KIND_BUTTON && !random_below(seed, 5);
	fprintf(text, "[%s c%u]\ncontext = %s\n", kind_name(kind),
		random_below(seed, kind == KIND_DRAWER ? 2 : 8),
		PICK(seed, "default", "default", "default, car", "car", "menu", "*"));
	if (random_below(seed, 3)) {
		unsigned x = 10 + 20 * random_below(seed, 5);
		unsigned y = 20 + 30 * random_below(seed, 3);
		fprintf(text, "at = %u%%, %u%%\nsize = %s\n", x, y,
			PICK(seed, "30mm", "60mm, 30mm", "20mm, 60mm"));
	} else {
		fprintf(text, "zone = %s\n", PICK(seed, "left", "right", "full"));
	}
	write_options(text, seed, kind, is_alias);
	if (!random_below(seed, 4))
		fputs("corners = yes\n", text);
	if (!random_below(seed, 10))
		fputs("hidden = yes\n", text);
	if (is_alias)
		fprintf(text, "action = c%u\n", random_below(seed, 8));
	if (kind == KIND_BUTTON && !random_below(seed, 6))
		fprintf(text, "drag = c%u\n", random_below(seed, 8));
	if ((kind == KIND_BUTTON || kind == KIND_GRID || kind == KIND_SWIPE) && !random_below(seed, 2))
		fprintf(text, "%s = c%u\n", kind == KIND_SWIPE ? "open" : "drawer", random_below(seed, 2));
}

static void draw_control(char *control, uint64_t *seed)
{
	FILE *text = fmemopen(control, CONTROL_SIZE, "w");
	write_control(text, seed);
	fclose(text);
}

/* Says whether the errors name one of its lines, and moves *line past them. */
static bool is_at_fault(const char *control, const char *errors, int *line)
{
	int first = *line;
	for (const char *end = control; (end = strchr(end, '\n')); end++)
		++*line;
	for (const char *error = errors; (error = strstr(error, ORIGIN ":")); error++) {
		long named = strtol(error + strlen(ORIGIN ":"), NULL, 10);
		if (named >= first && named < *line)
			return true;
	}
	return false;
}

/* A control that does not fit in with the others, such as one with a store key that is taken, is drawn
 * again. All are tried at once, since parsing is most of a test's time. */
struct zinput_map *random_map(uint64_t *seed, unsigned min_hold)
{
	static char controls[CONTROLS][CONTROL_SIZE], text[(CONTROLS + 1) * CONTROL_SIZE];
	const char *avoid = PICK(seed, "none", "shift+b, ctrl+b, shift+f1");
	const char *cursor = PICK(seed, "menu", "menu", "car", "default", "keyboard");
	const char *fade = PICK(seed, "0", "0", "0.3");
	int header =
		sprintf(text, "[map]\nmin_hold = %u\navoid = %s\ncursor = %s\nfade = %s\nunmapped = %s\n",
			min_hold, avoid, cursor, fade, PICK(seed, "ignore", "touch"));
	for (int i = 0; i < CONTROLS; i++)
		draw_control(controls[i], seed);

	for (int tries = 0; tries < 100; tries++) {
		char *end = text + header;
		for (int i = 0; i < CONTROLS; i++)
			end = stpcpy(end, controls[i]);
		AUTO_FREE char *errors = NULL;
		struct zinput_map *map = zinput_map_parse(ORIGIN, text, (size_t)(end - text), &errors);
		if (map)
			return map;
		for (int i = 0, line = HEADER_LINES + 1; i < CONTROLS; i++)
			if (is_at_fault(controls[i], errors, &line))
				draw_control(controls[i], seed);
	}
	ck_abort_msg("no valid map came of this one:\n%s", text);
}

void player_tick(struct player *player)
{
	zinput_engine_advance(player->engine, player->now);
	player->observe(player);
	player->switched = player->interrupted = false;
}

void player_wait(struct player *player, uint64_t span)
{
	uint64_t end = player->now + span;
	for (int ticks_at_once = 0; zinput_engine_deadline(player->engine) <= end;) {
		ticks_at_once = zinput_engine_deadline(player->engine) == player->now ? ticks_at_once + 1 : 0;
		if (ticks_at_once > 20)
			ck_abort_msg("the engine's deadline does not move on");
		player->now = zinput_engine_deadline(player->engine);
		player_tick(player);
	}
	player->now = end;
}

void player_touch(struct player *player, int finger, enum zinput_touch_phase phase)
{
	player->fingers[finger].down = phase <= ZINPUT_TOUCH_MOVE;
	player->interrupted |= phase == ZINPUT_TOUCH_CANCEL;
	if (zinput_engine_touch(player->engine, player->now, 0, finger, phase, player->fingers[finger].x,
				player->fingers[finger].y) != 0)
		ck_abort_msg("a touch was refused");
}

static double wander(uint64_t *seed, double place, unsigned reach, double size)
{
	return clamp(place + random_below(seed, 2 * reach + 1) - reach, 0, size);
}

void player_touch_frame(struct player *player)
{
	uint64_t *seed = &player->seed;
	unsigned first = random_below(seed, random_below(seed, 2) ? 2 : PLAY_FINGERS);
	for (unsigned count = 1 + random_below(seed, 2), finger = first; count > 0; count--, finger++) {
		finger %= PLAY_FINGERS;
		bool down = player->fingers[finger].down;
		unsigned reach = random_below(seed, 2) ? 5 : down ? 150 : PLAY_WIDTH / 2;
		if (down && !random_below(seed, 3)) {
			player_touch(player, (int)finger,
				     random_below(seed, 8) ? ZINPUT_TOUCH_UP : ZINPUT_TOUCH_CANCEL);
			continue;
		}
		player->fingers[finger].x = wander(seed, player->fingers[finger].x, reach, PLAY_WIDTH);
		player->fingers[finger].y = wander(seed, player->fingers[finger].y, reach, PLAY_HEIGHT);
		player_touch(player, (int)finger, down ? ZINPUT_TOUCH_MOVE : ZINPUT_TOUCH_DOWN);
	}
	player_tick(player);
}

static void write_store(struct player *player, const char *key)
{
	struct zinput_virtual *store = zinput_engine_virtual(player->engine);
	double amount = random_below(&player->seed, 5) / 2.0 - 1;
	zinput_virtual_set_stick(store, key, amount, 0.7 * amount);
	zinput_virtual_set_button(store, key, amount > 0);
	zinput_virtual_add_drag(store, key, 100 * amount, 1e300 * amount);
	zinput_virtual_set_pointer(store, key, amount, amount);
	zinput_virtual_add_pinch(store, key, 300 * amount);
	zinput_virtual_set_radial(store, key, random_below(&player->seed, 8));
	zinput_virtual_set_strip(store, key, random_below(&player->seed, 8));
}

static void switch_map(struct player *player, unsigned min_hold)
{
	player->switched = true;
	if (random_below(&player->seed, 4)) {
		zinput_engine_reload_map(player->engine, engine_map(player->engine));
		return;
	}
	struct zinput_map *map = random_map(&player->seed, min_hold);
	zinput_engine_use_map(player->engine, map);
	zinput_map_unref(map);
}

void player_command(struct player *player, unsigned min_hold)
{
	struct zinput_engine *engine = player->engine;
	const char *name = PICK(&player->seed, "c0", "c1", "c2", "c3", "left", "right");
	player->interrupted = true;
	switch (random_below(&player->seed, 15)) {
	case 0:
		zinput_engine_push_context(engine, random_context(&player->seed));
		break;
	case 1:
		zinput_engine_pop_context(engine);
		break;
	case 2:
		zinput_engine_set_context(engine, random_context(&player->seed));
		break;
	case 3:
		zinput_engine_claim(engine, name);
		break;
	case 4:
	case 5:
		zinput_engine_unclaim(engine, name);
		break;
	case 6:
		player->switched = true;
		zinput_engine_set_paused(engine, true);
		player_tick(player);
		player_touch_frame(player);
		zinput_engine_set_paused(engine, false);
		break;
	case 7:
		switch_map(player, min_hold);
		break;
	case 8:
		zinput_virtual_reset(zinput_engine_virtual(engine));
		break;
	case 9:
		zinput_engine_remove_screen(engine, 0);
		zinput_engine_set_screen(engine, 0, PLAY_WIDTH, PLAY_HEIGHT, 160, 100);
		break;
	case 10:
	case 11:
	case 12:
		engine_tell_cursor(engine, random_below(&player->seed, GAME_CURSOR_HIDDEN + 1));
		break;
	default:
		write_store(player, name);
	}
	player_tick(player);
}

void player_lift_all(struct player *player)
{
	for (int finger = 0; finger < PLAY_FINGERS; finger++)
		if (player->fingers[finger].down)
			player_touch(player, finger, ZINPUT_TOUCH_UP);
	player_tick(player);
}
