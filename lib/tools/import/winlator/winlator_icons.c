/* Which of our icons stands for each of Winlator's. */
#include "winlator_elements.h"

/* By iconId. The forks keep the meanings of 1 to 16, and 17 is Winlator's own. */
static const char *const icons[] = {
	[1] = "enter",        [2] = "left",          [3] = "up",    [4] = "right",
	[5] = "down",         [6] = "aim",           [7] = "dot",   [8] = "left",
	[9] = "up",           [10] = "right",        [11] = "down", [12] = "mouse_left",
	[13] = "mouse_right", [14] = "mouse_middle", [15] = "menu", [16] = "windows",
	[17] = "close",
};

const char *winlator_icon(int id)
{
	return id > 0 && id < (int)LENGTH(icons) ? icons[id] : NULL;
}
