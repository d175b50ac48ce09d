/* The process that holds a game's lease. */
#include "map_files.h"
#include "run.h"

#include "keeper.h"
#include "link.h"
#include "on_demand.h"
#include "text.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/prctl.h>
#include <unistd.h>

enum {
	FIRST_RETRY_MS = 50,
	LAST_RETRY_MS = 1000,
};

static json_t *lease_request(const struct lease *lease, bool automatic, double since)
{
	AUTO_FREE char *game = text_printable(lease->game->key);
	return json_pack("{ss sb sb sf sI ss}", "command", "map use", "lease", true, "auto", automatic,
			 "since", since, "app", (json_int_t)lease->game->app, "game", game);
}

/* The player can still pick a map for this game, or mend the file, which may be NULL. */
static json_t *take_without_map(const struct lease *lease, struct zinput_client *client, double since,
				const char *awaited)
{
	json_t *request = lease_request(lease, true, since);
	if (awaited && strlen(awaited) < MAX_NOTICE_BYTES)
		json_object_set_new(request, "path", field_from_text(awaited));
	return client_call(client, request, NULL, 0);
}

/* The name is looked up afresh, as the player may have saved a copy of their own. */
static json_t *take_with_choice(struct lease *lease, struct zinput_client *client, double since)
{
	AUTO_FREE char *error = NULL;
	AUTO_FREE char *path = map_files_find(lease->choice, &error);
	json_auto_t *reply =
		path ? client_send_map(client, lease_request(lease, lease->automatic, since), path)
		     : refusal(ERROR_NO_MAP, "%s", error);
	if (!reply_error(reply) || reply_is(reply, ERROR_DISCONNECTED))
		return json_incref(reply);
	if (!lease->has_complained)
		print_complaint("warning: the game runs without its map:\n%s", reply_error(reply));
	lease->has_complained = true;
	keeper_tell_player(client, MAP_NOT_LOADED, reply_error(reply));
	return take_without_map(lease, client, since, path);
}

static void invite_a_choice(struct zinput_client *client)
{
	json_auto_t *status = session_ask(client, "status");
	const json_t *map = json_object_get(status, "map");
	if (json_is_null(map) || *field_text(map, "game"))
		keeper_tell_player(client, "This game has no touch controls yet", INVITATION);
}

static struct zinput_client *take(struct lease *lease, double since, char **error)
{
	struct zinput_client *client = zinput_client_connect(lease->socket, error);
	if (!client)
		return NULL;
	json_auto_t *reply = lease->choice ? take_with_choice(lease, client, since)
					   : take_without_map(lease, client, since, NULL);
	if (reply_is(reply, ERROR_DISCONNECTED)) {
		fail(error, "%s", reply_error(reply));
		zinput_client_free(client);
		return NULL;
	}
	if (!lease->choice && !lease->off && !lease->has_begun)
		invite_a_choice(client);
	lease->has_begun = true;
	return client;
}

static void follow_choice(struct lease *lease, struct zinput_client *client, const json_t *map)
{
	const char *path = field_text(map, "path");
	if (!keeper_may_remember(map))
		return;
	client_post(client, json_pack("{ss}", "command", "notice"));
	lease->has_complained = false;
	free(lease->choice);
	lease->choice = *path ? map_name_or_path(path) : NULL;
	AUTO_FREE char *error = NULL;
	if (!run_game_remember(lease->game, *path ? path : NULL, &error)) {
		print_complaint("warning: %s", error);
		keeper_tell_player(client, CHOICE_NOT_SAVED, error);
	}
}

/* Gives false once the daemon is gone. */
static bool read_events(struct lease *lease, struct zinput_client *client)
{
	int error = zinput_client_dispatch(client);
	for (json_t *event; (event = client_next_event(client)); json_decref(event))
		if (field_is(event, "event", "lease"))
			follow_choice(lease, client, json_object_get(event, "map"));
	return !error;
}

static void keep(struct lease *lease, int game, int ready)
{
	double since = (double)link_now() / (1000 * MS);
	AUTO_FREE char *error = NULL;
	AUTO_CLIENT struct zinput_client *client = take(lease, since, &error);
	if (!client)
		print_complaint("warning: the game starts without touch controls: %s", error);
	close(ready);

	struct pollfd watched[] = {{game, POLLIN}, {-1, POLLIN}};
	for (int retry_ms = FIRST_RETRY_MS;;) {
		if (client && !read_events(lease, client)) {
			zinput_client_free(client);
			client = NULL;
			retry_ms = FIRST_RETRY_MS;
		}
		if (watched[0].revents)
			break;

		watched[1].fd = client ? zinput_client_fd(client) : -1;
		if (poll(watched, LENGTH(watched), client ? -1 : retry_ms) == 0) {
			if (!socket_would_start_daemon(socket_path(lease->socket)))
				client = take(lease, since, NULL);
			retry_ms = 2 * retry_ms < LAST_RETRY_MS ? 2 * retry_ms : LAST_RETRY_MS;
		}
	}
}

void lease_start(struct lease *lease, int game)
{
	int ready[2];
	if (pipe2(ready, O_CLOEXEC) < 0) {
		print_complaint("warning: the game starts without touch controls: %s", strerror(errno));
		return;
	}

	if (launch_detach((int[]){game, ready[1]}, 2)) {
		prctl(PR_SET_NAME, "zinput-lease");
		signal(SIGPIPE, SIG_IGN);
		keep(lease, KEPT_FD, KEPT_FD + 1);
		_exit(EXIT_SUCCESS);
	}
	close(ready[1]);
	poll(&(struct pollfd){ready[0], POLLIN}, 1, client_timeout_ms() * 2 / 3);
	close(ready[0]);
}
