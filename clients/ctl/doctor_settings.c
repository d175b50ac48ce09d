/* Whether zinputd would start with zinput.conf and panels.ini as they are now. */
#include "doctor.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define LOG_PREFIX "zinputd: "

enum { EXIT_CANNOT_RUN = 126 };

static const char *const files[] = {ZINPUT_CONFDIR "/zinput.conf", ZINPUT_CONFDIR "/panels.ini",
				    ZINPUT_DATADIR "/panels.ini"};

/* zinputd --check runs as this user, and so cannot tell. */
static bool examine_modes(json_t *findings, const struct account *service)
{
	bool readable = true;
	for (size_t i = 0; i <= LENGTH(files); i++) {
		const char *path = i ? files[i - 1] : ZINPUT_CONFDIR;
		if (!account_is_kept_out(service, path))
			continue;
		AUTO_FREE char *fix = text_format("sudo chmod a+rX %s && " RESTART, path);
		report(findings, "settings", VERDICT_PROBLEM, fix, "%s: the user zinput may not read it",
		       path);
		readable = false;
	}
	return readable;
}

static _Noreturn void become_check(const char *program, int output)
{
	dup2(output, STDERR_FILENO);
	dup2(output, STDOUT_FILENO);
	/* The service does not have this user's variables. */
	unsetenv("ZINPUT_DATADIR");
	/* A file that hangs the daemon would hang this too. */
	alarm((unsigned)(client_timeout_ms() + 999) / 1000);
	execl(program, program, "--check", NULL);
	dprintf(STDERR_FILENO, "%s\n", strerror(errno));
	_exit(EXIT_CANNOT_RUN);
}

/* Gives the exit status, or -1. */
static int run_check(const char *program, struct strings *lines)
{
	int ends[2];
	if (pipe2(ends, O_CLOEXEC) != 0)
		return -1;
	pid_t child = fork();
	if (child == 0)
		become_check(program, ends[1]);
	close(ends[1]);

	FILE *output = must(fdopen(ends[0], "r"));
	AUTO_FREE char *line = NULL;
	for (size_t size = 0; getline(&line, &size, output) > 0;) {
		const char *text = line + (strstr(line, LOG_PREFIX) == line ? strlen(LOG_PREFIX) : 0);
		strings_add(lines, must(strndup(text, strcspn(text, "\n"))));
	}
	fclose(output);

	int status;
	return child > 0 && waitpid(child, &status, 0) == child && WIFEXITED(status) ? WEXITSTATUS(status)
										     : -1;
}

static const char *file_named_by(const char *line)
{
	for (size_t i = 0; i < LENGTH(files); i++)
		if (strstr(line, files[i]) == line && line[strlen(files[i])] == ':')
			return files[i];
	return NULL;
}

/* The line is "FILE:LINE: cause" or "FILE: cause". Gives whether the daemon would fail by it. */
static bool examine_line(json_t *findings, const char *line, bool is_service)
{
	const char *file = file_named_by(line);
	if (file && access(file, R_OK) != 0 && errno == EACCES) {
		report(findings, "settings", VERDICT_WARNING, "sudo zinputctl doctor",
		       "you may not read %s, so it is not checked", file);
		return false;
	}

	AUTO_FREE char *text = NULL;
	size_t size;
	AUTO_FREE char *fix = NULL;
	if (file && read_file(file, MAX_MAP_BYTES, &text, &size) == 0)
		fix = text_format("sudoedit %s", file);
	else if (file)
		fix = text_format("sudo mv %s %s.unread", file, file);
	if (fix && is_service)
		text_append(&fix, " && " RESTART);
	report(findings, "settings", VERDICT_PROBLEM, fix, "%s", line);
	return true;
}

bool examine_settings(json_t *findings, const struct account *daemon)
{
	if (daemon->is_service && !examine_modes(findings, daemon))
		return false;

	AUTO_FREE char *self = realpath("/proc/self/exe", NULL);
	AUTO_FREE char *program = text_format("%s/zinputd", self ? dirname(self) : ZINPUT_BINDIR);
	struct strings lines = {0};
	int status = run_check(program, &lines);

	bool would_start = true;
	if (status == EXIT_SUCCESS)
		report(findings, "settings", VERDICT_OK, NULL, "zinput.conf and panels.ini have no mistakes");
	else if (status != EXIT_FAILURE || lines.count == 0)
		report(findings, "settings", VERDICT_WARNING, NULL, "cannot check them with %s --check: %s",
		       program, lines.count ? lines.items[0] : "it gave no answer");
	else
		for (size_t i = 0; i < lines.count; i++)
			would_start &= !examine_line(findings, lines.items[i], daemon->is_service);
	strings_clear(&lines);
	return would_start;
}
