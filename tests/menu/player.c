#include "player.h"

#include "text.h"

enum { STEP_FINGER = 7 };

static void on_pick(void *data, const char *path)
{
	g_ptr_array_add(data, g_strdup_printf("pick %s", path ? path : "none"));
}

static void on_tune(void *data, struct tuning tuning, bool is_final)
{
	g_ptr_array_add(data, g_strdup_printf("%s %s %s %s", is_final ? "tuned" : "tuning",
					      DECIMAL(tuning.sensitivity, 3), DECIMAL(tuning.scale, 3),
					      DECIMAL(tuning.opacity, 3)));
}

static void on_pause(void *data, bool pause)
{
	g_ptr_array_add(data, g_strdup(pause ? "pause" : "resume"));
}

static void on_saved(void *data, const char *former_path, const char *path)
{
	g_ptr_array_add(data, g_strdup_printf("saved %s %s", former_path, path));
}

static void on_close(void *data, enum menu_sequel then)
{
	g_ptr_array_add(data, then == THEN_NOTHING ? g_strdup("close")
						   : g_strdup_printf("close %s", menu_sequels[then]));
}

void player_await_offers(struct player *player)
{
	while (player->menu->offering.scout)
		if (!offering_prepare(player->menu))
			g_usleep(1000);
}

struct player *player_new(struct menu_facts facts)
{
	static const struct menu_hooks hooks = {on_pick, on_tune, on_pause, on_saved, on_close};
	size_t size;
	AUTO_FREE char *text = facts.path && !facts.map ? map_read_file(facts.path, &size, NULL) : NULL;
	if (text)
		facts.map = map_read(facts.path, text, size);
	else if (facts.map)
		zinput_map_ref(facts.map);

	struct player *player = allocate(1, sizeof *player);
	player->facts = facts;
	player->calls = g_ptr_array_new_with_free_func(g_free);
	player->menu = menu_new(&facts, &hooks, player->calls);
	player_await_offers(player);
	return player;
}

void player_free(struct player *player)
{
	menu_free(player->menu);
	zinput_map_unref(player->facts.map);
	g_ptr_array_unref(player->calls);
	free(player);
}

void player_wait(struct player *player)
{
	while (menu_prepare(player->menu))
		continue;
}

const struct widget *player_find(struct player *player, const char *name)
{
	FOR_EACH_WIDGET(widget, menu_widgets(player->menu))
		if (g_strcmp0(widget->name, name) == 0)
			return widget;
	return NULL;
}

void player_touch(struct player *player, int finger, enum zinput_touch_phase phase, struct point at)
{
	struct size_mm screen = player->facts.canvas.screen;
	menu_touch(player->menu, finger, phase, at.x / screen.width, at.y / screen.height);
}

bool player_reaches(struct player *player, const struct widget *target)
{
	return presses_target_at(player->menu, target_centre(target)) == target;
}

struct point target_centre(const struct widget *target)
{
	struct shape shape = area_shape(target->area);
	return (struct point){shape.x, shape.y};
}

struct point target_track(const struct widget *slider, double share)
{
	double inset = TRACK_INSET * slider->unit;
	return (struct point){slider->area.x + inset + share * (slider->area.width - 2 * inset),
			      target_centre(slider).y};
}

bool player_do(struct player *player, const char *step)
{
	if (g_str_equal(step, "lift")) {
		player_touch(player, STEP_FINGER, ZINPUT_TOUCH_UP, (struct point){0, 0});
		return true;
	}
	bool stays_down = step[0] == '+';
	g_auto(GStrv) parts = g_strsplit(step + stays_down, "@", 2);
	const struct widget *target = parts[0] ? player_find(player, parts[0]) : NULL;
	if (!target || !player_reaches(player, target))
		return false;

	struct point from = target_centre(target);
	struct point to = from;
	if (parts[1]) {
		char *rest;
		double first = g_ascii_strtod(parts[1], &rest);
		struct size_mm screen = player->facts.canvas.screen;
		if (target->paint == look_slider)
			from = target_track(target, target->value);
		to = *rest == ',' ? (struct point){first * screen.width,
						   g_ascii_strtod(rest + 1, NULL) * screen.height}
				  : target_track(target, first);
	}
	player_touch(player, STEP_FINGER, ZINPUT_TOUCH_DOWN, from);
	if (parts[1]) {
		player_touch(player, STEP_FINGER, ZINPUT_TOUCH_MOVE,
			     (struct point){(from.x + to.x) / 2, (from.y + to.y) / 2});
		player_touch(player, STEP_FINGER, ZINPUT_TOUCH_MOVE, to);
	}
	if (!stays_down)
		player_touch(player, STEP_FINGER, ZINPUT_TOUCH_UP, to);
	while (player->menu->arrange.saving || player->menu->offering.taking)
		menu_prepare(player->menu);
	return true;
}

const char *player_page(const struct player *player)
{
	static const char *const names[] = {
		[PAGE_LAYOUTS] = "layouts", [PAGE_TUNING] = "tuning", [PAGE_ARRANGE] = "arrange",
		[PAGE_KEYS] = "keys",       [PAGE_PICKER] = "picker", [PAGE_STEPS] = "steps"};
	return player->menu->dialog.title ? "dialog" : names[player->menu->page];
}
