#include "cursor.h"

#include <string.h>

/* After this, another mouse or the game may have moved the cursor. */
#define MEMORY (250 * MILLISECOND)
#define PATIENCE (500 * MILLISECOND)
/* libinput holds back a press that follows a release more closely, and lets motion overtake it. */
#define BOUNCE (30 * MILLISECOND)
/* For so long after a late press, moves are as late: the game must see it where the finger landed. */
#define CATCH_UP (50 * MILLISECOND)

static void send_motion(struct cursor *cursor, int32_t dx, int32_t dy, uint64_t now)
{
	struct input_event events[3] = {0};
	size_t count = 0;
	if (dx)
		events[count++] = (struct input_event){.type = EV_REL, .code = REL_X, .value = dx};
	if (dy)
		events[count++] = (struct input_event){.type = EV_REL, .code = REL_Y, .value = dy};
	if (count)
		devices_write(cursor->devices, ZINPUT_DEVICE_MOUSE, events, count + 1, now);
}

static void send_button(struct cursor *cursor, uint16_t button, bool down, uint64_t now)
{
	unsigned bit = 1U << (button - BTN_MOUSE);
	if (down == ((cursor->buttons & bit) != 0))
		return;
	cursor->buttons ^= bit;
	cursor->clicked_at = now;
	struct input_event events[2] = {{.type = EV_KEY, .code = button, .value = down}};
	devices_write(cursor->devices, ZINPUT_DEVICE_MOUSE, events, LENGTH(events), now);
}

/* The last resort, as a game that reads raw motion takes it for a turn. */
static void push_into_corner(struct cursor *cursor, uint64_t now)
{
	struct extent far = cursor->has_picture ? cursor->picture.pixels
						: (struct extent){POSITION_STEPS, POSITION_STEPS};
	send_motion(cursor, -(int32_t)far.width, -(int32_t)far.height, now);
	cursor->x = cursor->y = 0;
}

static void move_to(struct cursor *cursor, struct spot spot, uint64_t now)
{
	struct picture picture =
		cursor->has_picture ? cursor->picture : (struct picture){{0, 0}, {1, 1}, cursor->screen};
	int32_t x = position_step((spot.x - picture.corner.x) / picture.size.width, picture.pixels.width);
	int32_t y = position_step((spot.y - picture.corner.y) / picture.size.height, picture.pixels.height);
	send_motion(cursor, x - cursor->x, y - cursor->y, now);
	cursor->x = x;
	cursor->y = y;
	cursor->known_until = now + MEMORY;
}

static bool is_known(const struct cursor *cursor, uint64_t now)
{
	return cursor->buttons || now < cursor->known_until;
}

static bool is_release(const struct cursor_step *step)
{
	return step->button && !step->down;
}

/* A click lasts as long as the engine made it, however late it began. A client that has left a question open
 * is not waited for again. */
static uint64_t due_time(struct cursor *cursor, const struct cursor_step *step, uint64_t now)
{
	if (is_release(step))
		return step->at + cursor->lag;
	if (cursor->buttons) {
		uint64_t as_late = step->at + cursor->lag, caught_up = cursor->clicked_at + CATCH_UP;
		return as_late < caught_up ? as_late : caught_up;
	}
	if (now < cursor->clicked_at + BOUNCE)
		return cursor->clicked_at + BOUNCE;
	if (is_known(cursor, now) || cursor->placer == NO_PLACER)
		return now;
	if (cursor->question == QUESTION_NONE) {
		cursor->question = QUESTION_TO_SEND;
		cursor->answer_by = now + PATIENCE;
	}
	return cursor->answer_by;
}

static void take_step(struct cursor *cursor, uint64_t now)
{
	struct cursor_step step = cursor->steps[0];
	memmove(cursor->steps, cursor->steps + 1, --cursor->count * sizeof step);

	if (!is_release(&step)) {
		if (!is_known(cursor, now))
			push_into_corner(cursor, now);
		move_to(cursor, step.spot, now);
	} else if (cursor->known_until) {
		/* libinput may hold a release back, and a placing would overtake it. */
		cursor->known_until = now + MEMORY;
	}
	if (step.down)
		cursor->lag = now > step.at ? now - step.at : 0;
	if (step.button)
		send_button(cursor, step.button, step.down, now);
}

static void take_due_steps(struct cursor *cursor, uint64_t now)
{
	uint64_t due = NEVER;
	while (cursor->count && (due = due_time(cursor, cursor->steps, now)) <= now)
		take_step(cursor, now);
	timer_set(&cursor->timer, cursor->count ? due : NEVER);
}

static void timer_expired(void *data)
{
	take_due_steps(data, clock_now());
}

void cursor_play(struct cursor *cursor, const struct zinput_event *event, uint64_t now)
{
	bool is_move = event->type == ZINPUT_EVENT_POSITION;
	if (is_move)
		cursor->target = (struct spot){event->x, event->y};
	if (is_move && cursor->count && !cursor->steps[cursor->count - 1].button)
		cursor->count--;
	if (cursor->count == MAX_CURSOR_STEPS)
		take_step(cursor, now);
	cursor->steps[cursor->count++] = (struct cursor_step){
		cursor->target, is_move ? 0 : (uint16_t)event->code, !is_move && event->value, now};
	take_due_steps(cursor, now);
}

void cursor_let_go(struct cursor *cursor)
{
	cursor->count = 0;
	cursor->known_until = 0;
	for (uint16_t button = BTN_MOUSE; cursor->buttons; button++)
		send_button(cursor, button, false, clock_now());
}

bool cursor_take_question(struct cursor *cursor, struct spot *spot)
{
	if (cursor->question != QUESTION_TO_SEND)
		return false;
	cursor->question = cursor->count ? QUESTION_SENT : QUESTION_NONE;
	*spot = cursor->steps[0].spot;
	return cursor->count > 0;
}

void cursor_set_picture(struct cursor *cursor, const struct picture *picture)
{
	cursor->has_picture = picture != NULL;
	if (picture)
		cursor->picture = *picture;
}

void cursor_answer(struct cursor *cursor, const struct spot *place, uint64_t now)
{
	bool is_awaited = cursor->question == QUESTION_SENT && cursor->count && !is_known(cursor, now);
	cursor->question = QUESTION_NONE;
	if (!is_awaited)
		return;

	if (place) {
		cursor->x = (int32_t)place->x;
		cursor->y = (int32_t)place->y;
	} else {
		push_into_corner(cursor, now);
	}
	cursor->known_until = now + MEMORY;
	take_due_steps(cursor, now);
}

void cursor_set_screen(struct cursor *cursor, struct extent screen, uint32_t placer)
{
	cursor->screen = screen;
	if (placer == cursor->placer)
		return;
	cursor->placer = placer;
	cursor->question = QUESTION_NONE;
	cursor->has_picture = false;
	take_due_steps(cursor, clock_now());
}

void cursor_open(struct cursor *cursor, struct devices *devices, struct loop *loop)
{
	cursor->devices = devices;
	timer_open(&cursor->timer, loop, timer_expired, cursor);
}

void cursor_close(struct cursor *cursor)
{
	cursor_let_go(cursor);
	timer_close(&cursor->timer);
}
