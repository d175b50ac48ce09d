/* A stick's hysteresis, which follows the edits of its keys, its size and its threshold. */
#pragma once

#include "document.h"

/* After an edit of one control, of any kind. A stick that has begun to send keys gets a hysteresis. One that
 * the player has chosen stays, unless the threshold has come down to it. */
void steadiness_follow(struct document *document, int index, const struct zinput_map *before);
