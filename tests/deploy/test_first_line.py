"""docs/first-line.md, followed step by step, with Kamailio as the PBX and baresip as the phones."""

import re
import subprocess
import sys
from pathlib import Path

import numpy as np

from tests.peers.baresip import Baresip
from tests.peers.kamailio import PASSWORD, Kamailio
from tests.serving import PATIENT_RECOGNITION, Server

PAGE = Path(__file__).parents[2] / "docs" / "first-line.md"


def test_the_walk_through_ends_with_the_right_phone_ringing(tmp_path, speak, monkeypatch):
    def callsteer(*arguments, cwd=tmp_path / "garage"):
        done = subprocess.run(
            [sys.executable, "-m", "ivr", *arguments], cwd=cwd, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def phone(user, speech=None):
        return Baresip(tmp_path / user, speech, user, registrar=pbx.address, account=f"auth_pass={PASSWORD}")

    services, sip = re.findall(r"(?s)```yaml\n(.*?)```", PAGE.read_text())
    config = tmp_path / "garage" / "config.yaml"
    callsteer("init", "garage", cwd=tmp_path)
    config.write_text(services)
    callsteer("check")
    assert re.search("Says .* a repair[.?]", callsteer("route", "my brakes are squeaking"))

    monkeypatch.setenv("SIP_PASSWORD", PASSWORD)
    request = np.concatenate([np.zeros(20_000, np.float32), speak("My car won't start.")])
    with Kamailio(tmp_path / "pbx") as pbx, phone("201") as repairs, phone("300", request) as caller:
        sip = sip.replace("pbx.example.com", pbx.address).replace("0.0.0.0:5060", "127.0.0.1:0")
        config.write_text(services + sip)
        callsteer("check", "--connect")
        with Server(config.parent, timers=PATIENT_RECOGNITION, sip={"domain": None}) as server:
            for registered in ("700 by udp for 300", "201", "300"):
                pbx.wait_for(f"registered {registered}")
            caller.dial(f"sip:700@{pbx.address}")
            server.wait_for("service=repairs .* action=transfer target=201 outcome=referred")
            repairs.wait_for("Call established")
            assert "overlap" not in server.log
