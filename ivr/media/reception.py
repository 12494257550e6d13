"""Loss and jitter of the packets that a stream receives (RFC 3550, appendices A.1, A.3 and A.8)."""

from engine.speech.audio import RATE
from ivr.media.rtp import Packet, sequence_gap, timestamp_gap

MAX_DROPOUT = 3000
MAX_MISORDER = 100
"""Packets. A longer step forwards or back is the sender starting again."""
MAX_DELAY_STEP = RATE


class Reception:
    """The public counters are those of the current source, as RTCP reports them."""

    def __init__(self) -> None:
        self.ssrc: int | None = None
        self.highest = self.received = 0
        self.jitter = 0.0
        """The running estimate, in samples."""
        self._first = 1
        self._earlier_expected = self._earlier_lost = 0
        self._previous: tuple[int, float] | None = None
        self._variation = 0.0
        self._intervals = 0

    @property
    def expected(self) -> int:
        return self.highest - self._first + 1

    @property
    def lost(self) -> int:
        return max(0, self.expected - self.received)

    @property
    def loss(self) -> float | None:
        """The share of the whole call's packets that never came; None if none did."""
        expected = self._earlier_expected + self.expected
        return (self._earlier_lost + self.lost) / expected if expected else None

    @property
    def mean_jitter(self) -> float | None:
        """Seconds, over the whole call."""
        return self._variation / self._intervals / RATE if self._intervals else None

    def count(self, packet: Packet, arrived: float | None) -> None:
        """`arrived` is None for a packet that says nothing of timing, such as a key's."""
        step = sequence_gap(packet.sequence, self.highest)
        if packet.ssrc != self.ssrc or not -MAX_MISORDER < step < MAX_DROPOUT:
            self._earlier_expected += self.expected
            self._earlier_lost += self.lost
            self.ssrc, self.received, self._previous = packet.ssrc, 0, None
            self._first = self.highest = packet.sequence
        elif step > 0:
            self.highest += step
        elif step == 0:
            return
        self.received += 1
        if arrived is None:
            return
        # After a marker the timestamps may start anywhere: a PBX has changed the audio's source.
        if self._previous and not packet.marker:
            timestamp, then = self._previous
            variation = abs((arrived - then) * RATE - timestamp_gap(packet.timestamp, timestamp))
            if variation < MAX_DELAY_STEP:
                self.jitter += (variation - self.jitter) / 16
                self._variation += variation
                self._intervals += 1
        self._previous = packet.timestamp, arrived
