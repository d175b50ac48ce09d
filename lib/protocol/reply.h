/* The answer to a request: an error crosses the socket as a refusal. */
#pragma once

#include "util.h"

#include <jansson.h>
#include <stdbool.h>

/* The protocol's stable error names. */
#define ERROR_BAD_REQUEST "bad-request"
#define ERROR_UNKNOWN_COMMAND "unknown-command"
#define ERROR_BAD_MAP "bad-map"
#define ERROR_NO_MAP "no-map"
#define ERROR_LIMIT "limit"
#define ERROR_NOT_ALLOWED "not-allowed"
#define ERROR_LOCKED "locked"
#define ERROR_EMPTY_STACK "empty-stack"
#define ERROR_NO_DEVICE "no-device"
#define ERROR_NO_OVERLAY "no-overlay"

/* {"ok":false,"error":...,"message":...}. The message is made valid UTF-8. */
PRINTF(2, 3) json_t *refusal(const char *error, const char *format, ...);
/* Takes the warning, which may be NULL, over, and gives the reply back. */
json_t *reply_warn(json_t *reply, char *warning);
/* NULL if the reply is a success, else its message. */
const char *reply_error(const json_t *reply);
/* Whether it is a refusal with that error name. */
bool reply_is(const json_t *reply, const char *error);
