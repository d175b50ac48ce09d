/* Whether games can read our gamepad, and as which player. */
#include "doctor.h"
#include "keys.h"

#include <errno.h>
#include <fcntl.h>
#include <libudev.h>
#include <linux/input.h>
#include <sys/stat.h>
#include <unistd.h>

#define PAD OWN_GAMEPAD_NAME
/* With Steam Input on, Steam makes one of these for each controller. A Deck's own shows in no other way. */
#define STEAM_PAD "3/28de/11ff/"

/* Each is an event device. */
struct pads {
	struct udev_device *ours, *oldest_other;
	size_t made_by_steam;
};

static const char *or_empty(const char *text)
{
	return text ? text : "";
}

static const char *name_of(struct udev_device *node)
{
	return or_empty(udev_device_get_sysattr_value(udev_device_get_parent(node), "name"));
}

/* The kernel reuses the numbers of event nodes, but not those of their parents. */
static long arrival_of(struct udev_device *node)
{
	return strtol(or_empty(udev_device_get_sysnum(udev_device_get_parent(node))), NULL, 10);
}

/* Handheld Daemon and InputPlumber take all permissions from a pad that they stand in for, or its node. */
static bool is_hidden(struct udev_device *node)
{
	struct stat file;
	return stat(or_empty(udev_device_get_devnode(node)), &file) != 0 || (file.st_mode & ACCESSPERMS) == 0;
}

static void keep(struct udev_device **place, struct udev_device *node)
{
	udev_device_unref(*place);
	*place = udev_device_ref(node);
}

static void consider(struct pads *pads, struct udev_device *node)
{
	if (strcmp(name_of(node), PAD) == 0) {
		keep(&pads->ours, node);
		return;
	}
	if (strcmp(or_empty(udev_device_get_property_value(node, "ID_INPUT_JOYSTICK")), "1") != 0 ||
	    is_hidden(node))
		return;
	const char *product = udev_device_get_property_value(udev_device_get_parent(node), "PRODUCT");
	pads->made_by_steam += strncmp(or_empty(product), STEAM_PAD, strlen(STEAM_PAD)) == 0;
	if (!pads->oldest_other || arrival_of(node) < arrival_of(pads->oldest_other))
		keep(&pads->oldest_other, node);
}

static struct pads find_pads(struct udev *udev)
{
	struct udev_enumerate *nodes = must(udev_enumerate_new(udev));
	udev_enumerate_add_match_subsystem(nodes, "input");
	udev_enumerate_add_match_sysname(nodes, "event*");
	udev_enumerate_scan_devices(nodes);

	struct pads pads = {0};
	struct udev_list_entry *entry;
	udev_list_entry_foreach(entry, udev_enumerate_get_list_entry(nodes)) {
		struct udev_device *node =
			udev_device_new_from_syspath(udev, udev_list_entry_get_name(entry));
		if (node && udev_device_get_parent(node))
			consider(&pads, node);
		udev_device_unref(node);
	}
	udev_enumerate_unref(nodes);
	return pads;
}

/* Gives 0, -EBUSY if it is grabbed, or another -errno. Trying a grab could swallow a button's release. So
 * this sends a report that changes nothing, which the kernel hands at once to all readers, or only to a
 * grabber.
 */
static int hear_echo(const char *path)
{
	static const struct input_event nothing[] = {{.type = EV_SYN, .code = SYN_CONFIG},
						     {.type = EV_SYN, .code = SYN_REPORT}};
	int fd = open(path, O_RDWR | O_NONBLOCK | O_CLOEXEC);
	if (fd < 0)
		return -errno;
	struct input_event echo;
	int result = 0;
	if (write(fd, nothing, sizeof nothing) < 0 || read(fd, &echo, sizeof echo) < 0)
		result = errno == EAGAIN ? -EBUSY : -errno;
	close(fd);
	return result;
}

static bool is_hidden_by_handheld_daemon(struct udev_device *node)
{
	AUTO_FREE char *rule =
		text_format("/run/udev/rules.d/95-hhd-devhide-input%ld.rules", arrival_of(node));
	return access(rule, F_OK) == 0;
}

static void examine_access(json_t *findings, struct udev_device *ours)
{
	const char *path = or_empty(udev_device_get_devnode(ours));
	AUTO_FREE char *fuser = text_format("sudo fuser -v %s", path);
	if (is_hidden_by_handheld_daemon(ours)) {
		report(findings, "gamepad", VERDICT_WARNING, NULL,
		       "Handheld Daemon has taken " PAD " for the built-in controller; quit the game or turn "
		       "the map off until the built-in one works again, or disable its controller emulation");
		return;
	}

	int error = is_hidden(ours) ? -EBUSY : hear_echo(path);
	if (error == -EBUSY)
		report(findings, "gamepad", VERDICT_WARNING, fuser,
		       "another program has taken " PAD
		       " from games; find it, and close it or have it ignore "
		       "that name");
	else if (error)
		report(findings, "gamepad", VERDICT_WARNING,
		       error == -EACCES ? "sudo zinputctl doctor" : NULL,
		       "cannot tell whether games get " PAD ": %s: %s", path, strerror(-error));
	else
		report(findings, "gamepad", VERDICT_OK, NULL, PAD " at %s is free for games to read", path);
}

/* The order that was set in Steam cannot be seen from here. */
static void examine_order(json_t *findings, const struct pads *pads)
{
	bool later = pads->oldest_other && arrival_of(pads->oldest_other) < arrival_of(pads->ours);
	if (!later && pads->made_by_steam <= 1) {
		report(findings, "player", VERDICT_OK, NULL, PAD " is the first pad");
		return;
	}
	AUTO_FREE char *cause = later ? text_format("\"%s\" came first", name_of(pads->oldest_other))
				      : text_format("Steam has %zu controllers", pads->made_by_steam);
	report(findings, "player", VERDICT_WARNING, NULL,
	       "%s, so " PAD " may be player 2; if the game ignores it, put it first in Steam's quick access "
	       "menu, under \"Rearrange controller order\"",
	       cause);
}

void examine_pad(json_t *findings, const json_t *status)
{
	AUTO_FREE char *devices = list_join(json_object_get(status, "devices"), "\n");
	if (!strstr(devices, PAD))
		return;

	struct udev *udev = udev_new();
	struct pads pads = find_pads(udev);
	if (pads.ours) {
		examine_access(findings, pads.ours);
		examine_order(findings, &pads);
	}
	udev_device_unref(pads.ours);
	udev_device_unref(pads.oldest_other);
	udev_unref(udev);
}
