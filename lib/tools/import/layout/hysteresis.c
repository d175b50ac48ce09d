#include "hysteresis.h"

#include "geometry.h"

#include <math.h>

#define LEAST 0.1
/* Enough for a stick of 4.5 mm across, which is too small to use. */
#define MOST 0.4

double hysteresis_for_radius(double radius_mm)
{
	return clamp(ceil(TREMOR_MM / radius_mm / HYSTERESIS_STEP - 1e-6) * HYSTERESIS_STEP, LEAST, MOST);
}
