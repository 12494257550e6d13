"""People, numbers and lookups on real calls and in the commands, with real models."""

import asyncio
import re

import numpy as np

from tests.ivr.telephony.rig import asynchronous, logged, softphone
from tests.peers.crm import SECRET, crm
from tests.serving import Server, configure, eventually

STAFF = (
    "name,extension,department\nHelen Carter,4101,Loans\nJohn Smith,4104,Planning\nJohn Smith,4105,Housing\n"
)


def switchboard(folder, url):
    (folder / "staff.csv").write_text(STAFF)
    config = (folder / "config.yaml").read_text()
    (folder / "config.yaml").write_text(
        config.replace("\n  balance:\n", "\n  balance:\n    collect: account\n")
    )
    configure(
        folder,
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
