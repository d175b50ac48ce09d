/* Decides which way up a touchscreen is, and how large, from all that is said about it. */
#pragma once

#include "orientation.h"
#include "spot.h"

/* What one source says of the built-in panel. The size is upright. */
struct panel_hint {
	enum orientation orientation;
	struct extent mm;
};

struct panel_hints {
	enum orientation command, flag, kernel;
	struct panel_hint config, display, panel_data;
	bool display_has_gone; /* its orientation and the kernel's are the last that were told */
};

/* What the device says of itself, along its own axes. */
struct digitizer {
	struct extent range, mm;
	enum orientation calibration; /* the turn that libinput has made already */
};

struct mounting {
	enum orientation orientation;
	unsigned turns;          /* from libinput's coordinates to the upright screen */
	struct extent range, mm; /* upright */
	const char *orientation_source, *size_source;
};

/* hints is NULL for a screen that is not the built-in one. */
struct mounting mounting_decide(const struct digitizer *digitizer, const struct panel_hints *hints);
/* Whether touches land in the same places under both. */
bool mounting_places_alike(const struct mounting *a, const struct mounting *b);
