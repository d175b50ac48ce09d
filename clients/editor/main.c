#include "clipboard.h"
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
	"MAP is a map's name or file, a Steam Input configuration (.vdf, .bin),\n"                           \
	"or a Winlator layout (.icp).\n\n"                                                                   \
	"  --background FILE  lay the controls out over this picture of the game\n"                          \
	"  --screen WxHmm     the size of the screen that the map is for, such as 151x94mm\n"                \
	"  --socket PATH      the daemon's socket\n"                                                         \
	"  --help, --version\n"

enum { EXIT_USAGE = 2 };

static const char *background, *socket_option, *screen;
static char *path_to_open;

/* Gives the map, or NULL. */
static const char *read_arguments(int count, char **words)
{
	static const struct option options[] = {
		{"background", required_argument},   {"socket", required_argument},
		{"screen", required_argument},       {"help", no_argument, NULL, 'h'},
		{"version", no_argument, NULL, 'v'}, {0},
	};
	const char **values[] = {&background, &socket_option, &screen};
	for (int option, index = 0; (option = getopt_long(count, words, "h", options, &index)) != -1;) {
		if (option == '?')
			errx(EXIT_USAGE, "see zinput-editor --help");
		if (option) {
			fputs(option == 'h' ? USAGE : "zinput-editor " ZINPUT_VERSION "\n", stdout);
			exit(EXIT_SUCCESS);
		}
		*values[index] = optarg;
	}
	char *error;
	if (screen && !screen_size_parse(screen, &editor.given_screen, &error))
		errx(EXIT_USAGE, "--screen \"%s\": %s", screen, error);
	if (count - optind > 1)
		errx(EXIT_USAGE, "give at most one map; see zinput-editor --help");
	return words[optind];
}

/* An import is for the real screen, so it waits until the daemon has told of that, or cannot. */
static void open_when_ready(void)
{
	bool awaits_screen =
		editor.given_screen.width <= 0 && remote.connection && !remote.status && !remote.is_silent;
	if (!path_to_open || (awaits_screen && storage_would_import(path_to_open)))
		return;
	g_autofree char *path = g_steal_pointer(&path_to_open);
	if (!editor.document)
		editing_open(path);
}

static void on_status(void)
{
	if (!editor.window)
		return;
	window_measure();
	open_when_ready();
	home_pick_map_in_use();
	home_show_status();
	quitting_follow_daemon();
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

static void stay_for_the_clipboard(void)
{
	remote_stop();
	gtk_widget_hide(editor.window);
	warnx("keeping what was copied, for %d minutes or until something else is", CLIPBOARD_MINUTES);
	clipboard_serve();
}

int main(int count, char **words)
{
	const char *map = read_arguments(count, words);
	g_autofree char *error = NULL;
	path_to_open = map ? map_files_find(map, &error) : NULL;
	if (error)
		errx(EXIT_FAILURE, "%s", error);

	start_overlay(socket_option);
	g_set_prgname("zinput-editor");
	g_unsetenv("GTK_THEME");
	if (!gtk_init_check(NULL, NULL))
		errx(EXIT_FAILURE, "cannot open a display; is WAYLAND_DISPLAY or DISPLAY set?");

	gtk_widget_set_default_direction(GTK_TEXT_DIR_LTR);
	/* A theme with no looks, as style.css has all of ours, and another could shrink a target. */
	g_object_set(gtk_settings_get_default(), "gtk-theme-name", "zinput",
		     "gtk-primary-button-warps-slider", true, NULL);

	remote_start(socket_option, on_status);
	window_open();
	home_reload(path_to_open);
	home_pick_map_in_use();
	open_when_ready();
	if (background)
		menu_load_backdrop(background);
	gtk_widget_show(editor.window);

	gtk_main();
	if (clipboard_is_ours())
		stay_for_the_clipboard();
	return EXIT_SUCCESS;
}
