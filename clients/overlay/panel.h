/* Matches the daemon's touchscreens with the display's outputs. */
#pragma once

#include "display.h"

/* What is known of the machine beyond the display's present state. */
struct machine {
	const char *wanted_output; /* or NULL */
	bool has_panel;            /* the kernel lists a built-in connector */
	bool panel_was_on;         /* on this display */
	bool wanted_was_on;        /* so its name is no mistake */
};

struct placement {
	bool found;
	struct monitor output;
	struct canvas canvas;
	bool panel_is_off; /* and there is no other touchscreen */
	bool one_finger;   /* the touchscreen there tracks no more */
};

bool panel_is_in_kernel(void);
/* screens is the status's. Also notes in machine that the panel is on. */
struct placement panel_place(const struct display *display, struct machine *machine, const json_t *screens);
/* The "display" request. */
json_t *panel_report(const struct display *display, const struct machine *machine);
