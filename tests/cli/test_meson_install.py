"""`meson install`, into folders of the test's own."""

import json
import shutil
from pathlib import Path

import pytest

from harness.installed import files_under, missing_from
from harness.programs import BUILD, ROOT, ZINPUTCTL, run

BUILD_SECONDS = 1200
WORK = BUILD / "prefixes"  # kept, so that the next run has little to do
PREFIX = WORK / "prefix"


def configured(name, *options):
    """A build folder with these options, which Meson sets up again only after a change to its files."""
    build = WORK / name
    if (build / "build.ninja").exists():
        run("ninja", "-C", build, "build.ninja", timeout=BUILD_SECONDS)
    else:
        run("meson", "setup", build, ROOT, "-Dtests=disabled", *options, timeout=BUILD_SECONDS)
    return build


def introspect(build, part):
    return json.loads((build / f"meson-info/intro-{part}.json").read_text())


@pytest.fixture(scope="module")
def install():
    """Only zinputctl is run from the prefix, so the other programs are those that were already built."""
    build = configured("own", f"--prefix={PREFIX}", "--buildtype=plain")
    run("ninja", "-C", build, ZINPUTCTL.relative_to(BUILD), timeout=BUILD_SECONDS)
    for target in introspect(build, "targets"):
        for path in map(Path, target["filename"]):
            if target["installed"] and path.name != ZINPUTCTL.name:
                shutil.copy(BUILD / path.relative_to(build), path)
    return lambda destdir="": run("meson", "install", "-C", build, "--no-rebuild", env={"DESTDIR": destdir})


@pytest.fixture
def prefix():
    shutil.rmtree(PREFIX, ignore_errors=True)
    return PREFIX


@pytest.fixture(scope="module")
def stage(install, tmp_path_factory):
    shutil.rmtree(PREFIX, ignore_errors=True)
    path = tmp_path_factory.mktemp("install") / "a stage"
    install(path)
    assert not PREFIX.exists()
    return path


def test_everything_goes_under_destdir_and_the_prefix(stage, prefix):
    files = files_under(stage)
    assert missing_from(files) == []
    assert [file for file in files if not file.startswith(f"{prefix}/")] == []


def test_installed_files_name_the_prefix_and_never_destdir(stage, prefix):
    assert run("grep", "-rlF", stage, stage, status=None).stdout == ""
    staged = stage / prefix.relative_to("/")
    for file, line in {
        "zinput.service": f"ExecStart={prefix}/bin/zinputd",
        "zinput-overlay.service": f"ExecStart={prefix}/bin/zinput-overlay",
        "zinput-overlay-gaming.service":
            f"ExecStart={prefix}/libexec/zinput/in-gaming-session {prefix}/bin/zinput-overlay",
        "zinput-overlay.desktop": f"Exec={prefix}/bin/zinput-overlay --respawn",
        "zinput.pc": f"prefix={prefix}",
    }.items():
        assert line in next(staged.rglob(file)).read_text().splitlines()


def test_installed_programs_find_the_maps_under_the_prefix(install, prefix, monkeypatch):
    monkeypatch.delenv("ZINPUT_DATADIR", raising=False)
    install()
    shutil.copy(prefix / "share/zinput/maps/fps.ini", prefix / "etc/zinput/maps/ours.ini")
    listing = run(prefix / "bin/zinputctl", "map", "list", "--json").stdout
    assert f"{prefix}/share/zinput/maps/fps.ini" in listing
    assert f"{prefix}/etc/zinput/maps/ours.ini" in listing


def test_installing_again_keeps_an_edited_configuration(install, prefix, folder):
    config = folder / prefix.relative_to("/") / "etc/zinput/zinput.conf"
    install(folder)
    assert config.read_text() == (ROOT / "config/zinput.conf").read_text()
    config.write_text("orientation = upside-down\n")
    install(folder)
    assert config.read_text() == "orientation = upside-down\n"


@pytest.mark.parametrize("name, options, etc", [
    ("default", [], "/etc"), ("usr", ["--prefix=/usr"], "/etc"), ("cfg", ["--sysconfdir=/cfg"], "/cfg")])
def test_a_system_prefix_is_configured_in_etc_unless_told_otherwise(name, options, etc):
    build = configured(name, *options)
    assert f"{etc}/xdg/autostart/zinput-overlay.desktop" in introspect(build, "installed").values()
    assert f'-DZINPUT_CONFDIR="{etc}/zinput"' in (build / "build.ninja").read_text()
