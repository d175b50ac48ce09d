"""A steady thumb on a drag, through `zinputctl replay`. `scripts/bench smoothness` does the same on a real kernel."""

import pytest

from harness.programs import zinputctl
from harness.smoothness import (ENDS, PANEL_RATES, START, Stroke, counts_until, figures, look_map, moves_called_for,
                                steady_thumb)


@pytest.fixture
def play(write_map):
    def stroke(panel_rate, smooth):
        reports = [(round(time, 3), x) for time, x in steady_thumb(panel_rate)]
        trace = ["screen 1280x800 160x100mm", "0 down 1 {} {}".format(*START),
                 *(f"{time} move 1 {x} {START[1]}" for time, x in reports), f"{ENDS} up 1", ""]
        lines = zinputctl("replay", write_map(look_map(smooth)), "-", input="\n".join(trace)).stdout.splitlines()
        moves = [(float(time), int(rest[0])) for time, verb, *rest in map(str.split, lines) if verb == "move"]
        return Stroke(panel_rate, reports, moves)
    return stroke


def test_a_smooth_drag_gives_each_frame_of_a_game_an_even_share(play):
    measured = figures([play(rate, smooth=True) for rate in PANEL_RATES])
    assert measured.judder <= 0.08
    assert measured.worst_judder <= 0.15
    assert measured.lag <= 0.6
    assert measured.astray <= 1


@pytest.mark.parametrize("panel_rate", PANEL_RATES)
def test_a_smooth_drag_is_never_ahead_of_the_thumb_and_ends_before_the_lift(play, panel_rate):
    stroke = play(panel_rate, smooth=True)
    called_for = moves_called_for(stroke)
    for time, _ in stroke.reports:
        assert counts_until(stroke.moves, time) <= counts_until(called_for, time)
    assert all(counts > 0 for _, counts in stroke.moves)
    assert counts_until(stroke.moves, ENDS) == counts_until(called_for)


def test_a_plain_drag_sends_each_report_at_once_and_so_judders(play):
    strokes = [play(rate, smooth=False) for rate in PANEL_RATES]
    assert [stroke.moves for stroke in strokes] == [moves_called_for(stroke) for stroke in strokes]
    assert figures(strokes) == pytest.approx((0.27, 0.73, 0, 0), abs=0.01)
