/* The steps of reading a configuration. */
#pragma once

#include "steam_config.h"

/* One line of "bindings". */
struct binding {
	int key; /* or -1 */
	struct jump jump;
	const char *label;
};

/* steam_texts.c */

/* Takes the text over, until the configuration is cleared. */
const char *steam_keep(struct steam_config *config, char *text);
void steam_read_words(struct steam_config *config, const struct vdf *mappings);
/* A title or a label, with "#Name" looked up, as one printable line. NULL if it is NULL or says nothing. */
const char *steam_words(struct steam_config *config, const char *text);
/* Authors label an input once for all of its deeds. This gives each its share. */
void steam_share_labels(struct steam_config *config, struct input *input);

/* steam_notes.c */

/* Only the first counts. */
void steam_refuse(struct steam_config *config, const char *what, int limit);
/* Remembers each of a block's settings that is not among those that are used. */
void steam_pass_over(struct steam_config *config, const struct vdf *settings, const char *const *used);
void steam_note_tuning(struct steam_config *config);
void steam_note_api_action(struct steam_config *config, const char *action);

/* steam_bindings.c */
struct binding steam_read_binding(struct steam_config *config, const char *text);

/* steam_inputs.c */
void steam_read_inputs(struct steam_config *config, struct group *group);

/* steam_touch.c. False if the hex is damaged. */
bool steam_read_touch(struct touch_layout *touch, const char *hex);
