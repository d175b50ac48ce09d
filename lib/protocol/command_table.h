/* The shape of the table behind command.h. */
#pragma once

#include "command.h"

enum argument_type {
	ARGUMENT_FLAG,    /* bool */
	ARGUMENT_HELD,    /* bool; as a word, down or up */
	ARGUMENT_NUMBER,  /* double, from min to max unless both are 0 */
	ARGUMENT_WHOLE,   /* the same, with no fraction */
	ARGUMENT_SIZE,    /* a map's: read before all others */
	ARGUMENT_TEXT,    /* const char * */
	ARGUMENT_CHOICE,  /* const char *: one of choices */
	ARGUMENT_CONTEXT, /* const char *: a name that may stand in a list */
	ARGUMENT_KEY,     /* const char *: any name */
	ARGUMENT_KEYS,    /* const json_t *; as words, all that are left */
	ARGUMENT_WHOLES,  /* const json_t *: a list of whole numbers */
	ARGUMENT_TEXTS,   /* const json_t *: a list of strings */
};

enum presence { OPTIONAL, REQUIRED, REQUIRED_AS_WORD };

struct argument {
	const char *name; /* NULL ends the list */
	enum argument_type type;
	size_t offset;    /* of its field in struct command */
	const char *word; /* what stands for it in the usage; NULL if it cannot be given as a word */
	enum presence presence;
	double min, max;
	const char *const *choices; /* ends with NULL */
};

enum { MAX_ARGUMENTS = 13 };

struct command_spec {
	const char *name;
	const char *help;
	struct argument arguments[MAX_ARGUMENTS + 1];
};

extern const struct command_spec command_table[COMMANDS];

/* Checks the request's arguments, and fills the command's fields. Gives NULL or a refusal. */
json_t *command_read_arguments(struct command *command);
/* With a suggestion, or with the family's members if the name is only the first word of some. */
json_t *refuse_unknown_command(const char *name);
