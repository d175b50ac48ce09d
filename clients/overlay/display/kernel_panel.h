/* What the kernel knows of the screen, for compositors that do not pass it on. */
#pragma once

#include "orientation.h"
#include "picture.h"

struct kernel_panel {
	struct pixels mode; /* along the panel's own axes */
	enum orientation orientation;
};

/* The built-in panel, or else any screen that is on. Only while a compositor runs: the first to open a card
 * becomes its master. */
struct kernel_panel kernel_panel_read(void);
