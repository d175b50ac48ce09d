/* The gamepad's axes and the mouse's speed, from sticks and from the keys that stand for a full tilt. */
#include "output_parts.h"

#include <math.h>

#define MOUSE_COUNTS_A_MICROSECOND 800e-6
enum { TRIGGER_FULL = 255 };

void output_add_analog(struct output *output, enum analog analog, int64_t x, int64_t y)
{
	output->analog[analog][0] += x;
	output->analog[analog][1] += y;
	output->analog_changed = true;
}

/* Of a group of four keys, along axis 0 (x) or 1 (y). */
static int key_tilt(const struct output *output, unsigned group, int axis)
{
	const bool *down = &output->down[group];
	return axis ? down[ARM_DOWN] - down[ARM_UP] : down[ARM_RIGHT] - down[ARM_LEFT];
}

static double tilt(const struct output *output, enum analog analog, unsigned group, int axis)
{
	return (double)output->analog[analog][axis] / ANALOG_FULL + key_tilt(output, group, axis);
}

static int32_t pad_tilt(const struct output *output, enum analog analog, unsigned group, int axis)
{
	double value = clamp(tilt(output, analog, group, axis), -1, 1);
	return (int32_t)lround(value * (value < 0 ? -INT16_MIN : INT16_MAX));
}

void output_flush_analog(struct output *output)
{
	output->analog_changed = false;
	output->speed_x = tilt(output, ANALOG_MOUSE, KEY_MOVE_UP, 0) * MOUSE_COUNTS_A_MICROSECOND;
	output->speed_y = tilt(output, ANALOG_MOUSE, KEY_MOVE_UP, 1) * MOUSE_COUNTS_A_MICROSECOND;

	const struct {
		unsigned code;
		int32_t value;
	} axes[PAD_AXES] = {
		{ABS_X, pad_tilt(output, ANALOG_PAD_LEFT, KEY_LSTICK_UP, 0)},
		{ABS_Y, pad_tilt(output, ANALOG_PAD_LEFT, KEY_LSTICK_UP, 1)},
		{ABS_Z, output->down[KEY_PAD_L2] * TRIGGER_FULL},
		{ABS_RX, pad_tilt(output, ANALOG_PAD_RIGHT, KEY_RSTICK_UP, 0)},
		{ABS_RY, pad_tilt(output, ANALOG_PAD_RIGHT, KEY_RSTICK_UP, 1)},
		{ABS_RZ, output->down[KEY_PAD_R2] * TRIGGER_FULL},
		{ABS_HAT0X, key_tilt(output, KEY_PAD_UP, 0)},
		{ABS_HAT0Y, key_tilt(output, KEY_PAD_UP, 1)},
	};
	for (size_t i = 0; i < PAD_AXES; i++) {
		if (axes[i].value == output->axes[i])
			continue;
		struct zinput_event *event = output_emit(output, ZINPUT_DEVICE_GAMEPAD, ZINPUT_EVENT_AXIS);
		event->code = axes[i].code;
		event->value = output->axes[i] = axes[i].value;
	}
}
