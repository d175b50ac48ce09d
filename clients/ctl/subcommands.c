#include "subcommands.h"

#include "screen_size.h"
#include "text.h"

#include <string.h>

#define MAP_NAMES_HELP                                                                                       \
	"A word with a \"/\" or \".ini\" is a file. Names are looked up in ~/.config/zinput/maps,\n"         \
	"then in " ZINPUT_CONFDIR "/maps, then among the shipped maps.\n"
#define GAME_HELP "GAME is a key or a title from \"game list\", a Steam id, or a program's name.\n"
#define STORE_KEY_HELP "KEY is a stick's or a drag's zone, else its name; or a button's id, label or zone.\n"

// clang-format off
#define REQUEST(command) request_main, TAKES_JSON, .id = (command)

static const struct subcommand subcommands[] = {
	{REQUEST(COMMAND_STATUS)},
	{watch_main, TAKES_JSON, .name = "watch", .help = "Show the status, then each change, until interrupted."},
	{map_list_main, TAKES_JSON, .name = "map list", .help = "List the maps that can be used by name."},
	{request_main, TAKES_JSON | TAKES_TOP, MAP_NAMES_HELP, COMMAND_MAP_USE},
	{REQUEST(COMMAND_MAP_RELOAD)},
	{request_main, TAKES_JSON | TAKES_TOP, .id = COMMAND_MAP_OFF},
	{REQUEST(COMMAND_MAP_GET)},
	{game_list_main, TAKES_JSON, .name = "game list", .help = "List the games that have a map or settings of their own."},
	{game_set_main, TAKES_JSON, GAME_HELP "MAP is a name, a file, or \"none\" for no map, not even the base map.\n",
	 .name = "game set", "GAME MAP", "Give a game a map, for whenever it is in front.", 2, 2},
	{game_forget_main, TAKES_JSON, GAME_HELP, .name = "game forget", "GAME", "Drop a game's map and settings.", 1, 1},
	{game_suggest_main, TAKES_JSON | TAKES_SCREEN,
	 "GAME is a Steam game's id or name, or a key or a title from \"game list\".\n"
	 "They are made from its controller configurations in your Steam folders. Nothing is written.\n",
	 .name = "game suggest", "GAME", "List the layouts that can be made for a Steam game.", 1, 1},
	{REQUEST(COMMAND_MENU), .details = "zinput-overlay draws it. A swipe down from the middle of the top edge opens it too.\n"},
	{REQUEST(COMMAND_CONTEXT)},
	{REQUEST(COMMAND_CONTEXT_PUSH)},
	{REQUEST(COMMAND_CONTEXT_POP)},
	{REQUEST(COMMAND_CONTEXT_SET)},
	{REQUEST(COMMAND_CONTEXT_RESET)},
	{REQUEST(COMMAND_SENSITIVITY), .details = "N is from 0.001 to 1000; the default is 1.\n"},
	{REQUEST(COMMAND_OPACITY)},
	{REQUEST(COMMAND_ORIENTATION),
	 .details = "NAME is normal, left-side-up, right-side-up, upside-down, or auto to undo the correction.\n"},
	{REQUEST(COMMAND_PAUSE)},
	{REQUEST(COMMAND_RESUME)},
	{REQUEST(COMMAND_VIRTUAL_STICK), .details = STORE_KEY_HELP},
	{REQUEST(COMMAND_VIRTUAL_BUTTON), .details = STORE_KEY_HELP},
	{REQUEST(COMMAND_VIRTUAL_DRAG), .details = STORE_KEY_HELP},
	{REQUEST(COMMAND_VIRTUAL_POINTER), .details = STORE_KEY_HELP},
	{REQUEST(COMMAND_VIRTUAL_PINCH)},
	{REQUEST(COMMAND_VIRTUAL_RADIAL)},
	{REQUEST(COMMAND_VIRTUAL_STRIP)},
	{REQUEST(COMMAND_VIRTUAL_RESET)},
	{REQUEST(COMMAND_CLAIM), .details = "The claim lasts until the command is interrupted.\n"},
	{run_main, TAKES_PROGRAM,
	 "As a Steam launch option, with the whole path, which Steam's PATH may lack:\n"
	 "  " ZINPUT_BINDIR "/zinputctl run fps -- %command%\n"
	 "The MAP \"auto\" is the one that was last chosen while that game ran.\n"
	 "The game starts even if the daemon or the map is missing. The exit status is the game's.\n",
	 .name = "run", "MAP -- COMMAND...", "Use a map for as long as a game runs.", 1, 1},
	{check_main, TAKES_JSON | TAKES_SCREEN, MAP_NAMES_HELP "Warnings alone leave the exit status 0.\n",
	 .name = "check", "FILE...", "List the errors and warnings of maps.", 1, SIZE_MAX},
	{replay_main, TAKES_JSON,
	 "MAP is a name or a file. TRACE is a file, or - for stdin, with lines such as:\n"
	 "  screen 1280x800 160x100mm\n"
	 "  0   down 1 200 400     # ms, finger, x, y\n"
	 "  8   move 1 200 300\n"
	 "  20  up 1\n"
	 "  30  context push vehicle\n",
	 .name = "replay", "MAP TRACE", "Print what a game would get from a trace of touches.", 2, 2},
	{import_main, TAKES_SCREEN,
	 "FILE is a Steam Input configuration (.vdf), a Winlator layout (.icp), or - for stdin.\n"
	 "What cannot be carried over is named on stderr.\n"
	 "To keep the map:  zinputctl import game.vdf > ~/.config/zinput/maps/game.ini\n",
	 .name = "import", "FILE", "Print a layout of Steam Input or Winlator as a map.", 1, 1},
	{record_main, TAKES_JSON,
	 "It runs until interrupted, and sees touches only while a map is in use.\n"
	 "A trace shows all that was typed on the map's keyboard.\n",
	 .name = "record", .help = "Print real touches as a trace, for replay and bug reports."},
	{doctor_main, TAKES_JSON, "Warnings alone leave the exit status 0.\n",
	 .name = "doctor", .help = "Say what is wrong with this machine's set-up, and how to mend it."},
};

/* First words that are no command by themselves. */
static const struct {
	const char *name, *help;
} families[] = {
	{"map", "List, take up or drop maps."},
	{"game", "List, set, forget or suggest each game's own map."},
	{"virtual", "Work a control with no finger."},
};

static const struct {
	const char *usage, *help;
	unsigned needs;
} options[] = {
	{"--json", "Print JSON, one object a line.", TAKES_JSON},
	{"--top", "With map use and map off: change a running game's map, not the base map.", TAKES_TOP},
	{"--screen WxHmm", "The screen to check or import for (default " ASSUMED_SCREEN_TEXT "; import asks zinputd).", TAKES_SCREEN},
	{"--socket PATH", "The daemon's socket (default $ZINPUT_SOCKET, else " DEFAULT_SOCKET_PATH ")."},
	{"-h, --help", "Show the help of zinputctl, or of a command."},
	{"-V, --version", "Show the version."},
};
// clang-format on

const char *subcommand_name(const struct subcommand *subcommand)
{
	return subcommand->name ? subcommand->name : command_name(subcommand->id);
}

static const char *help_of(const struct subcommand *subcommand)
{
	return subcommand->name ? subcommand->help : command_help(subcommand->id);
}

static char *usage_of(const struct subcommand *subcommand)
{
	if (!subcommand->name)
		return command_usage(subcommand->id);
	return subcommand->arguments ? text_format("%s %s", subcommand->name, subcommand->arguments)
				     : text_copy(subcommand->name);
}

/* The second word of its name if the first is that one, else NULL. */
static const char *member_of(const struct subcommand *subcommand, const char *family)
{
	const char *name = subcommand_name(subcommand);
	size_t length = strlen(family);
	return strncasecmp(name, family, length) == 0 && name[length] == ' ' ? name + length + 1 : NULL;
}

const struct subcommand *subcommand_find(struct invocation *invocation)
{
	const struct subcommand *found = NULL;
	size_t used = 1;
	bool is_family = false;
	for (size_t i = 0; i < LENGTH(subcommands) && used == 1; i++) {
		const char *member = member_of(&subcommands[i], invocation->words[0]);
		is_family |= member != NULL;
		if (member && invocation->count > 1 && strcasecmp(member, invocation->words[1]) == 0)
			used = 2;
		if (used == 2 || strcasecmp(subcommand_name(&subcommands[i]), invocation->words[0]) == 0)
			found = &subcommands[i];
	}
	invocation->arguments = invocation->words + used;
	invocation->argument_count = invocation->count - used;
	return is_family && used == 1 && invocation->count > 1 ? NULL : found;
}

int subcommand_unknown(const struct invocation *invocation)
{
	const char *first = invocation->words[0];
	json_auto_t *members = must(json_array());
	struct suggestion command = {.word = first};
	struct suggestion member = {.word = invocation->words[1]};
	for (size_t i = 0; i < LENGTH(subcommands); i++) {
		const char *name = member_of(&subcommands[i], first);
		suggestion_offer(&command, subcommand_name(&subcommands[i]));
		if (name)
			json_array_append_new(members, json_string(name));
		if (name && member.word)
			suggestion_offer(&member, name);
	}
	for (size_t i = 0; i < LENGTH(families); i++)
		suggestion_offer(&command, families[i].name);

	for (size_t i = 0; i < LENGTH(subcommands) && !command.best; i++) {
		const char *last_word = strchr(subcommand_name(&subcommands[i]), ' ');
		if (last_word && text_is(first, last_word + 1))
			command.best = subcommand_name(&subcommands[i]);
	}

	AUTO_FREE char *list = list_join(members, ", ");
	AUTO_FREE char *unknown = suggestion_message(*list && member.word ? &member : &command, "command");
	if (!*list)
		return print_usage_error(NULL, "%s", unknown);
	if (member.word)
		return print_usage_error(first, "%s\n%s takes: %s", unknown, first, list);
	return print_usage_error(first, "%s needs one of: %s", first, list);
}

static void print_options(unsigned takes)
{
	puts("\nOptions, anywhere on the line:");
	for (size_t i = 0; i < LENGTH(options); i++)
		if (!options[i].needs || takes & options[i].needs)
			printf("  %-16s %s\n", options[i].usage, options[i].help);
}

void subcommand_offer_options(unsigned takes)
{
	for (size_t i = 0; i < LENGTH(options); i++) {
		const char *name = strstr(options[i].usage, "--");
		AUTO_FREE char *word = must(strndup(name, strcspn(name, " ")));
		if (!options[i].needs || takes & options[i].needs)
			complete_offer(word, options[i].help);
	}
}

void subcommand_offer_names(const char *family)
{
	for (size_t i = 0; i < LENGTH(subcommands); i++) {
		const char *name =
			family ? member_of(&subcommands[i], family) : subcommand_name(&subcommands[i]);
		if (name && !strchr(name, ' '))
			complete_offer(name, help_of(&subcommands[i]));
	}
	for (size_t i = 0; i < LENGTH(families) && !family; i++)
		complete_offer(families[i].name, families[i].help);
}

void subcommand_print_all(void)
{
	puts("Usage: zinputctl COMMAND [ARGUMENT...] [OPTION...]\n"
	     "Control zinputd, which turns touches into a keyboard, a mouse and a gamepad.\n\nCommands:");
	for (size_t i = 0; i < LENGTH(subcommands); i++) {
		AUTO_FREE char *usage = usage_of(&subcommands[i]);
		printf("  %-27s %s\n", usage, help_of(&subcommands[i]));
	}
	print_options(~0U);
	puts("\nExit status: 0 done, 1 refused or failed, 2 bad usage. See zinputctl(1).");
}

bool subcommand_print_help(const char *name)
{
	unsigned takes = 0;
	bool found = false;
	for (size_t i = 0; i < LENGTH(subcommands); i++) {
		const struct subcommand *subcommand = &subcommands[i];
		bool is_named = strcasecmp(subcommand_name(subcommand), name) == 0;
		if (!is_named && !member_of(subcommand, name))
			continue;

		AUTO_FREE char *usage = usage_of(subcommand);
		printf("%s zinputctl %s\n         %s\n", found ? "   or:" : "Usage:", usage,
		       help_of(subcommand));
		if (is_named && subcommand->details)
			printf("\n%s", subcommand->details);
		takes |= subcommand->takes;
		found = true;
	}
	if (found)
		print_options(takes);
	return found;
}
