"""The user's manager starts an overlay again however often it has just died. A script plays the overlay."""

import shutil

from harness.programs import ZINPUTCTL, run
from harness.wait import wait_equal

INSTALLED = ("zinput-overlay", "zinput-overlay-gaming")
DEATHS = 6  # one more than systemd allows by default
OVERLAY = f"""#!/bin/sh
lives=${{0%/*}}/${{1:-transient}}.lives
echo >>"$lives"
[ "$(wc -c <"$lives")" -gt {DEATHS} ] || kill -KILL $$
exec sleep infinity
"""


def test_each_unit_outlasts_a_run_of_deaths(folder, write_map, cleanup):
    def drop_in(name, text):
        path = folder / f"systemd/user/{name}.service.d/test.conf"
        path.parent.mkdir(parents=True)
        path.write_text(f"[Service]\nRestartSec=0\nExecCondition=\n{text}")

    overlay = folder / "zinput-overlay"
    overlay.write_text(OVERLAY)
    overlay.chmod(0o755)
    for name in INSTALLED:
        drop_in(name, f"ExecStart=\nExecStart={overlay} {name}\n")
    drop_in("run-", "")
    # This group has no user@.service. With no generators and no default target, a manager is quick to start.
    run("systemd-run", "--unit=manager", "--collect", "--service-type=notify", "--property=Delegate=yes",
        f"--setenv=XDG_RUNTIME_DIR={folder}", "--setenv=SYSTEMD_GENERATOR_PATH=/none",
        "--setenv=SYSTEMD_ENVIRONMENT_GENERATOR_PATH=/none", "/lib/systemd/systemd", "--user", "--unit=basic.target")
    cleanup.callback(run, "systemctl", "stop", "manager")
    env = {"XDG_RUNTIME_DIR": folder}

    run("systemctl", "--user", "start", "--no-block", *INSTALLED, env=env)
    run(shutil.copy(ZINPUTCTL, folder), "run", write_map("[drag look]\nzone = full\n"), "--socket", folder / "none",
        "--", "sleep", "0", env={**env, "DISPLAY": "none"})
    wait_equal(lambda: {path.stem: path.stat().st_size for path in folder.glob("*.lives")},
               dict.fromkeys([*INSTALLED, "transient"], DEATHS + 1))
