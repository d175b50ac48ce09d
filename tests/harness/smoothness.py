"""How evenly a steady thumb turns a game's camera. Times are in ms, and places in units of a 1280x800 screen."""

import collections
import random
import statistics

PANEL_RATES = (60, 75, 100, 125, 180)
GAME_RATES = (40, 60, 90)
# When a game's frames begin, after the thumb lands.
PHASES = (0.5, 3.3, 7.7)
START = (100, 400)
SPEED = 60 * 8 / 1000  # 60 mm a second
JITTER = 1
LASTS = 1200
# By then the thumb has rested for long enough that every count must have come.
ENDS = LASTS + 200
SENSITIVITY = 3

# `reports` are the panel's, as (time, x), and `moves` are the mouse's, as (time, counts).
Stroke = collections.namedtuple("Stroke", "panel_rate reports moves")
Figures = collections.namedtuple("Figures", "judder worst_judder lag astray")


def look_map(smooth):
    return f"[drag look]\nzone = full\nsensitivity = {SENSITIVITY}\nsmooth = {'yes' if smooth else 'no'}\n"


def steady_thumb(panel_rate):
    """The reports of a thumb that lands at START at time 0. Each arrives a little late."""
    dice = random.Random(panel_rate)
    scans = [number * 1000 / panel_rate for number in range(1, LASTS * panel_rate // 1000)]
    return [(time + dice.uniform(0, JITTER), round(START[0] + SPEED * time)) for time in scans]


def moves_called_for(stroke):
    """What the mouse would send if each report became motion at once."""
    places = [START[0], *(x for _, x in stroke.reports)]
    return [(time, SENSITIVITY * (x - before)) for (time, x), before in zip(stroke.reports, places)]


def counts_until(moves, end=float("inf")):
    return sum(counts for time, counts in moves if time < end)


def game_frames(stroke, game_rate, phase):
    """The counts in each frame from 0.2 s to 1 s, which leaves out the start and the stop."""
    totals = [counts_until(stroke.moves, phase + frame * 1000 / game_rate)
              for frame in range(game_rate // 5, game_rate + 1)]
    return [after - before for before, after in zip(totals, totals[1:])]


def judder(frames):
    return statistics.pstdev(frames) / statistics.mean(frames)


def _lag(stroke):
    """How much later than its report the average count comes, in the panel's periods."""
    def mean_time(moves):
        return sum(time * counts for time, counts in moves) / counts_until(moves)
    return (mean_time(stroke.moves) - mean_time(moves_called_for(stroke))) * stroke.panel_rate / 1000


def _astray(stroke):
    return abs(counts_until(stroke.moves) - counts_until(moves_called_for(stroke)))


def figures(strokes):
    """Judder is over every game's rate and phase. Lag and the counts astray are the worst stroke's."""
    judders = [judder(game_frames(stroke, rate, phase))
               for stroke in strokes for rate in GAME_RATES for phase in PHASES]
    return Figures(statistics.mean(judders), max(judders), max(map(_lag, strokes)), max(map(_astray, strokes)))
