#include "output_parts.h"

#include <math.h>
#include <string.h>
#include <sys/param.h>

enum {
	RESERVED_EVENTS = 1024,
	GLIDE_INTERVAL = 8000,
	/* After a stall, the mouse does not leap by all that it missed. */
	LONGEST_GLIDE = 100000,
};

void output_init(struct output *output)
{
	queue_reserve(&output->events, RESERVED_EVENTS, sizeof(struct zinput_event));
}

void output_move(struct output *output, double dx, double dy)
{
	output->dx += clamp(dx, -HUGE_MOTION, HUGE_MOTION);
	output->dy += clamp(dy, -HUGE_MOTION, HUGE_MOTION);
	output->has_motion = true;
}

void output_point(struct output *output, struct place place)
{
	output->pointed = true;
	output->position = place;
}

/* Leaves the remainder behind. rint() takes halves to even, so a remainder of one half never becomes a count.
 */
static int32_t take_counts(double *motion)
{
	if (*motion == 0)
		return 0;
	double counts = rint(*motion);
	*motion -= counts;
	return (int32_t)clamp(counts, -INT32_MAX, INT32_MAX);
}

static inline void emit_delta(struct output *output, enum zinput_event_type type, double *x, double *y)
{
	int32_t dx = take_counts(x);
	int32_t dy = take_counts(y);
	if (!dx && !dy)
		return;
	struct zinput_event *event = output_emit(output, ZINPUT_DEVICE_MOUSE, type);
	event->dx = dx;
	event->dy = dy;
}

static bool is_gliding(const struct output *output)
{
	return output->speed_x != 0 || output->speed_y != 0;
}

void output_begin_tick(struct output *output, uint64_t now, double sensitivity)
{
	output->now = now;
	if (is_gliding(output)) {
		double span = (double)MIN(now - output->glided_at, LONGEST_GLIDE) * sensitivity;
		output_move(output, output->speed_x * span, output->speed_y * span);
	}
	output->glided_at = now;
}

void output_end_tick(struct output *output)
{
	if (output->pointed) {
		output_emit_place(output, ZINPUT_DEVICE_POINTER, ZINPUT_EVENT_POSITION, 0, output->position);
		output_end_report(output);
	}
	if (output->changed_count)
		output_flush_keys(output);
	if (output->spread.is_busy)
		output_flush_spread(output);
	if (output->has_motion)
		emit_delta(output, ZINPUT_EVENT_MOTION, &output->dx, &output->dy);
	if (output->wheel_dx != 0 || output->wheel_dy != 0)
		emit_delta(output, ZINPUT_EVENT_WHEEL, &output->wheel_dx, &output->wheel_dy);
	if (output->analog_changed)
		output_flush_analog(output);
	if (output->contact_count)
		output_flush_contacts(output);
	output_end_report(output);
	output->pointed = output->has_motion = false;
	output->pressed_key = 0;
}

uint64_t output_deadline(const struct output *output)
{
	uint64_t deadline =
		is_gliding(output) ? time_after(output->glided_at, GLIDE_INTERVAL) : ZINPUT_NO_DEADLINE;
	if (output->spread.is_busy)
		deadline = MIN(deadline, output->spread.next_step);
	for (size_t i = 0; output->contact_count && i < ZINPUT_TOUCH_SLOTS; i++)
		if (output->contacts[i].lifted)
			deadline = MIN(deadline, output->contacts[i].until);
	return agenda_deadline(&output->due_holds, deadline);
}

void output_release_all(struct output *output)
{
	memset(output->holders, 0, sizeof output->holders);
	memset(output->lifters, 0, sizeof output->lifters);
	output->guards = 0;
	memset(&output->typing, 0, sizeof output->typing);
	for (unsigned code = 0; code < KEY_CODES; code++) {
		output->is_changed[code] = true;
		output->changed[code] = (uint16_t)code;
	}
	output->changed_count = KEY_CODES;

	memset(output->analog, 0, sizeof output->analog);
	output->analog_changed = true;
	output->pointed = output->next_click_on_pointer = false;
	output_drop_spread_news(&output->spread);
	output->dx = output->dy = output->wheel_dx = output->wheel_dy = 0;
	output_hasten_contacts(output);
	output_end_tick(output);
}
