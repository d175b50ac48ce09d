/* Plays touch frames at their own times, and lists the mouse's motion by the kernel's stamps.
 *
 *   bench-stroke SCREEN_FD MOUSE END_US < EVENTS
 *
 * An event's stamp says how long after the start it is to be written. At END_US it prints "frame TIME" for
 * each write and "move TIME COUNTS" for each motion across, in microseconds from the start. */
#include "util.h"

#include <err.h>
#include <fcntl.h>
#include <inttypes.h>
#include <linux/input.h>
#include <poll.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

enum { MAX_EVENTS = 65536, MICROSECONDS = 1000000 };

struct events {
	struct input_event items[MAX_EVENTS];
	size_t count;
};

static uint64_t stamp(const struct input_event *event)
{
	return (uint64_t)event->input_event_sec * MICROSECONDS + (uint64_t)event->input_event_usec;
}

/* Reads at once, as a compositor does, so that the daemon pays for waking a reader. */
static void listen_until(int mouse, uint64_t due, struct events *heard)
{
	for (uint64_t now; (now = clock_now()) < due;) {
		uint64_t left = due - now;
		struct timespec wait = {(time_t)(left / MICROSECONDS), (long)(left % MICROSECONDS) * 1000};
		if (ppoll(&(struct pollfd){mouse, POLLIN}, 1, &wait, NULL) < 1)
			continue;
		size_t room = (MAX_EVENTS - heard->count) * sizeof *heard->items;
		ssize_t size = read(mouse, &heard->items[heard->count], room);
		if (size <= 0)
			errx(1, "the mouse has gone, or has sent too much");
		heard->count += (size_t)size / sizeof *heard->items;
	}
}

static void print_moves(const struct events *heard, uint64_t start)
{
	for (const struct input_event *event = heard->items; event < heard->items + heard->count; event++) {
		if (event->type == EV_SYN && event->code == SYN_DROPPED)
			errx(1, "the kernel has dropped some of the mouse's events");
		if (event->type == EV_REL && event->code == REL_X)
			printf("move %" PRIu64 " %d\n", stamp(event) - start, event->value);
	}
}

int main(int argc, char **argv)
{
	static struct events script;
	static struct events heard;
	static char output[1 << 20];
	if (argc != 4)
		errx(2, "usage: bench-stroke SCREEN_FD MOUSE END_US < EVENTS");
	int screen = (int)strtol(argv[1], NULL, 10);
	int mouse = open(argv[2], O_RDONLY);
	if (mouse < 0 || ioctl(mouse, EVIOCSCLOCKID, &(int){CLOCK_MONOTONIC}) < 0)
		err(1, "%s", argv[2]);
	script.count = fread(script.items, sizeof *script.items, MAX_EVENTS, stdin);
	/* Whoever reads the list must not wake during the stroke. */
	setvbuf(stdout, output, _IOFBF, sizeof output);

	uint64_t start = clock_now();
	for (size_t first = 0, last = 0; last < script.count; last++) {
		if (script.items[last].type != EV_SYN)
			continue;
		listen_until(mouse, start + stamp(&script.items[last]), &heard);
		uint64_t written = clock_now();
		if (write(screen, &script.items[first], (last + 1 - first) * sizeof *script.items) < 0)
			err(1, "write");
		printf("frame %" PRIu64 "\n", written - start);
		first = last + 1;
	}
	listen_until(mouse, start + strtoull(argv[3], NULL, 10), &heard);
	print_moves(&heard, start);
	return 0;
}
