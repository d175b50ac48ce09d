#include "trace.h"

#include "client.h"
#include "command.h"
#include "engine.h"
#include "text.h"
#include "trace_line.h"

#include <math.h>
#include <string.h>

#define EXAMPLE_SCREEN "screen 1280x800 160x100mm"

struct finger {
	uint32_t screen;
	int32_t id;
};

/* Functions that play a part of a trace give NULL, or a message to be freed. */
struct player {
	const struct trace_options *options;
	struct problems *warnings;
	struct zinput_engine *engine;
	struct trace_line line;

	uint64_t now;
	bool frame_is_open;
	size_t timers;

	uint32_t screen; /* of the touches that follow */
	struct {
		double width, height;
	} screens[MAX_SCREENS];
	struct finger fingers[MAX_FINGERS];
	size_t finger_count;
};

static char *bad_word(const char *word, const char *fault)
{
	char *shown = text_excerpt(word);
	char *message = text_format("\"%s\" %s", shown, fault);
	free(shown);
	return message;
}

static bool parse_whole(const char *word, double min, double max, double *number)
{
	return number_parse(word, number, NULL) && *number == floor(*number) && *number >= min &&
	       *number <= max;
}

static void tick(struct player *player)
{
	player->frame_is_open = false;
	zinput_engine_advance(player->engine, player->now);

	for (const struct zinput_event *event; (event = zinput_engine_next_event(player->engine));) {
		struct zinput_event scaled = *event;
		if (event->screen < MAX_SCREENS && player->screens[event->screen].width > 0) {
			scaled.x *= player->screens[event->screen].width;
			scaled.y *= player->screens[event->screen].height;
		}
		player->options->emit(player->options->data, &scaled);
	}
}

/* Ends the frame, and runs the timers that are due by then. */
static char *pass_time(struct player *player, uint64_t time)
{
	if (player->frame_is_open)
		tick(player);
	for (uint64_t due; (due = zinput_engine_deadline(player->engine)) <= time;) {
		if (++player->timers > player->options->max_timers)
			return text_format(
				"a control has been held for too long: a trace runs at most %zu timers",
				player->options->max_timers);
		player->now = due > player->now ? due : player->now;
		tick(player);
	}
	player->now = time;
	return NULL;
}

static char *play_screen(struct player *player)
{
	char text[MAX_LINE_BYTES + 1] = "";
	char *end = text;
	for (size_t i = 1; i < player->line.count; i++)
		end = stpcpy(stpcpy(end, " "), player->line.words[i]);

	struct size {
		double width, height;
	} units, mm;
	double id = 0;
	const char *rest = trace_parse_size(text, "px", &units.width, &units.height);
	rest = rest ? trace_parse_size(rest, "mm", &mm.width, &mm.height) : NULL;
	if (!rest || (*rest && !number_parse(rest, &id, NULL)))
		return text_copy(
			"expected the size in the touches' units, then in millimetres: " EXAMPLE_SCREEN);
	if (*rest && !parse_whole(rest, 0, MAX_SCREENS - 1, &id))
		return text_format("screens are numbered from 0 to %d", MAX_SCREENS - 1);

	if (player->frame_is_open)
		tick(player);
	player->screen = (uint32_t)id;
	if (zinput_engine_set_screen(player->engine, player->screen, units.width, units.height, mm.width,
				     mm.height))
		return text_copy("no screen has that size");
	player->screens[player->screen].width = units.width;
	player->screens[player->screen].height = units.height;
	return NULL;
}

/* The engine passes over a finger that it does not know, but in a trace that is likely to be a slip. */
static char *follow_finger(struct player *player, int32_t id, enum zinput_touch_phase phase)
{
	size_t i = 0;
	while (i < player->finger_count &&
	       (player->fingers[i].id != id || player->fingers[i].screen != player->screen))
		i++;
	bool is_down = i < player->finger_count;

	if (is_down == (phase == ZINPUT_TOUCH_DOWN))
		problems_add(player->warnings, player->line.number, NO_CONTROL, NULL, "finger %d is %s", id,
			     is_down ? "down already" : "not down");
	else if (phase == ZINPUT_TOUCH_DOWN && i == MAX_FINGERS)
		return text_format("at most %d fingers can be down", MAX_FINGERS);
	else if (phase == ZINPUT_TOUCH_DOWN)
		player->fingers[player->finger_count++] = (struct finger){player->screen, id};
	else if (phase != ZINPUT_TOUCH_MOVE)
		player->fingers[i] = player->fingers[--player->finger_count];
	return NULL;
}

static char *play_touch(struct player *player, enum zinput_touch_phase phase)
{
	char *const *words = player->line.words + 2;
	size_t count = player->line.count - 2;
	bool has_place = phase == ZINPUT_TOUCH_DOWN || phase == ZINPUT_TOUCH_MOVE;
	if (count != (has_place ? 3 : 1))
		return text_format("expected: TIME %s FINGER%s", touch_phase_names[phase],
				   has_place ? " X Y" : "");

	double finger;
	double place[2] = {0};
	if (!parse_whole(words[0], INT32_MIN, INT32_MAX, &finger))
		return bad_word(words[0], "is not a finger's number");
	for (size_t i = 1; i < count; i++)
		if (!number_parse(words[i], &place[i - 1], NULL))
			return bad_word(words[i], "is not a number such as 200 or 200.5");
	if (player->screens[player->screen].width == 0)
		return text_copy("a touch needs a line before it such as: " EXAMPLE_SCREEN);

	char *error = follow_finger(player, (int32_t)finger, phase);
	if (error)
		return error;
	player->frame_is_open = true;
	int result = zinput_engine_touch(player->engine, player->now, player->screen, (int32_t)finger, phase,
					 place[0], place[1]);
	return result ? text_format("the touch was refused: %s", strerror(-result)) : NULL;
}

static char *change_map(struct player *player, const char *name)
{
	if (!name && !engine_map(player->engine))
		return text_copy("there is no map to reload");

	char *error = NULL;
	struct zinput_map *map = player->options->load_map(player->options->data, name, &error);
	if (!map)
		return error;
	if (name)
		zinput_engine_use_map(player->engine, map);
	else
		zinput_engine_reload_map(player->engine, map);
	zinput_map_unref(map);
	return NULL;
}

/* Takes the reply over. */
static char *error_of(json_t *reply)
{
	char *error = reply && reply_error(reply) ? text_copy(reply_error(reply)) : NULL;
	json_decref(reply);
	return error;
}

static char *apply(struct player *player, const struct command *command)
{
	if (command_is_for_engine(command->id))
		return error_of(command_apply(command, player->engine));

	switch (command->id) {
	case COMMAND_MAP_USE:
	case COMMAND_MAP_RELOAD:
		return change_map(player, command->path);
	case COMMAND_MAP_OFF:
		zinput_engine_use_map(player->engine, NULL);
		return NULL;
	case COMMAND_PAUSE:
	case COMMAND_RESUME:
		zinput_engine_set_paused(player->engine, command->id == COMMAND_PAUSE);
		return NULL;
	case COMMAND_STATUS:
	case COMMAND_OPACITY:
		return NULL;
	default:
		return text_format("%s has no meaning in a trace", command_name(command->id));
	}
}

static char *play_command(struct player *player)
{
	struct command command;
	json_t *refused = command_from_words(&command, player->line.count - 1, player->line.words + 1);
	if (reply_is(refused, ERROR_UNKNOWN_COMMAND)) {
		struct suggestion touch = {.word = player->line.words[1]};
		for (size_t i = 0; i < LENGTH(touch_phase_names); i++)
			suggestion_offer(&touch, touch_phase_names[i]);
		if (touch.best && strcasecmp(touch.word, "map") != 0) {
			json_decref(refused);
			return suggestion_message(&touch, "command");
		}
	}

	char *error = refused ? error_of(refused) : apply(player, &command);
	command_clear(&command);
	if (!error)
		tick(player);
	return error;
}

static char *play_line(struct player *player)
{
	char *const *words = player->line.words;
	if (strcasecmp(words[0], "screen") == 0)
		return play_screen(player);

	uint64_t time;
	const char *fault = trace_parse_time(words[0], &time);
	if (fault)
		return bad_word(words[0], fault);
	if (time < player->now) {
		char before[TRACE_TIME_SIZE];
		return text_format("time goes backwards, from %s to %s",
				   trace_format_time(before, player->now), words[0]);
	}

	for (size_t phase = 0; phase < LENGTH(touch_phase_names) && player->line.count > 1; phase++) {
		if (strcasecmp(words[1], touch_phase_names[phase]) != 0)
			continue;
		char *error = player->frame_is_open && time == player->now ? NULL : pass_time(player, time);
		return error ? error : play_touch(player, (enum zinput_touch_phase)phase);
	}
	char *error = pass_time(player, time);
	return error ? error : play_command(player);
}

/* A turbo button that is still held would repeat for ever. All other timers have run out by then. */
static char *finish(struct player *player)
{
	const struct zinput_map *map = engine_map(player->engine);
	return pass_time(player, player->now + 1000000 + (map ? (uint64_t)(4000 * map->min_hold) : 0));
}

char *trace_play(FILE *file, const char *origin, const struct trace_options *options,
		 struct problems *warnings)
{
	struct player *player = allocate(1, sizeof *player);
	player->options = options;
	player->warnings = warnings;
	player->engine = zinput_engine_new();
	zinput_engine_use_map(player->engine, options->map);
	tick(player);

	char *cause = NULL;
	const char *fault = NULL;
	bool is_empty = true;
	for (; !cause && trace_line_read(&player->line, file, &fault); is_empty = false)
		cause = play_line(player);
	if (is_empty && !fault)
		problems_add(warnings, 0, NO_CONTROL, NULL, "this trace is empty");
	if (!cause)
		cause = fault ? text_copy(fault) : finish(player);

	char *error = cause ? text_format("%s:%d: %s", origin, player->line.number, cause) : NULL;
	free(cause);
	zinput_engine_free(player->engine);
	free(player);
	return error;
}
