"""The completions, typed into real shells on a terminal."""

import contextlib
import os
import shutil
import tempfile

import pytest

from harness.programs import ROOT, ZINPUTCTL, Process, zinputctl

SOURCES = ROOT / "clients/ctl/completions"

# It completes as the real one does, and otherwise notes the words that the shell gave it.
STAND_IN = f"""#!/bin/sh
[ "$1" != --complete ] || exec '{ZINPUTCTL}' "$@"
printf '%s\\0' "$@" >"$HOME/words.new" && mv "$HOME/words.new" "$HOME/words"
"""

AWKWARD_NAMES = [
    "a two words", "x$(touch ran)", "q`touch ran`", "d'quote", 'e"quote', "r*?[x]", "o:colon=equals",
    "h\\backslash", "i;touch ran&|<>", "j$HOME!!", "k{1,2}(touch ran)", "n#~%^@", "mötörhead",
]
ZSH_DUMP = tempfile.TemporaryDirectory()  # so that zsh reads all its completions only once


def bash(folder):
    (folder / "bashrc").write_text(f". /usr/share/bash-completion/bash_completion; . '{SOURCES}/zinputctl.bash'")
    return "bash", "--rcfile", folder / "bashrc", "-i"


def zsh(folder):
    shutil.copy(SOURCES / "zinputctl.zsh", folder / "bin/_zinputctl")
    (folder / ".zshrc").write_text(f"fpath+=(~/bin); autoload compinit; compinit -u -d {ZSH_DUMP.name}/dump")
    return "zsh", "--no-global-rcs", "-i"


def fish(folder):
    (folder / "config/fish/completions").mkdir(parents=True)
    (folder / "data/fish/generated_completions").mkdir(parents=True)  # or it reads every man page
    shutil.copy(SOURCES / "zinputctl.fish", folder / "config/fish/completions")
    return "fish", "-i"


@pytest.fixture(params=[bash, zsh, fish])
def enter(request, folder, cleanup):
    """Types a zinputctl command, with tabs in it, and gives the words that it was run with."""
    (folder / "bin").mkdir()
    (folder / "bin/zinputctl").write_text(STAND_IN)
    (folder / "bin/zinputctl").chmod(0o755)
    (folder / "config/zinput/maps").mkdir(parents=True)
    for name in [*AWKWARD_NAMES, "-dash"]:
        (folder / f"config/zinput/maps/{name}.ini").write_text("[map]\ndescription = $(touch ran): `touch ran`\n")
    (folder / "yours.trace").touch()

    keyboard, terminal = os.openpty()
    cleanup.callback(os.close, keyboard)
    cleanup.callback(os.close, terminal)
    os.set_blocking(keyboard, False)
    env = {"PATH": f"{folder}/bin:{os.environ['PATH']}", "TERM": "xterm", "LC_ALL": "C.UTF-8", "ZDOTDIR": folder,
           "ZINPUT_DATADIR": ROOT / "config"}
    shell = cleanup.enter_context(Process("setsid", "--ctty", *request.param(folder), env=env, cwd=folder,
                                          stdin=terminal, stdout=terminal, stderr=terminal))
    words = folder / "words"

    def has_run():
        with contextlib.suppress(BlockingIOError):
            print(os.read(keyboard, 65536).decode(errors="replace"), end="")
        return words.exists()

    def enter(line):
        os.write(keyboard, f"zinputctl {line}\n".encode())
        shell.wait_for(has_run, f"the command {line!r}")
        result = words.read_text().split("\0")[:-1]
        words.unlink()
        return result

    yield enter
    assert not (folder / "ran").exists()


def test_commands_options_and_their_values_are_completed(enter):
    assert enter("stat\t--js\t") == ["status", "--json"]
    assert enter("--socket stat virt\tbut\tfire d\t") == ["--socket", "stat", "virtual", "button", "fire", "down"]
    assert enter("context pu\t") == ["context", "push"]
    assert enter("orientation ups\t") == ["orientation", "upside-down"]
    assert enter("map us\tplat\t--t\t") == ["map", "use", "platformer", "--top"]
    assert enter("replay twin\tyou\t") == ["replay", "twin-stick", "yours.trace"]
    assert enter("check ./you\t") == ["check", "./yours.trace"]
    assert enter("status you\t") == ["status", "you"]


def test_run_completes_the_game_as_a_command_of_its_own(enter):
    assert enter("run au\t-- zinputc\tdoct\t") == ["run", "auto", "--", "zinputctl", "doctor"]


def test_games_and_their_maps_are_completed(enter, folder):
    games = folder / "state/zinput/games"
    games.mkdir(parents=True)
    (games / "steam-440").write_text("\ntitle = $(touch ran): `touch ran`\n")
    (games / "program-my $(touch ran)").write_text("fps\n")
    assert enter("gam\tse\tst\tplat\t") == ["game", "set", "steam-440", "platformer"]
    assert enter("game set 440 non\t") == ["game", "set", "440", "none"]
    assert enter("game fo\t\t") == ["game", "forget", "program-my $(touch ran)"]


def test_a_map_name_stays_text(enter):
    for name in AWKWARD_NAMES:
        start = "mö" if name[0] == "m" else name[0] + "\\" + name[1] if name[0] in "adeh" else name[0]
        assert enter(f"map use {start}\t") == ["map", "use", name]
    assert enter("map use a\\ t\t") == ["map", "use", "a two words"]
    assert enter("map use 'a t\t") == ["map", "use", "a two words"]
    assert enter("map use 'x$(t\t") == ["map", "use", "x$(touch ran)"]
    assert enter("map use o:c\t") == ["map", "use", "o:colon=equals"]


def test_a_name_that_cannot_be_typed_is_offered_as_a_word_that_leads_to_it_or_not_at_all(folder):
    maps = folder / "config/zinput/maps"
    maps.mkdir(parents=True)
    for name in ("-dash", "two\nlines", "a\ttab", "twice.ini", "caf\udce9", "twin\udcfe", "twin\udcff"):
        (maps / f"{name}.ini").touch()
    offered = zinputctl("--complete", "map", "use", "", env={"ZINPUT_DATADIR": folder}, status=3).stdout
    assert offered.splitlines() == [f"{maps}/-dash.ini", "a?tab", "caf?", f"{maps}/twice.ini.ini", "two?lines"]
