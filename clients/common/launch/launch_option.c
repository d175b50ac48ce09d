/* Steam hands a launch option to a shell, with the game in place of %command%. */
#include "launch.h"

#include "map_files.h"
#include "text.h"

#include <string.h>

#define PLACEHOLDER "%command%"

static bool is_plain(unsigned char byte)
{
	return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || byte > 127 ||
	       strchr("0123456789-_./", byte);
}

/* Steam would put the game there, even within quotes, so a pair of quotes breaks it up. */
static bool starts_placeholder(const char *text)
{
	return strncasecmp(text, PLACEHOLDER, strlen(PLACEHOLDER)) == 0;
}

char *launch_shell_word(const char *text)
{
	bool plain = true;
	AUTO_FREE char *escaped = text_copy("");
	for (const char *at = text; *at; at++) {
		plain &= is_plain((unsigned char)*at);
		text_append(&escaped, "%s%c%s", *at == '\'' ? "'\\'" : "", *at,
			    starts_placeholder(at) ? "''" : "");
	}
	return plain ? text_copy(text) : text_format("'%s'", escaped);
}

char *launch_option(const char *bindir, const char *map)
{
	AUTO_FREE char *path = text_format("%s/zinputctl", bindir);
	AUTO_FREE char *program = launch_shell_word(path);
	AUTO_FREE char *name = launch_shell_word(map);
	return text_format("%s run %s -- %s", program, name, PLACEHOLDER);
}

/* To "zinputctl run" it could be a flag, its own word "auto", a file, or another map. */
static bool is_found_by_name(const struct map_file *file)
{
	if (file->name[0] == '-' || text_is(file->name, "auto"))
		return false;
	AUTO_FREE char *found = map_word_is_file(file->name) ? NULL : map_files_find(file->name, NULL);
	return text_equals(found, file->path);
}

char *launch_option_for_file(const char *bindir, const struct map_file *file)
{
	char *option = launch_option(bindir, is_found_by_name(file) ? file->name : file->path);
	if (text_is_printable(option, strlen(option)))
		return option;
	free(option);
	return NULL;
}
