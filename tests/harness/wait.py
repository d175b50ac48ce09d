"""Tests wait for conditions, never for fixed times: emulation is slow and uneven."""

import os
import time

TIMEOUT = 90


def _processor_time():
    return time.thread_time() + sum(os.times()[2:4])  # this thread's, and that of the programs that it has run


def wait_for(condition, what="a condition", timeout=TIMEOUT):
    """Polls until condition() is true, and returns its value. `what` may be a function."""
    deadline = time.monotonic() + timeout
    pause = 0.002
    while True:
        start = _processor_time()
        if value := condition():
            return value
        if time.monotonic() > deadline:
            raise AssertionError(f"waited {timeout} s for {what() if callable(what) else what}")
        # Looking takes the processor from what is awaited, so a costly look is followed by a longer pause.
        time.sleep(min(max(pause, 3 * (_processor_time() - start)), 1))
        pause = min(pause * 1.3, 0.25)


def wait_equal(read, expected, timeout=TIMEOUT):
    """Polls until read() gives `expected`."""
    wait_for(lambda: read() == expected, lambda: f"{expected!r}, but it is {read()!r}", timeout)
