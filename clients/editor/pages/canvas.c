/* What fingers do to controls: a tap selects, a drag moves, and the handle or a pinch resizes. */
#include "editor.h"
#include "sheets.h"

#define TAP_SLOP_MM 1.5
#define HANDLE_REACH_MM 5.0
/* Below the crosshair; the label is as good to take hold of. */
#define HERO_LABEL_MM 4.0
/* Fingers that are nearer than this on an axis say nothing about that axis. */
#define PINCH_SPAN_MM 10.0

enum handling { IDLE, PRESSING, MOVING, MOVING_AIM, RESIZING, PINCHING };

struct fingertip {
	int id;
	struct point start, now;
};

static GtkWidget *widget;

static struct {
	enum handling gesture;
	struct fingertip fingers[2];
	int count;
	int hit;         /* the control that the first finger has landed on */
	unsigned serial; /* of the document at that time: another finger may tap Undo */
	bool on_handle, on_aim;
	struct point handle, guides;
	struct shape start; /* of the selected control or its aim, when it began to change */
} hand;

static bool is_changing(void)
{
	return hand.gesture != IDLE && hand.gesture != PRESSING;
}

bool canvas_is_moving_aim(void)
{
	return hand.gesture == MOVING_AIM;
}

static void end_gesture(void)
{
	hand.gesture = IDLE;
	hand.count = 0;
	editing_hide_tools(false);
}

void canvas_cancel(void)
{
	bool changing = is_changing();
	end_gesture();
	if (changing) {
		document_roll_back(editor.document);
		editing_refresh();
	}
}

static void begin(enum handling gesture, int index)
{
	editing_select(index);
	hand.gesture = gesture;
	hand.start = place_outline(editor.document, index);
	if (gesture == MOVING_AIM)
		canvas_find_aim(&hand.start);
	hand.guides = (struct point){NAN, NAN};
	editing_hide_tools(true);
}

static bool selected_is_under(struct point at)
{
	if (editor.selected == NO_CONTROL)
		return false;
	struct shape shape = place_outline(editor.document, editor.selected);
	return shape_contains(&shape, at.x, at.y);
}

static bool grabs(struct point at, double x, double y)
{
	return !selected_is_under(at) && hypot(at.x - x, at.y - y) <= HANDLE_REACH_MM;
}

static void land_first(struct point at)
{
	gtk_widget_grab_focus(widget);
	hand.gesture = PRESSING;
	hand.serial = editor.document->serial;
	hand.hit = place_hit(editor.document, editing_sight(), at);
	hand.on_handle = canvas_find_handle(&hand.handle) && grabs(at, hand.handle.x, hand.handle.y);
	struct shape range;
	hand.on_aim = canvas_find_aim(&range) &&
		      (grabs(at, range.x, range.y) || grabs(at, range.x, range.y + HERO_LABEL_MM));
}

/* Two fingers would hide a small control, so they may pinch the selected one from anywhere. */
static void land_second(void)
{
	int index = editor.selected == NO_CONTROL ? hand.hit : editor.selected;
	if (index == NO_CONTROL || !place_can_resize(document_control(editor.document, index)))
		return;
	hand.fingers[0].start = hand.fingers[0].now;
	begin(PINCHING, index);
}

static void resize(double width, double height)
{
	place_resize(editor.document, editor.selected, editor.snaps ? round(width) : width,
		     editor.snaps ? round(height) : height);
}

static void pinch(void)
{
	const struct fingertip *a = &hand.fingers[0];
	const struct fingertip *b = &hand.fingers[1];
	struct point before = {fabs(a->start.x - b->start.x), fabs(a->start.y - b->start.y)};
	struct point now = {fabs(a->now.x - b->now.x), fabs(a->now.y - b->now.y)};
	double across = hypot(now.x, now.y) / fmax(hypot(before.x, before.y), 1);
	double down = across;
	if (!hand.start.round && fmax(before.x, before.y) >= PINCH_SPAN_MM) {
		across = before.x >= PINCH_SPAN_MM ? now.x / before.x : 1;
		down = before.y >= PINCH_SPAN_MM ? now.y / before.y : 1;
	}
	resize(2 * hand.start.half_width * across, 2 * hand.start.half_height * down);
}

static void pull_handle(struct point travel)
{
	double across = copysign(1, hand.handle.x - hand.start.x) * travel.x;
	double down = copysign(1, hand.handle.y - hand.start.y) * travel.y;
	if (hand.start.round)
		across = down = (across + down) * M_SQRT1_2;
	resize(2 * (hand.start.half_width + across), 2 * (hand.start.half_height + down));
}

static void drag(struct point travel)
{
	struct point centre = {hand.start.x + travel.x, hand.start.y + travel.y};
	if (editor.snaps && (hand.gesture == MOVING_AIM || editing_control()->zone == ZONE_NONE))
		centre = place_snap(editor.document, editor.selected, editor.context, centre, &hand.guides);
	/* Each step starts afresh, or it would pick up another hero's place that it passes over. */
	if (hand.gesture == MOVING_AIM)
		document_roll_back(editor.document);
	(hand.gesture == MOVING_AIM ? place_aim : place_move)(editor.document, editor.selected, centre);
}

static void follow(void)
{
	const struct fingertip *first = &hand.fingers[0];
	struct point travel = {first->now.x - first->start.x, first->now.y - first->start.y};
	if (hand.gesture == PRESSING && hypot(travel.x, travel.y) > TAP_SLOP_MM) {
		if (hand.on_handle)
			begin(RESIZING, editor.selected);
		else if (hand.on_aim)
			begin(MOVING_AIM, editor.selected);
		else if (hand.hit != NO_CONTROL)
			begin(MOVING, selected_is_under(first->start) ? editor.selected : hand.hit);
	}

	if (hand.gesture == MOVING || hand.gesture == MOVING_AIM)
		drag(travel);
	else if (hand.gesture == RESIZING)
		pull_handle(travel);
	else if (hand.gesture == PINCHING)
		pinch();
	if (is_changing())
		gtk_widget_queue_draw(widget);
}

static void tap(struct point at)
{
	int index = hand.hit;
	if ((hand.on_handle || hand.on_aim) && index == NO_CONTROL)
		return;
	if (index != NO_CONTROL && selected_is_under(at))
		index = place_hit_next(editor.document, editing_sight(), at, editor.selected);
	editing_select(index);
	if (index == NO_CONTROL)
		inspector_close(NULL);
}

static void lift(void)
{
	bool changing = is_changing();
	end_gesture();
	if (changing)
		editing_commit();
	else
		tap(hand.fingers[0].start);
}

static int find_finger(int id)
{
	int i = 0;
	while (i < hand.count && hand.fingers[i].id != id)
		i++;
	return i;
}

static void on_finger(int id, enum zinput_touch_phase phase, double x, double y)
{
	struct point at = window_to_mm(x, y);
	if (!editor.document)
		return;
	bool missed_a_lift = phase == ZINPUT_TOUCH_DOWN && find_finger(id) < hand.count;
	if (sheet_is_open() || missed_a_lift ||
	    (hand.gesture == PRESSING && hand.serial != editor.document->serial))
		canvas_cancel();
	if (sheet_is_open())
		return;

	int i = find_finger(id);

	if (phase == ZINPUT_TOUCH_DOWN && hand.count < (int)LENGTH(hand.fingers)) {
		hand.fingers[hand.count++] = (struct fingertip){id, at, at};
		if (hand.count == 1)
			land_first(at);
		else
			land_second();
	} else if (i < hand.count && phase == ZINPUT_TOUCH_MOVE) {
		hand.fingers[i].now = at;
		follow();
	} else if (i < hand.count && phase == ZINPUT_TOUCH_UP) {
		lift();
	} else if (i < hand.count) {
		canvas_cancel();
	}
}

static gboolean on_draw(GtkWidget *area, cairo_t *cairo, void *data)
{
	if (editor.document)
		canvas_paint(cairo, area, is_changing() ? &hand.guides : NULL);
	return true;
}

GtkWidget *canvas_new(void)
{
	widget = ui_name(ui_style(gtk_drawing_area_new(), ""), "Layout");
	gtk_widget_set_can_focus(widget, true);
	fingers_watch(widget, on_finger);
	g_signal_connect(widget, "draw", G_CALLBACK(on_draw), NULL);
	return widget;
}
