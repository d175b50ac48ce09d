#include "game_command.h"

#include "shell_words.h"
#include "text.h"

#include <fnmatch.h>
#include <string.h>

enum { MAX_NESTED_LINES = 8 };

enum {
	ASSIGNS = 1 << 0,      /* NAME=VALUE may come before the command */
	AFTER_DASHES = 1 << 1, /* the command follows "--" */
	TO_WINDOWS = 1 << 2,   /* what follows is Windows' */
	IN_WINDOWS = 1 << 3,   /* it is itself, with options as "/wait" */
	RUNS_APP = 1 << 4,     /* by flatpak's reference */
};

#define SHELLS "sh bash dash ash zsh ksh fish"

/* Each list is of patterns, with spaces between them. */
static const struct wrapper {
	const char *names;
	unsigned flags;
	const char *valued; /* options whose value is the next word */
	const char *verbs;  /* one of which comes before the command */
	const char *line;   /* options whose value is a shell's line */
	const char *code;   /* options that leave no file to name */
	unsigned operands;  /* before the command */
} wrappers[] = {
	// clang-format off
	{"env", ASSIGNS, "-u --unset -C --chdir -a --argv0", .line = "-S --split-string"},
	{"exec", 0, "-a"},
	{"gamemoderun mangohud prime-run primusrun pvkrun nvidia-offload obs-gamecapture obs-vkcapture "
	 "game-performance steam-run nohup setsid firejail dbus-run-session dbus-launch padsp aoss pw-jack "
	 "box64 box86 fexinterpreter fexloader", ASSIGNS},
	{"optirun", 0, "-b -c"},
	{"nice ionice stdbuf", 0, "-n -c -i -o -e --adjustment --class --classdata"},
	{"taskset chrt strangle", .operands = 1},
	{"timeout", 0, "-k -s --kill-after --signal", .operands = 1},
	{"systemd-run systemd-inhibit", 0, "-p -u -E --property --unit --setenv --slice --what --who --why --mode"},
	{"ld-linux*.so* ld.so", 0, "--library-path --preload --argv0"},
	{"switcherooctl", 0, "-g --gpu", "launch"},
	{"gamescope scopebuddy scb reaper steam-launch-wrapper _v2-entry-point pressure-vessel-wrap", AFTER_DASHES},
	{"flatpak", RUNS_APP, "--command --branch --arch --cwd --env --filesystem --socket --device --runtime", "run"},
	{"snap", .verbs = "run"},

	{"wine wine32 wine64 wine-stable wine-staging wine-development wine*-preloader wineconsole umu-run "
	 "org.winehq.wine", TO_WINDOWS},
	{"proton", TO_WINDOWS, .verbs = "run waitforexitandrun runinprefix"},
	{"start start.exe", IN_WINDOWS, "/[dD] /node /affinity"},
	{"explorer explorer.exe cmd cmd.exe", IN_WINDOWS},

	{SHELLS, 0, "[-+]o [-+]O -[a-z]*o --rcfile --init-file", .line = "-c -[a-z]*c -c[a-z]*"},
	{"python python[23] python[23].[0-9]* pypy pypy3", 0, "-W -X", .code = "-c"},
	{"perl ruby lua lua5.[0-9] luajit node", 0, "-I -r -l", .code = "-e -E"},
	{"java javaw java.exe javaw.exe", 0,
	 "-cp -classpath --class-path -p --module-path --add-modules --add-opens --add-exports"},
	{"mono mono-sgen dotnet love electron electron[0-9]* nw", 0, "--config"},
	// clang-format on
};

/* What toolkits and runtimes call a window or a program when the game does not say. */
#define DEFAULT_NAMES                                                                                        \
	"steam_app_* steam_proton sdl_app sdl_application glfw-application lwjgl pygame pygame?window tk "   \
	"godot godot_engine unity apprun apprun.wrapped java-lang-thread sun-awt-x11-* org.love2d.love "     \
	"main.py __main__.py -c xwayland unknown"

static bool is_among(const char *patterns, const char *word)
{
	AUTO_FREE char *copy = patterns ? text_copy(patterns) : NULL;
	for (char *rest = copy; rest;)
		if (fnmatch(strsep(&rest, " "), word, FNM_NOESCAPE) == 0)
			return true;
	return false;
}

static const struct wrapper *find_wrapper(const char *name)
{
	/* Not by fnmatch(), whose letter case follows the locale. */
	AUTO_FREE char *lower = text_fold(name);
	for (size_t i = 0; i < LENGTH(wrappers); i++)
		if (is_among(wrappers[i].names, lower))
			return &wrappers[i];
	return NULL;
}

bool game_name_is_wrapper(const char *name)
{
	return find_wrapper(name) != NULL;
}

bool game_name_is_shared(const char *name)
{
	AUTO_FREE char *lower = text_fold(name);
	return find_wrapper(name) || is_among(DEFAULT_NAMES, lower);
}

bool game_name_is_shell(const char *name)
{
	return is_among(SHELLS, name);
}

static bool is_windows_path(const char *word)
{
	return word[0] && word[1] == ':' && word[2] == '\\';
}

static const char *last_part(const char *path, bool in_windows)
{
	const char *name = path;
	for (const char *at = path; *at; at++)
		if (*at == '/' || (in_windows && (*at == '\\' || (*at == ':' && at == path + 1))))
			name = at + 1;
	return name;
}

/* It may be a folder, as in "love .". */
static char *file_name(const char *path, const char *folder, bool in_windows)
{
	const char *name = last_part(path, in_windows);
	if (name[strspn(name, ".")])
		return text_copy(name);
	AUTO_FREE char *whole = *path == '/' ? text_copy(path) : text_format("%s/%s", folder, path);
	AUTO_FREE char *real = realpath(whole, NULL);
	return text_copy(real ? last_part(real, false) : "");
}

/* Of "app/ID/ARCH/BRANCH", where all but the id may be left out. */
static char *app_name(const char *reference)
{
	if (strncmp(reference, "app/", strlen("app/")) == 0)
		reference += strlen("app/");
	return must(strndup(reference, strcspn(reference, "/")));
}

static bool is_assignment(const char *word)
{
	size_t length = strcspn(word, "=/");
	return length && word[length] == '=';
}

static bool is_option(const struct wrapper *wrapper, const char *word)
{
	/* Unlike a path, which "start /unix" takes. An empty word is the window's title. */
	if (wrapper->flags & IN_WINDOWS)
		return !*word || (*word == '/' && strcspn(word + 1, "/.") >= strcspn(word + 1, "="));
	return *word == '-' || *word == '+' || (wrapper->flags & ASSIGNS && is_assignment(word));
}

/* Where the wrapper's command begins among its own words, or 0 if it has none. */
static size_t find_command(const struct wrapper *wrapper, char *const *words, size_t count, bool *is_line)
{
	bool needs_verb = wrapper->verbs != NULL;
	unsigned operands = wrapper->operands;
	for (size_t i = 1; i < count; i++) {
		const char *word = words[i];
		if (*is_line && *word != '-')
			return i;
		if (wrapper->flags & AFTER_DASHES) {
			if (strcmp(word, "--") == 0)
				return i + 1 < count ? i + 1 : 0;
		} else if (is_among(wrapper->code, word) ||
			   (needs_verb && !is_option(wrapper, word) && !is_among(wrapper->verbs, word))) {
			return 0;
		} else if (is_option(wrapper, word)) {
			*is_line |= is_among(wrapper->line, word);
			i += is_among(wrapper->valued, word);
		} else if (needs_verb) {
			needs_verb = false;
		} else if (operands) {
			operands--;
		} else {
			return i;
		}
	}
	return 0;
}

/* Gives the name as far as these words tell it. If they end in a shell's line, that is set. */
static char *unwrap(char *const *words, size_t count, const char *folder, const char **line)
{
	bool in_windows = is_windows_path(words[0]);
	char *name = text_copy(last_part(words[0], in_windows));
	for (const struct wrapper *wrapper; (wrapper = find_wrapper(name));) {
		bool is_line = false;
		bool applies = in_windows || !(wrapper->flags & IN_WINDOWS);
		size_t start = applies ? find_command(wrapper, words, count, &is_line) : 0;
		if (!start)
			break;
		words += start;
		count -= start;
		if (is_line) {
			*line = words[0];
			break;
		}

		in_windows |= wrapper->flags & TO_WINDOWS || is_windows_path(words[0]);
		AUTO_FREE char *inner = wrapper->flags & RUNS_APP ? app_name(words[0])
								  : file_name(words[0], folder, in_windows);
		if (!*inner)
			break;
		free(name);
		name = text_copy(inner);
	}
	return name;
}

char *game_command_name(char *const *words, size_t count, const char *folder)
{
	const char *line = NULL;
	char *name = unwrap(words, count, folder, &line);
	struct strings inner = {0};
	for (int depth = 0; line && depth < MAX_NESTED_LINES; depth++) {
		struct strings outer = inner;
		inner = shell_words(line);
		strings_clear(&outer);
		line = NULL;

		size_t start = 0;
		while (start < inner.count && is_assignment(inner.items[start]))
			start++;
		if (start == inner.count)
			break;
		AUTO_FREE char *found = unwrap(inner.items + start, inner.count - start, folder, &line);
		if (*found && !strpbrk(found, "$`*")) {
			free(name);
			name = text_copy(found);
		}
	}
	strings_clear(&inner);
	return name;
}
