/* The built-in keyboard's keys. */
#pragma once

#include "part.h"

/* Gives a button's plate the look of a key, and adds its signs. */
void key_dress(struct subject *subject, struct part *key);
/* Over the last part, that of any button: marks a "toggle = once" that a double tap has locked. */
void key_add_lock(struct subject *subject);
