#include "client_connection.h"

#include "util.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <sys/socket.h>

enum {
	READ_BYTES = 16 * 1024,
	READS_PER_DISPATCH = 64,
	MAX_LINE_BYTES = 2 * 1024 * 1024, /* the text of the largest map, with every byte escaped */
};

struct message *message_from_json(json_t *json)
{
	struct message *message = allocate(1, sizeof *message);
	message->json = json;
	message->text = must(json_dumps(json, JSON_COMPACT));
	return message;
}

void message_free(struct message *message)
{
	if (!message)
		return;
	json_decref(message->json);
	free(message->text);
	free(message);
}

/* The shutdown ends this client's leases and claims, and leaves the descriptor readable for its main loop. */
static int give_up(struct zinput_client *client, int error)
{
	if (!client->error) {
		client->error = error;
		shutdown(client->fd, SHUT_RDWR);
	}
	return client->error;
}

/* A refusal with no id is the daemon's last word before it hangs up. */
static bool is_awaited(const struct zinput_client *client, const json_t *reply)
{
	const json_t *id = json_object_get(reply, "id");
	return client->awaited_id && json_object_get(reply, "ok") &&
	       (!id || json_integer_value(id) == client->awaited_id);
}

static void take_line(struct zinput_client *client, const char *line, size_t length)
{
	struct message *message = allocate(1, sizeof *message);
	message->json = json_loadb(line, length, JSON_ALLOW_NUL, NULL);
	message->text = must(strndup(line, length));
	bool is_event = json_is_string(json_object_get(message->json, "event"));

	if (!json_is_object(message->json)) {
		give_up(client, -EPROTO);
		message_free(message);
	} else if (!client->greeting) {
		client->greeting = message;
	} else if (!is_event && is_awaited(client, message->json)) {
		client->reply = message;
		client->awaited_id = 0;
	} else if (is_event || client->keeps_replies) {
		STAILQ_INSERT_TAIL(&client->events, message, link);
	} else {
		message_free(message);
	}
}

static void take_bytes(struct zinput_client *client, const char *bytes, size_t size)
{
	while (size && !client->error) {
		const char *end = memchr(bytes, '\n', size);
		size_t part = end ? (size_t)(end - bytes) + 1 : size;
		if (client->input_size + part > MAX_LINE_BYTES) {
			give_up(client, -EPROTO);
			return;
		}
		client->input = must(realloc(client->input, client->input_size + part));
		memcpy(client->input + client->input_size, bytes, part);
		client->input_size += part;
		if (end) {
			take_line(client, client->input, client->input_size - 1);
			client->input_size = 0;
		}
		bytes += part;
		size -= part;
	}
}

int zinput_client_dispatch(struct zinput_client *client)
{
	if (!client)
		return -EPIPE;
	for (int i = 0; i < READS_PER_DISPATCH && !client->error; i++) {
		char bytes[READ_BYTES];
		ssize_t size = recv(client->fd, bytes, sizeof bytes, MSG_DONTWAIT);
		if (size > 0)
			take_bytes(client, bytes, (size_t)size);
		else if (size < 0 && errno == EAGAIN)
			break;
		else
			give_up(client, -EPIPE);
	}
	return client->error ? -EPIPE : 0;
}

static void wait_and_read(struct zinput_client *client, short events, int64_t deadline)
{
	int64_t left = deadline - (int64_t)clock_now() / 1000;
	struct pollfd watched = {client->fd, events};
	poll(&watched, 1, left > 0 ? (int)left : 0);
	zinput_client_dispatch(client);
	if (left <= 0)
		give_up(client, -ETIMEDOUT);
}

void connection_queue(struct zinput_client *client, const void *data, size_t size)
{
	if (!size || client->error)
		return;
	client->output = must(realloc(client->output, client->output_size + size));
	memcpy(client->output + client->output_size, data, size);
	client->output_size += size;
}

bool client_has_unsent(const struct zinput_client *client)
{
	return client->output_size && !client->error;
}

void client_flush(struct zinput_client *client)
{
	while (client_has_unsent(client)) {
		ssize_t sent =
			send(client->fd, client->output, client->output_size, MSG_DONTWAIT | MSG_NOSIGNAL);
		if (sent >= 0) {
			client->output_size -= (size_t)sent;
			memmove(client->output, client->output + sent, client->output_size);
		} else if (errno == EAGAIN) {
			return;
		} else {
			/* The daemon may have said why it hung up. */
			zinput_client_dispatch(client);
			give_up(client, -EPIPE);
		}
	}
}

int connection_drain(struct zinput_client *client)
{
	int64_t deadline = (int64_t)clock_now() / 1000 + client->timeout_ms;
	for (client_flush(client); client_has_unsent(client); client_flush(client))
		wait_and_read(client, POLLIN | POLLOUT, deadline);
	return client->error;
}

int connection_await(struct zinput_client *client, struct message *const *slot)
{
	int64_t deadline = (int64_t)clock_now() / 1000 + client->timeout_ms;
	while (!*slot && !client->error)
		wait_and_read(client, POLLIN, deadline);
	return *slot ? 0 : client->error;
}
