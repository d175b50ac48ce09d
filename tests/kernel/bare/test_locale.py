"""A small system may have no locale but C."""

from harness.programs import ZINPUTCTL, ZINPUTD, in_own_mounts, run

NO_LOCALES = in_own_mounts("mount -t tmpfs none /usr/lib/locale")


def test_names_are_folded_with_no_locale_installed(write_map):
    assert run(*NO_LOCALES, "locale", "-a").stdout.split() == ["C", "POSIX"]
    path = write_map("[button ÉPÉE]\nat = 80mm, 50mm\nsize = 20.5mm\nkey = space\n")
    played = run(*NO_LOCALES, ZINPUTCTL, "replay", path, "-", input="0 virtual button épée down\n",
                 env={"LC_ALL": "C.UTF-8"})
    assert played.stdout == "0 down KEY_SPACE\n"


def test_the_daemon_reads_a_map_with_no_locale_installed(write_map):
    refused = run(*NO_LOCALES, ZINPUTD, "--map", write_map("[button ÉPÉE]\n"), status=None)
    assert refused.returncode > 0 and "[button épée]: it needs a zone" in refused.stderr
