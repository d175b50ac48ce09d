"""zinputctl doctor, where it matters that the service has a user of its own."""

import json

from harness.programs import run
from service import CONFIG


def test_settings_that_only_root_may_read_are_named_with_a_fix(service, cleanup):
    cleanup.callback(CONFIG.chmod, CONFIG.stat().st_mode)
    CONFIG.chmod(0o600)
    settings = json.loads(run("zinputctl", "doctor", "--json", status=1).stdout)["checks"][0]
    assert settings["message"] == f"{CONFIG}: the user zinput may not read it"
    assert settings["fix"] == f"sudo chmod a+rX {CONFIG} && sudo systemctl restart zinput"
