"""What the tests of zinputctl on the host share with those in the guest."""

import contextlib
import json
import re
import subprocess
from pathlib import Path

from .programs import ZINPUTCTL
from .wait import wait_equal

GAME = """\
[map]
name = Game
[stick move]
zone = left
keys = wasd
[drag look]
zone = right
[button jump]
at = 140mm, 80mm
size = 20mm
key = space
[button enter]
at = 140mm, 50mm
size = 20mm
switch = push car
[button brake]
at = 140mm, 80mm
size = 20mm
key = b
context = car
"""


def ask(daemon, *words, status=0):
    return json.loads(daemon.ctl(*words, "--json", status=status).stdout)


def write_letter_maps(folder, write_map):
    """Maps named a, b and c, in which the whole screen is that key."""
    (folder / "config/zinput/maps").mkdir(parents=True)
    return {name: write_map(f"[button all]\nzone = full\nkey = {name}\ncontext = *\n", f"config/zinput/maps/{name}")
            for name in "abc"}


def start_game(start, map_name, program="sh", **env):
    """Runs a game that exits with the status that quit() gives it."""
    game = start(ZINPUTCTL, "run", map_name, "--", program, "-c", 'echo playing; read -r status; exit "$status"',
                 stdin=subprocess.PIPE, env=env)
    game.wait_log("playing")
    return game


def lease_holders(game=None):
    """The ids of the living processes that hold a lease. They are nobody's children, but write to their game's log."""
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):  # it has just ended
            is_holder = re.search(r"\(zinput-lease\) [^Z]", (process / "stat").read_text(errors="replace"))
            if is_holder and (not game or (process / "fd/2").samefile(game.log_path)):
                found.append(int(process.name))
    return found


def quit(game, status=0):
    """Also waits for its lease to end, which until then would get a map that is picked."""
    game.popen.communicate(f"{status}\n".encode())
    assert game.wait() == status
    wait_equal(lambda: lease_holders(game), [])


def in_force(daemon):
    return (daemon.status()["map"] or {}).get("name")


def wait_map(daemon, name):
    wait_equal(lambda: in_force(daemon), name)
