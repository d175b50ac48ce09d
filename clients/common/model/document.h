/* A map that is being edited. Its text is the only truth: each edit replaces a few bytes, and the text is
 * parsed again. A pointer into the map therefore lasts only until the next edit; an index lasts longer. */
#pragma once

#include "geometry.h"

#include <glib.h>

/* Where the tags of swipes lie, by control. They are slow to find, so room.c keeps them for one serial. */
struct tags {
	unsigned serial;
	struct shape of[MAX_CONTROLS];
};

struct document {
	GString *text;
	struct zinput_map *map; /* it may have errors */
	struct size_mm screen;
	unsigned serial; /* goes up with each change of the text or the screen */

	char *name;    /* of its file in the user's folder, without .ini */
	char *path;    /* where it was last read or written; NULL if it is new */
	char *origin;  /* the file that it was opened from, while its saves stand for that; or NULL */
	GBytes *clean; /* the text at that time; NULL for an import, which is unsaved work from the start */

	char *folder; /* where its map counts as lying, which is where its pictures are looked for */

	char *rescue_path; /* of the copy of its unsaved work, or NULL */
	GBytes *rescued;

	GBytes *committed;
	GQueue undo, redo;
	bool overflowed;
	struct problems warnings;
	unsigned linted_serial;
	struct tags *tags;
};

struct document *document_new(const char *name, const char *text, size_t size);
void document_free(struct document *document);

/* At first it is the user's folder of maps. */
void document_set_folder(struct document *document, const char *folder);
void document_set_screen(struct document *document, struct size_mm screen);
const struct control *document_control(const struct document *document, int index);
/* Its errors or, if it has none, its warnings. */
const struct problems *document_problems(struct document *document);
bool document_is_modified(const struct document *document);
/* For after it has been read from that path, or written there. */
void document_mark_clean(struct document *document, const char *path);

/* Does nothing if the map would pass a limit; the next commit then fails. */
void document_splice(struct document *document, size_t start, size_t end, const char *text);
/* An edit that replaces the whole text. */
void document_restore(struct document *document, GBytes *bytes);
/* Makes one step to undo of the edits since the last commit. If one passed a limit, all are dropped. */
bool document_commit(struct document *document);
void document_roll_back(struct document *document);
#define DOCUMENT_FULL "The map is full: it has at most 512 controls, 64 swipes and 256 KiB."

/* These give the control that the step has changed or brought back, or NO_CONTROL. */
int document_undo(struct document *document);
int document_redo(struct document *document);
