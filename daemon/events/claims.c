/* Whose claims are whose. The engine counts one for each client that has the name. */
#include "state.h"
#include "text.h"

#include <string.h>

static size_t find_claim(const struct peer *peer, const char *name)
{
	size_t i = 0;
	while (i < peer->claims.count && strcmp(peer->claims.items[i], name) != 0)
		i++;
	return i;
}

static void forget_claim(struct peer *peer, size_t index)
{
	free(peer->claims.items[index]);
	peer->claims.items[index] = peer->claims.items[--peer->claims.count];
}

static size_t find_listed(const struct peer *peer, const json_t *listed, char name[NAME_SIZE])
{
	name_fold(name, json_string_value(listed));
	return find_claim(peer, name);
}

json_t *answer_claim(struct peer *peer, const struct command *command, const char *map)
{
	json_t *reply = command_apply(command, peer->daemon->engine);
	if (!json_is_true(json_object_get(reply, "ok")))
		return reply;
	char name[NAME_SIZE];
	for (size_t i = 0; i < json_array_size(command->names); i++) {
		if (find_listed(peer, json_array_get(command->names, i), name) < peer->claims.count)
			zinput_engine_unclaim(peer->daemon->engine, name);
		else
			strings_add(&peer->claims, text_copy(name));
	}
	daemon_reconsider(peer->daemon);
	return reply;
}

json_t *answer_unclaim(struct peer *peer, const struct command *command, const char *map)
{
	char name[NAME_SIZE];
	for (size_t i = 0; i < json_array_size(command->names); i++)
		if (find_listed(peer, json_array_get(command->names, i), name) == peer->claims.count)
			return refusal(ERROR_BAD_REQUEST, "\"%s\" is not claimed by this client", name);
	for (size_t i = 0; i < json_array_size(command->names); i++) {
		size_t index = find_listed(peer, json_array_get(command->names, i), name);
		if (index < peer->claims.count) {
			zinput_engine_unclaim(peer->daemon->engine, name);
			forget_claim(peer, index);
		}
	}
	daemon_reconsider(peer->daemon);
	return json_pack("{sb}", "ok", true);
}

void peer_count_claims(struct peer *peer, bool count)
{
	if (peer->claims_count == count)
		return;
	peer->claims_count = count;
	for (size_t i = peer->claims.count; i-- > 0;) {
		if (!count)
			zinput_engine_unclaim(peer->daemon->engine, peer->claims.items[i]);
		else if (zinput_engine_claim(peer->daemon->engine, peer->claims.items[i]) < 0)
			forget_claim(peer, i);
	}
}

json_t *peers_claims(const struct daemon *daemon)
{
	json_t *names = must(json_object());
	FOR_EACH_PEER(peer, daemon)
		for (size_t i = 0; peer->claims_count && i < peer->claims.count; i++)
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

void peers_send_claimed_values(struct daemon *daemon)
{
	for (const struct claimed_value *claimed; (claimed = engine_next_claimed_value(daemon->engine));) {
		json_t *event = must(json_pack("{ss ss ss}", "event", "value", "name", claimed->name, "kind",
					       kind_name(claimed->kind)));
		json_object_update_new(event, value_fields(claimed));
		FOR_EACH_PEER(peer, daemon)
			if (peer_is_served(peer) && find_claim(peer, claimed->name) < peer->claims.count)
				peer_send(peer, json_incref(event));
		json_decref(event);
	}
}
