import re

from harness.programs import BUILD, ROOT, run

LIBRARY = BUILD / "lib/libzinput.so"


def functions_in(path):
    return set(re.findall(r"\b(zinput_\w+)\(", (ROOT / path).read_text()))


def exported():
    """As NAME@VERSION. A version is itself listed as VERSION@VERSION."""
    lines = run("nm", "--dynamic", "--defined-only", "--format=just-symbols", LIBRARY).stdout.split()
    return {line.replace("@@", "@") if "@" in line else f"{line}@{line}" for line in lines}


def test_the_library_has_the_name_and_the_functions_of_version_1():
    assert "[libzinput.so.1]" in run("readelf", "--dynamic", LIBRARY).stdout
    frozen = {f"{name}@ZINPUT_1" for name in {"ZINPUT_1", *functions_in("tests/v1/test_abi.c")}}
    assert {symbol for symbol in exported() if symbol.endswith("@ZINPUT_1")} == frozen


def test_the_library_exports_what_its_header_declares_and_nothing_else():
    pairs = [symbol.split("@") for symbol in exported()]
    functions = {name for name, version in pairs if name != version or not name.startswith("ZINPUT_")}
    assert functions == functions_in("lib/include/zinput.h")


def test_the_version_script_lists_each_symbol_by_name():
    nodes = re.findall(r"(\w+) \{\s*global:(.*?)(?:local:|\})", (ROOT / "lib/libzinput.sym").read_text(), re.S)
    listed = {f"{name}@{version}" for version, names in nodes for name in [version, *names.replace(";", " ").split()]}
    assert listed == exported()


def test_the_debian_package_lists_each_symbol_by_name():
    lines = (ROOT / "debian/libzinput1.symbols").read_text().splitlines()
    assert {line.split()[0] for line in lines if line.startswith(" ")} == exported()
