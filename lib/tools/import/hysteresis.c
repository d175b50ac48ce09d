#include "hysteresis.h"

#include "util.h"

#include <math.h>

#define MARGIN_MM 0.9
#define LEAST 0.1
/* Enough for a stick of 4.5 mm across, which is too small to use. */
#define MOST 0.4

double hysteresis_for_radius(double radius_mm)
{
	return clamp(ceil(MARGIN_MM / radius_mm / HYSTERESIS_STEP - 1e-6) * HYSTERESIS_STEP, LEAST, MOST);
}
