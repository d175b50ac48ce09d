/* Fingers. Each may press a target of its own, so a resting palm blocks nothing; the first to tap or to drag
 * ends the others' presses, so the palm does nothing when it leaves. */
#include "arrange.h"

/* A thumb rolls as it lifts, and may leave its target by this much. */
#define ROLL_MM 3.0
/* A finger that has dragged less than this may be a palm that has settled. */
#define SETTLING_MM 5.0
/* In microseconds. A finger that stays longer was holding the machine, and its lift is no tap. */
enum { LONGEST_TAP = 3000000 };

static double distance(struct point a, struct point b)
{
	return hypot(a.x - b.x, a.y - b.y);
}

static struct widget *target_of(const struct page_list *list, const char *name, int number)
{
	FOR_EACH_WIDGET(widget, list)
		if (widget->name && widget->number == number && g_str_equal(widget->name, name))
			return widget;
	return NULL;
}

const struct widget *presses_target_at(struct menu *menu, struct point at)
{
	const struct page_list *list = menu_widgets(menu);
	const struct widget *top = NULL;
	FOR_EACH_WIDGET(widget, list)
		if ((widget->name || widget->flags & IS_SOLID) && !(widget->flags & IS_LOOSE) &&
		    area_holds(widget->area, at))
			top = widget;
	if (top)
		return top->name ? top : NULL;

	int control = menu->page == PAGE_ARRANGE ? arrange_hit(menu, at) : NO_CONTROL;
	FOR_EACH_WIDGET(widget, list)
		if (widget->name && widget->flags & IS_LOOSE && widget->number == control)
			return widget;
	return NULL;
}

static struct press *find_press(struct menu *menu, int finger)
{
	for (int i = 0; i < menu->press_count; i++)
		if (menu->presses[i].finger == finger)
			return &menu->presses[i];
	return NULL;
}

static struct press *find_dragger(struct menu *menu)
{
	for (int i = 0; i < menu->press_count; i++)
		if (menu->presses[i].drag)
			return &menu->presses[i];
	return NULL;
}

/* The caller frees its name. */
static struct press take(struct menu *menu, struct press *press)
{
	struct press taken = *press;
	*press = menu->presses[--menu->press_count];
	menu->is_stale = true;
	return taken;
}

static void end(struct menu *menu, struct press *press, enum drag_phase phase)
{
	struct press taken = take(menu, press);
	if (taken.drag)
		taken.drag(menu, &taken, phase);
	g_free(taken.name);
}

void presses_cancel(struct menu *menu)
{
	while (menu->press_count)
		end(menu, menu->presses, DRAG_CANCEL);
}

static void make_way(struct menu *menu)
{
	while (menu->press_count) {
		struct press *other = menu->presses;
		end(menu, other, distance(other->start, other->now) < SETTLING_MM ? DRAG_CANCEL : DRAG_END);
	}
}

static bool is_on_target(const struct press *press)
{
	return area_holds(area_inset(press->area, -ROLL_MM), press->now);
}

static void land(struct menu *menu, int finger, struct point at)
{
	const struct widget *target = presses_target_at(menu, at);
	if (!target)
		return;
	const struct press *dragger = find_dragger(menu);
	struct press press = {finger,      g_strdup(target->name),     target->number, target->area, at, at,
			      clock_now(), dragger ? dragger->now : at};
	if (menu->press_count == MAX_PRESSES)
		end(menu, menu->presses + (dragger == menu->presses), DRAG_CANCEL);
	menu->presses[menu->press_count++] = press;
	menu->is_stale = true;
}

/* What lands while a drag goes on is the rest of the hand. */
static void drag_on(struct menu *menu, struct press *press)
{
	struct point now = press->now;
	press->drag(menu, press, DRAG_MOVE);
	menu->is_stale = true;
	for (int i = menu->press_count; i-- > 0;)
		if (!menu->presses[i].drag && distance(menu->presses[i].dragger_at, now) > ROLL_MM)
			end(menu, &menu->presses[i], DRAG_CANCEL);
}

static void move(struct menu *menu, struct press *press, struct point to)
{
	bool was_on_target = is_on_target(press);
	press->now = to;
	if (press->drag) {
		drag_on(menu, press);
		return;
	}
	menu->is_stale |= was_on_target != is_on_target(press);

	const struct widget *target = target_of(menu_widgets(menu), press->name, press->number);
	if (!target || !target->drag)
		return;
	/* With other fingers down, it has to show that it is not a palm. */
	double slop = menu->press_count > 1 ? fmax(target->slop, SETTLING_MM) : target->slop;
	if (distance(press->start, to) <= slop)
		return;
	drag_handler *drag = target->drag;
	struct press taken = take(menu, press);
	make_way(menu);
	taken.drag = drag;
	menu->presses[menu->press_count++] = taken;
	drag(menu, &taken, DRAG_BEGIN);
	drag(menu, &taken, DRAG_MOVE);
}

static void lift(struct menu *menu, struct press *press)
{
	if (press->drag) {
		end(menu, press, DRAG_END);
		/* They were put down during the drag, so they are not taps. */
		presses_cancel(menu);
		return;
	}
	struct press taken = take(menu, press);
	if (is_on_target(&taken) && clock_now() - taken.since <= LONGEST_TAP) {
		make_way(menu);
		const struct widget *target = target_of(menu_widgets(menu), taken.name, taken.number);
		/* New facts may have moved it. */
		if (target && target->tap && area_holds(area_inset(target->area, -ROLL_MM), taken.start))
			target->tap(menu, &taken);
		menu->is_stale = true;
	}
	g_free(taken.name);
}

void presses_feed(struct menu *menu, int finger, enum zinput_touch_phase phase, struct point at)
{
	struct press *press = find_press(menu, finger);
	if (press && phase == ZINPUT_TOUCH_MOVE)
		move(menu, press, at);
	else if (press && phase == ZINPUT_TOUCH_UP)
		lift(menu, press);
	else if (press)
		end(menu, press, DRAG_CANCEL);
	if (phase == ZINPUT_TOUCH_DOWN)
		land(menu, finger, at);
}

void presses_mark(struct menu *menu)
{
	for (const struct press *press = menu->presses; press < menu->presses + menu->press_count; press++) {
		struct widget *target = target_of(&menu->list, press->name, press->number);
		if (target && (press->drag ? target->tap && target->slop < SETTLING_MM : is_on_target(press)))
			target->flags |= IS_PRESSED;
	}
}
