/* The touch layouts (.icp) of Winlator and its forks. */
#pragma once

#include "layout.h"

extern const struct importer winlator_importer;
