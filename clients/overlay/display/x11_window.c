/* The X11 window: outside the window manager's control, and with no input area. */
#include "blend.h"
#include "x11.h"

#include <X11/extensions/shape.h>
#include <cairo-xlib.h>

static void shape_to_nothing(const struct x11 *x11, int kind)
{
	XShapeCombineRectangles(x11->connection, x11->window, kind, 0, 0, NULL, 0, ShapeSet, Unsorted);
}

/* With no compositor, the window is cut to the pixels that are at least half opaque. */
static void create_shape(struct x11 *x11, int width, int height)
{
	shape_to_nothing(x11, ShapeBounding);
	x11->shape = XCreatePixmap(x11->connection, x11->window, (unsigned)width, (unsigned)height, 1);
	x11->shape_target = cairo_xlib_surface_create_for_bitmap(
		x11->connection, x11->shape, DefaultScreenOfDisplay(x11->connection), width, height);
}

static void create_window(struct x11 *x11, const struct monitor *output)
{
	static char name[] = "zinput-overlay";
	XSetWindowAttributes attributes = {
		.override_redirect = True,
		.colormap = x11->colormap,
		.event_mask = ExposureMask,
	};
	x11->window = XCreateWindow(
		x11->connection, x11->root, output->x, output->y, (unsigned)output->width,
		(unsigned)output->height, 0, x11->visual.depth, InputOutput, x11->visual.visual,
		CWOverrideRedirect | CWColormap | CWEventMask | CWBackPixel | CWBorderPixel, &attributes);
	XStoreName(x11->connection, x11->window, name);
	XSetClassHint(x11->connection, x11->window, &(XClassHint){name, name});
	shape_to_nothing(x11, ShapeInput);

	x11->picture = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, output->width, output->height);
	x11->target = cairo_xlib_surface_create(x11->connection, x11->window, x11->visual.visual,
						output->width, output->height);
	if (x11->display.opaque)
		create_shape(x11, output->width, output->height);
	if (x11->display.gamescope)
		gamescope_claim_slot(x11);
	XMapRaised(x11->connection, x11->window);
}

static void destroy_window(struct x11 *x11)
{
	g_clear_pointer(&x11->picture, cairo_surface_destroy);
	g_clear_pointer(&x11->target, cairo_surface_destroy);
	g_clear_pointer(&x11->shape_target, cairo_surface_destroy);
	if (x11->shape)
		XFreePixmap(x11->connection, x11->shape);
	XDestroyWindow(x11->connection, x11->window);
	x11->window = x11->shape = None;
}

void x11_show(struct display *display, const struct monitor *output)
{
	struct x11 *x11 = (struct x11 *)display;
	/* Other windows matter only while they can cover ours, or take gamescope's slot. */
	if (!display->gamescope)
		XSelectInput(x11->connection, x11->root, output ? SubstructureNotifyMask : NoEventMask);
	if (x11->window)
		destroy_window(x11);
	if (output)
		create_window(x11, output);
	display->has_surface = display->ready = output != NULL;
}

static void copy(cairo_surface_t *picture, cairo_surface_t *target, const cairo_region_t *region)
{
	cairo_t *cairo = cairo_create(target);
	scene_clip(cairo, region);
	cairo_set_operator(cairo, CAIRO_OPERATOR_SOURCE);
	cairo_set_source_surface(cairo, picture, 0, 0);
	cairo_paint(cairo);
	cairo_destroy(cairo);
	cairo_surface_flush(target);
}

void x11_present(struct display *display, struct scene *scene, const cairo_region_t *damage)
{
	struct x11 *x11 = (struct x11 *)display;
	scene_paint(scene, x11->picture, damage);
	if (display->gamescope)
		blend_for_gamescope(x11->picture, damage);
	if (x11->shape) {
		copy(x11->picture, x11->shape_target, damage);
		XShapeCombineMask(x11->connection, x11->window, ShapeBounding, 0, 0, x11->shape, ShapeSet);
	}
	copy(x11->picture, x11->target, damage);
}

void x11_expose(struct x11 *x11, const XExposeEvent *event)
{
	/* A shaped window is exposed in hundreds of slivers at once: the last of them stands for all. */
	if (event->window != x11->window || event->count > 0)
		return;
	cairo_region_t *all = cairo_region_create_rectangle(
		&(cairo_rectangle_int_t){0, 0, cairo_image_surface_get_width(x11->picture),
					 cairo_image_surface_get_height(x11->picture)});
	copy(x11->picture, x11->target, all);
	cairo_region_destroy(all);
}
