#include "remote.h"

#include <glib-unix.h>

enum { RETRY_SECONDS = 1 };

static struct {
	const char *socket;
	void (*changed)(void);
	struct zinput_client *client;
	unsigned watch;
	json_t *status;
	char *complaint;
	bool in_front;
} remote = {.in_front = true};

static gboolean retry(void *data);

static json_t *request_for(const char *command)
{
	return json_pack("{ss}", "command", command);
}

static void set_status(json_t *status)
{
	json_decref(remote.status);
	remote.status = status;
}

static void disconnect(void)
{
	g_clear_handle_id(&remote.watch, g_source_remove);
	g_clear_pointer(&remote.client, zinput_client_free);
	set_status(NULL);
	g_free(remote.complaint);
	remote.complaint = g_strdup("the connection to zinputd has ended");
	g_timeout_add_seconds(RETRY_SECONDS, retry, NULL);
}

static void read_events(void)
{
	bool alive = zinput_client_dispatch(remote.client) == 0;
	for (json_t *event; (event = client_next_event(remote.client));) {
		if (g_strcmp0(json_string_value(json_object_get(event, "event")), "status") == 0)
			set_status(json_incref(event));
		json_decref(event);
	}
	if (!alive)
		disconnect();
}

static gboolean on_readable(int fd, GIOCondition condition, void *data)
{
	read_events();
	remote.changed();
	return G_SOURCE_CONTINUE;
}

/* Takes the reply over. The status is asked for, as its event may come after the reply. */
static char *conclude(json_t *reply)
{
	char *error = g_strdup(reply_error(reply));
	json_t *status = reply_is(reply, ERROR_DISCONNECTED)
				 ? json_incref(reply)
				 : client_call(remote.client, request_for("status"), NULL, 0);
	json_decref(reply);
	if (reply_error(status)) {
		json_decref(status);
		disconnect();
	} else {
		set_status(status);
		read_events();
	}
	remote.changed();
	return error;
}

static char *call(json_t *request)
{
	if (remote.client)
		return conclude(client_call(remote.client, request, NULL, 0));
	json_decref(request);
	return g_strdup(remote.complaint);
}

static json_t *pause_request(void)
{
	return json_pack("{ss sb}", "command", remote.in_front ? "pause" : "resume", "client", true);
}

static gboolean retry(void *data)
{
	g_clear_pointer(&remote.complaint, g_free);
	remote.client = zinput_client_connect(remote.socket, &remote.complaint);
	if (!remote.client) {
		g_timeout_add_seconds(RETRY_SECONDS, retry, NULL);
		remote.changed();
		return G_SOURCE_REMOVE;
	}
	remote.watch = g_unix_fd_add(zinput_client_fd(remote.client), G_IO_IN | G_IO_HUP, on_readable, NULL);
	client_post(remote.client, json_pack("{ss sb}", "command", "subscribe", "keys", false));
	g_free(call(pause_request()));
	return G_SOURCE_REMOVE;
}

void remote_start(const char *socket, void (*changed)(void))
{
	remote.socket = socket;
	remote.changed = changed;
	retry(NULL);
}

const json_t *remote_status(void)
{
	return remote.status;
}

const char *remote_complaint(void)
{
	return remote.complaint;
}

const char *remote_map(const char *field)
{
	return json_string_value(json_object_get(json_object_get(remote.status, "map"), field));
}

bool remote_is_paused_by_player(void)
{
	const json_t *reasons = json_object_get(remote.status, "paused_by");
	for (size_t i = 0; i < json_array_size(reasons); i++)
		if (g_strcmp0(json_string_value(json_array_get(reasons, i)), "player") == 0)
			return true;
	return false;
}

bool remote_screen(struct size_mm *screen)
{
	const json_t *screens = json_object_get(remote.status, "screens");
	const json_t *chosen = json_array_get(screens, 0);
	for (size_t i = json_array_size(screens); i-- > 0;)
		if (json_is_true(json_object_get(json_array_get(screens, i), "builtin")))
			chosen = json_array_get(screens, i);
	*screen = (struct size_mm){json_number_value(json_object_get(chosen, "width_mm")),
				   json_number_value(json_object_get(chosen, "height_mm"))};
	return screen->width > 0 && screen->height > 0;
}

void remote_set_in_front(bool in_front)
{
	bool changes = in_front != remote.in_front;
	remote.in_front = in_front;
	if (changes && remote.client)
		client_post(remote.client, pause_request());
}

/* "top" reaches a game that has been started with a map of its own. */
char *remote_use(const char *path)
{
	if (!remote.client)
		return g_strdup(remote.complaint);
	json_t *request = json_pack("{ss sb}", "command", "map use", "top", true);
	char *error = conclude(client_send_map(remote.client, request, path));
	return !error && remote_is_paused_by_player() ? call(request_for("resume")) : error;
}

/* Under a game's map may lie the base map, or another game's, which only a pause can reach. */
char *remote_turn_off(void)
{
	char *error = call(json_pack("{ss sb}", "command", "map off", "top", true));
	if (!error && remote_map("name"))
		error = call(request_for("map off"));
	if (!error && remote_map("name"))
		error = call(request_for("pause"));
	return error;
}

char *remote_set(const char *command, double value)
{
	return call(json_pack("{ss sf}", "command", command, "value", value));
}
