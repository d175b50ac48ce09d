#include "steps.h"
