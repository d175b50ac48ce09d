"""plot.py STROKES PICTURE: draws the counts in each frame of a game, from the strokes of the part `smoothness`."""

import json
import sys
from pathlib import Path

import cairo

from harness.smoothness import PHASES, Stroke, game_frames, judder

GAME_RATE = 60
PANEL_RATES = (75, 100, 125)
COLUMNS = {"no": (0.80, 0.42, 0.13), "yes": (0.13, 0.42, 0.71)}
TOP_COUNTS, GRID_COUNTS = 40, 20
LEFT, TOP, BOTTOM = 120, 64, 14
CHART_WIDTH, CHART_HEIGHT, GAP = 336, 80, 28
INK, FAINT = (0.15, 0.15, 0.15), (0.8, 0.8, 0.8)


def write(pen, text, x, y, align=0, size=13, color=INK):
    """`align` is the share of the text that lies left of x."""
    pen.set_font_size(size)
    pen.set_source_rgb(*color)
    pen.move_to(round(x - align * pen.text_extents(text).x_advance), y)
    pen.show_text(text)


def draw_chart(pen, frames, left, top, color):
    def level(counts):
        return top + CHART_HEIGHT - round(counts * CHART_HEIGHT / TOP_COUNTS)

    for counts in range(0, TOP_COUNTS + 1, GRID_COUNTS):
        pen.set_source_rgb(*FAINT)
        pen.rectangle(left, level(counts), CHART_WIDTH, 1)
        pen.fill()
        write(pen, str(counts), left - 4, level(counts) + 4, align=1, size=11)
    pen.set_source_rgb(*color)
    pitch = CHART_WIDTH // len(frames)
    for number, counts in enumerate(frames):
        pen.rectangle(left + number * pitch + 1, level(counts), pitch - 2, level(0) - level(counts))
    pen.fill()
    write(pen, f"judder {judder(frames):.0%}", left + CHART_WIDTH, top - 4, align=1, size=12)


def draw(strokes):
    width = LEFT + len(COLUMNS) * (CHART_WIDTH + GAP) - GAP // 2
    picture = cairo.ImageSurface(cairo.FORMAT_RGB24, width,
                                 TOP + len(PANEL_RATES) * (CHART_HEIGHT + GAP) - GAP + BOTTOM)
    pen = cairo.Context(picture)
    pen.set_source_rgb(1, 1, 1)
    pen.paint()
    pen.select_font_face("DejaVu Sans")
    write(pen, f"Mouse counts in each frame of a game at {GAME_RATE} frames a second, from a steady thumb",
          width / 2, 22, align=0.5, size=15)
    for row, panel_rate in enumerate(PANEL_RATES):
        top = TOP + row * (CHART_HEIGHT + GAP)
        write(pen, f"{panel_rate} Hz panel", 8, top + CHART_HEIGHT / 2 + 5)
        for column, (smooth, color) in enumerate(COLUMNS.items()):
            left = LEFT + column * (CHART_WIDTH + GAP)
            if row == 0:
                write(pen, f"smooth = {smooth}", left, top - 10, size=15, color=color)
            stroke = next(Stroke(*fields) for fields in strokes[smooth] if fields[0] == panel_rate)
            draw_chart(pen, game_frames(stroke, GAME_RATE, PHASES[1]), left, top, color)
    return picture


if __name__ == "__main__":
    strokes_path, picture_path = sys.argv[1:]
    draw(json.loads(Path(strokes_path).read_text())).write_to_png(picture_path)
