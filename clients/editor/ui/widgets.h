/* Widgets for fingers. Their sizes are in style.css, in millimetres. All text is plain, never markup. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>
#include <zinput.h>

/* What a button does, given the value that it was made with. */
typedef void action(const char *value);

/* Text for the rest of the block, made of numbers and names: anything longer is cut short. */
#define WORDS(...) ui_words((char[WORDS_SIZE]){0}, __VA_ARGS__)
enum { WORDS_SIZE = 256 };
G_GNUC_PRINTF(2, 3) char *ui_words(char buffer[WORDS_SIZE], const char *format, ...);

/* Sets how many pixels a millimetre of style.css is. */
void theme_set_unit(double pixels);
double theme_unit(void);

/* classes are CSS classes, with spaces between them. These two return the widget. */
GtkWidget *ui_style(GtkWidget *widget, const char *classes);
GtkWidget *ui_name(GtkWidget *widget, const char *name);
void ui_set_class(GtkWidget *widget, const char *class, bool on);

GtkWidget *row_new(const char *classes);
GtkWidget *column_new(const char *classes);
/* A column in the middle of its height. */
GtkWidget *lines_new(const char *classes);
/* These two return the child. */
GtkWidget *ui_add(GtkWidget *box, GtkWidget *child);
GtkWidget *ui_add_wide(GtkWidget *box, GtkWidget *child);
void ui_empty(GtkWidget *container);
GtkWidget *scroller_new(GtkWidget *child, bool across, bool down);
/* Brings a child of a scroller into view. */
void ui_scroll_to(GtkWidget *widget);
/* Cells of one size, to be filled in reading order with tiles_add(). */
GtkWidget *tiles_new(int columns);
GtkWidget *tiles_add(GtkWidget *tiles, GtkWidget *child);

/* A line is cut short where a paragraph wraps. */
GtkWidget *line_new(const char *text, const char *classes);
GtkWidget *paragraph_new(const char *text, const char *classes);
/* One that does not widen what it is in. */
GtkWidget *narrow_paragraph_new(const char *text, const char *classes);
/* A paragraph to which wrapping adds nothing, for text that must be read sign for sign. */
GtkWidget *verbatim_new(void);
/* Hides the label if there is no text. */
void label_show(GtkWidget *label, const char *text);

/* With no text or icon. */
GtkWidget *button_bare(const char *name, action *act, const char *value);
GtkWidget *button_new(const char *text, action *act, const char *value);
GtkWidget *icon_button_new(const char *icon, const char *name, action *act, const char *value);
/* An icon above its name. */
GtkWidget *tool_new(const char *icon, const char *name, action *act, const char *value);
/* A title above a note, after an icon. Both of those may be NULL. */
GtkWidget *item_new(const char *icon, const char *title, const char *note, action *act, const char *value);

/* Makes a button close the top sheet before it acts; its action may then be NULL. Returns the button. */
GtkWidget *button_closing(GtkWidget *button);

/* glyphs.c: the editor's own icons, and those of maps. */
GtkWidget *glyph_new(const char *icon);

/* fingers.c: reports each finger, and the mouse's first button as one more, in the widget's pixels. */
typedef void finger_handler(int finger, enum zinput_touch_phase phase, double x, double y);
void fingers_watch(GtkWidget *widget, finger_handler *handler);
