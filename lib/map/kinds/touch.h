/* A touch region: its fingers reach the game as real touches. */
#pragma once

#include "schema.h"

struct touch_options {
	char none;
};

static inline unsigned touch_devices(const void *options)
{
	return DEVICE_BIT(ZINPUT_DEVICE_TOUCHSCREEN);
}

static const struct schema touch_schema = {
	.name = "touch",
	.title = "Touch area",
	.help = "The game gets real touches",
	.options = (const struct map_option[]){{0}},
	.reports = {{"fingers", REPORT_NUMBER}, {"x", REPORT_X}, {"y", REPORT_Y}},
	.is_surface = true,
	.devices = touch_devices,
};
