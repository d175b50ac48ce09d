"""A uinput touchscreen."""

import contextlib
import itertools

from evdev import AbsInfo
from evdev import ecodes as e

from .uinput import Device

# Where a point of the upright screen, in fractions, lies on a panel that is mounted so.
TO_PANEL = {
    "normal": lambda x, y: (x, y),
    "right-side-up": lambda x, y: (1 - y, x),
    "left-side-up": lambda x, y: (y, 1 - x),
    "upside-down": lambda x, y: (1 - x, 1 - y),
}


class Touchscreen(Device):
    """Fingers are placed in mm from the top left of the upright screen, whose true size is `size`.

    `ranges` and `resolution` (units a mm; 0 for none) are what the panel tells the kernel, in its own
    axes. `protocol` is "B" (slots), "A" or "single". Each call is a frame, except within `frame()`.
    """

    def __init__(self, name="Test touchscreen", size=(160, 100), mounted="normal", ranges=None,
                 resolution=10, protocol="B", slots=10, vendor=0x1234, product=0x5678, bustype=e.BUS_USB):
        self.size, self.mounted, self.protocol = size, mounted, protocol
        panel = size[::-1] if "side-up" in mounted else size
        self.ranges = ranges or [(0, round(side * 10) - 1) for side in panel]
        self._fingers = {}  # finger: (slot, x, y)
        self._tracking_ids = itertools.count(1)
        self._pending = []
        self._in_frame = False

        resolutions = resolution if isinstance(resolution, tuple) else (resolution, resolution)
        x, y = (AbsInfo(0, low, high, 0, 0, units) for (low, high), units in zip(self.ranges, resolutions))
        axes = [(e.ABS_X, x), (e.ABS_Y, y)]
        if protocol != "single":
            axes += [(e.ABS_MT_POSITION_X, x), (e.ABS_MT_POSITION_Y, y)]
        if protocol == "B":
            axes += [(e.ABS_MT_SLOT, AbsInfo(0, 0, slots - 1, 0, 0, 0)),
                     (e.ABS_MT_TRACKING_ID, AbsInfo(0, 0, 65535, 0, 0, 0))]
        super().__init__(name, {e.EV_KEY: [e.BTN_TOUCH], e.EV_ABS: axes}, vendor=vendor, product=product,
                         bustype=bustype, input_props=[e.INPUT_PROP_DIRECT])

    def at(self, x, y):
        """Fractions of the screen as mm: screen.down(1, *screen.at(0.5, 0.5))."""
        return x * self.size[0], y * self.size[1]

    def down(self, finger, x, y):
        assert finger not in self._fingers
        taken = {slot for slot, _, _ in self._fingers.values()}
        slot = next(slot for slot in itertools.count() if slot not in taken)
        self._place(finger, slot, x, y, (e.ABS_MT_TRACKING_ID, next(self._tracking_ids) % 65536))

    def move(self, finger, x, y):
        self._place(finger, self._fingers[finger][0], x, y)

    def up(self, finger):
        self._change(self._fingers.pop(finger)[0], (e.ABS_MT_TRACKING_ID, -1))

    def tap(self, x, y):
        self.down("tap", x, y)
        self.up("tap")

    @property
    def fingers(self):
        return list(self._fingers)

    def lift_all(self):
        with self.frame():
            for finger in list(self._fingers):
                self.up(finger)

    @contextlib.contextmanager
    def frame(self):
        self._in_frame = True
        yield
        self._in_frame = False
        self._end_frame()

    def _place(self, finger, slot, x, y, *axes):
        fractions = TO_PANEL[self.mounted](x / self.size[0], y / self.size[1])
        x, y = (min(low + round(fraction * (high - low + 1)), high)
                for fraction, (low, high) in zip(fractions, self.ranges))
        self._fingers[finger] = (slot, x, y)
        self._change(slot, *axes, (e.ABS_MT_POSITION_X, x), (e.ABS_MT_POSITION_Y, y))

    def _change(self, slot, *axes):
        if self.protocol == "B":
            self._pending += [(e.EV_ABS, code, value) for code, value in ((e.ABS_MT_SLOT, slot), *axes)]
        if not self._in_frame:
            self._end_frame()

    def _end_frame(self):
        events, self._pending = self._pending, []
        points = [(x, y) for _, x, y in self._fingers.values()]
        if self.protocol == "A":
            for x, y in points:
                events += [(e.EV_ABS, e.ABS_MT_POSITION_X, x), (e.EV_ABS, e.ABS_MT_POSITION_Y, y),
                           (e.EV_SYN, e.SYN_MT_REPORT, 0)]
            if not points:
                events.append((e.EV_SYN, e.SYN_MT_REPORT, 0))
        if points:
            events += [(e.EV_ABS, e.ABS_X, points[0][0]), (e.EV_ABS, e.ABS_Y, points[0][1])]
        self.report([*events, (e.EV_KEY, e.BTN_TOUCH, int(bool(points)))])
