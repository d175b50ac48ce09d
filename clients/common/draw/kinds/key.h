/* The built-in keyboard's keys. */
#pragma once

#include "part.h"

/* In place of a button's parts. */
void key_add_parts(struct subject *subject);
/* Over the last part, that of any button: marks a "toggle = once" that a double tap has locked. */
void key_add_lock(struct subject *subject);
