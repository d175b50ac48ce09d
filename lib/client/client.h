/* The socket's client as zinput's own programs use it: with jansson's values in place of text. */
#pragma once

#include <jansson.h>
#include <zinput.h>

#define DEFAULT_SOCKET_PATH "/run/zinput.sock"
enum { PROTOCOL_VERSION = 1 };

/* The path if it is not NULL, else $ZINPUT_SOCKET, else the default. */
const char *socket_path(const char *path);

/* Like zinput_client_connect(), whose time-out for each answer is 10 s. */
struct zinput_client *client_connect(const char *path, int timeout_ms, char **error);
const char *client_daemon_version(const struct zinput_client *client);

#define ERROR_DISCONNECTED "disconnected"

/* Takes the request over, and waits for the reply, which the caller owns. There always is one: a connection
 * that fails or times out gives a refusal with the error "disconnected". */
json_t *client_call(struct zinput_client *client, json_t *request, const void *data, size_t size);
/* Takes the request over, and does not wait. Its reply is dropped. */
int client_post(struct zinput_client *client, json_t *request);
/* NULL if the reply is a success, else its message. */
const char *reply_error(const json_t *reply);
/* Whether it is a refusal with that error name. */
bool reply_is(const json_t *reply, const char *error);
/* NULL when the queue is empty. The caller owns the event. */
json_t *client_next_event(struct zinput_client *client);

/* Reads the file and sends it with the request, a "map use" or a "map reload", adding its path. */
json_t *client_send_map(struct zinput_client *client, json_t *request, const char *path);
