#include "menu_fixtures.h"

#include <ftw.h>
#include <stdio.h>
#include <unistd.h>

static char *home;

/* Fontconfig keeps its configuration to the end. */
const char *__lsan_default_suppressions(void); // NOLINT(bugprone-reserved-identifier,cert-*,readability-*)
const char *__lsan_default_suppressions(void)  // NOLINT(bugprone-reserved-identifier,cert-*,readability-*)
{
	return "leak:libfontconfig\n";
}

static void enter_home(void)
{
	home = g_dir_make_tmp("zinput-XXXXXX", NULL);
	ck_assert_int_eq(chdir(home), 0);
	g_setenv("XDG_CONFIG_HOME", home, true);
	g_setenv("XDG_DATA_HOME", home, true);
	g_setenv("HOME", home, true);
	g_setenv("ZINPUT_DATADIR", SOURCE_ROOT "/config", true);
	g_mkdir_with_parents("zinput/maps", 0755);
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
	return remove(path);
}

static void remove_home(void)
{
	ck_assert_int_eq(nftw(home, remove_entry, 8, FTW_DEPTH | FTW_PHYS), 0);
	g_clear_pointer(&home, g_free);
}

void add_home(TCase *tests)
{
	tcase_add_checked_fixture(tests, enter_home, remove_home);
}

const char *write_map(const char *name, const char *text)
{
	g_autofree char *path = g_strdup_printf("%s/zinput/maps/%s.ini", home, name);
	ck_assert(g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0644, NULL));
	return g_intern_string(path);
}

char *read_text(const char *path)
{
	char *text = NULL;
	g_file_get_contents(path, &text, NULL, NULL);
	return text;
}

struct canvas test_canvas(int screen)
{
	static const struct canvas canvases[SCREENS / 2] = {
		{{122, 68}, 800, 480}, {{151, 94}, 1280, 800}, {{237, 148}, 2560, 1600}};
	struct canvas canvas = canvases[screen % (SCREENS / 2)];
	if (screen < SCREENS / 2)
		return canvas;
	return (struct canvas){{canvas.screen.height, canvas.screen.width}, canvas.height, canvas.width};
}

struct player *open_menu(int screen, const char *path)
{
	return player_new((struct menu_facts){test_canvas(screen), "A game", .has_steam = true, .path = path,
					      .context = DEFAULT_CONTEXT, .tuning = {1, 1, 1}});
}

#define CONFIGURATIONS "Steam/steamapps/common/Steam Controller Configs/1/config/620"

void write_configurations(const char *title, int count)
{
	g_mkdir_with_parents(CONFIGURATIONS, 0755);
	ck_assert(g_file_set_contents_full("Steam/steamapps/appmanifest_620.acf",
					   "AppState { name \"Moon Miner\" }", -1, G_FILE_SET_CONTENTS_NONE,
					   0644, NULL));
	for (int key = 'A'; key < 'A' + count; key++) {
		g_autofree char *path = g_strdup_printf(CONFIGURATIONS "/%c.vdf", key);
		g_autofree char *text = g_strdup_printf(
			"controller_mappings { version 2 title \"%s %c\"\n"
			"group { id 0 mode four_buttons bindings { button_a \"key_press %c\" } }\n"
			"preset { id 0 name Default group_source_bindings { 0 \"button_diamond active\" } } "
			"}",
			title, key, key);
		ck_assert(g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0644, NULL));
	}
}

struct player *open_steams_game(int screen, const char *path)
{
	struct player *player = open_menu(screen, path);
	player->facts.app = STEAMS_GAME;
	menu_set_facts(player->menu, &player->facts);
	player_await_offers(player);
	return player;
}

void play(struct player *player, const char *steps)
{
	g_auto(GStrv) each = g_strsplit(steps, " ", 0);
	for (char **step = each; *step; step++)
		ck_assert_msg(player_do(player, *step), "no %s on the page %s", *step, player_page(player));
}

struct player *arrange(const char *text)
{
	struct player *player = open_menu(SCREEN_MEDIUM, write_map("mine", text));
	play(player, "arrange");
	return player;
}

void assert_has(struct player *player, const char *part)
{
	const char *text = player->menu->arrange.document->text->str;
	ck_assert_msg(strstr(text, part), "no \"%s\" in:\n%s", part, text);
}

struct point centre_of_target(struct player *player, const char *name)
{
	const struct widget *target = player_find(player, name);
	ck_assert_msg(target, "no %s on the page %s", name, player_page(player));
	return target_centre(target);
}

void assert_calls(struct player *player, const char *expected)
{
	g_ptr_array_add(player->calls, NULL);
	g_autofree char *joined = g_strjoinv("; ", (char **)player->calls->pdata);
	g_autoptr(GString) calls = g_string_new(joined);
	g_string_replace(calls, home, "~", 0);
	ck_assert_str_eq(calls->str, expected);
	g_ptr_array_set_size(player->calls, 0);
}

const struct control *arranged(struct player *player, const char *name)
{
	const struct zinput_map *map = player->menu->arrange.document->map;
	int index = 0;
	while (index < map->own_count && !g_str_equal(map->controls[index].name, name))
		index++;
	ck_assert_int_lt(index, map->own_count);
	return &map->controls[index];
}

long repaint(struct player *player)
{
	cairo_region_t *damage = cairo_region_create();
	player_wait(player);
	ck_assert_int_eq(cairo_surface_status(menu_picture(player->menu, damage)), CAIRO_STATUS_SUCCESS);
	long pixels = 0;
	for (int i = 0; i < cairo_region_num_rectangles(damage); i++) {
		cairo_rectangle_int_t box;
		cairo_region_get_rectangle(damage, i, &box);
		pixels += (long)box.width * box.height;
	}
	cairo_region_destroy(damage);
	return pixels;
}
