"""Chocolate Doom, unmodified, under a real compositor. Its demo file tells what the game itself read."""

import collections
import contextlib
import functools
import struct

from Xlib import X, error

from .gamescope import GAME
from .scanout import Scanout
from .wait import TIMEOUT
from .xvfb import connect

DEMO_HEADER = 13
FIRE, USE = 1, 2
SCALE = 4  # the game's 320x200 fills the display
SETTINGS = "screenblocks 10\naspect_ratio_correct 0\nshow_endoom 0\n"

# One of the game's 35 steps a second. Positive is forwards, a step to the right, and a turn to the left.
Tic = collections.namedtuple("Tic", "walk strafe turn buttons")


class Doom:
    """With the game's own keys: the arrows walk, ctrl fires, space uses, and the mouse turns."""

    def __init__(self, folder, start, keyboard, full_screen=False):
        self._keyboard = keyboard
        self._demo = folder / "demo.lmp"
        for name in ("default.cfg", "extra.cfg"):  # each takes the settings that it knows
            (folder / name).write_text(SETTINGS)
        self._demo.unlink(missing_ok=True)
        self.process = start(  # it draws without rest, and would slow down everything else
            "nice", "stdbuf", "-oL", "env", "SDL_RENDER_DRIVER=software", "SDL_AUDIODRIVER=dummy",
            "/usr/games/chocolate-doom", "-iwad", "/usr/share/games/doom/freedoom1.wad",
            "-config", "default.cfg", "-extraconfig", "extra.cfg", "-nogui",
            *(["-fullscreen"] if full_screen else ["-window", "-geometry", "320x200"]),
            "-warp", "1", "1", "-nosound", "-nomonsters", "-record", "demo", cwd=folder)

    def wait_for(self, condition, what):
        self.process.wait_for(condition, what, timeout=3 * TIMEOUT)

    def _pistol_is_raised(self):
        """The hand is the only skin-coloured thing there."""
        pixels = struct.iter_unpack("BBB", self.region(150, 160, 30, 1))
        return any(red > 150 and red > green + 30 > blue + 45 for red, green, blue in pixels)

    def ammunition(self):
        """The lower half of the counter, which the overlay leaves bare. It changes with each shot."""
        return self.region(4, 181, 42, 6)

    def shows_ammunition(self):
        return any(red > 100 and green < 30 for red, green, _ in struct.iter_unpack("BBB", self.ammunition()))

    def shows_automap(self):
        view = self.region(100, 120, 120, 30)
        return view.count(0) > 0.8 * len(view)

    def finish(self, press_q=None):
        """Ends the recording, as the Q key does, and returns its tics."""
        press_q = press_q or functools.partial(self._keyboard.key, "KEY_Q")
        press_q(True)
        self.wait_for(lambda: "demo.lmp recorded" in self.process.log, "the demo file")
        press_q(False)
        return [Tic(*fields) for fields in struct.iter_unpack("bbbB", self._demo.read_bytes()[DEMO_HEADER:-1])]


class DoomOnSway(Doom):
    def __init__(self, sway, full_screen=False):
        start = functools.partial(sway.start, env={"SDL_VIDEODRIVER": "wayland"})
        super().__init__(sway.folder, start, sway.keyboard, full_screen)
        sway.wait_window(self.process)
        self.wait_for(self._pistol_is_raised, "the level to start")
        # sway 1.7 can grant the game's pointer lock before the pointer has entered, and then no mouse moves it.
        sway.command("seat seat0 cursor set 640 400")

    def region(self, x, y, width, height):
        return Scanout(y * SCALE, height * SCALE).region(x * SCALE, width * SCALE)


class DoomOnGamescope(Doom):
    """Started as by Steam, with the launch option `before`."""

    def __init__(self, gamescope, folder, *before, keyboard=None):
        env = {"SDL_VIDEODRIVER": "x11", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
        super().__init__(folder, functools.partial(gamescope.start, *before, app=GAME, env=env), keyboard)
        self._gamescope = gamescope
        self._x = connect(gamescope.displays[-1])
        gamescope.bring_to_front(GAME)
        self.wait_for(self._pistol_is_raised, "the level to start")

    def region(self, x, y, width, height):
        with contextlib.suppress(error.XError, ValueError):  # it makes its window twice
            (number,) = self._gamescope.numbers("GAMESCOPE_FOCUSED_WINDOW")
            window = self._x.create_resource_object("window", number)
            data = window.get_image(x, y, width, height, X.ZPixmap, 0xffffff).data
            data = bytearray(data.encode() if isinstance(data, str) else data)
            del data[3::4]
            data[0::3], data[2::3] = data[2::3], data[0::3]
            return data
        return bytearray(3)
