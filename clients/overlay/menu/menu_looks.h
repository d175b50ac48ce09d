/* How each sort of widget is painted. */
#pragma once

#include "menu_widget.h"

/* Of a layout's tile: the air around its picture, and the room for its name. */
#define TILE_AIR 0.7
#define TILE_NAME 3.7
/* From a slider's ends to those of its track. */
#define TRACK_INSET 5.0
/* From a control to the edge of its widget, or of its ring's. */
#define RING_ROOM 1.8

/* The first three are IS_PLAIN. A veil is as dark as its value. */
widget_painter look_veil, look_plate, look_guide;
/* Its value is the size of its letters, and its mark the most lines. */
widget_painter look_text;
/* With an icon, a text or both. */
widget_painter look_button;
/* Its value is how far the knob is along the track, and its mark the same for a detent, or negative. */
widget_painter look_slider;
widget_painter look_tab, look_layout;

/* Around a control: IS_ON if it is selected, and IS_DULL if it is hidden. */
widget_painter look_ring;
/* In place of a control that draws nothing. */
widget_painter look_stand_in;
widget_painter look_part;
