/* The built-in keyboard's page and place, and the fingers beside it. Neither is a context: all its keys are
 * active while it is open, so that to turn the page or to move it releases nothing. */
#include "steps.h"

#include "keyboard_look.h"

/* A thumb that only just misses the outer row must not click the text field away. */
#define MISS_MM 1.5

static void open_page(struct zinput_engine *engine, enum keyboard_page page)
{
	const struct control_set *not_on_page = engine->map->keyboard.not_on_page;
	engine->keyboard.page = page;
	for (size_t i = 0; i < CONTROL_WORDS; i++) {
		engine->in_the_open.words[i] |= not_on_page[!page].words[i];
		engine->in_the_open.words[i] &= ~not_on_page[page].words[i];
	}
}

void keyboard_place(struct zinput_engine *engine)
{
	for (size_t i = 0; i < engine->screen_count; i++)
		screen_move_keyboard(engine->screens[i], keyboard_is_moved(engine));
}

void keyboard_activate(struct zinput_engine *engine, bool context_changed)
{
	engine->keyboard.has_pointed &= !context_changed;
	engine->output.clicks_on_pointer |= engine->keyboard.has_pointed;
	if (engine->keyboard.is_open)
		open_page(engine, context_changed ? FIRST_PAGE : engine->keyboard.page);
	keyboard_place(engine);
}

static void give_to_pointer(struct zinput_engine *engine, struct finger *finger)
{
	int index = engine->map->keyboard.pointer;
	struct shape area = keyboard_area(finger->screen->size, keyboard_is_moved(engine));
	if (index == NO_CONTROL || shape_distance(&area, finger->x, finger->y) <= MISS_MM)
		return;
	const struct control *pointer = &engine->map->controls[index];
	/* Not before, or the clicks of a map's own buttons would change their device for nothing. */
	engine->keyboard.has_pointed = pointer->drag.output == DRAG_POINTER;
	engine->output.clicks_on_pointer |= engine->keyboard.has_pointed;
	finger_attach(engine, finger, grip_of(engine, pointer));
}

void keyboard_give(struct zinput_engine *engine, struct finger *finger, struct grip *grip)
{
	if (!grip) {
		if (!finger->awaits && !finger->watch.skips_hit)
			give_to_pointer(engine, finger);
		return;
	}
	if (keyboard_is_moved(engine) && control_is_key(engine->map, grip->control) &&
	    keyboard_holds_back(engine, finger, grip))
		return;

	finger_attach(engine, finger, grip);
	/* A thumb that is laid flat may be reported as two. */
	if (grip->fingers > 1)
		return;
	if (grip->control->index == engine->map->keyboard.page_key) {
		open_page(engine, engine->keyboard.page == FIRST_PAGE ? SECOND_PAGE : FIRST_PAGE);
	} else if (grip->control->index == engine->map->keyboard.move_key) {
		engine->keyboard.is_at_top = !engine->keyboard.is_at_top;
		keyboard_place(engine);
	}
}

static unsigned look_of_keys(const struct zinput_engine *engine)
{
	const bool *down = engine->output.down;
	return (engine->keyboard.page == SECOND_PAGE ? KEYBOARD_SECOND_PAGE : 0) |
	       (down[KEY_LEFTSHIFT] || down[KEY_RIGHTSHIFT] ? KEYBOARD_SHIFT : 0) |
	       (down[KEY_LEFTALT] ? KEYBOARD_ALT : 0) | (down[KEY_RIGHTALT] ? KEYBOARD_ALTGR : 0);
}

void keyboard_add_to_views(const struct zinput_engine *engine, struct control_view *views)
{
	const struct zinput_map *map = engine->map;
	for (const struct finger *finger = engine->fingers; finger < engine->fingers + engine->fingers_end;
	     finger++)
		if (finger->waiting_key)
			views[finger->waiting_key->control->index].touched = true;

	unsigned place = keyboard_is_moved(engine) ? KEYBOARD_MOVED : 0;
	unsigned look = look_of_keys(engine);
	for (int i = 0; i < map->count; i++) {
		if (!control_set_has(&map->keyboard.not_on_page[engine->keyboard.page], i)) {
			if (control_set_has(&engine->active, i))
				views[i].keyboard =
					place | (control_is_key(map, &map->controls[i]) ? look : 0);
			continue;
		}
		/* The key that leads to a latch stands in for it. */
		views[map->keyboard.page_key].latched |= views[i].latched;
		views[map->keyboard.page_key].locked |= views[i].locked;
		views[i] =
			(struct control_view){.keyboard = look & KEYBOARD_SECOND_PAGE ? KEYBOARD_COVERED : 0};
	}
}
