"""A shooter with a menu, made in zinput-editor from a new map, and then played."""

from .programs import zinputctl
from .replay import Replay, keys, place_of, sections, total
from .wait import wait_for

MOST_TAPS_AND_DRAGS = 20
READY = ["Move", "Look", "Fire", "Aim", "Jump", "Crouch", "Reload", "Use", "Weapons", "Grenade"]


def make_shooter(editor, drag, maps):
    """From the first page of a 160x100 mm screen. Gives the saved map, and how many taps and drags it took."""
    touches, touch = [], editor.touch

    def counted(gesture):
        return lambda *places: (touches.append(places), gesture(*places))

    editor.touch = counted(touch)
    editor.tap("New map", "Add", *READY, "Done")
    editor.target("Try it")
    # The grenade goes to the other thumb, and gets another key.
    counted(drag)((110, 81), (12, 48))
    editor.wait_text("grenade · Key")
    editor.tap("Main option", "Q")
    editor.save()

    editor.wait_text("Name the map")
    editor.touch = touch
    editor.tap("Clear", "q")
    editor.touch = counted(touch)
    editor.tap("Done")
    wait_for((maps / "q.ini").exists, "the saved map")
    return maps / "q.ini", len(touches)


def check_shooter_plays(path, folder):
    report = zinputctl("check", path)
    assert report.stdout + report.stderr == ""
    play, controls = Replay(path, folder), sections(path)

    def tap(*names):
        for name in names:
            play.tap(place_of(controls[f"button {name}"]))
        return keys(play.output())

    def stroke(place, offset):
        play.down("a", place)
        play.slide(a=offset)
        play.wait(100)
        play.up("a")
        play.wait(400)
        return play.output()

    def is_in_play():
        return keys(stroke((300, 600), (0, -100))) == "+W -W"

    assert is_in_play()
    assert total(stroke((800, 300), (100, 0)), "move")[0] > 50
    firing = stroke(place_of(controls["button fire"]), (-100, 0))
    assert keys(firing) == "+BTN_LEFT -BTN_LEFT" and total(firing, "move")[0] < -50
    assert tap("aim", "fire", "aim") == "+BTN_RIGHT +BTN_LEFT -BTN_LEFT -BTN_RIGHT"
    assert tap("crouch", "crouch") == "+LEFTCTRL -LEFTCTRL"
    assert tap("jump", "reload", "use", "grenade") == "+SPACE -SPACE +R -R +E -E +Q -Q"
    assert place_of(controls["button grenade"])[0] < 200
    assert keys(stroke(place_of(controls["radial weapons"]), (0, -100))) == "+1 -1"

    assert tap("menu") == "+ESC -ESC"
    pointing = stroke((400, 400), (0, -100))
    assert keys(pointing) == "" and total(pointing, "move")[1] < -50
    play.tap((640, 400))
    assert keys(play.output()) == "+BTN_LEFT -BTN_LEFT"
    assert tap("keyboard") == ""
    play.tap((160, 580))
    play.tap((1200, 580))
    assert keys(play.output()) == "+A -A +ENTER -ENTER"
    assert tap("close") == "+ESC -ESC"
    assert is_in_play()
