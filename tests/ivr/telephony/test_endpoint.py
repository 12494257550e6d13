"""Admission, limits, encryption and shutting down, on real sockets."""

import asyncio
import re
import socket
import ssl
from contextlib import suppress

import pytest
import trustme

from engine.errors import CallsteerError
from ivr.media import rtp
from ivr.sip import transport
from ivr.sip.message import MAX_MESSAGE
from ivr.softphone.network import Impairment
from ivr.telephony import call as call_module
from ivr.telephony.events import Ended, Held, Overdue, Resumed
from tests.ivr.sip.world import request
from tests.ivr.telephony.rig import (
    CALLER,
    PROMPT,
    asynchronous,
    hears,
    hum,
    prompt,
    router,
    seconds_of,
    softphone,
    until,
)
from tests.peers.baresip import Baresip
from tests.peers.process import free_port

PING = request("OPTIONS", b"")


async def refused(phone, rig, status):
    with pytest.raises(CallsteerError, match=str(status)):
        await phone.dial(rig.uri())


async def is_closed(reader):
    with suppress(OSError):
        return await reader.read() == b""
    return True


@pytest.mark.parametrize(
    "sip", [{"allow": ["127.0.0.2/31"]}, {"peer": "127.0.0.2:9"}, {"registrar": "127.0.0.2:9", "user": "7"}]
)
@asynchronous
async def test_strangers_are_turned_away_with_one_log_line(sip, caplog):
    async with softphone(listen="127.0.0.2:0") as peer, softphone() as stranger, router(**sip) as rig:
        for _ in range(3):
            await refused(stranger, rig, 403)
        assert await is_closed((await asyncio.open_connection(*rig.endpoint.address))[0])
        assert not rig.endpoint.media.ports
        assert [r.message for r in caplog.records if "sip.allow" in r.message] == [
            "Turned away 127.0.0.1. If it is your phone system, add it to sip.allow"
        ]
        await peer.dial(rig.uri("any-number"))
        assert (await rig.next_call()).dialled == "any-number"


@asynchronous
async def test_limits_on_calls_and_their_rate():
    async with (
        softphone() as phone,
        router(max_calls=2, max_call_rate=0.001) as slow,
        router(max_calls=2) as rig,
    ):
        await phone.dial(slow.uri())
        await refused(phone, slow, 503)
        first, _ = [await phone.dial(rig.uri()) for _ in range(2)]
        await refused(phone, rig, 503)
        first.hang_up()
        await until(lambda: len(rig.endpoint.calls) == 1)
        rig.accepting = False
        await refused(phone, rig, 503)
        rig.accepting = True
        await phone.dial(rig.uri())


@asynchronous
async def test_limits_on_connections_and_what_they_send(monkeypatch):
    monkeypatch.setattr(transport, "MESSAGE_SECONDS", 2)
    async with router(max_connections=3) as rig:
        good, huge, slow, extra = [await asyncio.open_connection(*rig.endpoint.address) for _ in range(4)]
        good[1].write(b"\r\n\r\n" + PING)
        huge[1].write(b"x" * (MAX_MESSAGE + 1))
        slow[1].write(PING[:40])
        assert (await good[0].readuntil(b"\r\n\r\n")).startswith(b"\r\nSIP/2.0 200 OK")
        assert all([await is_closed(reader) for reader, _ in (extra, huge, slow)])
        rig.accepting = False
        good[1].write(request("OPTIONS", b"", Call_ID="two"))
        assert (await good[0].readline()).startswith(b"SIP/2.0 503")


@asynchronous
async def test_time_before_transfer_stands_still_on_hold(monkeypatch):
    monkeypatch.setattr(call_module, "GRACE_SECONDS", 0.2)
    async with softphone() as phone, router(max_seconds_before_transfer=2) as rig:
        caller = await phone.dial(rig.uri())
        call = await rig.next_call()
        await caller.hold()
        await asyncio.sleep(2.5)
        await caller.hold(False)
        await caller.wait_ended()
        assert call.events == [Held(), Resumed(), Overdue(), Ended(call.end_reason)]


@asynchronous
async def test_the_port_range_dscp_and_advertised_address():
    port = free_port(6)
    sip = {
        "rtp_ports": f"{port}-{port + 5}",
        "max_calls": 1,
        "advertise": "127.0.0.7:5999",
        "rtp_dscp": "AF41",
    }
    with socket.socket(type=socket.SOCK_DGRAM) as squatter, socket.socket(type=socket.SOCK_DGRAM) as caller:
        squatter.bind(("127.0.0.1", port))
        caller.bind(("127.0.0.1", 0))
        caller.setsockopt(socket.IPPROTO_IP, socket.IP_RECVTOS, 1)
        caller.settimeout(30)
        offer = f"v=0\r\nc=IN IP4 127.0.0.1\r\nm=audio {caller.getsockname()[1]} RTP/AVP 0\r\n".encode()
        async with router(**sip, t1=0.01) as rig:
            caller.sendto(request(body=offer), rig.endpoint.address)
            marks = {}
            while len(marks) < 2:
                _, extra, _, source = await asyncio.to_thread(caller.recvmsg, 2000, 64)
                marks[source[1]] = extra[0][2][0] >> 2
            assert marks == {rig.endpoint.address.port: 24, port + 2: 34}
            answer = rig.sent("SIP/2.0 200")[0]
            assert "Contact: <sip:callsteer@127.0.0.7:5999>" in answer
            assert "c=IN IP4 127.0.0.7" in answer
            assert rig.endpoint.stack.transports.advertised("127.0.0.1")
        async with router(**sip, local_networks="127.0.0.0/8") as rig:
            assert not rig.endpoint.stack.transports.advertised("127.0.0.1")


@asynchronous
async def test_a_port_in_use_gets_one_sentence():
    async with router() as rig:
        with pytest.raises(CallsteerError, match=r"the port is in use.*sip\.listen"):
            async with router(listen=str(rig.endpoint.address)):
                pass


@asynchronous
async def test_draining_lets_calls_finish_and_a_failing_handler_harms_no_other(caplog):
    async with softphone() as phone, router() as rig:
        lucky, unlucky = (
            await phone.dial(rig.uri(), network=Impairment(0.05, 0.04)),
            await phone.dial(rig.uri()),
        )
        call, broken = await rig.next_call(), await rig.next_call()
        broken.on_event = lambda event: 1 / 0
        await unlucky.wait_ended()
        assert "ZeroDivisionError" in caplog.text
        draining = asyncio.create_task(rig.endpoint.drain(60))
        await lucky.say(hum(CALLER, 1))
        await hears(CALLER, call.heard, 0.7)
        await refused(phone, rig, 503)
        assert not draining.done()
        lucky.hang_up()
        await draining


@pytest.fixture
def tls(tmp_path):
    ca = trustme.CA()
    ca.cert_pem.write_to_path(tmp_path / "ca.pem")
    ca.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(tmp_path / "own.pem")
    return {"port": 0, "certificate": tmp_path / "own.pem", "ca": tmp_path / "ca.pem"}


@pytest.mark.parametrize(("way", "mode"), [("tls", "srtp-mand"), ("tls", "srtp"), ("udp", "srtp-mand")])
@asynchronous
async def test_srtp_with_baresip(tmp_path, tls, way, mode):
    async with router(tls=tls, srtp_without_tls=way == "udp") as rig:
        with Baresip(
            tmp_path / "phone", hum(CALLER), account=f"mediaenc={mode}", config=f"sip_cafile {tls['ca']}"
        ) as phone:
            phone.dial(f"sip:ivr@127.0.0.1:{rig.endpoint.stack.transports.ports[way]};transport={way}")
            call = await rig.next_call()
            call.play(prompt(20))
            await hears(CALLER, call.heard)
            await hears(PROMPT, phone.heard)
            assert call.stream.agreement.own_key != call.stream.agreement.peer_key
            assert "".join(rig.trace).count("inline:") == "".join(rig.trace).count("inline:[hidden]") >= 2


@pytest.mark.parametrize(("srtp", "profiles"), [("optional", ["RTP/SAVP"]), ("off", ["RTP/SAVP", "RTP/AVP"])])
@asynchronous
async def test_optional_srtp_is_offered_alone_and_then_left_out(tls, srtp, profiles):
    async with router(tls=tls, srtp=srtp) as rig, softphone(tls={"ca": tls["ca"]}, transport="tls") as phone:
        caller = await phone.dial(f"sips:ivr@127.0.0.1:{rig.endpoint.stack.transports.ports['tls']}")
        offers = rig.received("INVITE")
        assert [re.search(r"RTP/\w+", offer)[0] for offer in offers] == profiles
        assert all(("a=crypto" in offer) == ("SAVP" in offer) for offer in offers)
        (await rig.next_call()).play(prompt(20))
        await hears(PROMPT, caller.recording)


@asynchronous
async def test_required_srtp_and_client_certificates(tls):
    async with router(tls=tls | {"verify_clients": True}, srtp="required") as rig:
        port = rig.endpoint.stack.transports.ports["tls"]
        async with softphone(tls=tls, transport="tls") as trusted, softphone() as plain:
            await refused(plain, rig, 488)
            assert (await trusted.dial(f"sips:ivr@127.0.0.1:{port}")).stream.agreement.peer_key
        with suppress(OSError):
            reader, writer = await asyncio.open_connection(
                "127.0.0.1", port, ssl=ssl.create_default_context(cafile=tls["ca"])
            )
            writer.write(PING)
            assert await is_closed(reader)


@asynchronous
async def test_audio_follows_the_caller_through_nat_but_not_a_stray_sender():
    async with softphone() as phone, router() as rig:
        caller = await phone.dial(rig.uri())
        call = await rig.next_call()
        (port,) = rig.endpoint.media.ports
        speaking = asyncio.create_task(caller.say(hum(CALLER)))
        await hears(CALLER, call.heard)
        with socket.socket(type=socket.SOCK_DGRAM) as stray, socket.socket(type=socket.SOCK_DGRAM) as nat:
            for each in (stray, nat):
                each.bind(("127.0.0.1", 0))
                each.setblocking(False)
            loud = prompt(0.02).encoded("PCMU")
            for number in range(25):
                stray.sendto(rtp.build(False, 0, number, 160 * number, 99, loud), ("127.0.0.1", port))
                await asyncio.sleep(0.02)
            with pytest.raises(BlockingIOError):
                stray.recv(999)
            assert seconds_of(PROMPT, call.heard()) == 0

            # This caller's SDP names a port that its packets do not come from.
            second = await phone.dial(rig.uri(), network=Translated(nat))
            assert rtp.parse(await asyncio.get_running_loop().sock_recv(nat, 999))
            second.hang_up()
        caller.hang_up()
        await speaking


class Translated:
    def __init__(self, nat):
        self.wrap = lambda send: nat.sendto
