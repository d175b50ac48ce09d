/* When a label is kept with its icon, and that all of the shipped ones can be read. */
#include "keyboard_look.h"
#include "written.h"

#include <glob.h>

#define LEGIBLE_MM 1.4

/* Of 7 inches at 16:10 and 16:9, and of 8.8. */
static const struct size_mm screens[] = {{151, 94}, {155, 87}, {190, 119}};

static const struct {
	const char *options;
	bool is_written;
} faces[] = {
	{"size = 10mm\nicon = jump\nlabel = Jump", false},
	{"size = 10mm\nicon = jump\nlabel = Pular", false},
	{"size = 12mm\nicon = jump\nlabel = Jump", true},
	{"size = 10mm\nicon = map\nlabel = Select", true},
	{"size = 12mm, 8mm\nicon = map\nlabel = Select", true},
	{"size = 10mm\nicon = drop\nlabel = Drop", true},
	{"size = 10mm\nicon = aim\nlabel = Hotspots", true},
	{"size = 12mm\nicon = inventory\nlabel = Inventories", true},
	{"size = 10mm\nicon = back\nlabel = Back\nkey = esc", false},
	{"size = 10mm\nicon = back\nlabel = Back\nkey = pad_select", true},
	{"size = 10mm\nicon = save\nlabel = Save\n[button twin]\nzone = left\nicon = save\nlabel = Save",
	 false},
	{"size = 10mm\nicon = save\nlabel = Save\n[button other]\nzone = left\nicon = save\nlabel = Save "
	 "state",
	 true},
	{"size = 10mm\nicon = map\nlabel = Select\ncaption = no", false},
	{"size = 20mm\nicon = map\nlabel = Select\ncaption = no", false},
	{"size = 20mm\nicon = missing.png\nlabel = Select\ncaption = no", true},
	{"size = 10mm\nicon = jump\nlabel = Jump\ncaption = yes", true},
	{"size = 6mm\nicon = map\nlabel = Select", false},
	{"size = 6mm\nicon = map\nlabel = Select\ncaption = yes", true},
	{"size = 10mm\nicon = camera\nlabel = Toggle Action Camera\ncaption = yes", true},
	{"size = 12mm\nicon = camera\nlabel = Toggle the Action Camera\ncaption = yes", true},
};

static bool has_its_label_written(const char *kind, const char *options)
{
	g_autofree char *text = g_strdup_printf("[%s b]\nat = 50%%, 50%%\n%s\n", kind, options);
	AUTO_MAP struct zinput_map *map = parse(text);
	g_autoptr(GArray) written = written_on(map, map->controls, NULL, screens[0]);
	return written_has(written, map->controls->label);
}

START_TEST(a_small_button_keeps_a_label_that_its_icon_does_not_say)
{
	for (size_t i = 0; i < LENGTH(faces); i++)
		ck_assert_msg(has_its_label_written("button", faces[i].options) == faces[i].is_written, "%s",
			      faces[i].options);
}

START_TEST(an_upright_tab_keeps_its_label_too)
{
	ck_assert(!has_its_label_written("drawer", "size = 9mm, 18mm\nicon = map\nlabel = Map"));
	ck_assert(
		has_its_label_written("drawer", "size = 9mm, 18mm\nicon = map\nlabel = Map\ncaption = yes"));
	ck_assert(has_its_label_written("drawer", "size = 9mm, 18mm\nicon = map\nlabel = Select"));
}

/* Beside rest: a radial that is open, each place that a strip scrolls to, and each look of the keyboard. */
static bool find_state(const struct zinput_map *map, const struct control *control, unsigned index,
		       struct control_view *view)
{
	static const unsigned looks[] = {KEYBOARD_SECOND_PAGE, KEYBOARD_SHIFT, KEYBOARD_ALT, KEYBOARD_ALTGR};
	*view = (struct control_view){
		.touched = true, .latched = true, .centre_x = 0.5, .centre_y = 0.5, .scroll = index};
	if (control_is_key(map, control) && index < LENGTH(looks)) {
		view->keyboard = looks[index];
		return true;
	}
	return index <
	       (control->kind == KIND_STRIP ? control->strip.keys.count : control->kind == KIND_RADIAL);
}

static GArray *written_in_any_state(const struct zinput_map *map, const struct control *control,
				    struct size_mm screen)
{
	GArray *all = written_on(map, control, NULL, screen);
	struct control_view view;
	for (unsigned i = 0; find_state(map, control, i, &view); i++) {
		g_autoptr(GArray) more = written_on(map, control, &view, screen);
		g_array_append_vals(all, more->data, more->len);
	}
	return all;
}

/* Gives how many texts it has. */
static unsigned add_faults(GString *faults, const struct zinput_map *map, const struct control *control,
			   struct size_mm screen)
{
	g_autoptr(GArray) written = written_in_any_state(map, control, screen);
	g_autofree char *place =
		g_strdup_printf("%s [%s %s] on %gx%g mm", map->name, kind_name(control->kind), control->name,
				screen.width, screen.height);
	for (unsigned i = 0; i < written->len; i++) {
		const struct written *one = &g_array_index(written, struct written, i);
		if (*one->text && one->size < LEGIBLE_MM)
			g_string_append_printf(faults, "%s: \"%s\" is %s\n", place, one->text,
					       one->size > 0 ? "too small" : "cut short");
	}
	struct caption caption = control_caption(map, control);
	if (caption.small != SMALL_ICON && control->kind != KIND_SWIPE && !written_has(written, caption.text))
		g_string_append_printf(faults, "%s: \"%s\" has no room with its icon\n", place, caption.text);
	return written->len;
}

START_TEST(a_label_that_is_cut_tiny_or_left_out_is_a_fault)
{
	static const char *const controls[] = {
		"[button b]\nsize = 10mm\nlabel = Supercalifragilistic",
		"[button b]\nsize = 4mm\nlabel = Wheel",
		"[button b]\nsize = 6mm\nlabel = Select\nicon = map",
		"[radial b]\nsize = 20mm\nkeys = 1 2\nlabels = A, Supercalifragilisticexpialidocious",
		"[strip b]\nsize = 10mm, 9mm\nvisible = 1\nkeys = 1 2 3\nlabels = A, B, Supercalifragilistic",
	};
	for (size_t i = 0; i < LENGTH(controls); i++) {
		g_autofree char *text = g_strconcat(controls[i], "\nat = 50%, 50%\n", NULL);
		AUTO_MAP struct zinput_map *map = parse(text);
		g_autoptr(GString) faults = g_string_new(NULL);
		add_faults(faults, map, map->controls, screens[0]);
		ck_assert_msg(faults->len > 0, "%s", text);
	}
}

START_TEST(every_shipped_label_is_whole_and_legible)
{
	glob_t files;
	ck_assert_int_eq(glob(SOURCE_ROOT "/config/maps/*.ini", 0, NULL, &files), 0);
	g_autoptr(GString) faults = g_string_new(NULL);
	for (size_t i = 0; i < files.gl_pathc; i++) {
		AUTO_MAP struct zinput_map *map = zinput_map_load(files.gl_pathv[i], NULL);
		ck_assert_msg(map, "%s", files.gl_pathv[i]);
		unsigned texts = 0;
		/* The built-in keyboard is the same in every map. */
		for (int j = 0; j < (i == 0 ? map->count : map->own_count); j++)
			if (j >= map->own_count || !map->controls[j].hidden)
				texts += add_faults(faults, map, &map->controls[j], screens[_i]);
		ck_assert_msg(texts > (i == 0 ? 200 : 0), "%s", map->name);
	}
	globfree(&files);
	g_printerr("%s", faults->str);
	ck_assert_uint_eq(faults->len, 0);
}

void add_tests(TCase *tests)
{
	tcase_add_test(tests, a_small_button_keeps_a_label_that_its_icon_does_not_say);
	tcase_add_test(tests, an_upright_tab_keeps_its_label_too);
	tcase_add_test(tests, a_label_that_is_cut_tiny_or_left_out_is_a_fault);
	tcase_add_loop_test(tests, every_shipped_label_is_whole_and_legible, 0, LENGTH(screens));
}
