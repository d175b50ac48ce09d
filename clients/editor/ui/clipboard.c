/* A clipboard holds only a promise, which the program that has copied must be there to keep. The editor fills
 * the screen, so a player closes it to paste. */
#include "clipboard.h"

#include <gtk/gtk.h>
#include <stdbool.h>

void clipboard_copy(const char *text)
{
	gtk_clipboard_set_text(gtk_clipboard_get(GDK_SELECTION_CLIPBOARD), text, -1);
}

/* On Wayland no signal tells of its loss. */
bool clipboard_is_ours(void)
{
	GdkWindow *owner = gdk_selection_owner_get(GDK_SELECTION_CLIPBOARD);
	return owner && gdk_window_get_window_type(owner) != GDK_WINDOW_FOREIGN;
}

static gboolean give_up(void *is_late)
{
	*(bool *)is_late = true;
	return G_SOURCE_REMOVE;
}

void clipboard_serve(void)
{
	static bool is_late;
	g_timeout_add_seconds(CLIPBOARD_MINUTES * 60, give_up, &is_late);
	while (clipboard_is_ours() && !is_late)
		g_main_context_iteration(NULL, true);
}
