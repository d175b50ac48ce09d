#include "editor.h"
#include "launch.h"
#include "map_files.h"
#include "remote.h"
#include "screen_size.h"
#include "storage.h"

#include <err.h>
#include <getopt.h>
#include <unistd.h>

#define USAGE                                                                                                \
	"Usage: zinput-editor [OPTION]... [MAP]\n"                                                           \
	"Pick the touch controls in use, and lay out your own.\n"                                            \
	"MAP is a map's name or file, or a Winlator layout (.icp).\n\n"                                      \
	"  --background FILE  lay the controls out over this picture of the game\n"                          \
	"  --screen WxHmm     the size of the screen that the map is for, such as 151x94mm\n"                \
	"  --socket PATH      the daemon's socket\n"                                                         \
	"  --help, --version\n"

enum { EXIT_USAGE = 2 };

struct arguments {
	const char *map, *background, *socket;
};

static void read_screen(const char *text)
{
	char *error;
	if (!screen_size_parse(text, &editor.given_screen, &error))
		errx(EXIT_USAGE, "--screen \"%s\": %s", text, error);
}

static struct arguments read_arguments(int count, char **words)
{
	static const struct option options[] = {
		{"background", required_argument, NULL, 'b'}, {"screen", required_argument, NULL, 'm'},
		{"socket", required_argument, NULL, 's'},     {"help", no_argument, NULL, 'h'},
		{"version", no_argument, NULL, 'v'},          {0},
	};
	struct arguments arguments = {0};
	for (int option; (option = getopt_long(count, words, "h", options, NULL)) != -1;) {
		switch (option) {
		case 'b':
			arguments.background = optarg;
			break;
		case 'm':
			read_screen(optarg);
			break;
		case 's':
			arguments.socket = optarg;
			break;
		case 'h':
			fputs(USAGE, stdout);
			exit(EXIT_SUCCESS);
		case 'v':
			puts("zinput-editor " ZINPUT_VERSION);
			exit(EXIT_SUCCESS);
		default:
			errx(EXIT_USAGE, "see zinput-editor --help");
		}
	}
	if (count - optind > 1)
		errx(EXIT_USAGE, "give at most one map; see zinput-editor --help");
	arguments.map = words[optind];
	return arguments;
}

static void on_status(void)
{
	if (!editor.window)
		return;
	window_measure();
	home_show_status();
}

/* No autostart has run just after the installation, or in Steam's gaming mode. It forks, so it comes before
 * GTK's threads. */
static void start_overlay(const char *socket)
{
	int editor_process = launch_watch_process(getpid());
	if (editor_process < 0)
		return;
	launch_overlay(socket, editor_process);
	close(editor_process);
}

int main(int count, char **words)
{
	struct arguments arguments = read_arguments(count, words);
	g_autofree char *error = NULL;
	g_autofree char *path = arguments.map ? map_files_find(arguments.map, &error) : NULL;
	if (error)
		errx(EXIT_FAILURE, "%s", error);

	start_overlay(arguments.socket);
	g_set_prgname("zinput-editor");
	if (!gtk_init_check(NULL, NULL))
		errx(EXIT_FAILURE, "cannot open a display; is WAYLAND_DISPLAY or DISPLAY set?");

	gtk_widget_set_default_direction(GTK_TEXT_DIR_LTR);
	g_object_set(gtk_settings_get_default(), "gtk-primary-button-warps-slider", true, NULL);

	remote_start(arguments.socket, on_status);
	window_open();
	home_reload(path ? path : remote_map("path"));
	if (path)
		editing_open(path);
	if (arguments.background)
		backdrop_load(arguments.background);
	gtk_widget_show(editor.window);

	gtk_main();
	return EXIT_SUCCESS;
}
