/* Ties fingers to grips, and lets them go. */
#include "steps.h"

void finger_attach(struct zinput_engine *engine, struct finger *finger, struct grip *grip)
{
	finger->grip = grip;
	if (!grip)
		return;
	grip->fingers++;
	grip->screen = finger->screen->id;
	grip->size = finger->screen->size;
	behaviours[grip->control->kind]->land(engine, grip, finger);
}

void finger_detach(struct zinput_engine *engine, struct finger *finger, bool cancelled)
{
	struct grip *grip = finger->grip;
	if (!grip)
		return;
	finger->grip = NULL;
	grip->fingers--;
	behaviours[grip->control->kind]->lift(engine, grip, finger, cancelled);
}

bool control_slides(const struct zinput_engine *engine, const struct control *control)
{
	return control->kind == KIND_BUTTON && control->button.slide;
}

void finger_lift(struct zinput_engine *engine, struct finger *finger, bool cancelled)
{
	finger_detach(engine, finger, cancelled);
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

void fingers_drop_strays(struct zinput_engine *engine, bool context_changed)
{
	for (struct finger *finger = engine->fingers; finger < engine->fingers + engine->fingers_end;
	     finger++) {
		if (finger->grip ? !finger->grip->next || finger->grip->next->hidden : context_changed)
			drop(engine, finger);
		else if (finger->grip)
			finger->slides = control_slides(engine, finger->grip->next);
	}
}

void fingers_drop_presses(struct zinput_engine *engine)
{
	for (struct finger *finger = engine->fingers; finger < engine->fingers + engine->fingers_end;
	     finger++) {
		const struct control *control = finger->grip ? finger->grip->control : NULL;
		if (control && (control->kind == KIND_BUTTON || control->kind == KIND_STRIP) &&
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
