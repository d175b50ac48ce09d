#include "shell_words.h"

#include "text.h"

#include <string.h>

#define SEPARATORS ";&|\n"

/* Moves the line past the word. Gives NULL if a quote is not closed. */
static char *take_word(const char **line)
{
	const char *at = *line;
	AUTO_FREE char *word = allocate(strlen(at) + 1, 1);
	size_t length = 0;
	char quote = 0;
	for (; *at; at++) {
		bool is_redirection = *at == '&' && length && word[length - 1] == '>';
		if (!quote && !is_redirection && strchr(" \t" SEPARATORS, *at))
			break;
		if (quote ? *at == quote : *at == '"' || *at == '\'')
			quote = (char)(quote ? 0 : *at);
		else if (*at == '\\' && at[1] && (!quote || (quote == '"' && strchr("\"\\$`", at[1]))))
			word[length++] = *++at;
		else
			word[length++] = *at;
	}
	*line = at;
	return quote ? NULL : text_copy(word);
}

static struct strings take_command(const char **line)
{
	struct strings words = {0};
	while (*(*line += strspn(*line, " \t")) && !strchr(SEPARATORS, **line)) {
		char *word = take_word(line);
		if (word)
			strings_add(&words, word);
		else
			strings_clear(&words);
	}
	return words;
}

struct strings shell_words(const char *line)
{
	for (;;) {
		struct strings words = take_command(&line);
		line += strspn(line, " \t" SEPARATORS);
		bool prepares = !words.count ||
				text_find(LIST_OF("cd", "export", "unset", "set"), words.items[0]) >= 0;
		if (prepares || *line)
			strings_clear(&words);
		if (!prepares || !*line)
			return words;
	}
}
