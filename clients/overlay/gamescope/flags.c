#include "flags.h"

#include "text.h"

#include <getopt.h>
#include <glib.h>

enum { FORCE_ORIENTATION = 256, XWAYLAND_COUNT, MAX_SIDE = 16384 };

static int side_of(const char *text)
{
	return (int)CLAMP(strtol(text, NULL, 10), 0, MAX_SIDE);
}

struct gamescope_flags gamescope_flags_parse(char **words)
{
	/* In the order of enum orientation, and of enum scaler. */
	static const char *const sides[] = {"auto", "normal", "left", "upsidedown", "right", NULL};
	static const char *const scalers[] = {"auto", "integer", "fit", "fill", "stretch", NULL};
	static const struct option options[] = {
		{"output-width", required_argument, NULL, 'W'},
		{"output-height", required_argument, NULL, 'H'},
		{"scaler", required_argument, NULL, 'S'},
		{"force-orientation", required_argument, NULL, FORCE_ORIENTATION},
		{"xwayland-count", required_argument, NULL, XWAYLAND_COUNT},
		{0},
	};
	struct gamescope_flags flags = {0};
	int count = (int)g_strv_length(words);

	/* The other letters that take a value are listed, so that it is not read as more letters. */
	optind = opterr = 0;
	for (int option;
	     (option = getopt_long(count, words, "-W:H:S:w:h:r:m:F:o:O:R:T:C:s:", options, NULL)) != -1;) {
		if (option == 'W')
			flags.output.width = side_of(optarg);
		else if (option == 'H')
			flags.output.height = side_of(optarg);
		else if (option == 'S')
			flags.scaler = MAX(text_find(scalers, optarg), 0);
		else if (option == FORCE_ORIENTATION)
			flags.orientation = MAX(text_find(sides, optarg), 0);
		else if (option == XWAYLAND_COUNT)
			flags.servers = side_of(optarg);
	}
	if (flags.output.width == 0)
		flags.output.width = flags.output.height * 16 / 9;
	return flags;
}

struct gamescope_flags gamescope_flags_read(pid_t pid)
{
	g_autofree char *path = g_strdup_printf("/proc/%d/cmdline", pid);
	g_autofree char *text = NULL;
	size_t size = 0;
	if (!g_file_get_contents(path, &text, &size, NULL) || size == 0)
		return (struct gamescope_flags){0};

	g_autoptr(GPtrArray) words = g_ptr_array_new();
	for (char *word = text; word < text + size; word += strlen(word) + 1)
		g_ptr_array_add(words, word);
	g_ptr_array_add(words, NULL);
	return gamescope_flags_parse((char **)words->pdata);
}
