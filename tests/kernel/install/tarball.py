"""The tarball, and a machine like a handheld: /usr is read-only, and lacks inih, jansson and utf8proc."""

import contextlib
import os
import re
import shutil
from pathlib import Path

from harness.programs import ZINPUTD, as_user, run
from machine import MADE, SLOW

PREFIX = Path("/opt/zinput")
BIN = PREFIX / "bin"
UNINSTALL = PREFIX / "uninstall.sh"
LACKED = ("libinih", "libjansson", "libutf8proc")


@contextlib.contextmanager
def like_a_handheld():
    libraries = re.findall(r"=> (/\S+)", run("ldd", ZINPUTD).stdout)
    lacked = [Path(path).resolve() for path in libraries if Path(path).name.startswith(LACKED)]
    assert len(lacked) == len(LACKED)
    with contextlib.ExitStack() as undo:
        for path in lacked:
            undo.callback(path.rename(f"{path}.hidden").rename, path)
        run("mount", "--bind", "--read-only", "/usr", "/usr")
        undo.callback(run, "umount", "--lazy", "/usr")
        assert not os.access("/usr/bin", os.W_OK)
        yield


def unpack(downloads, user, cleanup):
    """As a download is: that user's, in a new folder. What is installed from it goes when the test ends."""
    [tarball] = MADE.glob("*.tar.gz")
    downloads.mkdir()
    shutil.chown(downloads, user)
    run(*as_user(user), "tar", "-xz", input=tarball.read_bytes(), cwd=downloads)
    cleanup.callback(lambda: UNINSTALL.exists() and run(UNINSTALL, timeout=SLOW))
    return downloads / tarball.name.removesuffix(".tar.gz")


def replace_program(unpacked, name):
    """With one that fails as it would on a system too old for it."""
    (unpacked / "opt/zinput/bin" / name).write_text("#!/bin/sh\necho 'GLIBC_9.9 not found' >&2\nexit 1\n")
    run("sed", "-i", f"/bin.{name}$/d", unpacked / "SHA256SUMS")


def snapshot():
    """Each file that a reboot would not clear. /usr is another file system."""
    lines = run("find", "/", "-xdev", "-path", "/tmp", "-prune", "-o", "!", "-type", "d", "-printf", r"%p\t%C@\n")
    return dict(line.split("\t") for line in lines.stdout.splitlines())


def changes_since(before):
    return sorted({path for path, _ in before.items() ^ snapshot().items()})
