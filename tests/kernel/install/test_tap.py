"""The tarball, installed from a file manager and removed from the applications menu."""

import os
import shutil

import pytest

from harness.installed import PROGRAMS
from harness.programs import run
from machine import CONFIG, files_in_etc, systemctl
from tapping import CANCEL, PASSWORD, USER, Deck
from tarball import BIN, PREFIX, changes_since, replace_program, snapshot, unpack

pytestmark = pytest.mark.usefixtures("handheld")

LAUNCHER = "Install zinput.desktop"
ODD_FOLDER = os.fsdecode("-my 100%f \"it's\" $(exit) `exit` <b>&\\n; डाउनलोड\n".encode() + b"\xff")


@pytest.fixture
def deck(folder, cleanup):
    return cleanup.enter_context(Deck(folder))


@pytest.fixture
def unpacked(deck, cleanup):
    return unpack(deck.home / ODD_FOLDER, USER, cleanup)


def agree(deck, button, keys=f"{PASSWORD}\n"):
    prompt = deck.start_prompt()
    deck.press(button)
    prompt.type(keys)


def test_a_new_deck_gets_a_password_then_zinput_then_loses_it_by_taps(deck, unpacked, player):
    deck.tap(unpacked / LAUNCHER)
    deck.window("question", "Install zinput?")
    deck.press("Install")
    deck.window("question", "You have no password yet")
    agree(deck, "Set a password")
    deck.window("info", "Swipe down from the middle of the top edge")
    deck.close_last_window()

    assert systemctl("is-enabled", "zinput") == "enabled" and systemctl("is-active", "zinput") == "active"
    shutil.rmtree(unpacked)
    player.zinputctl = BIN / "zinputctl"
    run(player.zinputctl, "map", "use", "platformer")
    player.hold_jump()

    deck.tap(PREFIX / "share/applications/zinput-uninstall.desktop")
    deck.window("question", "Remove zinput?")
    agree(deck, "Remove")
    deck.window("info", "launch options")
    deck.close_last_window()
    player.check_nothing_runs()
    assert files_in_etc() == [] and os.listdir("/opt") == [] and CONFIG.exists()


def test_without_the_right_password_a_tap_changes_nothing(deck, unpacked):
    before = snapshot()
    script = deck.run_as_a_program(unpacked / LAUNCHER)
    deck.window("question", "Install zinput?")
    deck.close_last_window("Cancel")
    assert script.wait() == 1

    deck.run_as_a_program(unpacked / "install.sh")
    deck.window("question", "Install zinput?")
    deck.press("Install")
    deck.window("question", "You have no password yet")
    deck.close_last_window("Cancel")
    assert changes_since(before) == []

    deck.set_password()
    before = snapshot()
    for keys in ("not the password\n", CANCEL):
        deck.run_as_a_program(unpacked / "install.sh")
        deck.window("question", "Install zinput?")
        agree(deck, "Install", keys)
        deck.window("error", "The password was wrong, or was not given")
        deck.close_last_window()

    deck.run_as_a_program(unpacked / "install.sh")
    deck.window("question", "Install zinput?")
    deck.press("Install")
    assert "sudo bash install.sh" in deck.window("error", "No authentication agent")
    assert "--no-markup" in deck.options  # it names the folder
    deck.close_last_window()
    assert changes_since(before) == [] and os.listdir("/opt") == []


def test_a_window_names_what_went_wrong_after_a_tap(deck, unpacked):
    def install(question, button):
        deck.tap(unpacked / LAUNCHER)
        deck.window("question", question)
        agree(deck, button)

    deck.set_password()
    # As on a card that keeps no modes, or lets no program run.
    run("chmod", "-R", "a-x,a+X", unpacked)
    replace_program(unpacked, "zinput-overlay")
    install("Install zinput?", "Install")
    deck.window("warning", "zinput-overlay cannot run on this system: GLIBC_9.9")
    deck.close_last_window()
    assert sorted(os.listdir(BIN)) == sorted(PROGRAMS)

    systemctl("stop", "zinput.socket", "zinput.service")
    CONFIG.write_text("not a setting\n")
    install("Replace the installed zinput", "Replace")
    assert "zinput.conf:1" in deck.window("error", "installed, but did not start")
    deck.close_last_window()

    (unpacked / "opt/zinput/share/zinput/maps/fps.ini").write_text("")
    install("Replace the installed zinput", "Replace")
    assert "Nothing was changed" in deck.window("error", "unpack it again")
    deck.close_last_window()


@pytest.mark.parametrize("name", [LAUNCHER, "install.sh"])
def test_a_file_tapped_within_the_archive_says_to_extract_it(deck, unpacked, name):
    alone = shutil.copy(unpacked / name, deck.home)
    (deck.tap if name == LAUNCHER else deck.run_as_a_program)(alone)
    deck.window("error", "Extract the whole zinput tarball")
    deck.close_last_window()
