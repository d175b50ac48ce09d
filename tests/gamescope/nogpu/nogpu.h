/* Preloaded into gamescope, this library makes Mesa's software Vulkan pass for a GPU. */
#pragma once

#include <dlfcn.h>

/* The function that ours of the same name hides. */
#define NEXT(name) ((__typeof__(&(name)))dlsym(RTLD_NEXT, #name))
