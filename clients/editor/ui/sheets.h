/* Questions, asked inside the one window: gamescope shows no second one, and a popup is fiddly to touch.
 * They stack, and the top one gets all input. */
#pragma once

#include "keys.h"
#include "widgets.h"

/* pages is the overlay's child that the sheets cover. */
void sheets_init(GtkWidget *overlay, GtkWidget *pages);
bool sheet_is_open(void);
/* Whether a sheet lies over the widget. */
bool sheet_covers(GtkWidget *widget);
bool sheet_take_key(const GdkEventKey *event);

/* A sheet fills the window. Gives its body. */
GtkWidget *sheet_open(const char *title);
/* A card lies in the middle. Gives its body. text may be NULL. */
GtkWidget *card_open(const char *title, const char *text);
/* The top sheet's header, or the top card's row of buttons. */
GtkWidget *sheet_actions(void);
/* A button in that row, which closes the card before it acts. act may be NULL. */
GtkWidget *card_add_button(const char *text, action *act);
/* The handler sees each key before the top sheet's widgets do. */
void sheet_watch_keys(bool (*handler)(const GdkEventKey *event));
action sheet_close;
/* Closes the sheet that holds the widget, even if a card has come over it. */
void sheet_close_around(GtkWidget *widget);

/* A card with only an OK. */
void ui_tell(const char *title, const char *text);
/* Words that go away by themselves, once there has been time to read them. */
G_GNUC_PRINTF(1, 2) void ui_toast(const char *format, ...);
void ui_hide_toast(void);

/* text_sheet.c. If take fails, the sheet stays and shows why. Else then runs once it has closed. Either may
 * be NULL. */
typedef bool text_taker(const char *text, char **error);
void ui_ask_text(const char *title, const char *help, const char *text, text_taker *take, action *then);
/* For the question that has just been asked: spaces at the ends of the answer are a part of it. */
void ui_keep_outer_spaces(void);

/* key_picker.c */
void ui_ask_key(const char *title, const struct chord *current, void (*take)(const struct chord *chord));

/* file_sheet.c. extensions ends with NULL. steam is Steam's folder of such files, or NULL. */
void ui_ask_file(const char *title, const char *const *extensions, GUserDirectory start, const char *steam,
		 action *take);
void ui_ask_picture(const char *title, action *take);
/* The sheet stays open, so that another folder can be tried: take closes it. */
void ui_ask_folder(const char *title, const char *verb, action *take);
