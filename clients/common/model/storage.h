/* Where documents come from, and how they are saved.  */
#pragma once

#include "document.h"
#include "import.h"
#include "offers.h"
#include "writing.h"

/* Steam has .bin for some of the configurations that it downloads. */
#define LAYOUT_EXTENSIONS IMPORT_EXTENSIONS, ".bin"

/* A word for that title that needs no quotes, and that any file system takes. To be freed. */
char *storage_file_name(const char *title);

struct document *storage_blank(void);
/* Whether a file is another program's layout, by its name. */
bool storage_would_import(const char *path);
/* A map, even one with errors, or such a layout. That is imported for the screen, and notes says what was
 * left out. */
struct document *storage_open(const char *path, struct size_mm screen, struct strings *notes, char **error);
/* Of an imported map's text. It is unsaved work from the start. */
struct document *storage_adopt(const char *text);

/* To the user's maps folder, with its pictures. A new document never takes the name of another map. It
 * leaves the text and the map alone, so that one thread can draw them while another saves. */
bool storage_save(struct document *document, enum save_mode mode, struct save_report *report, char **error);
/* For a document that is edited further: from now on it has the saved pictures, by the names that they got.
 */
void storage_follow_save(struct document *document);
/* Puts a PNG among the user's pictures, where the map's others go too, as in a save. Gives the name that it
 * has got, to be freed; or NULL. */
char *storage_add_picture(struct document *document, const char *title, GBytes *png, char **error);
/* Gives the path of the user's copy, to be freed, and saves one only if there is none yet. */
char *storage_keep_offer(const struct offer *offer, char **error);
/* Keeps a copy of any unsaved work as the map NAME-unsaved, in case the editor is killed or loses its
 * display. A failure is passed over: a save will report it. */
void storage_update_rescue(struct document *document);
void storage_drop_rescue(struct document *document);
/* Whether it was read from the shipped maps or the machine's. */
bool storage_is_installed(const struct document *document);
/* Makes it unsaved work, unless its file is in one of the folders of maps. */
void storage_mark_import(struct document *document);
/* Whether it is new, and still has the blank map's name. */
bool storage_needs_name(const struct document *document);
/* Names the map, so that it will be saved as a new one. */
void storage_rename(struct document *document, const char *title);
/* Takes one of the user's maps out of the list, by renaming it to a backup. */
bool storage_remove(const char *path, char **error);
