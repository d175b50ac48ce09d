"""A made-up Steam folder, with made-up controller configurations."""

import struct

from . import steam_files
from .steam_files import dpad, group, preset, vdf

CONFIGS = "steamapps/common/Steam Controller Configs"
ACCOUNT = 1234
FIRST_LONG_ID = 76561197960265728


def configuration(title, key="SPACE", **header):
    """The stick has I, J, K and L, which no shipped map has, and the A button jumps with that key."""
    return steam_files.configuration(
        preset(button_diamond=group("four_buttons", button_a=f"{key}, Jump", button_x="U, Whistle"),
               joystick=dpad(*"IJKL"), right_trackpad=group("absolute_mouse")),
        title=title, **header, controller_type="controller_neptune")


class Steam:
    """Steam's own folder, or a library. What writes a file gives its path."""

    def __init__(self, path):
        self.path = path
        path.mkdir(parents=True, exist_ok=True)

    def write(self, name, content):
        path = self.path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode(errors="surrogateescape"))
        return path

    def install(self, app, name):
        return self.write(f"steamapps/appmanifest_{app}.acf", vdf(("AppState", [("appid", app), ("name", name)])))

    def keep(self, game, content, name="controller_neptune.vdf", account=ACCOUNT):
        return self.write(f"{CONFIGS}/{account}/config/{game}/{name}", content)

    def download(self, item, content, name="798123_legacy.bin"):
        return self.write(f"steamapps/workshop/content/241100/{item}/{name}", content)

    def choose(self, game, controller="controller_neptune", account=ACCOUNT, **choice):
        return self.write(f"{CONFIGS}/{account}/config/configset_{controller}.vdf", vdf(
            ("controller_config", [(999, [("autosave", 1)]), (game, list(choice.items()))])))

    def log_in(self, account):
        return self.write("config/loginusers.vdf", vdf(("users", [
            (FIRST_LONG_ID + 1, [("MostRecent", 0)]), (FIRST_LONG_ID + account, [("MostRecent", 1)])])))

    def add_shortcuts(self, names):
        """By their app ids."""
        return self.write(f"userdata/{ACCOUNT}/config/shortcuts.vdf", b"\0shortcuts\0" + b"".join(
            b"\0%d\0\2appid\0%s\1AppName\0%s\0\1Exe\0game\0\0tags\0\1AppName\0a tag\0\b\b"
            % (number, struct.pack("<I", app), name.encode()) for number, (app, name) in enumerate(names.items()))
            + b"\b\b")
