/* Work that waits for the disk, in a thread of its own. */
#pragma once

#include <stdbool.h>

typedef void chore_work(void *data);

/* The data is the chore's until it is done. If no thread can be had, the work is done at once. */
struct chore *chore_start(chore_work *work, void *data);
/* Whether it is done, after that many microseconds at most. */
bool chore_wait(struct chore *chore, int patience);
/* Waits for it, and frees it. */
void chore_finish(struct chore *chore);
/* Frees it without waiting. Once the work has ended, release is given the data, in either thread. */
void chore_abandon(struct chore *chore, chore_work *release);
