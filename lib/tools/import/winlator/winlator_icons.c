/* Which of our icons stands for each of Winlator's. */
#include "winlator_elements.h"

/* By iconId: two sets of arrows, and a gamepad's Start. */
static const char *const icons[] = {
	[2] = "left", [3] = "up",     [4] = "right", [5] = "down",  [8] = "left",
	[9] = "up",   [10] = "right", [11] = "down", [15] = "menu",
};

const char *winlator_icon(int id)
{
	return id > 0 && id < (int)LENGTH(icons) ? icons[id] : NULL;
}
