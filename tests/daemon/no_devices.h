/* Stands in for daemon/output/devices.c, so that the daemon types into nothing. It aborts if a key is pressed
 * or released twice, or if a device goes while a key is down on it. */
#pragma once

#include <stddef.h>

size_t keys_down_on_devices(void);
size_t presses_on_devices(void);
