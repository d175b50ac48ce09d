#include "hold.h"

#include <sys/param.h>

void hold_change(struct output *output, struct hold *hold, bool wanted)
{
	if (!hold->chord->count)
		return;
	hold->wanted = wanted;
	hold->waiting |= wanted;
	agenda_add(&output->due_holds, &hold->task, hold->until);
}

void hold_tap(struct output *output, struct hold *hold)
{
	bool wanted = hold->wanted;
	hold_change(output, hold, true);
	hold->wanted = wanted;
}

void hold_drop(struct output *output, struct hold *hold)
{
	hold_set(output, hold, false);
	hold->waiting = false;
}

static void flip(struct output *output, struct hold *hold)
{
	hold->down = !hold->down;
	hold->until = time_after(output->now, output->min_hold);
	if (hold->guards)
		output->guards += hold->down ? 1 : -1;
	if (!hold->down)
		output_release(output, hold->chord);
	else if (hold->is_modifier)
		output_press_modifier(output, hold->chord);
	else
		output_press(output, hold->chord);
}

void hold_abort(struct output *output, struct hold *hold)
{
	hold_drop(output, hold);
	if (hold->down)
		flip(output, hold);
}

void hold_forget(struct hold *hold)
{
	*hold = (struct hold){.chord = hold->chord,
			      .lifts = hold->lifts,
			      .guards = hold->guards,
			      .is_modifier = hold->is_modifier};
}

static void set_lifting(struct output *output, struct hold *hold, bool lifting)
{
	if (!hold->lifts || lifting == hold->is_lifting)
		return;
	hold->is_lifting = lifting;
	output_lift_modifiers(output, hold->lifts, hold->chord, lifting ? 1 : -1);
}

static bool is_settled(const struct hold *hold)
{
	return hold->down == hold->wanted && !hold->waiting;
}

static void flip_if_due(struct output *output, struct hold *hold)
{
	if (!hold->down)
		hold->until = MAX(hold->until, output_ready_at(output, hold->chord));
	if (hold->until <= output->now) {
		hold->waiting &= hold->down;
		flip(output, hold);
	}
}

static void run(void *data, struct task *task)
{
	struct output *output = data;
	struct hold *hold = (struct hold *)task;
	if (!is_settled(hold))
		flip_if_due(output, hold);
	/* Past the release, as a game may look at the modifiers some time after it got the press. */
	set_lifting(output, hold, hold->down || (hold->is_lifting && output->now < hold->until));
	if (!is_settled(hold) || (hold->is_lifting && !hold->down))
		agenda_add(&output->due_holds, task, hold->until);
}

void holds_run(struct output *output)
{
	agenda_run(&output->due_holds, output, output->now, run);
}
