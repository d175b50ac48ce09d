/* What the editor's pages share. There is one window, so there is one of each page and panel. */
#pragma once

#include "draw.h"
#include "edits.h"
#include "remote.h"
#include "widgets.h"

struct editor {
	GtkWidget *window;
	struct size_mm given_screen; /* by --screen; else zero */
	struct canvas canvas;        /* the screen, as large as it fits in the window */
	struct point origin;         /* of the canvas in the window, in pixels */

	struct document *document; /* NULL on the first page */
	int selected;              /* or NO_CONTROL */
	char context[NAME_SIZE];   /* whose tab is open */
	bool snaps;
	GdkPixbuf *backdrop; /* or NULL */
};

extern struct editor editor;

/* window.c */
enum page { PAGE_HOME, PAGE_EDIT, PAGE_TRY, PAGES };
void window_open(void);
void window_show(enum page page);
enum page window_page(void);
/* For when the daemon has told of another screen. */
void window_measure(void);
struct point window_to_mm(double x, double y);
/* From then on, cairo's user space is the canvas: in its pixels, or in millimetres. */
void window_enter_canvas(cairo_t *cairo);
void window_enter_mm(cairo_t *cairo);

/* editing.c: the edit page, and what can be done on it. */
GtkWidget *editing_new(void);
/* Takes the document over. */
void editing_start(struct document *document);
/* The same, and tells what an import has left out. */
void editing_start_import(struct document *document, const struct strings *notes);
/* Takes a path, and says why if it cannot. */
action editing_open;
/* The same, but a map from another folder is unsaved work. */
action editing_import;
action editing_stop;
/* Ends an edit: makes it a step to undo, and shows it. */
void editing_commit(void);
/* Sets an option of the selected control or of the map, and commits; or says why not. NULL removes it. */
void editing_set(const char *option, const char *value);
/* NULL if there is none. */
const struct control *editing_control(void);
struct sight editing_sight(void);
void editing_refresh(void);
/* The tools get out of the way while a control is being moved or resized. */
void editing_hide_tools(bool hide);
/* Opens a tab that shows the control. */
void editing_select(int index);
void editing_show_context(const char *context);
bool editing_take_key(const GdkEventKey *event);
action editing_undo, editing_redo, editing_duplicate, editing_delete;

/* home.c, home_list.c and home_offers.c */
GtkWidget *home_new(void);
/* Reads the folders again, and picks the map at that path, or with NULL the one that was picked. */
void home_reload(const char *path);
/* Once there is a status, unless a map has been picked already. */
void home_pick_map_in_use(void);
void home_show_status(void);
/* For after a new status or screen. They are listed when they have been found. */
void home_look_for_offers(void);
/* As remote_use(), but a layout that was made for the last game goes to that game alone. */
void home_use(const char *path, errand_handler *done);

/* settings.c: the first page's sliders. */
void settings_add(GtkWidget *column);
void settings_show(void);

/* canvas.c, canvas_paint.c and canvas_marks.c */
#define SELECTION ((struct rgba){0.24, 0.65, 1, 1})
GtkWidget *canvas_new(void);
/* Ends a gesture that is under way, as if it had not begun. */
void canvas_cancel(void);
/* guides is NULL unless the selected control is being moved or resized. */
void canvas_paint(cairo_t *cairo, GtkWidget *widget, const struct point *guides);
/* selected tells whether there is a selected control with a place. */
void canvas_paint_marks(cairo_t *cairo, bool selected, const struct point *guides);
void canvas_stroke_dashed(cairo_t *cairo, const struct shape *shape, double inset, struct rgba color);
void canvas_forget_picture(void);
/* The game's picture or a stand-in, of the widget's size. */
cairo_surface_t *canvas_backdrop_new(GtkWidget *widget);
/* Where the selected control's handle is. False if it has none. */
bool canvas_find_handle(struct point *handle);
/* The circle in which the selected control aims. False if it does not. */
bool canvas_find_aim(struct shape *range);
bool canvas_is_moving_aim(void);

/* dock.c: the tools, the tabs, and what can be done to the selected control. */
GtkWidget *dock_new(void);
void dock_refresh(void);
void dock_reset(void);
/* Moves it, if it covers a control. */
void dock_step_aside(void);
/* A handler of GtkOverlay's get-child-position, which centres the bar on the dock's top edge. */
gboolean dock_place(GtkWidget *page, GtkWidget *child, GdkRectangle *place, GtkWidget *bar);

/* inspector.c: the options of the selected control or, if there is none, of the map. */
GtkWidget *inspector_new(void);
action inspector_open, inspector_close;
bool inspector_is_open(void);
void inspector_refresh(void);

/* option_sheets.c, key_sheet.c, sequence_sheet.c and icon_sheet.c: ask for an option of the selected control,
 * or of the map. */
action option_ask;
/* As editing_set(), but an empty value, like the default's own, removes the option. */
void option_set(const struct map_option *option, const char *value);
void key_sheet_open(const struct map_option *option);
void sequence_sheet_open(const struct map_option *option);
void icon_sheet_open(void);

/* add_sheet.c */
action add_sheet_open;
/* Which of its two pages it opens on, until the player turns to the other. */
void add_sheet_prefer_ready(bool ready);

/* control_list.c */
action control_list_open;
void control_list_refresh(void);

/* layout_sheet.c */
action layout_sheet_open, layout_enlarge_small;

/* preview.c. The map may be NULL. */
void preview_paint(GtkWidget *widget, cairo_t *cairo, const struct zinput_map *map, const char *context);
/* Of the context that is being edited. */
GtkWidget *preview_new(void);

/* menus.c */
action menu_more, menu_problems, menu_new_context, menu_context;
/* Says why, if it cannot. */
void menu_load_backdrop(const char *path);

/* try_page.c */
GtkWidget *try_page_new(void);
action try_start, try_stop;

/* saving.c */
action saving_ask, saving_leave, saving_quit;
/* Names the map that is being edited. */
void saving_ask_for_name(action *then);
/* To show, with "~" for the home folder. To be freed. */
char *saving_short_path(const char *path);

/* sharing.c. Takes a map's path, or NULL for the map that is being edited. */
action sharing_ask;

/* screenshot_sheet.c: asks for the backdrop. */
void screenshot_sheet_open(void);

/* quitting.c. After the start, quitting_follow_daemon() takes each step that the daemon's answers allow. */
void quitting_start(void);
void quitting_follow_daemon(void);
/* A toast or, on the way out, a part of the last card. */
G_GNUC_PRINTF(1, 2) void quitting_warn(const char *format, ...);
/* Tells of an errand's error, in a card with that title, and of its warning. */
void quitting_report(const char *title, const struct outcome *outcome);
