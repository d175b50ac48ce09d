#include "message.h"

#define SHOWN_FOR (8000 * MS)

void message_follow(struct message *message, const struct link *link, const struct front *front, int64_t now)
{
	json_t *notice = json_object_get(link->status, "notice");
	double since = field_number(notice, "since");
	bool game_is_unseen = front->is_told && (front->app == 0 || front->app == STEAM_APP);

	/* An older one comes back into the status when the sender of a newer one leaves. */
	if (since > field_number(message->notice, "since")) {
		json_decref(message->notice);
		*message =
			(struct message){json_incref(notice), .is_owed = true, .awaits_game = game_is_unseen};
	}
	/* Steam starts a game long before it shows it. */
	if (message->awaits_game && !game_is_unseen) {
		message->awaits_game = false;
		message->is_owed = true;
	}
	if (message->is_shown && !link_is_at_seat(link)) {
		message->is_shown = false;
		message->is_owed |= now < message->fade_at;
	}
	/* Once its sender has left, it would be taken for news of the next game. */
	if (!message->notice || since != field_number(message->notice, "since"))
		message->is_owed = message->awaits_game = false;

	if (message->is_owed && link_is_at_seat(link)) {
		message->is_owed = false;
		message->is_shown = true;
		message->fade_at = now + SHOWN_FOR;
	}
}
