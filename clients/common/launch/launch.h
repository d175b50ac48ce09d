/* Starts processes that outlive the caller, without a launcher such as Steam taking them for the game. */
#pragma once

#include <stdbool.h>
#include <sys/types.h>

/* A descriptor that turns readable when the process ends, in whatever way; or -1. */
int launch_watch_process(pid_t pid);

enum { KEPT_FD = 3 };
/* Like fork(), but the new process is not this one's child, and has a session of its own. Of the descriptors
 * it has only stderr, and those to keep as KEPT_FD and up. Gives true in the new process. */
bool launch_detach(const int *keep, size_t count);

/* The user unit that runs the overlay in gaming mode. */
#define GAMING_UNIT "zinput-overlay-gaming"

/* `game` is from launch_watch_process(). Does nothing if the overlay is not installed, or there is no
 * display. */
void launch_overlay(const char *socket, int game);

/* Quoted for a shell, if it must be. To be freed. */
char *launch_shell_word(const char *text);
/* What to give a game in Steam, to be freed. It names zinputctl's folder, which Steam's PATH may lack. */
char *launch_option(const char *bindir, const char *map);
struct map_file;
/* The same, by the map's name or, if that would not lead to it, by its path. NULL if it is not one line of
 * text, which is all that Steam's field holds. */
char *launch_option_for_file(const char *bindir, const struct map_file *file);
