/* The game in front, as the overlay tells it: its settings, and what ends when it leaves. */
#include "policy.h"

#include "events.h"
#include "text.h"

static void rename_to(char **name, const char *next)
{
	free(*name);
	*name = next ? text_copy(next) : NULL;
}

/* gamescope's word comes in a request of its own, and the two must agree. */
static struct game told_game(const struct daemon *daemon)
{
	const struct peer *teller = daemon_front_teller(daemon);
	const struct focus *focus = &daemon->focus;
	if (!teller ||
	    (focus->is_told && (focus->in_front == NO_APP || focus->in_front != teller->front.app)))
		return (struct game){0};
	return teller->front;
}

static void forget_cursor(struct daemon *daemon)
{
	if (engine_told_cursor(daemon->engine) != GAME_CURSOR_UNKNOWN)
		recording_add_own(daemon, COMMAND_CURSOR_WAS, "state",
				  game_cursor_names[GAME_CURSOR_UNKNOWN]);
	engine_tell_cursor(daemon->engine, GAME_CURSOR_UNKNOWN);
}

void game_follow(struct daemon *daemon)
{
	struct game told = told_game(daemon);
	bool has_teller = daemon_front_teller(daemon);
	daemon->teller_is_lost = !has_teller && (daemon->teller_is_lost || daemon->game.name);
	/* Nothing would draw it. */
	if (!has_teller)
		tool_end(daemon);
	if (!text_equals(told.name, daemon->game.name)) {
		virtual_undo(zinput_engine_virtual(daemon->engine), OWN_MAPS_WRITER);
		rename_to(&daemon->game.name, told.name);
		menu_close(daemon);
		tool_end(daemon);
	}
	/* A look at another window is no change of the game's cursor, so the player's switch outlasts it. */
	if (told.name && !text_equals(told.name, daemon->last_game)) {
		rename_to(&daemon->last_game, told.name);
		forget_cursor(daemon);
	}
	if (told.name)
		daemon->last_games_user = daemon->seat.user;
	told.name = daemon->game.name;
	daemon->game = told;
	engine_set_game_sensitivity(daemon->engine, told.name ? told.sensitivity : 1);
}
