"""A Steam Deck's user, who installs by taps. GLib, polkit, pkexec, PAM and passwd are real.

zenity is a stand-in that the test reads and answers: Debian 12's needs all of WebKit. polkit's own agent for
terminals plays the desktop's password window.
"""

import contextlib
import os
import select
import termios
from pathlib import Path

from harness.programs import Process, Rig, as_user, run
from harness.wait import wait_for
from machine import SLOW

USER, PASSWORD = "deck", "a long new password"
CANCEL = "\x03"  # Ctrl+C, at the password prompt

ZENITY = """#!/bin/sh
printf '%s\\0' "$PPID" "$@" >"$HOME/drawing" && mv "$HOME/drawing" "$HOME/window"
read -r status button <"$HOME/pressed"
printf %s "$button"
exit "$status"
"""
KONSOLE = f"""#!/bin/sh
[ "$1 $2" = "--separate -e" ] && shift 2 && yes '{PASSWORD}' | "$@"
"""
# "gio launch" would not do: it leaves %k empty.
OPEN_ENTRY = """import ctypes, os, sys
gio = ctypes.CDLL("libgio-2.0.so.0")
gio.g_desktop_app_info_new_from_filename.restype = ctypes.c_void_p
entry = gio.g_desktop_app_info_new_from_filename(os.fsencode(sys.argv[1]))
sys.exit(not (entry and gio.g_app_info_launch(ctypes.c_void_p(entry), None, None, None)))
"""


class PasswordPrompt(Rig):
    def __init__(self, script):
        super().__init__()
        self.script, self.shown = script, ""

    def _start(self):
        self.terminal, far_end = os.openpty()
        registered, notify = os.pipe()
        for descriptor in (self.terminal, far_end, registered):
            self.callback(os.close, descriptor)
        self.agent = self.enter_context(Process(
            "setsid", "--ctty", *as_user(USER), "pkttyagent", "--process", self.script, "--notify-fd", notify,
            stdin=far_end, pass_fds=[notify]))
        os.close(notify)
        os.read(registered, 1)

    def _read(self):
        while select.select([self.terminal], [], [], 0)[0]:
            self.shown += os.read(self.terminal, 4096).decode()
        return self.shown

    def type(self, keys):
        self.agent.wait_for(lambda: "Password:" in self._read(), "its prompt")
        # It throws away what is typed before it has turned the echo off.
        self.agent.wait_for(lambda: not termios.tcgetattr(self.terminal)[3] & termios.ECHO, "it to listen")
        os.write(self.terminal, keys.encode())


class Deck(Rig):
    """An administrator with no password."""

    def __init__(self, folder):
        super().__init__()
        self.home = folder / USER

    def _start(self):
        run("useradd", "--no-log-init", "--no-user-group", "--groups=sudo", "--password=", USER)
        self.callback(run, "userdel", "--force", USER)
        (self.home / "bin").mkdir(parents=True)
        for name, text in (("zenity", ZENITY), ("konsole", KONSOLE)):
            (self.home / "bin" / name).write_text(text)
            (self.home / "bin" / name).chmod(0o755)
        os.mkfifo(self.home / "pressed")
        run("chown", "-R", USER, self.home)
        self.env = {"HOME": self.home, "PATH": f"{self.home}/bin:/usr/bin", "DISPLAY": ":none", "SHELL": "/bin/sh"}

    def set_password(self):
        run(*as_user(USER), "passwd", input=f"{PASSWORD}\n" * 2)

    def _start_program(self, *command):
        self.script = None
        process = self.enter_context(Process(*as_user(USER), *command, env=self.env, cwd="/", start_new_session=True))
        self.callback(process.kill_group)
        return process

    def tap(self, entry):
        assert self._start_program("python3", "-c", OPEN_ENTRY, entry).wait() == 0

    def run_as_a_program(self, script):
        """As GNOME Files does, which goes by the first line even of a desktop entry."""
        return self._start_program(script)

    def window(self, kind, words):
        """The next one, which must be of that kind and have those words."""
        path = self.home / "window"
        wait_for(path.exists, "a window", timeout=SLOW)
        script, shown_kind, *options = path.read_text().split("\0")[:-1]  # strictly UTF-8, as zenity needs
        path.unlink()
        [text] = [option.removeprefix("--text=") for option in options if option.startswith("--text=")]
        assert shown_kind == f"--{kind}" and words in text, text
        self.script, self.options = self.script or int(script), options  # a later one may be a subshell's
        return text

    def press(self, button):
        answers = {f"--ok-label={button}": "0", f"--cancel-label={button}": "1",
                   f"--extra-button={button}": f"1 {button}"}
        [answer] = ["0"] if button == "OK" else [answers[option] for option in self.options if option in answers]
        (self.home / "pressed").write_text(answer + "\n")

    def close_last_window(self, button="OK"):
        self.press(button)
        wait_for(lambda: has_ended(self.script), "the script to end")
        assert not (self.home / "window").exists()

    def start_prompt(self):
        return self.enter_context(PasswordPrompt(self.script))


def has_ended(pid):
    with contextlib.suppress(OSError):
        return "State:\tZ" in Path(f"/proc/{pid}/status").read_text()
    return True
