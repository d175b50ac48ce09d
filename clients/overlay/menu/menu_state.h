/* All that the menu's pages share. */
#pragma once

#include "menu.h"
#include "menu_looks.h"
#include "shelf.h"

enum menu_page { PAGE_LAYOUTS, PAGE_TUNING, PAGE_ARRANGE, PAGE_KEYS, PAGE_PICKER, PAGE_STEPS };
enum slider { SLIDER_SENSITIVITY, SLIDER_SCALE, SLIDER_OPACITY, SLIDERS };
enum { MAX_ANSWERS = 3, MAX_PRESSES = 16 };

struct slider_state {
	bool is_held, is_awaited;
	double before;    /* the drag */
	double offset;    /* of the knob from the finger */
	double low, high; /* of the values that the daemon may yet echo */
};

struct answer {
	const char *name, *text;
	tap_handler *tap; /* NULL only closes the question */
	unsigned flags;
};

/* A question over the page, while it has a title. */
struct dialog {
	char *title, *text;
	struct answer answers[MAX_ANSWERS];
};

struct arrangement {
	struct document *document; /* NULL outside Arrange */
	char *former_path;
	char context[NAME_SIZE];
	int selected;
	unsigned edition;
	const char *refusal; /* why the last tap did nothing, or what is unwise in it */
	bool needs_rescue;
	struct saving *saving;

	bool is_moving;
	struct point centre, guides; /* of the selected control, while it is moving */
	struct point toolbar;        /* its centre, from 0 to 1 across the screen */
	struct point toolbar_before;

	int steps_start; /* the first byte on the page of what a button plays */
	int item; /* the key of a list or the gesture that the picker is for, or -1 for a button's key */
	int board;
	bool combines;
	struct chord modifiers;
};

struct offering {
	struct scout *scout;   /* while Steam's folders are being read */
	bool scout_is_early;   /* it was sent before the menu opened */
	struct offers *offers; /* NULL until some have been found */
	struct taking *taking; /* while one is being saved */
};

struct menu {
	struct menu_hooks hooks;
	void *data;
	struct menu_facts facts; /* with copies of its own; the tuning is as it is shown */
	unsigned map_edition;    /* of the facts' map */
	unsigned editions;       /* given out so far, one to each map and each document */

	enum menu_page page;
	struct dialog dialog;
	struct page_list list;
	bool is_stale; /* the list */
	struct easel *easel;
	struct press presses[MAX_PRESSES];
	int press_count;

	struct offering offering;
	struct shelf shelf;
	int leaf; /* of the shelf's pages */
	bool cannot_arrange;
	struct slider_state sliders[SLIDERS];
	struct arrangement arrange;
};

/* menu.c */
const struct page_list *menu_widgets(struct menu *menu);
void menu_turn_to(struct menu *menu, enum menu_page page);
void menu_fill_shelf(struct menu *menu);
/* Its number is the enum menu_sequel. */
tap_handler menu_tap_close;

/* presses.c */
void presses_feed(struct menu *menu, int finger, enum zinput_touch_phase phase, struct point at);
/* What a finger that landed there would press, or NULL. */
const struct widget *presses_target_at(struct menu *menu, struct point at);
void presses_cancel(struct menu *menu);
/* Shows the targets under fingers as pressed. */
void presses_mark(struct menu *menu);

/* furniture.c: what several pages have. */
#define BAR 10.0
/* Thirteen keys across, and five down under two bars. */
#define SHEET_LONG 120.4
#define SHEET_SHORT 66.8
void furnish_veil(struct menu *menu, double darkness);
/* Gives the room within it. */
struct area furnish_plate(struct menu *menu, struct area area);
/* A veil, and a plate that takes most of a small screen. The most is given lying down. */
struct area furnish_sheet(struct menu *menu, struct size_mm most, bool is_upright);
bool furnish_is_upright(const struct menu *menu);
void furnish_text(struct menu *menu, struct area area, const char *text, double size, int lines,
		  unsigned flags);
/* A title, over a smaller line unless that is NULL. */
void furnish_heading(struct menu *menu, struct area area, const char *title, const char *line,
		     unsigned flags);
/* With no handler it is dull, and no target. */
void furnish_button(struct menu *menu, struct area area, struct widget button);
/* Moved by the offset. Gives whether the control draws anything. */
bool furnish_control(struct menu *menu, const struct zinput_map *map, const struct control *control,
		     unsigned edition, struct point offset, double least_opacity, double opacity);
/* The screen that the controls lie on. */
struct size_mm furnish_scaled_screen(const struct menu *menu);

/* dialog.c. With no answers, it has "OK". */
void dialog_ask(struct menu *menu, const char *title, const char *text,
		const struct answer answers[MAX_ANSWERS]);
void dialog_dismiss(struct menu *menu);
void dialog_build(struct menu *menu);

/* layouts_page.c */
void layouts_build(struct menu *menu);
bool layouts_prepare(struct menu *menu);

/* offering.c. The shelf must be filled again after a stop. */
void offering_start(struct menu *menu, struct scout **ahead);
void offering_stop(struct menu *menu);
/* Saves it, and picks the copy. */
void offering_take(struct menu *menu, const struct offer *offer);
bool offering_prepare(struct menu *menu);

/* tuning_page.c */
void tuning_build(struct menu *menu);
/* Takes what is not under a finger, or an echo of where one has been. */
void tuning_follow(struct menu *menu, struct tuning told);
