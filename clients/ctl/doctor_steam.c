/* What a game in Steam needs: the overlay, and a launch option. */
#include "doctor.h"

#include "launch.h"

#include <libgen.h>
#include <systemd/sd-bus.h>

static bool gaming_session_runs(void)
{
	sd_bus *bus = NULL;
	sd_bus_message *units = NULL;
	bool runs = sd_bus_open_user(&bus) >= 0 &&
		    sd_bus_call_method(bus, "org.freedesktop.systemd1", "/org/freedesktop/systemd1",
				       "org.freedesktop.systemd1.Manager", "ListUnitsByPatterns", NULL,
				       &units, "asas", 1, "active", 2, "gamescope-session.target",
				       "gamescope-session-plus@*.service") >= 0 &&
		    sd_bus_message_enter_container(units, SD_BUS_TYPE_ARRAY, NULL) > 0 &&
		    sd_bus_message_at_end(units, false) == 0;
	sd_bus_message_unref(units);
	sd_bus_flush_close_unref(bus);
	return runs;
}

void examine_overlay(json_t *findings, const json_t *status)
{
	const json_t *display = json_object_get(status, "display");
	const char *rival = field_text(display, "overlay_held_by");
	if (*rival)
		report(findings, "overlay", VERDICT_WARNING, NULL,
		       "%s is hidden while the controls are shown, as gamescope has one overlay slot; "
		       "it is back when they are paused or off. To see MangoHud too, end the game's "
		       "launch option with: mangohud %%command%%",
		       rival);
	else if (json_is_object(display))
		report(findings, "overlay", VERDICT_OK, NULL, "zinput-overlay is connected");
	else if (json_is_object(json_object_get(status, "map")))
		report(findings, "overlay", VERDICT_WARNING,
		       gaming_session_runs() ? "systemctl --user restart " GAMING_UNIT
					     : "systemctl --user start zinput-overlay",
		       "zinput-overlay has not reported in, so the controls may not be drawn");
}

/* The folder as it was installed, which may be a link; else wherever this program is now. */
void examine_launch_option(json_t *findings)
{
	AUTO_FREE char *self = realpath("/proc/self/exe", NULL);
	AUTO_FREE char *installed = realpath(ZINPUT_BINDIR "/zinputctl", NULL);
	bool moved = self && !(installed && strcmp(self, installed) == 0);
	AUTO_FREE char *option = launch_option(moved ? dirname(self) : ZINPUT_BINDIR, "fps");
	report(findings, "launch", VERDICT_OK, NULL, "a game's launch option in Steam: %s", option);
}
