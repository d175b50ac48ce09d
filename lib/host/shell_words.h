/* The command in a line that is given to a shell, as by "sh -c". Nothing is run or expanded. */
#pragma once

#include "util.h"

/* The words of its one command, past any "cd" and "export". None if it has several, or needs a shell to be
 * understood. */
struct strings shell_words(const char *line);
