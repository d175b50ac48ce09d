#include "widgets.h"

enum { MOUSE_FINGER = -1 };

static gboolean on_event(GtkWidget *widget, GdkEvent *event, finger_handler *handler)
{
	double x = 0;
	double y = 0;
	gdk_event_get_coords(event, &x, &y);
	int finger = GPOINTER_TO_INT(gdk_event_get_event_sequence(event)) & G_MAXINT;

	switch (event->type) {
	case GDK_TOUCH_BEGIN:
		handler(finger, ZINPUT_TOUCH_DOWN, x, y);
		return true;
	case GDK_TOUCH_UPDATE:
		handler(finger, ZINPUT_TOUCH_MOVE, x, y);
		return true;
	case GDK_TOUCH_END:
		handler(finger, ZINPUT_TOUCH_UP, x, y);
		return true;
	case GDK_TOUCH_CANCEL:
		handler(finger, ZINPUT_TOUCH_CANCEL, x, y);
		return true;
	case GDK_BUTTON_PRESS:
	case GDK_BUTTON_RELEASE:
		if (event->button.button == GDK_BUTTON_PRIMARY && !gdk_event_get_pointer_emulated(event))
			handler(MOUSE_FINGER,
				event->type == GDK_BUTTON_PRESS ? ZINPUT_TOUCH_DOWN : ZINPUT_TOUCH_UP, x, y);
		return true;
	case GDK_MOTION_NOTIFY:
		if ((event->motion.state & GDK_BUTTON1_MASK) && !gdk_event_get_pointer_emulated(event))
			handler(MOUSE_FINGER, ZINPUT_TOUCH_MOVE, x, y);
		return true;
	default:
		return false;
	}
}

void fingers_watch(GtkWidget *widget, finger_handler *handler)
{
	gtk_widget_add_events(widget, GDK_TOUCH_MASK | GDK_BUTTON_PRESS_MASK | GDK_BUTTON_RELEASE_MASK |
					      GDK_BUTTON1_MOTION_MASK);
	g_signal_connect(widget, "event", G_CALLBACK(on_event), (void *)handler);
}
