/* A touch region: its fingers reach the game as real touches. */
#include "behaviour.h"

static void move(struct zinput_engine *engine, struct grip *grip, struct finger *finger)
{
	struct place place = finger_place(finger);
	*grip_write(engine, grip) = (struct value){.x = place.x, .y = place.y, .held = grip->fingers};
}

static void end_contact(struct zinput_engine *engine, struct finger *finger)
{
	if (finger->contact == NO_CONTACT)
		return;
	contact_move(&engine->output, finger->contact, finger_place(finger));
	contact_lift(&engine->output, finger->contact);
	finger->contact = NO_CONTACT;
}

static void lift(struct zinput_engine *engine, struct grip *grip, struct finger *finger, bool cancelled)
{
	end_contact(engine, finger);
	struct value *value = grip_write(engine, grip);
	value->held = grip->fingers;
	if (!grip->fingers)
		*value = (struct value){0};
}

/* The store has room for one place, so the others come from the fingers. One that was cut off stays so. */
static void derive(struct zinput_engine *engine, struct action *action, const struct value *value)
{
	const struct grip *grip = grip_of(engine, action->control);
	for (struct finger *finger = NULL; (finger = finger_on(engine, grip, finger));) {
		if (!value->held)
			end_contact(engine, finger);
		else if (finger->contact != NO_CONTACT)
			contact_move(&engine->output, finger->contact, finger_place(finger));
		else if (finger->edged)
			finger->contact = contact_land(&engine->output, finger_place(finger));
	}
}

BEHAVIOUR(touch, move, lift, derive, view_finger, .move = move);
