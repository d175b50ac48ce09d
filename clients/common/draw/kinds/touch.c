#include "part.h"

void touch_add_parts(struct subject *subject)
{
	part_add_surface(subject);
}
