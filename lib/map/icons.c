#include "map.h"

/* The overlay has a drawing for each. */
const char *const icon_names[] = {
	"fire", "aim",       "jump",  "crouch", "run",    "use",   "reload", "melee",     "grenade", "shield",
	"swap", "inventory", "map",   "menu",   "pause",  "back",  "cursor", "keyboard",  "chat",    "car",
	"exit", "gas",       "brake", "horn",   "camera", "build", "dig",    "drop",      "up",      "down",
	"left", "right",     "plus",  "minus",  "check",  "close", "shift",  "backspace", "enter",   NULL,
};
