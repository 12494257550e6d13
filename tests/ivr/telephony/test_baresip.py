"""Calls from a real baresip."""

import pytest

from ivr.telephony.events import Digit, Ended, Held, Played, Resumed
from ivr.telephony.reason import Reason
from ivr.telephony.transfer import TransferResult
from tests.ivr.telephony.rig import (
    AGENT,
    CALLER,
    PROMPT,
    asynchronous,
    hears,
    hum,
    logged,
    prompt,
    router,
    targets,
    until,
)
from tests.peers.baresip import Baresip


@pytest.mark.parametrize(
    ("codec", "ptime", "host"),
    [
        ("PCMU", 20, "127.0.0.1"),
        ("PCMA", 10, "127.0.0.1"),
        ("PCMU", 60, "127.0.0.1"),
        ("G722", 30, "127.0.0.1"),
        ("PCMA", 20, "::1"),
    ],
)
@asynchronous
async def test_audio_goes_both_ways(tmp_path, codec, ptime, host):
    async with router(listen=f"[{host}]:0") as rig:
        with Baresip(tmp_path, hum(CALLER), codec=codec, account=f"ptime={ptime}", host=host) as phone:
            phone.dial(rig.uri("5550100"))
            call = await rig.next_call()
            assert (call.dialled, call.caller) == ("5550100", "phone")
            assert (call.stream.agreement.codec, call.stream.agreement.packet_ms) == (codec, ptime)
            call.play(prompt(20))
            await hears(CALLER, call.heard)
            await hears(PROMPT, phone.heard)
            phone.command("/hangup")
            await call.wait_ended()
        assert call.events == [Ended("caller hung up")]
        await rig.left_nothing()


@asynchronous
async def test_keypad_and_hold(tmp_path):
    async with router() as rig:
        with Baresip(tmp_path, hum(CALLER)) as phone:
            phone.dial(rig.uri())
            call = await rig.next_call()
            await hears(CALLER, call.heard)
            for count, key in enumerate("11#", 1):
                phone.command(key)
                await until(lambda count=count: len(call.events) == count)
            phone.command("/hold")
            await until(lambda: call.held)
            clip = prompt()
            call.play(clip)
            phone.command("/resume")
            await until(lambda: Played(clip) in call.events)
            before = len(call.heard())
            await hears(CALLER, lambda: call.heard()[before:])
            assert call.events == [Digit("1"), Digit("1"), Digit("#"), Held(), Resumed(), Played(clip)]
            call.hang_up()
            await logged(phone, "terminated")


@asynchronous
async def test_follows_a_refer_to_a_second_baresip(tmp_path):
    with (
        Baresip(tmp_path / "a", hum(CALLER)) as phone,
        Baresip(tmp_path / "b", hum(AGENT), user="210") as agent,
    ):
        async with router(domain=f"127.0.0.1:{agent.port}") as rig:
            phone.dial(rig.uri())
            call = await rig.next_call()
            outcome = await call.transfer(targets("210"), Reason("freeze", 0.97))
            assert (outcome.result, outcome.attempts) == (TransferResult.REFERRED, ("210: referred",))
            await hears(CALLER, agent.heard)
            assert not rig.sent("INVITE")
            await rig.left_nothing()
