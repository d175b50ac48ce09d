/* The status in words, once or as a stream. */
#include "ctl.h"

#include "text.h"

#include <string.h>

/* Each gives a field's lines as a list of strings. */
typedef json_t *describer(const json_t *value);

static json_t *line_of(char *text)
{
	json_t *lines = must(json_pack("[o]", json_text(text)));
	free(text);
	return lines;
}

static json_t *describe_map(const json_t *map)
{
	if (!json_is_object(map))
		return line_of(text_copy("none"));
	const char *path = field_text(map, "path");
	return line_of(text_format("%s%s%s%s%s", field_text(map, "name"), *path ? " (" : "", path,
				   *path ? ")" : "", field_flag(map, "lease") ? ", leased" : ""));
}

static json_t *describe_list(const json_t *list)
{
	return line_of(json_array_size(list) ? join(list, ", ") : text_copy("none"));
}

static json_t *describe_stack(const json_t *stack)
{
	return line_of(join(stack, " "));
}

static json_t *describe_pause(const json_t *reasons)
{
	char *names = join(reasons, ", ");
	json_t *lines = line_of(*names ? text_format("by %s", names) : text_copy("no"));
	free(names);
	return lines;
}

static json_t *describe_plain(const json_t *value)
{
	char number[NUMBER_SIZE];
	if (json_is_number(value))
		return line_of(text_copy(number_format(number, json_number_value(value), 6)));
	return line_of(text_copy(json_is_string(value) ? json_string_value(value) : "unknown"));
}

static json_t *describe_screens(const json_t *screens)
{
	if (json_array_size(screens) == 0)
		return line_of(text_copy("none"));

	json_t *lines = must(json_array());
	size_t i;
	const json_t *screen;
	json_array_foreach(screens, i, screen)
		json_array_append_new(
			lines,
			json_sprintf("%s (%s, %s), %.0fx%.0f mm, %s, %s", field_text(screen, "name"),
				     field_text(screen, "id"), field_text(screen, "device"),
				     field_number(screen, "width_mm"), field_number(screen, "height_mm"),
				     field_text(screen, "orientation"), field_text(screen, "state")));
	return lines;
}

static const struct {
	const char *field, *label;
	describer *describe;
} rows[] = {
	{"map", "map:", describe_map},
	{"base_map", "base map:", describe_map},
	{"stack", "stack:", describe_stack},
	{"paused_by", "paused:", describe_pause},
	{"sensitivity", "sensitivity:", describe_plain},
	{"opacity", "opacity:", describe_plain},
	{"orientation", "orientation:", describe_plain},
	{"screens", "screen:", describe_screens},
	{"devices", "devices:", describe_list},
	{"keys", "keys:", describe_list},
	{"claims", "claims:", describe_list},
};

void status_print(const json_t *status, const json_t *earlier)
{
	for (size_t row = 0; row < LENGTH(rows); row++) {
		const json_t *value = json_object_get(status, rows[row].field);
		if (earlier && json_equal(value, json_object_get(earlier, rows[row].field)))
			continue;

		json_t *lines = rows[row].describe(value);
		size_t i;
		const json_t *line;
		json_array_foreach(lines, i, line)
			print_line("%-12s %s", rows[row].label, json_string_value(line));
		json_decref(lines);
	}
}

struct watch {
	bool json;
	json_t *last;
};

static void show_change(void *data, json_t *event)
{
	struct watch *watch = data;
	if (!field_is(event, "event", "status"))
		return;
	if (watch->json)
		print_json(stdout, event);
	else
		status_print(event, watch->last);
	json_decref(watch->last);
	watch->last = json_incref(event);
}

int watch_main(const struct invocation *invocation)
{
	struct zinput_client *client = session_open(invocation);
	struct watch watch = {invocation->json};
	int status = EXIT_FAILURE;
	if (client && session_ask(invocation, client, json_pack("{ss}", "command", "subscribe")))
		status = session_stream(client, show_change, &watch);
	json_decref(watch.last);
	zinput_client_free(client);
	return status;
}
