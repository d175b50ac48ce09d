/* Prints a line of JSON whenever what windows.h says changes. It reads "watch", "unwatch" and "tell". */
#include "util.h"
#include "windows.h"

#include <err.h>
#include <jansson.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

struct probe {
	struct windows *windows;
	GArray *seen; /* the ids that have been in front */
	json_t *last;
	int commands, wakes;
};

static json_t *describe_front(struct probe *probe)
{
	const struct window *front = windows_front(probe->windows);
	if (!front)
		return json_null();
	unsigned i = 0;
	while (i < probe->seen->len && g_array_index(probe->seen, uint64_t, i) != front->id)
		i++;
	if (i == probe->seen->len)
		g_array_append_val(probe->seen, front->id);
	/* It fails on a text that is not UTF-8. */
	return must(json_pack("{sI ss ss si sI sb}", "id", (json_int_t)front->id, "class", front->class,
			      "title", front->title, "pid", front->pid, "app", (json_int_t)front->app,
			      "fullscreen", front->is_fullscreen));
}

static void report(struct probe *probe)
{
	static const char *const cursors[] = {"unknown", "shown", "hidden"};
	json_t *front = describe_front(probe);
	json_t *open = json_array();
	for (unsigned i = 0; i < probe->seen->len; i++) {
		uint64_t id = g_array_index(probe->seen, uint64_t, i);
		if (windows_is_open(probe->windows, id))
			json_array_append_new(open, json_integer((json_int_t)id));
	}
	json_auto_t *state = json_pack("{so so ss si}", "front", front, "open", open, "cursor",
				       cursors[windows_cursor(probe->windows)], "commands", probe->commands);
	if (json_equal(state, probe->last))
		return;
	json_decref(probe->last);
	probe->last = json_copy(state);
	json_object_update_new(state,
			       json_pack("{si sI}", "wakes", probe->wakes, "time", (json_int_t)clock_now()));
	AUTO_FREE char *line = json_dumps(state, JSON_ENSURE_ASCII);
	dprintf(STDOUT_FILENO, "%s\n", line);
}

static bool obey(struct probe *probe)
{
	char line[32];
	if (!fgets(line, sizeof line, stdin))
		return false;
	if (!g_str_equal(line, "tell\n"))
		windows_watch_cursor(probe->windows, g_str_equal(line, "watch\n"));
	probe->commands++;
	report(probe);
	return true;
}

int main(void)
{
	signal(SIGPIPE, SIG_IGN);
	setvbuf(stdin, NULL, _IONBF, 0);
	struct display *display = wayland_open();
	display = display ? display : x11_open();
	if (!display)
		errx(EXIT_FAILURE, "no display");

	struct probe probe = {windows_open(display), g_array_new(false, false, sizeof(uint64_t))};
	report(&probe);
	while (display->backend->dispatch(display)) {
		if (windows_dispatch(probe.windows))
			report(&probe);
		struct pollfd fds[] = {
			{STDIN_FILENO, POLLIN}, {windows_fd(probe.windows), POLLIN}, {display->fd, POLLIN}};
		poll(fds, LENGTH(fds), display->backend->flush(display) ? 0 : -1);
		probe.wakes += fds[1].revents != 0;
		if (fds[0].revents && !obey(&probe))
			break;
	}
	return EXIT_SUCCESS;
}
