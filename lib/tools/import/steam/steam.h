/* Steam Input's configurations (.vdf), for any controller. */
#pragma once

#include "layout.h"

extern const struct importer steam_importer;
