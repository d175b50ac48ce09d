/* The bytes and lines under the socket's client. */
#pragma once

#include "client.h"

#include <sys/queue.h>

struct message {
	char *text;
	json_t *json;
	STAILQ_ENTRY(message) link;
};

struct zinput_client {
	int fd;
	int timeout_ms;
	int error; /* a negative errno, once the connection is of no more use */

	char *input; /* the start of a line that has not all arrived */
	size_t input_size;
	char *output; /* what the socket has had no room for */
	size_t output_size;
	bool keeps_replies; /* those that no call waits for join the events */

	json_int_t last_id;
	json_int_t awaited_id; /* 0 while no request waits */
	struct message *greeting;
	struct message *reply;
	struct message *event; /* the last one that was handed out as text */
	STAILQ_HEAD(, message) events;
};

/* Takes the value over. */
struct message *message_from_json(json_t *json);
void message_free(struct message *message);

void connection_queue(struct zinput_client *client, const void *data, size_t size);
/* These two give client->error if they fail, and keep reading meanwhile. */
int connection_drain(struct zinput_client *client);
int connection_await(struct zinput_client *client, struct message *const *slot);
