/* A page is a list of widgets, made anew from the menu's state after each change. */
#pragma once

#include "draw.h"
#include "placement.h"

#define SMALLEST_TARGET_MM 9.0

struct menu;
struct widget;
struct press;

struct area {
	double x, y, width, height;
};

enum drag_phase { DRAG_BEGIN, DRAG_MOVE, DRAG_END, DRAG_CANCEL };

/* In the widget's own units, from its top left corner. */
typedef void widget_painter(cairo_t *cairo, const struct widget *widget);
typedef void tap_handler(struct menu *menu, const struct press *press);
typedef void drag_handler(struct menu *menu, const struct press *press, enum drag_phase phase);

enum widget_flag {
	IS_PRESSED = 1 << 0,
	IS_ON = 1 << 1,
	IS_DULL = 1 << 2,
	IS_PRIMARY = 1 << 3,
	IS_ALARMING = 1 << 4,
	IS_ROUND = 1 << 5,
	IS_CENTRED = 1 << 6,
	IS_PLAIN = 1 << 7,    /* quicker to paint than to keep */
	IS_SOLID = 1 << 8,    /* no finger reaches what lies under it */
	IS_LOOSE = 1 << 9,    /* a control of the map, which the model finds */
	IS_OFFERED = 1 << 10, /* a layout that is made for this game */
};

struct widget {
	/* All that its painter may go by, as its picture is kept by these. */
	widget_painter *paint;
	double width, height;
	double unit; /* in millimetres */
	const char *text, *detail, *icon;
	unsigned flags;
	double value, mark;
	unsigned edition; /* stands for the next four */
	cairo_surface_t *picture;
	const struct zinput_map *map;
	const struct control *control;
	struct part part;

	struct area area; /* on the screen, in millimetres */
	double fade;      /* 0 is fully there */

	const char *name; /* of a target; else NULL */
	int number;
	tap_handler *tap;
	drag_handler *drag;
	double slop; /* how far a finger goes before it drags */
};

/* A finger, and the target that it has landed on. */
struct press {
	int finger;
	char *name;
	int number;
	struct area area;
	struct point start, now;
	uint64_t since;
	struct point dragger_at; /* where a finger that was dragging was at the landing */
	drag_handler *drag;      /* once it drags */
};

struct page_list {
	GArray *widgets; /* from the bottom up */
	GStringChunk *texts;
	/* For what is added next. */
	struct point origin;
	double unit, fade;
};

void list_init(struct page_list *list);
void list_empty(struct page_list *list);
void list_release(struct page_list *list);
/* It lasts as long as the widgets. */
PRINTF(2, 3) const char *list_text(struct page_list *list, const char *format, ...);
/* The area is in the list's units, from its origin. */
void list_add(struct page_list *list, struct area area, struct widget widget);
/* Centres a panel on the screen, and measures from there: in units that grow with the screen, and shrink only
 * if the least size would not fit. Gives its area, which is as near to the most as there is room. */
struct area list_frame(struct page_list *list, struct size_mm screen, struct size_mm least,
		       struct size_mm most);

// NOLINTBEGIN(bugprone-macro-parentheses): it declares a variable
#define FOR_EACH_WIDGET(each, list)                                                                          \
	for (struct widget *each = (struct widget *)(void *)(list)->widgets->data,                           \
			   *each##_end = each + (list)->widgets->len;                                        \
	     each < each##_end; each++)
// NOLINTEND(bugprone-macro-parentheses)

bool area_holds(struct area area, struct point point);
struct area area_inset(struct area area, double inset);
struct shape area_shape(struct area area);
struct area area_around(struct shape shape);
/* One cell of a grid, counted by rows. */
struct area area_cell(struct area area, int columns, int rows, int index);
/* These take a strip off the area, and give it. */
struct area area_cut_top(struct area *area, double height);
struct area area_cut_bottom(struct area *area, double height);
struct area area_cut_left(struct area *area, double width);
struct area area_cut_right(struct area *area, double width);
