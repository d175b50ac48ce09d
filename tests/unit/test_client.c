/* The socket's client, against a server that follows a script. */
#include "runner.h"

#include "bounds.h"
#include "client.h"
#include "util.h"

#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#define HELLO "{\"event\":\"hello\",\"protocol\":1,\"version\":\"9\",\"new\":0}\n"
#define STATUS "{\"command\":\"status\"}"

enum { PATIENT_MS = 200000 };

static char folder[32];
static struct sockaddr_un address = {.sun_family = AF_UNIX};
static int listener, server;
static struct zinput_client *client;
static char *error;

static void create(void)
{
	ck_assert_ptr_nonnull(mkdtemp(memcpy(folder, "/tmp/zinput-XXXXXX", 19)));
	snprintf(address.sun_path, sizeof address.sun_path, "%s/socket", folder);
	listener = socket(AF_UNIX, SOCK_STREAM, 0);
	ck_assert_int_eq(bind(listener, (struct sockaddr *)&address, sizeof address), 0);
	server = -1;
}

static void destroy(void)
{
	zinput_client_free(client);
	free(error);
	client = NULL;
	error = NULL;
	close(server);
	close(listener);
	unlink(address.sun_path);
	rmdir(folder);
}

static void say(const char *text)
{
	send(server, text, strlen(text), MSG_NOSIGNAL);
}

static void *greet(void *text)
{
	server = accept(listener, NULL, NULL);
	say(text);
	if (!*(char *)text)
		shutdown(server, SHUT_RDWR);
	return NULL;
}

/* Gives the errno. An empty greeting is a hang-up. */
static int connect_to(const char *greeting)
{
	pthread_t thread;
	listen(listener, 1);
	pthread_create(&thread, NULL, greet, (char *)greeting);
	client = client_connect(address.sun_path, PATIENT_MS, &error);
	int result = client ? 0 : errno;
	pthread_join(thread, NULL);
	return result;
}

static const char *heard(void)
{
	static char text[256];
	ssize_t size = recv(server, text, sizeof text - 1, MSG_DONTWAIT);
	text[size > 0 ? size : 0] = '\0';
	return text;
}

static const struct {
	const char *greeting;
	int error;
	const char *advice;
} bad_greetings[] = {
	{"", EPIPE, "doctor"},
	{"220 mail server\n", EPROTO, "is not zinputd"},
	{"{\"QMP\":{}}\n", EPROTO, "is not zinputd"},
	{"{\"event\":\"hello\",\"protocol\":2}\n", EPROTONOSUPPORT, "restart"},
	{"{\"ok\":false,\"error\":\"not-allowed\",\"message\":\"who?\"}\n", EACCES, "who?; run this as"},
	{"{\"ok\":false,\"error\":\"limit\",\"message\":\"full\"}\n", EUSERS, "full; close one"},
};

START_TEST(a_bad_greeting_says_what_to_do)
{
	ck_assert_int_eq(connect_to(bad_greetings[_i].greeting), bad_greetings[_i].error);
	ck_assert_msg(strstr(error, bad_greetings[_i].advice), "%s", error);
}
END_TEST

START_TEST(a_socket_that_was_left_behind_means_no_daemon)
{
	ck_assert_ptr_null(zinput_client_connect(address.sun_path, &error));
	ck_assert_int_eq(errno, ECONNREFUSED);
	ck_assert_ptr_nonnull(strstr(error, "systemctl enable --now zinput"));
}
END_TEST

START_TEST(a_hung_daemon_is_given_up_on)
{
	listen(listener, 1);
	ck_assert_ptr_null(client_connect(address.sun_path, 20, &error));
	ck_assert_int_eq(errno, ETIMEDOUT);
	ck_assert_ptr_nonnull(strstr(error, "does not answer"));
}
END_TEST

START_TEST(a_request_gets_its_id_and_size_and_then_its_data)
{
	ck_assert_int_eq(connect_to(HELLO "{\"event\":\"first\"}\n"), 0);
	ck_assert_str_eq(client_daemon_version(client), "9");
	say("{\"id\":1,\"ok\":true}\n");
	ck_assert_int_eq(zinput_client_request(client, "{\"command\":\n\"map use\"}", "[map]", 5, NULL), 0);
	ck_assert_str_eq(heard(), "{\"command\":\"map use\",\"id\":1,\"size\":5}\n[map]");
	ck_assert_str_eq(zinput_client_next_event(client), "{\"event\":\"first\"}");
}
END_TEST

START_TEST(a_reply_is_told_from_events_and_from_the_replies_to_posts)
{
	connect_to(HELLO);
	ck_assert_int_eq(client_post(client, json_pack("{ss}", "command", "view")), 0);
	say("{\"id\":1,\"ok\":true}\n{\"event\":\"a\"}\n{\"id\":2,\"ok\":false}\n{\"event\":\"b\"}\n");
	const char *reply;
	ck_assert_int_eq(zinput_client_request(client, STATUS, NULL, 0, &reply), -EREMOTEIO);
	ck_assert_str_eq(reply, "{\"id\":2,\"ok\":false}");
	ck_assert_str_eq(zinput_client_next_event(client), "{\"event\":\"a\"}");
	ck_assert_str_eq(zinput_client_next_event(client), "{\"event\":\"b\"}");
	ck_assert_ptr_null(zinput_client_next_event(client));
}
END_TEST

START_TEST(an_event_may_come_in_pieces_and_outlasts_the_daemon)
{
	connect_to(HELLO);
	say("{\"event\":");
	ck_assert_int_eq(zinput_client_dispatch(client), 0);
	ck_assert_ptr_null(zinput_client_next_event(client));
	say("\"a\"}\n");
	shutdown(server, SHUT_RDWR);
	ck_assert_int_eq(zinput_client_dispatch(client), -EPIPE);
	ck_assert_str_eq(zinput_client_next_event(client), "{\"event\":\"a\"}");
}
END_TEST

START_TEST(a_request_that_cannot_be_understood_is_not_sent)
{
	connect_to(HELLO);
	char *large = allocate(MAX_MAP_BYTES + 1, 1);
	char *wide = text_format("{\"command\":\"%*s\"}", MAX_REQUEST_BYTES, "");
	ck_assert_int_eq(zinput_client_request(client, "status", NULL, 0, NULL), -EINVAL);
	ck_assert_int_eq(zinput_client_request(client, STATUS, NULL, 1, NULL), -EINVAL);
	ck_assert_int_eq(zinput_client_request(client, wide, NULL, 0, NULL), -EMSGSIZE);
	ck_assert_int_eq(zinput_client_request(client, STATUS, large, MAX_MAP_BYTES + 1, NULL), -EMSGSIZE);
	ck_assert_str_eq(heard(), "");
	ck_assert_int_eq(zinput_client_dispatch(client), 0);
	free(wide);
	free(large);
}
END_TEST

START_TEST(a_lost_daemon_gives_a_refusal_and_no_signal)
{
	connect_to(HELLO);
	shutdown(server, SHUT_RDWR);
	json_t *reply = client_call(client, json_pack("{ss}", "command", "status"), NULL, 0);
	ck_assert(reply_is(reply, ERROR_DISCONNECTED));
	json_decref(reply);
}
END_TEST

START_TEST(garbage_ends_the_connection_for_both_sides)
{
	connect_to(HELLO);
	say("garbage\n");
	ck_assert_int_eq(zinput_client_request(client, STATUS, NULL, 0, NULL), -EPROTO);
	struct pollfd ends[] = {{zinput_client_fd(client), POLLIN}, {server, POLLRDHUP}};
	ck_assert_int_eq(poll(ends, LENGTH(ends), 0), 2);
}
END_TEST

START_TEST(a_client_gives_up_within_two_seconds_unless_it_is_told_otherwise)
{
	static const char *const ignored[] = {"", "0", "-5", "3s", "99999999999999999999"};
	for (size_t i = 0; i < LENGTH(ignored); i++) {
		setenv("ZINPUT_TIMEOUT_MS", ignored[i], true);
		ck_assert_int_eq(client_timeout_ms(), 1500);
	}
	setenv("ZINPUT_TIMEOUT_MS", "4000", true);
	ck_assert_int_eq(client_timeout_ms(), 4000);
	unsetenv("ZINPUT_TIMEOUT_MS");
	ck_assert_int_eq(client_timeout_ms(), 1500);
}

void add_tests(TCase *tests)
{
	tcase_add_checked_fixture(tests, create, destroy);
	tcase_add_loop_test(tests, a_bad_greeting_says_what_to_do, 0, LENGTH(bad_greetings));
	tcase_add_test(tests, a_socket_that_was_left_behind_means_no_daemon);
	tcase_add_test(tests, a_hung_daemon_is_given_up_on);
	tcase_add_test(tests, a_client_gives_up_within_two_seconds_unless_it_is_told_otherwise);
	tcase_add_test(tests, a_request_gets_its_id_and_size_and_then_its_data);
	tcase_add_test(tests, a_reply_is_told_from_events_and_from_the_replies_to_posts);
	tcase_add_test(tests, an_event_may_come_in_pieces_and_outlasts_the_daemon);
	tcase_add_test(tests, a_request_that_cannot_be_understood_is_not_sent);
	tcase_add_test(tests, a_lost_daemon_gives_a_refusal_and_no_signal);
	tcase_add_test(tests, garbage_ends_the_connection_for_both_sides);
}
