"""Turns packets into one unbroken run of samples.

Nobody listens to this audio as it comes, so there is no playout delay: a packet that is next in line is
handed on at once, and only a gap is waited for. When nothing comes at all, silence is made up in real time.
"""

from collections.abc import Callable

import numpy as np

from engine.speech.audio import RATE, Samples
from ivr.media.codecs import Codec, Decoders
from ivr.media.concealment import HISTORY, conceal
from ivr.media.rtp import Packet, sequence_gap, timestamp_gap

REORDER_SECONDS = 0.05
UNDERRUN_SECONDS = 0.09
"""Beyond the length of a packet. It covers jitter with one lost packet, and is shorter than any pause."""
LONGEST_GAP = RATE // 5
LONGEST_DELAY = RATE
MAX_WAITING = 64
BURST = 3 * RATE
"""Audio may come this far ahead of one and a half times real time. More is dropped."""
STEP = 80


class JitterBuffer:
    def __init__(self, deliver: Callable[[Samples], None]) -> None:
        self._deliver = deliver
        self._decoders = Decoders()
        self._ssrc: int | None = None
        self._sequence = 0
        self._next = 0
        self._waiting: dict[int, tuple[float, Codec, bytes]] = {}
        self._previous = self._latest = np.zeros(2 * STEP, np.float32)
        self._covered_until: float | None = None
        self._padding = 0
        self._allowance = float(BURST)
        self._polled_at = 0.0

    def push(self, packet: Packet, codec: Codec, now: float) -> None:
        if self._allowance < len(packet.payload):
            return
        self._allowance -= len(packet.payload)
        gap = timestamp_gap(packet.timestamp, self._next)
        newest = sequence_gap(packet.sequence, self._sequence) > 0
        # A late packet is old in both counters. Otherwise the sender has started its clock again.
        if packet.ssrc != self._ssrc or (gap < 0 and (newest or gap < -LONGEST_DELAY)):
            while self._waiting:
                self._skip_gap(now)
            self._ssrc, self._next, gap, newest = packet.ssrc, packet.timestamp, 0, True
        if newest:
            self._sequence = packet.sequence
        if gap == 0:
            self._release(self._decoders[codec](packet.payload), now)
        elif gap > 0:
            self._waiting.setdefault(self._next + gap, (now, codec, packet.payload))
            if len(self._waiting) > MAX_WAITING:
                self._skip_gap(now)

    def poll(self, now: float) -> None:
        if self._covered_until == now and not self._waiting and self._allowance > BURST - RATE // 2:
            return  # The usual tick: its packet has come, and the allowance can be made up later.
        self._allowance = min(BURST, self._allowance + 1.5 * RATE * (now - self._polled_at))
        self._polled_at = now
        while self._waiting and now - min(entry[0] for entry in self._waiting.values()) >= REORDER_SECONDS:
            self._skip_gap(now)
        if self._covered_until is None:
            self._covered_until = now
        idle = now - self._covered_until
        if not self._waiting and (self._padding or idle >= len(self._latest) / RATE + UNDERRUN_SECONDS):
            count = min(round(idle * RATE) // STEP * STEP, BURST)
            if count > 0:
                self._covered_until = max(self._covered_until + count / RATE, now - UNDERRUN_SECONDS)
                self._padding += count
                self._deliver(np.zeros(count, np.float32))

    def _skip_gap(self, now: float) -> None:
        timestamp = min(self._waiting)
        _, codec, payload = self._waiting.pop(timestamp)
        samples = self._decoders[codec](payload)
        missing = max(0, min(timestamp - self._next - self._padding, LONGEST_GAP, int(self._allowance)))
        self._allowance -= missing
        if missing and self._padding:
            self._deliver(np.zeros(missing, np.float32))
        elif missing:
            self._deliver(
                conceal(np.concatenate([self._previous, self._latest])[-HISTORY:], missing, samples)
            )
        self._next = timestamp
        self._release(samples, now)

    def _release(self, samples: Samples, now: float) -> None:
        self._covered_until, self._padding = now, 0
        while True:
            self._previous, self._latest = self._latest, samples
            self._next += len(samples)
            self._deliver(samples)
            if self._next not in self._waiting:
                return
            _, codec, payload = self._waiting.pop(self._next)
            samples = self._decoders[codec](payload)
