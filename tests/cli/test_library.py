import re

from harness.programs import BUILD, ROOT, run

DECLARED = set(re.findall(r"\b(zinput_\w+)\(", (ROOT / "lib/include/zinput.h").read_text()))


def test_the_man_page_has_every_function():
    page = (ROOT / "man/libzinput.3.scd").read_text()
    assert DECLARED == set(re.findall(r"\b(zinput_\w+)\(", page))


def test_the_example_stretches_a_tap():
    assert run(BUILD / "examples/embed").stdout.splitlines() == [
        "0 ms: key 57 goes down",
        "the store says that jump was just pressed",
        "35 ms: key 57 goes up",
    ]
