/* The layouts that Steam's folders give for the game: looking for them, and saving the one that is tapped. A
 * library may be on a slow card, so each has a thread. */
#include "chore.h"
#include "easel.h"
#include "menu_state.h"
#include "storage.h"

/* In microseconds. Most looks end within it, and then no tile moves once the page is up. */
enum { FIRST_WAIT = 2 * WORK_SLICE };
/* A drive that has stopped answering keeps each thread that asks it. */
enum { MOST_LOOKS = 4 };

static atomic_int looks;

struct look {
	struct offers_wish wish;
	struct chore *chore;
	struct offers *found;
};

struct taking {
	const struct offer *offer;
	struct chore *chore;
	char *path, *error;
};

static void look_for_offers(void *data)
{
	struct look *look = data;
	look->found = offers_find(&look->wish);
	looks--;
}

static void look_free(void *data)
{
	struct look *look = data;
	offers_free(look->found);
	g_free((char *)look->wish.title);
	free(look);
}

static bool take_found(struct menu *menu, int patience)
{
	struct offering *offering = &menu->offering;
	/* The tiles do not move from under a finger. */
	if (!offering->look || menu->press_count || !chore_wait(offering->look->chore, patience))
		return false;
	struct look *look = g_steal_pointer(&offering->look);
	offering->offers = g_steal_pointer(&look->found);
	chore_finish(look->chore);
	look_free(look);
	if (offering->offers->count)
		menu_fill_shelf(menu);
	return true;
}

static void taking_free(struct taking *taking)
{
	chore_finish(taking->chore);
	free(taking->path);
	free(taking->error);
	free(taking);
}

void offering_stop(struct menu *menu)
{
	struct offering *offering = &menu->offering;
	if (offering->look) {
		offering->look->wish.is_withdrawn = true;
		chore_abandon(offering->look->chore, look_free);
	}
	g_clear_pointer(&offering->taking, taking_free);
	offers_free(offering->offers);
	*offering = (struct offering){0};
}

void offering_start(struct menu *menu)
{
	if (!menu->facts.app || looks >= MOST_LOOKS)
		return;
	looks++;
	struct look *look = allocate(1, sizeof *look);
	look->wish.app = menu->facts.app;
	look->wish.title = g_strdup(menu->facts.game);
	look->wish.screen = menu->facts.canvas.screen;
	look->chore = chore_start(look_for_offers, look);
	menu->offering.look = look;
	take_found(menu, FIRST_WAIT);
}

static void save_offer(void *data)
{
	struct taking *taking = data;
	taking->path = storage_keep_offer(taking->offer, &taking->error);
}

static void await_taking(struct menu *menu)
{
	if (!chore_wait(menu->offering.taking->chore, WORK_SLICE))
		return;
	struct taking *taking = g_steal_pointer(&menu->offering.taking);
	if (taking->path)
		menu->hooks.pick(menu->data, taking->path);
	else
		dialog_ask(menu, "The layout could not be saved", taking->error, NULL);
	menu->is_stale = true;
	taking_free(taking);
}

void offering_take(struct menu *menu, const struct offer *offer)
{
	struct taking *taking = allocate(1, sizeof *taking);
	taking->offer = offer;
	taking->chore = chore_start(save_offer, taking);
	menu->offering.taking = taking;
	await_taking(menu);
}

bool offering_prepare(struct menu *menu)
{
	if (!menu->offering.taking)
		return take_found(menu, 0);
	await_taking(menu);
	return true;
}
