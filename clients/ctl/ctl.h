/* What zinputctl's commands share. */
#pragma once

#include "client.h"
#include "command.h"
#include "fields.h"
#include "geometry.h"
#include "problem.h"

enum { EXIT_USAGE = 2 };

#define ONE_FINGER_WAY_OUT "hold one finger in a top corner for 4 s"

/* A command line, with its options taken out. */
struct invocation {
	size_t count;
	char **words; /* the command's name too; ends with NULL */
	size_t argument_count;
	char **arguments; /* the words after the name */
	char **program;   /* the words after "--", or NULL */

	const char *socket, *screen;
	bool json, top, help, version;
};

/* Each gives the exit status. */
int request_main(const struct invocation *invocation);
int watch_main(const struct invocation *invocation);
int map_list_main(const struct invocation *invocation);
int game_list_main(const struct invocation *invocation);
int game_set_main(const struct invocation *invocation);
int game_forget_main(const struct invocation *invocation);
int game_suggest_main(const struct invocation *invocation);
int check_main(const struct invocation *invocation);
int replay_main(const struct invocation *invocation);
int import_main(const struct invocation *invocation);
int run_main(const struct invocation *invocation);
int record_main(const struct invocation *invocation);
int doctor_main(const struct invocation *invocation);

/* output.c. Control characters in what these print cannot reach the terminal. */

/* "zinputctl: ..." on stderr. */
PRINTF(1, 2) void print_complaint(const char *format, ...);
/* The same with a pointer to --help. Gives EXIT_USAGE. */
PRINTF(2, 3) int print_usage_error(const char *command, const char *format, ...);
/* Ends the last line too. */
void print_lines(FILE *stream, const char *lines);
PRINTF(1, 2) void print_line(const char *format, ...);
/* On stderr. */
void print_problems(const struct problems *problems, const char *path, const char *prefix);
void print_json(FILE *stream, const json_t *value);
/* Text that may not be UTF-8, as a file's name. */
json_t *field_from_text(const char *text);
/* A list's strings, to be freed. */
char *list_join(const json_t *list, const char *separator);

/* session.c */

void session_close(struct zinput_client **client);
#define AUTO_CLIENT __attribute__((cleanup(session_close)))

/* Gives NULL, after saying why. */
struct zinput_client *session_open(const struct invocation *invocation);
/* Shows the reply if it is a refusal, and then gives true. */
bool session_is_refused(const struct invocation *invocation, json_t *reply);
/* Sends a command that has no arguments. The caller owns the reply. */
json_t *session_ask(struct zinput_client *client, const char *command);

typedef void event_handler(void *data, json_t *event);
/* Hands on events until a signal asks to stop, nobody reads the output, or the daemon goes. Gives the exit
 * status. */
int session_stream(struct zinput_client *client, event_handler *handler, void *data);

/* status.c */

/* With an earlier status, only the lines that have changed since. */
void status_print(const json_t *status, const json_t *earlier);
/* What to do with one's fingers to get these screens back. */
const char *status_way_out(const json_t *status);

/* import.c */

/* The screen to make a map for: that of --screen, else that of a daemon that is running already, else the
 * assumed one. It fails only for a bad --screen, which is a usage error. */
bool import_find_screen(const struct invocation *invocation, struct size_mm *screen, char **error);

/* maps.c */

/* map_files_find() for commands that only read: "-" is stdin, and a file keeps its spelling. */
char *map_find_to_read(const char *name_or_file, char **error);
