"""A made-up Steam folder, with made-up controller configurations."""

import struct

CONFIGS = "steamapps/common/Steam Controller Configs"
ACCOUNT = 1234
FIRST_LONG_ID = 76561197960265728


def vdf(*pairs):
    """Each pair is a key with a text, or with a list of more pairs."""
    def quote(text):
        return '"' + str(text).replace("\\", "\\\\").replace('"', '\\"') + '"'
    return "".join(f"{quote(key)}\n{{\n{vdf(*value)}}}\n" if isinstance(value, list) else
                   f"{quote(key)}\t\t{quote(value)}\n" for key, value in pairs)


def configuration(title, key="SPACE", **header):
    """The stick has I, J, K and L, which no shipped map has, and the A button jumps with that key."""
    def group(number, mode, **bindings):
        return "group", [("id", number), ("mode", mode), ("inputs", [
            (name, [("activators", [("Full_Press", [("bindings", [("binding", binding)])])])])
            for name, binding in bindings.items()])]
    return vdf(("controller_mappings", [
        ("version", 3), ("title", title), *header.items(), ("controller_type", "controller_neptune"),
        group(0, "four_buttons", button_a=f"key_press {key}, Jump", button_x="key_press U, Whistle"),
        group(1, "dpad", dpad_north="key_press I", dpad_west="key_press J", dpad_south="key_press K",
              dpad_east="key_press L"),
        group(2, "absolute_mouse"),
        ("preset", [("id", 0), ("name", "Default"), ("group_source_bindings", [
            (0, "button_diamond active"), (1, "joystick active"), (2, "right_trackpad active")])])]))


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
