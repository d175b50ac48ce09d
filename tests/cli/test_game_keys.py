"""What a game is known by, for zinputctl run and for the window of a real process."""

import json
import shlex
import shutil
import subprocess
import sys

import pytest

from harness.programs import BUILD, ZINPUTCTL, run, zinputctl
from harness.wait import wait_for

SHORTCUT = 3000000000
SHORTCUT_ID = SHORTCUT << 32 | 0x02000000

COMMANDS = {
    "doom -iwad x.wad": "doom",
    "env -i -u HOME A=1 B=/x/y -- ./doom A=2": "doom",
    "env -S 'A=1 doom -fast'": "doom",
    "env A=1 gamemoderun mangohud --dlsym nice -n 5 taskset -c 0-3 /opt/doom": "doom",
    "gamescope -W 1280 -f -- env A=1 wine Doom.exe": "Doom.exe",
    "wine64 'C:\\Program Files\\id\\Doom.exe' -x": "Doom.exe",
    "wine start /wait /d 'C:\\id' /unix /games/Doom.exe": "Doom.exe",
    "wine start /unix /Doom.exe": "Doom.exe",
    "wine start '' D:Doom.exe": "Doom.exe",
    "wine explorer /desktop=v1.0,800x600 'id\\Doom.exe'": "Doom.exe",
    "wine cmd /c doom.bat": "doom.bat",
    "python3 /steam/proton waitforexitandrun /games/Doom.exe": "Doom.exe",
    "flatpak --user run --branch=stable --command gzdoom org.zdoom.GZDoom -x": "org.zdoom.GZDoom",
    "flatpak run app/org.zdoom.GZDoom/x86_64/stable": "org.zdoom.GZDoom",
    "flatpak run org.winehq.Wine//stable Doom.exe": "Doom.exe",
    "bash -eo pipefail /games/doom.sh": "doom.sh",
    "sh -c 'cd \"/my games\" && A=1 exec wine \"My Doom.exe\" \"$@\" 2>&1'": "My Doom.exe",
    "java -Xmx2G -cp lib -jar /games/doom.jar": "doom.jar",
    "python3.11 -u -m doom": "doom",
    "love .": "here",
    # Nothing better can be told of these.
    "wine": "wine",
    "env A=1": "env",
    "gamescope -f": "gamescope",
    "flatpak list x": "flatpak",
    "python3 -c pass": "python3",
    "sh -c 'one; two'": "sh",
    "sh -c '$GAME'": "sh",
    "sh -c '\"open'": "sh",
    "start doom": "start",
}


def window(pid=0, window_class="", app=0):
    return json.loads(run(BUILD / "tests/games/window-key", str(app), str(pid), window_class).stdout)


@pytest.fixture
def games(folder):
    path = folder / "state/zinput/games"
    path.mkdir(parents=True)
    return path


@pytest.fixture
def doom(folder):
    return shutil.copy("/bin/cat", folder / "doom")


@pytest.fixture
def play(start):
    """Starts a command that ends in cat, and gives its process id."""
    def play(*command, **env):
        game = start(*command, stdin=subprocess.PIPE, env=env)
        game.popen.stdin.write(b"playing\n")
        game.popen.stdin.flush()
        game.wait_log("playing")
        return game.pid
    return play


@pytest.mark.parametrize("line, name", COMMANDS.items())
def test_run_and_a_window_see_through_the_same_wrappers(folder, start, line, name):
    words = shlex.split(line)
    here = folder / "here"
    here.mkdir()
    (here / words[0]).write_text('#!/bin/sh\necho "$ZINPUT_GAME"')
    (here / words[0]).chmod(0o755)
    assert zinputctl("run", "auto", "--", *words, cwd=here, env={"PATH": here}).stdout == f"program-{name}\n"

    # It has those words, and waits as a wrapper does; its own file is a wrapper's too, so tells nothing.
    waiter = shutil.copy(BUILD / "tests/games/idle", folder / "wine-preloader")
    process = start(*words, executable=waiter, cwd=here)
    process.wait_log("idle")
    assert window(process.pid)[0] == f"program-{name}"


@pytest.mark.parametrize("env, key, app", [
    ({"SteamAppId": "440", "SteamGameId": "440"}, "steam-440", 440),
    ({"SteamAppId": "0", "SteamGameId": str(SHORTCUT_ID)}, f"steam-{SHORTCUT_ID}", SHORTCUT),
    ({"SteamAppId": str(SHORTCUT), "SteamGameId": str(SHORTCUT_ID)}, f"steam-{SHORTCUT_ID}", SHORTCUT),
    ({"SteamAppId": "769", "SteamGameId": "0"}, "program-doom", 0),
    ({"SteamAppId": "default"}, "program-doom", 0),
    ({"SteamAppId": "../x", "ZINPUT_GAME": "steam-../x"}, "program-doom", 0),
])
def test_steams_variables_count_if_they_are_a_games(play, doom, env, key, app):
    assert window(play(doom, **env)) == [key, app, False]
    assert window(play(ZINPUTCTL, "run", "auto", "--", doom, **env), "Other") == [key, app, True]


def test_gamescopes_app_comes_first(play, doom):
    assert window(play(doom, SteamAppId="1"), "steam_app_2", app=3) == ["steam-3", 3, False]
    assert window(play(ZINPUTCTL, "run", "auto", "--", doom), app=3) == ["steam-3", 3, True]
    assert window(app=SHORTCUT) == [f"steam-{SHORTCUT_ID}", SHORTCUT, False]


def test_an_entry_under_a_shortcuts_app_id_stays_its_own(games):
    (games / f"steam-{SHORTCUT}").write_text("fps\n")
    assert window(app=SHORTCUT)[0] == f"steam-{SHORTCUT}"


def test_a_class_counts_unless_many_games_share_it(play, doom, games):
    pid = play(doom)
    assert window(pid, "steam_app_440") == ["steam-440", 440, False]
    assert window(pid, "Chocolate")[0] == "program-Chocolate"
    for shared in ("explorer.exe", "steam_app_0", "steam_app_769", "steam_proton", "steam_app_default", "SDL_App",
                   "python3", "java", "love", "gamescope"):
        (games / f"program-{shared}").write_text("fps\n")
        assert window(pid, shared) == ["program-doom", 0, False]


def test_a_process_that_has_gone_leaves_the_class_or_nothing(start):
    gone = start("true")
    gone.wait()
    assert [window(gone.pid, name)[0] for name in ("Doom", "SDL_App", "")] == ["program-Doom", "program-SDL_App", None]


@pytest.mark.parametrize("window_class", ["../../x", "..", "/", "a\nb\033", "é" * 5000, "x" + "語" * 99, "\udcff", "%n"],
                         ids=range(8))
def test_any_class_is_one_file_in_the_folder(games, write_map, window_class):
    key = window(0, window_class)[0]
    assert key.isprintable() and len(key.encode()) <= 210
    zinputctl("game", "set", key, write_map("[map]\n"))
    assert [path.name for path in games.iterdir()] == [key] == [window(0, window_class)[0]]


def test_what_run_remembered_is_found_whatever_the_window_is_called(play, doom, games, write_map):
    (games / "program-Other").write_text("\ntitle = Seen before\n")
    pid = play(doom)
    assert window(pid, "other")[0] == "program-Other"
    zinputctl("run", write_map("[map]\n"), "--", doom)
    assert [window(pid, "Other")[0], window(0, "DOOM")[0]] == ["program-doom"] * 2
    (games / "program-Other").write_text("fps\n")
    assert window(pid, "Other")[0] == "program-Other"


def test_run_finds_what_was_chosen_for_wines_lower_case_class(games, folder, write_map):
    (games / "program-doom.exe").write_text("fps\n")
    (folder / "wine").symlink_to("/bin/true")
    path = write_map("[map]\n")
    zinputctl("run", path, "--", folder / "wine", "Doom.exe")
    assert {file.name: file.read_text() for file in games.iterdir()} == {"program-doom.exe": f"{path}\n"}


def test_a_game_is_found_by_its_file_its_flatpak_or_its_script(play, doom, games, folder):
    (folder / "link").symlink_to(doom)
    (folder / "start.sh").write_text(f"#!/bin/sh\nexec 3<&0; {folder}/link <&3 & echo $! >{folder}/pid; wait")
    (folder / "start.sh").chmod(0o755)
    play(folder / "start.sh", FLATPAK_ID="org.id.Doom")
    pid = wait_for(lambda: (folder / "pid").exists() and (folder / "pid").read_text().strip())
    assert window(pid)[0] == "program-link"
    for name in "start.sh", "org.id.Doom", "doom":
        (games / f"program-{name}").write_text("fps\n")
        assert window(pid, "Other")[0] == f"program-{name}"


def test_an_interpreters_window_goes_by_its_script(play, folder):
    (folder / "main.py").write_text("print(input(), flush=True); input()")
    assert window(play(sys.executable, folder / "main.py"), "pygame")[0] == "program-main.py"
