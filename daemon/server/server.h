/* The socket's connections: it admits them, reads their requests, and drops those that end or lag. */
#pragma once

#include "channel.h"
#include "command.h"
#include "loop.h"

#include <sys/types.h>

struct connection {
	struct connection *next;
	struct server *server;
	uint32_t id; /* never 0 */
	uid_t uid;
	pid_t pid;
	struct watch watch;
	struct channel channel;
	struct command pending; /* whose map is still arriving */
	bool has_ended;         /* it will send no more */
	uint64_t stalled_since; /* NEVER while it reads what it is sent */
};

struct server_hooks {
	bool (*serves)(void *data, uid_t uid);
	/* These make and free a connection, so that it can be part of a larger struct. */
	struct connection *(*arrived)(void *data);
	void (*left)(struct connection *connection);
	/* Gives the reply, with no id. map is the bytes that followed the request. */
	json_t *(*answer)(struct connection *connection, const struct command *command, const char *map);
	/* After each turn of a client's, and on its time: must call server_sweep(). */
	void (*settle)(void *data);
};

struct server {
	struct server_hooks hooks;
	void *data;
	struct loop loop; /* of the clients alone, so that they can be made to wait together */
	struct watch loop_watch, listener_watch;
	struct timer rest, stall;
	int64_t credit; /* microseconds of CPU time that clients may use now */
	uint64_t credited_at;

	struct connection *first;
	size_t count;
	uint32_t last_id;
	bool has_dropped;
};

void server_open(struct server *server, struct loop *loop, int listener, struct server_hooks hooks,
		 void *data);
void server_close(struct server *server);
/* Drops those that have ended or have stopped reading. Says whether any has left since the last call. */
bool server_sweep(struct server *server);
json_t *server_refuse_stranger(uid_t uid);
/* Takes the message over. */
void server_send(struct connection *connection, json_t *message);
