"""What carriers and PBXs send, played by SIPp."""

import asyncio
import socket
from contextlib import asynccontextmanager

import pytest

from ivr.media import rtp
from ivr.telephony.events import Digit, Ended, Held, Resumed
from ivr.telephony.reason import Reason
from ivr.telephony.transfer import TransferResult
from tests.ivr.telephony.rig import asynchronous, router, softphone, targets, until
from tests.peers.sipp import CALL, HUNG_UP, Sipp, answered, expect, notify, pause, reply, request, sdp, send

BYE = request("BYE", 99) + expect(200)
STILL_THERE = expect("INVITE") + reply("200 OK", body=sdp()) + expect("ACK")
ACCEPTED = expect("REFER") + reply("202 Accepted")


@asynccontextmanager
async def sipp(folder, rig, *steps, options=()):
    with Sipp(folder, steps, str(rig.endpoint.address) if rig else None, options=options) as peer:
        yield peer
        await asyncio.to_thread(peer.assert_passed)


@pytest.mark.parametrize("transport", ["u1", "t1"])
@asynchronous
async def test_compact_folded_multipart_and_record_routed(tmp_path, transport):
    invite = f"""INVITE sip:+15550100;npdi@[remote_ip];user=phone SIP/2.0
v: SIP/2.0/[transport] [local_ip]:[local_port];branch=[branch]
f: <tel:+15550123>;tag=[pid]x[call_number]
t: <sip:[service]@[remote_ip]>
i: [call_id]
CSeq: 1 INVITE
m: <sip:gateway@127.0.0.9>
k: timer
x: 1800;refresher=uac
Record-Route: <sip:[local_ip]:[local_port];lr>,
[$space]<sip:127.0.0.8;lr>
c: multipart/mixed;boundary=part
Content-Length: [len]

--part
Content-Type: application/isup

0123
--part
Content-Type: application/sdp

{sdp(codecs="18 8")}
--part--"""
    space = '<nop><action><assignstr assign_to="space" value=" "/></action></nop>'
    answer = answered("RTP/AVP 8", "Session-Expires: 1800;refresher=uac", "Require: timer", "127.0.0.8;lr")
    bye = expect("BYE", "^BYE sip:gateway@127.0.0.9 ", "Route: <sip:127.0.0.1.*Route: <sip:127.0.0.8")
    steps = space, send(invite), answer, bye, reply("200 OK")
    async with router() as rig, sipp(tmp_path, rig, *steps, options=["-t", transport]):
        call = await rig.next_call()
        assert (call.dialled, call.caller) == ("+15550100", "+15550123")
        call.hang_up()


@asynchronous
async def test_late_offer_then_changes_of_codec_address_and_hold(tmp_path):
    with socket.socket(type=socket.SOCK_DGRAM) as elsewhere:
        elsewhere.bind(("127.0.0.1", 0))
        elsewhere.setblocking(False)
        moved = sdp(codecs="8", port=elsewhere.getsockname()[1])
        steps = [
            request("INVITE", 1) + expect(100) + expect(200, "RTP/AVP 0 8 9 101"),
            request("ACK", 1, body=sdp()),
            request("INVITE", 2, body=sdp("a=sendonly")) + expect(200, "a=recvonly") + request("ACK", 2),
            request("INVITE", 3) + expect(200, "a=sendrecv") + request("ACK", 3, body=sdp()),
            request("UPDATE", 4, body=sdp(codecs="18")) + expect(488),
            request("INFO", 5, body="Signal=0\nDuration=100", kind="application/dtmf-relay") + expect(200),
            request("UPDATE", 6, body=moved) + expect(200, "RTP/AVP 8"),
            request("REFER", 7, "Refer-To: <sip:900@127.0.0.1:9>") + expect(405),
            HUNG_UP,
        ]
        async with router() as rig, sipp(tmp_path, rig, *steps):
            call = await rig.next_call()
            packet = await asyncio.get_running_loop().sock_recv(elsewhere, 999)
            assert rtp.parse(packet).payload_type == 8
            await until(lambda: rig.sent("SIP/2.0 405"))
            call.hang_up()
            assert call.events == [Held(), Resumed(), Digit("0"), Ended("hung up")]


@pytest.mark.parametrize(
    ("offer", "headers", "status"),
    [
        (sdp(codecs="18"), [], 488),
        (sdp("a=crypto:1 AES_CM_128_HMAC_SHA1_80 inline:" + "A" * 40, profile="RTP/SAVP"), [], 488),
        (sdp(), ["Supported: timer", "Session-Expires: 30"], 422),
    ],
    ids=["codec", "keys in the clear", "session timer"],
)
@asynchronous
async def test_offers_that_are_refused(tmp_path, offer, headers, status):
    steps = request("INVITE", 1, *headers, body=offer), expect(status), request("ACK", 1, branch="[branch-2]")
    async with router() as rig:
        async with sipp(tmp_path, rig, *steps):
            pass
        await rig.left_nothing()


@pytest.mark.parametrize("held", [False, True])
@asynchronous
async def test_a_caller_without_audio_is_kept_until_it_has_vanished(tmp_path, held):
    invite = request("INVITE", 1, body=sdp("a=inactive" if held else "a=sendrecv"))
    steps = [invite, answered(), *(expect("OPTIONS") + reply(s) for s in ("200 OK", "405 No", "200 OK"))]
    async with router(media_timeout=0.2, t1=0.1) as rig:
        async with sipp(tmp_path, rig, *steps):
            call = await rig.next_call()
        await call.wait_ended()
        assert call.end_reason == "media timeout"
        assert (len(call.heard()) > 8000) != held
        await rig.left_nothing()


@pytest.mark.parametrize(
    ("steps", "result"),
    [
        (
            [ACCEPTED, notify(2, "100 Trying", "active"), pause(0.3), notify(3, "200 OK"), HUNG_UP],
            TransferResult.REFERRED,
        ),
        ([ACCEPTED, BYE], TransferResult.UNKNOWN),
        ([ACCEPTED, HUNG_UP], TransferResult.UNKNOWN),
        ([ACCEPTED, notify(2, "503 Service Unavailable"), STILL_THERE, HUNG_UP], TransferResult.BRIDGED),
        ([ACCEPTED, notify(2, "503 Service Unavailable"), expect("INVITE"), BYE], TransferResult.FAILED),
        ([expect("REFER"), reply("501 Not Implemented"), HUNG_UP], TransferResult.BRIDGED),
    ],
    ids=[
        "final NOTIFY",
        "BYE after 202",
        "silence after 202",
        "NOTIFY of failure",
        "caller gone",
        "unsupported",
    ],
)
@asynchronous
async def test_refer(tmp_path, steps, result):
    async with (
        softphone(answers=True) as agent,
        router(domain=str(agent.stack.address), transfer={"notify_timeout": 3}) as rig,
        sipp(tmp_path, rig, CALL, *steps),
    ):
        call = await rig.next_call()
        outcome = await call.transfer(targets("210", "100"), Reason("freeze", 0.97))
        assert (outcome.result, outcome.target.to) == (result, "210")
        assert len(set(rig.sent("INVITE sip:210"))) == (result is TransferResult.BRIDGED)
        assert call.ended != (result is TransferResult.BRIDGED)
        refer_to = next(line for line in rig.sent("REFER")[0].split("\n") if line.startswith("Refer-To"))
        information = (b"\x04" + f"{call.id};0.97;freeze".encode()).hex()
        for header in (
            f"X-Callsteer-Call-ID={call.id}",
            "X-Callsteer-Service=freeze",
            "X-Callsteer-Confidence=0.97",
        ):
            assert header in refer_to
        assert f"User-to-User={information}%3Bencoding%3Dhex" in refer_to
        call.hang_up()


@asynchronous
async def test_busy_then_no_answer_then_the_operator(tmp_path):
    busy = expect("INVITE", "X-Callsteer-Service: freeze"), reply("486 Busy", tag=";tag=b"), expect("ACK")
    ringing = [
        expect("INVITE") + reply("180 Ringing", tag=";tag=r"),
        expect("CANCEL") + reply("200 OK", tag=";tag=r"),
        reply("487 Terminated", tag=";tag=r", cseq="CSeq: 1 INVITE") + expect("ACK"),
    ]
    async with (
        softphone(answers=True) as operator,
        softphone() as phone,
        router(transfer={"mode": "bridge"}) as rig,
        sipp(tmp_path / "busy", None, *busy) as first,
        sipp(tmp_path / "ringing", None, *ringing) as second,
    ):
        await phone.dial(rig.uri())
        call = await rig.next_call()
        chain = targets(
            f"sip:{first.address}", {"to": f"sip:{second.address}", "ring_timeout": 2}, operator.uri
        )
        outcome = await call.transfer(chain, Reason("freeze", 0.97))
        assert [a.partition(": ")[2] for a in outcome.attempts] == [
            "busy (486)",
            "no answer in 2 s",
            "bridged",
        ]


@asynchronous
async def test_calls_with_a_tenth_of_the_signalling_lost_leave_nothing(tmp_path):
    async with router(domain="127.0.0.1:9", t1=0.05, media_timeout=1) as rig:
        tasks = len(asyncio.all_tasks())
        options = ["-lost", 10, "-r", 50, "-recv_timeout", "4s"]
        with Sipp(tmp_path, [CALL, pause(0.2), BYE], str(rig.endpoint.address), 60, options) as peer:
            completed, _ = await asyncio.to_thread(peer.finish)
        assert completed > 30
        await rig.left_nothing()
        await until(
            lambda: not len(rig.endpoint.stack.agent.transactions) and len(asyncio.all_tasks()) <= tasks
        )
