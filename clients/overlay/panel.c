#include "panel.h"
#include "orientation.h"

#include "link.h"

#include <glob.h>
#include <math.h>

#define SIZE_TOLERANCE 0.12

static const char *const builtin_connectors[] = {"eDP", "DSI", "LVDS", "DPI", NULL};
static const char *const external_connectors[] = {"HDMI", "DP", "DisplayPort", "DVI", "VGA", NULL};

static bool starts_with_any(const char *name, const char *const *prefixes)
{
	for (; *prefixes; prefixes++)
		if (g_str_has_prefix(name, *prefixes))
			return true;
	return false;
}

bool panel_is_in_kernel(void)
{
	glob_t found = {0};
	bool listed = false;
	glob("/sys/class/drm/card*-*/status", 0, NULL, &found); // NOLINT(concurrency-mt-unsafe)
	for (size_t i = 0; i < found.gl_pathc && !listed; i++) {
		g_autofree char *status = NULL;
		listed = starts_with_any(strchr(found.gl_pathv[i], '-') + 1, builtin_connectors) &&
			 g_file_get_contents(found.gl_pathv[i], &status, NULL, NULL) &&
			 g_str_has_prefix(status, "connected");
	}
	globfree(&found);
	return listed;
}

static const struct monitor *output_at(const struct display *display, unsigned index)
{
	return index < display->outputs->len ? &g_array_index(display->outputs, struct monitor, index) : NULL;
}

static const struct monitor *first_of(const struct display *display, const char *const *connectors)
{
	for (unsigned i = 0; i < display->outputs->len; i++)
		if (starts_with_any(output_at(display, i)->name, connectors))
			return output_at(display, i);
	return NULL;
}

static const struct monitor *named(const struct display *display, const char *name)
{
	for (unsigned i = 0; i < display->outputs->len; i++)
		if (g_ascii_strcasecmp(output_at(display, i)->name, name) == 0)
			return output_at(display, i);
	return NULL;
}

static const struct monitor *builtin_output(const struct display *display)
{
	if (display->gamescope)
		return display->on_external_screen ? NULL : output_at(display, 0);
	return first_of(display, builtin_connectors);
}

/* Only on evidence: nested, virtual and some Xwayland outputs have names that tell nothing. */
static bool panel_is_off(const struct display *display, const struct machine *machine)
{
	bool would_be_known = display->gamescope ? display->on_external_screen
						 : first_of(display, external_connectors) != NULL;
	return !builtin_output(display) && (machine->panel_was_on || (machine->has_panel && would_be_known));
}

static const struct monitor *closest_in_size(const struct display *display, struct size_mm size)
{
	const struct monitor *best = NULL;
	double diagonal = hypot(size.width, size.height);
	double least = SIZE_TOLERANCE * diagonal;
	for (unsigned i = 0; i < display->outputs->len; i++) {
		const struct monitor *output = output_at(display, i);
		double difference = fabs(hypot(output->width_mm, output->height_mm) - diagonal);
		if (difference < least) {
			least = difference;
			best = output;
		}
	}
	return best;
}

static const struct monitor *output_of(const struct display *display, struct size_mm size, bool external)
{
	const struct monitor *output = external ? NULL : builtin_output(display);
	if (!output)
		output = closest_in_size(display, size);
	if (!output && external)
		output = first_of(display, external_connectors);
	return output ? output : output_at(display, 0);
}

struct placement panel_place(const struct display *display, struct machine *machine, const json_t *screens)
{
	machine->panel_was_on |= builtin_output(display) != NULL;
	bool off = !machine->wanted_output && panel_is_off(display, machine);
	const json_t *builtin = link_find_screen(screens, true);
	const json_t *other = link_find_screen(screens, false);
	if (off && builtin && !other)
		return (struct placement){.panel_is_off = true};

	const json_t *screen = builtin && !off ? builtin : other;
	struct size_mm size;
	bool has_size = link_screen_size(screen, &size);
	const struct monitor *output = machine->wanted_output
					       ? named(display, machine->wanted_output)
					       : output_of(display, size, other && screen == other);
	if (!output)
		return (struct placement){.panel_is_off = machine->wanted_was_on};
	machine->wanted_was_on = machine->wanted_output != NULL;

	struct placement placement = {true, *output, canvas_guess(output->width, output->height)};
	placement.one_finger = field_flag(screen, "one_finger");
	if (has_size)
		placement.canvas.screen = size;
	return placement;
}

/* With no recognised panel, a sole output stands for it; but not if the kernel knows of a real one. */
static const struct monitor *reported_output(const struct display *display, const struct machine *machine)
{
	if (builtin_output(display))
		return builtin_output(display);
	if (machine->has_panel || machine->panel_was_on)
		return NULL;
	if (machine->wanted_output)
		return named(display, machine->wanted_output);
	return display->outputs->len == 1 ? output_at(display, 0) : NULL;
}

/* Monitors round their size to centimetres, and some make it up. Pixels are square, so they give the shape.
 */
static void add_size(json_t *report, const struct monitor *output)
{
	double claimed =
		fmax(output->width_mm, output->height_mm) / fmax(MIN(output->width_mm, output->height_mm), 1);
	double real = fmax(output->width, output->height) / fmin(output->width, output->height);
	if (MIN(output->width_mm, output->height_mm) < 30 || fabs(claimed / real - 1) > SIZE_TOLERANCE)
		return;

	double pitch = hypot(output->width_mm, output->height_mm) / hypot(output->width, output->height);
	json_object_set_new(report, "width_mm", json_real(round(10 * pitch * output->width) / 10));
	json_object_set_new(report, "height_mm", json_real(round(10 * pitch * output->height) / 10));
}

static void add_orientation(json_t *report, const char *field, enum orientation orientation)
{
	if (orientation != ORIENTATION_AUTO)
		json_object_set_new(report, field, json_string(orientation_names[orientation]));
}

static void add_front(json_t *report, const struct front *front)
{
	json_t *apps = must(json_array());
	for (size_t i = 0; i < front->open_count; i++)
		json_array_append_new(apps, json_integer(front->open[i]));
	json_object_update_new(report, json_pack("{sI sI so}", "app", (json_int_t)front->app, "pid",
						 (json_int_t)front->pid, "apps", apps));
}

json_t *panel_report(const struct display *display, const struct machine *machine)
{
	json_t *report = must(json_pack("{ss ss ss*}", "command", "display", "compositor",
					display->gamescope ? "gamescope" : "desktop", "overlay_held_by",
					display->slot_holder));
	add_orientation(report, "touch_orientation", display->touch_orientation);
	if (display->gamescope)
		json_object_set_new(report, "places_cursor", json_true());
	if (display->front.is_told)
		add_front(report, &display->front);
	const struct monitor *output = reported_output(display, machine);
	if (!output)
		return report;

	json_object_set_new(report, "width", json_integer(output->width));
	json_object_set_new(report, "height", json_integer(output->height));
	if (output->turns != TURNS_UNKNOWN)
		add_orientation(report, "orientation", ORIENTATION_NORMAL + output->turns);
	add_orientation(report, "panel_orientation", display->panel_orientation);
	if (output == builtin_output(display))
		add_size(report, output);
	return report;
}
