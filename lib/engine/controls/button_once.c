#include "behaviour.h"
