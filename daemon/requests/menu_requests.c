#include "answers.h"

#include "text.h"

json_t *answer_menu(struct peer *peer, const struct command *command, const char *map)
{
	json_t *refused = menu_open(peer->daemon);
	if (refused)
		return refused;
	policy_reconsider(peer->daemon);
	return accepted();
}

static bool is_presenter(const struct peer *peer)
{
	return peer->daemon->menu.presenter && peer->daemon->menu.presenter == peer->connection.id;
}

json_t *answer_menu_close(struct peer *peer, const struct command *command, const char *map)
{
	struct daemon *daemon = peer->daemon;
	/* If the menu has gone with its game, what was to follow would hit another. */
	enum menu_sequel then = command->then && is_presenter(peer)
					? (enum menu_sequel)text_find(menu_sequels, command->then)
					: THEN_NOTHING;
	if (then == THEN_STEAM || then == THEN_QUICK_ACCESS) {
		if (!display_is_gamescope(daemon_display(daemon)))
			return refusal(ERROR_BAD_REQUEST, "menu close: %s is only for gamescope",
				       command->then);
		menu_close_for_steam(daemon, then);
	}
	bool pauses = command->pause && is_presenter(peer);
	if (pauses)
		pause_game(daemon);
	menu_close(daemon);
	policy_reconsider(daemon);
	if (then == THEN_KEYBOARD || then == THEN_CURSOR) {
		tool_begin(daemon, then);
		policy_reconsider(daemon);
	}
	return pauses ? save_maps(daemon, accepted()) : accepted();
}

json_t *answer_menu_alive(struct peer *peer, const struct command *command, const char *map)
{
	if (is_presenter(peer))
		menu_keep_alive(peer->daemon);
	return accepted();
}
