"""The deployment files, before their own tools."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import yaml

from deploy.cluster.programs import installed
from ivr.config.sip import SipSettings
from ivr.telephony.endpoint import HANDOVER_SECONDS
from tests.peers.process import require

DEPLOY = Path(__file__).parents[2] / "deploy"
UNIT = (DEPLOY / "systemd" / "callsteer.service").read_text()


def run(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stderr


def test_systemd_accepts_the_unit_and_finds_it_hardened(tmp_path):
    require("systemd-analyze")
    unit = tmp_path / "callsteer.service"
    unit.write_text(UNIT.replace("/opt/callsteer/bin/callsteer", sys.executable))
    assert "callsteer.service" not in run("systemd-analyze", "verify", unit)
    run("systemd-analyze", "security", "--offline=true", "--threshold=20", unit)


def test_service_managers_wait_for_a_drain():
    compose = yaml.safe_load((DEPLOY / "container" / "compose.yaml").read_text())["services"]["callsteer"]
    minutes = re.search(r"TimeoutStopSec=(\d+)min", UNIT)[1], compose["stop_grace_period"].removesuffix("m")
    assert 60 * min(map(int, minutes)) > SipSettings().drain_seconds + HANDOVER_SECONDS


def test_kamailio_accepts_the_shipped_site_with_and_without_an_operator(tmp_path):
    require("kamailio")
    folder = shutil.copytree(DEPLOY / "cluster", tmp_path / "cluster")
    site = (folder / "site.cfg").read_text().replace("192.0.2.15", "127.0.0.1")
    for text in (site, site.replace("#!define OPERATOR", "# ")):
        (folder / "site.cfg").write_text(text)
        run(installed("kamailio", "kamailio"), "-c", "-f", folder / "kamailio.cfg", "-Y", folder)
