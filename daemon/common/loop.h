/* Waiting, with epoll. Times are microseconds of CLOCK_MONOTONIC. */
#pragma once

#include "util.h"

#include <stdint.h>
#include <sys/epoll.h>

#define NEVER UINT64_MAX
#define MILLISECOND UINT64_C(1000)
#define SECOND UINT64_C(1000000)

struct loop {
	int fd;
};

struct watch {
	struct loop *loop; /* NULL unless started */
	int fd;
	uint32_t events;
	void (*ready)(void *data, uint32_t events);
	void *data;
};

struct timer {
	struct watch watch;
	uint64_t due;
	void (*expired)(void *data);
	void *data;
};

void loop_open(struct loop *loop);
void loop_close(struct loop *loop);
/* Runs one handler at most, so a handler may free any watch. */
void loop_turn(struct loop *loop, int timeout_ms);

void watch_start(struct watch *watch, struct loop *loop, int fd, uint32_t events,
		 void (*ready)(void *data, uint32_t events), void *data);
void watch_change(struct watch *watch, uint32_t events);
/* Leaves the descriptor open. */
void watch_stop(struct watch *watch);

void timer_open(struct timer *timer, struct loop *loop, void (*expired)(void *data), void *data);
void timer_close(struct timer *timer);
/* Costs nothing if the time is as it was. */
void timer_set(struct timer *timer, uint64_t due);
