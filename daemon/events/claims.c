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

void claims_send_values(struct daemon *daemon)
{
	for (const struct claimed_value *claimed; (claimed = engine_next_claimed_value(daemon->engine));) {
		json_t *event = claimed_value_to_json(claimed);
		FOR_EACH_PEER(peer, daemon)
			if (peer_is_served(peer) && claims_find(peer, claimed->name) < peer->claims.count)
				server_send(&peer->connection, json_incref(event));
		json_decref(event);
	}
}
