/* Says what is wrong with this machine's set-up, and how to mend it. */
#include "doctor.h"

#include <errno.h>
#include <grp.h>
#include <string.h>
#include <sys/stat.h>
#include <systemd/sd-bus.h>
#include <unistd.h>

#define UINPUT "/dev/uinput"
#define UNIT_PATH "/org/freedesktop/systemd1/unit/zinput_2eservice"
#define READ_LOG "journalctl -eu zinput; " RESTART

static const char *const verdicts[] = {"ok", "warning", "problem"};

void report(json_t *findings, const char *check, enum verdict verdict, const char *fix, const char *format,
	    ...)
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

static bool unit_is(const char *property, const char *value)
{
	AUTO_FREE char *actual = unit_property(property);
	return actual && strcmp(actual, value) == 0;
}

static void examine_silence(json_t *findings, const char *socket, bool is_service, bool would_start,
			    int error, const char *message)
{
	if (error == EACCES)
		report(findings, "permissions", VERDICT_PROBLEM, "sudo zinputctl doctor", "%s", message);
	else if (!would_start)
		report(findings, "service", VERDICT_PROBLEM, NULL,
		       "zinputd does not answer, and cannot start until its settings are mended");
	else if (is_service && unit_is("ActiveState", "failed"))
		report(findings, "service", VERDICT_PROBLEM, READ_LOG,
		       "zinput.service has failed; its log says why");
	else if (error == EPIPE) /* whose own message sends the reader here */
		report(findings, "service", VERDICT_PROBLEM, is_service ? READ_LOG : NULL,
		       "zinputd hung up on %s at once; its log says why", socket);
	else if (error != ENOENT && error != ECONNREFUSED)
		report(findings, "service", VERDICT_PROBLEM, RESTART, "%s", message);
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

/* Gives the status, or NULL. A daemon that is not the service shows its account by answering. */
static json_t *examine_service(json_t *findings, const char *socket, struct account *daemon, bool would_start)
{
	bool is_service = daemon->is_service;
	AUTO_FREE char *message = NULL;
	AUTO_CLIENT struct zinput_client *client = zinput_client_connect(socket, &message);
	if (!client) {
		examine_silence(findings, socket, is_service, would_start, errno, message);
		return NULL;
	}
	if (!is_service)
		*daemon = account_of_peer(zinput_client_fd(client));

	const char *version = client_daemon_version(client);
	json_auto_t *status = session_ask(client, "status");
	if (reply_error(status)) {
		report(findings, "service", VERDICT_PROBLEM, RESTART, "%s", reply_error(status));
		return NULL;
	}
	if (!would_start)
		report(findings, "service", VERDICT_WARNING, NULL,
		       "zinputd is still running on its older settings, and will fail at its next start");
	else if (strcmp(version, ZINPUT_VERSION) != 0)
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
	bool is_systems = strcmp(socket, DEFAULT_SOCKET_PATH) == 0;
	bool is_service = is_systems && unit_is("LoadState", "loaded");
	struct account daemon = is_service ? account_of_service() : (struct account){0};

	json_t *findings = must(json_array());
	bool would_start = !is_systems || examine_settings(findings, &daemon);
	json_auto_t *status = examine_service(findings, socket, &daemon, would_start);
	examine_uinput(findings, status, is_service);
	examine_screens(findings, status, &daemon);
	examine_pad(findings, status);
	examine_overlay(findings, status);
	examine_launch_option(findings);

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
