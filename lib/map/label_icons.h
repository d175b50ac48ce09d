/* Which icon says what a label says. */
#pragma once

/* One of icon_names, or NULL if none would do in the label's place. */
const char *icon_for_label(const char *label);
