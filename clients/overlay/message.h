/* The status's notice, which a program has sent for the player: when it is shown. */
#pragma once

#include "feed.h"

/* Starts zeroed. */
struct message {
	json_t *notice; /* the newest that has been seen, or NULL */
	int64_t fade_at;
	bool is_shown; /* until it has faded */
	bool is_owed;  /* it is shown as soon as it may be */
	bool awaits_game;
};

/* After a change of the status, or of what is in front. */
void message_follow(struct message *message, const struct link *link, const struct front *front, int64_t now);
