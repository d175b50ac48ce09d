/* Times the overlay's drawing while two thumbs move, against a redraw of everything in the same run.
 *
 *   bench-draw MAP... */
#include "engine.h"
#include "scene.h"

#include <math.h>
#include <stdio.h>
#include <time.h>

enum { WIDTH = 1280, HEIGHT = 800, FRAMES = 3600, FULL_EVERY = 30, FRAME_US = 16667 };

struct bench {
	struct zinput_map *map;
	struct zinput_engine *engine;
	struct canvas canvas;
	struct control_view *views;
	struct scene *scene;
	cairo_surface_t *buffer;
	cairo_region_t *last_damage;
	double damaged_pixels;
};

/* The thread's own time, so that other load does not count. */
static double cpu_ms(void)
{
	struct timespec now;
	clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
	return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

/* Each thumb circles once a second, through all of a stick's directions, and lands again every four. */
static void move_thumbs(struct bench *bench, int frame)
{
	static const double homes[2][2] = {{0.19, 0.7}, {0.81, 0.73}};
	uint64_t time = (uint64_t)frame * FRAME_US;
	int age = frame % 240;
	enum zinput_touch_phase phase = age == 239 ? ZINPUT_TOUCH_UP : ZINPUT_TOUCH_MOVE;
	double reach = age == 0 ? 0 : 105 + 35 * sin(frame / 17.0);

	for (int thumb = 0; thumb < 2; thumb++) {
		double angle = 2 * M_PI * frame / 60 + thumb;
		zinput_engine_touch(bench->engine, time, 0, thumb, age == 0 ? ZINPUT_TOUCH_DOWN : phase,
				    homes[thumb][0] * WIDTH + reach * cos(angle),
				    homes[thumb][1] * HEIGHT + reach * sin(angle));
	}
	zinput_engine_advance(bench->engine, time);
	while (zinput_engine_next_event(bench->engine))
		continue;
	engine_views(bench->engine, bench->views);
}

/* As with two Wayland buffers, the last frame's damage is painted again. */
static double time_frame(struct bench *bench)
{
	double start = cpu_ms();
	scene_set_controls(bench->scene, zinput_engine_context(bench->engine), bench->views, 0.8);
	cairo_region_t *damage = scene_take_damage(bench->scene);
	cairo_region_union(bench->last_damage, damage);
	scene_paint(bench->scene, bench->buffer, bench->last_damage);
	cairo_region_destroy(bench->last_damage);
	bench->last_damage = damage;
	double elapsed = cpu_ms() - start;

	for (int i = 0; i < cairo_region_num_rectangles(damage); i++) {
		cairo_rectangle_int_t box;
		cairo_region_get_rectangle(damage, i, &box);
		bench->damaged_pixels += box.width * box.height;
	}
	return elapsed;
}

static double time_full_redraw(struct bench *bench)
{
	double start = cpu_ms();
	cairo_t *cairo = cairo_create(bench->buffer);
	cairo_set_operator(cairo, CAIRO_OPERATOR_CLEAR);
	cairo_paint(cairo);
	cairo_set_operator(cairo, CAIRO_OPERATOR_OVER);
	draw_controls(cairo, &bench->canvas, bench->map, zinput_engine_context(bench->engine), bench->views,
		      0.8);
	cairo_destroy(cairo);
	return cpu_ms() - start;
}

static int ascending(const void *a, const void *b)
{
	return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void measure(struct bench *bench)
{
	static double times[FRAMES];
	double total = 0;
	double full = 0;

	time_frame(bench); /* the first frame loads the font and draws every control */
	while (scene_prepare(bench->scene))
		continue;
	time_frame(bench); /* and so does the second, for the other buffer */
	for (int frame = 0; frame < FRAMES; frame++) {
		move_thumbs(bench, frame);
		total += times[frame] = time_frame(bench);
		if (frame % FULL_EVERY == 0)
			full += FULL_EVERY * time_full_redraw(bench);
	}
	qsort(times, FRAMES, sizeof *times, ascending);
	printf("%-16s %8.3f %8.3f %8.3f %8.1f%% %10.2f %7.3f\n", zinput_map_name(bench->map), total / FRAMES,
	       times[FRAMES * 99 / 100], times[FRAMES - 1],
	       100 * bench->damaged_pixels / FRAMES / WIDTH / HEIGHT, full / FRAMES, total / full);
}

static void run(struct zinput_map *map)
{
	struct bench bench = {
		.map = map,
		.engine = zinput_engine_new(),
		.canvas = canvas_guess(WIDTH, HEIGHT),
		.views = allocate((size_t)map->count, sizeof *bench.views),
		.buffer = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT),
		.last_damage = cairo_region_create(),
	};
	bench.scene = scene_new(map, &bench.canvas);
	zinput_engine_set_screen(bench.engine, 0, WIDTH, HEIGHT, bench.canvas.screen.width,
				 bench.canvas.screen.height);
	zinput_engine_use_map(bench.engine, map);

	measure(&bench);

	cairo_region_destroy(bench.last_damage);
	cairo_surface_destroy(bench.buffer);
	scene_free(bench.scene);
	free(bench.views);
	zinput_engine_free(bench.engine);
}

int main(int argc, char **argv)
{
	if (argc < 2) {
		fputs("Usage: bench-draw MAP...\n", stderr);
		return 2;
	}
	printf("%-16s %8s %8s %8s %9s %10s %7s\n", "ms a frame", "mean", "p99", "worst", "damaged",
	       "redraw all", "ratio");
	for (int i = 1; i < argc; i++) {
		char *errors;
		struct zinput_map *map = zinput_map_load(argv[i], &errors);
		if (!map) {
			fprintf(stderr, "%s\n", errors);
			free(errors);
			return 1;
		}
		run(map);
		zinput_map_unref(map);
	}
	return 0;
}
