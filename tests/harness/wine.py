"""Wine's own Notepad, a Windows program, started under gamescope as Steam starts a game."""

import contextlib
import shutil

from Xlib import error

from .gamescope import GAME
from .programs import ROOT
from .wait import TIMEOUT
from .xvfb import connect

# The size of the screen, as a game has.
SETTINGS = r"""
[Software\\Microsoft\\Notepad]
"iWindowPosX"=dword:00000000
"iWindowPosY"=dword:00000000
"iWindowPosDX"=dword:00000500
"iWindowPosDY"=dword:00000320
"""


class Notepad:
    """It has `file` open, and the keyboard. `root` is the folder that scripts/wine-root prints."""

    def __init__(self, gamescope, root, text=""):
        prefix = gamescope.folder / "wine"
        self._make_prefix(prefix, root / "prefix")
        self.file = prefix / "drive_c/note.txt"
        self.file.write_text(text)
        # By its full path: otherwise Wine starts it apart from the reaper, and gamescope cannot tell its app.
        self.process = gamescope.start(
            ROOT / "scripts/in-root", root, "--ro-bind", root / "prefix/drive_c/windows", prefix / "drive_c/windows",
            "/usr/lib/wine/wine64", r"C:\windows\notepad.exe", r"C:\note.txt", app=GAME,
            env={"WINEPREFIX": prefix, "WINEDEBUG": "fixme-all",
                 "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe="})
        with contextlib.closing(connect(gamescope.displays[-1])) as x:
            self.process.wait_for(lambda: GAME in gamescope.numbers("GAMESCOPE_FOCUSABLE_APPS"), "its window",
                                  timeout=6 * TIMEOUT)
            gamescope.bring_to_front(GAME)
            self.process.wait_for(lambda: self.file.name in self._focused_title(x), "the keyboard")

    @staticmethod
    def _make_prefix(prefix, model):
        """The Windows folder, which is nearly all of it, is mounted instead of copied."""
        (prefix / "drive_c/windows").mkdir(parents=True)
        for name in ("system.reg", "userdef.reg", ".update-timestamp"):
            shutil.copy(model / name, prefix)
        (prefix / "user.reg").write_text((model / "user.reg").read_text() + SETTINGS)

    @staticmethod
    def _focused_title(x):
        with contextlib.suppress(error.BadWindow):
            window = x.get_input_focus().focus
            if not isinstance(window, int):
                return window.get_wm_name() or ""
        return ""
