#pragma once

#include "edits.h"
#include "runner.h"

/* A context with no drawer open. */
#define IN(context) ((struct sight){context, NO_CONTROL})

/* On a screen of 160x100 mm. */
struct document *open_text(const char *text);
/* Of the first control of that name, which must be there. */
int index_of(const struct document *document, const char *name);
/* The preset of that title, which must be there. */
int add_preset(struct document *document, const char *title, struct sight sight);
/* For the error of the edit whose result these two are given. */
extern char *why;
void assert_done(bool done);
void assert_refused(bool done, const char *part);
void assert_option(const struct document *document, const char *control, const char *option,
		   const char *value);
void assert_valid(const struct document *document);
void assert_problems(struct document *document, size_t most);
/* Those of config/maps, by their number, on a Steam Deck's screen; NULL past the last. */
struct document *open_shipped(size_t number);
