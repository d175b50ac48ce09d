"""Writes made-up Steam Input configurations. A block is a list of (key, value) pairs, as keys repeat."""

import struct

DIRECTIONS = ["dpad_north", "dpad_west", "dpad_south", "dpad_east"]


def vdf(*pairs, depth=0):
    def quoted(text):
        return '"' + str(text).replace("\\", "\\\\").replace('"', '\\"') + '"'

    tabs = "\t" * depth
    return "".join(f"{tabs}{quoted(key)}\t\t{quoted(value)}\n" if not isinstance(value, list) else
                   f"{tabs}{quoted(key)}\n{tabs}{{\n{vdf(*value, depth=depth + 1)}{tabs}}}\n" for key, value in pairs)


def press(*bindings, kind="Full_Press", **settings):
    """An activator. A binding with no type is a key."""
    typed = [text if text.split(",")[0].count(" ") else f"key_press {text}" for text in bindings]
    return kind, [("bindings", [("binding", text) for text in typed]), ("settings", list(settings.items()))]


def group(mode, name="", settings=None, **inputs):
    """Each input is a binding, or a list of activators."""
    blocks = [(key, [("activators", value if isinstance(value, list) else [press(value)])])
              for key, value in inputs.items()]
    return [("mode", mode), ("name", name), ("inputs", blocks), ("settings", list((settings or {}).items()))]


def dpad(*bindings, **more):
    return group("dpad", **dict(zip(DIRECTIONS, bindings)), **more)


def menu(mode, name, *entries):
    return group(mode, name, **{f"touch_menu_button_{number}": entry for number, entry in enumerate(entries)})


def preset(title="Default", parent=None, **sources):
    """A source whose name ends in _shifted is a mode shift's."""
    return title, parent, sources


def configuration(*presets, **fields):
    groups, blocks = [], []
    for number, (title, _, sources) in enumerate(presets):
        mounts = []
        for source, block in sources.items():
            state = "active modeshift" if source.endswith("_shifted") else "active"
            mounts.append((len(groups), f"{source.removesuffix('_shifted')} {state}"))
            groups.append(("group", [("id", len(groups)), *block]))
        blocks.append(("preset", [("id", number), ("name", title), ("group_source_bindings", mounts)]))
    sets = [(title, [("title", title)]) for title, parent, _ in presets if not parent]
    layers = [(title, [("title", title), ("parent_set_name", parent)]) for title, parent, _ in presets if parent]
    return vdf(("controller_mappings", [*{"version": 3, "title": "Made up", **fields}.items(), ("actions", sets),
                                        ("action_layers", layers), *groups, *blocks]))


def touch_layout(places, tail=""):
    """Places are {type: (x, y, scale)}, for the first action set."""
    def message(field, body):
        size = bytes([len(body)]) if len(body) < 128 else bytes([len(body) % 128 + 128, len(body) // 128])
        return bytes([field << 3 | 2]) + size + body

    elements = (message(4, struct.pack("<4B" + "Bf" * 4, 8, kind, 16, 1, 0x1d, x, 0x25, y, 0x2d, scale, 0x35, scale))
                for kind, (x, y, scale) in places.items())
    return message(1, b"\x10\x00" + b"".join(elements)).hex() + tail
