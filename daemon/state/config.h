/* zinput.conf, and the data on known panels. */
#pragma once

#include "ini_file.h"
#include "mounting.h"

struct config {
	struct panel_hint panel;
	struct strings screens, ignore; /* names and ids */
	bool has_no_swipe;
	char *map; /* NULL for none */
};

void config_read(struct config *config, const char *text, size_t size, struct problems *problems);
void config_clear(struct config *config);
bool config_takes_screen(const struct config *config, const char *name, const char *id);

/* Sets hint from the last section of a panels.ini that is for this machine, if there is one. */
void panels_read(struct panel_hint *hint, const char *vendor, const char *product, const char *text,
		 size_t size, struct problems *problems);
