import random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ivr.media.codecs import decoder, encoder, transcoder
from ivr.media.jitter import JitterBuffer
from ivr.media.rtp import Packet
from ivr.media.tones import tone

VOICE = tone((130, 260, 390, 650), 2, 0.1)
SENT = encoder("PCMU")(VOICE)
HEARD = decoder("PCMU")(SENT)


def packets(size=160, sequence=0, timestamp=0, ssrc=1, start=0.0):
    return [
        (
            start + at / 8000,
            Packet(False, 0, (sequence + n) % 2**16, (timestamp + at) % 2**32, ssrc, SENT[at : at + size]),
        )
        for n, at in enumerate(range(0, len(SENT), size))
    ]


def play(arrivals, seconds):
    out = [np.zeros(0, np.float32)]
    buffer, waiting = JitterBuffer(out.append), sorted(arrivals, key=lambda pair: pair[0])
    for tick in range(round(seconds * 50)):
        while waiting and waiting[0][0] <= tick / 50:
            buffer.push(waiting.pop(0)[1], "PCMU", tick / 50)
        buffer.poll(tick / 50)
    return np.concatenate(out)


def decibels(clean, noisy):
    return 10 * np.log10(np.sum(clean**2) / np.sum((clean - noisy) ** 2))


@pytest.mark.parametrize(("codec", "silence", "loudest"), [("PCMU", 0xFF, 0x80), ("PCMA", 0xD5, 0xAA)])
def test_g711_is_the_standards(codec, silence, loudest):
    assert encoder(codec)(np.array([0, 1, 2], np.float32)) == bytes([silence, loudest, loudest])
    assert decibels(VOICE, decoder(codec)(encoder(codec)(VOICE))) > 35


@pytest.mark.parametrize("codec", ["PCMA", "G722"])
def test_transcoding(codec):
    assert decibels(VOICE[200:], decoder(codec)(transcoder("PCMU", codec)(SENT))[200:]) > 28


@settings(max_examples=100, deadline=None, derandomize=True)
@given(st.sampled_from([80, 160, 240, 480]), st.integers(), st.booleans())
def test_jitter_repeats_and_wrapping_counters_change_nothing(size, seed, wrapping):
    chance = random.Random(seed)
    first, *rest = packets(size, 2**16 - 20 if wrapping else 7, 2**32 - 3000 if wrapping else 7)
    copies = [(time + chance.uniform(0, 0.04), p) for time, p in rest]
    copies += [(time + 0.3, packet) for time, packet in rest[::9] if time < 1.6]
    assert np.array_equal(play([first, *copies], 2.1)[: len(HEARD)], HEARD)


def test_lost_packets_are_filled_in_pitch():
    heard = play([pair for n, pair in enumerate(packets()) if n % 10 != 5], 2.05)
    assert len(heard) == len(HEARD)
    assert decibels(HEARD, heard) > 22  # Zeros would give 10.


@pytest.mark.parametrize(
    "change", [{"ssrc": 2}, {"sequence": 100}, {"sequence": 100, "timestamp": 15_000}, {"sequence": 60_000}]
)
def test_a_sender_that_starts_afresh_loses_nothing(change):
    assert np.array_equal(play(packets() + packets(start=2, **change), 4.02), np.tile(HEARD, 2))


def test_silence_without_packets_passes_in_real_time():
    assert len(play([], 5)) == pytest.approx(5 * 8000, abs=200)
    heard = play(packets() + packets(sequence=100, timestamp=5 * 8000, start=5), 7.02)
    assert len(heard) == pytest.approx(7 * 8000, abs=200)
    assert np.array_equal(heard[-len(HEARD) :], HEARD)
    assert not heard[len(HEARD) : -len(HEARD)].any()


def test_packets_held_up_by_the_network_are_all_heard():
    heard = play([(max(time, 1.0) if time > 0.5 else time, p) for time, p in packets()], 2.02)
    assert np.array_equal(heard[heard != 0], HEARD[HEARD != 0])


@settings(max_examples=100, deadline=None, derandomize=True)
@given(
    st.lists(
        st.tuples(st.floats(0, 1), st.integers(0, 9), st.integers(0, 2**32 - 1), st.binary(min_size=1)),
        max_size=8,
    ),
    st.integers(1, 40),
)
def test_no_packets_can_make_much_more_audio_than_time_has_passed(wild, copies):
    arrivals = [
        (time, Packet(False, 0, sequence + n, (timestamp + 5000 * n) % 2**32, sequence % 2, payload))
        for time, sequence, timestamp, payload in wild
        for n in range(copies)
    ]
    heard = play(arrivals, 2)
    assert len(heard) < 8 * 8000
    assert np.isfinite(heard).all()
