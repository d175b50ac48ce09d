/* The socket's clients: connected in server.c, answered in requests.c, kept up to date in watchers.c. */
#pragma once

#include "channel.h"
#include "command.h"
#include "queue.h"
#include "ini_file.h"
#include "loop.h"

#include <sys/types.h>

struct daemon;
struct touchscreen;

struct subscription {
	bool active, with_keys;
	uint64_t serial; /* of the state that it was last compared with */
	json_t *last;
};

struct view_watch {
	bool asked;
	uint64_t serial;
	json_t *last;
};

/* What a recorder has been told of the engine. */
struct recording {
	bool has_begun; /* with the first map */
	bool has_gap;   /* its user has been away from the seat */
	bool paused;
	uint64_t map_serial;
	double sensitivity;
	json_t *claims;
};

struct peer {
	struct peer *next;
	struct daemon *daemon;
	uint32_t id; /* never 0 */
	uid_t uid;
	struct watch watch;
	struct channel channel;
	struct command pending; /* whose map is still arriving */
	bool has_ended;         /* it will send no more */
	uint64_t stalled_since; /* NEVER while it reads what it is sent */

	bool pauses, records;
	struct strings claims;
	bool claims_count; /* false while its user is not at the seat */
	json_t *display;
	uint64_t displayed_at;
	struct subscription subscription;
	struct view_watch view;
	struct recording recording;
};

struct server {
	struct loop loop; /* of the clients alone, so that they can be made to wait together */
	struct watch loop_watch, listener_watch;
	struct timer rest, stall;
	int64_t credit; /* microseconds of CPU time that clients may use now */
	uint64_t credited_at;

	struct peer *first;
	size_t count, recorders;
	uint32_t last_id;
	struct queue recorded_touches;
};

#define FOR_EACH_PEER(each, daemon)                                                                          \
	for (struct peer * (each) = (daemon)->server.first; (each); (each) = (each)->next)

void server_open(struct daemon *daemon, int listener);
void server_close(struct daemon *daemon);
/* Drops those that have ended or have stopped reading, and says whether there were any. */
bool server_sweep(struct daemon *daemon);
bool peer_is_served(const struct peer *peer);
/* Takes the message over. */
void peer_send(struct peer *peer, json_t *message);

/* Each gives the reply, with no id. map is the bytes that followed the request. */
typedef json_t *request_handler(struct peer *peer, const struct command *command, const char *map);
request_handler request_answer, answer_map_use, answer_map_reload, answer_map_off, answer_map_get,
	answer_claim, answer_unclaim;
json_t *refuse_stranger(uid_t uid);

void peer_count_claims(struct peer *peer, bool count);
/* The names whose claims count, as the keys of an object. */
json_t *peers_claims(const struct daemon *daemon);
void peers_send_claimed_values(struct daemon *daemon);

void watchers_update(struct daemon *daemon);

void recording_add_touch(struct daemon *daemon, int32_t finger, enum zinput_touch_phase phase, double x,
			 double y);
void recording_end_frame(struct daemon *daemon, const struct touchscreen *screen, uint64_t time);
void recording_add_command(struct daemon *daemon, const struct command *command);
/* After a tick: tells of a new map, pause, sensitivity or claim, whatever caused it. */
void recording_follow(struct daemon *daemon);
