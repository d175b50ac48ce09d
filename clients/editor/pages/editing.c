#include "editor.h"
#include "sheets.h"
#include "step_list.h"
#include "storage.h"

static GtkWidget *canvas, *dock, *inspector;

GtkWidget *editing_new(void)
{
	GtkWidget *page = ui_style(gtk_overlay_new(), "");
	canvas = ui_add(page, canvas_new());
	dock = dock_new();
	gtk_overlay_add_overlay(GTK_OVERLAY(page), dock);
	inspector = inspector_new();
	gtk_overlay_add_overlay(GTK_OVERLAY(page), inspector);
	g_signal_connect(page, "get-child-position", G_CALLBACK(dock_place), dock);
	return page;
}

void editing_hide_tools(bool hide)
{
	gtk_widget_set_visible(dock, !hide && !inspector_is_open());
	gtk_widget_set_sensitive(inspector, !hide);
	gtk_widget_set_opacity(inspector, hide ? 0 : 1);
}

void editing_refresh(void)
{
	const struct control *control = editing_control();
	if (!control)
		editor.selected = NO_CONTROL;
	else if (!control_is_in_context(control, editor.context))
		g_strlcpy(editor.context, control->contexts.items[0], sizeof editor.context);
	storage_update_rescue(editor.document);
	dock_refresh();
	inspector_refresh();
	control_list_refresh();
	gtk_widget_set_visible(dock, !inspector_is_open());
	gtk_widget_queue_draw(canvas);
	if (!sheet_is_open() && !gtk_window_get_focus(GTK_WINDOW(editor.window)))
		gtk_widget_grab_focus(canvas);
}

/* By the path of the map that each was left behind. */
static GHashTable *backdrops(void)
{
	static GHashTable *table;
	if (!table)
		table = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
	return table;
}

static void put_backdrop_away(const char *path)
{
	if (path && editor.backdrop)
		g_hash_table_replace(backdrops(), g_strdup(path), g_object_ref(editor.backdrop));
	else if (path)
		g_hash_table_remove(backdrops(), path);
	g_clear_object(&editor.backdrop);
}

void editing_start(struct document *document)
{
	static bool has_hinted;
	editor.document = document;
	editor.selected = NO_CONTROL;
	document_set_screen(document, editor.canvas.screen);
	const char *start = document->map->start;
	g_strlcpy(editor.context, context_exists(document, start) ? start : DEFAULT_CONTEXT,
		  sizeof editor.context);
	/* One that is there already is from --background. */
	if (!editor.backdrop && document->path)
		g_set_object(&editor.backdrop, g_hash_table_lookup(backdrops(), document->path));
	canvas_forget_picture();
	dock_reset();
	add_sheet_prefer_ready(false);
	window_show(PAGE_EDIT);
	inspector_close(NULL);
	gtk_widget_grab_focus(canvas);

	if (document->map->errors.count) {
		menu_problems(NULL);
	} else if (document->map->own_count && !has_hinted) {
		ui_toast("Drag a control to move it. Tap it to change it.");
		has_hinted = true;
	}
}

void editing_start_import(struct document *document, const struct strings *notes)
{
	editing_start(document);
	if (!notes->count)
		return;
	GtkWidget *body = sheet_open("Not all of the layout could be carried over");
	ui_add(sheet_actions(), ui_style(button_new("OK", sheet_close, NULL), "primary"));
	for (size_t i = 0; i < notes->count; i++)
		ui_add(body, paragraph_new(notes->items[i], "help"));
}

/* An importer's error starts with the path, which would bury the cause. */
static void tell_why_not(const char *path, const char *error)
{
	g_autofree char *start = g_strconcat(path, ": ", NULL);
	g_autofree char *shown = saving_short_path(path);
	g_autofree char *text = g_str_has_prefix(error, start)
					? g_strconcat(error + strlen(start), "\n", shown, NULL)
					: g_strdup(error);
	if (text[0] != path[0])
		text[0] = g_ascii_toupper(text[0]);
	ui_tell("This file cannot be opened", text);
}

static void open_file(const char *path, bool is_import)
{
	struct strings notes = {0};
	g_autofree char *error = NULL;
	struct document *document = storage_open(path, editor.canvas.screen, &notes, &error);
	if (document && is_import)
		storage_mark_import(document);
	if (document)
		editing_start_import(document, &notes);
	else
		tell_why_not(path, error);
	strings_clear(&notes);
}

void editing_open(const char *path)
{
	open_file(path, false);
}

void editing_import(const char *path)
{
	open_file(path, true);
}

void editing_stop(const char *value)
{
	canvas_cancel();
	storage_drop_rescue(editor.document);
	put_backdrop_away(editor.document->path);
	home_reload(editor.document->path);
	window_show(PAGE_HOME);
	g_clear_pointer(&editor.document, document_free);
}

void editing_commit(void)
{
	if (!document_commit(editor.document))
		ui_tell("This cannot be added", DOCUMENT_FULL);
	editing_refresh();
	dock_step_aside();
}

static bool selected_has_key(void)
{
	const struct control *control = editing_control();
	const struct chord *chord =
		control && control->kind == KIND_BUTTON ? button_chord(editor.document->map, control) : NULL;
	return chord && chord->count;
}

void editing_set(const char *option, const char *value)
{
	g_autofree char *error = NULL;
	bool had_key = selected_has_key();
	bool played = steps_played_by(editor.document->map, editing_control());
	if (!edit_set(editor.document, editor.selected, option, value, &error))
		ui_tell("This cannot be done", error);
	if (played && selected_has_key())
		ui_toast("The key has taken the place of what it played. Undo brings that back.");
	else if (had_key && steps_played_by(editor.document->map, editing_control()))
		ui_toast("This has taken the place of its key. Undo brings that back.");
	editing_commit();
}

struct sight editing_sight(void)
{
	return place_sight(editor.document, editor.context, editor.selected);
}

const struct control *editing_control(void)
{
	return document_control(editor.document, editor.selected);
}

void editing_select(int index)
{
	char context[NAME_SIZE];
	g_strlcpy(context, editor.context, sizeof context);
	int drawer = editing_sight().drawer;
	editor.selected = index;
	editing_refresh();
	if (!g_str_equal(context, editor.context) || drawer != editing_sight().drawer)
		dock_step_aside();
}

void editing_show_context(const char *context)
{
	canvas_cancel();
	g_strlcpy(editor.context, context, sizeof editor.context);
	editing_select(NO_CONTROL);
	dock_step_aside();
}

static void show_step(int changed)
{
	if (!context_exists(editor.document, editor.context))
		g_strlcpy(editor.context, DEFAULT_CONTEXT, sizeof editor.context);
	editing_select(changed);
}

void editing_undo(const char *value)
{
	canvas_cancel();
	if (editor.document->undo.length)
		show_step(document_undo(editor.document));
}

void editing_redo(const char *value)
{
	canvas_cancel();
	if (editor.document->redo.length)
		show_step(document_redo(editor.document));
}

void editing_duplicate(const char *value)
{
	canvas_cancel();
	if (editor.selected == NO_CONTROL)
		return;
	editor.selected = edit_duplicate(editor.document, editor.selected, editor.context);
	editing_commit();
}

static void delete_selected(bool with_members)
{
	int drawer = editing_control()->in_drawer;
	if (editing_control()->kind == KIND_DRAWER)
		drawer_delete(editor.document, editor.selected, with_members);
	else
		edit_delete(editor.document, editor.selected);
	/* A drawer that something has left stays open. */
	editor.selected = drawer - (drawer > editor.selected);
	editing_commit();
	inspector_close(NULL);
}

static void delete_all(const char *value)
{
	delete_selected(true);
}

static void delete_tab(const char *value)
{
	delete_selected(false);
}

void editing_delete(const char *value)
{
	canvas_cancel();
	if (editor.selected == NO_CONTROL)
		return;
	if (editing_control()->kind != KIND_DRAWER) {
		delete_selected(false);
		return;
	}
	bool has_members = editing_control()->next_member != NO_CONTROL;
	card_open(WORDS("Delete the drawer “%s”?", editing_control()->name),
		  has_members ? "What is in it can go too, or stay on the screen. A swipe that only opens it "
				"goes too."
			      : "A swipe that only opens it goes too.");
	ui_style(card_add_button("Delete all", delete_all), "danger");
	if (has_members)
		card_add_button("Keep what is in it", delete_tab);
	card_add_button("Cancel", NULL);
}

static void select_neighbour(const char *sign)
{
	int direction = *sign == '-' ? -1 : 1;
	int count = editor.document->map->own_count;
	int index = editor.selected == NO_CONTROL && direction < 0 ? 0 : editor.selected;
	for (int i = 0; i < count; i++) {
		index = (index + direction + count) % count;
		if (control_is_in_context(&editor.document->map->controls[index], editor.context)) {
			editing_select(index);
			return;
		}
	}
}

static void nudge(double dx, double dy, double growth)
{
	canvas_cancel();
	struct shape shape = place_outline(editor.document, editor.selected);
	if (growth != 0)
		place_resize(editor.document, editor.selected, 2 * shape.half_width + growth,
			     2 * shape.half_height + growth);
	else
		place_move(editor.document, editor.selected, (struct point){shape.x + dx, shape.y + dy});
	editing_commit();
}

static bool take_canvas_key(unsigned key, double step)
{
	if (key == GDK_KEY_Left || key == GDK_KEY_Right)
		nudge(key == GDK_KEY_Left ? -step : step, 0, 0);
	else if (key == GDK_KEY_Up || key == GDK_KEY_Down)
		nudge(0, key == GDK_KEY_Up ? -step : step, 0);
	else if (key == GDK_KEY_plus || key == GDK_KEY_equal || key == GDK_KEY_KP_Add)
		nudge(0, 0, 1);
	else if (key == GDK_KEY_minus || key == GDK_KEY_KP_Subtract)
		nudge(0, 0, -1);
	else if (key == GDK_KEY_Return)
		inspector_open(NULL);
	else
		return false;
	return true;
}

static void go_back(const char *value)
{
	if (inspector_is_open())
		inspector_close(NULL);
	else if (editor.selected != NO_CONTROL)
		editing_select(NO_CONTROL);
	else
		saving_leave(NULL);
}

bool editing_take_key(const GdkEventKey *event)
{
	static const struct {
		GdkModifierType modifiers;
		unsigned key;
		action *act;
		const char *value;
	} shortcuts[] = {
		{GDK_CONTROL_MASK, GDK_KEY_z, editing_undo},
		{GDK_CONTROL_MASK | GDK_SHIFT_MASK, GDK_KEY_z, editing_redo},
		{GDK_CONTROL_MASK, GDK_KEY_y, editing_redo},
		{GDK_CONTROL_MASK, GDK_KEY_d, editing_duplicate},
		{GDK_CONTROL_MASK, GDK_KEY_n, add_sheet_open},
		{GDK_CONTROL_MASK, GDK_KEY_s, saving_ask},
		{GDK_CONTROL_MASK, GDK_KEY_t, try_start},
		{0, GDK_KEY_Delete, editing_delete},
		{0, GDK_KEY_Page_Down, select_neighbour, "+"},
		{0, GDK_KEY_Page_Up, select_neighbour, "-"},
		{0, GDK_KEY_Escape, go_back},
	};
	GdkModifierType modifiers = event->state & gtk_accelerator_get_default_mod_mask();
	for (size_t i = 0; i < LENGTH(shortcuts); i++) {
		if (shortcuts[i].modifiers == modifiers &&
		    shortcuts[i].key == gdk_keyval_to_lower(event->keyval)) {
			canvas_cancel();
			shortcuts[i].act(shortcuts[i].value);
			return true;
		}
	}
	return editor.selected != NO_CONTROL && gtk_widget_is_focus(canvas) &&
	       take_canvas_key(event->keyval, modifiers & GDK_SHIFT_MASK ? 5 : 1);
}
