/* Which of our icons stands for each of Winlator's. */
#include "winlator_elements.h"

/* By iconId. The forks keep the meanings of 1 to 16, and those from 18 are of Pipetto-crypto's fork. A file
 * does not say where it was made, so 17 has none: it is a cross in Winlator, and a bullet there. */
static const char *const icons[] = {
	[1] = "enter",        [2] = "left",          [3] = "up",           [4] = "right",
	[5] = "down",         [6] = "aim",           [7] = "dot",          [8] = "left",
	[9] = "up",           [10] = "right",        [11] = "down",        [12] = "mouse_left",
	[13] = "mouse_right", [14] = "mouse_middle", [15] = "menu",        [16] = "windows",
	[18] = "aim",         [19] = "jump",         [20] = "reload",      [21] = "run",
	[22] = "grenade",     [23] = "swap",         [24] = "melee",       [25] = "run",
	[26] = "reload",      [27] = "prone",        [28] = "crouch",      [29] = "power",
	[30] = "fire",        [31] = "menu",         [32] = "exit",        [33] = "boost",
	[34] = "map",         [37] = "mouse_left",   [38] = "mouse_right", [39] = "mouse_middle",
};

const char *winlator_icon(int id)
{
	return id > 0 && id < (int)LENGTH(icons) ? icons[id] : NULL;
}
