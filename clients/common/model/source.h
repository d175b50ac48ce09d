/* Edits of a map's text that keep every other byte. An index is a control's, or MAP_SECTION for [map]. */
#pragma once

#include "document.h"

enum { MAP_SECTION = NO_CONTROL };

/* As it is written, without its comment; NULL if it is not given. To be freed. */
char *source_get(const struct document *document, int index, const char *option);
/* A NULL value removes the option. */
void source_set(struct document *document, int index, const char *option, const char *value);
/* Both options are given. */
void source_swap(struct document *document, int index, const char *option, int other, const char *others);
/* The option's name as it is written; NULL if it is not given. To be freed. */
char *source_get_spelling(const struct document *document, int index, const char *option);
/* Gives an option that is there another name. */
void source_respell(struct document *document, int index, const char *option, const char *name);
/* Whether it would be read back as it is, with no part taken for a comment or another line. */
bool source_can_hold(const char *value);

/* Adds an empty section after that control's or, for NO_CONTROL, at the end. Gives its index, or NO_CONTROL
 * if the map is full. */
int source_add(struct document *document, int after, enum kind_id kind, const char *name);
/* The same, with the lines of that control. */
int source_copy(struct document *document, int index, const char *name);
void source_rename(struct document *document, int index, const char *name);
/* The comment that stands on its header goes with it. */
void source_remove(struct document *document, int index);

/* From 1, as printable text, to be freed. */
char *source_get_line(const struct document *document, int line);
/* A NULL text removes the line. */
void source_set_line(struct document *document, int line, const char *text);
