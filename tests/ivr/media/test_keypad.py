import struct
from pathlib import Path

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from ivr.media import rtp
from ivr.media.codecs import decoder, encoder
from ivr.media.keypad import EVENT, KEYS, EventDetector, ToneDetector
from ivr.media.tones import KEY_COLUMNS, KEY_GRID, KEY_ROWS, ringback, tone
from tests.peers.process import require

CAPTURES = Path("/usr/share/sip-tester")


def detect(packets):
    detector = EventDetector()
    return "".join(detector.push(packet, time) or "" for time, packet in packets)


def press(key, start, ticks, marker=True, ends=3, restamp=False):
    packets, timestamp, duration = [], start * 160, 0
    for tick in range(ticks + ends):
        if tick < ticks:
            if duration + 160 > 0xFFFF:
                timestamp, duration = timestamp + duration, 0
            duration += 160
        stamp = timestamp + (duration - 160 if restamp else 0)
        payload = EVENT.pack(KEYS.index(key), 0x80 * (tick >= ticks), duration)
        packets.append(((start + tick) / 50, rtp.Packet(marker and not tick, 101, 0, stamp, 1, payload)))
    return packets


@settings(max_examples=300, deadline=None, derandomize=True)
@given(
    st.lists(
        st.tuples(st.sampled_from("11#"), st.sampled_from([2, 5, 60, 450]), st.integers(3, 40)), max_size=5
    ),
    st.booleans(),
    st.sampled_from([0, 1, 3]),
    st.sampled_from(["", "first lost", "swapped", "restamped"]),
)
def test_one_digit_for_each_press(presses, marker, ends, fault):
    packets, start = [], 0
    for key, ticks, pause in presses:
        own = press(key, start, ticks, marker, ends, restamp=fault == "restamped" and ticks < 400)
        packets += own[fault == "first lost" :]
        start += ticks + pause
    if fault == "swapped":
        for at in range(1, len(packets) - 1, 2):
            (early, first), (late, second) = packets[at : at + 2]
            if late - early < 0.2:
                packets[at : at + 2] = (late, second), (late, first)
    assert detect(packets) == "".join(key for key, _, _ in presses)


def test_sipps_captures_of_a_real_gateway():
    require("sipp", present=CAPTURES.exists())
    packets = []
    for number, name in enumerate(["1", "1", "9", "0", "star", "pound", "2"]):
        data, at = (CAPTURES / f"dtmf_2833_{name}.pcap").read_bytes(), 24
        while at < len(data):
            length = struct.unpack_from("<I", data, at + 8)[0]
            packets.append((number + at / 5000, rtp.parse(data[at + 16 + 42 : at + 16 + length])))
            at += 16 + length
    assert detect(packets) == "1190*#2"


def hear(samples, codec="PCMA"):
    detector, samples = ToneDetector(), decoder(codec)(encoder(codec)(samples.astype(np.float32)))
    return "".join(key for at in range(0, len(samples), 160) for key in detector.push(samples[at : at + 160]))


@settings(max_examples=300, deadline=None, derandomize=True)
@given(
    keys=st.text(KEY_GRID, min_size=1, max_size=4),
    seconds=st.sampled_from([0.04, 0.1, 1.5]),
    level=st.sampled_from([0.03, 0.3]),
    twist=st.sampled_from([0.5, 1, 1.5]),
    detune=st.sampled_from([0.99, 1, 1.01]),
    offset=st.integers(0, 101),
    codec=st.sampled_from(["PCMU", "G722"]),
)
def test_tones(keys, seconds, level, twist, detune, offset, codec):
    parts = [np.zeros(offset)]
    for key in keys:
        row, column = divmod(KEY_GRID.index(key), 4)
        low = tone((KEY_ROWS[row] * detune,), seconds, level)
        parts += [low + tone((KEY_COLUMNS[column] * detune,), seconds, level * twist), np.zeros(400)]
    samples = np.concatenate(parts)
    assert hear(samples + np.random.default_rng(0).normal(0, level / 20, len(samples)), codec) == keys


def test_a_drop_out_is_not_a_second_press():
    samples = tone((697, 1209), 0.4)
    samples[1000:1080] = 0
    assert hear(samples) == "1"


def test_other_sounds_are_not_keys():
    vowels = [tone(tuple(range(pitch, 3000, pitch)), 0.1, 0.03) for pitch in range(90, 400, 3)]
    others = [ringback("us").samples, tone((697,), 1), tone((697, 1209), 0.015), tone((735, 1270), 1)]
    assert hear(np.concatenate(vowels + others)) == ""
