/* The drawn keyboard, mouse and gamepad. */
#pragma once

#include "keys.h"
#include "widgets.h"

enum board { BOARD_KEYBOARD, BOARD_MORE, BOARD_MOUSE, BOARD_GAMEPAD, BOARDS };

const char *board_title(enum board board);
/* BOARD_KEYBOARD if the key is on none. */
enum board board_of(unsigned code);
/* pick gets a key's name, as a map spells it. */
GtkWidget *board_new(enum board board, action *pick);
/* Lights up the chord's keys. */
void board_mark(GtkWidget *widget, const struct chord *chord);

/* pads.c: reports the buttons of real gamepads, for as long as the owner lives. */
void pads_watch(GtkWidget *owner, void (*handler)(unsigned code, bool down));
