/* The layouts that Steam's folders give for the game: getting them on the shelf, and saving the one that is
 * tapped. */
#include "chore.h"
#include "easel.h"
#include "menu_state.h"
#include "storage.h"
#include "text.h"

struct taking {
	const struct offer *offer;
	struct chore *chore;
	char *path, *error;
};

static bool are_the_same(const struct offers *a, const struct offers *b)
{
	size_t count = a ? a->count : 0;
	for (size_t i = 0; i < count && i < b->count; i++)
		if (!text_equals(a->items[i].text, b->items[i].text) ||
		    !text_equals(a->items[i].copy, b->items[i].copy))
			return false;
	return count == b->count;
}

static void send_scout(struct menu *menu)
{
	const struct menu_facts *facts = &menu->facts;
	scout_send(&menu->offering.scout, facts->app, facts->game, facts->canvas.screen);
}

/* Gives whether the scout is back. */
static bool collect(struct menu *menu, int patience)
{
	struct offering *offering = &menu->offering;
	/* The tiles do not move from under a finger. */
	struct offers *found = menu->press_count ? NULL : scout_collect(&offering->scout, patience);
	if (!found)
		return false;
	struct offers *unwanted = found;
	if (!are_the_same(offering->offers, found)) {
		unwanted = offering->offers;
		offering->offers = found;
		menu_fill_shelf(menu);
	}
	offers_free(unwanted);
	/* The player may have changed a configuration since. */
	if (offering->scout_is_early)
		send_scout(menu);
	offering->scout_is_early = false;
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
	scout_drop(&offering->scout);
	g_clear_pointer(&offering->taking, taking_free);
	g_clear_pointer(&offering->offers, offers_free);
}

void offering_start(struct menu *menu, struct scout **ahead)
{
	menu->offering.scout = ahead ? g_steal_pointer(ahead) : NULL;
	menu->offering.scout_is_early = menu->offering.scout;
	send_scout(menu);
	collect(menu, WORK_SLICE);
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
		return collect(menu, 0);
	await_taking(menu);
	return true;
}
