/* Options as a player sees them. All text is to be freed. */
#pragma once

#include "document.h"
#include "key_label.h"
#include "words.h"

/* A name such as "zoom_in" as "Zoom in". */
char *value_title(const char *word);
/* The same, but "default" is "Main". */
char *value_context_title(const char *context);
/* The parsed field of a control or of MAP_SECTION, of the type that option.h gives. */
const void *value_field(const struct document *document, int index, const struct map_option *option);
/* In a few words. given tells whether the map has the option, or it is the default. */
char *value_summary(const struct document *document, int index, const struct map_option *option, bool *given);
/* What a control sends or does beside that option, as in "Long press: G". It may be empty. */
char *value_other_keys(const struct document *document, int index, const struct map_option *beside);
/* All of a sequence or a text, whose summary is only its length; else NULL. */
char *value_in_full(const struct document *document, int index, const struct map_option *option);
/* As one would type it: unquoted if it is text, and the default if it is not given. */
char *value_text(const struct document *document, int index, const struct map_option *option);

bool value_can_step(const struct map_option *option);
/* One step up (1) or down (-1), as it would be written; NULL if that turns the option off. */
char *value_step(const struct document *document, int index, const struct map_option *option, int direction);

/* problem_words.c: one of document_problems(), with the name of its control and without. */
char *value_problem(const struct document *document, const struct problem *problem);
char *value_problem_detail(const struct document *document, const struct problem *problem);
