"""Loss, jitter and the reports that carry them, on virtual time."""

import itertools
import random
import struct
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ivr.media import rtp
from ivr.media.srtp import Cipher
from ivr.net.address import HostPort
from tests.ivr.media.test_stream import KEY, PEER, PLAIN, SECURE, End, pair, run


def feed(end, numbers, ssrc=7, delay=lambda number: 0):
    for number in numbers:
        packet = rtp.build(False, 0, 65_500 + number, 160 * number, ssrc, bytes(160))
        end.receive(packet, PEER, number / 50, number / 50 + delay(number))


def test_loss_is_counted_across_a_wrap_reordering_and_a_change_of_source():
    end = End(PLAIN)
    assert (end.reception.loss, end.reception.mean_jitter) == (None, None)
    feed(end, [0, 2, 1, 3, 3, *range(14, 100)])
    assert end.reception.loss == 0.1
    feed(end, range(5000, 5100), ssrc=8)
    assert (end.reception.loss, end.reception.mean_jitter) == (0.05, pytest.approx(0, abs=1e-9))


def test_jitter_is_the_mean_change_of_delay():
    end, chance = End(PLAIN), random.Random(1)
    feed(end, range(3000), delay=lambda number: chance.uniform(0, 0.03))
    assert end.reception.mean_jitter == pytest.approx(0.01, rel=0.05)


def test_a_report_says_what_was_sent_and_received():
    end = End(PLAIN)
    for tick in range(50):
        end.sender.tick(tick / 50)
    feed(end, [number for number in range(100) if number % 4 != 1], delay=lambda number: number % 2 / 100)
    end.receive_rtcp(
        struct.pack("!BBHIQIII", 0x80, 200, 6, 7, 0x1111222233334444, 0, 0, 0), (PEER.host, 9), 1.5
    )
    end.poll(2)
    ((report, address),) = end.reports
    assert address == (PEER.host, 9)
    assert struct.unpack_from("!BBHI", report) == (0x81, 200, 12, rtp.parse(end.sent[0]).ssrc)
    assert struct.unpack_from("!III", report, 16) == (rtp.parse(end.sent[-1]).timestamp + 160, 50, 8000)
    block = struct.unpack_from("!6I", report, 28)
    assert block == (7, 64 << 24 | 25, 65_599, pytest.approx(53, abs=5), 0x22223333, 32768)
    assert (report[52:56], report[60:62], len(report)) == (b"\x81\xca\x00\x06", b"\x01\x10", 80)


@pytest.mark.parametrize(
    ("agreement", "kind", "port"),
    [
        (PLAIN, 200, 4001),
        (replace(PLAIN, held=True), 201, 4001),
        (replace(PLAIN, rtcp=HostPort(PEER.host, 5555)), 200, 5555),
        (SECURE, 200, 4001),
    ],
)
def test_reports_leave_at_most_five_seconds_apart(agreement, kind, port):
    (a, b), times = pair(agreement), [0]
    a.receive_rtcp(b"\x80\xc9\0\1ssrc", ("9.9.9.9", 1), 0)
    for tick in range(1500):
        run([a, b], [tick])
        times += [tick / 50] * (len(a.reports) + 1 - len(times))
    assert max(later - earlier for earlier, later in itertools.pairwise([*times, 30])) < 5
    assert {(report[1], address) for report, address in a.reports} == {(kind, (PEER.host, port))}
    if agreement.own_key:
        assert b"\x81\xca\x00\x06" in Cipher(KEY, sending=False).apply(a.reports[0][0], rtcp=True)
        assert b"\x81\xca\x00\x06" not in a.reports[0][0]


@given(
    st.lists(st.tuples(st.integers(0, 70_000), st.sampled_from([7, 8]), st.binary(max_size=40)), max_size=20),
    st.sampled_from([b"", b"\x80\xc8", b"\x81\xc9"]),
)
def test_any_packets_give_a_well_formed_report(steps, start):
    end = End(PLAIN)
    for index, (number, ssrc, junk) in enumerate(steps, 1):
        feed(end, [number], ssrc)
        end.receive_rtcp(start + junk, PEER, 5 * index)
        end.poll(5 * index)
        report = end.reports[-1][0]
        assert report[4 * (report[3] + 1) + 1] == 202
        assert 0 <= end.reception.loss < 1
