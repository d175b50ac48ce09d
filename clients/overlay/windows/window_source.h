/* One way of learning which window is in front, and what all of them share. */
#pragma once

#include "windows.h"

#include <xcb/xcb.h>

enum { MAX_WINDOW_TEXT = 256 }; /* bytes of a class or a title */

/* It outlives the sources. */
struct lookout {
	const struct display *display;
	int epoll;
	GPtrArray *servers; /* every struct x_server that is open */
	uint64_t last_id;
};

struct window_source {
	/* Comes after the X servers' events have been read. True if anything may have changed. */
	bool (*update)(struct window_source *source);
	bool (*is_open)(const struct window_source *source, uint64_t id);
	void (*close)(struct window_source *source);

	struct lookout *lookout;
	struct window front;     /* its id is 0 for none */
	struct x_server *server; /* the one that follows that window, or NULL */
	bool is_lost;
};

/* Each gives NULL if the desktop is not of its kind. */
struct window_source *source_from_gamescope(struct lookout *lookout);
struct window_source *source_from_wlroots(struct lookout *lookout);
struct window_source *source_from_kwin(struct lookout *lookout);
struct window_source *source_from_x11(struct lookout *lookout);

void lookout_add(struct lookout *lookout, int fd);
void lookout_remove(struct lookout *lookout, int fd);
void source_clear_front(struct window_source *source);
void window_clear(struct window *window);
/* Bounded UTF-8 from any bytes, up to their first NUL. */
char *window_text(const char *bytes, size_t size, bool may_be_latin1);
/* Proton gives its windows the class steam_app_N. 0 for any other. */
uint32_t window_class_app(const char *class);
