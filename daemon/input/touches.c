/* From libinput's events to the engine's frames. */
#include "state.h"

#include <libinput.h>

struct frame {
	struct touchscreen *screen; /* NULL unless the engine has had touches since its last tick */
	uint64_t time;
};

static void end_frame(struct daemon *daemon, struct frame *frame)
{
	if (!frame->screen)
		return;
	daemon_tick_at(daemon, frame->time);
	if (daemon->server.recorders)
		recording_end_frame(daemon, frame->screen, frame->time);
	frame->screen = NULL;
}

static void play_touch(struct daemon *daemon, struct frame *frame, struct libinput_event *event,
		       enum zinput_touch_phase phase)
{
	struct touchscreen *screen = libinput_device_get_user_data(libinput_event_get_device(event));
	struct libinput_event_touch *touch = libinput_event_get_touch_event(event);
	int32_t slot = libinput_event_touch_get_slot(touch);
	int32_t finger = slot < 0 ? 0 : slot;
	uint64_t bit = UINT64_C(1) << finger % 64;
	struct place place = {0};

	if (phase == ZINPUT_TOUCH_DOWN || phase == ZINPUT_TOUCH_MOVE) {
		place.x = libinput_event_touch_get_x_transformed(touch, 1);
		place.y = libinput_event_touch_get_y_transformed(touch, 1);
		place = place_turn(place, screen->mounting.turns);
		screen->fingers |= bit;
		if (phase == ZINPUT_TOUCH_DOWN || screen->in_left_corner || screen->in_right_corner)
			corners_follow(screen, bit, phase == ZINPUT_TOUCH_DOWN, place);
	} else {
		screen->fingers &= ~bit;
		corners_lift(screen, bit);
	}
	if (screen->state != GRAB_HELD)
		return;

	if (frame->screen != screen) {
		end_frame(daemon, frame);
		/* The time of the write, not of the touch, is what a minimum hold counts from. */
		*frame = (struct frame){screen, clock_now()};
	}
	double x = place.x * screen->mounting.range.width, y = place.y * screen->mounting.range.height;
	zinput_engine_touch(daemon->engine, frame->time, screen->number, finger, phase, x, y);
	if (daemon->server.recorders)
		recording_add_touch(daemon, finger, phase, x, y);
}

static void play_event(struct daemon *daemon, struct frame *frame, struct libinput_event *event)
{
	switch (libinput_event_get_type(event)) {
	case LIBINPUT_EVENT_TOUCH_DOWN:
		play_touch(daemon, frame, event, ZINPUT_TOUCH_DOWN);
		break;
	case LIBINPUT_EVENT_TOUCH_MOTION:
		play_touch(daemon, frame, event, ZINPUT_TOUCH_MOVE);
		break;
	case LIBINPUT_EVENT_TOUCH_UP:
		play_touch(daemon, frame, event, ZINPUT_TOUCH_UP);
		break;
	case LIBINPUT_EVENT_TOUCH_CANCEL:
		play_touch(daemon, frame, event, ZINPUT_TOUCH_CANCEL);
		break;
	default:
		break;
	}
}

static bool is_touch(enum libinput_event_type type)
{
	return type >= LIBINPUT_EVENT_TOUCH_DOWN && type <= LIBINPUT_EVENT_TOUCH_CANCEL;
}

void touches_read(struct daemon *daemon)
{
	struct libinput *libinput = daemon->screens.libinput;
	struct frame frame = {0};
	libinput_dispatch(libinput);
	for (struct libinput_event *event; (event = libinput_get_event(libinput));) {
		play_event(daemon, &frame, event);
		/* libinput's frame event can be missing, and the key need not wait for it. */
		if (!is_touch(libinput_next_event_type(libinput)))
			end_frame(daemon, &frame);
		libinput_event_destroy(event);
	}
}
