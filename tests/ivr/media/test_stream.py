"""Streams joined in memory."""

import itertools
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ivr.media import rtp
from ivr.media.clip import Clip
from ivr.media.jitter import JitterBuffer
from ivr.media.latch import Latch
from ivr.media.sdp import Agreement
from ivr.media.srtp import Key
from ivr.media.stream import Relay, Stream
from ivr.net.address import HostPort
from tests.ivr.telephony.rig import hum, seconds_of

PEER = HostPort("8.8.8.8", 4000)
PLAIN = Agreement(PEER, {0: "PCMU"}, 101)
KEY = Key("AES_CM_128_HMAC_SHA1_80", bytes(range(30)))
SECURE = replace(PLAIN, own_key=KEY, peer_key=KEY)


class End(Stream):
    def __init__(self, agreement):
        self.sent, self.keys, self.audio, self.other = [], [], [np.zeros(0)], None
        self.reports = []
        super().__init__(
            lambda packet, address: self.sent.append(packet), lambda *sent: self.reports.append(sent)
        )
        self.configure(agreement, [], 0)
        self.sink = JitterBuffer(self.audio.append)
        self.on_key = lambda key, source: self.keys.append(key)
        self.delivered = 0


def pair(agreement):
    a, b = End(agreement), End(agreement)
    a.other, b.other = b, a
    return a, b


def run(ends, ticks):
    for tick in ticks:
        for end in ends:
            end.sender.tick(tick / 50)
            end.sender.half_tick(tick / 50 + 0.01)
        for end in ends:
            for packet in end.sent[end.delivered :]:
                end.other.receive(packet, PEER, tick / 50)
            end.delivered = len(end.sent)
            end.poll(tick / 50)


@pytest.mark.parametrize("ms", [10, 20, 30, 40, 60])
def test_packets_keep_their_time_and_a_clip_is_reported_after_its_last(ms):
    a, b = pair(replace(PLAIN, packet_ms=ms))
    played = []
    a.sender.player.on_played = lambda clip: played.append(len(a.sent))
    a.sender.player.play(Clip(hum(600, 0.605)))
    run([a, b], range(60))
    packets = [rtp.parse(packet) for packet in a.sent]
    assert (len(packets), played) == (1200 // ms, [600 // ms + 1])
    assert {(y.sequence - x.sequence, y.timestamp - x.timestamp) for x, y in itertools.pairwise(packets)} == {
        (1, 8 * ms)
    }
    assert seconds_of(600, np.concatenate(b.audio)) == pytest.approx(0.6)


@pytest.mark.parametrize("ms", [10, 20, 30, 40, 50, 60])
def test_packets_leave_evenly(ms):
    end, times = End(replace(PLAIN, packet_ms=ms)), []
    for now in range(0, 1000, 10):
        (end.sender.half_tick if now % 20 else end.sender.tick)(now / 1000)
        times += [now] * (len(end.sent) - len(times))
    assert {later - earlier for earlier, later in itertools.pairwise(times)} == {ms}


def test_pause_rewind_and_hold_lose_nothing_of_a_clip():
    a, b = pair(PLAIN)
    player = a.sender.player
    player.play(Clip(hum(600, 1)))
    run([a, b], range(20))
    player.paused = True
    run([a, b], range(20, 30))
    player.resume(rewind=0.1)
    a.configure(replace(PLAIN, held=True), [], 0.6)
    run([a, b], range(30, 60))
    assert (len(a.sent), player.position) == (30, 0.3)
    a.configure(PLAIN, [], 1.2)
    run([a, b], range(60, 120))
    assert seconds_of(600, np.concatenate(b.audio)) == pytest.approx(1.1, abs=0.03)


@pytest.mark.parametrize(
    "agreement", [PLAIN, SECURE, replace(PLAIN, event_type=96), replace(PLAIN, event_type=None)]
)
def test_keys_arrive_once_by_the_agreed_way(agreement):
    a, b = pair(agreement)
    for key in "11*D":
        a.sender.press(key)
    run([a, b], range(60))
    b.report_key("D", "info")
    assert b.keys == list("11*D")


def test_srtp_hides_the_audio_drops_forgeries_and_survives_a_wrap_and_a_reinvite():
    a, b = pair(SECURE)
    b.sink = Relay(End(PLAIN))
    run([a], range(66_000))
    assert a.sent[0][12:172] != b"\xff" * 160
    b.configure(SECURE, [], 1320)
    b.receive(a.sent[-1], PEER, 1321)
    b.receive(rtp.build(False, 0, 1, 1, 1, bytes(170)), PEER, 1321)
    assert b.heard_at == 65_999 / 50
    run([a], [66_100])
    assert b.heard_at == 1322


@pytest.mark.parametrize(
    "far", [PLAIN, SECURE, Agreement(PEER, {8: "PCMA"}, 96), Agreement(PEER, {9: "G722"})]
)
def test_a_relay_keeps_one_timeline_through_prompts_keys_and_silence(far):
    (caller, inner), (outer, agent) = pair(PLAIN), pair(far)
    ends = [caller, inner, outer, agent]
    caller.sender.player.play(Clip(hum(600)))
    run(ends, range(10))
    inner.sink = Relay(outer)
    run(ends, range(10, 60))
    outer.sender.press("5")
    run(ends, range(60, 110))
    run(ends[1:], range(110, 160))
    assert seconds_of(600, np.concatenate(agent.audio)) == pytest.approx(1.8, abs=0.15)
    assert agent.keys == ["5"]
    headers = [rtp.HEADER.unpack_from(packet)[2:] for packet in outer.sent]
    assert all(y[0] - x[0] == 1 and y[1] >= x[1] and y[2] == x[2] for x, y in itertools.pairwise(headers))
    assert len(headers) > 130


def offer_packets(latch, source, at, ssrc=1, count=5):
    return [latch.admits(source, rtp.Packet(False, 0, n, 0, ssrc, b"x"), at + n / 50) for n in range(count)][
        -1
    ]


def test_behind_nat_audio_goes_where_the_callers_comes_from_and_stays_there():
    latch = Latch(HostPort("10.0.0.5", 4000), ["8.8.8.8"], now=0)
    assert offer_packets(latch, ("9.9.9.9", 1), 0)
    assert offer_packets(latch, ("8.8.8.8", 61000), 0.2)  # The signalling host outranks it.
    assert not offer_packets(latch, ("9.9.9.9", 1), 0.4)
    assert not offer_packets(latch, ("8.8.8.8", 61002), 60, ssrc=2)
    assert latch.destination == ("8.8.8.8", 61000)
    assert offer_packets(latch, ("8.8.8.8", 61004), 61)  # Its NAT has moved it.


@pytest.mark.parametrize(("declared", "at"), [("8.8.8.8", 0), ("127.0.0.1", 0), ("10.0.0.5", 4)])
def test_a_stranger_is_not_followed_even_while_the_caller_is_silent(declared, at):
    latch = Latch(HostPort(declared, 4000), [], now=0)
    assert not offer_packets(latch, ("9.9.9.9", 1), at, count=50)
    assert latch.destination == (declared, 4000)


def test_one_stray_packet_and_the_former_address_move_nothing():
    latch = Latch(PEER, [], now=0, former=("8.8.8.8", 2000))
    assert not offer_packets(latch, ("8.8.8.8", 3000), 0, count=1)
    assert not offer_packets(latch, ("8.8.8.8", 2000), 0)
    assert latch.destination == PEER


def test_csrcs_extensions_and_padding_are_skipped():
    packet = b"\xb1" + rtp.build(True, 8, 1, 2, 3, b"csrc\xbe\xde\0\1ext.voice\0\2")[1:]
    assert rtp.parse(packet) == rtp.Packet(True, 8, 1, 2, 3, b"voice")


HEADED = st.builds(
    lambda flags, kind, rest: bytes([flags, kind]) + rest,
    st.sampled_from([0x80, 0x80, 0x90, 0xA1, 0xBF]),
    st.sampled_from([0, 9, 13, 101, 0xC8]),
    st.binary(min_size=8, max_size=200),
)


@settings(max_examples=300, deadline=None, derandomize=True)
@given(st.lists(HEADED | st.binary(), max_size=20), st.sampled_from([101, None]), st.booleans())
def test_a_stream_recovers_from_any_packets(junk, event_type, relayed):
    a, b = pair(Agreement(PEER, {0: "PCMU", 9: "G722"}, event_type))
    own = b.sink
    b.sink = Relay(End(SECURE)) if relayed else own
    for data in junk:
        b.receive(data, PEER, 0)
    b.sink = own
    a.sender.player.play(Clip(hum(600, 0.5)))
    run([a, b], range(1, 40))
    assert sum(seconds_of(600, samples) for samples in b.audio) == pytest.approx(0.5)
