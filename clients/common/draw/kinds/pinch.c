#include "part.h"

void pinch_add_parts(struct subject *subject)
{
	part_add_surface(subject);
}
