#undef NDEBUG
#include "no_devices.h"

#include "devices.h"

#include <assert.h>

static struct {
	bool is_down[KEY_CNT];
	size_t count;
} keys[DEVICES];
static size_t presses;

size_t keys_down_on_devices(void)
{
	size_t count = 0;
	for (size_t id = 0; id < DEVICES; id++)
		count += keys[id].count;
	return count;
}

size_t presses_on_devices(void)
{
	return presses;
}

bool devices_check(char **error)
{
	return true;
}

void devices_open(struct devices *devices, struct loop *loop)
{
}

void devices_close(struct devices *devices)
{
	devices_keep_only(devices, 0);
}

void devices_add(struct devices *devices, unsigned wanted)
{
	devices->wanted |= wanted;
}

void devices_keep_only(struct devices *devices, unsigned wanted)
{
	devices->wanted = wanted;
	for (unsigned id = 0; id < DEVICES; id++)
		assert(wanted & DEVICE_BIT(id) || keys[id].count == 0);
}

void devices_write(struct devices *devices, enum zinput_device id, const struct input_event *events,
		   size_t count, uint64_t now)
{
	assert(devices->wanted & DEVICE_BIT(id));
	for (const struct input_event *event = events; event < events + count; event++) {
		if (event->type != EV_KEY || event->code == BTN_TOUCH)
			continue;
		bool down = event->value;
		assert(event->code < KEY_CNT && keys[id].is_down[event->code] != down);
		keys[id].is_down[event->code] = down;
		keys[id].count += down ? 1 : -1;
		presses += down;
	}
}

json_t *devices_to_json(const struct devices *devices)
{
	return json_array();
}
