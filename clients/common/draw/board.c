#include "board.h"

#include <glib.h>

static const struct sign no_sign;

static void replace(struct sign *sign, struct sign next, cairo_region_t *damage)
{
	cairo_region_union_rectangle(damage, &sign->box);
	cairo_region_union_rectangle(damage, &next.box);
	cairo_surface_destroy(sign->picture);
	*sign = next;
}

/* Gives whether it differs. */
static bool reword(char **text, const char *next)
{
	if (g_strcmp0(*text, next) == 0)
		return false;
	g_free(*text);
	*text = g_strdup(next);
	return true;
}

static void set_notice(struct board *board, const struct canvas *canvas, const struct signs *signs,
		       cairo_region_t *damage)
{
	bool reworded = reword(&board->title, signs->title);
	reworded |= reword(&board->detail, signs->detail);
	if (reworded)
		replace(&board->notice,
			signs->title ? sign_notice(canvas, signs->title, signs->detail) : no_sign, damage);
	else if (signs->notice_opacity != board->notice_opacity)
		cairo_region_union_rectangle(damage, &board->notice.box);
	board->notice_opacity = signs->notice_opacity;
}

static void set_hold(struct board *board, const struct canvas *canvas, const struct hold_look *hold,
		     cairo_region_t *damage)
{
	if (hold->left == board->hold.left && hold->right == board->hold.right &&
	    hold->resumes == board->hold.resumes && hold->progress == board->hold.progress)
		return;
	board->hold = *hold;
	replace(&board->corners[0], hold->left ? sign_hold(canvas, hold, false) : no_sign, damage);
	replace(&board->corners[1], hold->right ? sign_hold(canvas, hold, true) : no_sign, damage);
}

static void set_hint(struct board *board, const struct canvas *canvas, double opacity, cairo_region_t *damage)
{
	if ((opacity > 0) != (board->hint_opacity > 0))
		replace(&board->hint, opacity > 0 ? sign_hint(canvas) : no_sign, damage);
	else if (opacity != board->hint_opacity)
		cairo_region_union_rectangle(damage, &board->hint.box);
	board->hint_opacity = opacity;
}

void board_set(struct board *board, const struct canvas *canvas, const struct signs *signs,
	       cairo_region_t *damage)
{
	set_notice(board, canvas, signs, damage);
	if (reword(&board->mark_text, signs->mark))
		replace(&board->mark, signs->mark ? sign_mark(canvas, signs->mark) : no_sign, damage);
	set_hold(board, canvas, &signs->hold, damage);
	set_hint(board, canvas, signs->hint_opacity, damage);
}

static void copy(cairo_t *cairo, const struct sign *sign, double opacity)
{
	if (sign->picture) {
		cairo_set_source_surface(cairo, sign->picture, sign->box.x, sign->box.y);
		cairo_paint_with_alpha(cairo, opacity);
	}
}

void board_paint(const struct board *board, cairo_t *cairo)
{
	copy(cairo, &board->notice, board->notice_opacity);
	copy(cairo, &board->mark, 1);
	copy(cairo, &board->hint, board->hint_opacity);
	for (size_t i = 0; i < LENGTH(board->corners); i++)
		copy(cairo, &board->corners[i], 1);
}
