/* Which icon says what a label says. */
#pragma once

#include <stdbool.h>

/* One of icon_names, or NULL if none would do in the label's place: a small button may show only its icon.
 * Case, spaces and punctuation do not matter. The label may be NULL. */
const char *icon_for_label(const char *label);
/* Whether one of icon_names tells a player all that the label does. */
bool icon_says_label(const char *icon, const char *label);
