/* A strip: a row or a column of keys, which scrolls if it has more than it shows. */
#pragma once

#include "schema.h"

struct strip_options {
	struct chords keys;
	struct strings labels; /* as many as keys, or none */
	int visible;           /* 0 is all */
};

static const struct map_option strip_option_table[] = {
	{"keys", OPTION_KEYS, OF_KIND(strip, keys), "A key for each cell.", .min = 1, .max = MAX_LIST_KEYS,
	 .required = true},
	{"labels", OPTION_LABELS, OF_KIND(strip, labels), "The text on each cell."},
	{"visible", OPTION_COUNT, OF_KIND(strip, visible), "How many cells it shows; the rest scroll.",
	 .min = 1, .max = MAX_LIST_KEYS},
	{0},
};

static const struct schema strip_schema = {
	.name = "strip",
	.options = strip_option_table,
	.title = "Strip",
	.help = "A row of keys: a hotbar",
	.reports = {{"cell", REPORT_NUMBER}},
	.takes_one_finger = true,
	.is_square = true,
};
