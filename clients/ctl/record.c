/* Prints the daemon's touches and commands as a trace. */
#include "ctl.h"

#include "map_files.h"
#include "text.h"
#include "trace.h"

#include <string.h>

struct recorder {
	bool json;
	char *screen;    /* the last screen line */
	json_t *fingers; /* those that are down, by "SCREEN FINGER" */

	bool has_begun, has_map;
	json_int_t origin; /* the daemon's time of the first event */
	uint64_t time;     /* of the last line */
};

/* Takes the text over. */
static void print_timed(const struct recorder *recorder, char *text)
{
	char time[TRACE_TIME_SIZE];
	print_line("%-10s %s", trace_format_time(time, recorder->time), text);
	free(text);
}

#define FIELD(object, name) DECIMAL(field_number(object, name), 3)

/* Takes the line over. */
static void choose_screen(struct recorder *recorder, char *line)
{
	if (!recorder->screen || strcmp(recorder->screen, line) != 0)
		puts(line);
	free(recorder->screen);
	recorder->screen = line;
}

static char *screen_line(const json_t *frame)
{
	bool is_first = json_integer_value(json_object_get(frame, "screen")) == 0;
	return text_format("screen %sx%s %sx%smm%s%s", FIELD(frame, "width"), FIELD(frame, "height"),
			   FIELD(frame, "width_mm"), FIELD(frame, "height_mm"), is_first ? "" : " ",
			   is_first ? "" : FIELD(frame, "screen"));
}

/* A finger that landed before the recording began is left out. */
static void record_touch(struct recorder *recorder, const json_t *frame, const json_t *touch)
{
	const char *finger = FIELD(touch, "finger");
	const char *phase = field_text(touch, "phase");
	AUTO_FREE char *key = text_format("%s %s", FIELD(frame, "screen"), finger);

	bool lands = strcmp(phase, "down") == 0;
	if (lands)
		json_object_set_new(recorder->fingers, key, json_pack("[ss]", recorder->screen, finger));
	if (lands || (strcmp(phase, "move") == 0 && json_object_get(recorder->fingers, key)))
		print_timed(recorder,
			    text_format("%s %s %s %s", phase, finger, FIELD(touch, "x"), FIELD(touch, "y")));
	else if (json_object_del(recorder->fingers, key) == 0)
		print_timed(recorder, text_format("%s %s", phase, finger));
}

static void follow_time(struct recorder *recorder, const json_t *event, bool is_frame)
{
	json_int_t time = json_integer_value(json_object_get(event, "time"));
	if (!recorder->has_begun)
		recorder->origin = time;
	recorder->has_begun = true;
	if (time - recorder->origin > (json_int_t)recorder->time)
		recorder->time = (uint64_t)(time - recorder->origin);
	else if (is_frame)
		recorder->time++; /* lines of one time would be one frame */
}

static void record_frame(struct recorder *recorder, const json_t *frame)
{
	choose_screen(recorder, screen_line(frame));
	const json_t *touches = json_object_get(frame, "touches");
	for (size_t i = 0; i < json_array_size(touches); i++)
		record_touch(recorder, frame, json_array_get(touches, i));
}

/* The daemon tells of no lift once it has given the screen back. */
static void cancel_fingers(struct recorder *recorder)
{
	const char *key;
	const json_t *finger;
	json_object_foreach(recorder->fingers, key, finger) {
		choose_screen(recorder, text_copy(json_string_value(json_array_get(finger, 0))));
		print_timed(recorder, text_format("cancel %s", json_string_value(json_array_get(finger, 1))));
	}
	json_object_clear(recorder->fingers);
}

/* By name if it can, so that the trace plays on any machine. */
static char *word_for_map(const char *path, char **error)
{
	if (*path != '/') {
		fail(error, "one that came from no file");
		return NULL;
	}
	AUTO_FREE char *name = map_name_or_path(path);
	return map_printable_word(name, error);
}

/* The first map is replay's argument. */
static void record_map(struct recorder *recorder, json_t *request)
{
	const char *path = field_text(request, "path");
	AUTO_FREE char *error = NULL;
	AUTO_FREE char *name = word_for_map(path, &error);
	if (!recorder->has_map) {
		print_line("# map: %s", name ? name : error);
	} else if (name) {
		json_object_set_new(request, "path", field_from_text(name));
		print_timed(recorder, command_to_words(request));
	} else {
		print_complaint("warning: %s, so a replay will have none from here on",
				*path == '/' ? "a trace cannot name the new map"
					     : "the new map came from no file");
		print_timed(recorder, text_format("map off # in place of %s", error));
	}
	recorder->has_map = true;
}

static void record_command(struct recorder *recorder, json_t *request)
{
	enum command_id id = command_find(field_text(request, "command"));
	if (id == COMMAND_MAP_USE)
		record_map(recorder, request);
	else if (id != COMMANDS)
		print_timed(recorder, command_to_words(request));
	if (id == COMMAND_PAUSE || id == COMMAND_MAP_OFF)
		cancel_fingers(recorder);
}

static void record_event(void *data, json_t *event)
{
	struct recorder *recorder = data;
	bool is_frame = field_is(event, "event", "touch");
	if (!is_frame && !field_is(event, "event", "command"))
		return;
	if (recorder->json) {
		print_json(stdout, event);
		return;
	}
	follow_time(recorder, event, is_frame);
	if (is_frame)
		record_frame(recorder, event);
	else
		record_command(recorder, json_object_get(event, "request"));
}

int record_main(const struct invocation *invocation)
{
	AUTO_CLIENT struct zinput_client *client = session_open(invocation);
	json_auto_t *reply = client ? session_ask(client, "record") : NULL;
	if (!client || session_is_refused(invocation, reply))
		return EXIT_FAILURE;

	if (!invocation->json)
		print_line("# recorded from zinputd %s", client_daemon_version(client));
	print_complaint("recording until interrupted%s",
			json_is_object(json_object_get(reply, "map"))
				? ""
				: ", from when a map is in use; choose one with: zinputctl map use NAME");

	struct recorder recorder = {invocation->json, .fingers = must(json_object())};
	int status = session_stream(client, record_event, &recorder);
	json_decref(recorder.fingers);
	free(recorder.screen);
	return status;
}
