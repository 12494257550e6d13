"""A running line that learns: by itself, on one node of two, and beside a training that hangs."""

import asyncio
import json
import os
import re
import shutil
import signal
import subprocess
import sys

import pytest
import yaml

from tests.ivr.console.bank import BANK, PIGGY, piggy_calls, retrain
from tests.ivr.logged import LOST, call, store
from tests.ivr.scripted import said
from tests.ivr.telephony.rig import asynchronous, softphone
from tests.peers.postgres import Postgres
from tests.serving import Server, configure, descendants, eventually

QUESTION = "how heavy is my old piggy bank"
SERVICES = yaml.safe_load(BANK)["services"]


@pytest.fixture
def bank(tmp_path):
    (folder := tmp_path / "bank").mkdir()
    (folder / "config.yaml").write_text(BANK)
    configure(folder, engine={"second_encoder": "none"})
    return folder


def routed(server, text):
    command = [sys.executable, "-m", "ivr", "route", "--json", text]
    answer = json.loads(subprocess.run(command, cwd=server.folder, capture_output=True, check=True).stdout)
    return answer["reply"]["targets"][:1]


def another_model(server, earlier):
    return eventually(lambda: (model := server.client.health()["model"]) != earlier and model)


def test_two_nodes_learn_from_answers_with_one_training_and_follow_edits_and_erasures(bank, tmp_path):
    with Postgres() as postgres:
        configure(bank, call_log={"database": postgres.url})
        other, learning = shutil.copytree(bank, tmp_path / "other"), {"retrain": True}
        with Server(bank, learning=learning) as first, Server(other, learning=learning) as second:
            own = first.client.log_in().health()["model"]
            answered = [
                call(said(text, balance=0.6), said("yes"), caller=f"55501{n:02}", id=f"call{n}")
                for n, text in enumerate(PIGGY)
            ]
            store(first.database, *answered, *(call(LOST, caller=str(n)) for n in range(30)))
            learned = another_model(first, own)
            assert another_model(second, own) == learned
            assert re.findall(r"Trained model \d+", first.client.get("/changes").text) == ["Trained model 1"]
            assert routed(second, QUESTION) == ["205"]

            renamed = {"balance": None, "funds": SERVICES["balance"] | {"extension": 206}}
            for server in (first, second):
                configure(server.folder, services=renamed)
            edited = another_model(second, learned)
            assert routed(second, QUESTION) == ["206"]

            for record in answered:
                first.client.post("/privacy/erase", caller=record.caller)
            another_model(second, edited)
            data = second.folder / "callsteer-data"
            eventually(lambda: not [f for f in data.rglob("*") if f.is_file() and b"piggy" in f.read_bytes()])
            assert routed(second, QUESTION) != ["206"]


def test_a_rollback_waits_for_no_training_and_a_hung_one_times_out(bank):
    def hang(handler):
        os.kill(*eventually(lambda: descendants(server, handler)), signal.SIGSTOP)

    with Server(bank) as server:
        client = server.client.log_in()
        own = client.health()["model"]
        piggy_calls(server, reviewed=10)
        retrain(server)
        client.post("/model/live", number=1)
        learned = another_model(server, own)

        client.post("/model/retrain")
        hang("child_jobs:training")
        configure(bank, operator=101)
        hang("server.preparation:handle")
        client.post("/model/rollback", number=1)
        assert another_model(server, learned) == own
        server.wait_for("Reloaded")

        os.kill(*descendants(server, "child_jobs:training"), signal.SIGKILL)
        configure(bank, learning={"timeout": 3, "spot_checks": True})
        eventually(lambda: client.metrics()["spot_check_share"])
        eventually(lambda: "Retrain</button>" in client.get("/model").text)
        client.post("/model/retrain")
        hang("child_jobs:training")
        configure(bank, operator=102)
        hang("server.preparation:handle")
        server.wait_for("refused.*Training was stopped after 3 s")
        eventually(lambda: "stopped after 3 s" in client.get("/model").text)
        assert not descendants(server, "child_jobs:training")


def checking(bank, drawn):
    """With every caller drawn for a spot check, or none."""
    server = Server(bank, learning={"spot_checks": True})
    program = f"import random; random.random = lambda: {1 - drawn}; from ivr.cli import main; main()"
    server.command = [sys.executable, "-c", program, "serve", "--verbose"]
    return server


async def confirms(server, request):
    async with softphone() as phone:
        placed = await phone.dial(f"sip:200@{server.address}")
        await asyncio.to_thread(server.wait_for, "action=greet")
        await placed.say(request)
        await asyncio.to_thread(server.wait_for, "action=confirm")
        await placed.press("1")
        await placed.wait_ended()
    assert placed.referred_user == "210"


@asynchronous
async def test_a_spot_check_on_a_real_call_reaches_the_overview_and_the_metrics(bank, speak):
    with checking(bank, drawn=True) as server:
        await confirms(server, speak("I lost my card."))
        eventually(lambda: "from 1 spot check" in server.client.log_in().get("/").text)
        metrics = server.client.metrics()
        assert metrics['misroute_rate{bound="estimate"}'] == 0 < metrics['misroute_rate{bound="high"}'] < 1
        assert metrics["spot_check_share"] == 0.1


@asynchronous
async def test_refusals_raise_the_threshold_for_calls_and_commands_alike(bank, speak):
    with checking(bank, drawn=False) as server:
        assert routed(server, "I lost my card") == ["210"]
        store(server.database, *(call(LOST, said("no"), spot_check=0.1, caller=str(n)) for n in range(100)))
        eventually(lambda: server.client.metrics().get("transfer_threshold") == 1)
        assert routed(server, "I lost my card") == []
        assert "Asking to confirm" in server.client.log_in().post("/try", text="I lost my card").text
        await confirms(server, speak("I lost my card."))
