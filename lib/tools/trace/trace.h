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
	/* For "map use", and with a NULL name for "map reload". */
	struct zinput_map *(*load_map)(void *data, const char *name, char **error);
	/* Gets each event, with x and y in the trace's units. */
	void (*emit)(void *data, const struct zinput_event *event);
	void *data;
	/* Gets each command that a button gives, after its tick's events. It may be NULL. */
	void (*emit_command)(void *data, uint64_t time, const char *name);
};

/* Stops at the first error, which is "ORIGIN:LINE: cause". */
bool trace_play(FILE *file, const char *origin, const struct trace_options *options,
		struct problems *warnings, char **error);

enum { TRACE_TIME_SIZE = 24 };
/* Microseconds as a trace's milliseconds. Returns the buffer. */
char *trace_format_time(char buffer[TRACE_TIME_SIZE], uint64_t time);
bool trace_parse_time(const char *text, uint64_t *time, char **error);

/* The words of touch lines, by enum zinput_touch_phase, and then NULL. */
extern const char *const touch_phase_names[];
