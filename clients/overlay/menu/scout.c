#include "scout.h"

#include "chore.h"

#include <glib.h>

/* A drive that has stopped answering keeps each thread that asks it. */
enum { MOST_SCOUTS = 8 };

static atomic_int scouts_out;

struct scout {
	struct offers_wish wish;
	struct chore *chore;
	struct offers *found;
};

static void search(void *data)
{
	struct scout *scout = data;
	scout->found = offers_find(&scout->wish);
	scouts_out--;
}

static void scout_free(void *data)
{
	struct scout *scout = data;
	offers_free(scout->found);
	g_free((char *)scout->wish.title);
	free(scout);
}

void scout_drop(struct scout **scout)
{
	struct scout *dropped = g_steal_pointer(scout);
	if (!dropped)
		return;
	dropped->wish.is_withdrawn = true;
	chore_abandon(dropped->chore, scout_free);
}

void scout_send(struct scout **scout, uint32_t app, const char *title, struct size_mm screen)
{
	if (*scout && offers_wish_is(&(*scout)->wish, app, screen))
		return;
	scout_drop(scout);
	if (!app || scouts_out >= MOST_SCOUTS)
		return;
	scouts_out++;
	struct scout *sent = *scout = allocate(1, sizeof *sent);
	sent->wish.app = app;
	sent->wish.title = g_strdup(title);
	sent->wish.screen = screen;
	sent->chore = chore_start(search, sent);
}

struct offers *scout_collect(struct scout **scout, int patience)
{
	if (!*scout || !chore_wait((*scout)->chore, patience))
		return NULL;
	struct offers *found = g_steal_pointer(&(*scout)->found);
	scout_drop(scout);
	return found;
}
