#include "client.h"
#include "log.h"
#include "state.h"

#include <string.h>
#include <sys/socket.h>
#include <time.h>
#include <unistd.h>

#define STALL_LIMIT (5 * SECOND)
/* The daemon has real-time priority, so clients get a quarter of a core, and this much at a stretch. */
enum { CLIENTS_SHARE = 4, MAX_CREDIT = 20 * MILLISECOND, REST_CREDIT = MILLISECOND };

bool peer_is_served(const struct peer *peer)
{
	return seat_serves(&peer->daemon->seat, peer->uid);
}

void peer_send(struct peer *peer, json_t *message)
{
	channel_send(&peer->channel, must(message));
	json_decref(message);
}

static void reply_to(struct peer *peer, const struct command *command, json_t *reply)
{
	json_t *message = must(json_object());
	if (command->request_id)
		json_object_set(message, "id", command->request_id);
	json_object_update_new(message, reply);
	peer_send(peer, message);
}

static void answer_pending(struct peer *peer)
{
	/* A touch that came before the request is played before it. */
	touches_read(peer->daemon);
	seat_refresh(&peer->daemon->seat);
	reply_to(peer, &peer->pending, request_answer(peer, &peer->pending, peer->channel.payload));
	command_clear(&peer->pending);
}

static void take_line(struct peer *peer)
{
	struct channel *channel = &peer->channel;
	channel->line[channel->line_length] = '\0';
	if (strspn(channel->line, " \t\r") == channel->line_length)
		return;
	struct command *command = &peer->pending;
	json_t *refused = command_parse(command, channel->line, channel->line_length);
	if (refused) {
		reply_to(peer, command, refused);
		channel_skip(channel, command->size);
		command_clear(command);
		return;
	}
	if (command->has_size)
		channel_expect(channel, command->size);
	if (channel->payload_missing == 0)
		answer_pending(peer);
}

static void peer_ready(void *data, uint32_t events)
{
	struct peer *peer = data;
	if (channel_flush(&peer->channel))
		peer->stalled_since = NEVER;
	if (peer->has_ended)
		return;
	switch (channel_read(&peer->channel)) {
	case CHANNEL_NOTHING:
		break;
	case CHANNEL_LINE:
		take_line(peer);
		break;
	case CHANNEL_LINE_TOO_LONG:
		peer_send(peer,
			  refusal(ERROR_LIMIT, "a request's line has at most %d bytes", MAX_REQUEST_BYTES));
		break;
	case CHANNEL_PAYLOAD:
		answer_pending(peer);
		break;
	case CHANNEL_END:
		peer->has_ended = true;
		break;
	}
}

/* Undoes all that lasts as long as the connection. The caller reconsiders. */
static void drop(struct peer **link)
{
	struct peer *peer = *link;
	struct daemon *daemon = peer->daemon;
	*link = peer->next;
	daemon->server.count--;
	daemon->server.recorders -= peer->records;
	virtual_undo(zinput_engine_virtual(daemon->engine), peer->id);
	peer_count_claims(peer, false);
	layers_end_lease(&daemon->layers, peer->id);

	watch_stop(&peer->watch);
	channel_close(&peer->channel);
	command_clear(&peer->pending);
	strings_clear(&peer->claims);
	json_decref(peer->display);
	json_decref(peer->subscription.last);
	json_decref(peer->view.last);
	json_decref(peer->recording.claims);
	free(peer);
}

/* Users in the background must not keep the one at the seat out. */
static bool make_room(struct daemon *daemon)
{
	if (daemon->server.count < MAX_CLIENTS)
		return true;
	for (struct peer **link = &daemon->server.first; *link; link = &(*link)->next) {
		if (!peer_is_served(*link)) {
			drop(link);
			daemon_reconsider(daemon);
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

static void welcome(struct daemon *daemon, int fd, uid_t uid)
{
	struct server *server = &daemon->server;
	struct peer *peer = allocate(1, sizeof *peer);
	server->last_id = server->last_id % UINT32_MAX + 1;
	*peer = (struct peer){
		.next = server->first,
		.daemon = daemon,
		.id = server->last_id,
		.uid = uid,
		.channel.fd = fd,
		.stalled_since = NEVER,
		.claims_count = true,
	};
	server->first = peer;
	server->count++;
	watch_start(&peer->watch, &server->loop, fd, EPOLLIN, peer_ready, peer);
	peer_send(peer, json_pack("{ss si ss}", "event", "hello", "protocol", PROTOCOL_VERSION, "version",
				  ZINPUT_VERSION));
}

static void listener_ready(void *data, uint32_t events)
{
	struct daemon *daemon = data;
	int fd = accept4(daemon->server.listener_watch.fd, NULL, NULL, SOCK_NONBLOCK | SOCK_CLOEXEC);
	if (fd < 0)
		return;
	struct ucred credentials = {.uid = ANYONE};
	getsockopt(fd, SOL_SOCKET, SO_PEERCRED, &credentials, &(socklen_t){sizeof credentials});
	seat_refresh(&daemon->seat);
	if (!seat_serves(&daemon->seat, credentials.uid))
		turn_away(fd, refuse_stranger(credentials.uid));
	else if (!make_room(daemon))
		turn_away(fd, refusal(ERROR_LIMIT, "at most %d clients can be connected", MAX_CLIENTS));
	else
		welcome(daemon, fd, credentials.uid);
}

static bool has_stopped_reading(struct peer *peer)
{
	if (peer->channel.unsent_size == 0) {
		peer->stalled_since = NEVER;
		return false;
	}
	uint64_t now = clock_now();
	if (peer->stalled_since == NEVER)
		peer->stalled_since = now;
	return peer->channel.overflowed || now >= peer->stalled_since + STALL_LIMIT;
}

bool server_sweep(struct daemon *daemon)
{
	size_t count = daemon->server.count;
	uint64_t first_stall = NEVER;
	for (struct peer **link = &daemon->server.first; *link;) {
		struct peer *peer = *link;
		bool stopped = has_stopped_reading(peer), owed = peer->channel.unsent_size > 0;
		if (stopped)
			log_line("dropping a client of user %u that has stopped reading", peer->uid);
		if (stopped || (peer->has_ended && !owed)) {
			drop(link);
			continue;
		}
		watch_change(&peer->watch, (peer->has_ended ? 0 : EPOLLIN) | (owed ? EPOLLOUT : 0));
		if (peer->stalled_since < first_stall)
			first_stall = peer->stalled_since;
		link = &peer->next;
	}
	timer_set(&daemon->server.stall, first_stall == NEVER ? NEVER : first_stall + STALL_LIMIT);
	return daemon->server.count < count;
}

static int64_t cpu_time(void)
{
	struct timespec time;
	clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
	return time.tv_sec * (int64_t)SECOND + time.tv_nsec / 1000;
}

static void clients_ready(void *data, uint32_t events)
{
	struct daemon *daemon = data;
	struct server *server = &daemon->server;
	int64_t started = cpu_time();
	loop_turn(&server->loop, 0);
	daemon_settle(daemon);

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

static void stall_expired(void *data)
{
	daemon_settle(data);
}

void server_open(struct daemon *daemon, int listener)
{
	struct server *server = &daemon->server;
	loop_open(&server->loop);
	watch_start(&server->listener_watch, &server->loop, listener, EPOLLIN, listener_ready, daemon);
	watch_start(&server->loop_watch, &daemon->loop, server->loop.fd, EPOLLIN, clients_ready, daemon);
	timer_open(&server->rest, &daemon->loop, rest_ended, server);
	timer_open(&server->stall, &daemon->loop, stall_expired, daemon);
}

void server_close(struct daemon *daemon)
{
	struct server *server = &daemon->server;
	while (server->first)
		drop(&server->first);
	free(server->recorded_touches.items);
	timer_close(&server->rest);
	timer_close(&server->stall);
	loop_close(&server->loop);
}
