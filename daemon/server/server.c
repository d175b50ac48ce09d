#include "server.h"

#include "client.h"
#include "log.h"

#include <string.h>
#include <sys/socket.h>
#include <time.h>
#include <unistd.h>

#define STALL_LIMIT (5 * SECOND)
/* The daemon has real-time priority, so clients get a quarter of a core, and this much at a stretch. */
enum { CLIENTS_SHARE = 4, MAX_CREDIT = 20 * MILLISECOND, REST_CREDIT = MILLISECOND };

json_t *server_refuse_stranger(uid_t uid)
{
	return refusal(ERROR_NOT_ALLOWED,
		       "user %u is not the one at the screen; zinputd serves only that user and root", uid);
}

void server_send(struct connection *connection, json_t *message)
{
	channel_send(&connection->channel, must(message));
	json_decref(message);
}

static void reply_to(struct connection *connection, const struct command *command, json_t *reply)
{
	json_t *message = must(json_object());
	if (command->request_id)
		json_object_set(message, "id", command->request_id);
	json_object_update_new(message, reply);
	server_send(connection, message);
}

static void answer_pending(struct connection *connection)
{
	json_t *reply = connection->server->hooks.answer(connection, &connection->pending,
							 connection->channel.payload);
	reply_to(connection, &connection->pending, reply);
	command_clear(&connection->pending);
}

static void take_line(struct connection *connection)
{
	struct channel *channel = &connection->channel;
	channel->line[channel->line_length] = '\0';
	if (strspn(channel->line, " \t\r") == channel->line_length)
		return;
	struct command *command = &connection->pending;
	json_t *refused = command_parse(command, channel->line, channel->line_length);
	if (refused) {
		reply_to(connection, command, refused);
		channel_skip(channel, command->size);
		command_clear(command);
		return;
	}
	if (command->has_size)
		channel_expect(channel, command->size);
	if (channel->payload_missing == 0)
		answer_pending(connection);
}

static void connection_ready(void *data, uint32_t events)
{
	struct connection *connection = data;
	if (channel_flush(&connection->channel))
		connection->stalled_since = NEVER;
	if (connection->has_ended)
		return;
	switch (channel_read(&connection->channel)) {
	case CHANNEL_NOTHING:
		break;
	case CHANNEL_LINE:
		take_line(connection);
		break;
	case CHANNEL_LINE_TOO_LONG:
		server_send(connection,
			    refusal(ERROR_LIMIT, "a request's line has at most %d bytes", MAX_REQUEST_BYTES));
		break;
	case CHANNEL_PAYLOAD:
		answer_pending(connection);
		break;
	case CHANNEL_END:
		connection->has_ended = true;
		break;
	}
}

static void drop(struct server *server, struct connection **link)
{
	struct connection *connection = *link;
	*link = connection->next;
	server->count--;
	server->has_dropped = true;
	watch_stop(&connection->watch);
	channel_close(&connection->channel);
	command_clear(&connection->pending);
	server->hooks.left(connection);
}

/* Users in the background must not keep the one at the seat out. */
static bool make_room(struct server *server)
{
	if (server->count < MAX_CLIENTS)
		return true;
	for (struct connection **link = &server->first; *link; link = &(*link)->next) {
		if (!server->hooks.serves(server->data, (*link)->uid)) {
			drop(server, link);
			return true;
		}
	}
	return false;
}

static void turn_away(int fd, json_t *message)
{
	struct channel channel = {.fd = fd};
	channel_send(&channel, message);
	channel_close(&channel);
	json_decref(message);
}

static void welcome(struct server *server, int fd, struct ucred credentials)
{
	struct connection *connection = server->hooks.arrived(server->data);
	server->last_id = server->last_id % UINT32_MAX + 1;
	*connection = (struct connection){
		.next = server->first,
		.server = server,
		.id = server->last_id,
		.uid = credentials.uid,
		.pid = credentials.pid,
		.channel.fd = fd,
		.stalled_since = NEVER,
	};
	server->first = connection;
	server->count++;
	watch_start(&connection->watch, &server->loop, fd, EPOLLIN, connection_ready, connection);
	server_send(connection, json_pack("{ss si ss}", "event", "hello", "protocol", PROTOCOL_VERSION,
					  "version", ZINPUT_VERSION));
}

static void listener_ready(void *data, uint32_t events)
{
	struct server *server = data;
	int fd = accept4(server->listener_watch.fd, NULL, NULL, SOCK_NONBLOCK | SOCK_CLOEXEC);
	if (fd < 0)
		return;
	struct ucred credentials = {.uid = (uid_t)-1};
	getsockopt(fd, SOL_SOCKET, SO_PEERCRED, &credentials, &(socklen_t){sizeof credentials});
	if (!server->hooks.serves(server->data, credentials.uid))
		turn_away(fd, server_refuse_stranger(credentials.uid));
	else if (!make_room(server))
		turn_away(fd, refusal(ERROR_LIMIT, "at most %d clients can be connected", MAX_CLIENTS));
	else
		welcome(server, fd, credentials);
}

static bool has_stopped_reading(struct connection *connection)
{
	if (connection->channel.unsent_size == 0) {
		connection->stalled_since = NEVER;
		return false;
	}
	uint64_t now = clock_now();
	if (connection->stalled_since == NEVER)
		connection->stalled_since = now;
	return connection->channel.overflowed || now >= connection->stalled_since + STALL_LIMIT;
}

bool server_sweep(struct server *server)
{
	uint64_t first_stall = NEVER;
	for (struct connection **link = &server->first; *link;) {
		struct connection *connection = *link;
		bool stopped = has_stopped_reading(connection), owed = connection->channel.unsent_size > 0;
		if (stopped)
			log_line("dropping a client of user %u that has stopped reading", connection->uid);
		if (stopped || (connection->has_ended && !owed)) {
			drop(server, link);
			continue;
		}
		watch_change(&connection->watch,
			     (connection->has_ended ? 0 : EPOLLIN) | (owed ? EPOLLOUT : 0));
		if (connection->stalled_since < first_stall)
			first_stall = connection->stalled_since;
		link = &connection->next;
	}
	timer_set(&server->stall, first_stall == NEVER ? NEVER : first_stall + STALL_LIMIT);
	bool has_dropped = server->has_dropped;
	server->has_dropped = false;
	return has_dropped;
}

static int64_t cpu_time(void)
{
	struct timespec time;
	clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
	return time.tv_sec * (int64_t)SECOND + time.tv_nsec / 1000;
}

static void clients_ready(void *data, uint32_t events)
{
	struct server *server = data;
	int64_t started = cpu_time();
	loop_turn(&server->loop, 0);
	server->hooks.settle(server->data);

	uint64_t now = clock_now();
	server->credit += (int64_t)(now - server->credited_at) / CLIENTS_SHARE;
	server->credited_at = now;
	if (server->credit > MAX_CREDIT)
		server->credit = MAX_CREDIT;
	server->credit -= cpu_time() - started;
	if (server->credit < 0) {
		watch_change(&server->loop_watch, 0);
		timer_set(&server->rest, now + (uint64_t)(REST_CREDIT - server->credit) * CLIENTS_SHARE);
	}
}

static void rest_ended(void *data)
{
	struct server *server = data;
	watch_change(&server->loop_watch, EPOLLIN);
}

void server_open(struct server *server, struct loop *loop, int listener, struct server_hooks hooks,
		 void *data)
{
	*server = (struct server){.hooks = hooks, .data = data};
	loop_open(&server->loop);
	watch_start(&server->listener_watch, &server->loop, listener, EPOLLIN, listener_ready, server);
	watch_start(&server->loop_watch, loop, server->loop.fd, EPOLLIN, clients_ready, server);
	timer_open(&server->rest, loop, rest_ended, server);
	timer_open(&server->stall, loop, hooks.settle, data);
}

void server_close(struct server *server)
{
	while (server->first)
		drop(server, &server->first);
	timer_close(&server->rest);
	timer_close(&server->stall);
	loop_close(&server->loop);
}
