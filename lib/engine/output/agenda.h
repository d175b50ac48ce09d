/* What has work to do, and when. A tick visits only these, so its cost does not grow with the map. */
#pragma once

#include <zinput.h>

/* The clock stops one short of ZINPUT_NO_DEADLINE, and whatever would come later is due then. */
static inline uint64_t time_after(uint64_t time, uint64_t span)
{
	return time < ZINPUT_NO_DEADLINE - span ? time + span : ZINPUT_NO_DEADLINE - 1;
}

/* The first member of whatever it schedules. */
struct task {
	struct task *next;
	uint64_t due;
	bool listed;
};

struct agenda {
	struct task *first;
};

/* A task that is listed already keeps the earlier of the two times. */
static inline void agenda_add(struct agenda *agenda, struct task *task, uint64_t due)
{
	if (task->listed) {
		if (due < task->due)
			task->due = due;
		return;
	}
	*task = (struct task){agenda->first, due, true};
	agenda->first = task;
}

/* Takes off and runs each task that is due. One that adds itself again waits for the next call. */
static inline void agenda_run(struct agenda *agenda, void *data, uint64_t now,
			      void (*run)(void *data, struct task *task))
{
	struct task *next = agenda->first;
	agenda->first = NULL;
	while (next) {
		struct task *task = next;
		next = task->next;
		task->listed = false;
		if (task->due <= now)
			run(data, task);
		else
			agenda_add(agenda, task, task->due);
	}
}

static inline uint64_t agenda_deadline(const struct agenda *agenda, uint64_t latest)
{
	for (const struct task *task = agenda->first; task; task = task->next)
		if (task->due < latest)
			latest = task->due;
	return latest;
}
