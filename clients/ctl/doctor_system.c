#include "doctor.h"

#include <grp.h>
#include <libudev.h>
#include <sys/stat.h>
#include <systemd/sd-bus.h>
#include <unistd.h>

#define UINPUT "/dev/uinput"
#define UNIT_PATH "/org/freedesktop/systemd1/unit/zinput_2eservice"

static bool service_may_open(const struct stat *node)
{
	const struct group *group = getgrnam("zinput");
	return (node->st_mode & 0006) == 0006 ||
	       (group && node->st_gid == group->gr_gid && (node->st_mode & 0060) == 0060);
}

void doctor_examine_uinput(json_t *findings, const json_t *status, bool is_service)
{
	struct stat node;
	if (stat(UINPUT, &node) != 0) {
		doctor_report(findings, "uinput", VERDICT_PROBLEM, "sudo modprobe uinput",
			      "there is no " UINPUT ", so no key can be sent");
		return;
	}
	doctor_report(findings, "uinput", VERDICT_OK, NULL, UINPUT " is there");

	if (json_array_size(json_object_get(status, "devices")))
		doctor_report(findings, "permissions", VERDICT_OK, NULL, "zinputd has made its devices");
	else if (is_service && service_may_open(&node))
		doctor_report(findings, "permissions", VERDICT_OK, NULL, "the service may open " UINPUT);
	else if (is_service)
		doctor_report(findings, "permissions", VERDICT_PROBLEM,
			      "sudo systemctl restart zinput-setup zinput",
			      "the group zinput may not open " UINPUT);
	else if (access(UINPUT, R_OK | W_OK) == 0)
		doctor_report(findings, "permissions", VERDICT_OK, NULL, "you may open " UINPUT);
	else
		doctor_report(findings, "permissions", VERDICT_WARNING, "sudo systemctl enable --now zinput",
			      "you may not open " UINPUT ", so zinputd must run as the service, or as root");
}

char *doctor_unit_property(const char *name)
{
	sd_bus *bus = NULL;
	char *value = NULL;
	if (sd_bus_open_system(&bus) >= 0)
		sd_bus_get_property_string(bus, "org.freedesktop.systemd1", UNIT_PATH,
					   "org.freedesktop.systemd1.Unit", name, NULL, &value);
	sd_bus_flush_close_unref(bus);
	return value;
}

size_t doctor_count_touchscreens(void)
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
