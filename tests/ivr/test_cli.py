import csv
import json
import socket
import subprocess
import sys

import pytest
import soundfile

from ivr.cli import main
from tests.peers.process import free_port
from tests.serving import PATIENT_RECOGNITION, Server

CONVERSATIONS = """\
a change of mind:
  steps:
    - hears: how may I help
    - say: I lost my card... no, found it, I want my balance
      service: balance
someone about a loan:
  steps: {say: someone about a business loan, service: business_loan}
nobody there:
  steps:
    - {silence: true, expect: reprompt}
    - {press: 0, expect: operator, extension: 100}
at night:
  at: 2027-07-01 17:30
  steps: {expect: closed, extension: 300}
"""


@pytest.fixture
def callsteer(demo, monkeypatch, capfd):
    """Runs a command in the demo's folder, and returns its exit status or error message, and its output."""
    monkeypatch.chdir(demo)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["callsteer", *map(str, arguments)])
        with pytest.raises(SystemExit) as exited:
            main()
        return exited.value.code, capfd.readouterr().out

    return run


def test_help_loads_nothing_heavy():
    code = "import sys, ivr.cli; print({'numpy', 'pydantic', 'asyncio', 'rich'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_init_overwrites_nothing(callsteer, demo):
    (demo / "config.yaml").write_text("mine")
    assert "config.yaml exists already" in callsteer("init", demo)[0]
    assert (demo / "config.yaml").read_text() == "mine"


def test_a_missing_file_gets_one_sentence(callsteer):
    assert callsteer("check", "--config", "gone.yaml")[0].startswith("Error: There is no gone.yaml.")
    assert "gone.wav" in callsteer("route", "gone.wav")[0]


def test_route_explains_text_and_audio(callsteer, speak):
    status, output = callsteer("route", "somebody has stolen my card")
    assert status == 0
    assert "freeze" in output
    soundfile.write("request.wav", speak("I would like to open a joint account."), 8000)
    decision = json.loads(callsteer("route", "request.wav", "--json")[1])
    assert (decision["service"], decision["action"]) == ("joint_account", "transfer")
    assert decision["reply"]["targets"] == ["212", "100"]
    assert decision["nearest"][0]["service"] == "joint_account"


def test_evaluate_writes_a_prediction_for_each_row_but_not_over_its_input(callsteer, demo):
    (demo / "test.csv").write_text("text,label\nopen a joint account,joint_account\nmy balance,Balance\n")
    assert callsteer("evaluate", "test.csv", "--predictions", "out.csv")[0] == 0
    rows = csv.DictReader((demo / "out.csv").read_text("utf-8-sig").splitlines())
    assert [row["service"] for row in rows] == ["joint_account", "balance"]
    assert "one of the inputs" in callsteer("evaluate", "test.csv", "--predictions", "test.csv")[0]


def test_check_runs_the_expected_conversations(callsteer, demo):
    with (demo / "config.yaml").open("a") as config:
        config.write("hours: {time_zone: Europe/London, open: 9:00-17:30, after_hours: 300}\n")
    (demo / "conversations.yaml").write_text(CONVERSATIONS)
    status, output = callsteer("check")
    assert (status, output.count("ok  ")) == (0, 5), output
    (demo / "conversations.yaml").write_text(CONVERSATIONS.replace("extension: 100", "extension: 101"))
    status, output = callsteer("check")
    assert status == 1
    assert "conversations.yaml, line 11: expected extension 101, but got operator to 100" in output


def test_a_port_in_use_gets_one_sentence(callsteer, demo):
    with socket.socket(type=socket.SOCK_DGRAM) as taken:
        taken.bind(("127.0.0.1", 0))
        port = str(taken.getsockname()[1])
        (demo / "config.yaml").write_text((demo / "config.yaml").read_text().replace("5060", port))
        message, _ = callsteer("serve")
    assert port in message
    assert "\n" not in message


def test_call_shows_where_the_demo_would_send_it(callsteer, demo):
    sip = {"listen": f"127.0.0.1:{free_port()}", "domain": None}
    with Server(demo, timers=PATIENT_RECOGNITION, sip=sip) as server:
        status, output = callsteer("call", "--press", "7", "--say", "I would like to open a joint account.")
        server.wait_for("action=reprompt,transfer target=212 outcome=nowhere")
    assert status == 0
    assert output.count("Callsteer:") == 3
    assert "Callsteer:  Hello. How may I help you?\n" in output
    assert "Connecting you for joint accounts. This call would now go to extension 2 1 2." in output
