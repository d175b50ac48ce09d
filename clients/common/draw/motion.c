#include "motion.h"

#include <glib.h>

/* A short way, as what is in a drawer can be hit in its place at once. */
#define SLIDE_MM 16.0

static void follow_drawer(struct move *move, const struct control_view *view, int64_t now)
{
	/* One that turns round goes back the way that it has come. */
	if (view->out != move->view.out)
		move->ends_at = now + SLIDE_US - MAX(move->ends_at - now, 0);
	move->view = *view;
}

static void follow_swipe(struct move *move, const struct control_view *view, int64_t now)
{
	if (view->choice && view->choice != move->last_choice)
		*move = (struct move){now + FLASH_US, *view};
	move->last_choice = view->choice;
}

void motion_follow(struct motion *motion, const struct zinput_map *map, const struct control_view *views,
		   int64_t now)
{
	if (motion->count != map->own_count) {
		motion_clear(motion);
		motion->count = map->own_count;
		motion->moves = allocate((size_t)motion->count, sizeof *motion->moves);
	}
	for (int i = 0; i < motion->count; i++) {
		if (map->controls[i].kind == KIND_DRAWER)
			follow_drawer(&motion->moves[i], &views[i], now);
		else if (map->controls[i].kind == KIND_SWIPE)
			follow_swipe(&motion->moves[i], &views[i], now);
		motion->ends_at = MAX(motion->ends_at, motion->moves[i].ends_at);
	}
}

void motion_clear(struct motion *motion)
{
	free(motion->moves);
	*motion = (struct motion){0};
}

static const struct move *move_of(const struct moment *moment, const struct control *control)
{
	int index = control->in_drawer == NO_CONTROL ? control->index : control->in_drawer;
	return moment->motion && index < moment->motion->count ? &moment->motion->moves[index] : NULL;
}

double moment_move_left(const struct moment *moment, const struct control *control)
{
	const struct move *move = move_of(moment, control);
	if (!move || move->ends_at <= moment->now)
		return 0;
	return fmin((double)(move->ends_at - moment->now) /
			    (control->kind == KIND_SWIPE ? FLASH_US : SLIDE_US),
		    1);
}

struct control_view moment_view(const struct moment *moment, const struct control *control,
				const struct control_view *view)
{
	const struct move *move = move_of(moment, control);
	bool moves = moment_move_left(moment, control) > 0;
	if (move && control->kind == KIND_SWIPE)
		return moves ? move->view : (struct control_view){.keyboard = view->keyboard};

	struct control_view drawn = *view;
	/* A button that a finger still holds stays where it is. */
	drawn.out |= moves && (control->kind == KIND_DRAWER || !view->touched);
	return drawn;
}

/* From 0, put away, to 1. It comes out fast, and settles. */
static void slide(struct subject *subject, double out)
{
	const struct control *drawer = control_or_its_drawer(subject->map, subject->control);
	double to_go = (1 - out) * (1 - out);
	struct shape offset = part_spot(part_arm_angle(drawer_way_out(subject->map, drawer, subject->screen)),
					-SLIDE_MM * to_go, 0);

	for (int i = 0; i < subject->parts.count; i++) {
		struct part *part = &subject->parts.of[i];
		if (part->tier == TIER_OPEN_TAB)
			continue;
		part->shape.x += offset.x;
		part->shape.y += offset.y;
		part->opacity *= 1 - to_go;
		part->covers *= 1 - to_go;
	}
}

static bool is_kept_open(const struct zinput_map *map, const struct control *control,
			 const struct control_view *view)
{
	const struct control *drawer = control_or_its_drawer(map, control);
	return view->out && drawer->kind == KIND_DRAWER && drawer->drawer.stay;
}

bool moment_fade_spares(const struct zinput_map *map, const struct control *control,
			const struct control_view *view)
{
	return view->latched || is_kept_open(map, control, view);
}

void moment_pose(const struct moment *moment, struct subject *subject)
{
	double left = moment_move_left(moment, subject->control);
	if (left > 0 && subject->view->out)
		slide(subject, move_of(moment, subject->control)->view.out ? 1 - left : left);

	struct parts *parts = &subject->parts;
	int kept = 0;
	for (int i = 0; i < parts->count; i++) {
		struct part part = parts->of[i];
		bool lasts = is_kept_open(subject->map, subject->control, subject->view) ||
			     (subject->view->latched && part.tier != TIER_PANEL);
		double share = lasts ? 1 : 1 - moment->faded;
		if (left > 0 && subject->control->kind == KIND_SWIPE && part.tier == TIER_RAISED)
			share *= fmin(2 * left, 1);
		part.opacity *= share;
		part.covers *= share;
		if (share > 0)
			parts->of[kept++] = part;
	}
	parts->count = kept;
}
