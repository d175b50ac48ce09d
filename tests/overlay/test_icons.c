/* Which labels get an icon, and how the others are fitted on a button. */
#include "fixtures.h"
#include "label_icons.h"
#include "paint.h"
#include "text.h"
#include "winlator_elements.h"

#include <glib.h>

static const char *const said[][2] = {
	{"Jump", "jump"},
	{"  JUMP! ", "jump"},
	{"Pular", "jump"},
	{"Sprint", "run"},
	{"Interact", "use"},
	{"Open Map", "map"},
	{"Toggle Crouch", "crouch"},
	{"Crouch (hold)", "crouch"},
	{"Primary Fire", "fire"},
	{"Aim Down Sights", "aim"},
	{"AIM🎯", "aim"},
	{"RUN🏃\u200d♂\ufe0f", "run"},
	{"Quicksave", "save"},
	{"quick_load", "load"},
	{"Fast-Forward", "fast_forward"},
	{"Pause/Play", "pause"},
	{"Next\xc2\xa0Weapon", "next_weapon"},
	{"INVENTÁRIO", "inventory"},
	{"Inventa\xcc\x81rio", "inventory"},
	{"SHIFT +", "gear_up"},
	{"SHIFT -", "gear_down"},
	{"Vol (-)", "volume_down"},
	{"Move Forward", "up"},
	{"Move Back", "down"},
	{"Move Left", "left"},
	{"Strafe Right", "right"},
	{"Free look", "eye"},
	{"SERVICE", "wrench"},
	{"Return to Main Menu", "home"},
	{"Stop Emulation", "power"},
	{"Switch Window", "windows"},
	{"OK", "check"},
	{"Talk", "talk"},
	{"Health Potion", "potion"},
	{"Mana Potion", "mana"},
	{"Town Portal", "portal"},
	{"Open Quest Log", "quest"},
	{"Spell Book", "spellbook"},
	{"Skill Tree", "skills"},
	{"Force Stand Still", "stand"},
	{"Hide HUD", "hide"},
	{"Left Click", "mouse_left"},
	{"RMB", "mouse_right"},
	{"MMB", "mouse_middle"},
};

START_TEST(a_label_gets_the_icon_that_says_it)
{
	for (size_t i = 0; i < LENGTH(said); i++) {
		ck_assert_msg(text_equals(icon_for_label(said[i][0]), said[i][1]), "%s", said[i][0]);
		ck_assert_msg(icon_find(said[i][1]), "%s", said[i][1]);
	}
}

START_TEST(a_label_that_says_more_or_names_a_key_gets_no_icon)
{
	g_autofree char *dots = g_strnfill(1 << 20, '.');
	const char *const labels[] = {
		"Weapon 2",
		"Save State 3",
		"Map Zoom",
		"Fire Mode",
		"Jump Drive",
		"Hold Fire",
		"Secondary Fire",
		"Load out",
		"Exit Full Screen",
		"Save State Menu",
		"Hold to Quit",
		"Jump/Use",
		"Jump >",
		"Jump ²",
		"Fire ←",
		"Jump -",
		"Shift+Up",
		"A",
		"Shift",
		"Left",
		"Right",
		"Start",
		"Home",
		"Toggle",
		"Open",
		"",
		"-",
		"\xff\xfe",
		dots,
		NULL,
	};
	for (size_t i = 0; i < LENGTH(labels); i++)
		ck_assert_msg(!icon_for_label(labels[i]), "%.40s", labels[i]);
}

START_TEST(the_name_of_an_icon_gets_that_icon_unless_it_may_mean_something_else)
{
	static const char *const unclear[] = {
		"up",     "down",  "left",  "right",   "plus",       "minus",       "shift",        "eye",
		"wrench", "home",  "power", "windows", "mouse_left", "mouse_right", "mouse_middle", "dot",
		"check",  "stand", "hide",  "show",    "hover",      NULL};
	for (const char *const *name = icon_names; *name; name++)
		ck_assert_pstr_eq(icon_for_label(*name), g_strv_contains(unclear, *name) ? NULL : *name);
}

START_TEST(winlators_icons_are_ours_but_for_the_one_that_a_fork_has_changed)
{
	for (int id = -1; id < 256; id++) {
		const char *name = winlator_icon(id);
		ck_assert_msg(name ? icon_find(name) != NULL : id < 1 || id > 16, "%d", id);
	}
	ck_assert_pstr_eq(winlator_icon(13), "mouse_right");
	ck_assert_pstr_eq(winlator_icon(17), NULL);
	ck_assert_pstr_eq(winlator_icon(19), "jump");
}

START_TEST(a_long_label_is_whole_on_a_button_of_10_mm)
{
	static const char *const labels[] = {"Weapon Skill 3", "Previous Enemy", "Toggle Action Camera",
					     "Equipment Template 1", "Autoattack"};
	const struct shape room = {0, 0, 4.1, 4.1, true};
	for (size_t i = 0; i < LENGTH(labels); i++)
		ck_assert_msg(label_fits(labels[i], &room, 2.7), "%s", labels[i]);
	ck_assert(!label_fits("Supercalifragilisticexpialidocious", &room, 2.7));
}

START_TEST(labels_that_differ_only_at_the_end_look_different)
{
	static const char *const faces[] = {
		"size = 10mm\nlabel = Equipment Template",
		"size = 12mm\nicon = save\nlabel = Save State Slot",
		"size = 10mm\nlabel = Switch to the equipment and the skills of template",
	};
	const struct canvas canvas = {{16, 16}, 136, 136};
	cairo_surface_t *pictures[2];
	for (size_t i = 0; i < LENGTH(pictures); i++) {
		g_autofree char *text = g_strdup_printf("[button b]\nat = 8mm, 8mm\n%s %zu\n", faces[_i], i);
		AUTO_MAP struct zinput_map *map = parse(text);
		pictures[i] = picture_of(map, &canvas, DEFAULT_CONTEXT, NULL);
	}
	ck_assert(!pictures_are_equal(pictures[0], pictures[1]));
	cairo_surface_destroy(pictures[0]);
	cairo_surface_destroy(pictures[1]);
}

void add_tests(TCase *tests)
{
	tcase_add_test(tests, a_label_gets_the_icon_that_says_it);
	tcase_add_test(tests, a_label_that_says_more_or_names_a_key_gets_no_icon);
	tcase_add_test(tests, the_name_of_an_icon_gets_that_icon_unless_it_may_mean_something_else);
	tcase_add_test(tests, winlators_icons_are_ours_but_for_the_one_that_a_fork_has_changed);
	tcase_add_test(tests, a_long_label_is_whole_on_a_button_of_10_mm);
	tcase_add_loop_test(tests, labels_that_differ_only_at_the_end_look_different, 0, 3);
}
