/* The virtual devices. A set of them has a bit for each enum zinput_device. */
#pragma once

#include "keys.h"
#include "loop.h"

#include <jansson.h>
#include <linux/input.h>
#include <zinput.h>

enum {
	DEVICES = ZINPUT_DEVICE_TOUCHSCREEN + 1,
	POSITION_STEPS = 32768, /* across the pointer's and the touchscreen's axes */
};

static inline int32_t position_step(double fraction, double steps)
{
	return (int32_t)clamp(fraction * steps, 0, steps - 1);
}

struct device {
	struct libevdev_uinput *uinput; /* NULL unless it exists */
	int fd;
	uint64_t made_at, written_at;
};

struct devices {
	struct device each[DEVICES];
	unsigned wanted;
	bool change_often; /* as they do with each window that comes to the front */
	uint64_t serial;   /* goes up when one comes or goes */
	struct timer linger;
};

/* Whether devices can be made. */
bool devices_check(char **error);
void devices_open(struct devices *devices, struct loop *loop);
void devices_close(struct devices *devices);

/* Makes those that are missing. */
void devices_add(struct devices *devices, unsigned wanted);
/* Removes the others, once their readers have had time for the last releases. */
void devices_keep_only(struct devices *devices, unsigned wanted);
void devices_write(struct devices *devices, enum zinput_device id, const struct input_event *events,
		   size_t count, uint64_t now);
json_t *devices_to_json(const struct devices *devices);
