/* Fingers that reach the game as real touches. A short one is stretched to the minimum hold, as a key is. */
#include "output_parts.h"

void output_hasten_contacts(struct output *output)
{
	for (size_t slot = 0; slot < ZINPUT_TOUCH_SLOTS; slot++)
		if (output->contacts[slot].lifted)
			output->contacts[slot].until = 0;
}

int contact_land(struct output *output, struct place place)
{
	/* A stretched tap and the next one must not look like two fingers. */
	output_hasten_contacts(output);
	for (int slot = 0; slot < ZINPUT_TOUCH_SLOTS; slot++) {
		if (output->contacts[slot].used)
			continue;
		output->contacts[slot] = (struct contact){
			.used = true, .until = time_after(output->now, output->min_hold), .place = place};
		output->contact_count++;
		return slot;
	}
	return NO_CONTACT;
}

void contact_move(struct output *output, int slot, struct place place)
{
	struct contact *contact = &output->contacts[slot];
	contact->moved |= place.x != contact->place.x || place.y != contact->place.y;
	contact->place = place;
}

void contact_lift(struct output *output, int slot)
{
	output->contacts[slot].lifted = true;
}

static void emit(struct output *output, enum zinput_event_type type, unsigned slot)
{
	output_emit_place(output, ZINPUT_DEVICE_TOUCHSCREEN, type, slot, output->contacts[slot].place);
}

void output_flush_contacts(struct output *output)
{
	bool moved_and_lifted = false;
	for (unsigned slot = 0; slot < ZINPUT_TOUCH_SLOTS; slot++) {
		struct contact *contact = &output->contacts[slot];
		if (contact->sent && contact->moved) {
			emit(output, ZINPUT_EVENT_TOUCH_MOVE, slot);
			moved_and_lifted |= contact->lifted;
		}
		contact->moved = false;
	}
	/* A reader drops the motion of a finger that lifts in the same report. */
	if (moved_and_lifted)
		output_end_report(output);

	for (unsigned slot = 0; slot < ZINPUT_TOUCH_SLOTS; slot++) {
		struct contact *contact = &output->contacts[slot];
		if (!contact->lifted || (contact->sent && contact->until > output->now))
			continue;
		if (contact->sent)
			emit(output, ZINPUT_EVENT_TOUCH_UP, slot);
		*contact = (struct contact){0};
		output->contact_count--;
	}

	for (unsigned slot = 0; slot < ZINPUT_TOUCH_SLOTS; slot++) {
		struct contact *contact = &output->contacts[slot];
		if (contact->used && !contact->sent)
			emit(output, ZINPUT_EVENT_TOUCH_DOWN, slot);
		contact->sent = contact->used;
	}
}
