/* Whose claims are whose. The engine counts one for each client that has the name. */
#include "events.h"

#include <string.h>

size_t claims_find(const struct peer *peer, const char *name)
{
	size_t i = 0;
	while (i < peer->claims.count && strcmp(peer->claims.items[i], name) != 0)
		i++;
	return i;
}

void claims_forget(struct peer *peer, size_t index)
{
	free(peer->claims.items[index]);
	peer->claims.items[index] = peer->claims.items[--peer->claims.count];
}

void claims_set_waiting(struct peer *peer, bool wait)
{
	if (peer->claims_wait == wait)
		return;
	peer->claims_wait = wait;
	for (size_t i = peer->claims.count; i-- > 0;) {
		if (wait)
			zinput_engine_unclaim(peer->daemon->engine, peer->claims.items[i]);
		else if (zinput_engine_claim(peer->daemon->engine, peer->claims.items[i]) < 0)
			claims_forget(peer, i);
	}
}

json_t *claims_in_force(const struct daemon *daemon)
{
	json_t *names = must(json_object());
	FOR_EACH_PEER(peer, daemon)
		for (size_t i = 0; !peer->claims_wait && i < peer->claims.count; i++)
			json_object_set_new(names, peer->claims.items[i], json_true());
	return names;
}

static json_t *value_fields(const struct claimed_value *claimed)
{
	const struct value *value = &claimed->value;
	switch (claimed->kind) {
	case KIND_STICK:
		return json_pack("{sf sf}", "x", value->x, "y", value->y);
	case KIND_BUTTON:
		return json_pack("{sb sb sb}", "held", value->held != 0, "pressed", claimed->pressed,
				 "released", claimed->released);
	case KIND_DRAG:
		return json_pack("{sf sf sb so* so*}", "dx", value->dx, "dy", value->dy, "held",
				 value->held != 0, "x", value->pointed ? json_real(value->x) : NULL, "y",
				 value->pointed ? json_real(value->y) : NULL);
	case KIND_PINCH:
		return json_pack("{sf}", "delta", value->dx);
	case KIND_RADIAL:
		return json_pack("{si}", "slice", (int)value->tapped);
	case KIND_STRIP:
		return json_pack("{si}", "cell", (int)(value->held ? value->held : value->tapped));
	default:
		return json_pack("{si sf sf}", "fingers", (int)value->held, "x", value->x, "y", value->y);
	}
}

void claims_send_values(struct daemon *daemon)
{
	for (const struct claimed_value *claimed; (claimed = engine_next_claimed_value(daemon->engine));) {
		json_t *event = must(json_pack("{ss ss ss}", "event", "value", "name", claimed->name, "kind",
					       kind_name(claimed->kind)));
		json_object_update_new(event, value_fields(claimed));
		FOR_EACH_PEER(peer, daemon)
			if (peer_is_served(peer) && claims_find(peer, claimed->name) < peer->claims.count)
				server_send(&peer->connection, json_incref(event));
		json_decref(event);
	}
}
