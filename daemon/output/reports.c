#include "reports.h"

#include "util.h"

enum { WHEEL_STEP = 120, MAX_WHEEL_STEPS = INT32_MAX / WHEEL_STEP, MAX_CONTACT_EVENTS = 7 };

static inline void end_report(struct reports *reports, enum zinput_device device)
{
	struct report *report = &reports->pending[device];
	if (report->count == 0)
		return;
	report->events[report->count] = (struct input_event){.type = EV_SYN, .code = SYN_REPORT};
	devices_write(&reports->devices, device, report->events, report->count + 1, reports->now);
	report->count = 0;
}

static inline void add(struct reports *reports, enum zinput_device device, uint16_t type, uint16_t code,
		       int32_t value)
{
	struct report *report = &reports->pending[device];
	if (report->count == MAX_REPORT_EVENTS)
		end_report(reports, device);
	report->events[report->count++] = (struct input_event){.type = type, .code = code, .value = value};
}

static inline void add_motion(struct reports *reports, int32_t dx, int32_t dy)
{
	if (dx)
		add(reports, ZINPUT_DEVICE_MOUSE, EV_REL, REL_X, dx);
	if (dy)
		add(reports, ZINPUT_DEVICE_MOUSE, EV_REL, REL_Y, dy);
}

static void add_wheel(struct reports *reports, uint16_t code, uint16_t fine_code, int32_t steps)
{
	if (steps == 0)
		return;
	steps = (int32_t)clamp(steps, -MAX_WHEEL_STEPS, MAX_WHEEL_STEPS);
	add(reports, ZINPUT_DEVICE_MOUSE, EV_REL, code, steps);
	add(reports, ZINPUT_DEVICE_MOUSE, EV_REL, fine_code, steps * WHEEL_STEP);
}

static void add_position(struct reports *reports, const struct zinput_event *event)
{
	add(reports, ZINPUT_DEVICE_POINTER, EV_ABS, ABS_X, position_step(event->x, POSITION_STEPS));
	add(reports, ZINPUT_DEVICE_POINTER, EV_ABS, ABS_Y, position_step(event->y, POSITION_STEPS));
}

static void add_contact(struct reports *reports, const struct zinput_event *event)
{
	const enum zinput_device device = ZINPUT_DEVICE_TOUCHSCREEN;
	unsigned bit = 1U << event->code;
	/* A report that ended within one finger's events would show it landing in the wrong place. */
	if (reports->pending[device].count + MAX_CONTACT_EVENTS > MAX_REPORT_EVENTS)
		end_report(reports, device);
	add(reports, device, EV_ABS, ABS_MT_SLOT, (int32_t)event->code);
	if (event->type == ZINPUT_EVENT_TOUCH_UP) {
		add(reports, device, EV_ABS, ABS_MT_TRACKING_ID, -1);
		reports->touch_slots &= ~bit;
		if (!reports->touch_slots)
			add(reports, device, EV_KEY, BTN_TOUCH, 0);
		return;
	}
	if (event->type == ZINPUT_EVENT_TOUCH_DOWN) {
		add(reports, device, EV_ABS, ABS_MT_TRACKING_ID, reports->tracking_id++);
		add(reports, device, EV_KEY, BTN_TOUCH, 1);
		reports->touch_slots |= bit;
	}
	struct spot spot = spot_turn((struct spot){event->x, event->y}, reports->touch_turns[event->screen]);
	int32_t x = position_step(spot.x, POSITION_STEPS), y = position_step(spot.y, POSITION_STEPS);
	add(reports, device, EV_ABS, ABS_MT_POSITION_X, x);
	add(reports, device, EV_ABS, ABS_MT_POSITION_Y, y);
	/* Readers that know of one finger only get the lowest slot. */
	if (!(reports->touch_slots & (bit - 1))) {
		add(reports, device, EV_ABS, ABS_X, x);
		add(reports, device, EV_ABS, ABS_Y, y);
	}
}

static void add_event(struct reports *reports, const struct zinput_event *event)
{
	enum zinput_device device = event->device;
	switch (event->type) {
	case ZINPUT_EVENT_REPORT:
		end_report(reports, device);
		break;
	case ZINPUT_EVENT_KEY:
		add(reports, device, EV_KEY, (uint16_t)event->code, event->value);
		break;
	case ZINPUT_EVENT_MOTION:
		add_motion(reports, event->dx, event->dy);
		reports->cursor.known_until = 0;
		break;
	case ZINPUT_EVENT_WHEEL:
		add_wheel(reports, REL_HWHEEL, REL_HWHEEL_HI_RES, event->dx);
		add_wheel(reports, REL_WHEEL, REL_WHEEL_HI_RES, event->dy);
		break;
	case ZINPUT_EVENT_POSITION:
		add_position(reports, event);
		break;
	case ZINPUT_EVENT_AXIS:
		add(reports, device, EV_ABS, (uint16_t)event->code, event->value);
		break;
	case ZINPUT_EVENT_TOUCH_DOWN:
	case ZINPUT_EVENT_TOUCH_MOVE:
	case ZINPUT_EVENT_TOUCH_UP:
		add_contact(reports, event);
		break;
	}
}

void reports_send(struct reports *reports, struct zinput_engine *engine, uint64_t now)
{
	reports->now = now;
	for (const struct zinput_event *event; (event = zinput_engine_next_event(engine));) {
		if (event->device != ZINPUT_DEVICE_POINTER || !cursor_is_steered(&reports->cursor))
			add_event(reports, event);
		else if (event->type != ZINPUT_EVENT_REPORT)
			cursor_play(&reports->cursor, event, now);
	}
}

void reports_send_with_ctrl(struct reports *reports, uint16_t key, bool down, uint64_t now)
{
	const uint16_t keys[] = {down ? KEY_LEFTCTRL : key, down ? key : KEY_LEFTCTRL};
	reports->now = now;
	for (size_t i = 0; i < LENGTH(keys); i++) {
		add(reports, ZINPUT_DEVICE_KEYBOARD, EV_KEY, keys[i], down);
		end_report(reports, ZINPUT_DEVICE_KEYBOARD);
	}
}
