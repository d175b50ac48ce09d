"""What zinputd says when it is started wrongly. What needs devices is in tests/kernel/bare/test_start.py."""

import functools

import pytest

from harness.daemon import refusal_to_start
from harness.programs import MAPS, ZINPUTD_WITHOUT_DEVICES

JUMP = "[button jump]\nzone = full\nkey = space\n"


@pytest.fixture
def refusal(folder):
    return functools.partial(refusal_to_start, folder)


@pytest.mark.parametrize("flags, cause", [
    (["--mpa", "fps"], "--mpa"),
    (["--map"], "requires an argument"),
    (["fps"], 'unexpected "fps"; a map is given with --map'),
    (["--orientation", "left"], '--orientation: unknown orientation "left"; use auto, normal, left-side-up'),
    (["--device", ""], "--device: the value is empty"),
    (["--config="], "--config: the value is empty"),
], ids=["unknown", "no value", "no flag", "orientation", "empty device", "empty config"])
def test_bad_usage_is_named(refusal, flags, cause):
    message = refusal(*flags, status=2)
    assert cause in message and "zinputd --help" in message


def test_every_fault_of_the_configuration_is_listed_with_its_line(refusal, folder):
    lines = refusal(config="orientaton = normal\n\nscreen_size = 7in\n").splitlines()
    assert len(lines) == 2
    assert f"{folder}/refused.conf:1: orientaton: " in lines[0] and 'did you mean "orientation"' in lines[0]
    assert f"{folder}/refused.conf:3: screen_size: " in lines[1] and "such as 151x94mm" in lines[1]


def test_a_file_that_cannot_be_read_is_named(refusal, folder, monkeypatch):
    monkeypatch.setenv("ZINPUT_DATADIR", str(MAPS.parent))
    assert f"{folder}/none.conf: No such file" in refusal("--config", folder / "none.conf")
    assert f"{folder}: Is a directory" in refusal("--config", folder)
    assert f"{folder}/none.ini: No such file" in refusal("--map", folder / "none.ini")
    assert 'did you mean "platformer"' in refusal("--map", "platfomer")


def test_a_broken_panel_file_is_named(refusal, folder):
    (folder / "panels.ini").write_text("[Mine]\nvendor = Acme\n")
    assert f"{folder}/panels.ini:1: this section needs a vendor and a product" in refusal()


def test_a_broken_map_in_the_flag_stops_the_start(refusal, write_map, folder):
    path = write_map(JUMP.replace("space", "spcae"))
    assert f'{path}:3: [button jump] key: unknown key "spcae"; did you mean "space"?' in refusal("--map", path)
    assert not (folder / "zinput.sock").exists()


def test_a_bad_socket_path_is_named_and_no_file_is_lost(folder):
    refusal = functools.partial(refusal_to_start, folder, program=ZINPUTD_WITHOUT_DEVICES)  # it looks for uinput first
    (folder / "notes").write_text("mine")
    assert "exists and is not a socket" in refusal("--socket", folder / "notes")
    assert (folder / "notes").read_text() == "mine"
    assert f"cannot listen on {folder}/none/socket: No such file" in refusal("--socket", folder / "none/socket")
    assert "107 bytes" in refusal("--socket", folder / ("x" * 120))
