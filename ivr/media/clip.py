"""A sound that many calls can play."""

from engine.speech.audio import RATE, Samples
from ivr.media.codecs import Codec, encoder


class Clip:
    """It is encoded once for each codec, so playing it costs a slice for each packet."""

    def __init__(self, samples: Samples) -> None:
        self.samples = samples
        self._encoded: dict[Codec, bytes] = {}

    @property
    def seconds(self) -> float:
        return len(self.samples) / RATE

    def encoded(self, codec: Codec) -> bytes:
        if codec not in self._encoded:
            self._encoded[codec] = encoder(codec)(self.samples)
        return self._encoded[codec]
