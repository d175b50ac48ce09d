/* Keeps a screen from the compositor while a map is active, and only then. */
#include "input.h"
#include "log.h"

#include <limits.h>
#include <linux/input.h>
#include <sys/ioctl.h>

/* The kernel tells nobody when a grab ends. */
#define RETRY_INTERVAL SECOND

enum { PROBED_SLOTS = 256 };

static bool has_touch_bit(const unsigned long *keys)
{
	return keys[BTN_TOUCH / LONG_WIDTH] >> BTN_TOUCH % LONG_WIDTH & 1;
}

/* libinput does not know of fingers that were down before it opened the device, so the kernel is asked. */
static bool is_touched(const struct touchscreen *screen)
{
	struct {
		uint32_t code;
		int32_t ids[PROBED_SLOTS];
	} slots = {.code = ABS_MT_TRACKING_ID};
	for (size_t i = 0; i < PROBED_SLOTS; i++)
		slots.ids[i] = -1;
	if (ioctl(screen->probe_fd, EVIOCGMTSLOTS(sizeof slots), &slots) >= 0) {
		for (size_t i = 0; i < PROBED_SLOTS; i++)
			if (slots.ids[i] >= 0)
				return true;
		return false;
	}
	unsigned long keys[KEY_CNT / LONG_WIDTH] = {0};
	ioctl(screen->probe_fd, EVIOCGBIT(EV_KEY, sizeof keys), keys);
	if (!has_touch_bit(keys))
		return screen->fingers;
	ioctl(screen->probe_fd, EVIOCGKEY(sizeof keys), keys);
	return has_touch_bit(keys);
}

/* A grab under a finger would leave the compositor with a touch that never ends. */
static enum grab_state take(struct touchscreen *screen)
{
	/* What is queued has gone to the compositor too, and is not ours to play. */
	touches_read(screen->input);
	if (screen->state != GRAB_BUSY && is_touched(screen))
		return GRAB_WAITING;
	if (ioctl(screen->fd, EVIOCGRAB, 1) < 0)
		return GRAB_BUSY;
	if (is_touched(screen)) {
		ioctl(screen->fd, EVIOCGRAB, 0);
		return GRAB_WAITING;
	}
	/* Another program's grab, however brief, may have hidden a lift or a change of slot from libinput. */
	return touchscreen_read_afresh(screen) ? GRAB_HELD : GRAB_DENIED;
}

static enum grab_state next_state(struct touchscreen *screen, bool wanted)
{
	if (screen->state == GRAB_DENIED)
		return GRAB_DENIED;
	if (wanted)
		return screen->state == GRAB_HELD ? GRAB_HELD : take(screen);
	if (screen->state == GRAB_HELD)
		ioctl(screen->fd, EVIOCGRAB, 0);
	return GRAB_FREE;
}

void grab_update(struct input *input, bool wanted)
{
	bool must_retry = false;
	input->grab_is_wanted = wanted;
	FOR_EACH_TOUCHSCREEN(screen, input) {
		enum grab_state state = next_state(screen, wanted);
		/* Waiting is retried too: a screen that another program takes goes silent. */
		must_retry |= wanted && state != GRAB_HELD;
		if (state == screen->state)
			continue;
		if (state == GRAB_BUSY)
			log_line("another program holds \"%s\"; close it (sudo fuser -v %s names it), "
				 "and zinput takes the screen",
				 screen->name, screen->node);
		screen->state = state;
		input->serial++;
	}
	if (!must_retry || input->retry.due == NEVER)
		timer_set(&input->retry, must_retry ? clock_now() + RETRY_INTERVAL : NEVER);
}
