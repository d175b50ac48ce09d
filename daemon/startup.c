#include "startup.h"

#include "log.h"
#include "map_files.h"
#include "saved.h"
#include "text.h"

#include <errno.h>
#include <getopt.h>
#include <libgen.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define DEFAULT_CONFIG ZINPUT_CONFDIR "/zinput.conf"

enum { EXIT_USAGE = 2 };

static const char usage[] =
	"Usage: zinputd [OPTION]...\n"
	"Turns touches into keys, mouse and gamepad events, by a map.\n"
	"\n"
	"  --config FILE       read FILE, not " DEFAULT_CONFIG "\n"
	"  --map NAME|FILE     start with this map\n"
	"  --socket PATH       listen here, not on $ZINPUT_SOCKET or /run/zinput.sock\n"
	"  --device PATH       use only this touchscreen; may be repeated\n"
	"  --orientation NAME  auto, " ORIENTATION_CHOICES "\n"
	"  --check             only read the settings, and name what is wrong in them\n"
	"  --help, --version\n"
	"\n"
	"To get the screen back, hold both top corners for 1.5 s; on a screen that tracks\n"
	"one finger, either for 4 s. See zinputd(8).\n";

static _Noreturn void exit_for_usage(char *message)
{
	if (message)
		log_error(message);
	fputs("Try: zinputd --help\n", stderr);
	exit(EXIT_USAGE);
}

struct flags startup_read_flags(struct daemon *daemon, int argc, char **argv)
{
	static const struct option options[] = {
		{"config", required_argument, NULL, 'c'},
		{"map", required_argument, NULL, 'm'},
		{"socket", required_argument, NULL, 's'},
		{"device", required_argument, NULL, 'd'},
		{"orientation", required_argument, NULL, 'o'},
		{"help", no_argument, NULL, 'h'},
		{"version", no_argument, NULL, 'V'},
		{"check", no_argument, NULL, 'k'},
		{0},
	};
	struct flags flags = {0};
	AUTO_FREE char *error = NULL;
	for (int option, index; (option = getopt_long(argc, argv, "h", options, &index)) != -1;) {
		if (strchr("cmsdo", option) && !*optarg)
			exit_for_usage(text_format("--%s: the value is empty", options[index].name));
		switch (option) {
		case 'c':
			flags.config = optarg;
			break;
		case 'm':
			flags.map = optarg;
			break;
		case 's':
			flags.socket = optarg;
			break;
		case 'd':
			strings_add(&daemon->input.device_paths, text_copy(optarg));
			break;
		case 'o':
			if (!orientation_parse(optarg, &daemon->hints.flag, &error))
				exit_for_usage(text_format("--orientation: %s", error));
			break;
		case 'k':
			flags.only_checks = true;
			break;
		case 'h':
			fputs(usage, stdout);
			exit(EXIT_SUCCESS);
		case 'V':
			puts("zinputd " ZINPUT_VERSION);
			exit(EXIT_SUCCESS);
		default:
			exit_for_usage(NULL);
		}
	}
	if (optind < argc)
		exit_for_usage(text_format("unexpected \"%s\"; a map is given with --map", argv[optind]));
	return flags;
}

/* A file that may be missing then reads as empty. */
static char *read_settings(const char *path, bool may_be_missing, size_t *size, char **error)
{
	char *text;
	int result = read_file(path, MAX_MAP_BYTES, &text, size);
	if (result == 0)
		return text;
	*size = 0;
	if (result == -ENOENT && may_be_missing)
		return text_copy("");
	fail(error, "%s: %s", path, strerror(-result));
	return NULL;
}

static bool check_problems(struct problems *problems, const char *path, char **error)
{
	if (problems->count == 0)
		return true;
	problems_sort(problems);
	*error = problems_format(problems, path, "");
	problems_clear(problems);
	return false;
}

static char *read_dmi(const char *path)
{
	size_t size;
	char *text = read_settings(path, true, &size, NULL);
	while (text && size > 0 && strchr(" \n", text[size - 1]))
		text[--size] = '\0';
	return text ? text : text_copy("");
}

static bool read_panels(struct panel_hint *hint, const char *folder, char **error)
{
	size_t size;
	AUTO_FREE char *path = text_format("%s/panels.ini", folder);
	AUTO_FREE char *text = read_settings(path, true, &size, error);
	if (!text)
		return false;
	AUTO_FREE char *vendor = read_dmi("/sys/class/dmi/id/sys_vendor");
	AUTO_FREE char *product = read_dmi("/sys/class/dmi/id/product_name");
	struct problems problems = {0};
	panels_read(hint, vendor, product, text, size, &problems);
	return check_problems(&problems, path, error);
}

bool startup_read_config(struct daemon *daemon, const struct flags *flags, char **error)
{
	size_t size;
	AUTO_FREE char *path = text_copy(flags->config ? flags->config : DEFAULT_CONFIG);
	AUTO_FREE char *text = read_settings(path, !flags->config, &size, error);
	if (!text)
		return false;
	struct problems problems = {0};
	config_read(&daemon->config, text, size, &problems);
	daemon->hints.config = daemon->config.panel;
	return check_problems(&problems, path, error) &&
	       read_panels(&daemon->hints.panel_data, data_folder(), error) &&
	       read_panels(&daemon->hints.panel_data, dirname(path), error);
}

static bool load_start_map(struct daemon *daemon, const char *name, char **error)
{
	size_t size;
	struct chosen_map chosen;
	AUTO_FREE char *text = NULL, *path = map_files_find(name, error);
	if (!path || !(text = map_read_file(path, &size, error)) ||
	    !chosen_map_parse(&chosen, path, text, size, geteuid(), error))
		return false;
	layers_set_map(&daemon->layers, layers_own_base(&daemon->layers, ANYONE), chosen);
	return true;
}

bool startup_choose_map(struct daemon *daemon, const struct flags *flags, char **error)
{
	const char *name = flags->map ? flags->map : daemon->config.map;
	daemon->start_map = text_printable(name ? name : "");
	if (saved_restore_maps(daemon) || !name)
		return true;
	if (flags->map)
		return load_start_map(daemon, name, error);
	/* The service stays up, so that another map can be picked without a keyboard. */
	char *reason = NULL;
	if (!load_start_map(daemon, name, &reason)) {
		log_error(reason);
		log_line("starting without the map that zinput.conf names");
	}
	return true;
}
