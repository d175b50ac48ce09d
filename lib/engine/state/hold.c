#include "state.h"

#include <sys/param.h>

void hold_change(struct zinput_engine *engine, struct hold *hold, bool wanted)
{
	if (!hold->chord->count)
		return;
	hold->wanted = wanted;
	hold->waiting |= wanted;
	agenda_add(&engine->due_holds, &hold->task, hold->until);
}

void hold_tap(struct zinput_engine *engine, struct hold *hold)
{
	bool wanted = hold->wanted;
	hold_change(engine, hold, true);
	hold->wanted = wanted;
}

void hold_drop(struct zinput_engine *engine, struct hold *hold)
{
	hold_set(engine, hold, false);
	hold->waiting = false;
}

static void flip(struct zinput_engine *engine, struct hold *hold)
{
	hold->down = !hold->down;
	hold->until = engine->now + engine->output.min_hold;
	if (hold->down)
		output_press(&engine->output, hold->chord);
	else
		output_release(&engine->output, hold->chord);
}

void hold_abort(struct zinput_engine *engine, struct hold *hold)
{
	hold_drop(engine, hold);
	if (hold->down)
		flip(engine, hold);
}

static bool is_settled(const struct hold *hold)
{
	return hold->down == hold->wanted && !hold->waiting;
}

static void run(struct zinput_engine *engine, struct task *task)
{
	struct hold *hold = (struct hold *)task;
	if (is_settled(hold))
		return;
	if (!hold->down)
		hold->until = MAX(hold->until, output_ready_at(&engine->output, hold->chord));
	if (hold->until <= engine->now) {
		hold->waiting &= hold->down;
		flip(engine, hold);
	}
	if (!is_settled(hold))
		agenda_add(&engine->due_holds, task, hold->until);
}

void holds_run(struct zinput_engine *engine)
{
	agenda_run(&engine->due_holds, engine, engine->now, run);
}
