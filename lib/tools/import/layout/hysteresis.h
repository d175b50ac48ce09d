/* The hysteresis that a stick is given when it is imported or made, so that a trembling thumb presses nothing
 * twice. */
#pragma once

/* A hysteresis is in whole steps of this, and at least one below the threshold. */
#define HYSTERESIS_STEP 0.01

/* For a stick whose shorter radius is this. */
double hysteresis_for_radius(double radius_mm);
