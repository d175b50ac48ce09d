/* The daemon's own server, with no devices, hears the input's lines from its clients. These are not sent:
 *   @0 to @3   that client speaks from now on, and connects if it must
 *   @close     it hangs up
 *   @hold      the corners are held
 *   @lock      the screen is locked, or unlocked
 *   @user      another user comes to the seat, or leaves it */
#include "fuzz.h"

#include "daemon.h"
#include "log.h"
#include "no_devices.h"
#include "policy.h"

#include <poll.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

enum { CLIENTS = 4, OTHER_USER = 1000, MAX_INPUT = 64 * 1024 };

static struct daemon zinputd;
static int listener;

static struct client {
	bool is_connected;
	int fd;
	FILE *heard;
	char *text;
	size_t size;
} clients[CLIENTS];

/* Stands in for log.c. */
void log_line(const char *format, ...)
{
}

static void serve(void)
{
	struct pollfd waiting = {zinputd.server.loop.fd, POLLIN};
	do {
		loop_turn(&zinputd.server.loop, 0);
		daemon_settle(&zinputd);
		for (struct client *client = clients; client < clients + CLIENTS; client++) {
			char bytes[4096];
			ssize_t size;
			while (client->is_connected &&
			       (size = recv(client->fd, bytes, sizeof bytes, MSG_DONTWAIT)) > 0)
				fwrite(bytes, 1, (size_t)size, client->heard);
		}
	} while (poll(&waiting, 1, 0) > 0);
}

static void connect_client(struct client *client)
{
	struct sockaddr_un address;
	socklen_t size = sizeof address;
	*client = (struct client){true, socket(AF_UNIX, SOCK_STREAM, 0)};
	client->heard = must(open_memstream(&client->text, &client->size));
	REQUIRE(getsockname(listener, (struct sockaddr *)&address, &size) == 0);
	REQUIRE(connect(client->fd, (struct sockaddr *)&address, size) == 0);
}

static void close_client(struct client *client)
{
	if (!client->is_connected)
		return;
	client->is_connected = false;
	close(client->fd);
	fclose(client->heard);
	for (char *rest = client->text; *rest;) {
		json_t *message = json_loads(strsep(&rest, "\n"), 0, NULL);
		REQUIRE(json_object_get(message, "event") || json_object_get(message, "ok"));
		REQUIRE(rest);
		json_decref(message);
	}
	free(client->text);
}

static bool starts_with(const char *line, size_t length, const char *word)
{
	return length >= strlen(word) && memcmp(line, word, strlen(word)) == 0;
}

static struct client *play_line(struct client *client, const char *line, size_t length)
{
	if (length > 1 && line[0] == '@' && line[1] >= '0' && line[1] < '0' + CLIENTS)
		return &clients[line[1] - '0'];

	if (starts_with(line, length, "@close")) {
		close_client(client);
	} else if (starts_with(line, length, "@lock")) {
		zinputd.seat.locked = !zinputd.seat.locked;
		policy_reconsider(&zinputd);
	} else if (starts_with(line, length, "@hold")) {
		pause_toggle_by_corners(&zinputd);
	} else if (starts_with(line, length, "@user")) {
		zinputd.seat.user = zinputd.seat.user == ANYONE ? OTHER_USER : ANYONE;
		daemon_follow_seat(&zinputd, true);
	} else {
		if (!client->is_connected)
			connect_client(client);
		REQUIRE(send(client->fd, line, length, MSG_NOSIGNAL) == (ssize_t)length);
	}
	return client;
}

/* Descriptors are slow to make, so they last from one input to the next. */
static void open_once(void)
{
	if (listener)
		return;
	unsetenv("STATE_DIRECTORY");
	unsetenv("RUNTIME_DIRECTORY");
	/* With no name given, the kernel picks one that is not a file. */
	listener = socket(AF_UNIX, SOCK_STREAM, 0);
	REQUIRE(bind(listener, &(struct sockaddr){AF_UNIX}, sizeof(sa_family_t)) == 0);
	REQUIRE(listen(listener, CLIENTS) == 0);
	daemon_open(&zinputd, listener);
}

static void start(void)
{
	struct zinput_engine *engine = zinputd.engine = zinput_engine_new();
	open_once();
	zinputd = (struct daemon){
		.loop = zinputd.loop,
		.engine_timer = zinputd.engine_timer,
		.menu.timer = zinputd.menu.timer,
		.reports.cursor = {.devices = &zinputd.reports.devices,
				   .timer = zinputd.reports.cursor.timer},
		.server = zinputd.server,
		.input = zinputd.input,
		.engine = engine,
		.seat.user = ANYONE,
	};
	zinputd.input.engine = engine;
	engine_queue_claimed_values(engine);
	policy_reconsider(&zinputd);
}

static void finish(void)
{
	for (struct client *client = clients; client < clients + CLIENTS; client++)
		close_client(client);
	serve();
	REQUIRE(zinputd.server.count == 0 && !zinputd.input.is_recorded);
	REQUIRE(!(zinputd.paused_by & PAUSE_CLIENT));
	for (const struct layer *layer = zinputd.layers.first; layer; layer = layer->next)
		REQUIRE(layer->holder == NO_HOLDER);

	policy_let_go(&zinputd);
	REQUIRE(keys_down_on_devices() == 0);
	daemon_clear(&zinputd);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	start();
	struct client *client = clients;
	/* More might not fit in the socket, and nobody reads while it is sent. */
	const char *end = (const char *)data + (size < MAX_INPUT ? size : MAX_INPUT);
	for (const char *line = (const char *)data, *next; line < end; line = next) {
		const char *newline = memchr(line, '\n', (size_t)(end - line));
		next = newline ? newline + 1 : end;
		client = play_line(client, line, (size_t)(next - line));
		serve();
		policy_tick(&zinputd);
	}
	finish();
	return 0;
}
