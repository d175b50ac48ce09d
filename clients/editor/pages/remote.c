#include "remote.h"

#include "map_files.h"
#include "text.h"

#include <glib-unix.h>

struct link remote;

static void (*on_change)(void);
static unsigned source; /* the link's descriptor, or its timer */

static void wait_again(void);

static gboolean on_due(void *data)
{
	link_dispatch(&remote);
	/* The first page is built from the first status. */
	if (remote.client && !remote.status)
		link_refresh(&remote);
	wait_again();
	return G_SOURCE_REMOVE;
}

static gboolean on_readable(int fd, GIOCondition condition, void *data)
{
	return on_due(data);
}

static void wait_again(void)
{
	int64_t left = MAX(link_deadline(&remote) - g_get_monotonic_time(), 0);
	g_clear_handle_id(&source, g_source_remove);
	source = link_fd(&remote) >= 0
			 ? g_unix_fd_add(link_fd(&remote), G_IO_IN | G_IO_HUP, on_readable, NULL)
			 : g_timeout_add((unsigned)(left / MS) + 1, on_due, NULL);
	on_change();
}

void remote_start(const char *socket, void (*changed)(void))
{
	on_change = changed;
	link_init(&remote, socket, NULL, NULL);
	remote.may_start_daemon = remote.only_in_front = true;
	link_set_paused(&remote, true);
	on_due(NULL);
}

const char *remote_complaint(void)
{
	return remote.complaint ? remote.complaint : "the connection to zinputd has ended";
}

const char *remote_map(const char *field)
{
	return json_string_value(json_object_get(json_object_get(remote.status, "map"), field));
}

bool remote_screen(struct size_mm *screen)
{
	const json_t *screens = json_object_get(remote.status, "screens");
	const json_t *builtin = link_find_screen(screens, true);
	return link_screen_size(builtin ? builtin : link_find_screen(screens, false), screen);
}

/* Takes the request over. With a path, that map goes with it. */
static bool call(json_t *request, const char *path, char **error)
{
	if (!remote.client) {
		json_decref(request);
		return fail(error, "%s", remote_complaint());
	}
	json_auto_t *reply = path ? client_send_map(remote.client, request, path)
				  : client_call(remote.client, request, NULL, 0);
	link_refresh(&remote);
	wait_again();
	*error = g_strdup(reply_error(reply));
	return !*error;
}

static bool give(const char *command, char **error)
{
	return call(json_pack("{ss}", "command", command), NULL, error);
}

/* "top" reaches a game that has been started with a map of its own. */
bool remote_use(const char *path, char **error)
{
	return call(json_pack("{ss sb}", "command", "map use", "top", true), path, error) &&
	       (!link_is_paused_by(&remote, "player") || give("resume", error));
}

/* Under a game's map may lie the base map, or another game's, which only a pause can reach. */
bool remote_turn_off(char **error)
{
	return call(json_pack("{ss sb}", "command", "map off", "top", true), NULL, error) &&
	       (!remote_map("name") || give("map off", error)) &&
	       (!remote_map("name") || give("pause", error));
}

bool remote_set(const char *command, double value, char **error)
{
	return call(json_pack("{ss sf}", "command", command, "value", value), NULL, error);
}
