/* Prints what the devices would get from a trace. */
#include "ctl.h"

#include "keys.h"
#include "map.h"
#include "map_files.h"
#include "text.h"
#include "trace.h"

#include <errno.h>
#include <libevdev/libevdev.h>
#include <string.h>

struct replay {
	const char *trace_path;
	char *map_path; /* of the map in force */
	bool json;
	FILE *output; /* held back, so that a broken trace prints none */
};

static const char *const device_names[] = {
	[ZINPUT_DEVICE_KEYBOARD] = "keyboard",       [ZINPUT_DEVICE_MOUSE] = "mouse",
	[ZINPUT_DEVICE_POINTER] = "pointer",         [ZINPUT_DEVICE_GAMEPAD] = "gamepad",
	[ZINPUT_DEVICE_TOUCHSCREEN] = "touchscreen",
};

/* An output line: its verb, then a name if it has one, then numbers. */
struct line {
	const char *verb;
	const char *name_field, *name;
	struct {
		const char *field;
		double value;
	} numbers[4];
};

static struct line describe(const struct zinput_event *event)
{
	switch (event->type) {
	case ZINPUT_EVENT_KEY:
		return (struct line){event->value ? "down" : "up", "key", key_evdev_name(event->code)};
	case ZINPUT_EVENT_MOTION:
		return (struct line){"move", .numbers = {{"dx", event->dx}, {"dy", event->dy}}};
	case ZINPUT_EVENT_WHEEL:
		return (struct line){"wheel", .numbers = {{"dx", event->dx}, {"dy", event->dy}}};
	case ZINPUT_EVENT_POSITION:
		return (struct line){"pointer", .numbers = {{"x", event->x}, {"y", event->y}}};
	case ZINPUT_EVENT_AXIS:
		return (struct line){"axis",
				     "axis",
				     libevdev_event_code_get_name(EV_ABS, event->code),
				     {{"value", event->value}}};
	case ZINPUT_EVENT_TOUCH_DOWN:
	case ZINPUT_EVENT_TOUCH_MOVE:
		return (struct line){event->type == ZINPUT_EVENT_TOUCH_DOWN ? "touch down" : "touch move",
				     .numbers = {{"slot", event->code}, {"x", event->x}, {"y", event->y}}};
	case ZINPUT_EVENT_TOUCH_UP:
		return (struct line){"touch up", .numbers = {{"slot", event->code}}};
	default:
		return (struct line){0};
	}
}

/* The JSON is written directly, so that its numbers are spelt as the text's are. All its strings are ours. */
static void print_event(void *data, const struct zinput_event *event)
{
	const struct replay *replay = data;
	struct line line = describe(event);
	if (!line.verb)
		return;

	char time[TRACE_TIME_SIZE];
	trace_format_time(time, event->time);
	if (replay->json)
		fprintf(replay->output, "{\"time\":%s,\"device\":\"%s\",\"event\":\"%s\"", time,
			device_names[event->device], line.verb);
	else
		fprintf(replay->output, "%s %s", time, line.verb);

	if (line.name && replay->json)
		fprintf(replay->output, ",\"%s\":\"%s\"", line.name_field, line.name);
	else if (line.name)
		fprintf(replay->output, " %s", line.name);

	for (size_t i = 0; line.numbers[i].field; i++) {
		if (replay->json)
			fprintf(replay->output, ",\"%s\":", line.numbers[i].field);
		else
			fputc(' ', replay->output);
		fputs(DECIMAL(line.numbers[i].value, 3), replay->output);
	}
	fputs(replay->json ? "}\n" : "\n", replay->output);
}

static void print_command(void *data, uint64_t time, const char *name)
{
	const struct replay *replay = data;
	char text[TRACE_TIME_SIZE];
	fprintf(replay->output,
		replay->json ? "{\"time\":%s,\"event\":\"command\",\"command\":\"%s\"}\n" : "%s command %s\n",
		trace_format_time(text, time), name);
}

static char *find_beside_trace(const char *trace_path, const char *name, char **error)
{
	const char *slash = strrchr(trace_path, '/');
	if (!slash || *name == '/' || !map_word_is_file(name))
		return map_find_to_read(name, error);
	AUTO_FREE char *path = text_format("%.*s/%s", (int)(slash - trace_path), trace_path, name);
	return map_find_to_read(path, error);
}

static struct zinput_map *load_map(void *data, const char *name, char **error)
{
	struct replay *replay = data;
	if (name) {
		free(replay->map_path);
		replay->map_path = find_beside_trace(replay->trace_path, name, error);
	}
	return replay->map_path ? zinput_map_load(replay->map_path, error) : NULL;
}

static bool play(struct replay *replay, struct zinput_map *map, char **error)
{
	bool is_stdin = strcmp(replay->trace_path, "-") == 0;
	AUTO_FREE char *origin = text_printable(is_stdin ? "stdin" : replay->trace_path);
	FILE *trace = is_stdin ? stdin : fopen(replay->trace_path, "re");
	if (!trace)
		return fail(error, "%s: %s", origin, strerror(errno));

	struct trace_options options = {map, MAX_TRACE_TIMERS, load_map, print_event, replay, print_command};
	struct problems warnings = {0};
	bool played = trace_play(trace, origin, &options, &warnings, error);
	if (played)
		print_problems(&warnings, origin, "warning: ");
	problems_clear(&warnings);
	if (!is_stdin)
		fclose(trace);
	return played;
}

int replay_main(const struct invocation *invocation)
{
	if (strcmp(invocation->arguments[0], "-") == 0 && strcmp(invocation->arguments[1], "-") == 0)
		return print_usage_error("replay", "the map and the trace cannot both come from stdin");

	AUTO_FREE char *output = NULL;
	size_t size;
	AUTO_FREE char *error = NULL;
	struct replay replay = {
		.trace_path = invocation->arguments[1],
		.map_path = map_find_to_read(invocation->arguments[0], &error),
		.json = invocation->json,
		.output = must(open_memstream(&output, &size)),
	};
	AUTO_MAP struct zinput_map *map = load_map(&replay, NULL, &error);
	bool played = map && play(&replay, map, &error);
	fclose(replay.output);

	if (played)
		fwrite(must(output), 1, size, stdout);
	else
		print_lines(stderr, error);
	free(replay.map_path);
	return played ? EXIT_SUCCESS : EXIT_FAILURE;
}
