"""Whole calls over SIP to a real server with real models. They run side by side, to save time."""

import asyncio
import re
from contextlib import ExitStack

import numpy as np
import pytest

from engine.errors import CallsteerError
from tests.ivr.telephony.rig import asynchronous, logged, softphone
from tests.peers.baresip import Baresip
from tests.serving import PATIENT_RECOGNITION, Server, configure, descendants


async def greeted(server, phone, number):
    call = await phone.dial(f"sip:{number}@{server.address}")
    assert await call.wait_for_prompt()
    return call


async def said(server, number, prompt):
    await logged(server, rf"turn=\w+ dialled={number} .*says={prompt}")


def silence(seconds):
    return np.zeros(int(seconds * 8000), np.float32)


def test_baresip_is_transferred_asked_again_and_handed_to_the_operator(demo, tmp_path, speak):
    request = speak("I would like to open a joint account with my wife.")
    chatter = speak("The penguins at the zoo were singing all through the night.")
    speeches = {
        "sure": [silence(2.5), request, silence(40)],
        "unsure": [silence(2.5), chatter, silence(7), request, silence(40)],
        "person": [silence(2.5), speak("Can I speak to an operator?"), silence(40)],
    }
    with ExitStack() as stack:
        agent, operator = (
            stack.enter_context(Baresip(tmp_path / user, user=user)) for user in ("212", "100")
        )
        sections = {"operator": operator.uri(), "sip": {"domain": agent.uri().split("@")[1]}}
        server = stack.enter_context(Server(demo, timers=PATIENT_RECOGNITION, **sections))
        for name, speech in speeches.items():
            caller = stack.enter_context(Baresip(tmp_path / name, speech=np.concatenate(speech)))
            caller.dial(f"sip:{name}@{server.address}")
        lines = {name: server.wait_for(rf"call=\w+ dialled={name} .*")[0] for name in speeches}
        assert re.search(r'heard=".*joint.*action=transfer target=212 outcome=referred', lines["sure"])
        assert re.search("action=reprompt,.*transfer target=212 outcome=referred", lines["unsure"])
        assert f"action=operator target={operator.uri()} outcome=referred" in lines["person"]
        agent.wait_for("Call established", count=2)
        operator.wait_for("Call established")


@asynchronous
async def test_a_whole_call_under_the_shipped_defaults(demo, speak):
    """Only the addresses differ from what `init` writes."""
    request = speak("I would like to open a joint account with my wife.")
    with Server(demo, timers={}) as server:
        async with softphone() as phone:
            call = await greeted(server, phone, "200")
            await call.say(request)
            await call.wait_ended()
        assert call.referred_user == "212"
        line = server.wait_for(r"call=\w+ dialled=200 .*")[0]
        assert re.search("service=joint_account .* action=transfer target=212 outcome=referred", line)
        assert server.client.health()["status"] == "ok"
        assert not re.search("WARNING|ERROR", server.log)


@asynchronous
async def test_the_agent_is_told_of_a_second_request(demo, speak):
    request = speak("I want to open a joint account and also check my balance.")
    with Server(demo) as server:
        async with softphone() as phone:
            call = await greeted(server, phone, "200")
            await call.say(request)
            await call.wait_ended()
    assert (call.referred_user, call.refer.get("X-Callsteer-Second-Request")) == ("212", "balance")


@asynchronous
async def test_a_caller_is_heard_over_a_television(demo, speak):
    television = np.resize(
        speak("I have lost my card, so please block it, and send me a new one.") / 10, 30 * 8000
    )
    request = np.pad(speak("I would like to open a joint account with my wife."), (10 * 8000, 30 * 8000))
    with Server(demo) as server:
        async with softphone() as phone:
            call = await phone.dial(f"sip:200@{server.address}")
            await call.say(television + request[: len(television)])
        assert call.referred_user == "212"
        assert not re.search("freeze|false_alarms", server.log)


@asynchronous
async def test_callers_change_their_minds_press_keys_and_go_on_hold(demo, speak):
    async def changes_mind(call):
        await call.say(speak("I lost my card."))
        await said(server, "changes_mind", "announce.freeze")
        await call.say(speak("No, found it, I want to know my account balance."))
        return "205"

    async def has_an_emergency(call):
        await call.say(speak("My pin is four five six seven, and I think there is a burglar in my house."))
        return "999"

    async def presses_a_key(call):
        await call.press("4")
        return "205"

    async def goes_on_hold(call):
        await call.hold()
        await asyncio.sleep(6)
        await call.hold(False)
        await call.press("0")
        return "100"

    async def place(phone, caller):
        call = await greeted(server, phone, caller.__name__)
        extension = await caller(call)
        await call.wait_ended()
        assert call.referred_user == extension, server.log

    urgent = {"phrases": ["in my house"], "extension": 999}
    with Server(demo, timers=PATIENT_RECOGNITION, urgent=urgent) as server:
        async with softphone() as phone:
            callers = changes_mind, has_an_emergency, presses_a_key, goes_on_hold
            await asyncio.gather(*(place(phone, caller) for caller in callers))
        server.wait_for("dialled=goes_on_hold keys=0 action=operator target=100")
        server.wait_for("call=.* dialled=has_an_emergency .*###")
        assert not re.search('="[^"]*(five|456)', server.log)


@asynchronous
async def test_a_change_is_loaded_beside_a_call_and_a_broken_one_is_refused(demo):
    with Server(demo) as server:
        async with softphone() as phone:
            before = await greeted(server, phone, "before")
            workers = descendants(server, "workers.recognition")
            configure(demo, operator=150)
            await logged(server, "Reloaded")
            assert descendants(server, "workers.recognition") == workers
            config = demo / "config.yaml"
            config.write_text(config.read_text().replace("operator: 150", "operater: 160"))
            await logged(server, "refused.*line.*Did you mean 'operator'")
            after = await greeted(server, phone, "after")
            await asyncio.gather(before.press("0"), after.press("0"), before.wait_ended(), after.wait_ended())
            assert (before.referred_user, after.referred_user) == ("100", "150")
        server.process.terminate()
        assert server.process.wait(40) == 0


@pytest.mark.parametrize("overflow", ["operator", "refuse"])
@asynchronous
async def test_a_full_server_passes_new_calls_on_until_there_is_room(demo, overflow):
    with Server(demo, recognition={"max_callers": 1, "overflow": overflow}) as server:
        async with softphone() as phone:
            first = await greeted(server, phone, "first")
            if overflow == "refuse":
                with pytest.raises(CallsteerError, match="503"):
                    await phone.dial(f"sip:second@{server.address}")
            else:
                second = await phone.dial(f"sip:second@{server.address}")
                await second.wait_ended()
                assert second.referred_user == "100"
            await first.press("4")
            await first.wait_ended()
            assert first.referred_user == "205"
            await greeted(server, phone, "third")
            await said(server, "third", "greeting")
