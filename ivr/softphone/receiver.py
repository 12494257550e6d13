"""What a softphone hears, and when it arrived."""

from array import array
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from engine.speech.audio import RATE, Samples
from ivr.media.codecs import Codec, Decoders
from ivr.media.rtp import Packet
from ivr.media.tones import SILENCE

AUDIBLE = 10 ** (-50 / 10)
"""Mean square: 50 dB below full scale."""
MERGE_SECONDS = 0.1


class ReceivedAudio(NamedTuple):
    time: float
    samples: Samples


@dataclass
class Sound:
    start: float
    end: float


class AudioReceiver:
    """A sink for a stream. Times are those of time.monotonic()."""

    def __init__(self, record: bool, on_sound: Callable[[], None]) -> None:
        self.heard: list[ReceivedAudio] = []
        self.sounds: list[Sound] = []
        self.arrivals = array("d")
        self._record = record
        self._on_sound = on_sound
        self._decoders = Decoders()

    def push(self, packet: Packet, codec: Codec, now: float) -> None:
        self.arrivals.append(now)
        if not self._record and codec != "G722" and SILENCE.encoded(codec).startswith(packet.payload):
            return
        samples = self._decoders[codec](packet.payload)
        if self._record:
            self.heard.append(ReceivedAudio(now, samples))
        if samples.dot(samples) < AUDIBLE * len(samples):
            return
        end = now + len(samples) / RATE
        if self.sounds and now - self.sounds[-1].end < MERGE_SECONDS:
            self.sounds[-1].end = end
        else:
            self.sounds.append(Sound(now, end))
        self._on_sound()

    def poll(self, now: float) -> None:
        pass

    def recording(self) -> Samples:
        return np.concatenate([np.zeros(0, np.float32), *(heard.samples for heard in self.heard)])
