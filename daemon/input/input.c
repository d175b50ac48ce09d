#include "log.h"
#include "state.h"

#include <errno.h>
#include <fcntl.h>
#include <libinput.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

/* libinput borrows our descriptor, so that the grab is on the one that it reads. */
static int lend_descriptor(const char *path, int flags, void *data)
{
	const struct touchscreens *screens = data;
	return screens->opening ? screens->opening->fd : -ENODEV;
}

static void keep_descriptor(int fd, void *data)
{
}

PRINTF(3, 0)
static void log_libinput(struct libinput *libinput, enum libinput_log_priority priority, const char *format,
			 va_list arguments)
{
	char *text = text_vformat(format, arguments);
	log_line("libinput: %.*s", (int)strcspn(text, "\n"), text);
	free(text);
}

void touchscreens_open(struct daemon *daemon)
{
	static const struct libinput_interface interface = {lend_descriptor, keep_descriptor};
	daemon->screens.libinput = must(libinput_path_create_context(&interface, &daemon->screens));
	libinput_log_set_handler(daemon->screens.libinput, log_libinput);
	grab_open(daemon);
	corners_open(daemon);
}

void touchscreens_close(struct daemon *daemon)
{
	while (daemon->screens.first)
		touchscreen_remove(daemon->screens.first);
	libinput_unref(daemon->screens.libinput);
	timer_close(&daemon->screens.retry);
	timer_close(&daemon->screens.corner_hold);
}

static void screen_ready(void *data, uint32_t events)
{
	struct touchscreen *screen = data;
	struct daemon *daemon = screen->daemon;
	if (events & (EPOLLHUP | EPOLLERR)) {
		log_line("\"%s\" has gone", screen->name);
		touchscreen_remove(screen);
		daemon_reconsider(daemon);
		return;
	}
	touches_read(daemon);
	if (screen->state == GRAB_WAITING)
		grab_update(daemon);
}

static double axis_range(int fd, unsigned axis, unsigned single_touch_axis)
{
	struct input_absinfo info = {0};
	if (ioctl(fd, EVIOCGABS(axis), &info) < 0 || info.minimum == info.maximum)
		ioctl(fd, EVIOCGABS(single_touch_axis), &info);
	return (double)info.maximum - info.minimum + 1;
}

static struct digitizer read_digitizer(const struct touchscreen *screen)
{
	struct digitizer digitizer = {
		.range = {axis_range(screen->probe_fd, ABS_MT_POSITION_X, ABS_X),
			  axis_range(screen->probe_fd, ABS_MT_POSITION_Y, ABS_Y)},
	};
	float matrix[6];
	libinput_device_get_size(screen->input, &digitizer.mm.width, &digitizer.mm.height);
	if (libinput_device_config_calibration_get_matrix(screen->input, matrix))
		digitizer.calibration = orientation_of_matrix(matrix);
	return digitizer;
}

static void close_descriptors(struct touchscreen *screen)
{
	if (screen->fd >= 0)
		close(screen->fd);
	if (screen->probe_fd >= 0)
		close(screen->probe_fd);
	screen->fd = screen->probe_fd = -1;
}

static bool start_libinput(struct touchscreen *screen)
{
	struct touchscreens *screens = &screen->daemon->screens;
	screens->opening = screen;
	screen->input = libinput_path_add_device(screens->libinput, screen->node);
	screens->opening = NULL;
	if (screen->input)
		libinput_device_set_user_data(libinput_device_ref(screen->input), screen);
	else
		close_descriptors(screen);
	return screen->input;
}

static void stop_libinput(struct touchscreen *screen)
{
	/* This queues a cancel for each finger. */
	libinput_path_remove_device(screen->input);
	touches_read(screen->daemon);
	libinput_device_unref(screen->input);
	screen->input = NULL;
	screen->fingers = 0;
	corners_lift(screen, UINT64_MAX);
}

/* Gives NULL, or why not. */
static const char *open_screen(struct touchscreen *screen)
{
	screen->fd = open(screen->node, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
	screen->probe_fd = open(screen->node, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
	if (screen->fd < 0 || screen->probe_fd < 0) {
		int error = errno;
		close_descriptors(screen);
		return error == EACCES
			       ? "Permission denied; start the service, which may (sudo systemctl enable "
				 "--now zinput), or join the group \"input\""
			       : strerror(error);
	}
	if (!start_libinput(screen))
		return "libinput does not take it; see what \"libinput list-devices\" says";
	screen->digitizer = read_digitizer(screen);
	screen->state = GRAB_FREE;
	/* Watching libinput's own epoll would add a wake-up to every frame. */
	watch_start(&screen->watch, &screen->daemon->loop, screen->fd, EPOLLIN, screen_ready, screen);
	return NULL;
}

void touchscreen_try_open(struct touchscreen *screen)
{
	if (!screen->input)
		open_screen(screen);
}

bool touchscreen_read_afresh(struct touchscreen *screen)
{
	stop_libinput(screen);
	if (!start_libinput(screen))
		watch_stop(&screen->watch);
	return screen->input;
}

void touchscreen_add(struct daemon *daemon, struct touchscreen *screen)
{
	unsigned taken = 0;
	struct touchscreen **last = &daemon->screens.first;
	for (; *last; last = &(*last)->next)
		taken |= 1U << (*last)->number;
	screen->number = (uint32_t)__builtin_ctz(~taken);
	if (screen->number >= MAX_SCREENS) {
		log_line("leaving \"%s\" alone: at most %d screens are used", screen->name, MAX_SCREENS);
		touchscreen_free(screen);
		return;
	}
	*last = screen;
	screen->daemon = daemon;
	screen->state = GRAB_DENIED;
	const char *error = open_screen(screen);
	if (error)
		log_line("cannot open \"%s\" (%s): %s", screen->name, screen->node, error);
}

void touchscreen_free(struct touchscreen *screen)
{
	free(screen->syspath);
	free(screen->node);
	free(screen->name);
	free(screen->id);
	free(screen);
}

void touchscreen_remove(struct touchscreen *screen)
{
	struct daemon *daemon = screen->daemon;
	if (screen->input) {
		watch_stop(&screen->watch);
		stop_libinput(screen);
		close_descriptors(screen);
	}
	zinput_engine_remove_screen(daemon->engine, screen->number);
	struct touchscreen **link = &daemon->screens.first;
	while (*link != screen)
		link = &(*link)->next;
	*link = screen->next;
	touchscreen_free(screen);
}

/* Some built-in digitizers hang on USB too, so one of those will do if there is no other. */
static const struct touchscreen *find_builtin(const struct daemon *daemon)
{
	FOR_EACH_TOUCHSCREEN(screen, daemon)
		if (!screen->pluggable)
			return screen;
	return daemon->screens.first;
}

static void mount_screen(struct touchscreen *screen)
{
	struct daemon *daemon = screen->daemon;
	struct mounting former = screen->mounting;
	struct mounting *mounting = &screen->mounting;
	*mounting = mounting_decide(&screen->digitizer, screen->builtin ? &daemon->hints : NULL);
	/* A desktop turns our touches as it does the panel's. gamescope does not. */
	unsigned turns_ahead = (daemon->under_gamescope ? 0 : mounting->turns) +
			       orientation_turns(daemon->screens.own_calibration);
	daemon->reports.touch_turns[screen->number] = 4 - turns_ahead % 4;
	if (!screen->input) {
		mounting->range = (struct extent){0};
		return;
	}
	if (former.range.width > 0 && mounting_places_alike(&former, mounting))
		return;
	/* Removing it first lets go of fingers that would otherwise jump. */
	zinput_engine_remove_screen(daemon->engine, screen->number);
	zinput_engine_set_screen(daemon->engine, screen->number, mounting->range.width,
				 mounting->range.height, mounting->mm.width, mounting->mm.height);
	log_line("using \"%s\" (%s, %s): %s (%s), %.0fx%.0f mm (%s)", screen->name, screen->id, screen->node,
		 orientation_name(mounting->orientation), mounting->orientation_source, mounting->mm.width,
		 mounting->mm.height, mounting->size_source);
}

void touchscreens_mount(struct daemon *daemon)
{
	const struct touchscreen *builtin = find_builtin(daemon);
	FOR_EACH_TOUCHSCREEN(screen, daemon) {
		screen->builtin = screen == builtin;
		mount_screen(screen);
	}
}
