/* Plays a trace of touches and commands through an engine. The format is in zinputctl(1). */
#pragma once

#include "problem.h"

#include <stdio.h>
#include <zinput.h>

/* Hours of a turbo button or a mouse stick, whose output has no other bound. */
enum { MAX_TRACE_TIMERS = 4000000 };

struct trace_options {
	struct zinput_map *map; /* in force at the start */
	size_t max_timers;
	/* For "map use", and with a NULL name for "map reload". Gives NULL and a message to be freed. */
	struct zinput_map *(*load_map)(void *data, const char *name, char **error);
	/* Gets each event, with x and y in the trace's units. */
	void (*emit)(void *data, const struct zinput_event *event);
	void *data;
};

/* Stops at the first error. Gives NULL, or "ORIGIN:LINE: cause" to be freed. */
char *trace_play(FILE *file, const char *origin, const struct trace_options *options,
		 struct problems *warnings);

enum { TRACE_TIME_SIZE = 24 };
/* Microseconds as a trace's milliseconds. Returns the buffer. */
char *trace_format_time(char buffer[TRACE_TIME_SIZE], uint64_t time);
/* The reverse. Gives NULL, or what is wrong with the text. */
const char *trace_parse_time(const char *text, uint64_t *time);
/* Reads "WxH", where either number may have the unit. Gives what follows, or NULL. */
const char *trace_parse_size(const char *text, const char *unit, double *width, double *height);

/* The words of touch lines, by enum zinput_touch_phase. */
extern const char *const touch_phase_names[ZINPUT_TOUCH_CANCEL + 1];
