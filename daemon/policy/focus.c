/* A game's own map is live only over that game, and under gamescope so is any other. */
#include "policy.h"

#include "client.h"

static double number_of(const json_t *display, const char *field)
{
	return json_number_value(json_object_get(display, field));
}

/* In doubt it is, as the screen is then left free. */
static bool is_in_front(const struct peer *peer, const json_t *display)
{
	double pid = number_of(display, "pid");
	return pid == 0 || pid == peer->connection.pid;
}

bool focus_lets_pause(const struct peer *peer, const json_t *display)
{
	return peer->pauses && peer_is_served(peer) &&
	       (!peer->pauses_only_in_front || !peer->daemon->focus.is_told || is_in_front(peer, display));
}

/* The editor's window may be in front before it has renewed its pause, and after it has hung up. */
static uint32_t game_in_front(struct daemon *daemon, const json_t *display)
{
	bool is_editor = false;
	FOR_EACH_PEER(peer, daemon) {
		if (!peer->pauses_only_in_front)
			continue;
		is_editor |= focus_lets_pause(peer, display);
		if (peer->connection.pid == number_of(display, "pid"))
			daemon->focus.editor = peer->connection.pid;
	}
	is_editor |= daemon->focus.editor && daemon->focus.editor == number_of(display, "pid");
	uint32_t app = (uint32_t)number_of(display, "app");
	return is_editor || app == STEAM_APP ? NO_APP : app;
}

static bool is_open(const json_t *display, uint32_t app)
{
	const json_t *apps = json_object_get(display, "apps");
	for (size_t i = 0; i < json_array_size(apps); i++)
		if (json_number_value(json_array_get(apps, i)) == app)
			return true;
	return number_of(display, "app") == app;
}

static void note_bystanders(struct focus *focus, const json_t *display)
{
	const json_t *apps = json_object_get(display, "apps");
	focus->bystander_count = 0;
	for (size_t i = 0; i < json_array_size(apps) && i < MAX_BYSTANDERS; i++)
		focus->bystanders[focus->bystander_count++] =
			(uint32_t)json_number_value(json_array_get(apps, i));
}

static void forget_closed_apps(struct daemon *daemon, const json_t *display)
{
	struct focus *focus = &daemon->focus;
	for (size_t i = focus->bystander_count; i-- > 0;)
		if (!is_open(display, focus->bystanders[i]))
			focus->bystanders[i] = focus->bystanders[--focus->bystander_count];
	for (struct layer *layer = daemon->layers.first; layer; layer = layer->next) {
		if (layer->app != NO_APP && !layer->app_is_given && !is_open(display, layer->app)) {
			layer->app = NO_APP;
			layer->paused &= layer->holder != NO_HOLDER;
			note_bystanders(focus, display);
		}
	}
}

static bool is_bystander(const struct focus *focus, uint32_t app)
{
	for (size_t i = 0; i < focus->bystander_count; i++)
		if (focus->bystanders[i] == app)
			return true;
	return false;
}

void focus_follow(struct daemon *daemon, const json_t *display)
{
	struct focus *focus = &daemon->focus;
	if (!json_is_number(json_object_get(display, "app"))) {
		*focus = (struct focus){0};
		return;
	}
	focus->is_told = true;
	focus->in_front = game_in_front(daemon, display);

	forget_closed_apps(daemon, display);
	if (focus->in_front != NO_APP) {
		focus->game = focus->in_front;
		if (!is_bystander(focus, focus->game))
			layers_adopt_game(&daemon->layers, daemon->seat.user, focus->game);
	} else if (!is_open(display, focus->game) &&
		   !layers_newest_lease(&daemon->layers, daemon->seat.user, focus->game)) {
		focus->game = NO_APP;
	}
}

bool focus_is_elsewhere(const struct daemon *daemon)
{
	const struct focus *focus = &daemon->focus;
	const struct layer *top = daemon_top_layer(daemon);
	if (!engine_map(daemon->engine) || daemon->layers.tool)
		return false;
	if (top->game)
		return daemon_layer_is_away(daemon, top);
	return focus->is_told && (focus->in_front == NO_APP ||
				  !layers_over_game(&daemon->layers, daemon->seat.user, focus->in_front));
}
