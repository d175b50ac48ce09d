#include "view.h"

#include "keyboard_look.h"

bool view_equals(const struct control_view *a, const struct control_view *b)
{
	return a->touched == b->touched && a->on == b->on && a->latched == b->latched && a->out == b->out &&
	       a->cells_low == b->cells_low && a->cells_high == b->cells_high && a->centre_x == b->centre_x &&
	       a->centre_y == b->centre_y && a->x == b->x && a->y == b->y && a->arms == b->arms &&
	       a->choice == b->choice && a->scroll == b->scroll && a->locked == b->locked &&
	       a->keyboard == b->keyboard;
}

bool control_is_shown(const struct control *control, const char *context, const struct control_view *view)
{
	if (control->kind == KIND_DRAWER && view && (view->out || view->latched))
		return true;
	if (control->hidden || (view && view->keyboard & KEYBOARD_COVERED))
		return false;
	if (control->in_drawer != NO_CONTROL)
		return view && (view->touched || (view->out && control_is_in_context(control, context)));
	return control_is_in_context(control, context) ||
	       (view && !view_equals(view, &(struct control_view){0}));
}
