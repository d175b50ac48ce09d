/* Steam hands a launch option to a shell, with the game in place of %command%. */
#include "launch.h"

#include "util.h"

#include <string.h>

static bool is_plain(unsigned char byte)
{
	return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || byte > 127 ||
	       strchr("0123456789-_./", byte);
}

char *launch_shell_word(const char *text)
{
	bool plain = true;
	AUTO_FREE char *escaped = text_copy("");
	for (const char *at = text; *at; at++) {
		plain &= is_plain((unsigned char)*at);
		text_append(&escaped, "%s%c", *at == '\'' ? "'\\'" : "", *at);
	}
	return plain ? text_copy(text) : text_format("'%s'", escaped);
}

char *launch_option(const char *bindir, const char *map)
{
	AUTO_FREE char *path = text_format("%s/zinputctl", bindir);
	AUTO_FREE char *program = launch_shell_word(path);
	AUTO_FREE char *name = launch_shell_word(map);
	return text_format("%s run %s -- %%command%%", program, name);
}
