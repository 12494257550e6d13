"""Calls to a server in this process, so that its parts can be made to fail or to hurry."""

import asyncio
from contextlib import asynccontextmanager

from engine.speech.activity import ActivityModel
from ivr.config.setup import load_setup
from ivr.dialogue.conversation import Conversation
from ivr.server import service
from ivr.telephony.call import Call
from ivr.workers import pool
from tests.ivr.telephony.rig import asynchronous, softphone
from tests.serving import FIXED, LOOPBACK, PATIENT, configure

REQUEST = "I would like to open a joint account."


@asynccontextmanager
async def calls_to(folder):
    """Yields what places one call, in which the caller speaks or presses keys, and returns it and its record."""

    async def place(speech=None, keys=""):
        call = await phone.dial(f"sip:200@{server.endpoint.address}")
        assert await call.wait_for_sound(0)
        await (call.press(keys) if speech is None else call.say(speech))
        await call.wait_ended()
        return call, await records.get()

    configure(folder, **LOOPBACK, **FIXED, **PATIENT)
    records = asyncio.Queue()
    async with service.Server.running(load_setup(folder)) as server, softphone() as phone:
        server.on_record.append(records.put_nowait)
        place.server = server
        yield place


def fail(*arguments, **options):
    raise RuntimeError("a fault of ours")


@asynchronous
async def test_an_internal_error_sends_that_caller_to_the_operator_and_harms_no_other(
    demo, speak, monkeypatch, caplog
):
    faults = [
        (Conversation, "open", {}),
        (Conversation, "press", {"keys": "4"}),
        (Conversation, "hear", {"speech": speak(REQUEST)}),
        (ActivityModel, "step", {"speech": speak("Hello.")}),
    ]
    async with calls_to(demo) as place:
        for owner, method, caller in faults:
            with monkeypatch.context() as patch:
                patch.setattr(owner, method, fail)
                call, record = await place(**caller)
            assert (call.referred_user, record.target, record.outcome) == ("100", "100", "referred"), method
            assert record.turns[-1].says == "Let me put you through to someone."
            (error,) = (line for line in caplog.records if line.exc_info and record.id in line.getMessage())
            assert str(error.exc_info[1]) == "a fault of ours"
        call, _ = await place(keys="4")
        assert call.referred_user == "205"


@asynchronous
async def test_an_error_in_the_transfer_itself_gets_an_apology_and_a_hang_up(demo, monkeypatch):
    async def say(call, *clips):
        said.extend(clips)
        return await original(call, *clips)

    said, original = [], Call.say
    monkeypatch.setattr(Call, "say", say)
    monkeypatch.setattr(Call, "transfer", fail)
    async with calls_to(demo) as place:
        call, record = await place(keys="4")
    assert (call.referred_user, record.target, record.outcome) == (None, "205", "failed")
    assert said == [place.server.deployment.clips["transfer_failed"]]


@asynchronous
async def test_a_hurried_worker_keeps_one_hypothesis_and_routes_the_same(demo, speak, monkeypatch):
    async with calls_to(demo) as place:
        for queue_seconds, hurried in ((60, False), (-1, True)):
            monkeypatch.setattr(pool, "HURRY_SECONDS", queue_seconds)
            call, record = await place(speak("I would like to check my balance, er, today."))
            assert call.referred_user == "205"
            assert (len(record.turns[-1].nbest) == 1) == hurried
