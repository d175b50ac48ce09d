/* Between the files of this stage. */
#pragma once

#include "output.h"

static inline struct zinput_event *output_push(struct output *output, enum zinput_device device,
					       enum zinput_event_type type)
{
	struct zinput_event *event = queue_push(&output->events, sizeof *event);
	*event = (struct zinput_event){.time = output->now, .type = type, .device = device};
	return event;
}

static inline void output_end_report(struct output *output)
{
	if (output->report_is_open)
		output_push(output, output->report_device, ZINPUT_EVENT_REPORT);
	output->report_is_open = false;
}

static inline struct zinput_event *output_emit(struct output *output, enum zinput_device device,
					       enum zinput_event_type type)
{
	if (device != output->report_device)
		output_end_report(output);
	output->report_is_open = true;
	output->report_device = device;
	return output_push(output, device, type);
}

static inline void output_emit_place(struct output *output, enum zinput_device device,
				     enum zinput_event_type type, unsigned code, struct place place)
{
	struct zinput_event *event = output_emit(output, device, type);
	event->code = code;
	event->screen = place.screen;
	event->x = place.x;
	event->y = place.y;
}

static inline void output_drop_spread_news(struct spread *spread)
{
	spread->new_dx = spread->new_dy = 0;
	spread->has_news = false;
}

void output_flush_spread(struct output *output);
void output_flush_keys(struct output *output);
void output_flush_analog(struct output *output);
void output_flush_contacts(struct output *output);
void output_hasten_contacts(struct output *output);
