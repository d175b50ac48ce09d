/* The cursor's question to the client that can place it, and the answer. */
#include "events.h"

#include <math.h>

void placing_ask(struct daemon *daemon)
{
	struct cursor *cursor = &daemon->reports.cursor;
	struct spot spot;
	if (!cursor_take_question(cursor, &spot))
		return;
	FOR_EACH_PEER(peer, daemon)
		if (peer->connection.id == cursor->placer)
			server_send(&peer->connection,
				    json_pack("{ss sf sf sf}", "event", "cursor", "x", spot.x, "y", spot.y,
					      "until", (double)cursor->answer_by / SECOND));
}

void placing_take_answer(struct peer *peer, const struct command *command)
{
	struct cursor *cursor = &peer->daemon->reports.cursor;
	if (peer->connection.id != cursor->placer)
		return;
	struct extent screen = cursor->screen;
	struct picture picture = {
		.corner = {command->left / screen.width, command->top_edge / screen.height},
		.size = {command->width / screen.width, command->height / screen.height},
		.pixels = {command->game_width, command->game_height},
	};
	bool has_picture = !isnan(command->left + command->top_edge + command->width + command->height +
				  command->game_width + command->game_height);
	struct spot place = {command->x, command->y};
	cursor_set_picture(cursor, has_picture ? &picture : NULL);
	if (!command->unasked)
		cursor_answer(cursor, has_picture && !isnan(place.x + place.y) ? &place : NULL, clock_now());
}
