"""Whole calls through a real Asterisk, and through a FreeSWITCH if one is on the path, with the shipped recipes."""

import functools
import json
import shutil
import subprocess
import sys
from dataclasses import asdict

import numpy as np
import pytest

from tests.pbx.run import PROGRAMS
from tests.pbx.scenarios import stages
from tests.pbx.site import RECIPES, Installation
from tests.peers.process import require
from tests.serving import Server


def installations(pbx):
    return [
        *(Installation(pbx, registers, mode) for registers in (False, True) for mode in ("auto", "refer")),
        Installation(pbx, registers=True, tls=True),
        Installation(pbx, mode="refer", tls=True),
        Installation(pbx, recipe=False),
        Installation(pbx, registers=True, recipe=False, tls=True),
        Installation(pbx, recipe=False, disguised=pbx == "asterisk", password=False),
    ]


# FreeSWITCH is not packaged, so CI has none. Its rows exist only where it does.
SYSTEMS = [name for name, program in PROGRAMS.items() if name == "asterisk" or program.is_installed]
ROWS = [
    (each, row) for pbx in SYSTEMS for each in installations(pbx) for rows in stages(each) for row in rows
]


@pytest.fixture(scope="module")
def outcome_of(tmp_path_factory, trained_demo, speak):
    # With a network, once, so that every model that a server needs has been fetched.
    with Server(shutil.copytree(trained_demo, tmp_path_factory.mktemp("first") / "demo")):
        pass

    @functools.cache
    def run(installation):
        folder = tmp_path_factory.mktemp("pbx")
        shutil.copytree(trained_demo, folder / "demo")
        np.save(folder / "speech.npy", speak("I would like to open a joint account with my wife."))
        command = [sys.executable, "-m", "tests.pbx.run", folder, json.dumps(asdict(installation))]
        return folder, subprocess.run(
            ["unshare", "-rn", *command], cwd=RECIPES.parents[1], capture_output=True, text=True
        )

    return run


@pytest.mark.parametrize(("installation", "row"), ROWS, ids=str)
def test_row(outcome_of, installation, row):
    require(PROGRAMS[installation.pbx].name, PROGRAMS[installation.pbx].is_installed)
    require("unshare", subprocess.run(["unshare", "-rn", "true"]).returncode == 0)
    folder, process = outcome_of(installation)
    assert process.returncode == 0, process.stdout + process.stderr
    failure = json.loads((folder / "failures.json").read_text())[row]
    assert not failure, f"{failure}\nThe logs, with every SIP message, are in {folder}"
