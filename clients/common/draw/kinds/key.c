#include "key.h"

#include "keyboard_look.h"

#include <glib.h>

enum { BLANK = ' ', EURO = 0x20ac };

/* Keys touch each other: rings would make a grid, and letters need a calmer ground. */
static void paint_ground(const struct job *job)
{
	if (job->part->lit || job->part->latched) {
		part_paint_plate(job, job->colors.body);
		return;
	}
	paint_shape(job->cairo, &job->shape, 0.3, rgba_at(rgba_mix(SHADE, WHITE, 0.1), 0.78));
	shape_path(job->cairo, &job->shape, 0.3 + THIN_MM / 2);
	paint_line(job->cairo, THIN_MM, rgba_at(WHITE, 0.35));
}

static void paint_key(const struct job *job)
{
	paint_ground(job);
	struct caption caption = job->part->chosen ? character_caption(job->part->chosen)
						   : control_caption(job->map, job->control);
	paint_caption(job->cairo, &caption, &job->shape);
}

/* At the size of a word, however short it is, so that F9 looks like F10. */
static void paint_word(const struct job *job, const char *word)
{
	struct shape room = {0, 0, job->shape.half_width - 0.18 * job->radius, job->radius};
	paint_ground(job);
	paint_label(job->cairo, word, &room, 0.54 * job->radius);
}

static void paint_function_key(const struct job *job)
{
	paint_word(job, job->control->label);
}

/* It names the latch that the first page hides. */
static void paint_page_key(const struct job *job)
{
	unsigned look = job->part->chosen;
	if (look & KEYBOARD_SECOND_PAGE)
		paint_word(job, "ABC");
	else if (look)
		paint_word(job, look & KEYBOARD_ALT ? "Alt" : "AltGr");
	else
		paint_word(job, job->control->label);
}

static void paint_move_key(const struct job *job)
{
	double down = job->part->chosen ? job->radius : -job->radius;
	paint_ground(job);
	paint_icon(job->cairo, "keyboard", 0, -0.22 * down, job->radius);
	paint_icon(job->cairo, job->part->chosen ? "down" : "up", 0, 0.42 * down, 0.62 * job->radius);
}

static void paint_sign(const struct job *job)
{
	paint_label(job->cairo, character_caption(job->part->chosen).text, &job->shape, 1.4 * job->radius);
}

/* Small, in a corner on the right: -1 is the upper one, and 1 the lower. */
static void add_sign(struct subject *subject, uint32_t character, int corner)
{
	struct shape key = subject->parts.of[0].shape;
	double half = 0.36 * fmin(key.half_width, key.half_height);
	struct part *sign =
		part_add(subject, paint_sign, TIER_RESTING,
			 (struct shape){key.x + key.half_width - 1.3 * half,
					key.y + corner * (key.half_height - 1.3 * half), half, half});
	sign->chosen = character;
	sign->opacity *= 0.75;
}

/* A key shows what it would type now and, with no modifier down, what else it has. */
static void add_characters(struct subject *subject, struct part *key, unsigned code)
{
	const struct keymap *keymap = subject->keymap ? subject->keymap : &keymap_us;
	key->chosen = key_cap_character(keymap, code);
	if (!key->chosen)
		return;
	bool has_altgr = keymap->altgr == KEY_RIGHTALT;
	unsigned look = subject->view->keyboard;
	unsigned level = (look & KEYBOARD_SHIFT ? LEVEL_SHIFT : 0) |
			 (look & KEYBOARD_ALTGR && has_altgr ? LEVEL_ALTGR : 0);
	if (level != LEVEL_PLAIN) {
		uint32_t typed = keymap->characters[level][code];
		key->chosen = g_unichar_isgraph(typed) ? typed : BLANK;
		return;
	}

	uint32_t shifted = keymap->characters[LEVEL_SHIFT][code];
	if (shifted != key->chosen && g_unichar_isgraph(shifted))
		add_sign(subject, shifted, -1);
	/* Most layouts fill the third level, and print only these. */
	uint32_t third = has_altgr ? keymap->characters[LEVEL_ALTGR][code] : 0;
	if (third == EURO || (third < 0x80 && g_ascii_ispunct((char)third)))
		add_sign(subject, third, 1);
}

static void paint_lock(const struct job *job)
{
	paint_shape(job->cairo, &job->shape, 0, WHITE);
}

void key_add_lock(struct subject *subject)
{
	if (!subject->view->locked)
		return;
	struct part *plate = &subject->parts.of[subject->parts.count - 1];
	struct shape face = plate->shape;
	double radius = fmin(face.half_width, face.half_height);
	plate->lit = true;
	part_add(subject, paint_lock, TIER_RESTING,
		 (struct shape){face.x, face.y + face.half_height - 0.26 * radius,
				(face.round ? 0.3 : 0.6) * face.half_width, 0.065 * radius});
}

void key_dress(struct subject *subject, struct part *key)
{
	const struct control *control = subject->control;
	const struct control_view *view = subject->view;
	unsigned code = control_chord(control, 0)->keys[0];
	key->paint = paint_key;
	if (control->index == subject->map->keyboard.page_key) {
		key->paint = paint_page_key;
		key->chosen = view->keyboard &
			      (KEYBOARD_SECOND_PAGE | (view->latched ? KEYBOARD_ALT | KEYBOARD_ALTGR : 0));
	} else if (control->index == subject->map->keyboard.move_key) {
		key->paint = paint_move_key;
		key->chosen = view->keyboard & KEYBOARD_MOVED;
	} else if (code >= KEY_F1 && code <= KEY_F9) {
		key->paint = paint_function_key;
	} else {
		add_characters(subject, key, code);
	}
}
