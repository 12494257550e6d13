import re

import pytest
from hypothesis import given, settings

from ivr.media import rtp
from ivr.media.keypad import event_payloads
from ivr.media.sdp import Negotiator
from ivr.media.stream import Stream
from ivr.net.address import HostPort
from ivr.sip.message import Refusal
from tests.ivr.sip.test_message import damaged

KEY = "a=crypto:7 AES_CM_128_HMAC_SHA1_32 inline:" + "A" * 40


def offer(*lines, address="IP4 192.0.2.1"):
    return "\r\n".join(
        ["v=0", f"o=- 1 1 IN {address}", "s=-", f"c=IN {address}", "t=0 0", *lines, ""]
    ).encode()


def negotiator(encryption="off"):
    return Negotiator(HostPort("192.0.2.2", 5000), ["PCMU", "PCMA", "G722"], encryption)


def test_the_answer_keeps_the_offers_order_numbers_and_streams():
    ours = negotiator()
    events = ["a=rtpmap:97 telephone-event/48000", "a=rtpmap:96 telephone-event/8000"]
    answer = ours.answer(
        offer("m=video 6 RTP/AVP 31", "m=audio 4 RTP/AVP 18 9 8 0 97 96", *events, "m=audio 8 RTP/AVP 0")
    )
    streams = [line for line in answer.decode().splitlines() if line.startswith("m=")]
    assert streams == ["m=video 0 RTP/AVP 31", "m=audio 5000 RTP/AVP 8 96", "m=audio 0 RTP/AVP 0"]
    assert (ours.agreement.codecs, ours.agreement.event_type) == ({8: "PCMA"}, 96)
    assert ours.offer().count(b"m=") == 3


def test_the_version_rises_only_with_a_change():
    ours = negotiator()
    offers = [offer(f"m=audio 4 RTP/AVP {codec}") for codec in (0, 0, 8)]
    assert [ours.answer(each).split()[3] for each in offers] == [b"1", b"1", b"2"]


@pytest.mark.parametrize(
    ("description", "held", "direction"),
    [
        (offer("m=audio 4 RTP/AVP 0", "a=sendonly"), True, b"a=recvonly"),
        (offer("a=inactive", "m=audio 4 RTP/AVP 0"), True, b"a=inactive"),
        (offer("a=inactive", "m=audio 4 RTP/AVP 0", "a=sendrecv"), False, b"a=sendrecv"),
        (offer("m=audio 4 RTP/AVP 0", "a=recvonly"), False, b"a=sendonly"),
        (offer("m=audio 4 RTP/AVP 0", address="IP4 0.0.0.0"), True, b"a=sendrecv"),
    ],
)
def test_hold(description, held, direction):
    ours = negotiator()
    assert direction in ours.answer(description)
    assert ours.agreement.held == held


@pytest.mark.parametrize(
    ("lines", "ms"),
    [("ptime:30", 30), ("ptime:120", 60), ("ptime:3", 10), ("maxptime:10", 10), ("ptime:x", 20)],
)
def test_packet_time(lines, ms):
    assert f"a=ptime:{ms}".encode() in negotiator().answer(offer("m=audio 4 RTP/AVP 0", f"a={lines}"))


@pytest.mark.parametrize(
    ("encryption", "description", "why"),
    [
        ("off", offer("m=audio 4 RTP/AVP 18"), "no common codec"),
        ("off", offer("m=audio 0 RTP/AVP 0"), "no audio"),
        ("off", offer("m=audio 70000 RTP/AVP 0"), "no audio"),
        ("off", offer("m=audio 4 RTP/AVP 0", address="IP4 224.0.0.1"), "unicast"),
        ("off", offer("m=audio 4 RTP/AVP 0", address="IP6 2001:db8::1"), "IPv6"),
        ("off", offer("m=audio 4 RTP/SAVP 0", KEY), "needs TLS"),
        ("optional", offer("m=audio 4 RTP/SAVP 0"), "no usable SRTP key"),
        ("optional", offer("m=audio 4 RTP/SAVP 0", KEY + " UNENCRYPTED_SRTP"), "no usable SRTP key"),
        ("optional", offer("m=audio 4 UDP/TLS/RTP/SAVPF 0"), "SDES"),
        ("required", offer("m=audio 4 RTP/AVP 0"), "required"),
    ],
)
def test_what_cannot_be_honoured_is_488(encryption, description, why):
    with pytest.raises(Refusal, match=why) as refusal:
        negotiator(encryption).answer(description)
    assert refusal.value.status == 488


def test_keys_are_sent_only_where_they_may_be():
    best_effort = offer("m=audio 4 RTP/AVP 0", KEY + "|2^31")
    assert b"crypto" not in negotiator("off").answer(best_effort) + negotiator("off").offer()
    assert b"a=crypto:7 AES_CM_128_HMAC_SHA1_32 inline:" in negotiator("optional").answer(best_effort)


def test_each_crypto_line_has_its_own_key_and_the_chosen_one_is_used():
    ours, theirs = negotiator("required"), negotiator("required")
    description = ours.offer()
    assert len(set(re.findall(rb"inline:\S+", description))) == 2
    ours.accept(theirs.answer(re.sub(rb"a=crypto:1 .*\n", b"", description)))
    assert ours.agreement.own_key == theirs.agreement.peer_key
    assert ours.agreement.own_key.suite == "AES_CM_128_HMAC_SHA1_32"


def keys_heard(agreement, payload_type):
    stream, keys = Stream(None, None), []
    stream.configure(agreement, [], 0)
    stream.on_key = lambda key, source: keys.append(key)
    stream.receive(rtp.build(True, payload_type, 1, 1, 1, event_payloads("5", 160)[0]), agreement.remote, 0)
    return keys


def test_an_answer_with_other_numbers_is_sent_to_by_those_and_heard_by_either():
    ours = negotiator()
    ours.offer()
    ours.accept(offer("m=audio 4 RTP/AVP 97 96", "a=rtpmap:97 PCMU/8000", "a=rtpmap:96 telephone-event/8000"))
    assert (ours.agreement.codecs, ours.agreement.event_type) == ({97: "PCMU"}, 96)
    assert [keys_heard(ours.agreement, number) for number in (101, 96, 102)] == [["5"], ["5"], []]
    assert ours.agreement.incoming()[0] == "PCMU"


@pytest.mark.parametrize("rates", [(8000, 48000), (16000, 8000)])
def test_one_number_at_two_rates_carries_keys(rates):
    ours = negotiator()
    lines = [f"a=rtpmap:101 telephone-event/{rate}" for rate in rates]
    assert b"a=rtpmap:101 telephone-event/8000" in ours.answer(offer("m=audio 4 RTP/AVP 0 101 101", *lines))
    assert keys_heard(ours.agreement, 101) == ["5"]


RICH = offer(
    "m=audio 4 RTP/SAVP 9 0 96",
    "a=rtpmap:96 telephone-event/8000",
    "a=fmtp:96 0-15",
    "a=ptime:30",
    "a=rtcp:9",
    KEY,
)


@settings(max_examples=1000, deadline=None, derandomize=True)
@given(damaged([RICH]))
def test_a_damaged_offer_is_refused_or_gives_a_stream_that_works(description):
    ours, packets = negotiator("optional"), []
    try:
        answer = ours.answer(description)
    except Refusal as refusal:
        assert (refusal.status, ours.agreement) == (488, None)
        return
    negotiator("optional").accept(answer)
    stream = Stream(lambda packet, address: packets.append(packet), None)
    stream.configure(ours.agreement, [], 0)
    for _ in range(3):
        stream.sender.tick(0)
    assert bool(packets) != ours.agreement.held
