/* The processor time of the quick menu's longest call in each thing that a player does, at 1280x800. */
#include "arrange.h"
#include "player.h"

#include <err.h>
#include <stdio.h>
#include <time.h>

static double started, longest, total;

static double now(void)
{
	struct timespec time;
	clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
	return 1e3 * (double)time.tv_sec + (double)time.tv_nsec / 1e6;
}

static void lap(void)
{
	double taken = now() - started;
	longest = fmax(longest, taken);
	total += taken;
	started = now();
}

/* As the overlay does. */
static void settle(struct player *player, const char *what)
{
	for (bool is_busy = true; is_busy;) {
		cairo_region_t *damage = cairo_region_create();
		lap();
		menu_picture(player->menu, damage);
		lap();
		is_busy = menu_prepare(player->menu);
		cairo_region_destroy(damage);
	}
	lap();
	printf("%-28s %6.1f %6.1f\n", what, longest, total);
	longest = total = 0;
}

int main(int argc, char **argv)
{
	if (argc < 2)
		errx(2, "usage: bench-menu MAP-FILE [STEP]..., with the steps of menu-probe");
	struct menu_facts facts = {
		{{151, 94}, 1280, 800}, "A game", .has_steam = true, .path = argv[1], .tuning = {1, 1, 1}};
	printf("%-28s %6s %6s\n", "ms", "call", "all");
	started = now();
	struct player *player = player_new(facts);
	settle(player, "open, and load the fonts");
	player_free(player);
	player = player_new(facts);
	settle(player, "open again");
	for (int i = 2; i < argc; i++) {
		if (!player_do(player, argv[i]))
			errx(1, "no target for \"%s\"", argv[i]);
		settle(player, argv[i]);
	}
	if (player->menu->arrange.document)
		arrange_leave(player->menu);
	player_free(player);
	return 0;
}
