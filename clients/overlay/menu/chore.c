#include "chore.h"

#include "util.h"

#include <glib.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>

struct chore {
	chore_work *work, *release;
	void *data;
	bool has_thread; /* that is yet to be joined */
	pthread_t thread;
	atomic_int owners; /* the work, and its caller */
};

static void let_go(struct chore *chore)
{
	if (atomic_fetch_sub(&chore->owners, 1) > 1)
		return;
	if (chore->release)
		chore->release(chore->data);
	free(chore);
}

static void *run(void *data)
{
	struct chore *chore = data;
	chore->work(chore->data);
	let_go(chore);
	return NULL;
}

struct chore *chore_start(chore_work *work, void *data)
{
	struct chore *chore = allocate(1, sizeof *chore);
	chore->work = work;
	chore->data = data;
	chore->owners = 2;

	sigset_t all;
	sigset_t former;
	sigfillset(&all);
	pthread_sigmask(SIG_SETMASK, &all, &former);
	chore->has_thread = pthread_create(&chore->thread, NULL, run, chore) == 0;
	pthread_sigmask(SIG_SETMASK, &former, NULL);
	if (chore->has_thread) {
		pthread_setname_np(chore->thread, "zinput-chore");
	} else {
		work(data);
		chore->owners = 1;
	}
	return chore;
}

bool chore_wait(struct chore *chore, int patience)
{
	gint64 until = g_get_real_time() + patience;
	struct timespec deadline = {until / G_USEC_PER_SEC, until % G_USEC_PER_SEC * 1000};
	if (chore->has_thread && pthread_timedjoin_np(chore->thread, NULL, &deadline) == 0)
		chore->has_thread = false;
	return !chore->has_thread;
}

void chore_finish(struct chore *chore)
{
	if (chore->has_thread)
		pthread_join(chore->thread, NULL);
	let_go(chore);
}

void chore_abandon(struct chore *chore, chore_work *release)
{
	if (chore->has_thread)
		pthread_detach(chore->thread);
	chore->release = release;
	let_go(chore);
}
