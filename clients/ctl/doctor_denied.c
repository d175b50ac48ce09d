/* Why the daemon cannot use a screen. Its status says only "denied", whatever the cause. */
#include "doctor.h"

#include <glob.h>
#include <grp.h>
#include <libudev.h>
#include <regex.h>
#include <string.h>
#include <sys/stat.h>

#define IGNORE "LIBINPUT_IGNORE_DEVICE"
#define RULES "{/etc,/run,/usr/local/lib,/usr/lib}/udev/rules.d/*.rules"
#define SETS_IGNORE "^[^#]*ENV\\{" IGNORE "\\} *:?= *\"[^0\"]"
#define PLAIN_IN_SHELL "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789/._+-"

enum { MAX_RULES_BYTES = 1024 * 1024 };

/* As libinput reads it: any value but 0. */
static bool is_ignored(const char *node)
{
	struct udev *udev = udev_new();
	struct udev_device *device = udev_device_new_from_subsystem_sysname(udev, "input", basename(node));
	const char *value = device ? udev_device_get_property_value(device, IGNORE) : NULL;
	bool ignored = value && strcmp(value, "0") != 0;
	udev_device_unref(device);
	udev_unref(udev);
	return ignored;
}

/* The files that set the property, on this device or another. */
static json_t *find_rules(void)
{
	json_t *paths = must(json_array());
	regex_t rule;
	if (regcomp(&rule, SETS_IGNORE, REG_EXTENDED | REG_NEWLINE | REG_NOSUB) != 0)
		return paths;
	glob_t files = {0};
	glob(RULES, GLOB_BRACE, NULL, &files);
	for (size_t i = 0; i < files.gl_pathc; i++) {
		AUTO_FREE char *text = NULL;
		size_t size;
		if (read_file(files.gl_pathv[i], MAX_RULES_BYTES, &text, &size) == 0 &&
		    strstr(text, IGNORE) && regexec(&rule, text, 0, NULL, 0) == 0)
			json_array_append_new(paths, field_from_text(files.gl_pathv[i]));
	}
	globfree(&files);
	regfree(&rule);
	return paths;
}

static void report_ignored(json_t *findings, const char *name, const char *node)
{
	json_auto_t *rules = find_rules();
	AUTO_FREE char *paths = list_join(rules, " or ");
	bool is_one_word = *paths && !paths[strspn(paths, PLAIN_IN_SHELL)];
	AUTO_FREE char *fix =
		is_one_word
			? text_format(
				  "sudoedit %s && sudo udevadm control --reload && sudo udevadm trigger %s",
				  paths, node)
			: text_format("sudo udevadm test /sys/class/input/%s", basename(node));
	report(findings, "screens", VERDICT_PROBLEM, fix,
	       "%s has the udev property " IGNORE
	       ", so zinputd cannot use it; remove the rule that sets it%s%s",
	       name, *paths ? ", in " : "", paths);
}

static void report_forbidden(json_t *findings, const char *node)
{
	struct stat file;
	const struct group *input = getgrnam("input");
	if (input && stat(node, &file) == 0 && file.st_gid == input->gr_gid && file.st_mode & S_IRGRP)
		report(findings, "permissions", VERDICT_PROBLEM, ENABLE,
		       "zinputd may not open %s: its user needs the group input, which the service has",
		       node);
	else
		report(findings, "permissions", VERDICT_PROBLEM,
		       "sudo udevadm trigger --subsystem-match=input",
		       "zinputd may not open %s: the group input must be able to read it", node);
}

void examine_denied(json_t *findings, const json_t *screen, const struct account *daemon)
{
	const char *name = field_text(screen, "name");
	const char *node = field_text(screen, "device");
	if (is_ignored(node))
		report_ignored(findings, name, node);
	else if (account_is_kept_out(daemon, node))
		report_forbidden(findings, node);
	else
		report(findings, "screens", VERDICT_PROBLEM,
		       daemon->is_service ? "journalctl -eu zinput" : "sudo libinput list-devices",
		       "%s: zinputd cannot open %s, or libinput does not take it; zinputd's log says why",
		       name, node);
}
