/* A radial menu: touch, slide to a slice, lift to choose. */
#pragma once

#include "schema.h"

struct radial_options {
	struct chords keys;
	struct strings labels; /* as many as keys, or none */
	struct lengths radius;
	struct chord tap_key;
};

static const struct map_option radial_option_table[] = {
	{"keys", OPTION_KEYS, OF_KIND(radial, keys), "A key for each slice, clockwise from the top.",
	 .min = 2, .max = MAX_LIST_KEYS, .required = true},
	{"labels", OPTION_LABELS, OF_KIND(radial, labels), "The text on each slice."},
	{"radius", OPTION_LENGTH, OF_KIND(radial, radius), "How large the open menu is drawn.",
	 .fallback = "22mm"},
	{"tap_key", OPTION_KEY, OF_KIND(radial, tap_key), "Sent by a tap, as for the last weapon."},
	{0},
};

static const struct schema radial_schema = {
	.name = "radial",
	.options = radial_option_table,
	.title = "Radial menu",
	.help = "Slide to a key, and lift",
	.reports = {{"slice", REPORT_NUMBER}},
	.takes_one_finger = true,
};
