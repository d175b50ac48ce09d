/* Says what is wrong with this machine's set-up, and how to mend it. */
#include "ctl.h"

#include <errno.h>
#include <grp.h>
#include <libudev.h>
#include <string.h>
#include <sys/stat.h>
#include <systemd/sd-bus.h>
#include <unistd.h>

#define UINPUT "/dev/uinput"
#define UNIT_PATH "/org/freedesktop/systemd1/unit/zinput_2eservice"
#define CONFIG ZINPUT_CONFDIR "/zinput.conf"
#define RESTART "sudo systemctl restart zinput"
#define ENABLE "sudo systemctl enable --now zinput"
#define EDIT_CONFIG "sudoedit " CONFIG " && " RESTART

enum verdict { VERDICT_OK, VERDICT_WARNING, VERDICT_PROBLEM };
static const char *const verdicts[] = {"ok", "warning", "problem"};

/* Adds to a JSON list. The fix is a command, or NULL. */
PRINTF(5, 6)
static void report(json_t *findings, const char *check, enum verdict verdict, const char *fix,
		   const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	AUTO_FREE char *message = text_vformat(format, arguments);
	va_end(arguments);
	json_array_append_new(findings,
			      json_pack("{ss ss so so}", "check", check, "state", verdicts[verdict],
					"message", field_from_text(message), "fix", field_from_text(fix)));
}

static bool service_may_open(const struct stat *node)
{
	const struct group *group = getgrnam("zinput");
	return (node->st_mode & 0006) == 0006 ||
	       (group && node->st_gid == group->gr_gid && (node->st_mode & 0060) == 0060);
}

/* The status is NULL if the daemon did not answer. */
static void examine_uinput(json_t *findings, const json_t *status, bool is_service)
{
	struct stat node;
	if (stat(UINPUT, &node) != 0) {
		report(findings, "uinput", VERDICT_PROBLEM, "sudo modprobe uinput",
		       "there is no " UINPUT ", so no key can be sent");
		return;
	}
	report(findings, "uinput", VERDICT_OK, NULL, UINPUT " is there");

	if (json_array_size(json_object_get(status, "devices")))
		report(findings, "permissions", VERDICT_OK, NULL, "zinputd has made its devices");
	else if (is_service && service_may_open(&node))
		report(findings, "permissions", VERDICT_OK, NULL, "the service may open " UINPUT);
	else if (is_service)
		report(findings, "permissions", VERDICT_PROBLEM, "sudo systemctl restart zinput-setup zinput",
		       "the group zinput may not open " UINPUT);
	else if (access(UINPUT, R_OK | W_OK) == 0)
		report(findings, "permissions", VERDICT_OK, NULL, "you may open " UINPUT);
	else
		report(findings, "permissions", VERDICT_WARNING, ENABLE,
		       "you may not open " UINPUT ", so zinputd must run as the service, or as root");
}

/* Of zinput.service, to be freed; NULL with no systemd. */
static char *unit_property(const char *name)
{
	sd_bus *bus = NULL;
	char *value = NULL;
	if (sd_bus_open_system(&bus) >= 0)
		sd_bus_get_property_string(bus, "org.freedesktop.systemd1", UNIT_PATH,
					   "org.freedesktop.systemd1.Unit", name, NULL, &value);
	sd_bus_flush_close_unref(bus);
	return value;
}

static size_t count_touchscreens(void)
{
	struct udev *udev = udev_new();
	struct udev_enumerate *devices = must(udev_enumerate_new(udev));
	udev_enumerate_add_match_subsystem(devices, "input");
	udev_enumerate_add_match_sysname(devices, "input*");
	udev_enumerate_add_match_property(devices, "ID_INPUT_TOUCHSCREEN", "1");
	udev_enumerate_add_nomatch_sysattr(devices, "name", "zinput touchscreen");
	udev_enumerate_scan_devices(devices);

	size_t count = 0;
	struct udev_list_entry *entry;
	udev_list_entry_foreach(entry, udev_enumerate_get_list_entry(devices))
		count++;
	udev_enumerate_unref(devices);
	udev_unref(udev);
	return count;
}

static bool unit_is(const char *property, const char *value)
{
	AUTO_FREE char *actual = unit_property(property);
	return actual && strcmp(actual, value) == 0;
}

static void examine_silence(json_t *findings, const char *socket, bool is_service, int error,
			    const char *message)
{
	if (error != ENOENT && error != ECONNREFUSED)
		report(findings, error == EACCES ? "permissions" : "service", VERDICT_PROBLEM,
		       error == EACCES ? "sudo zinputctl doctor" : RESTART, "%s", message);
	else if (is_service && unit_is("ActiveState", "failed"))
		report(findings, "service", VERDICT_PROBLEM, "journalctl -eu zinput; " RESTART,
		       "zinput.service has failed; its log says why");
	else if (is_service)
		report(findings, "service", VERDICT_PROBLEM, ENABLE, "zinputd is not running");
	else if (strcmp(socket, DEFAULT_SOCKET_PATH) == 0)
		report(findings, "service", VERDICT_PROBLEM, "sudo zinputd",
		       "zinputd is not running, and zinput.service is not installed");
	else
		report(findings, "service", VERDICT_PROBLEM,
		       "zinputctl --socket " DEFAULT_SOCKET_PATH " doctor",
		       "nothing listens on %s, which is not the service's socket", socket);
}

/* Gives the status, or NULL. */
static json_t *examine_service(json_t *findings, const char *socket, bool is_service)
{
	AUTO_FREE char *message = NULL;
	AUTO_CLIENT struct zinput_client *client = zinput_client_connect(socket, &message);
	if (!client) {
		examine_silence(findings, socket, is_service, errno, message);
		return NULL;
	}

	const char *version = client_daemon_version(client);
	json_auto_t *status = session_ask(client, "status");
	if (reply_error(status)) {
		report(findings, "service", VERDICT_PROBLEM, RESTART, "%s", reply_error(status));
		return NULL;
	}
	if (strcmp(version, ZINPUT_VERSION) != 0)
		report(findings, "service", VERDICT_WARNING, RESTART,
		       "zinputd %s is running, but this is zinputctl " ZINPUT_VERSION, version);
	else if (is_service && unit_is("UnitFileState", "disabled"))
		report(findings, "service", VERDICT_WARNING, ENABLE,
		       "zinputd is running, but will not start at boot");
	else
		report(findings, "service", VERDICT_OK, NULL, "zinputd %s answers on %s", version, socket);

	json_auto_t *context = session_ask(client, "context");
	if (*field_text(context, "warning"))
		report(findings, "context", VERDICT_WARNING, "zinputctl context reset", "%s",
		       field_text(context, "warning"));
	return json_incref(status);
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
	else if (*reasons)
		report(findings, "grab", VERDICT_WARNING,
		       strstr(reasons, "player") ? "zinputctl resume" : NULL,
		       "%s: given back, as zinputd is paused by: %s", name, reasons);
	else
		report(findings, "grab", VERDICT_OK, NULL,
		       "%s: free until a map is in use, as after \"zinputctl map use fps\"", name);
}

static void examine_screens(json_t *findings, const json_t *status)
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
			report(findings, "permissions", VERDICT_PROBLEM,
			       "sudo udevadm trigger --subsystem-match=input",
			       "zinputd may not open %s: its user needs the group input, and the "
			       "device must "
			       "have it",
			       field_text(screen, "device"));
			continue;
		}
		examine_mounting(findings, screen);
		examine_grab(findings, screen, status);
	}
}

static void examine_overlay(json_t *findings, const json_t *status)
{
	const json_t *display = json_object_get(status, "display");
	const char *holder = field_text(display, "overlay_held_by");
	if (*holder)
		report(findings, "overlay", VERDICT_WARNING, NULL,
		       "%s holds gamescope's one overlay slot; if the controls do not show, close it, "
		       "or turn off Steam's performance overlay",
		       holder);
	else if (json_is_object(display))
		report(findings, "overlay", VERDICT_OK, NULL, "zinput-overlay is connected");
	else if (json_is_object(json_object_get(status, "map")))
		report(findings, "overlay", VERDICT_WARNING, "systemctl --user start zinput-overlay",
		       "zinput-overlay has not reported in, so the controls may not be drawn");
}

static void print_finding(const json_t *finding)
{
	print_line("%-8s %-12s %s", field_text(finding, "state"), field_text(finding, "check"),
		   field_text(finding, "message"));
	if (*field_text(finding, "fix"))
		print_line("%-21s run: %s", "", field_text(finding, "fix"));
}

int doctor_main(const struct invocation *invocation)
{
	const char *socket = socket_path(invocation->socket);
	bool is_service = strcmp(socket, DEFAULT_SOCKET_PATH) == 0 && unit_is("LoadState", "loaded");

	json_t *findings = must(json_array());
	json_auto_t *status = examine_service(findings, socket, is_service);
	examine_uinput(findings, status, is_service);
	examine_screens(findings, status);
	examine_overlay(findings, status);

	bool ok = true;
	for (size_t i = 0; i < json_array_size(findings); i++) {
		const json_t *finding = json_array_get(findings, i);
		ok &= !field_is(finding, "state", verdicts[VERDICT_PROBLEM]);
		if (!invocation->json)
			print_finding(finding);
	}
	json_auto_t *result = must(json_pack("{sb so}", "ok", ok, "checks", findings));
	if (invocation->json)
		print_json(stdout, result);
	return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
