/* Tells where the quick menu's targets are, for tests that work it by touch, and draws its pages. */
#include "player.h"

#include "arrange.h"
#include "map_files.h"
#include "text.h"

#include <err.h>
#include <jansson.h>
#include <stdio.h>

#define STEPS                                                                                                \
	"Prints a line of JSON for the first page, and one after each step. A step is one of:\n"             \
	"  NAME        tap that target\n"                                                                    \
	"  NAME@X,Y    drag it to there, from 0 to 1 across the screen\n"                                    \
	"  NAME@SHARE  drag a slider's knob to there, from 0 to 1 along its track\n"                         \
	"  +STEP       the same, and keep the finger down until the step \"lift\"\n"                         \
	"The step \"done\", and a tap on an offer, really save, in $XDG_CONFIG_HOME."

static json_t *string_of(const char *text)
{
	g_autofree char *valid = text ? g_utf8_make_valid(text, -1) : NULL;
	return valid ? json_string(valid) : json_null();
}

static json_t *describe(struct player *player, const struct widget *target)
{
	struct size_mm screen = player->facts.canvas.screen;
	struct point centre = target_centre(target);
	json_t *object =
		json_pack("{sf sf sf sf sb sb so}", "x", centre.x / screen.width, "y",
			  centre.y / screen.height, "width", target->area.width / screen.width, "height",
			  target->area.height / screen.height, "on", (target->flags & IS_ON) != 0, "covered",
			  !player_reaches(player, target), "text", string_of(target->text));
	if (target->paint == look_slider)
		json_object_set_new(object, "track",
				    json_pack("{sf sf sf}", "from", target_track(target, 0).x / screen.width,
					      "to", target_track(target, 1).x / screen.width, "knob",
					      target_track(target, target->value).x / screen.width));
	return object;
}

static void print_page(struct player *player, const char *step)
{
	json_t *targets = json_object();
	FOR_EACH_WIDGET(widget, menu_widgets(player->menu))
		if (widget->name)
			json_object_set_new(targets, widget->name, describe(player, widget));
	json_t *calls = json_array();
	for (unsigned i = 0; i < player->calls->len; i++)
		json_array_append_new(calls, string_of(player->calls->pdata[i]));
	g_ptr_array_set_size(player->calls, 0);

	json_t *page = json_pack("{so ss so so}", "step", string_of(step), "page", player_page(player),
				 "calls", calls, "targets", targets);
	json_dumpf(page, stdout, JSON_COMPACT | JSON_REAL_PRECISION(5));
	putchar('\n');
	json_decref(page);
}

/* As a window with no compositor shows it. */
static void cut_out(cairo_surface_t *picture)
{
	uint32_t *pixels = (uint32_t *)(void *)cairo_image_surface_get_data(picture);
	int count = cairo_image_surface_get_stride(picture) / 4 * cairo_image_surface_get_height(picture);
	for (int i = 0; i < count; i++)
		pixels[i] = pixels[i] >> 31 ? pixels[i] | 0xff000000 : 0;
	cairo_surface_mark_dirty(picture);
}

static void write_picture(struct player *player, const char *path, const char *background)
{
	const struct canvas *canvas = &player->facts.canvas;
	cairo_region_t *damage = cairo_region_create();
	player_wait(player);
	cairo_surface_t *page = menu_picture(player->menu, damage);
	cairo_region_destroy(damage);
	if (player->facts.is_opaque)
		cut_out(page);

	cairo_surface_t *whole =
		cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)canvas->width, (int)canvas->height);
	cairo_t *cairo = cairo_create(whole);
	if (background) {
		cairo_surface_t *game = cairo_image_surface_create_from_png(background);
		if (cairo_surface_status(game))
			errx(1, "cannot read %s", background);
		cairo_scale(cairo, canvas->width / cairo_image_surface_get_width(game),
			    canvas->height / cairo_image_surface_get_height(game));
		cairo_set_source_surface(cairo, game, 0, 0);
		cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_PAD);
		cairo_paint(cairo);
		cairo_identity_matrix(cairo);
		cairo_surface_destroy(game);
	}
	cairo_set_source_surface(cairo, page, 0, 0);
	cairo_paint(cairo);
	cairo_destroy(cairo);
	if (cairo_surface_write_to_png(whole, path))
		errx(1, "cannot write %s", path);
	cairo_surface_destroy(whole);
}

static void read_size(const char *text, double *width, double *height)
{
	const char *rest = text ? size_parse(text, "mm", width, height) : "";
	if (!rest || *rest || *width < 1 || *height < 1)
		errx(2, "expected WxH, not \"%s\"", text);
}

int main(int argc, char **argv)
{
	static char *screen, *pixels, *map, *game, *note, *context, *png, *background;
	static gboolean has_steam, is_paused, is_opaque, has_no_file;
	static gint64 app;
	static struct tuning tuning = {1, 1, 1};
	/* As file names, texts are taken byte for byte. */
	const GOptionEntry entries[] = {
		{"screen", 0, 0, G_OPTION_ARG_FILENAME, &screen, "In millimetres (151x94)", "WxH"},
		{"pixels", 0, 0, G_OPTION_ARG_FILENAME, &pixels, "(1280x800)", "WxH"},
		{"map", 0, 0, G_OPTION_ARG_FILENAME, &map, "The map in use", "NAME|FILE"},
		{"no-file", 0, 0, G_OPTION_ARG_NONE, &has_no_file, "The map came from a program"},
		{"context", 0, 0, G_OPTION_ARG_FILENAME, &context, "The context on top", "NAME"},
		{"game", 0, 0, G_OPTION_ARG_FILENAME, &game, "The game in front", "TITLE"},
		{"app", 0, 0, G_OPTION_ARG_INT64, &app, "Its number in Steam, for its offers", "ID"},
		{"note", 0, 0, G_OPTION_ARG_FILENAME, &note, "A line for the player", "TEXT"},
		{"steam", 0, 0, G_OPTION_ARG_NONE, &has_steam, "Under gamescope"},
		{"paused", 0, 0, G_OPTION_ARG_NONE, &is_paused, "Paused by the player"},
		{"opaque", 0, 0, G_OPTION_ARG_NONE, &is_opaque, "With no compositor"},
		{"sensitivity", 0, 0, G_OPTION_ARG_DOUBLE, &tuning.sensitivity, "(1)", "N"},
		{"scale", 0, 0, G_OPTION_ARG_DOUBLE, &tuning.scale, "(1)", "N"},
		{"opacity", 0, 0, G_OPTION_ARG_DOUBLE, &tuning.opacity, "(1)", "N"},
		{"png", 0, 0, G_OPTION_ARG_FILENAME, &png, "Draw the last page", "FILE"},
		{"background", 0, 0, G_OPTION_ARG_FILENAME, &background, "Over this PNG", "FILE"},
		{0},
	};
	g_autoptr(GOptionContext) options = g_option_context_new("[STEP]...");
	g_autoptr(GError) fault = NULL;
	g_option_context_set_summary(options, STEPS);
	g_option_context_add_main_entries(options, entries, NULL);
	if (!g_option_context_parse(options, &argc, &argv, &fault))
		errx(2, "%s", fault->message);

	AUTO_FREE char *error = NULL;
	AUTO_FREE char *path = map ? map_files_find(map, &error) : NULL;
	if (error)
		errx(1, "%s", error);
	struct menu_facts facts = {{{151, 94}, 1280, 800},
				   game,
				   note,
				   has_steam,
				   is_paused,
				   is_opaque,
				   .path = path,
				   .context = context,
				   .app = (uint32_t)app,
				   .tuning = tuning};
	read_size(screen, &facts.canvas.screen.width, &facts.canvas.screen.height);
	read_size(pixels, &facts.canvas.width, &facts.canvas.height);
	struct player *player = player_new(facts);
	if (has_no_file) {
		player->facts.path = NULL;
		menu_set_facts(player->menu, &player->facts);
	}

	print_page(player, NULL);
	for (int i = 1; i < argc; i++) {
		if (!player_do(player, argv[i]))
			errx(1, "the page \"%s\" has no uncovered target for \"%s\"", player_page(player),
			     argv[i]);
		print_page(player, argv[i]);
	}
	if (png)
		write_picture(player, png, background);
	/* A look at the targets leaves no unsaved copy among the maps. */
	if (player->menu->arrange.document)
		arrange_leave(player->menu);
	player_free(player);
	return 0;
}
