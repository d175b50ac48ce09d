/* From the words of a command line or a trace to a request. */
#include "command_table.h"

#include "text.h"

#include <string.h>

static json_t *refuse_usage(enum command_id id, const char *word, const char *fault)
{
	AUTO_FREE char *usage = command_usage(id);
	if (!word)
		return refusal(ERROR_BAD_REQUEST, "%s is missing; expected: %s", fault, usage);
	return refusal(ERROR_BAD_REQUEST, "\"%s\" %s; expected: %s", EXCERPT(word), fault, usage);
}

static json_t *find_command(struct command *command, size_t count, char *const *words, size_t *used)
{
	AUTO_FREE char *joined = count > 1 ? text_format("%s %s", words[0], words[1]) : text_copy(words[0]);
	AUTO_FREE char *both = text_fold(joined);
	AUTO_FREE char *first = text_fold(words[0]);
	size_t length = strlen(first);
	bool is_family = false;

	*used = 0;
	for (enum command_id id = 0; id < COMMANDS; id++) {
		const char *name = command_name(id);
		bool has_two_words = strchr(name, ' ');
		is_family |= strncmp(name, first, length) == 0 && name[length] == ' ';
		if (strcmp(name, has_two_words ? both : first) == 0) {
			command->id = id;
			*used = has_two_words && count > 1 ? 2 : 1;
		}
	}

	/* "context psuh" is a slip in a family, not "context" with a word too many. */
	bool found = *used == 2 || (*used == 1 && (!is_family || count == 1));
	return found ? NULL : refuse_unknown_command(is_family ? both : first);
}

static json_t *word_to_json(enum argument_type type, const char *word)
{
	static const char *const held[] = {"up", "down", NULL};
	double number;
	AUTO_FREE char *text = type == ARGUMENT_CHOICE ? text_fold(word) : text_repair(word, strlen(word));
	if (type == ARGUMENT_NUMBER || type == ARGUMENT_WHOLE)
		return number_parse(word, &number, NULL) ? json_real(number) : NULL;
	if (type == ARGUMENT_HELD)
		return text_find(held, word) < 0 ? NULL : json_boolean(text_find(held, word));
	return json_string(type == ARGUMENT_TEXT || type == ARGUMENT_CHOICE ? text : word);
}

static const char *fault_of(enum argument_type type, const char *word)
{
	if (type == ARGUMENT_NUMBER || type == ARGUMENT_WHOLE)
		return strchr(word, ',') ? "is not a number (write 1.5, with no comma)" : "is not a number";
	return type == ARGUMENT_HELD ? "is neither down nor up" : "is not UTF-8";
}

static json_t *add_word(struct command *command, const struct argument *argument, const char *word)
{
	json_t *value = word_to_json(argument->type, word);
	if (!value)
		return refuse_usage(command->id, word, fault_of(argument->type, word));

	if (argument->type != ARGUMENT_KEYS) {
		json_object_set_new(command->request, argument->name, value);
		return NULL;
	}
	if (!json_object_get(command->request, argument->name))
		json_object_set_new(command->request, argument->name, json_array());
	json_array_append_new(json_object_get(command->request, argument->name), value);
	return NULL;
}

static json_t *add_words(struct command *command, size_t count, char *const *words)
{
	size_t used = 0;
	for (const struct argument *argument = command_table[command->id].arguments; argument->name;
	     argument++) {
		if (!argument->word)
			continue;
		if (used == count)
			return argument->presence == OPTIONAL
				       ? NULL
				       : refuse_usage(command->id, NULL, argument->word);
		do {
			json_t *reply = add_word(command, argument, words[used++]);
			if (reply)
				return reply;
		} while (argument->type == ARGUMENT_KEYS && used < count);
	}
	return used < count ? refuse_usage(command->id, words[used], "is a word too many") : NULL;
}

json_t *command_from_words(struct command *command, size_t count, char *const *words)
{
	*command = (struct command){0};
	if (count == 0)
		return refusal(ERROR_BAD_REQUEST, "a command is missing");

	size_t used;
	json_t *reply = find_command(command, count, words, &used);
	if (reply)
		return reply;

	command->request = must(json_pack("{ss}", "command", command_name(command->id)));
	reply = add_words(command, count - used, words + used);
	if (!reply)
		reply = command_read_arguments(command);
	/* A file's name need not be UTF-8, as the request's copy is. */
	if (!reply && command->id == COMMAND_MAP_USE)
		command->path = words[used];
	return reply;
}

static void write_text(FILE *stream, const char *text)
{
	bool is_plain = *text;
	for (const char *at = text; *at; at++)
		is_plain &= (unsigned char)*at > ' ' && (unsigned char)*at < 0x7f && !strchr("\"'#;", *at);
	fputs(is_plain ? " " : " \"", stream);
	for (; *text; text++)
		fprintf(stream, !is_plain && (*text == '"' || *text == '\\') ? "\\%c" : "%c", *text);
	fputs(is_plain ? "" : "\"", stream);
}

static void write_word(FILE *stream, const json_t *value)
{
	if (json_is_string(value))
		write_text(stream, json_string_value(value));
	else if (json_is_number(value))
		fprintf(stream, " %s", DECIMAL(json_number_value(value), 9));
	else if (json_is_boolean(value))
		fputs(json_is_true(value) ? " down" : " up", stream);
}

char *command_to_words(const json_t *request)
{
	enum command_id id = command_find(json_string_value(json_object_get(request, "command")));
	if (id == COMMANDS)
		return NULL;

	char *words;
	size_t size;
	FILE *stream = must(open_memstream(&words, &size));
	fputs(command_name(id), stream);
	for (const struct argument *argument = command_table[id].arguments; argument->name; argument++) {
		const json_t *value = argument->word ? json_object_get(request, argument->name) : NULL;
		write_word(stream, value);
		for (size_t i = 0; i < json_array_size(value); i++)
			write_word(stream, json_array_get(value, i));
	}
	fclose(stream);
	return must(words);
}
