"""Blows to the daemon, the overlay and the game under a player's fingers, and what must hold after each."""

import contextlib
import os
import signal
from pathlib import Path

from harness.games import lease_holders, start_game
from harness.outputs import Reader
from harness.programs import OVERLAY, run, zinputctl
from harness.wait import wait_equal, wait_for

CONTROLS = """
[stick move]
zone = left
keys = wasd
[drag look]
zone = right
[button fire]
at = 140mm, 80mm
size = 20mm
key = mouse_left
turbo = 8
[button jump]
at = 115mm, 85mm
size = 20mm
key = shift+space
[button escape]
at = 8mm, 8mm
size = 14mm
key = esc
[button more]
at = 80mm, 20mm
size = 16mm
switch = push more
[button back]
zone = full
key = b
switch = push default
context = more
"""
PLACES = [(30, 60), (50, 70), (120, 40), (140, 80), (115, 85), (80, 20), (159, 99)]
CORNERS = {"left": (7, 7), "right": (153, 7)}
TRANSFORMS = {"normal": "normal", "right-side-up": "90", "upside-down": "180", "left-side-up": "270"}


def children(pid):
    return [int(child) for child in Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]


class Storm(contextlib.ExitStack):
    """Keeps its own account of which map should be in force, and whether it should be paused."""

    def __init__(self, random, service, sway, start, write_map):
        super().__init__()
        self.random, self.service, self.sway, self.start = random, service, sway, start
        self.screen, self.outputs = service.screen, service.outputs
        self.game_map = write_map(f"[map]\nname = Game\n{CONTROLS}")
        self.paused = {}  # by the name of each map that there is, the one in force last
        self.game = self.overlay = self.frozen_overlay = None
        self.one_finger = self.screen.protocol == "single"
        self.places = {}

    def __enter__(self):
        self.compositor = self.enter_context(Reader(self.screen.path))
        self.callback(self.end_game, signal.SIGKILL)
        self.callback(self.end_overlay)
        self.sway.command(f"output * transform {TRANSFORMS[self.screen.mounted]}")
        self.start_overlay()
        self.use_base_map()
        return self

    @property
    def in_force(self):
        return next((name for name in ("Game", "Base") if name in self.paused), None)

    # The fingers

    def land(self, finger, place):
        self.places[finger] = place
        self.screen.down(finger, *place)

    def tremble(self):
        with self.screen.frame():
            for finger in self.screen.fingers:
                self.screen.move(finger, *(max(0, mm + self.random.uniform(-1.5, 1.5)) for mm in self.places[finger]))

    def play(self):
        """Thumbs and a palm land, slide and lift. The last stay down."""
        for _ in range(self.random.randint(2, 12)):
            finger = 0 if self.one_finger else self.random.randrange(4)
            place = self.random.choice(PLACES)
            if finger not in self.screen.fingers:
                self.land(finger, place)
            elif self.random.random() < 0.5:
                self.places[finger] = place
            else:
                self.screen.up(finger)
            self.tremble()

    def reaches_the_compositor(self):
        """The kernel gives other readers nothing while the screen is grabbed."""
        self.compositor.clear()
        self.tremble()
        return bool(self.compositor.events)

    def hold_corners(self, until):
        if self.one_finger:
            self.screen.lift_all()
        for corner in [self.random.choice(list(CORNERS))] if self.one_finger else CORNERS:
            self.land(corner, CORNERS[corner])
        wait_for(until, "the hold to end")

    # The blows

    def kill_daemon(self):
        pid = self.service.pid
        os.kill(pid, signal.SIGKILL)
        self.play()
        self.service.wait_replaced(pid)

    def hang_daemon(self):
        pid = self.service.pid
        os.kill(pid, signal.SIGSTOP)
        self.play()
        self.service.wait_replaced(pid)

    def stall_daemon(self):
        pid = self.service.pid
        os.kill(pid, signal.SIGSTOP)
        self.play()
        os.kill(pid, signal.SIGCONT)

    def restart_daemon(self):
        self.service.restart()

    def stop_daemon(self):
        run("systemctl", "stop", "zinput.service")
        self.start_stopped_daemon()

    def stop_hung_daemon(self):
        self.service.stop_hung()
        self.start_stopped_daemon()

    def start_stopped_daemon(self):
        self.paused.pop("Base", None)
        self.screen.lift_all()
        self.land(0, PLACES[0])
        wait_for(self.reaches_the_compositor, "the screen to be free")
        assert not self.outputs.held()
        assert self.service.show("ActiveState")["ActiveState"] in ("inactive", "failed")
        zinputctl("status")

    def start_overlay(self):
        self.end_overlay()
        self.overlay = self.start(OVERLAY, "--respawn", env=self.sway.env)
        self.wait_for_overlay()

    def wait_for_overlay(self):
        wait_equal(lambda: (self.service.status()["display"] or {}).get("orientation"), self.screen.mounted)

    def kill_overlay(self):
        if not self.overlay:
            return self.start_overlay()
        former = children(self.overlay.pid)
        os.kill(former[0], signal.SIGKILL)
        self.frozen_overlay = None
        wait_for(lambda: children(self.overlay.pid) not in ([], former), "another overlay")
        self.wait_for_overlay()

    def freeze_overlay(self):
        if self.overlay:
            self.frozen_overlay = children(self.overlay.pid)[0]
            os.kill(self.frozen_overlay, signal.SIGSTOP)

    def end_overlay(self):
        if self.frozen_overlay:
            os.kill(self.frozen_overlay, signal.SIGCONT)
        if self.overlay:
            self.overlay.stop()
        self.overlay = self.frozen_overlay = None

    def start_game(self):
        self.end_game(signal.SIGTERM)
        self.game = start_game(self.start, self.game_map)
        self.paused["Game"] = False

    def end_game(self, how):
        if self.game:
            self.game.popen.send_signal(how)
            self.game.stop(signal.SIGCONT)
            wait_equal(lease_holders, [])
        self.game = None
        self.paused.pop("Game", None)

    def kill_game(self):
        if self.game:
            self.service.request("virtual button", key="jump", held=True, persist=True)
        self.end_game(signal.SIGKILL)

    def freeze_game(self):
        if self.game:
            self.game.popen.send_signal(signal.SIGSTOP)

    def use_base_map(self):
        self.service.use(f"[map]\nname = Base\n{CONTROLS}")
        self.paused.setdefault("Base", False)

    BLOWS = [kill_daemon, stall_daemon, restart_daemon, stop_daemon, kill_overlay, freeze_overlay, end_overlay,
             start_game, start_game, kill_game, freeze_game, use_base_map]
    RARE_BLOWS = [hang_daemon, stop_hung_daemon]  # slow, and each has a test of its own

    # What must hold

    def state(self):
        status = self.service.status()
        return (status["map"] or {}).get("name"), status["paused_by"] == ["player"]

    def take_the_way_out(self):
        if self.service.status()["screens"][0]["state"] != "grabbed" or self.random.random() < 0.5:
            self.screen.lift_all()
            self.service.wait_screens("grabbed")
            self.outputs.wait_held()
        self.hold_corners(until=self.reaches_the_compositor)
        self.paused[self.in_force] = True

    def check(self):
        wait_equal(self.state, (self.in_force, self.paused.get(self.in_force, False)))
        if self.in_force and not self.paused[self.in_force]:
            self.take_the_way_out()
        elif not self.screen.fingers:
            self.land(0, PLACES[0])
        wait_for(self.reaches_the_compositor, "the screen to be free")
        assert not self.outputs.held()
        self.screen.lift_all()

    def resume(self):
        if self.random.random() < 0.2:
            self.hold_corners(until=lambda: not self.state()[1])
            self.screen.lift_all()
        else:
            self.service.request("resume")
        self.paused[self.in_force] = False
        self.service.wait_screens("grabbed")

    def step(self, blow):
        print(f"{blow.__name__}, with {self.paused}", flush=True)
        self.outputs.forget()
        self.play()
        blow(self)
        self.check()
        if self.in_force and self.random.random() < 0.8:
            self.resume()
