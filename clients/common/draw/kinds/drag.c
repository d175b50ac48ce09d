#include "part.h"

void drag_add_parts(struct subject *subject)
{
	part_add_surface(subject);
}
