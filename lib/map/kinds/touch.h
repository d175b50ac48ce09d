/* A touch region: its fingers reach the game as real touches. */
#pragma once

#include "schema.h"

struct touch_options {
	char none; /* C has no empty struct */
};

static const struct map_option touch_option_table[] = {{0}};

static inline unsigned touch_devices(const void *options)
{
	return DEVICE_BIT(ZINPUT_DEVICE_TOUCHSCREEN);
}

static const struct schema touch_schema = {
	.name = "touch",
	.title = "Touch area",
	.help = "The game gets real touches",
	.options = touch_option_table,
	.reports = {{"fingers", REPORT_NUMBER}, {"x", REPORT_X}, {"y", REPORT_Y}},
	.is_surface = true,
	.devices = touch_devices,
};
