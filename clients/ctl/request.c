/* The commands that are one request to the daemon. */
#include "ctl.h"

#include "map_files.h"
#include "text.h"

#include <string.h>
#include <unistd.h>

static json_t *use_map(struct zinput_client *client, const struct command *command)
{
	AUTO_FREE char *error = NULL;
	/* This path was typed, so a "?" in it means itself first. */
	bool is_there = *command->path == '/' && access(command->path, F_OK) == 0;
	AUTO_FREE char *path = is_there ? text_copy(command->path) : map_files_find(command->path, &error);
	return path ? client_send_map(client, json_incref(command->request), path)
		    : refusal(ERROR_NO_MAP, "%s", error);
}

/* Another user could name any file of ours, and learn what it holds from the map or from its errors. */
static json_t *reload_map(struct zinput_client *client, const struct command *command)
{
	json_auto_t *status = session_ask(client, "status");
	if (reply_error(status))
		return json_incref(status);

	const json_t *map = json_object_get(status, "map");
	const json_t *uid = json_object_get(map, "uid");
	const char *path = field_text(map, "path");
	if (!json_is_object(map))
		return refusal(ERROR_NO_MAP,
			       "there is no map to reload; choose one with: zinputctl map use NAME");
	if (*path != '/')
		return refusal(ERROR_NO_MAP, "the map in force came from no file that can be read again");
	if (!json_is_integer(uid) || json_integer_value(uid) != geteuid())
		return refusal(ERROR_NOT_ALLOWED,
			       "another user chose %s, so it is not read again; \"zinputctl map use\" takes "
			       "it up as yours",
			       path);

	AUTO_FREE char *error = NULL;
	AUTO_FREE char *file = map_files_resolve(path, &error);
	return file ? client_send_map(client, json_incref(command->request), file)
		    : refusal(ERROR_NO_MAP, "%s", error);
}

static json_t *send_command(struct zinput_client *client, const struct command *command, bool top)
{
	if (top)
		json_object_set_new(command->request, "top", json_true());
	if (strncmp(command_name(command->id), "virtual ", 8) == 0)
		json_object_set_new(command->request, "persist", json_true());

	if (command->id == COMMAND_MAP_USE)
		return use_map(client, command);
	if (command->id == COMMAND_MAP_RELOAD)
		return reload_map(client, command);
	return client_call(client, json_incref(command->request), NULL, 0);
}

static void warn_of(enum command_id id, const json_t *reply)
{
	if (*field_text(reply, "warning"))
		print_complaint("warning: %s", field_text(reply, "warning"));
	if (json_is_false(json_object_get(reply, "in_force")))
		print_complaint("a running game has a map of its own, which hides this change; "
				"add --top to change the game's map now");
	if (id == COMMAND_RESUME && field_flag(reply, "paused")) {
		AUTO_FREE char *reasons = list_join(json_object_get(reply, "paused_by"), ", ");
		print_complaint("still paused by: %s", reasons);
	}
}

/* As it is, unless a terminal would act on it. */
static void print_map_text(const char *text)
{
	bool is_terminal = isatty(STDOUT_FILENO);
	for (const char *at = text; *at;) {
		size_t length = is_terminal ? strcspn(at, "\t\r\n") : strlen(at);
		AUTO_FREE char *part = must(strndup(at, length));
		AUTO_FREE char *shown = is_terminal ? text_printable(part) : text_copy(part);
		fputs(shown, stdout);
		at += length;
		if (*at)
			putchar(*at++);
	}
}

static void print_reply(struct zinput_client *client, enum command_id id, const json_t *reply)
{
	const json_t *value = json_object_get(reply, command_name(id));
	if (id == COMMAND_STATUS) {
		status_print(reply, NULL);
	} else if (id == COMMAND_MAP_GET) {
		print_map_text(field_text(reply, "text"));
	} else if (id == COMMAND_MAP_USE && isatty(STDOUT_FILENO)) {
		json_auto_t *status = session_ask(client, "status");
		print_line("To get the screen back, %s, or run: zinputctl map off", status_way_out(status));
	} else if (json_object_get(reply, "stack")) {
		AUTO_FREE char *stack = list_join(json_object_get(reply, "stack"), " ");
		print_line("%s", stack);
	} else if (json_is_number(value)) {
		print_line("%s", DECIMAL(json_number_value(value), 6));
	} else if (json_is_string(value)) {
		print_line("%s", json_string_value(value));
	}
}

static void show_value(void *data, json_t *event)
{
	const bool *json = data;
	if (!field_is(event, "event", "value"))
		return;
	if (*json) {
		print_json(stdout, event);
		return;
	}

	json_auto_t *words = must(json_pack("[ss]", field_text(event, "name"), field_text(event, "kind")));
	const char *field;
	json_t *value;
	json_object_foreach(event, field, value) {
		if (json_is_true(value))
			json_array_append_new(words, json_string(field));
		else if (json_is_number(value))
			json_array_append_new(
				words, json_sprintf("%s=%s", field, DECIMAL(json_number_value(value), 4)));
	}
	AUTO_FREE char *line = list_join(words, " ");
	print_line("%s", line);
}

static int hold_claim(struct zinput_client *client, const json_t *reply, bool json)
{
	AUTO_FREE char *unknown = list_join(json_object_get(reply, "unknown"), ", ");
	if (*unknown)
		print_complaint("warning: the map in force has no control named: %s", unknown);
	return session_stream(client, show_value, &json);
}

static int perform(const struct invocation *invocation, const struct command *command)
{
	AUTO_CLIENT struct zinput_client *client = session_open(invocation);
	json_auto_t *reply = client ? send_command(client, command, invocation->top) : NULL;
	if (!client || session_is_refused(invocation, reply))
		return EXIT_FAILURE;
	if (command->id == COMMAND_CLAIM)
		return hold_claim(client, reply, invocation->json);

	json_object_del(reply, "id");
	if (invocation->json)
		print_json(stdout, reply);
	else
		print_reply(client, command->id, reply);
	warn_of(command->id, reply);
	return EXIT_SUCCESS;
}

/* The words are not sent if they are wrong. */
int request_main(const struct invocation *invocation)
{
	struct command command;
	json_auto_t *refused = command_from_words(&command, invocation->count, invocation->words);
	int status = EXIT_FAILURE;
	if (!refused)
		status = perform(invocation, &command);
	else if (reply_is(refused, ERROR_LIMIT))
		session_is_refused(invocation, refused);
	else
		status = print_usage_error(command_name(command.id), "%s", reply_error(refused));
	command_clear(&command);
	return status;
}
