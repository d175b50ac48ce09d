/* Puts a page's widgets on a picture of the screen. It paints only what has changed. */
#pragma once

#include "menu_widget.h"

/* In microseconds: no call begins more drawing after this long, however slow the machine or large the map. */
enum { WORK_SLICE = 40000 };

struct easel *easel_new(const struct canvas *canvas);
void easel_free(struct easel *easel);
/* Draws the widgets that have no picture yet, for one slice of time. False if there was none. */
bool easel_prepare(struct easel *easel, const struct page_list *list);
/* Widgets for which there was no time are left out or rough, until easel_prepare() has drawn them. */
cairo_surface_t *easel_paint(struct easel *easel, const struct page_list *list, cairo_region_t *damage);
