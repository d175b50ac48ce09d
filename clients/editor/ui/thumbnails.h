/* Buttons that show a picture's file. The pictures come one by one, so that a long list opens at once. */
#pragma once

#include "widgets.h"

/* Its value is the path. note may be NULL. */
GtkWidget *picture_button_new(const char *path, const char *title, const char *note, action *act);
/* How many fit side by side in that widget's window. */
int picture_columns(GtkWidget *widget);
