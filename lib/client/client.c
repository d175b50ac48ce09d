#include "client_connection.h"

#include "text.h"

#include <errno.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <sys/un.h>
#include <unistd.h>

enum { DEFAULT_TIMEOUT_MS = 1500, MAX_TIMEOUT_MS = 3600 * 1000 };

#define NOT_CONNECTED "{\"ok\":false,\"error\":\"" ERROR_DISCONNECTED "\",\"message\":\"not connected\"}"

const char *socket_path(const char *path)
{
	if (!path)
		path = getenv("ZINPUT_SOCKET");
	return path && *path ? path : DEFAULT_SOCKET_PATH;
}

int client_timeout_ms(void)
{
	const char *text = getenv("ZINPUT_TIMEOUT_MS");
	char *end;
	long given = text ? strtol(text, &end, 10) : 0;
	return given > 0 && given <= MAX_TIMEOUT_MS && !*end ? (int)given : DEFAULT_TIMEOUT_MS;
}

static int open_socket(struct zinput_client *client, const char *path, int flags)
{
	struct sockaddr_un address = {.sun_family = AF_UNIX};
	if (strlen(path) >= sizeof address.sun_path)
		return -ENAMETOOLONG;
	memcpy(address.sun_path, path, strlen(path) + 1);

	client->fd = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | flags, 0);
	if (client->fd < 0)
		return -errno;

	/* A connect() that may block waits for this long when a hung daemon's backlog is full. */
	struct timeval timeout = {client->timeout_ms / 1000, client->timeout_ms % 1000 * 1000L};
	setsockopt(client->fd, SOL_SOCKET, SO_SNDTIMEO, &timeout, sizeof timeout);
	if (TEMP_FAILURE_RETRY(connect(client->fd, (struct sockaddr *)&address, sizeof address)) < 0)
		return errno == EAGAIN ? -ETIMEDOUT : -errno;
	return 0;
}

static int check_greeting(const json_t *greeting)
{
	if (json_is_false(json_object_get(greeting, "ok")))
		return reply_is(greeting, ERROR_LIMIT) ? -EUSERS : -EACCES;
	const json_t *protocol = json_object_get(greeting, "protocol");
	if (!json_is_integer(protocol))
		return -EPROTO;
	return json_integer_value(protocol) == PROTOCOL_VERSION ? 0 : -EPROTONOSUPPORT;
}

static char *explain_connect(const struct zinput_client *client, const char *path, int error)
{
	if (client->greeting && (error == -EACCES || error == -EUSERS))
		return text_format(
			"zinputd turned this client away: %s; %s", reply_error(client->greeting->json),
			error == -EACCES ? "run this as the user who is logged in at the screen, or as root"
					 : "close one of them, and try again");
	switch (-error) {
	case ENOENT:
	case ECONNREFUSED:
		return text_format("zinputd is not running: nothing listens on %s; "
				   "start it with: sudo systemctl enable --now zinput",
				   path);
	case EACCES:
		return text_format(
			"no permission to open %s; run this as the user who started zinputd, or as root",
			path);
	case ETIMEDOUT:
		return text_format("zinputd does not answer on %s; " RESTART_HINT, path);
	case EPIPE:
		return text_format("zinputd hung up on %s at once; see why with: zinputctl doctor", path);
	case EPROTO:
		return text_format("what listens on %s is not zinputd; check --socket and $ZINPUT_SOCKET",
				   path);
	case EPROTONOSUPPORT:
		return text_format(
			"zinputd does not speak protocol %d; if it was just upgraded, " RESTART_HINT,
			PROTOCOL_VERSION);
	default:
		return text_format("cannot connect to %s: %s", path, strerror(-error));
	}
}

static struct zinput_client *client_new(int timeout_ms)
{
	struct zinput_client *client = allocate(1, sizeof *client);
	client->fd = -1;
	client->timeout_ms = timeout_ms;
	STAILQ_INIT(&client->events);
	return client;
}

static struct zinput_client *keep_or_explain(struct zinput_client *client, const char *path, int result,
					     char **error)
{
	if (error)
		*error = result ? explain_connect(client, path, result) : NULL;
	if (result == 0)
		return client;

	zinput_client_free(client);
	errno = -result;
	return NULL;
}

struct zinput_client *client_connect(const char *path, int timeout_ms, char **error)
{
	struct zinput_client *client = client_new(timeout_ms);
	path = socket_path(path);
	int result = open_socket(client, path, 0);
	if (result == 0)
		result = connection_await(client, &client->greeting);
	if (result == 0)
		result = check_greeting(client->greeting->json);
	return keep_or_explain(client, path, result, error);
}

struct zinput_client *client_open(const char *path, char **error)
{
	struct zinput_client *client = client_new(client_timeout_ms());
	client->keeps_replies = true;
	return keep_or_explain(client, path, open_socket(client, path, SOCK_NONBLOCK), error);
}

bool client_is_greeted(const struct zinput_client *client, const char *path, char **error)
{
	int result = client->greeting ? check_greeting(client->greeting->json) : client->error;
	*error = result ? explain_connect(client, path, result) : NULL;
	return client->greeting && result == 0;
}

struct zinput_client *zinput_client_connect(const char *path, char **error)
{
	return client_connect(path, client_timeout_ms(), error);
}

const char *client_daemon_version(const struct zinput_client *client)
{
	const char *version = json_string_value(json_object_get(client->greeting->json, "version"));
	return version ? version : "unknown";
}

int zinput_client_fd(const struct zinput_client *client)
{
	return client ? client->fd : -EPIPE;
}

static struct message *take_event(struct zinput_client *client)
{
	struct message *event = STAILQ_FIRST(&client->events);
	if (event)
		STAILQ_REMOVE_HEAD(&client->events, link);
	return event;
}

const char *zinput_client_next_event(struct zinput_client *client)
{
	if (!client)
		return NULL;
	message_free(client->event);
	client->event = take_event(client);
	return client->event ? client->event->text : NULL;
}

json_t *client_next_event(struct zinput_client *client)
{
	struct message *event = take_event(client);
	json_t *json = event ? json_incref(event->json) : NULL;
	message_free(event);
	return json;
}

void zinput_client_free(struct zinput_client *client)
{
	if (!client)
		return;
	while (zinput_client_next_event(client))
		continue;
	message_free(client->greeting);
	message_free(client->reply);
	free(client->input);
	free(client->output);
	if (client->fd >= 0)
		close(client->fd);
	free(client);
}

/* Takes the request over. Nothing is sent unless all of it can be understood. */
static int queue_request(struct zinput_client *client, json_t *request, const void *data, size_t size)
{
	if (!json_is_object(request) || (size && !data)) {
		json_decref(request);
		return -EINVAL;
	}
	json_object_set_new(request, "id", json_integer(++client->last_id));
	if (data)
		json_object_set_new(request, "size", json_integer((json_int_t)size));
	else
		json_object_del(request, "size");

	char line[MAX_REQUEST_BYTES];
	size_t length = json_dumpb(request, line, sizeof line, JSON_COMPACT);
	json_decref(request);
	if (length == 0 || length >= sizeof line || size > MAX_MAP_BYTES)
		return -EMSGSIZE;

	line[length++] = '\n';
	connection_queue(client, line, length);
	connection_queue(client, data, size);
	return 0;
}

static int send_request(struct zinput_client *client, json_t *request, const void *data, size_t size)
{
	int error = queue_request(client, request, data, size);
	return error ? error : connection_drain(client);
}

json_t *client_refusal(int error)
{
	switch (-error) {
	case EINVAL:
		return refusal(ERROR_BAD_REQUEST, "a request is a JSON object");
	case EMSGSIZE:
		return refusal(ERROR_LIMIT, "a request line has at most %d KiB, and a map %d KiB",
			       MAX_REQUEST_BYTES / 1024, MAX_MAP_BYTES / 1024);
	case ETIMEDOUT:
		return refusal(ERROR_DISCONNECTED, NO_ANSWER);
	default:
		return refusal(ERROR_DISCONNECTED, "the connection to zinputd has ended");
	}
}

/* Always leaves a reply in the client. */
static int exchange(struct zinput_client *client, json_t *request, const void *data, size_t size)
{
	struct message *before = client->reply; /* the data may be its text */
	client->reply = NULL;
	client->awaited_id = client->last_id + 1;
	int error = send_request(client, request, data, size);
	if (!error)
		error = connection_await(client, &client->reply);
	client->awaited_id = 0;
	message_free(before);

	if (client->reply)
		return reply_error(client->reply->json) ? -EREMOTEIO : 0;
	client->reply = message_from_json(client_refusal(error));
	return error;
}

int zinput_client_request(struct zinput_client *client, const char *request, const void *data, size_t size,
			  const char **reply)
{
	int error = client ? exchange(client, json_loads(request, 0, NULL), data, size) : -EPIPE;
	if (reply)
		*reply = client ? client->reply->text : NOT_CONNECTED;
	return error;
}

json_t *client_call(struct zinput_client *client, json_t *request, const void *data, size_t size)
{
	exchange(client, request, data, size);
	return json_incref(client->reply->json);
}

int client_post(struct zinput_client *client, json_t *request)
{
	return send_request(client, request, NULL, 0);
}

json_int_t client_ask(struct zinput_client *client, json_t *request, const void *data, size_t size)
{
	int error = queue_request(client, request, data, size);
	client_flush(client);
	return error ? error : client->last_id;
}
