#include "keeper.h"

#include "fields.h"
#include "text.h"

#include <unistd.h>

void keeper_tell_player(struct zinput_client *client, const char *title, const char *message)
{
	const char *line = message;
	for (const char *at = message; *message == '/' && *at && *at != ':'; at++)
		if (*at == '/')
			line = at + 1;
	size_t length = strcspn(line, "\n");
	AUTO_FREE char *text = text_repair(line, length < MAX_NOTICE_BYTES ? length : MAX_NOTICE_BYTES);
	client_post(client, json_pack("{ss ss ss}", "command", "notice", "title", title, "text", text));
}

bool keeper_may_remember(const json_t *map)
{
	json_int_t uid = json_integer_value(json_object_get(map, "uid"));
	return !json_is_object(map) || (*field_text(map, "path") == '/' && (uid == 0 || uid == geteuid()));
}
