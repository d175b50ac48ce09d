/* A pinch: a key for each step by which two fingers close or part. */
#pragma once

#include "schema.h"

struct pinch_options {
	struct chords keys; /* together, apart */
	double sensitivity;
};

static const struct map_option pinch_option_table[] = {
	{"keys", OPTION_KEYS, OF_KIND(pinch, keys),
	 "One key for fingers that close, and one for fingers that part.", .fallback = "wheel_down wheel_up",
	 .min = 2, .max = 2},
	{"sensitivity", OPTION_NUMBER, OF_KIND(pinch, sensitivity), "How many steps a pinch makes.",
	 .fallback = "1", .min = MIN_SENSITIVITY, .max = MAX_SENSITIVITY},
	{0},
};

static const struct schema pinch_schema = {
	.name = "pinch",
	.options = pinch_option_table,
	.title = "Pinch area",
	.help = "Two fingers zoom",
	.reports = {{"delta", REPORT_DX}},
	.is_surface = true,
};
