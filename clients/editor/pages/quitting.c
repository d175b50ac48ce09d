/* Closing the editor hands the screen to the map in use, so the player first hears how to get it back. */
#include "editor.h"
#include "remote.h"
#include "sheets.h"

/* Open while it is not known what the daemon will do. A weak pointer. */
static GtkWidget *waiting_card;
static bool card_tells_of_silence, card_is_stale;
/* The toasts of this way out, which would go with the window, unread. */
static char *last_words;

static void quit(const char *value)
{
	gtk_main_quit();
}

static GtkWidget *open_card(const char *title, const char *text)
{
	g_autofree char *all =
		g_strjoin(last_words && text ? "\n\n" : "", last_words ? last_words : "", text, NULL);
	GtkWidget *body = card_open(title, all);
	card_add_button("Cancel", NULL);
	return body;
}

static void wait_for_daemon(void)
{
	g_autofree char *text =
		g_strdup_printf("A map may take over the touchscreen. To get the screen back, hold %s.",
				remote_way_out(false));
	card_is_stale = false;
	card_tells_of_silence = remote.is_silent;
	g_set_weak_pointer(
		&waiting_card,
		open_card(remote.is_silent ? "zinputd does not answer" : "Waiting for zinputd", text));
	ui_style(card_add_button("Close anyway", quit), "primary");
}

static void after_turning_off(const struct outcome *outcome, const char *value)
{
	quitting_report("The map is still in use", outcome);
}

static void turn_off_and_quit(const char *value)
{
	quitting_start();
	remote_turn_off(after_turning_off);
	quitting_follow_daemon();
}

static void tell_way_out_and_quit(void)
{
	if (remote_is_unsure()) {
		wait_for_daemon();
	} else if (remote_map("name") && !link_is_paused_by(&remote, "player")) {
		g_autofree char *title =
			g_strdup_printf("“%s” will take over the touchscreen", remote_map("name"));
		g_autofree char *text =
			g_strdup_printf("To get the screen back, hold %s. The same brings the controls back.",
					remote_way_out(false));
		open_card(title, text);
		card_add_button("Turn off and close", turn_off_and_quit);
		ui_style(card_add_button("Close and play", quit), "primary");
	} else if (last_words) {
		open_card("Before you go", NULL);
		ui_style(card_add_button("Close", quit), "primary");
	} else {
		quit(NULL);
	}
}

void quitting_start(void)
{
	if (waiting_card)
		return;
	g_clear_pointer(&last_words, g_free);
	wait_for_daemon();
}

void quitting_follow_daemon(void)
{
	if (!waiting_card || sheet_covers(waiting_card) ||
	    (remote_is_unsure() && !card_is_stale && card_tells_of_silence == remote.is_silent))
		return;
	sheet_close(NULL);
	g_clear_weak_pointer(&waiting_card);
	tell_way_out_and_quit();
}

void quitting_warn(const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	g_autofree char *text = g_strdup_vprintf(format, arguments);
	va_end(arguments);
	if (!waiting_card) {
		ui_toast("%s", text);
		return;
	}
	card_is_stale = true;
	g_autofree char *earlier = last_words;
	last_words = earlier ? g_strconcat(earlier, "\n\n", text, NULL) : g_steal_pointer(&text);
}

void quitting_report(const char *title, const struct outcome *outcome)
{
	if (outcome->error && waiting_card)
		quitting_warn("%s: %s", title, outcome->error);
	else if (outcome->error)
		ui_tell(title, outcome->error);
	if (outcome->warning)
		quitting_warn("Warning: %s", outcome->warning);
}
