/* Ties fingers to grips, and lets them go. */
#include "steps.h"

#include "drawers.h"

static void join(struct zinput_engine *engine, struct finger *finger, struct grip *grip)
{
	grip->fingers++;
	grip->screen = finger->screen->id;
	grip->size = finger->screen->size;
	behaviours[grip->control->kind]->land(engine, grip, finger);
}

static void leave(struct zinput_engine *engine, struct finger *finger, struct grip *grip, bool cancelled)
{
	grip->fingers--;
	behaviours[grip->control->kind]->lift(engine, grip, finger, cancelled);
}

void finger_attach(struct zinput_engine *engine, struct finger *finger, struct grip *grip)
{
	finger->grip = grip;
	if (grip)
		join(engine, finger, grip);
}

void finger_detach(struct zinput_engine *engine, struct finger *finger, bool cancelled)
{
	struct grip *grip = finger->grip;
	finger->grip = NULL;
	if (grip)
		leave(engine, finger, grip, cancelled);
}

bool finger_brushes(const struct zinput_engine *engine, const struct finger *finger, const struct grip *grip)
{
	size_t index = (size_t)(finger - engine->fingers);
	return grip->brushed_by[index / 64] >> index % 64 & 1;
}

void finger_set_brushing(struct zinput_engine *engine, struct finger *finger, struct grip *grip, bool brushes,
			 bool cancelled)
{
	if (brushes == finger_brushes(engine, finger, grip))
		return;
	size_t index = (size_t)(finger - engine->fingers);
	grip->brushed_by[index / 64] ^= UINT64_C(1) << index % 64;
	if (brushes)
		join(engine, finger, grip);
	else
		leave(engine, finger, grip, cancelled);
}

void finger_leave_all(struct zinput_engine *engine, struct finger *finger, bool cancelled)
{
	finger_detach(engine, finger, cancelled);
	for (struct grip *grip = engine->overlapping; grip; grip = grip->next_overlapping)
		finger_set_brushing(engine, finger, grip, false, cancelled);
}

bool control_slides(const struct zinput_engine *engine, const struct control *control)
{
	return control->kind == KIND_BUTTON && control->button.slide && !control->button.aims;
}

bool control_overlaps(const struct zinput_engine *engine, const struct control *control)
{
	return control && !control->hidden && control_slides(engine, control) && control->button.overlap;
}

static bool chooses_in(const struct zinput_engine *engine, const struct finger *finger, int drawer)
{
	const struct control *control = finger->grip ? finger->grip->control : NULL;
	return control && control->in_drawer == drawer && behaviours[control->kind]->chooses(engine, finger);
}

static void close_after_choice(struct zinput_engine *engine, const struct finger *finger)
{
	int drawer = finger->grip->control->in_drawer;
	if (drawer == NO_CONTROL || engine->map->controls[drawer].drawer.stay ||
	    !chooses_in(engine, finger, drawer))
		return;
	for (const struct finger *other = engine->fingers; other < engine->fingers + engine->fingers_end;
	     other++)
		if (other != finger && chooses_in(engine, other, drawer))
			return;
	drawer_close(engine, grip_of(engine, &engine->map->controls[drawer]));
}

void finger_lift(struct zinput_engine *engine, struct finger *finger, bool cancelled)
{
	if (engine->open_drawers && !cancelled && finger->grip)
		close_after_choice(engine, finger);
	finger_leave_all(engine, finger, cancelled);
	finger->down = false;
	finger->edged = engine->has_edges = true;
	engine->fingers_down--;
}

static void drop(struct zinput_engine *engine, struct finger *finger)
{
	if (finger->down)
		finger_lift(engine, finger, true);
	*finger = (struct finger){0};
}

void fingers_drop(struct zinput_engine *engine, const struct screen *screen)
{
	for (struct finger *finger = engine->fingers; finger < engine->fingers + engine->fingers_end;
	     finger++)
		if (!screen || finger->screen == screen)
			drop(engine, finger);
}

static void carry_on(struct zinput_engine *engine, struct finger *finger, bool context_changed)
{
	finger->slides = control_slides(engine, finger->grip->next);
	for (struct grip *grip = engine->overlapping; grip; grip = grip->next_overlapping)
		if (!finger->slides || !control_overlaps(engine, grip->next))
			finger_set_brushing(engine, finger, grip, false, true);
	if (context_changed) {
		finger->may_tap = false;
		finger->awaits = NULL;
	}
}

static bool keeps_fingers(const struct zinput_engine *engine, const struct control *control)
{
	return control && (!control->hidden || control->index == engine->map->keyboard.pointer);
}

void fingers_drop_strays(struct zinput_engine *engine, bool context_changed)
{
	for (struct finger *finger = engine->fingers; finger < engine->fingers + engine->fingers_end;
	     finger++) {
		if (finger->grip ? !keeps_fingers(engine, finger->grip->next) : context_changed)
			drop(engine, finger);
		else if (finger->grip)
			carry_on(engine, finger, context_changed);
	}
}

void fingers_drop_presses(struct zinput_engine *engine)
{
	for (struct finger *finger = engine->fingers; finger < engine->fingers + engine->fingers_end;
	     finger++) {
		const struct control *control = finger->grip ? finger->grip->control : NULL;
		if (control &&
		    (control->kind == KIND_BUTTON || control->kind == KIND_STRIP ||
		     control->kind == KIND_GRID) &&
		    !action_holds_context(engine, &engine->actions[control->action]))
			drop(engine, finger);
	}
}

void fingers_end_frame(struct zinput_engine *engine)
{
	size_t end = 0;
	for (size_t i = 0; i < engine->fingers_end; i++) {
		struct finger *finger = &engine->fingers[i];
		finger->edged = false;
		finger->used = finger->down;
		if (finger->used)
			end = i + 1;
	}
	engine->fingers_end = end;
	engine->has_edges = false;
}
