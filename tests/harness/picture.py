"""The pixels of a PNG."""

import cairo


def light(value):
    fraction = value / 255
    return fraction / 12.92 if fraction <= 0.04045 else ((fraction + 0.055) / 1.055) ** 2.4


def luminance(colour):
    return sum(weight * light(value) for weight, value in zip((0.2126, 0.7152, 0.0722), colour))


def contrast(one, other):
    """WCAG's ratio, from 1 to 21."""
    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


class Picture:
    def __init__(self, path):
        self._surface = cairo.ImageSurface.create_from_png(str(path))
        self.size = self._surface.get_width(), self._surface.get_height()

    def pixel(self, x, y):
        """(red, green, blue)"""
        at = int(y) * self._surface.get_stride() + 4 * int(x)
        return tuple(self._surface.get_data()[at:at + 3])[::-1]

    def pixels(self, left, top, width, height):
        return [self.pixel(x, y) for y in range(top, top + height) for x in range(left, left + width)]
