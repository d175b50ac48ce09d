"""Whole layouts in zinput-editor: ready-made controls, the set for menus, the list, mirroring and sizes."""

import re

import pytest

from harness.desk import JUMP
from harness.programs import MAPS, ROOT, zinputctl
from harness.shooter import MOST_TAPS_AND_DRAGS, check_shooter_plays, make_shooter
from harness.wait import wait_equal, wait_for

GROUPS = ["Basics", "Style", "Extras", "Feel", "Place", "Other"]
RAW = re.compile(r"_|\b(push|pop|id|action|toggle|hysteresis|output)\b", re.I)


def saved(editor, path):
    before = path.read_text()
    editor.save()
    wait_for(lambda: path.read_text() != before, "the saved map")
    return path.read_text()


def warnings(path):
    report = zinputctl("check", path)
    return report.stdout + report.stderr


def test_a_shooter_with_a_menu_takes_at_most_20_clicks_and_drags_and_plays(launch, desk, maps, folder):
    path, count = make_shooter(launch(), lambda start, end: desk.drag(start, (80, 55), end), maps)
    assert count <= MOST_TAPS_AND_DRAGS
    check_shooter_plays(path, folder)


def test_add_offers_the_set_for_menus_until_the_map_has_it_and_a_second_tap_takes_a_ready_one_away(launch, own):
    editor = launch("own")
    editor.tap("Add", "Menus and keyboard")
    editor.target("Cursor")
    editor.tap("Add", "Ready-made")
    editor.target("Jump", on=True)
    assert "Menus and keyboard" not in editor.look()["texts"]
    editor.tap("Fire", "Use", "Fire")
    editor.target("Fire", on=False)
    editor.tap("Done")
    text = saved(editor, own)
    assert "switch = push keyboard" in text and "[button use]" in text and "fire" not in text
    assert warnings(own) == ""


def test_the_list_shows_every_controls_keys_changes_them_and_goes_to_a_control(launch, own):
    own.write_text(JUMP + "long_key = g\n[stick steer]\ncontext = car\nzone = left\nkeys = wasd\n")
    editor = launch("own")
    editor.tap("More", "All controls")
    editor.wait(lambda view: {"Main", "Space", "Long press: G", "Car", "W, A, S, D"} <= set(view["texts"]), "the keys")
    editor.tap("Keys of jump", "E")
    editor.wait(lambda view: {"All controls", "E"} <= set(view["texts"]), "the list, with the new key")
    editor.tap("Steer")
    editor.wait_text("steer · Keys")
    editor.target("Car", on=True)
    assert "key = e\n" in saved(editor, own)


def test_a_mirror_and_a_scale_are_each_one_step_to_undo(launch, own):
    editor = launch("own")
    editor.tap("More", "Whole layout", "Mirror", "Larger", "Larger", "Undo", "Done")
    assert saved(editor, own) == JUMP.replace("30mm, -20mm", "-33mm, -22mm").replace("14mm", "15.4mm")
    editor.tap("More", "Whole layout", "Smaller", "Mirror", "Done")
    assert saved(editor, own) == JUMP


def test_one_tap_among_the_warnings_makes_all_controls_big_enough(launch, own):
    small = JUMP.replace("14mm", "5mm") + "[button use]\nat = 35mm, -20mm\nsize = 5mm\nkey = e\n"
    own.write_text(small)
    editor = launch("own")
    editor.tap("Problems", "Make all big enough")
    assert saved(editor, own).count("size = 9mm") == 2
    assert warnings(own) == ""
    editor.tap("Undo")
    editor.save()
    wait_equal(own.read_text, small)


def documented_options():
    """By section of zinput-map(5), which another test holds to the parser's tables."""
    parts = re.split(r"^# (.*)\n", (ROOT / "man/zinput-map.5.scd").read_text(), flags=re.M)
    return {title: re.findall(r"^\*(\w+)\*\n\t", text, re.M) for title, text in zip(parts[1::2], parts[2::2])}


def assert_plain(editor):
    assert not [text for text in editor.look()["texts"] if RAW.search(text)]


@pytest.mark.parametrize("kind", ["stick", "button", "drag", "pinch", "radial", "strip", "touch"])
def test_the_panel_has_every_option_in_plain_words_and_each_can_be_asked_for(launch, desk, write_map, kind):
    keys = "keys = 1 2\n" if kind in ("radial", "strip") else ""
    editor = launch(write_map(f"[{kind} it]\nat = 140mm, 70mm\nsize = 20mm\n{keys}"))
    desk.click(140, 70)
    editor.tap("Options")
    editor.target("Done")
    assert_plain(editor)
    names = [target["name"] for target in editor.look()["targets"]]
    stops = names[names.index("Other") + 1:]
    rows = [name for name in stops if not name.startswith(("Less: ", "More: ")) and name not in ("Shape", "Name")]
    documented = documented_options()
    assert len(set(rows)) == len(documented[f"[{kind} NAME]"] + documented["EVERY CONTROL"])

    if kind not in ("stick", "button", "radial"):
        return  # Those have every type of option between them.
    for stop in stops:
        editor.target(stop, focused=True, in_view=None)
        texts = editor.look()["texts"]
        if stop in rows and texts[len(texts) - texts[::-1].index(stop)] not in ("On", "Off"):
            desk.press("Return")
            editor.wait(lambda view: view["targets"][0]["name"] == "Back", f"a sheet for {stop}")
            assert not [text for text in editor.look()["texts"] if RAW.search(text) and text != "_"]
            editor.tap("Back")
            editor.target(stop, focused=True, in_view=None)
        desk.press("Tab")


def test_the_common_options_come_first_and_a_tap_reaches_each_group(launch):
    editor = launch(MAPS / "fps.ini")
    editor.tap("More", "All controls")
    editor.target("Jump")
    assert_plain(editor)
    editor.tap("Jump", "Options")
    for name in ["Key", "Stays pressed", "Label", "Icon", "Size", *GROUPS]:
        editor.target(name)
    for group, name in ("Other", "Same as"), ("Extras", "Leads to"), ("Place", "Shown in"), ("Basics", "Key"):
        editor.target(name, in_view=False)
        editor.tap(group)
        editor.target(name)
