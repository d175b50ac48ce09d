"""The guest display's framebuffer: what is on the glass, in the panel's own axes, whatever the compositor says."""

import array
import contextlib
import fcntl
import mmap
import struct

from .wait import wait_for

GET_RESOURCES, GET_CRTC, GET_FB, MAP_DUMB = 0xA0, 0xA1, 0xAD, 0xB3  # of <drm/drm.h>


def _ask(card, number, layout, *values):
    data = bytearray(struct.pack(layout, *values))
    fcntl.ioctl(card, 0xC0006400 | len(data) << 16 | number, data)
    return struct.unpack(layout, data)


def _shown(card):
    crtcs = array.array("I", [0])
    _ask(card, GET_RESOURCES, "8xQ20xI24x", crtcs.buffer_info()[0], 1)
    return _ask(card, GET_CRTC, "12xII84x", crtcs[0], 0)[1]


def _framebuffer(card):
    with contextlib.suppress(FileNotFoundError):  # the mode is just changing
        return _ask(card, GET_FB, "7I", _shown(card), *[0] * 6)


def pixel_at(x, y):
    return Scanout(y, 1).pixel(x, y)


class Scanout:
    """Far quicker than a screenshot. Only while a compositor runs: the first to open the card is its master.

    It holds `height` rows from `top`, or all of them.
    """

    def __init__(self, top=0, height=None):
        self._top = round(top)
        with open("/dev/dri/card0", "r+b", buffering=0) as card:
            wait_for(lambda: self._read(card, height), "a framebuffer")

    def _read(self, card, height):
        """Fails if the buffer has left the glass meanwhile, since the compositor may then be drawing in it."""
        if not (framebuffer := _framebuffer(card)):
            return False
        number, self.width, all_rows, pitch, _, _, handle = framebuffer
        _, offset = _ask(card, MAP_DUMB, "I4xQ", handle, 0)
        with mmap.mmap(card.fileno(), pitch * all_rows, offset=offset, prot=mmap.PROT_READ) as pixels:
            self.rows = [pixels[y * pitch:y * pitch + 4 * self.width]
                         for y in range(self._top, self._top + (height or all_rows))]
        return _shown(card) == number

    def pixel(self, x, y):
        """(red, green, blue)"""
        return tuple(self.rows[round(y) - self._top][4 * round(x):4 * round(x) + 3][::-1])

    def region(self, x, width):
        """The red, green and blue of each pixel in these columns."""
        data = bytearray().join(row[4 * x:4 * (x + width)] for row in self.rows)
        del data[3::4]
        data[0::3], data[2::3] = data[2::3], data[0::3]
        return data

    def drawn_box(self):
        """Left, top, right and bottom of all that is not as red as the top left corner, or None."""
        ground = self.rows[0][2:3]
        reds = [row[2::4] for row in self.rows]
        drawn = [y for y, row in enumerate(reds) if row.strip(ground)]
        if not drawn:
            return None
        return (min(self.width - len(reds[y].lstrip(ground)) for y in drawn), drawn[0],
                max(len(reds[y].rstrip(ground)) for y in drawn), drawn[-1] + 1)
