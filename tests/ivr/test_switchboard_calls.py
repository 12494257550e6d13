"""People, numbers and lookups on real calls and in the commands, with real models."""

import asyncio
import json
import re
import subprocess
import sys

import numpy as np

from ivr.config.document import Document
from tests.ivr.telephony.rig import asynchronous, logged, softphone
from tests.peers.crm import SECRET, crm
from tests.serving import Server, configure, eventually

STAFF = (
    "name,extension,department\nHelen Carter,4101,Loans\nJohn Smith,4104,Planning\nJohn Smith,4105,Housing\n"
)
CONVERSATIONS = """\
namesakes:
  steps:
    - {say: John Smith, expect: choose_person}
    - {say: in housing, expect: person, extension: 4105}
looked up:
  lookup: {extension: 250, note: Gold}
  steps:
    - {say: what is my balance, expect: collect}
    - {press: "97153826#", extension: 250, fields: {account: 97153826}, note: gold}
"""


def switchboard(folder, url):
    (folder / "staff.csv").write_text(STAFF)
    balance = Document(folder / "config.yaml").data["services"]["balance"]
    configure(
        folder,
        services={"balance": balance | {"collect": "account"}},
        directory={"file": "staff.csv"},
        dial_extensions="41XX",
        fields={"account": {"ask": "What is your account number?", "digits": 8}},
        lookups=[{"by": "account", "url": url, "secret": SECRET, "deadline": 5, "extensions": 250}],
    )


@asynchronous
async def test_callers_reach_people_and_their_numbers_reach_the_agent_alone(demo, speak):
    async def heard(call, action):
        await logged(server, rf"turn=\w+ dialled={call.number} .*action={action}\b")
        await call.wait_for_prompt()

    async def namesake(call):
        await call.say(speak("Can I speak to John Smith, please?"))
        await heard(call, "choose_person")
        await call.say(speak("The one in housing."))
        return "4105"

    async def keyed_extension(call):
        for key in "4177":
            await call.press(key)
        return "4177"

    async def spoken_number(call):
        await call.say(speak("I want to know my account balance."))
        await heard(call, "collect")
        halves = speak("Nine, seven, one, five."), speak("Three, eight, two, six.")
        await call.say(np.concatenate([halves[0], np.zeros(12_000, np.float32), halves[1]]))
        await heard(call, "read_back")
        await call.press("1")
        return "250"

    async def newcomer(call):
        await call.say(speak("Could I talk to David Brown?"))
        return "4199"

    async def place(phone, caller):
        call = await phone.dial(f"sip:{caller.__name__}@{server.address}")
        call.number = caller.__name__
        assert await call.wait_for_prompt()
        extension = await caller(call)
        await asyncio.wait_for(call.wait_ended(), 60)
        assert call.referred_user == extension
        return call

    with crm('{"extension": "250", "note": "Gold member"}') as web:
        switchboard(demo, web.url)
        server = Server(demo, webhook={"url": web.url, "secret": SECRET}, call_log={"audio": True})
        server.command.append("--trace-sip")
        with server:
            async with softphone() as phone:
                callers = (spoken_number, namesake, keyed_extension)
                call, *_ = await asyncio.gather(*(place(phone, caller) for caller in callers))
                model = server.client.health()["model"]
                (demo / "staff.csv").write_text(f"{STAFF}David Brown,4199,\n")
                await logged(server, "Reloaded")
                await place(phone, newcomer)
            assert server.client.health()["model"] == model
            eventually(lambda: len(web.received) == 5 and not server.client.health()["records_waiting"])

    assert call.refer_headers["X-Callsteer-Field-Account"] == "97153826"
    lookup, routed = (event for event in web.received if event["dialled"] == "spoken_number")
    assert lookup["fields"] == routed["fields"] == {"account": "97153826"} and lookup["id"] == routed["id"]
    assert (routed["note"], routed["target"], routed["result"]) == ("Gold member", "250", "direct")
    stored = b"".join(path.read_bytes() for path in (demo / "callsteer-data").rglob("*") if path.is_file())
    assert b"John Smith" in stored and "X-Callsteer-Field-Account" in server.log
    for text in (server.log, stored.decode("latin-1")):
        assert not re.search(
            r"9715 ?3826|9, 7, 1, 5|nine\W+seven|digit\.9|Gold(%20| )member", text, re.IGNORECASE
        )


def test_route_check_and_evaluate(demo):
    def run(*arguments):
        done = subprocess.run(
            [sys.executable, "-m", "ivr", *arguments], cwd=demo, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    with crm('{"note": "Gold member"}') as web:
        switchboard(demo, web.url)
        reply = json.loads(run("route", "what is my balance", "--then", "97153826#", "--json"))["reply"]
        assert (reply["targets"][0], reply["fields"], reply["note"]) == (
            "205",
            {"account": "97153826"},
            "Gold member",
        )
        (demo / "conversations.yaml").write_text(CONVERSATIONS)
        assert re.search(r"ok +looked up", run("check"))
        assert len(web.received) == 1
    rows = "Helen Carter,helen carter\nEllen Carter,Helen Carter\nwhat is my balance,balance\nMr Poe,out_of_scope\n"
    (demo / "test.csv").write_text(f"text,label\n{rows}")
    summary = run("evaluate", "test.csv")
    assert re.search(r"Right person reached or offered +100.0% \(2 of 2\)", summary)
    assert re.search(r"Transferred without a question +50.0% \(2 of 4\)", summary)
