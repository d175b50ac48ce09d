/* The reasons for a pause. A command's lasts until it is ended, and the corners' no longer than its game. */
#include "policy.h"

#include "log.h"
#include "saved.h"

unsigned pause_reasons(const struct daemon *daemon, const json_t *display)
{
	const struct seat *seat = &daemon->seat;
	bool map_is_anothers =
		!engine_map(daemon->engine) && layers_wait_for_another(&daemon->layers, seat->user);
	const struct layer *game = daemon_game_layer(daemon);
	unsigned reasons = 0;
	/* The player has asked for the menu's tool since. */
	if (!daemon->layers.tool &&
	    (daemon->player_paused || (game && game->paused) || saved_awaits_paused_lease(daemon)))
		reasons |= PAUSE_PLAYER;
	if (seat->locked)
		reasons |= PAUSE_LOCK;
	if (seat->sleeping)
		reasons |= PAUSE_SLEEP;
	if (seat->greeter || seat->lock_unknown || map_is_anothers)
		reasons |= PAUSE_SEAT;
	FOR_EACH_PEER(peer, daemon)
		if (focus_lets_pause(peer, display))
			reasons |= PAUSE_CLIENT;
	if (focus_is_elsewhere(daemon))
		reasons |= PAUSE_FOCUS;
	return reasons;
}

void pause_end_players(struct daemon *daemon)
{
	struct layer *game = daemon_game_layer(daemon);
	if (game)
		game->paused = false;
	daemon->player_paused = daemon->teller_is_lost = false;
	saved_resume_awaited_leases(daemon);
}

void pause_game(struct daemon *daemon)
{
	tool_end(daemon);
	menu_close(daemon);
	const struct layer *chosen = daemon_chosen_layer(daemon);
	if (chosen && chosen->chosen.map && !daemon_layer_is_away(daemon, chosen))
		daemon_game_layer(daemon)->paused = true;
}

void pause_toggle_by_corners(struct daemon *daemon)
{
	if (!daemon->menu.presenter && !daemon_heeds_corners(daemon))
		return;
	bool resumes = !daemon->menu.presenter && (daemon->paused_by & PAUSE_PLAYER);
	if (resumes)
		pause_end_players(daemon);
	else
		pause_game(daemon);
	policy_reconsider(daemon);
	log_line("%s by the corner hold", resumes ? "resumed" : "paused");
	saved_store_maps(daemon, NULL);
}
