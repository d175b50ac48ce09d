/* While the quick menu is open its presenter gets the touches, for as long as it shows signs of life. */
#include "policy.h"

#include "client.h"
#include "log.h"

/* A menu that cannot be touched cannot be closed. */
#define GRAB_WAIT (4 * SECOND)
/* Nor can one that something has covered. */
#define IDLE_LIMIT (120 * SECOND)
#define SHORTCUT_HOLD (60 * MILLISECOND)

static uint64_t next_word_due(void)
{
	return clock_now() + (uint64_t)menu_patience_ms() * MILLISECOND;
}

static const struct peer *find_presenter(const struct daemon *daemon)
{
	const struct peer *teller = daemon_front_teller(daemon);
	return teller && teller->draws_menu ? teller : NULL;
}

static bool is_seat_away(const struct seat *seat)
{
	return seat->locked || seat->sleeping || seat->greeter || seat->lock_unknown;
}

static bool is_held_off(const struct daemon *daemon)
{
	return is_seat_away(&daemon->seat) || (daemon->paused_by & PAUSE_CLIENT);
}

bool menu_heeds_swipe(const struct daemon *daemon, const struct touchscreen *screen, struct spot spot)
{
	if (daemon->config.has_no_swipe || daemon->menu.presenter || !find_presenter(daemon) ||
	    is_held_off(daemon))
		return false;
	if (!daemon_is_playing(daemon))
		return daemon->game.name || daemon_heeds_corners(daemon);
	struct extent range = screen->mounting.range;
	return !engine_has_placed_control_at(daemon->engine, screen->number, spot.x * range.width,
					     spot.y * range.height);
}

static void send_shortcut(struct daemon *daemon, uint16_t key)
{
	if (daemon->menu.shortcut)
		reports_send_with_ctrl(&daemon->reports, daemon->menu.shortcut, false, clock_now());
	daemon->menu.shortcut = key;
	if (key)
		reports_send_with_ctrl(&daemon->reports, key, true, clock_now());
	timer_set(&daemon->menu.timer, key ? clock_now() + SHORTCUT_HOLD : NEVER);
}

json_t *menu_open(struct daemon *daemon)
{
	const struct peer *presenter = find_presenter(daemon);
	if (is_seat_away(&daemon->seat))
		return refusal(ERROR_LOCKED, "the screen is locked; unlock it first");
	if (!presenter)
		return refusal(ERROR_NO_OVERLAY,
			       "no overlay is there to draw the menu; start zinput-overlay");
	if (is_held_off(daemon))
		return refusal(ERROR_NOT_ALLOWED, "the editor or another program has paused the controls");
	if (daemon->menu.presenter)
		return NULL;
	send_shortcut(daemon, 0);
	tool_end(daemon);
	daemon->menu.presenter = presenter->connection.id;
	daemon->menu.serial++;
	daemon->menu.grabbed_at = daemon->menu.touched_at = clock_now();
	timer_set(&daemon->menu.timer, next_word_due());
	input_divert(&daemon->input, true);
	return NULL;
}

void menu_close(struct daemon *daemon)
{
	if (!daemon->menu.presenter)
		return;
	daemon->menu.presenter = 0;
	timer_set(&daemon->menu.timer, NEVER);
	input_divert(&daemon->input, false);
}

void menu_let_go(struct daemon *daemon)
{
	if (daemon->menu.shortcut)
		send_shortcut(daemon, 0);
}

void menu_close_for_steam(struct daemon *daemon, enum menu_sequel which)
{
	menu_close(daemon);
	send_shortcut(daemon, which == THEN_STEAM ? KEY_1 : KEY_2);
}

void menu_keep_alive(struct daemon *daemon)
{
	uint64_t now = clock_now();
	FOR_EACH_TOUCHSCREEN(screen, &daemon->input)
		if (screen->state == GRAB_HELD)
			daemon->menu.grabbed_at = now;
	timer_set(&daemon->menu.timer, next_word_due());
	bool has_screen = now - daemon->menu.grabbed_at < GRAB_WAIT;
	if (has_screen && now - daemon->menu.touched_at < IDLE_LIMIT)
		return;
	log_line("closing the menu, as %s",
		 has_screen ? "nobody touches it" : "no touchscreen is free for it");
	menu_close(daemon);
	policy_reconsider(daemon);
}

void menu_time_is_up(void *data)
{
	struct daemon *daemon = data;
	if (daemon->menu.presenter)
		log_line("closing the menu, as the overlay does not answer");
	menu_close(daemon);
	menu_let_go(daemon);
	policy_reconsider(daemon);
}

void menu_follow(struct daemon *daemon)
{
	const struct peer *presenter = find_presenter(daemon);
	if (!presenter || presenter->connection.id != daemon->menu.presenter || is_held_off(daemon))
		menu_close(daemon);
	/* The map's own Ctrl must not meet the shortcut's. */
	if (daemon->menu.presenter || daemon->menu.shortcut)
		daemon->paused_by |= PAUSE_MENU;
}
