#include "loop.h"

#include "log.h"

#include <errno.h>
#include <string.h>
#include <sys/timerfd.h>
#include <time.h>
#include <unistd.h>

/* A loop that cannot wait would hold keys for ever. After an exit the kernel releases them. */
static int checked(int result, const char *call)
{
	if (result < 0) {
		log_line("%s: %s", call, strerror(errno));
		exit(EXIT_FAILURE);
	}
	return result;
}

void loop_open(struct loop *loop)
{
	loop->fd = checked(epoll_create1(EPOLL_CLOEXEC), "epoll_create1");
}

void loop_close(struct loop *loop)
{
	close(loop->fd);
}

void loop_turn(struct loop *loop, int timeout_ms)
{
	struct epoll_event event;
	int count = epoll_wait(loop->fd, &event, 1, timeout_ms);
	if (count < 0 && errno == EINTR)
		return;
	if (checked(count, "epoll_wait") == 1) {
		const struct watch *watch = event.data.ptr;
		watch->ready(watch->data, event.events);
	}
}

static void control(struct watch *watch, int operation)
{
	struct epoll_event event = {.events = watch->events, .data.ptr = watch};
	checked(epoll_ctl(watch->loop->fd, operation, watch->fd, &event), "epoll_ctl");
}

void watch_start(struct watch *watch, struct loop *loop, int fd, uint32_t events,
		 void (*ready)(void *data, uint32_t events), void *data)
{
	*watch = (struct watch){.loop = loop, .fd = fd, .events = events, .ready = ready, .data = data};
	control(watch, EPOLL_CTL_ADD);
}

void watch_change(struct watch *watch, uint32_t events)
{
	if (watch->events == events)
		return;
	watch->events = events;
	control(watch, EPOLL_CTL_MOD);
}

void watch_stop(struct watch *watch)
{
	/* This fails if a library has closed the descriptor, which has the same effect. */
	if (watch->loop)
		epoll_ctl(watch->loop->fd, EPOLL_CTL_DEL, watch->fd, NULL);
	watch->loop = NULL;
}

static void timer_ready(void *data, uint32_t events)
{
	struct timer *timer = data;
	timer->due = NEVER;
	timer->expired(timer->data);
}

void timer_open(struct timer *timer, struct loop *loop, void (*expired)(void *data), void *data)
{
	*timer = (struct timer){.due = NEVER, .expired = expired, .data = data};
	int fd = checked(timerfd_create(CLOCK_MONOTONIC, TFD_CLOEXEC | TFD_NONBLOCK), "timerfd_create");
	/* Edge-triggered, so that it need not be read. */
	watch_start(&timer->watch, loop, fd, EPOLLIN | EPOLLET, timer_ready, timer);
}

void timer_close(struct timer *timer)
{
	watch_stop(&timer->watch);
	close(timer->watch.fd);
}

void timer_set(struct timer *timer, uint64_t due)
{
	if (timer->due == due)
		return;
	timer->due = due;
	struct itimerspec setting = {0};
	if (due != NEVER) {
		setting.it_value.tv_sec = (time_t)(due / SECOND);
		/* The extra nanosecond keeps a time of zero from disarming it. */
		setting.it_value.tv_nsec = (long)(due % SECOND) * 1000 + 1;
	}
	checked(timerfd_settime(timer->watch.fd, TFD_TIMER_ABSTIME, &setting, NULL), "timerfd_settime");
}
