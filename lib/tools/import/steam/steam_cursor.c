/* The context for a game's menus, as the shipped maps have it. A configuration counts on a trackpad, or on
 * the touchscreen that the map has taken. */
#include "steam_drafts.h"

static const struct {
	double x, y, width, height;
	const char *label, *icon, *options;
} buttons[] = {
	{13, -10, 20, 13, "Click", NULL, "key = mouse_left\n"},
	{32, -10, 14, 13, "Right", NULL, "key = mouse_right\n"},
	{-10, -10, 13, 0, "Enter", "enter", "key = enter\n"},
	{-10, -25, 11, 0, "Esc", NULL, "key = esc\n"},
	{17, 7, 10, 0, "Keyboard", "keyboard", "switch = push " KEYBOARD_CONTEXT "\n"},
	{-29, 7, 10, 0, "Back", "back", "switch = pop\ncolor = green\n"},
};

void steam_draft_cursor(struct drafts *drafts)
{
	struct draft *trackpad = drafts_add(drafts, KIND_DRAG, (struct place){ZONE_FULL}, NULL);
	trackpad->name = "trackpad";
	trackpad->piece.comment = "For the game's menus: the screen is a trackpad.";
	trackpad->piece.options =
		text_copy("sensitivity = 1.2\nlook = no\ntap_key = mouse_left\ntwo_finger_tap_key = "
			  "mouse_right\ntwo_finger = scroll\n");
	drafts_close(drafts, CURSOR_CONTEXT);

	for (size_t i = 0; i < LENGTH(buttons); i++) {
		struct place place = place_at(drafts->plan->screen, buttons[i].x, buttons[i].y,
					      buttons[i].width, buttons[i].height);
		struct piece *piece = &drafts_add(drafts, KIND_BUTTON, place, NULL)->piece;
		piece->label = text_copy(buttons[i].label);
		piece->icon = buttons[i].icon;
		piece->options = text_copy(buttons[i].options);
		drafts_close(drafts, CURSOR_CONTEXT);
	}
}
