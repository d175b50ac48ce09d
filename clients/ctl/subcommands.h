/* zinputctl's commands: those of the protocol's table that people type, and its own. */
#pragma once

#include "ctl.h"

enum { TAKES_JSON = 1 << 0, TAKES_TOP = 1 << 1, TAKES_SCREEN = 1 << 2, TAKES_PROGRAM = 1 << 3 };

struct subcommand {
	int (*run)(const struct invocation *invocation);
	unsigned takes;
	const char *details; /* more lines for its own --help */

	/* With no name, the protocol's table has the name, the usage and the help, and checks the words. */
	enum command_id id;
	const char *name, *arguments, *help;
	size_t min_arguments, max_arguments;
};

const char *subcommand_name(const struct subcommand *subcommand);
/* Sets the invocation's arguments. Gives NULL if the words name no command. */
const struct subcommand *subcommand_find(struct invocation *invocation);
/* Says what the words may have been meant to be. Gives EXIT_USAGE. */
int subcommand_unknown(const struct invocation *invocation);

void subcommand_print_all(void);
/* For a command, or for all that begin with that word. Gives false if there is none. */
bool subcommand_print_help(const char *name);

/* For the shells' completions. The words are those after "zinputctl", up to the one being typed. */
int complete_main(size_t count, char **words);
/* The help may be NULL. */
void complete_offer(const char *word, const char *help);
void subcommand_offer_options(unsigned takes);
/* The second words of a family or, for NULL, the first words. */
void subcommand_offer_names(const char *family);
