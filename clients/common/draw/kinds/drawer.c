#include "part.h"

#include <glib.h>

#define CHEVRON_MM 3.6
#define DOT_MM 1.6
/* A narrower tab has no room for a word across it. */
#define NARROW_TAB_MM 14.0
/* A tab that is this much longer than it is thick has its chevron at one end. */
#define LONG_TAB 1.5

static enum arm nearest_edge(const struct shape *shape, struct size_mm screen)
{
	double gaps[ARMS] = {shape->y - shape->half_height, shape->x - shape->half_width,
			     screen.height - shape->y - shape->half_height,
			     screen.width - shape->x - shape->half_width};
	enum arm nearest = 0;
	for (enum arm arm = 1; arm < ARMS; arm++)
		if (gaps[arm] < gaps[nearest])
			nearest = arm;
	return nearest;
}

enum arm drawer_way_out(const struct zinput_map *map, const struct control *drawer, struct size_mm screen)
{
	struct shape tab = control_shape(drawer, screen);
	struct shape panel = drawer_panel(map, drawer, screen);
	if (panel.half_width == 0)
		return edge_inward((int)nearest_edge(&tab, screen));
	if (drawer->hidden) {
		for (int i = 0; i < map->swipe_count; i++) {
			const struct swipe_options *swipe = &map->controls[map->swipes[i]].swipe;
			if (swipe->opened_drawer == drawer->index && swipe->from != EDGE_NONE)
				return edge_inward(swipe->from);
		}
		return edge_inward((int)nearest_edge(&panel, screen));
	}
	double dx = panel.x - tab.x, dy = panel.y - tab.y;
	if (fabs(dx) - panel.half_width - tab.half_width >= fabs(dy) - panel.half_height - tab.half_height)
		return dx < 0 ? ARM_LEFT : ARM_RIGHT;
	return dy < 0 ? ARM_UP : ARM_DOWN;
}

static void paint_panel(const struct job *job)
{
	paint_plate(job->cairo, &job->shape, rgba_at(rgba_mix(job->colors.body, WHITE, 0.07), 0.72),
		    rgba_at(job->colors.ring, 0.4), THIN_MM);
}

/* Along an upright face a word runs as on a book's spine. An icon or a short text stays upright. */
static void paint_tab_caption(const struct job *job, struct shape face)
{
	struct caption caption = control_caption(job->map, job->control);
	bool turns = face.half_height > face.half_width && 2 * face.half_width < NARROW_TAB_MM &&
		     g_utf8_strlen(caption.text, -1) > 2;
	if (turns && caption.icon) {
		struct caption icon = {caption.icon, .picture = caption.picture};
		bool has_room_for_both = face.half_height >= 2.5 * face.half_width;
		if (!has_room_for_both && caption.small == SMALL_ICON) {
			paint_caption(job->cairo, &icon, &face);
			return;
		}
		double half = fmin(face.half_width, 0.45 * face.half_height);
		paint_caption(job->cairo, &icon,
			      &(struct shape){face.x, face.y - face.half_height + half, half, half});
		caption.icon = NULL;
		face.y += 0.8 * half;
		face.half_height -= 0.8 * half;
	}
	cairo_save(job->cairo);
	if (turns) {
		cairo_translate(job->cairo, face.x, face.y);
		cairo_rotate(job->cairo, job->part->chosen == ARM_RIGHT ? M_PI_2 : -M_PI_2);
		face = (struct shape){0, 0, face.half_height, face.half_width};
	}
	paint_caption(job->cairo, &caption, &face);
	cairo_restore(job->cairo);
}

/* The chevron points the way that a touch will move the panel. */
static void paint_tab(const struct job *job)
{
	enum arm way = job->part->chosen;
	struct shape face = job->shape;
	enum arm side = way;
	if (face.half_height >= LONG_TAB * face.half_width)
		side = ARM_UP;
	else if (face.half_width >= LONG_TAB * face.half_height)
		side = ARM_RIGHT;

	bool is_beside = side == ARM_LEFT || side == ARM_RIGHT;
	double *centre = is_beside ? &face.x : &face.y;
	double *half = is_beside ? &face.half_width : &face.half_height;
	double sign = side == ARM_UP || side == ARM_LEFT ? -1 : 1;
	double size = fmin(CHEVRON_MM, fmin(1.3 * job->radius, 0.55 * *half));
	double along = sign * (*half - 0.72 * size);
	*centre -= sign * 0.45 * size;
	*half -= 0.45 * size;
	if (face.round)
		face.half_width = face.half_height = *half;

	part_paint_plate(job, job->colors.body);
	paint_icon(job->cairo, part_chevron(job->part->lit ? edge_inward((int)way) : way),
		   is_beside ? along : 0, is_beside ? 0 : along, size);
	paint_tab_caption(job, face);
}

static void paint_dot(const struct job *job)
{
	paint_plate(job->cairo, &job->shape, job->colors.accent, WHITE, RING_MM);
}

/* With no tab, a latch that is out of sight shows at the edge from which the panel comes. */
static void add_dot(struct subject *subject, const struct shape *panel)
{
	enum arm way = drawer_way_out(subject->map, subject->control, subject->screen);
	struct shape dot = {panel->x, panel->y, DOT_MM, DOT_MM, true};
	double inset = FROM_EDGE_MM + DOT_MM;
	if (way == ARM_LEFT || way == ARM_RIGHT)
		dot.x = way == ARM_RIGHT ? inset : subject->screen.width - inset;
	else
		dot.y = way == ARM_DOWN ? inset : subject->screen.height - inset;
	part_add(subject, paint_dot, TIER_RAISED, dot);
}

void drawer_add_parts(struct subject *subject)
{
	const struct control *drawer = subject->control;
	const struct control_view *view = subject->view;
	struct shape panel = drawer_panel(subject->map, drawer, subject->screen);
	if (view->out && panel.half_width > 0)
		part_add(subject, paint_panel, TIER_PANEL, panel)->covers = 1;
	if (drawer->hidden && view->latched && !view->out)
		add_dot(subject, &panel);
	if (drawer->hidden && (view->out || view->latched))
		return;

	struct part *tab = part_add_resting(subject, paint_tab);
	tab->tier = view->out ? TIER_OPEN_TAB : TIER_RESTING;
	tab->chosen = drawer_way_out(subject->map, drawer, subject->screen);
	tab->lit = view->out;
	tab->latched = view->latched;
}
