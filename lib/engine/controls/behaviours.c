#include "behaviour.h"

#define ENTRY(id, name) [id] = &name##_behaviour,
const struct behaviour *const behaviours[KINDS] = {FOR_EACH_KIND(ENTRY)};
