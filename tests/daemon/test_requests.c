/* The daemon with no devices, no screens and no seat. */
#include "runner.h"

#include "daemon.h"
#include "no_devices.h"
#include "policy.h"
#include "requests.h"

#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

static const char map_text[] = "[map]\nmin_hold = 0\n"
			       "[button menu]\nzone = left\nkey = m\n"
			       "[button jump]\nzone = right\nkey = space\n";

static struct daemon zinputd;
static struct peer *peer;
static int sockets[2];

/* As the server does for a request's line. Gives the refusal's name, or "". */
static const char *ask(const char *line)
{
	static char error[64];
	struct command command;
	ck_assert_ptr_null(command_parse(&command, line, strlen(line)));
	json_t *reply = zinputd.server.hooks.answer(&peer->connection, &command, map_text);
	const char *name = json_string_value(json_object_get(reply, "error"));
	snprintf(error, sizeof error, "%s", name ? name : "");
	json_decref(reply);
	command_clear(&command);
	return error;
}

static void start(void)
{
	unsetenv("STATE_DIRECTORY");
	unsetenv("RUNTIME_DIRECTORY");
	ck_assert_int_eq(socketpair(AF_UNIX, SOCK_STREAM, 0, sockets), 0);
	zinputd = (struct daemon){.engine = zinput_engine_new(), .seat.user = ANYONE};
	daemon_open(&zinputd, sockets[0]);
	peer = (struct peer *)zinputd.server.hooks.arrived(&zinputd);
	peer->connection.id = 1;
	AUTO_FREE char *use = text_format("{\"command\": \"map use\", \"size\": %zu}", strlen(map_text));
	ck_assert_str_eq(ask(use), "");
}

static void finish(void)
{
	zinputd.server.hooks.left(&peer->connection);
	policy_let_go(&zinputd);
	daemon_close(&zinputd);
	zinput_engine_free(zinputd.engine);
	layers_clear(&zinputd.layers);
	close(sockets[0]);
	close(sockets[1]);
}

START_TEST(each_command_has_a_handler)
{
	/* Whatever arguments a command needs, these will do. */
	json_t *names = json_pack("[s]", "jump"), *request = json_object();
	struct command command = {.id = _i, .request = request, .key = "jump", .names = names, .value = 1};
	if (_i == COMMAND_CONTEXT_PUSH)
		command.name = "menu";
	json_t *reply = request_answer(peer, &command, NULL);
	ck_assert(json_is_boolean(json_object_get(reply, "ok")));
	ck_assert_pstr_ne(json_string_value(json_object_get(reply, "error")), ERROR_UNKNOWN_COMMAND);
	json_decref(reply);
	json_decref(names);
	json_decref(request);
}

void add_tests(TCase *tests)
{
	tcase_add_checked_fixture(tests, start, finish);
	tcase_add_loop_test(tests, each_command_has_a_handler, 0, COMMANDS);
}
