/* zinputctl's command line. */
#include "subcommands.h"

#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <string.h>

enum { OPTION_WORD = 1, OPTION_JSON = 256, OPTION_SOCKET, OPTION_SCREEN, OPTION_TOP };

static const struct option options[] = {
	{"help", no_argument, NULL, 'h'},
	{"version", no_argument, NULL, 'V'},
	{"json", no_argument, NULL, OPTION_JSON},
	{"socket", required_argument, NULL, OPTION_SOCKET},
	{"screen", required_argument, NULL, OPTION_SCREEN},
	{"top", no_argument, NULL, OPTION_TOP},
	{0},
};

static bool is_negative_number(const char *word)
{
	return word[0] == '-' && isdigit((unsigned char)word[word[1] == '.' ? 2 : 1]);
}

static int read_option(struct invocation *invocation, int option, const char *word)
{
	switch (option) {
	case OPTION_WORD:
		invocation->words[invocation->count++] = optarg;
		break;
	case OPTION_SOCKET:
		invocation->socket = optarg;
		return *optarg ? EXIT_SUCCESS : print_usage_error(NULL, "--socket needs a path");
	case OPTION_SCREEN:
		invocation->screen = optarg;
		break;
	case ':':
		return print_usage_error(NULL, "%s needs a value", word);
	case '?':
		return print_usage_error(NULL, "unknown option \"%s\"", word);
	default:
		invocation->json |= option == OPTION_JSON;
		invocation->top |= option == OPTION_TOP;
		invocation->help |= option == 'h';
		invocation->version |= option == 'V';
	}
	return EXIT_SUCCESS;
}

static int read_command_line(struct invocation *invocation, int argc, char **argv)
{
	int status = EXIT_SUCCESS;
	while (optind < argc && status == EXIT_SUCCESS && strcmp(argv[optind], "--") != 0) {
		const char *word = argv[optind];
		if (is_negative_number(word))
			invocation->words[invocation->count++] = argv[optind++];
		else
			status =
				read_option(invocation, getopt_long(argc, argv, "-:hV", options, NULL), word);
	}
	if (status != EXIT_SUCCESS || optind >= argc)
		return status;

	if (invocation->count && strcasecmp(invocation->words[0], "run") == 0)
		invocation->program = argv + optind + 1;
	else
		while (++optind < argc)
			invocation->words[invocation->count++] = argv[optind];
	return EXIT_SUCCESS;
}

static int check_usage(const struct subcommand *subcommand, const struct invocation *invocation)
{
	const char *name = subcommand_name(subcommand);
	if (invocation->json && !(subcommand->takes & TAKES_JSON))
		return print_usage_error(name, "%s does not take --json", name);
	if (invocation->top && !(subcommand->takes & TAKES_TOP))
		return print_usage_error(name, "--top is only for map use and map off");
	if (invocation->screen && !(subcommand->takes & TAKES_SCREEN))
		return print_usage_error(name, "%s does not take --screen", name);

	bool lacks_program =
		subcommand->takes & TAKES_PROGRAM && (!invocation->program || !*invocation->program);
	if (!subcommand->name || (!lacks_program && invocation->argument_count >= subcommand->min_arguments &&
				  invocation->argument_count <= subcommand->max_arguments))
		return EXIT_SUCCESS;
	if (!subcommand->arguments)
		return print_usage_error(name, "%s takes no arguments", name);
	return print_usage_error(name, "expected: %s %s", name, subcommand->arguments);
}

static int dispatch(struct invocation invocation)
{
	if (invocation.count && strcasecmp(invocation.words[0], "help") == 0) {
		invocation.help = true;
		invocation.words++;
		invocation.count--;
	}
	if (invocation.version) {
		puts("zinputctl " ZINPUT_VERSION);
		return EXIT_SUCCESS;
	}
	if (invocation.count == 0 && invocation.help) {
		subcommand_print_all();
		return EXIT_SUCCESS;
	}
	if (invocation.count == 0)
		return print_usage_error(
			NULL, "a command is missing, such as: status, map list, map use NAME, doctor");

	const struct subcommand *subcommand = subcommand_find(&invocation);
	if (invocation.help &&
	    subcommand_print_help(subcommand ? subcommand_name(subcommand) : invocation.words[0]))
		return EXIT_SUCCESS;
	if (!subcommand)
		return subcommand_unknown(&invocation);

	int status = check_usage(subcommand, &invocation);
	return status == EXIT_SUCCESS ? subcommand->run(&invocation) : status;
}

int main(int argc, char **argv)
{
	if (argc > 1 && strcmp(argv[1], "--complete") == 0)
		return complete_main((size_t)argc - 2, argv + 2);

	struct invocation invocation = {.words = allocate((size_t)argc + 1, sizeof(char *))};
	int status = read_command_line(&invocation, argc, argv);
	if (status == EXIT_SUCCESS)
		status = dispatch(invocation);
	free(invocation.words);

	if (fflush(stdout) != 0 || ferror(stdout)) {
		print_complaint("cannot write the output: %s", strerror(errno));
		return EXIT_FAILURE;
	}
	return status;
}
