/* Talking to the daemon on behalf of a command line. */
#include "ctl.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <sys/signalfd.h>
#include <unistd.h>

bool session_is_refused(const struct invocation *invocation, json_t *reply)
{
	if (!reply_error(reply))
		return false;
	json_object_del(reply, "id");
	if (invocation->json)
		print_json(stdout, reply);
	/* A map's errors begin with its file and line, for editors to jump to. */
	if (reply_is(reply, ERROR_BAD_MAP))
		print_lines(stderr, reply_error(reply));
	else
		print_complaint("%s", reply_error(reply));
	return true;
}

static const char *connect_error_name(int error)
{
	if (error == EACCES)
		return ERROR_NOT_ALLOWED;
	return error == EUSERS ? ERROR_LIMIT : ERROR_DISCONNECTED;
}

struct zinput_client *session_open(const struct invocation *invocation)
{
	AUTO_FREE char *error = NULL;
	struct zinput_client *client = zinput_client_connect(invocation->socket, &error);
	json_auto_t *refused = client ? NULL : refusal(connect_error_name(errno), "%s", error);
	if (refused)
		session_is_refused(invocation, refused);
	return client;
}

void session_close(struct zinput_client **client)
{
	zinput_client_free(*client);
}

json_t *session_ask(struct zinput_client *client, const char *command)
{
	return client_call(client, json_pack("{ss}", "command", command), NULL, 0);
}

int session_stream(struct zinput_client *client, event_handler *handler, void *data)
{
	sigset_t stops;
	sigemptyset(&stops);
	sigaddset(&stops, SIGINT);
	sigaddset(&stops, SIGTERM);
	sigprocmask(SIG_BLOCK, &stops, NULL);

	enum { DAEMON, SIGNALS, OUTPUT };
	struct pollfd watched[] = {
		[DAEMON] = {zinput_client_fd(client), POLLIN},
		[SIGNALS] = {signalfd(-1, &stops, SFD_CLOEXEC), POLLIN},
		[OUTPUT] = {STDOUT_FILENO},
	};
	int error;
	for (;;) {
		error = zinput_client_dispatch(client);
		for (json_t *event; (event = client_next_event(client)); json_decref(event))
			handler(data, event);
		if (fflush(stdout) != 0 || error || watched[SIGNALS].revents || watched[OUTPUT].revents)
			break;
		poll(watched, LENGTH(watched), -1);
	}
	close(watched[SIGNALS].fd);
	if (error)
		print_complaint("the connection to zinputd has ended");
	return error ? EXIT_FAILURE : EXIT_SUCCESS;
}
