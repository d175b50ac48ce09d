"""A daemon in trouble hangs nobody, and nobody hangs the daemon."""

import fcntl
import os
import pty
import socket

import pytest

from harness.games import GAME, quit, start_game, wait_map
from harness.programs import ZINPUTCTL, ZINPUTD, run
from harness.wait import wait_for

LONG_NAME = "[map]\nname = " + "é" * 35_000 + "\n"


def socket_pair():
    return [end.detach() for end in socket.socketpair()]


@pytest.mark.parametrize("make_log", [os.pipe, pty.openpty, socket_pair])
def test_a_log_that_nobody_reads_loses_lines_and_holds_nothing_up(start_daemon, cleanup, make_log):
    reader, writer = make_log()
    cleanup.callback(os.close, reader)
    cleanup.callback(os.close, writer)
    daemon = start_daemon(stderr=writer)
    with daemon.connect() as client:
        for _ in range(80):
            client.use_map(LONG_NAME)
        assert not fcntl.fcntl(writer, fcntl.F_GETFL) & os.O_NONBLOCK

        os.set_blocking(reader, False)
        log = bytearray()

        def tells_of_the_loss():
            client.use_map(GAME)
            log.extend(os.read(reader, 1 << 20))
            return b"\nzinputd: lines lost" in log
        wait_for(tells_of_the_loss)
    assert log.count(b"zinputd: map: \xc3\xa9") < 80


def test_a_line_of_the_log_is_cut_between_characters(daemon):
    for name in LONG_NAME, LONG_NAME.replace("= ", "= x"):
        daemon.use(name)
    assert daemon.log.count("é...\n") == 2 and "\ufffd" not in daemon.log


def test_a_hung_daemon_keeps_no_game_from_starting_and_takes_its_map_later(daemon, start, write_map, monkeypatch):
    monkeypatch.delenv("ZINPUT_TIMEOUT_MS")
    with daemon.stopped():
        client = start(ZINPUTCTL, "status")
        game = start_game(start, write_map(GAME))
        game.wait_log("the game starts without touch controls: zinputd does not answer")
        assert client.wait() == 1 and "zinputd does not answer" in client.log
    wait_map(daemon, "Game")
    quit(game)


def test_check_names_a_wrong_line_and_starts_nothing(folder):
    config = folder / "zinput.conf"
    config.write_text("# Ours\norientation = sideways\n")
    assert f"{config}:2: orientation" in run(ZINPUTD, "--check", "--config", config, status=1).stderr
    config.write_text("orientation = normal\n")
    assert run(ZINPUTD, "--check", "--config", config).stderr == ""
