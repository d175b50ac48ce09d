#include "input.h"

#include "log.h"

#include <errno.h>
#include <libinput.h>
#include <string.h>

/* libinput borrows our descriptor, so that the grab is on the one that it reads. */
static int lend_descriptor(const char *path, int flags, void *data)
{
	const struct input *input = data;
	return input->opening ? input->opening->fd : -ENODEV;
}

static void keep_descriptor(int fd, void *data)
{
}

PRINTF(3, 0)
static void log_libinput(struct libinput *libinput, enum libinput_log_priority priority, const char *format,
			 va_list arguments)
{
	AUTO_FREE char *text = text_vformat(format, arguments);
	log_line("libinput: %.*s", (int)strcspn(text, "\n"), text);
}

static void screen_ready(void *data, uint32_t events)
{
	struct touchscreen *screen = data;
	struct input *input = screen->input;
	if (events & (EPOLLHUP | EPOLLERR)) {
		log_line("\"%s\" has gone", screen->name);
		input_remove(screen);
		input->hooks.screens_changed(input->data);
		return;
	}
	touches_read(input);
	if (screen->state == GRAB_WAITING)
		grab_update(input, input->grab_is_wanted);
}

bool input_try_screen(struct touchscreen *screen, char **error)
{
	/* Watching libinput's own epoll would add a wake-up to every frame. */
	if (!screen->device && touchscreen_open(screen, error))
		watch_start(&screen->watch, screen->input->loop, screen->fd, EPOLLIN, screen_ready, screen);
	return screen->device;
}

static void retry(void *data)
{
	struct input *input = data;
	FOR_EACH_TOUCHSCREEN(screen, input)
		input_try_screen(screen, NULL);
	input->hooks.screens_changed(input->data);
}

void input_open(struct input *input, struct loop *loop, struct input_hooks hooks, void *data)
{
	static const struct libinput_interface interface = {lend_descriptor, keep_descriptor};
	input->hooks = hooks;
	input->data = data;
	input->loop = loop;
	input->libinput = must(libinput_path_create_context(&interface, input));
	libinput_log_set_handler(input->libinput, log_libinput);
	timer_open(&input->retry, loop, retry, input);
	corners_open(input);
}

void input_close(struct input *input)
{
	while (input->first)
		input_remove(input->first);
	libinput_unref(input->libinput);
	timer_close(&input->retry);
	timer_close(&input->hold.timer);
	free(input->played.items);
}

void input_add(struct input *input, struct touchscreen *screen)
{
	unsigned taken = 0;
	struct touchscreen **last = &input->first;
	for (; *last; last = &(*last)->next)
		taken |= 1U << (*last)->number;
	screen->number = (uint32_t)__builtin_ctz(~taken);
	if (screen->number >= MAX_SCREENS) {
		log_line("leaving \"%s\" alone: at most %d screens are used", screen->name, MAX_SCREENS);
		touchscreen_free(screen);
		return;
	}
	*last = screen;
	screen->input = input;
	screen->state = GRAB_DENIED;
	AUTO_FREE char *error = NULL;
	if (!input_try_screen(screen, &error))
		log_line("cannot open \"%s\" (%s): %s", screen->name, screen->node, error);
}

void input_remove(struct touchscreen *screen)
{
	struct input *input = screen->input;
	struct touchscreen **link = &input->first;
	while (*link != screen)
		link = &(*link)->next;
	*link = screen->next;
	uint32_t number = screen->number;
	touchscreen_free(screen);
	zinput_engine_remove_screen(input->engine, number);
}

/* Some built-in digitizers hang on USB too, so one of those will do if there is no other. */
static const struct touchscreen *find_builtin(const struct input *input)
{
	FOR_EACH_TOUCHSCREEN(screen, input)
		if (!screen->pluggable)
			return screen;
	return input->first;
}

static void mount_screen(struct touchscreen *screen, const struct panel_hints *hints, double scale)
{
	struct input *input = screen->input;
	struct mounting former = screen->mounting;
	struct mounting *mounting = &screen->mounting;
	*mounting = mounting_decide(&screen->digitizer, screen->builtin ? hints : NULL);
	if (!screen->device) {
		mounting->range = (struct extent){0};
		return;
	}
	bool is_as_it_was = former.range.width > 0 && mounting_places_alike(&former, mounting);
	if (is_as_it_was && scale == screen->scale)
		return;
	screen->scale = scale;
	/* Removing it first lets go of fingers that would otherwise jump. */
	zinput_engine_remove_screen(input->engine, screen->number);
	zinput_engine_set_screen(input->engine, screen->number, mounting->range.width, mounting->range.height,
				 mounting->mm.width / scale, mounting->mm.height / scale);
	if (is_as_it_was)
		return;
	log_line("using \"%s\" (%s, %s): %s (%s), %.0fx%.0f mm (%s)", screen->name, screen->id, screen->node,
		 orientation_names[mounting->orientation], mounting->orientation_source, mounting->mm.width,
		 mounting->mm.height, mounting->size_source);
}

void input_mount(struct input *input, const struct panel_hints *hints, double scale)
{
	const struct touchscreen *builtin = find_builtin(input);
	FOR_EACH_TOUCHSCREEN(screen, input) {
		screen->builtin = screen == builtin;
		mount_screen(screen, hints, scale);
	}
}

void input_divert(struct input *input, bool diverts)
{
	input->diverts = diverts;
	FOR_EACH_TOUCHSCREEN(screen, input)
		screen->diverted = 0;
}
