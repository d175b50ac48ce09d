/* Random edits of the shipped maps, retyped in random styles. The loop's index is the seed. */
#include "fixtures.h"
#include "step_list.h"
#include "values.h"
#include "whole.h"

#include <glob.h>
#include <math.h>

enum { SEEDS = 30, EDITS = 30 };

static GRand *dice;

static int roll(size_t sides)
{
	return g_rand_int_range(dice, 0, (int)sides);
}

static char *retype(const char *text)
{
	static const char *const endings[] = {"\n", "\r\n", "\r"};
	static const char *const indents[] = {"", "", "\t", "   "};
	static const char *const tails[] = {"", "", " ", " ; a note", "\t# caf\xe9"};
	const char *ending = endings[roll(LENGTH(endings))];
	g_auto(GStrv) lines = g_strsplit(text, "\n", 0);
	GString *typed = g_string_new(roll(2) ? "\xef\xbb\xbf" : "");
	for (char **line = lines; *line && line[1]; line++)
		g_string_append_printf(typed, "%s%s%s%s", indents[roll(LENGTH(indents))], *line,
				       **line ? tails[roll(LENGTH(tails))] : "",
				       line[2] || roll(2) ? ending : "");
	return g_string_free(typed, false);
}

static struct document *open_seed(int seed)
{
	glob_t maps;
	g_autofree char *text = NULL;
	ck_assert_int_eq(glob(SOURCE_ROOT "/config/maps/*.ini", 0, NULL, &maps), 0);
	ck_assert(g_file_get_contents(maps.gl_pathv[(size_t)seed % maps.gl_pathc], &text, NULL, NULL));
	globfree(&maps);
	g_clear_pointer(&dice, g_rand_free);
	dice = g_rand_new_with_seed((unsigned)seed);
	g_autofree char *typed = retype(text);
	struct document *document = open_text(typed);
	assert_valid(document);
	return document;
}

static struct point random_point(void)
{
	double x = g_rand_double_range(dice, -20, 180);
	return (struct point){x, g_rand_double_range(dice, -20, 120)};
}

static const struct preset *random_preset(void)
{
	size_t count = 0;
	while (preset_list()[count].title)
		count++;
	return &preset_list()[roll(count)];
}

static char *random_context(const struct document *document)
{
	return g_strdup(document->map->contexts.items[roll(document->map->contexts.count)]);
}

static char *random_text(void)
{
	static const char *const pieces[] = {"a", " ", ";", "#", "\"",  "\\", ",",
					     "é", "[", "]", "=", "<b>", "%s", "*"};
	GString *text = g_string_new(NULL);
	for (int i = roll(6); i >= 0; i--)
		g_string_append(text, pieces[roll(LENGTH(pieces))]);
	return g_string_free(text, false);
}

static unsigned changed_lines(const char *before, const char *after)
{
	g_auto(GStrv) old = g_strsplit_set(before, "\r\n", 0);
	g_auto(GStrv) new = g_strsplit_set(after, "\r\n", 0);
	unsigned changed = 0;
	ck_assert_uint_eq(g_strv_length(old), g_strv_length(new));
	for (size_t i = 0; old[i]; i++)
		changed += !g_str_equal(old[i], new[i]);
	return changed;
}

START_TEST(moving_a_control_changes_one_line_and_puts_it_there)
{
	struct document *document = open_seed(_i);
	for (int i = 0; i < document->map->own_count; i++) {
		if (document_control(document, i)->zone != ZONE_NONE)
			continue;
		g_autofree char *before = g_strdup(document->text->str);
		struct point wanted = random_point();
		struct shape old = place_outline(document, i);
		place_move(document, i, wanted);
		wanted = place_along_edge(document, i, wanted);
		struct shape shape = place_outline(document, i);
		ck_assert_uint_eq(changed_lines(before, document->text->str),
				  !g_str_equal(before, document->text->str));
		ck_assert_double_eq_tol(shape.x, clamp(wanted.x, old.half_width, 160 - old.half_width), 0.11);
		ck_assert_double_eq_tol(shape.y, clamp(wanted.y, old.half_height, 100 - old.half_height),
					0.11);
	}
	assert_valid(document);
	document_free(document);
}

static void delete_whole(struct document *document, int index)
{
	if (document_control(document, index)->kind == KIND_DRAWER)
		drawer_delete(document, index, true);
	else
		edit_delete(document, index);
}

static struct sight random_sight(const struct document *document, const char *context)
{
	return place_sight(document, context, roll((size_t)document->map->own_count + 1));
}

START_TEST(adding_and_deleting_leaves_every_byte)
{
	struct document *document = open_seed(_i);
	for (int i = 0; i < 5; i++) {
		g_autofree char *context = random_context(document);
		delete_whole(document,
			     preset_add(document, random_preset(), random_sight(document, context)));
		delete_whole(document,
			     edit_duplicate(document, roll((size_t)document->map->own_count), context));
		ck_assert(!document_is_modified(document));
	}
	document_free(document);
}

START_TEST(a_second_mirror_leaves_every_byte)
{
	struct document *document = open_seed(_i);
	assert_done(whole_mirror(document, &why));
	ck_assert(document_commit(document) && document_is_modified(document));
	assert_done(whole_mirror(document, &why));
	ck_assert(!document_is_modified(document));
	document_free(document);
}

static void set_label(struct document *document, int index)
{
	g_autofree char *text = random_text();
	g_autofree char *value = ini_quote(text);
	assert_done(edit_set(document, index, "label", value, &why));
	ck_assert_str_eq(document_control(document, index)->label, text);
	g_autofree char *shown = value_text(document, index, edit_find_option(document, index, "label"));
	ck_assert_str_eq(shown, text);
}

/* Every option has a summary, and a step gives a value that it takes, and that the map takes. */
static void step_options(struct document *document, int index)
{
	const struct map_option *option;
	for (size_t i = 0; (option = edit_nth_option(document, index, i)); i++) {
		bool given;
		g_autofree char *summary = value_summary(document, index, option, &given);
		g_autofree char *value =
			value_can_step(option) ? value_step(document, index, option, 2 * roll(2) - 1) : NULL;
		ck_assert(*summary || given);
		if (value)
			assert_done(edit_check_value(option, value, &why));
		if (value_can_step(option))
			assert_done(edit_set(document, index, option->name, value, &why));
	}
}

/* Whichever of a key, a sequence and a text it had before. */
static void set_what_it_sends(struct document *document, int index)
{
	g_autofree char *text = random_text();
	g_autofree char *quoted = ini_quote(text);
	struct step_list list = step_list_read(document, index);
	list.steps[list.count++] =
		roll(2) ? (struct step){{1, {KEY_COMMA}}} : (struct step){.wait = (uint32_t)roll(60000001)};
	g_autofree char *sequence = step_list_format(&list);

	int choice = roll(3);
	assert_done(edit_set(document, index, LIST_OF("key", "text", "sequence")[choice],
			     LIST_OF("e", quoted, sequence)[choice], &why));
	const struct button_options *button =
		steps_played_by(document->map, document_control(document, index));
	ck_assert(!button == (choice == 0));
	if (choice == 1)
		ck_assert_str_eq(button->text, text);
	if (choice == 2) {
		ck_assert_uint_eq(button->sequence.count, list.count);
		ck_assert_uint_eq(button->sequence.items[list.count - 1].wait,
				  list.steps[list.count - 1].wait);
	}
}

/* NULL, now and then, for none. */
static char *random_drawer(const struct document *document)
{
	const char *name = NULL;
	for (int i = 0, seen = 1; i < document->map->own_count; i++)
		if (document_control(document, i)->kind == KIND_DRAWER && roll((size_t)++seen) == 0)
			name = document_control(document, i)->name;
	return g_strdup(name);
}

static void set_own_option(struct document *document, int index)
{
	enum kind_id kind = document_control(document, index)->kind;
	g_autofree char *drawer = random_drawer(document);
	if (kind == KIND_BUTTON && roll(2)) {
		set_what_it_sends(document, index);
	} else if (drawer_takes(kind) || (kind == KIND_SWIPE && roll(2))) {
		edit_set(document, index, kind == KIND_SWIPE ? "open" : "drawer", drawer, NULL);
	} else if (kind == KIND_SWIPE) {
		assert_done(edit_set(document, index, "from",
				     LIST_OF("top", "left", "bottom", "right")[roll(5)], &why));
		struct shape start = swipe_start_shape(document_control(document, index), document->screen);
		ck_assert(place_has_tag(document_control(document, index)) || document->map->errors.count ||
			  fmin(start.half_width, start.half_height) > 0);
	} else if (kind == KIND_DRAWER) {
		drawer_delete(document, index, roll(2));
	}
}

static void edit_at_random(struct document *document)
{
	g_autofree char *context = random_context(document);
	g_autofree char *name = random_text();
	int index = document->map->own_count ? roll((size_t)document->map->own_count) : NO_CONTROL;
	bool is_default = g_str_equal(context, DEFAULT_CONTEXT);
	struct point point = random_point();

	switch (index == NO_CONTROL ? 0 : roll(14)) {
	case 0:
		preset_add(document, random_preset(), random_sight(document, context));
		break;
	case 1:
		edit_delete(document, index);
		break;
	case 2:
		edit_duplicate(document, index, context);
		break;
	case 3:
		place_resize(document, index, point.x, point.y);
		break;
	case 4:
		set_label(document, index);
		break;
	case 5:
		edit_rename(document, index, name, NULL);
		break;
	case 6:
		assert_done(edit_set(document, index, "zone", NULL, &why));
		place_move(document, index, point);
		break;
	case 7:
		if (is_default)
			context_add(document, name, context, NULL);
		else
			context_rename(document, context, name, NULL);
		break;
	case 8:
		if (!is_default)
			context_delete(document, context);
		break;
	case 9:
		step_options(document, index);
		step_options(document, MAP_SECTION);
		break;
	default:
		set_own_option(document, index);
	}
}

static void play(struct document *document, bool stays_valid)
{
	g_autoptr(GPtrArray) history = g_ptr_array_new_with_free_func(g_free);
	g_ptr_array_add(history, g_strdup(document->text->str));
	for (int i = 0; i < EDITS; i++) {
		edit_at_random(document);
		ck_assert(document_commit(document));
		if (stays_valid)
			assert_valid(document);
		if (document->undo.length == history->len)
			g_ptr_array_add(history, g_strdup(document->text->str));
	}

	for (unsigned i = history->len; i-- > 0; document_undo(document))
		ck_assert(g_str_equal(document->text->str, history->pdata[i]));
	ck_assert(!document_is_modified(document));
	for (unsigned i = 0; i < history->len; i++, document_redo(document))
		ck_assert(g_str_equal(document->text->str, history->pdata[i]));
}

START_TEST(edits_keep_a_map_valid_and_undo_and_redo_retrace_them)
{
	struct document *document = open_seed(_i);
	play(document, true);
	document_free(document);
}

START_TEST(a_damaged_map_can_be_edited_and_brought_back)
{
	struct document *whole = open_seed(_i);
	for (int i = 0; i < 30; i++) {
		int at = roll(whole->text->len);
		whole->text->str[at] = "[]=;\" x\n\r\xff"[roll(10)];
	}
	struct document *document = open_text(whole->text->str);
	play(document, false);
	document_free(document);
	document_free(whole);
}

/* By a tap on its middle and then more taps, with its drawer open. */
START_TEST(every_control_can_be_picked)
{
	struct document *document = open_seed(_i);
	for (int i = 0; i < document->map->own_count; i++) {
		const struct control *control = document_control(document, i);
		const char *context =
			control_is_everywhere(control) ? DEFAULT_CONTEXT : control->contexts.items[0];
		struct sight sight = {context, control->in_drawer};
		struct shape shape = place_outline(document, i);
		struct point middle = {shape.x, shape.y};
		int hit = place_hit(document, sight, middle);
		ck_assert_msg(hit == i || !place_has_tag(control), "the tag of %s is covered", control->name);
		for (int taps = 0; taps < 4 && hit != i; taps++)
			hit = place_hit_next(document, sight, middle, hit);
		ck_assert_int_eq(hit, i);
	}
	document_free(document);
}

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, moving_a_control_changes_one_line_and_puts_it_there, 0, SEEDS);
	tcase_add_loop_test(tests, a_second_mirror_leaves_every_byte, 0, SEEDS);
	tcase_add_loop_test(tests, adding_and_deleting_leaves_every_byte, 0, SEEDS);
	tcase_add_loop_test(tests, edits_keep_a_map_valid_and_undo_and_redo_retrace_them, 0, SEEDS);
	tcase_add_loop_test(tests, a_damaged_map_can_be_edited_and_brought_back, 0, SEEDS);
	tcase_add_loop_test(tests, every_control_can_be_picked, 0, SEEDS);
}
