"""Runs one installation's rows, inside the network namespace that test_table.py has made for it."""

import asyncio
import json
import subprocess
import sys
import traceback
from pathlib import Path

import numpy as np
import trustme

from ivr.config.document import Document
from tests.pbx import site
from tests.pbx.asterisk import Asterisk
from tests.pbx.freeswitch import FreeSwitch
from tests.pbx.office import TARGETS, Office
from tests.pbx.scenarios import stages
from tests.serving import Server

PROGRAMS = {"asterisk": Asterisk, "freeswitch": FreeSwitch}
ROW_SECONDS = 90
WITH_A_NOTE = f"""
from ivr.cli import main
from ivr.telephony.reason import Reason
note = Reason(details={{"note": {site.NOTE!r}}}).detail_headers()
Reason.detail_headers = lambda reason: note
main()
"""


def _server(folder, installation):
    services = Document(folder / "demo/config.yaml").data["services"]
    for service in services.values():
        service.pop("key", None)
    for key, (name, extension) in enumerate(TARGETS.items(), 1):
        services[name] |= {"key": key, "extension": extension}
    services["joint_account"]["extension"] = site.ANSWERS
    sip = {"listen": f"{site.CALLSTEER}:5060", "domain": None}
    sip["registrar" if installation.registers else "peer"] = site.PBX
    if installation.password:
        sip |= {"user": "callsteer", "password": site.PASSWORD}
    if installation.mode == "refer":  # So that the unanswered target fails after it.
        sip["transfer"] = {"mode": "refer", "notify_timeout": site.RING_SECONDS - 1}
    if installation.tls:
        own = {} if installation.registers else {"certificate": "../callsteer.pem"}
        sip |= {"transport": "tls", "tls": {"ca": "../ca.pem", **own}}
    server = Server(folder / "demo", sip=sip, services=services)
    server.command = [sys.executable, "-c", WITH_A_NOTE, "serve", "--verbose", "--trace-sip"]
    return server


async def _attempt(row, office):
    """What went wrong, if anything."""
    try:
        await asyncio.wait_for(row(office), ROW_SECONDS)
    except Exception:
        return traceback.format_exc()
    return None


async def _run(office_of, installation):
    office, failures = office_of(), {}
    try:
        for rows in stages(installation):
            results = await asyncio.gather(*(_attempt(row, office) for row in rows.values()))
            failures |= zip(rows, results, strict=True)
    finally:
        await office.close()
    return failures


def main(folder, installation):
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    for address in site.ADDRESSES:
        subprocess.run(["ip", "address", "add", f"{address}/32", "dev", "lo"], check=True)
    authority = trustme.CA()
    authority.cert_pem.write_to_path(folder / "ca.pem")
    for name, address in (("pbx", site.PBX), ("callsteer", site.CALLSTEER)):
        authority.issue_cert(address).private_key_and_cert_chain_pem.write_to_path(folder / f"{name}.pem")
    speech = np.load(folder / "speech.npy")
    with (
        PROGRAMS[installation.pbx](folder / "pbx", installation) as pbx,
        _server(folder, installation) as server,
    ):
        if installation.registers:
            server.wait_for("Registered as")
        pbx.wait_for_callsteer()
        failures = asyncio.run(_run(lambda: Office(installation, pbx, server, speech), installation))
    (folder / "failures.json").write_text(json.dumps(failures))


if __name__ == "__main__":
    main(Path(sys.argv[1]), site.Installation(**json.loads(sys.argv[2])))
