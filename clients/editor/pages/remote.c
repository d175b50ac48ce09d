#include "remote.h"

#include "editor.h"
#include "namesakes.h"
#include "sheets.h"

#include <glib-unix.h>

struct link remote;

static void (*on_change)(void);
static unsigned watch, timer;

static gboolean on_due(void *data)
{
	static bool has_told_of_silence;
	bool has_errands = remote.questions != NULL;
	link_dispatch(&remote);
	/* The first page shows the complaint by itself, and an errand tells of its own failure. */
	if (remote.is_silent && !has_told_of_silence && !has_errands && editor.document)
		ui_toast("%s", remote.complaint);
	has_told_of_silence = remote.is_silent && editor.window;
	remote_watch();
	on_change();
	return G_SOURCE_REMOVE;
}

static gboolean on_ready(int fd, GIOCondition condition, void *data)
{
	return on_due(data);
}

void remote_watch(void)
{
	g_clear_handle_id(&watch, g_source_remove);
	g_clear_handle_id(&timer, g_source_remove);
	if (link_fd(&remote) >= 0)
		watch = g_unix_fd_add(link_fd(&remote),
				      G_IO_IN | G_IO_HUP | (link_has_unsent(&remote) ? G_IO_OUT : 0),
				      on_ready, NULL);
	if (link_deadline(&remote) != NEVER)
		timer = g_timeout_add((unsigned)(MAX(link_deadline(&remote) - link_now(), 0) / MS) + 1,
				      on_due, NULL);
}

static void on_event(void *data, json_t *event)
{
	if (editor.window && *field_text(event, "warning"))
		quitting_warn("Warning: %s", field_text(event, "warning"));
}

void remote_start(const char *socket, void (*changed)(void))
{
	on_change = changed;
	link_init(&remote, socket, on_event, NULL);
	remote.may_start_daemon = remote.only_in_front = true;
	link_set_paused(&remote, true);
	on_due(NULL);
}

void remote_stop(void)
{
	on_change = NULL;
	g_clear_handle_id(&watch, g_source_remove);
	g_clear_handle_id(&timer, g_source_remove);
	zinput_client_free(remote.connection);
	remote.connection = remote.client = NULL;
}

void remote_set_paused(bool paused)
{
	if (!on_change)
		return;
	link_set_paused(&remote, paused);
	remote_watch();
}

const char *remote_complaint(void)
{
	if (remote.complaint || remote.status)
		return remote.complaint;
	return remote.connection ? "Waiting for zinputd…" : "the connection to zinputd has ended";
}

bool remote_is_unsure(void)
{
	return remote.is_silent || remote.questions || (remote.connection && !remote.status);
}

const char *remote_map(const char *field)
{
	return json_string_value(json_object_get(json_object_get(remote.status, "map"), field));
}

bool remote_has_map(const char *which, const char *path)
{
	g_autofree char *known = path_for_daemon(path);
	return field_is(json_object_get(remote.status, which), "path", known);
}

bool remote_screen(struct size_mm *screen)
{
	const json_t *screens = json_object_get(remote.status, "screens");
	const json_t *builtin = link_find_screen(screens, true);
	return link_screen_size(builtin ? builtin : link_find_screen(screens, false), screen);
}

const char *remote_way_out(bool briefly)
{
	const json_t *screens = json_object_get(remote.status, "screens");
	size_t with_one_finger = 0;
	for (size_t i = 0; i < json_array_size(screens); i++)
		with_one_finger += field_flag(json_array_get(screens, i), "one_finger");
	if (remote.status && !with_one_finger)
		return briefly ? "both top corners" : "a finger in each top corner for 1.5 seconds";
	if (remote.status && with_one_finger == json_array_size(screens))
		return briefly ? "a top corner for 4 seconds" : "one finger in a top corner for 4 seconds";
	return briefly ? "both top corners, or one for 4 seconds on a one-finger screen"
		       : "a finger in each top corner for 1.5 seconds or, on a screen that tracks only one "
			 "finger, in one top corner for 4 seconds";
}
