/* Whether the touchscreens are found, the right way up, and ours to read. */
#include "doctor.h"
#include "keys.h"

#include <libudev.h>

#define EDIT_CONFIG "sudoedit " ZINPUT_CONFDIR "/zinput.conf && " RESTART

static size_t count_touchscreens(void)
{
	struct udev *udev = udev_new();
	struct udev_enumerate *devices = must(udev_enumerate_new(udev));
	udev_enumerate_add_match_subsystem(devices, "input");
	udev_enumerate_add_match_sysname(devices, "input*");
	udev_enumerate_add_match_property(devices, "ID_INPUT_TOUCHSCREEN", "1");
	udev_enumerate_add_nomatch_sysattr(devices, "name", OWN_TOUCHSCREEN_NAME);
	udev_enumerate_scan_devices(devices);

	size_t count = 0;
	struct udev_list_entry *entry;
	udev_list_entry_foreach(entry, udev_enumerate_get_list_entry(devices))
		count++;
	udev_enumerate_unref(devices);
	udev_unref(udev);
	return count;
}

static void examine_mounting(json_t *findings, const json_t *screen)
{
	const char *name = field_text(screen, "name");
	const char *orientation = field_text(screen, "orientation");
	double width = field_number(screen, "width_mm");
	double height = field_number(screen, "height_mm");

	if (field_is(screen, "orientation_source", "guess"))
		report(findings, "orientation", VERDICT_WARNING, "zinputctl orientation left-side-up",
		       "%s: %s is a guess; if touches land elsewhere, try left-side-up, normal or "
		       "upside-down",
		       name, orientation);
	else if (width < height)
		report(findings, "orientation", VERDICT_WARNING, "zinputctl orientation right-side-up",
		       "%s: %s makes it taller than wide; if it is not, try right-side-up or left-side-up",
		       name, orientation);
	else
		report(findings, "orientation", VERDICT_OK, NULL, "%s: %s (%s)", name, orientation,
		       field_text(screen, "orientation_source"));

	if (field_is(screen, "size_source", "assumed"))
		report(findings, "size", VERDICT_WARNING, EDIT_CONFIG,
		       "%s: %.0fx%.0f mm is assumed; measure the picture, and set screen_size = "
		       "WIDTHxHEIGHT",
		       name, width, height);
	else
		report(findings, "size", VERDICT_OK, NULL, "%s: %.0fx%.0f mm (%s)", name, width, height,
		       field_text(screen, "size_source"));
}

static void examine_grab(json_t *findings, const json_t *screen, const json_t *status)
{
	const char *name = field_text(screen, "name");
	const char *device = field_text(screen, "device");
	AUTO_FREE char *reasons = list_join(json_object_get(status, "paused_by"), ", ");
	AUTO_FREE char *fuser = text_format("sudo fuser -v %s", device);

	if (field_is(screen, "state", "grabbed"))
		report(findings, "grab", VERDICT_OK, NULL, "%s: zinputd holds it", name);
	else if (field_is(screen, "state", "busy"))
		report(findings, "grab", VERDICT_PROBLEM, fuser,
		       "%s: another program holds it; find it, and close it", name);
	else if (field_is(screen, "state", "waiting"))
		report(findings, "grab", VERDICT_WARNING, NULL,
		       "%s: waiting for the last finger to lift; if none is down, wipe the screen", name);
	else if (strcmp(reasons, "focus") == 0)
		report(findings, "grab", VERDICT_OK, NULL,
		       "%s: free while Steam or another app is in front; the controls come back with the "
		       "game",
		       name);
	else if (*reasons)
		report(findings, "grab", VERDICT_WARNING,
		       strstr(reasons, "player") ? "zinputctl resume" : NULL,
		       "%s: given back, as zinputd is paused by: %s", name, reasons);
	else
		report(findings, "grab", VERDICT_OK, NULL,
		       "%s: free until a map is in use, as after \"zinputctl map use fps\"", name);
}

void examine_screens(json_t *findings, const json_t *status, const struct account *daemon)
{
	const json_t *screens = json_object_get(status, "screens");
	size_t count = json_array_size(screens) ? 0 : count_touchscreens();
	if (count && status)
		report(findings, "screens", VERDICT_PROBLEM, EDIT_CONFIG,
		       "zinputd uses none of this machine's touchscreens; see its screens, ignore and "
		       "--device");
	else if (count)
		report(findings, "screens", VERDICT_OK, NULL, "udev knows of %zu", count);
	else if (json_array_size(screens) == 0)
		report(findings, "screens", VERDICT_PROBLEM, "sudo libinput list-devices",
		       "no touchscreen is found; plug one in, or look for it among the devices");

	for (size_t i = 0; i < json_array_size(screens); i++) {
		const json_t *screen = json_array_get(screens, i);
		report(findings, "screens", VERDICT_OK, NULL, "%s (%s) at %s", field_text(screen, "name"),
		       field_text(screen, "id"), field_text(screen, "device"));
		if (field_is(screen, "state", "denied")) {
			examine_denied(findings, screen, daemon);
			continue;
		}
		examine_mounting(findings, screen);
		examine_grab(findings, screen, status);
		if (field_flag(screen, "one_finger"))
			report(findings, "corners", VERDICT_OK, NULL,
			       "%s tracks one finger; to get it back, " ONE_FINGER_WAY_OUT,
			       field_text(screen, "name"));
	}
}
