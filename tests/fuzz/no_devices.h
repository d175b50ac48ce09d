/* Stands in for devices.c and log.c, so that a fuzzer types into nothing. */
#pragma once

#include <stddef.h>

size_t keys_down_on_devices(void);
