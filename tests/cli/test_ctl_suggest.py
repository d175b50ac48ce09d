"""zinputctl game suggest, and so how configurations are found, in made-up Steam folders."""

import json
import os
import shutil

import pytest

from harness.programs import ZINPUTCTL, run, zinputctl
from harness.steam import ACCOUNT, CONFIGS, Steam, configuration, vdf

APP, NAME = 620, "Moon Miner 2"
SHORTCUT = 0x8badf00d
FLATPAK = ".var/app/com.valvesoftware.Steam"


@pytest.fixture
def steam(folder):
    steam = Steam(folder / ".local/share/Steam")
    steam.install(APP, NAME)
    return steam


def suggest(game=APP, *flags):
    return json.loads(zinputctl("game", "suggest", game, "--json", *flags).stdout)


def titles(game=APP):
    return [layout["title"] for layout in suggest(game)["layouts"]]


def everything_in(folder):
    return {path: path.lstat().st_mtime_ns for path in folder.rglob("*")}


@pytest.mark.parametrize("place", [
    ".local/share/Steam", "data/Steam", ".steam/root", ".steam/steam", ".steam/debian-installation",
    f"{FLATPAK}/.local/share/Steam", f"{FLATPAK}/data/Steam", "snap/steam/common/.local/share/Steam"])
def test_each_steam_folder_is_found_and_only_read(folder, place):
    steam = Steam(folder / place)
    steam.install(APP, NAME)
    path = steam.keep(APP, configuration("Mine"))
    steam.keep(6200, configuration("Another game's", "Q"))
    before = everything_in(folder)
    (layout,) = suggest()["layouts"]
    assert [layout[field] for field in ("name", "title", "file", "saved")] == [NAME, "Mine", str(path), None]
    assert everything_in(folder) == before


@pytest.mark.parametrize("where, top, is_old", [("steamapps", "LibraryFolders", True),
                                                ("config", "libraryfolders", False)])
def test_a_library_has_the_games_name_and_its_download(steam, folder, where, top, is_old):
    card = Steam(folder / "my card")
    steam.write(f"{where}/libraryfolders.vdf", vdf((top, [("contentstatsid", "-5"), *(
        (number, path if is_old else [("path", path), ("apps", [])])
        for number, path in enumerate([folder / "unplugged", steam.path, card.path]))])))
    card.install(70, "Far Away")
    card.download(55, configuration("Theirs"))
    steam.choose(70, workshop=55)
    found = suggest("far away")
    assert [(layout["name"], layout["in_use"]) for layout in found["layouts"]] == [("Far Away", True)]
    assert (found["game"], found["folders"]) == ("steam-70", [str(steam.path), str(card.path)])


@pytest.mark.parametrize("choice, title", [
    ({"autosave": 1}, "Autosave"), ({"workshop": 55}, "Download"), ({"template": "wasd.vdf"}, "Template"),
    ({"template": f"CLOUD_{APP}/named_0"}, "Named")])
def test_the_one_in_use_is_first(steam, choice, title):
    steam.keep(APP, configuration("Autosave", "A"))
    steam.keep(APP, configuration("Named", "B"), "named_0.vdf")
    steam.download(55, configuration("Download", "C"), "controller_configuration.vdf")
    steam.write("controller_base/templates/wasd.vdf", configuration("Template", "D"))
    steam.keep(APP, configuration("Newest", "E"), "newest_0.vdf")
    steam.choose(APP, **choice)
    first, *others = suggest()["layouts"]
    assert (first["name"], first["in_use"]) == (f"{NAME}: {title}", True)
    assert {layout["title"] for layout in others if not layout["in_use"]} == {"Autosave", "Named", "Newest"} - {title}


def test_the_order_goes_by_use_then_account_then_controller(steam):
    for key, controller, account in ("A", "ps5", ACCOUNT), ("B", "neptune", ACCOUNT), ("C", "neptune", 7):
        steam.keep(APP, configuration(f"{controller} of {account}", key), f"controller_{controller}.vdf", account)
        steam.choose(APP, f"controller_{controller}", account, autosave=1)
    steam.write(f"userdata/{ACCOUNT}/241100/remote/controller_config/{APP}/old.vdf", configuration("Old", "D"))
    steam.download(1, configuration("Tried once", "E", url=f"usercloud://{APP}/mine"))
    steam.download(2, configuration("Another game's", "F", url=f"usercloud://{APP}0/mine"))
    steam.log_in(ACCOUNT)
    assert titles() == [f"neptune of {ACCOUNT}", f"ps5 of {ACCOUNT}", "neptune of 7", "Old", "Tried once"]
    steam.log_in(7)
    assert titles()[0] == "neptune of 7"


def test_what_is_there_twice_is_offered_once_and_namesakes_are_told_apart(steam, folder):
    (folder / ".steam").mkdir()
    (folder / ".steam/root").symlink_to(steam.path)
    path = steam.keep(APP, configuration("Mine"))
    steam.choose(APP, autosave=1)
    path.with_name("link.vdf").symlink_to(path)
    shutil.copytree(steam.path, folder / FLATPAK / "data/Steam")
    steam.keep(APP, configuration("The same keys", revision=2), "controller_ps5.vdf")
    assert titles() == ["Mine"]
    steam.keep(APP, configuration("Mine", "Q"), "controller_ps4.vdf")
    assert titles() == ["Mine", "Mine 2"]


def test_a_shortcut_goes_by_its_name(steam):
    path = steam.add_shortcuts({SHORTCUT - 1: "Other", SHORTCUT: "Élan: The Game v1.2", SHORTCUT + 1: "Last"})
    steam.keep("élan the game v12", configuration("Kept"))
    steam.keep("other", configuration("Another game's", "Q"))
    steam.download(55, configuration("Chosen", "E"))
    steam.choose("élan the game v12", workshop=55)
    for word in SHORTCUT, SHORTCUT << 32 | 0x02000000, "ÉLAN: the game v1.2":
        assert [layout["name"] for layout in suggest(word)["layouts"]] == [
            "Élan: The Game v1.2: Chosen", "Élan: The Game v1.2: Kept"]
    whole = path.read_bytes()
    its_end = whole.index(b"\b\b", whole.index(b"v1.2")) + 2
    for size in range(its_end - 70, its_end + 20, 3):
        path.write_bytes(whole[:size])
        assert len(titles(SHORTCUT)) == (2 if size >= its_end else 0)


def test_nothing_that_lies_beside_it_hides_a_good_one(steam, folder):
    good = steam.keep(APP, configuration("Good"), "z.vdf")
    os.utime(good, (1, 1))
    for pipe in (good.with_name("pipe.vdf"), good.parent.with_name("configset_controller_ps4.vdf"),
                 steam.path / "steamapps/libraryfolders.vdf"):
        os.mkfifo(pipe)
    good.with_name("gone.vdf").symlink_to("nowhere")
    good.with_name("loop.vdf").symlink_to("loop.vdf")
    good.with_name("endless.vdf").symlink_to("/dev/zero")
    good.with_name("folder.vdf").mkdir()
    os.truncate(steam.keep(APP, "", "huge.vdf"), 1 << 36)
    steam.keep(APP, configuration("Cut")[:300], "cut.vdf")
    (steam.path / "outside.vdf").write_text(configuration("Outside", "Q"))
    steam.write("controller_base/templates/wasd.vdf", "")
    steam.choose(APP, template="../../outside.vdf", workshop="../../../..")
    found = suggest()
    assert [layout["title"] for layout in found["layouts"]] == ["Good"]
    assert len(found["skipped"]) == 7
    assert "pipe.vdf: not a plain file" in zinputctl("game", "suggest", APP).stderr
    for number in range(2000):
        good.with_name(f"{number}.vdf").write_text(f'"junk" "{number}"')
    assert titles() == ["Good"]


def test_of_many_the_best_eight_are_offered(steam):
    for age, key in enumerate("ABCDEFGHMN"):
        os.utime(steam.keep(APP, configuration(key, key), f"{key}.vdf"), (100 - age, 100 - age))
    steam.choose(APP, template=f"CLOUD_{APP}/N")
    assert titles() == list("NABCDEFG") and suggest()["more"]


def test_names_stay_text_and_the_printed_commands_take_a_layout_up(folder, write_map):
    steam = Steam(folder / "it's $(touch here)")
    (folder / "data").mkdir()
    (folder / "data/Steam").symlink_to(steam.path)
    steam.install(APP, '<b>"A" ; #1\n[button x]\x1b[2J\udcff' + "é" * 500)
    steam.keep(APP, configuration("%s\x1b"))
    (folder / "config/zinput/maps").mkdir(parents=True)
    mine = write_map("[button a]\nzone = full\nkey = a\n", f"config/zinput/maps/steam-{APP}")
    (layout,) = suggest()["layouts"]
    assert layout["name"].startswith('<b>"A" ; #1?[button x]?[2J?é') and len(layout["name"]) == 80
    zinputctl("check", write_map(layout["text"]))

    told = zinputctl("game", "suggest", APP)
    assert "\x1b" not in told.stdout and layout["file"] in told.stdout
    run("sh", "-ec", told.stderr.partition("for the first:")[2], cwd=folder,
        env={"PATH": f"{ZINPUTCTL.parent}:{os.environ['PATH']}"})
    (game,) = json.loads(zinputctl("game", "list", "--json").stdout)["games"]
    assert (game["state"], game["path"]) == ("ok", suggest()["layouts"][0]["saved"])
    assert "key = a" in mine.read_text() and not (folder / "here").exists()


def test_a_copy_is_known_after_changes_on_either_side(steam, folder):
    steam.keep(APP, configuration("Mine"))
    steam.keep(70, configuration("Mine"))
    copy = folder / "config/zinput/maps/renamed.ini"
    copy.parent.mkdir(parents=True)
    copy.write_text(suggest()["layouts"][0]["text"] + "\n[button more]\nzone = left\nkey = p\n")

    def saved(*arguments):
        return suggest(*arguments)["layouts"][0]["saved"]
    assert saved(APP, "--screen", "250x140mm") == str(copy)
    assert saved(70) is None
    steam.keep(APP, configuration("Mine", revision=2))
    assert saved() == str(copy)
    steam.keep(APP, configuration("Mine", "Q"))
    assert saved() is None


def test_the_layout_is_that_of_import_for_the_screen(steam):
    path = steam.keep(APP, configuration(NAME))
    flags = "--screen", "122x68mm"
    assert suggest(APP, *flags)["layouts"][0]["text"].endswith(zinputctl("import", path, *flags).stdout)
    assert "--screen" in zinputctl("game", "suggest", APP, "--screen", "wide", status=2).stderr


def test_with_none_it_says_where_it_has_looked(folder):
    told = zinputctl("game", "suggest", APP)
    assert not told.stdout and "no Steam folder" in told.stderr and f"{folder}/{FLATPAK}" in told.stderr
    steam = Steam(folder / ".steam/steam")
    steam.install(APP, NAME)
    steam.write(f"{CONFIGS}/{ACCOUNT}/config/configset_controller_neptune.vdf", "{")
    told = zinputctl("game", "suggest", APP)
    assert not told.stdout and NAME in told.stderr and told.stderr.endswith(f"Looked in:\n  {steam.path}\n")
    assert json.loads(zinputctl("game", "suggest", "quake", "--json", status=1).stdout)["error"] == "no-game"


def test_the_shell_is_offered_steams_games(steam):
    steam.add_shortcuts({SHORTCUT: "By hand"})
    assert zinputctl("--complete", "game", "suggest", "").stdout == f"{APP}\t{NAME}\n{SHORTCUT}\tBy hand\n"


@pytest.mark.parametrize("choice", [dict(workshop=4711), dict(template="gone.vdf")])
def test_a_choice_that_no_steam_has_is_named_once(folder, steam, choice):
    Steam(folder / FLATPAK / "data/Steam").install(1, "Another")
    steam.choose(APP, **choice)
    (skipped,) = suggest()["skipped"]
    assert str(*choice.values()) in skipped


def test_a_template_that_one_steam_has_is_not_missed_in_another(folder, steam):
    Steam(folder / FLATPAK / "data/Steam").install(1, "Another")
    steam.write("controller_base/templates/wasd.vdf", configuration("Template"))
    steam.choose(APP, template="wasd.vdf")
    assert (titles(), suggest()["skipped"]) == (["Template"], [])


def test_what_a_layout_leaves_out_is_printed_with_it(steam):
    steam.keep(APP, configuration("Mine", "game_action Ship warp"))
    assert 'note: "Ship warp" is an action' in zinputctl("game", "suggest", APP).stdout
