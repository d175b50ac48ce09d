"""The folders of docs/architecture.md depend on each other one way, by the build's own account."""

import collections
import functools
import graphlib
import json
import re

from harness.programs import BUILD, ROOT, run

PRODUCT = [ROOT / name for name in ("lib", "daemon", "clients")]
FILES = {path for top in PRODUCT for path in top.rglob("*.[ch]")}
FOLDERS = {path.parent for path in FILES}
COMPILED = [entry for entry in json.loads((BUILD / "compile_commands.json").read_text())
            if (BUILD / entry["file"]).resolve() in FILES and not entry["output"].startswith("tests/")]


@functools.cache
def resolved(path):
    return (BUILD / path).resolve()


def folder_of(entry):
    return resolved(entry["file"]).parent


def assert_one_way(uses):
    assert len(uses) > 20
    graphlib.TopologicalSorter({folder: used - {folder} for folder, used in uses.items()}).prepare()


def symbols(path, *flags):
    return set(run("nm", "--format=just-symbols", *flags, path).stdout.split())


def test_a_folder_sees_only_the_headers_of_those_below_it():
    sees = collections.defaultdict(set)
    for entry in COMPILED:
        paths = {resolved(path) for path in re.findall(r" -I(\S+)", entry["command"])}
        sees[folder_of(entry)] |= paths & FOLDERS
    assert_one_way(sees)


def test_no_include_gets_round_that():
    headers = [path.name for path in FILES if path.suffix == ".h"]
    assert len(headers) == len(set(headers))
    assert not [path for path in FILES if re.search(r'#include ("[^"]*/|<[^>]*\.\.)', path.read_text())]


def test_a_folder_calls_only_those_below_it():
    homes, needs = {}, collections.defaultdict(set)
    objects = {entry["output"]: folder_of(entry) for entry in COMPILED}
    listing = run("nm", "--extern-only", "--portability", "--print-file-name", *objects, cwd=BUILD)
    for line in listing.stdout.splitlines():
        path, name, kind = line.split()[:3]
        if kind == "U":
            needs[objects[path[:-1]]].add(name)
        else:
            homes[name] = objects[path[:-1]]
    assert_one_way({folder: {homes[name] for name in names if name in homes} for folder, names in needs.items()})


def test_the_shared_library_holds_only_what_its_api_reaches():
    held = symbols(BUILD / "lib/libzinput.so", "--defined-only")
    assert "map_link" in held
    assert not held & {"map_lint", "trace_play", "import_text", "map_files_find", "command_table", "views_to_json",
                       "control_is_above"}
