/* A trace is played on a map. The input is laid out as in tests/scenarios, so those are its seeds. */
#include "fuzz.h"

#include "trace.h"

#include <string.h>

enum { MAX_TIMERS = 2000 };

struct input {
	const char *text;
	size_t size;
	struct keys_down keys;
};

/* What is between the line "--- NAME" and the next such line. Gives NULL if there is none. */
static const char *find_part(const struct input *input, const char *name, size_t *size)
{
	char *header = text_format("--- %s\n", name);
	const char *start = memmem(input->text, input->size, header, strlen(header));
	if (start) {
		start += strlen(header);
		*size = input->size - (size_t)(start - input->text);
		const char *end = memmem(start, *size, "\n--- ", strlen("\n--- "));
		*size = end ? (size_t)(end - start) : *size;
	}
	free(header);
	return start;
}

static struct zinput_map *load_map(void *data, const char *name, char **error)
{
	size_t size = 0;
	const char *text = find_part(data, name ? name : "map.ini", &size);
	return zinput_map_parse("map", text ? text : "", size, error);
}

static void emit(void *data, const struct zinput_event *event)
{
	struct input *input = data;
	follow_event(&input->keys, event);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	struct input input = {(const char *)data, size};
	const char *trace = find_part(&input, "trace", &size);
	FILE *file = must(fmemopen((char *)(trace ? trace : input.text), size, "r"));

	struct trace_options options = {load_map(&input, NULL, NULL), MAX_TIMERS, load_map, emit, &input};
	struct problems warnings = {0};
	AUTO_FREE char *error = NULL;
	trace_play(file, "trace", &options, &warnings, &error);
	require_printable(&warnings);
	problems_clear(&warnings);
	zinput_map_unref(options.map);
	fclose(file);
	return 0;
}
