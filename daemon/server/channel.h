/* The bytes of one client's connection, cut into lines and maps. Nothing here ever blocks. */
#pragma once

#include "bounds.h"

#include <jansson.h>
#include <stdbool.h>

/* Starts zeroed, but for fd. */
struct channel {
	int fd;

	char line[MAX_REQUEST_BYTES + 1]; /* with room for the newline */
	size_t line_length;
	bool line_is_whole, line_is_refused;
	char *payload; /* NULL while bytes are skipped */
	size_t payload_size, payload_missing;

	char *unsent;
	size_t unsent_size;
	bool deaf;       /* it has closed its end; what it sent before still counts */
	bool overflowed; /* it has left too much unread */
};

enum channel_news {
	CHANNEL_NOTHING,
	CHANNEL_LINE,
	CHANNEL_LINE_TOO_LONG, /* the rest of that line is skipped */
	CHANNEL_PAYLOAD,
	CHANNEL_END,
};

/* Reads no further than the end of one line or payload, which lasts until the next call. */
enum channel_news channel_read(struct channel *channel);
/* The next size bytes are a payload, or are thrown away. */
void channel_expect(struct channel *channel, size_t size);
void channel_skip(struct channel *channel, size_t size);

void channel_send(struct channel *channel, const json_t *message);
/* Says whether the client has taken anything. */
bool channel_flush(struct channel *channel);
void channel_close(struct channel *channel);
