#include "hand.h"

#include <check.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

/* The screens' units are square. */
enum { UNITS_PER_MM = 8 };

static void record_events(struct player *player)
{
	struct hand *hand = player->observer;
	for (const struct zinput_event *event; (event = zinput_engine_next_event(player->engine));) {
		if (event->type == ZINPUT_EVENT_REPORT)
			continue;
		hand->events = grow(hand->events, hand->event_count, sizeof *event);
		hand->events[hand->event_count++] = *event;
	}
}

static void record_play(struct hand *hand, struct played played)
{
	hand->trace = grow(hand->trace, hand->trace_count, sizeof played);
	hand->trace[hand->trace_count++] = played;
}

static void drop_records(struct hand *hand)
{
	free(hand->trace);
	free(hand->events);
	hand->trace = NULL;
	hand->events = NULL;
	hand->trace_count = hand->event_count = 0;
}

void hand_start(struct hand *hand, struct zinput_map *map, int seed)
{
	static const struct size_mm sizes[] = {{151, 94}, {155, 87}, {190, 119}};
	static const unsigned rates[] = {60, 90, 120, 144, 180, 240};
	*hand = (struct hand){.player = {.seed = (uint64_t)seed * 0x9e3779b97f4a7c15U,
					 .engine = zinput_engine_new(),
					 .observe = record_events,
					 .observer = hand}};
	uint64_t *random = &hand->player.seed;
	hand->size = sizes[random_below(random, LENGTH(sizes))];
	hand->period = 1000 * MS / rates[random_below(random, LENGTH(rates))];
	hand->tremor = random_below(random, TREMORS);
	hand->tremor_hz = hand_random(hand, 8, 12);
	for (struct digit *digit = hand->digits; digit < hand->digits + PLAY_FINGERS; digit++) {
		digit->seed = random_below(random, UINT32_MAX);
		digit->phase_x = hand_random(hand, 0, 2 * M_PI);
		digit->phase_y = hand_random(hand, 0, 2 * M_PI);
	}
	zinput_engine_set_screen(hand->player.engine, 0, hand->size.width * UNITS_PER_MM,
				 hand->size.height * UNITS_PER_MM, hand->size.width, hand->size.height);
	zinput_engine_use_map(hand->player.engine, map);
	player_tick(&hand->player);
}

void hand_start_on_text(struct hand *hand, const char *map_text, int seed)
{
	AUTO_FREE char *errors = NULL;
	AUTO_MAP struct zinput_map *map = zinput_map_parse("test", map_text, strlen(map_text), &errors);
	ck_assert_msg(map, "%s", errors);
	hand_start(hand, map, seed);
}

void hand_finish(struct hand *hand)
{
	drop_records(hand);
	zinput_engine_free(hand->player.engine);
}

static void forget_fingers(struct hand *hand)
{
	for (int finger = 0; finger < PLAY_FINGERS; finger++)
		hand->digits[finger].down = hand->player.fingers[finger].down = false;
	drop_records(hand);
}

void hand_restart(struct hand *hand)
{
	zinput_engine_reset(hand->player.engine);
	record_events(&hand->player);
	hand->player.now = 0;
	forget_fingers(hand);
}

void hand_let_go(struct hand *hand)
{
	zinput_engine_set_paused(hand->player.engine, true);
	zinput_engine_set_paused(hand->player.engine, false);
	player_wait(&hand->player, (uint64_t)1000 * MS);
	forget_fingers(hand);
}

void hand_print_trace(const struct hand *hand)
{
	fprintf(stderr, "screen %gx%g %gx%gmm\n", hand->size.width * UNITS_PER_MM,
		hand->size.height * UNITS_PER_MM, hand->size.width, hand->size.height);
	for (size_t i = 0; i < hand->trace_count; i++) {
		const struct played *line = &hand->trace[i];
		double ms = (double)line->time / MS;
		if (line->context)
			fprintf(stderr, "%.3f context set %s\n", ms, line->context);
		else if (line->phase == ZINPUT_TOUCH_UP)
			fprintf(stderr, "%.3f up %d\n", ms, line->finger);
		else
			fprintf(stderr, "%.3f %s %d %.10f %.10f\n", ms,
				line->phase == ZINPUT_TOUCH_DOWN ? "down" : "move", line->finger, line->x,
				line->y);
	}
}

static double random_between(uint64_t *seed, double low, double high)
{
	return low + (high - low) * random_below(seed, 1U << 30) / (1U << 30);
}

double hand_random(struct hand *hand, double low, double high)
{
	return random_between(&hand->player.seed, low, high);
}

struct point hand_step_from(struct hand *hand, struct point from, double distance)
{
	double angle = hand_random(hand, 0, 2 * M_PI);
	return (struct point){from.x + distance * cos(angle), from.y + distance * sin(angle)};
}

struct point point_between(struct point from, struct point to, double share)
{
	return (struct point){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

double hand_delta_per_mm(const struct hand *hand)
{
	return 800 / hand->size.height;
}

static double tremor_of(const struct hand *hand, struct digit *digit, double phase)
{
	if (!digit->trembles)
		return 0;
	if (hand->tremor == TREMOR_WHITE)
		return random_between(&digit->seed, -SHAKE_MM, SHAKE_MM);
	if (hand->tremor == TREMOR_EXTREMES)
		return random_below(&digit->seed, 2) ? SHAKE_MM : -SHAKE_MM;
	return SHAKE_MM * sin(phase + 2 * M_PI * hand->tremor_hz * (double)hand->player.now / (1000 * MS));
}

static void touch(struct hand *hand, int finger, enum zinput_touch_phase phase)
{
	struct player *player = &hand->player;
	player_touch(player, finger, phase);
	record_play(hand, (struct played){player->now, NULL, finger, phase, player->fingers[finger].x,
					  player->fingers[finger].y});
}

static void report(struct hand *hand, int finger)
{
	struct player *player = &hand->player;
	struct digit *digit = &hand->digits[finger];
	bool was_down = player->fingers[finger].down;
	if (!digit->down) {
		if (was_down)
			touch(hand, finger, ZINPUT_TOUCH_UP);
		return;
	}

	double x = clamp(digit->at.x + tremor_of(hand, digit, digit->phase_x), 0, hand->size.width);
	double y = clamp(digit->at.y + tremor_of(hand, digit, digit->phase_y), 0, hand->size.height);
	x *= UNITS_PER_MM;
	y *= UNITS_PER_MM;
	if (was_down && x == player->fingers[finger].x && y == player->fingers[finger].y)
		return;
	player->fingers[finger].x = x;
	player->fingers[finger].y = y;
	touch(hand, finger, was_down ? ZINPUT_TOUCH_MOVE : ZINPUT_TOUCH_DOWN);
}

void hand_frame(struct hand *hand)
{
	player_wait(&hand->player, hand->period);
	for (int finger = 0; finger < PLAY_FINGERS; finger++)
		report(hand, finger);
	player_tick(&hand->player);
}

void hand_land(struct hand *hand, int finger, struct point at)
{
	hand->digits[finger].down = true;
	hand_move(hand, finger, at, 1);
}

void hand_move(struct hand *hand, int finger, struct point to, unsigned frames)
{
	struct point from = hand->digits[finger].at;
	for (unsigned left = frames; left-- > 0;) {
		hand->digits[finger].at = point_between(to, from, (double)left / frames);
		hand_frame(hand);
	}
}

void hand_lift(struct hand *hand, int finger)
{
	hand->digits[finger].down = false;
	hand_frame(hand);
}

unsigned hand_frames_in(const struct hand *hand, double ms)
{
	return (unsigned)fmax(1, ms * MS / (double)hand->period);
}

void hand_rest(struct hand *hand, double ms)
{
	for (unsigned left = hand_frames_in(hand, ms); left > 0; left--)
		hand_frame(hand);
}

void hand_set_context(struct hand *hand, const char *context)
{
	zinput_engine_set_context(hand->player.engine, context);
	player_tick(&hand->player);
	record_play(hand, (struct played){.time = hand->player.now, .context = context});
}

struct sent hand_sent_between(const struct hand *hand, size_t first, size_t end)
{
	struct sent sent = {0};
	for (size_t i = first; i < end; i++) {
		const struct zinput_event *event = &hand->events[i];
		struct point *sum = event->type == ZINPUT_EVENT_WHEEL ? &sent.wheel : &sent.motion;
		sum->x += event->dx;
		sum->y += event->dy;
		if (event->type == ZINPUT_EVENT_POSITION)
			sent.pointer =
				(struct point){event->x * hand->size.width, event->y * hand->size.height};
		if (event->type == ZINPUT_EVENT_AXIS && (event->code == ABS_RX || event->code == ABS_RY))
			*(event->code == ABS_RX ? &sent.tilt.x : &sent.tilt.y) = event->value;
		sent.motions += event->type == ZINPUT_EVENT_MOTION || event->type == ZINPUT_EVENT_POSITION;
		sent.presses += event->type == ZINPUT_EVENT_KEY && event->value;
	}
	return sent;
}

struct sent hand_sent_since(const struct hand *hand, size_t first)
{
	return hand_sent_between(hand, first, hand->event_count);
}
