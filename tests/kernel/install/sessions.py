"""A real systemd user manager, with stand-ins for the sessions of a handheld. Xvfb plays gamescope's part."""

import contextlib
import os
from pathlib import Path

from harness.programs import run
from harness.wait import wait_equal, wait_for

STEAMOS, PLUS, DESKTOP = "gamescope-session.target", "gamescope-session-plus@steam.service", "desktop.target"
GAMING_UNIT, DESKTOP_UNIT = "zinput-overlay-gaming.service", "zinput-overlay.service"
RUNTIME = Path("/run/user/0")  # root's, as zinputd serves root without a seat
ENV = {"XDG_RUNTIME_DIR": RUNTIME}
GAMESCOPE_READY = RUNTIME / "gamescope-ready"

UNITS = {
    STEAMOS: """[Unit]
        BindsTo=graphical-session.target gamescope-session.service
        After=graphical-session.target
        PropagatesStopTo=graphical-session.target""",
    "gamescope-session.service": """[Unit]
        Before=graphical-session.target
        PartOf=graphical-session.target
        [Service]
        Type=oneshot
        RemainAfterExit=yes
        ExecStart=sh -c '{variables} env >%t/gamescope-environment'""",
    # It counts as started before there is a display, and ends by itself when Steam does.
    "gamescope-session-plus@.service": """[Unit]
        BindsTo=graphical-session.target
        Before=graphical-session.target
        [Service]
        ExecStart=sh -c 'cat {ready}; {variables} cat {ready}; exit'""",
    DESKTOP: """[Unit]
        BindsTo=graphical-session.target""",
    # Keeps them loaded, so that an installer has to make the manager read them again.
    "default.target.d/sessions.conf": f"""[Unit]
        Before={STEAMOS} {PLUS}""",
}


def environment_of(pid):
    return dict(entry.split("=", 1) for entry in Path(f"/proc/{pid}/environ").read_text().split("\0") if entry)


class Sessions(contextlib.ExitStack):
    """`gaming` and `desktop` are X servers. The manager has the desktop's variables, as after a visit there."""

    def __init__(self, gaming, desktop):
        super().__init__()
        self.gaming, self.desktop = gaming, desktop
        self.displays = {"DISPLAY": gaming.name, "GAMESCOPE_WAYLAND_DISPLAY": "gamescope-0"}
        variables = " ".join(f"{name}={value}" for name, value in self.displays.items())
        for name, text in UNITS.items():
            path = Path("/run/systemd/user", name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text.format(variables=variables, ready=GAMESCOPE_READY) + "\n")
        run("systemctl", "start", "user@0.service")
        self.callback(run, "systemctl", "stop", "user@0.service")
        os.mkfifo(GAMESCOPE_READY)
        self.systemctl("set-environment", f"DISPLAY={desktop.name}", "WAYLAND_DISPLAY=wayland-0", "XAUTHORITY=/gone")

    def systemctl(self, *arguments, **options):
        return run("systemctl", "--user", *arguments, env=ENV, **options).stdout.strip()

    def show(self, unit, name):
        return self.systemctl("show", "--value", f"--property={name}", unit)

    def step_plus(self):
        """The first time, gamescope is ready and Steam starts. The second, Steam exits."""
        GAMESCOPE_READY.write_text("")

    def end(self):
        self.systemctl("stop", "graphical-session.target")

    def wait_gaming_overlay(self):
        """Gives its pid, once it draws in gaming mode, knowing of no other display."""
        wait_for(lambda: self.gaming.find_window("zinput-overlay"), "the overlay's window in gaming mode")
        pid = int(self.show(GAMING_UNIT, "MainPID"))
        assert {name: value for name, value in environment_of(pid).items()
                if name.endswith(("DISPLAY", "XAUTHORITY"))} == self.displays
        return pid

    def wait_gaming_overlay_gone(self):
        wait_equal(lambda: self.show(GAMING_UNIT, "ActiveState"), "inactive")
        wait_for(lambda: not self.gaming.find_window("zinput-overlay"), "its window to go")

    def check_overlay_starts(self):
        self.systemctl("start", STEAMOS)
        self.wait_gaming_overlay()

    def check_overlay_is_forgotten(self):
        assert "zinput" not in self.systemctl("show", "--property=Wants", STEAMOS, PLUS)
        assert self.systemctl("list-units", "--no-legend", "zinput*") == ""
