/* The socket's client as zinput's own programs use it: with jansson's values in place of text. */
#pragma once

#include "reply.h"

#include <zinput.h>

#define DEFAULT_SOCKET_PATH "/run/zinput.sock"
enum { PROTOCOL_VERSION = 1 };
/* Steam's own number, among those of its apps. */
enum { STEAM_APP = 769 };

/* The path if it is not NULL, else $ZINPUT_SOCKET, else the default. */
const char *socket_path(const char *path);

/* How long to wait for each answer: $ZINPUT_TIMEOUT_MS, else 1.5 s. */
int client_timeout_ms(void);
/* How long the quick menu stays open with no word from the overlay. */
static inline int menu_patience_ms(void)
{
	return client_timeout_ms() / 5 * 3;
}
/* Like zinput_client_connect(), with another time-out. */
struct zinput_client *client_connect(const char *path, int timeout_ms, char **error);
const char *client_daemon_version(const struct zinput_client *client);

#define ERROR_DISCONNECTED "disconnected"
#define RESTART_HINT "restart it with: sudo systemctl restart zinput"
#define NO_ANSWER "zinputd does not answer; " RESTART_HINT
/* The reply that stands in for the daemon's when a request fails with this negative errno. */
json_t *client_refusal(int error);

/* Takes the request over, and waits for the reply, which the caller owns. There always is one: a connection
 * that fails or times out gives a refusal with the error "disconnected". */
json_t *client_call(struct zinput_client *client, json_t *request, const void *data, size_t size);
/* Takes the request over, and does not wait. Its reply is dropped. */
int client_post(struct zinput_client *client, json_t *request);
/* NULL when the queue is empty. The caller owns the event. */
json_t *client_next_event(struct zinput_client *client);

/* For a main loop that must never wait: none of the rest does. */

/* Connects, and leaves the greeting to zinput_client_dispatch(). Replies that no client_call() waits for come
 * among the events. If it fails it sets errno, to ETIMEDOUT for a daemon that takes no more connections. */
struct zinput_client *client_open(const char *path, char **error);
/* False with no error while the greeting may yet come. */
bool client_is_greeted(const struct zinput_client *client, const char *path, char **error);
/* Takes the request over, and gives its id, or a negative errno if it is not fit to send. What the socket has
 * no room for is kept for client_flush(). */
json_int_t client_ask(struct zinput_client *client, json_t *request, const void *data, size_t size);
bool client_has_unsent(const struct zinput_client *client);
void client_flush(struct zinput_client *client);
