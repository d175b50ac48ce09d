/* The INI dialect of maps and zinput.conf. */
#pragma once

#include "problem.h"

/* A section's header or an option. The strings last only as long as the call of the handler. */
struct ini_entry {
	int line;
	const char *section; /* between the brackets, with single spaces; "" before the first header */
	const char *name;    /* in lower case; NULL for a header */
	const char *value;   /* printable UTF-8 without its comment, still quoted; NULL for a header */
	/* Offsets into the text, for edits that keep all other bytes. line_end is past the line ending. */
	size_t line_start, line_end;
	size_t value_start, value_end; /* of a header: what is between the brackets */
};

typedef void ini_entry_handler(void *data, const struct ini_entry *entry);

/* Lines that are neither a header, an option nor a comment go to problems. */
#define ini_file_read(text, ...) ini_file_read_part(text, 0, __VA_ARGS__)
/* From the start of a line, which counts as the first. */
void ini_file_read_part(const char *text, size_t start, size_t size, ini_entry_handler *handler, void *data,
			struct problems *problems);

/* Just past the closing quote; NULL if text does not start with a quote that is closed before end. */
const char *ini_skip_quoted(const char *text, const char *end);
/* A value as text, to be freed. Fails if its quotes are broken. */
char *ini_unquote(const char *value, char **error);
/* Text as a value that reads back the same, quoted only where it must be. Control characters become spaces.
 */
char *ini_quote(const char *text);
/* The same for one item of a list that is joined with ", ". */
char *ini_quote_item(const char *text);

/* Splits a value at its commas or, if it has none, at its spaces, and unquotes the items. */
bool ini_split(const char *value, struct strings *items, char **error);
