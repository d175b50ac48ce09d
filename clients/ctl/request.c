/* The commands that are one request to the daemon. */
#include "ctl.h"

#include "map_files.h"
#include "text.h"

#include <string.h>
#include <unistd.h>

/* Gives the exit status; the words are not sent if they are wrong. */
static int read_words(struct command *command, const struct invocation *invocation)
{
	json_t *refused = command_from_words(command, invocation->count, invocation->words);
	if (!refused)
		return EXIT_SUCCESS;

	const char *name = command_name(command->id);
	command_clear(command);
	if (reply_is(refused, ERROR_LIMIT))
		return session_refused(invocation, refused);
	int status = usage_error(name, "%s", reply_error(refused));
	json_decref(refused);
	return status;
}

static json_t *use_map(struct zinput_client *client, const struct command *command)
{
	char *error = NULL;
	char *path = map_files_find(command->path, &error);
	json_t *reply = path ? client_send_map(client, json_incref(command->request), path)
			     : refusal(ERROR_NO_MAP, "%s", error);
	free(path);
	free(error);
	return reply;
}

/* Another user could name any file of ours, and learn what it holds from the map or from its errors. */
static json_t *reload_map(struct zinput_client *client, const struct command *command)
{
	json_t *status = client_call(client, json_pack("{ss}", "command", "status"), NULL, 0);
	if (reply_error(status))
		return status;

	const json_t *map = json_object_get(status, "map");
	const json_t *uid = json_object_get(map, "uid");
	const char *path = field_text(map, "path");
	json_t *reply;
	if (!json_is_object(map))
		reply = refusal(ERROR_NO_MAP,
				"there is no map to reload; choose one with: zinputctl map use NAME");
	else if (*path != '/')
		reply = refusal(ERROR_NO_MAP, "the map in force came from no file that can be read again");
	else if (!json_is_integer(uid) || json_integer_value(uid) != geteuid())
		reply = refusal(ERROR_NOT_ALLOWED,
				"another user chose %s, so it is not read again; \"zinputctl map use\" takes "
				"it up as yours",
				path);
	else
		reply = client_send_map(client, json_incref(command->request), path);
	json_decref(status);
	return reply;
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
		complain("warning: %s", field_text(reply, "warning"));
	if (json_is_false(json_object_get(reply, "in_force")))
		complain("a running game has leased its own map, so this takes effect when the game ends; "
			 "add --top to change the game's map now");
	if (id == COMMAND_RESUME && field_flag(reply, "paused")) {
		char *reasons = join(json_object_get(reply, "paused_by"), ", ");
		complain("still paused by: %s", reasons);
		free(reasons);
	}
}

/* As it is, unless a terminal would act on it. */
static void print_map_text(const char *text)
{
	bool is_terminal = isatty(STDOUT_FILENO);
	for (const char *at = text; *at;) {
		size_t length = is_terminal ? strcspn(at, "\t\r\n") : strlen(at);
		char *part = must(strndup(at, length));
		char *shown = is_terminal ? text_printable(part) : text_copy(part);
		fputs(shown, stdout);
		free(shown);
		free(part);
		at += length;
		if (*at)
			putchar(*at++);
	}
}

static void print_reply(enum command_id id, const json_t *reply)
{
	const json_t *value = json_object_get(reply, command_name(id));
	char number[NUMBER_SIZE];
	if (id == COMMAND_STATUS) {
		status_print(reply, NULL);
	} else if (id == COMMAND_MAP_GET) {
		print_map_text(field_text(reply, "text"));
	} else if (id == COMMAND_MAP_USE && isatty(STDOUT_FILENO)) {
		print_line("To get the screen back, hold both top corners, or run: zinputctl map off");
	} else if (json_object_get(reply, "stack")) {
		char *stack = join(json_object_get(reply, "stack"), " ");
		print_line("%s", stack);
		free(stack);
	} else if (json_is_number(value)) {
		print_line("%s", number_format(number, json_number_value(value), 6));
	} else if (json_is_string(value)) {
		print_line("%s", json_string_value(value));
	}
}

static int show_reply(const struct invocation *invocation, enum command_id id, json_t *reply)
{
	if (reply_error(reply))
		return session_refused(invocation, reply);

	json_object_del(reply, "id");
	if (invocation->json)
		print_json(stdout, reply);
	else
		print_reply(id, reply);
	warn_of(id, reply);
	json_decref(reply);
	return EXIT_SUCCESS;
}

int request_main(const struct invocation *invocation)
{
	struct command command;
	int status = read_words(&command, invocation);
	if (status != EXIT_SUCCESS)
		return status;

	struct zinput_client *client = session_open(invocation);
	status = client ? show_reply(invocation, command.id, send_command(client, &command, invocation->top))
			: EXIT_FAILURE;
	zinput_client_free(client);
	command_clear(&command);
	return status;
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

	json_t *words = must(json_pack("[ss]", field_text(event, "name"), field_text(event, "kind")));
	const char *field;
	json_t *value;
	json_object_foreach(event, field, value) {
		char number[NUMBER_SIZE];
		if (json_is_true(value))
			json_array_append_new(words, json_string(field));
		else if (json_is_number(value))
			json_array_append_new(
				words, json_sprintf("%s=%s", field,
						    number_format(number, json_number_value(value), 4)));
	}
	char *line = join(words, " ");
	print_line("%s", line);
	free(line);
	json_decref(words);
}

static int hold_claim(const struct invocation *invocation, struct zinput_client *client, json_t *request)
{
	json_t *reply = client_call(client, request, NULL, 0);
	if (reply_error(reply))
		return session_refused(invocation, reply);

	char *unknown = join(json_object_get(reply, "unknown"), ", ");
	if (*unknown)
		complain("warning: the map in force has no control named: %s", unknown);
	free(unknown);
	json_decref(reply);

	bool json = invocation->json;
	return session_stream(client, show_value, &json);
}

int claim_main(const struct invocation *invocation)
{
	struct command command;
	int status = read_words(&command, invocation);
	if (status != EXIT_SUCCESS)
		return status;

	struct zinput_client *client = session_open(invocation);
	status = client ? hold_claim(invocation, client, json_incref(command.request)) : EXIT_FAILURE;
	zinput_client_free(client);
	command_clear(&command);
	return status;
}
