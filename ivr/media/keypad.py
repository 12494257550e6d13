"""Key presses as RTP events (RFC 4733) and as tones. Each detector reports a press once, at its start."""

from struct import Struct

import numpy as np

from engine.speech.audio import RATE, Samples
from ivr.media.rtp import Packet, timestamp_gap
from ivr.media.tones import KEY_COLUMNS, KEY_GRID, KEY_ROWS

KEYS = "0123456789*#ABCD"
EVENT = Struct("!BBH")
END = 0x80
VOLUME = 10
LONGEST_SEGMENT = 0xFFFF
LATE_PACKET_SECONDS = 0.5


def event_payloads(key: str, step: int) -> list[bytes]:
    """A press of five steps, whose end is said three times."""
    code = KEYS.index(key)
    rising = [EVENT.pack(code, VOLUME, count * step) for count in range(1, 5)]
    return rising + 3 * [EVENT.pack(code, END | VOLUME, 5 * step)]


class EventDetector:
    """A press is known by its timestamp, since its marker bit and its end packets may be lost or left out."""

    def __init__(self) -> None:
        self._code = self._ssrc = -1
        self._timestamp = self._duration = 0
        self._ended = False
        self._heard_at = 0.0

    def push(self, packet: Packet, now: float) -> str | None:
        if len(packet.payload) < EVENT.size or packet.payload[0] >= len(KEYS):
            return None
        code, flags, duration = EVENT.unpack_from(packet.payload)
        ended = bool(flags & END)
        gap = timestamp_gap(packet.timestamp, self._timestamp)
        recent = now - self._heard_at < LATE_PACKET_SECONDS
        same_source = packet.ssrc == self._ssrc
        if same_source and recent and -10 * RATE < gap < 0:
            return None
        if not same_source or code != self._code:
            same = False
        elif gap == 0:
            same = recent or not packet.marker  # A replayed recording repeats its timestamps.
        elif self._ended:
            same = recent and ended and duration == self._duration and 0 < gap < duration
        elif self._duration > LONGEST_SEGMENT - RATE:  # A press of over 8 s goes on in a new segment.
            same = recent and not packet.marker and 0 < gap <= LONGEST_SEGMENT + RATE // 50
        else:  # Some senders stamp every packet afresh.
            same = recent and not packet.marker and 0 < gap <= max(self._duration, duration - self._duration)
        continues = same and gap == 0
        self._duration = max(duration, self._duration) if continues else duration
        self._ended = ended or (continues and self._ended)
        self._code, self._ssrc, self._timestamp, self._heard_at = code, packet.ssrc, packet.timestamp, now
        return None if same else KEYS[code]


BLOCK = 102
_PHASES = np.outer(np.arange(BLOCK), KEY_ROWS + KEY_COLUMNS) * (2 * np.pi / RATE)
_BASIS = (np.hstack([np.cos(_PHASES), np.sin(_PHASES)]) * np.sqrt(2 / BLOCK)).astype(np.float32)
_QUIETEST = BLOCK * 10 ** (-42 / 10)
_PURITY = 0.8
_TWIST = 10.0
_BLOCKS_TO_START = 2
_BLOCKS_TO_END = 3


class ToneDetector:
    """Hears tones of 40 ms and more. A drop-out of up to 10 ms does not make two presses of one."""

    def __init__(self) -> None:
        self._rest = np.zeros(0, np.float32)
        self._held: str | None = None
        self._candidate: str | None = None
        self._hits = self._misses = 0

    def push(self, samples: Samples) -> list[str]:
        samples = np.concatenate([self._rest, samples])
        whole = len(samples) // BLOCK * BLOCK
        self._rest = samples[whole:]
        pressed = []
        for start in range(0, whole, BLOCK):
            key = _key_in(samples[start : start + BLOCK])
            self._hits = self._hits + 1 if key == self._candidate else 1
            self._candidate = key
            self._misses = 0 if key == self._held else self._misses + 1
            if self._misses >= _BLOCKS_TO_END:
                self._held = None
            if key and key != self._held and self._hits >= _BLOCKS_TO_START:
                self._held, self._misses = key, 0
                pressed.append(key)
        return pressed


def _key_in(block: Samples) -> str | None:
    energy = float(block @ block)
    if energy < _QUIETEST:
        return None
    parts = np.square(block @ _BASIS)
    powers = (parts[:8] + parts[8:]).tolist()
    low, high = max(powers[:4]), max(powers[4:])
    if low + high < _PURITY * energy or max(low, high) > _TWIST * min(low, high):
        return None
    return KEY_GRID[4 * powers.index(low) + powers.index(high, 4) - 4]
