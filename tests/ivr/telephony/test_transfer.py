"""Bridges, fallbacks and loops, between softphones."""

import asyncio
from urllib.parse import unquote

import pytest

from ivr.media.stream import Relay
from ivr.net.address import NameAddr, user_of
from ivr.telephony.reason import Reason
from ivr.telephony.transfer import TransferResult
from tests.ivr.telephony.rig import (
    AGENT,
    CALLER,
    PROMPT,
    RINGBACK,
    asynchronous,
    hears,
    hum,
    prompt,
    router,
    seconds_of,
    softphone,
    targets,
    until,
)
from tests.peers.kamailio import PASSWORD, Kamailio
from tests.peers.sipp import Sipp, expect, reply, sdp

BRIDGE = {"mode": "bridge"}


@pytest.mark.parametrize(
    ("near", "far", "quitter"),
    [("PCMU", "PCMU", "caller"), ("PCMA", "G722", "agent"), ("G722", "PCMU", "caller")],
)
@asynchronous
async def test_a_bridge_from_ringback_to_hang_up(near, far, quitter):
    async with softphone(answers=True, codecs=far) as agents, softphone() as phone, router() as rig:
        agents.ring_seconds = 0.6
        caller = await phone.dial(rig.uri(), near, caller="+15550123")
        speaking = asyncio.create_task(caller.say(hum(CALLER)))
        call = await rig.next_call()
        reason = Reason("lost card\r\nRoute: é", 0.97, prompt(0.6), {"note": "a\r\nb"})
        outcome = await call.transfer(targets({"to": agents.uri, "announce": True}), reason)
        assert (outcome.result, caller.referred_to, rig.endpoint.bridged) == (TransferResult.BRIDGED, None, 1)

        (agent,) = agents.answered
        assert user_of(NameAddr.parse(agent.invite.get("From")).uri) == "+15550123"
        assert unquote(agent.invite.get("X-Callsteer-Service")) == reason.service
        assert (agent.invite.get("X-Callsteer-Call-ID"), agent.invite.get("Route")) == (call.id, "")
        assert agent.invite.get("X-Callsteer-Note") == "a%0D%0Ab"
        await hears(CALLER, agent.recording)
        await hears(AGENT, caller.recording)
        assert seconds_of(PROMPT, agent.recording()) >= 0.5
        assert seconds_of(RINGBACK, caller.recording()) >= 0.5
        assert seconds_of(PROMPT, caller.recording()) == 0

        await asyncio.gather(caller.press("12#"), agent.press("9"))
        await until(lambda: (agent.digits, caller.digits) == ("12#", "9"))
        await caller.hold()
        await caller.hold(False)
        before = len(caller.recording())
        await hears(AGENT, lambda: caller.recording()[before:])

        {"caller": caller, "agent": agent}[quitter].hang_up()
        await asyncio.gather(caller.wait_ended(), agent.wait_ended(), speaking)
        assert call.end_reason == f"{quitter} hung up"
        await rig.left_nothing()


@asynchronous
async def test_when_every_target_fails_the_caller_is_still_heard_and_spoken_to():
    async with softphone() as busy, softphone(refer="reject") as phone, router(t1=0.05) as rig:
        caller = await phone.dial(rig.uri())
        call = await rig.next_call()
        outcome = await call.transfer(targets(busy.uri, "sip:127.0.0.1:9", busy.uri, rig.uri("self")))
        assert outcome.result is TransferResult.FAILED
        assert [attempt.partition(": ")[2] for attempt in outcome.attempts] == [
            "REFER refused (405 Method Not Allowed)",
            "busy (486)",
            "no answer from udp:127.0.0.1:9",
            "that is this router",
        ]
        await asyncio.gather(call.say(prompt()), caller.say(hum(CALLER, 0.5)))
        await hears(PROMPT, caller.recording)
        await hears(CALLER, call.heard)


@asynchronous
async def test_refer_mode_never_dials_and_the_demo_goes_nowhere():
    async with softphone(refer="fail") as phone, router(transfer={"mode": "refer"}) as rig:
        await phone.dial(rig.uri())
        call = await rig.next_call()
        assert (await call.transfer(targets("210"))).result is TransferResult.NOWHERE
        outcome = await call.transfer(targets("sip:a@127.0.0.1:9", "sip:b@127.0.0.1:9"))
        assert (outcome.result, len(outcome.attempts), rig.sent("INVITE")) == (TransferResult.FAILED, 2, [])


@asynchronous
async def test_a_target_that_failed_by_refer_is_not_dialled_again():
    async with softphone(answers=True) as agents, softphone(refer="fail") as phone, router() as rig:
        await phone.dial(rig.uri())
        first, second = (f"sip:{user}@{agents.stack.address}" for user in (210, 100))
        outcome = await (await rig.next_call()).transfer(targets(first, second))
        assert outcome.attempts == (f"{first}: REFER failed (486)", f"{second}: bridged")
        assert [agent.invite.uri for agent in await until(lambda: agents.answered)] == [second]


@pytest.mark.parametrize(
    ("name", "mode", "result"),
    [
        ("Asterisk PBX 22.1.0", "auto", TransferResult.BRIDGED),
        ("FPBX-17.0.19(21.5.0)", "auto", TransferResult.BRIDGED),
        ("FreeSWITCH-mod_sofia/1.11.1", "auto", TransferResult.BRIDGED),
        ("FreeSWITCH-mod_sofia/1.11.1", "refer", TransferResult.UNKNOWN),
        ("A desk phone", "auto", TransferResult.REFERRED),
    ],
)
@asynchronous
async def test_a_pbxs_refer_is_neither_the_default_nor_believed(name, mode, result):
    async with (
        softphone(answers=True) as agents,
        softphone() as phone,
        router(transfer={"mode": mode}) as rig,
    ):
        await phone.dial(rig.uri(), headers=[("User-Agent", name)])
        assert (await (await rig.next_call()).transfer(targets(agents.uri))).result is result


@asynchronous
async def test_a_caller_who_hangs_up_stops_the_ringing():
    async with softphone(answers=True) as agents, softphone() as phone, router(transfer=BRIDGE) as rig:
        agents.ring_seconds = 100
        caller = await phone.dial(rig.uri())
        transfer = asyncio.create_task(
            (await rig.next_call()).transfer(targets(agents.uri, "sip:127.0.0.1:9"))
        )
        await until(lambda: rig.received("SIP/2.0 180"))
        caller.hang_up()
        assert (await transfer).result is TransferResult.ABANDONED
        await until(lambda: rig.received("SIP/2.0 487"))
        await rig.left_nothing()


@asynchronous
async def test_an_agent_who_hangs_up_on_the_announcement_passes_the_caller_on():
    async with (
        softphone(answers=True) as first,
        softphone(answers=True) as second,
        softphone() as phone,
        router(transfer=BRIDGE) as rig,
    ):
        await phone.dial(rig.uri(), headers=[("Privacy", "id")], caller="5550123")
        call = await rig.next_call()
        chain = targets({"to": first.uri, "announce": True}, second.uri)
        transfer = asyncio.create_task(call.transfer(chain, Reason("freeze", 1, prompt(30))))
        (await until(lambda: first.answered))[0].hang_up()
        assert (await transfer).target == chain[1]
        assert "5550123" not in "".join(rig.sent("INVITE"))


@asynchronous
async def test_a_queues_music_is_heard_before_it_answers(tmp_path):
    async with softphone() as phone, router(transfer=BRIDGE) as rig:
        steps = [expect("INVITE"), reply("183 Progress", body=sdp(), tag=";tag=q"), expect("CANCEL")]
        with Sipp(tmp_path, steps, options=["-rtp_echo"]) as queue:
            caller = await phone.dial(rig.uri())
            call = await rig.next_call()
            transfer = asyncio.create_task(call.transfer(targets(f"sip:{queue.address}")))
            await until(lambda: rig.received("SIP/2.0 183"))
            streams = [port.stream for port in rig.endpoint.media.ports.values()]
            # SIPp echoes what it is sent, which makes it a source of music.
            next(s for s in streams if isinstance(s.sink, Relay)).sender.player.play(prompt(30))
            await hears(PROMPT, caller.recording)
            caller.hang_up()
            await transfer


@pytest.mark.parametrize("strip", ["", 'remove_hf_re("^(X-|User-to-User)");'])
@asynchronous
async def test_an_extension_that_is_forwarded_back_to_us_is_passed_over(tmp_path, strip):
    with Kamailio(tmp_path, rules=f'if ($rU == "210") {{ $rU = "700"; {strip} }}') as pbx:
        sip = {"registrar": pbx.address, "user": "700", "password": PASSWORD, "transfer": BRIDGE}
        async with softphone(answers=True) as operator, softphone() as phone, router(**sip) as rig:
            await until(lambda: rig.endpoint.registration.registered)
            await phone.dial(rig.uri())
            outcome = await (await rig.next_call()).transfer(targets("700", "210", operator.uri))
            assert outcome.attempts[:2] == ("700: that is this router", "210: 482 Loop Detected")
            assert (outcome.result, len(rig.endpoint.calls)) == (TransferResult.BRIDGED, 1)


@pytest.mark.parametrize(
    "clue", ["X-Callsteer-Call-ID", "User-to-User", "X-Callsteer-Tried", "Diversion", "number", None]
)
@asynchronous
async def test_a_referred_caller_who_comes_back_is_not_sent_the_same_way(clue):
    transfer = {"return_seconds": 60 if clue == "number" else 0}
    async with softphone() as phone, router(domain="127.0.0.1:9", transfer=transfer) as rig:
        first = await phone.dial(rig.uri(), caller="5550123")
        await (await rig.next_call()).transfer(targets("210", "100"))
        clues = first.refer_headers | {"Diversion": "<sip:210@pbx>;reason=no-answer"}
        second = await phone.dial(
            rig.uri(), caller="5550123", headers=[(clue, clues[clue])] if clue in clues else []
        )
        await (await rig.next_call()).transfer(targets("210", "100"))
        assert (first.referred_user, second.referred_user) == ("210", "100" if clue else "210")


@asynchronous
async def test_hops_run_out_across_bridges():
    async with softphone(answers=True) as agents, softphone() as phone, router(transfer=BRIDGE) as rig:
        for hops, attempt in (("1", "bridged"), ("0", "too many hops")):
            await phone.dial(rig.uri(), headers=[("Max-Forwards", hops)])
            assert (await (await rig.next_call()).transfer(targets(agents.uri))).attempts[0].endswith(attempt)
        assert agents.answered[0].invite.get("Max-Forwards") == "0"
