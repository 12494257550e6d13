"""G.711 and G.722 to and from float samples at 8 kHz.

All three codecs spend one byte on each tick of an 8 kHz RTP clock, so a payload's length is its duration.
G.722 is run on its lower band alone, which is the 8 kHz audio that the recognizer is tuned for.
"""

import io
from collections.abc import Callable
from functools import cache
from typing import Literal

import numpy as np
import soundfile
from G722 import G722
from numpy.typing import NDArray

from engine.speech.audio import RATE, Samples

Codec = Literal["PCMU", "PCMA", "G722"]
PAYLOAD_TYPES: dict[Codec, int] = {"PCMU": 0, "PCMA": 8, "G722": 9}

_SUBTYPES = {"PCMU": "ULAW", "PCMA": "ALAW"}
_FULL_SCALE = np.float32(32768)
_G722_BIT_RATE = 64000


@cache
def _tables(codec: Codec) -> tuple[NDArray[np.uint8], Samples]:
    """libsndfile's G.711 for every 16-bit sample and every byte."""
    raw = {"samplerate": RATE, "subtype": _SUBTYPES[codec], "format": "RAW"}
    encoded = io.BytesIO()
    soundfile.write(encoded, np.arange(65536, dtype=np.uint16).view(np.int16), **raw)
    decoded, _ = soundfile.read(io.BytesIO(bytes(range(256))), dtype="float32", channels=1, **raw)
    return np.frombuffer(encoded.getvalue(), np.uint8), decoded


def _to_pcm(samples: Samples) -> NDArray[np.int16]:
    return np.asarray(np.clip(samples * _FULL_SCALE, -32767, 32767), np.int16)


def encoder(codec: Codec) -> Callable[[Samples], bytes]:
    """For one stream: G.722 has a state."""
    if codec == "G722":
        state = G722(RATE, _G722_BIT_RATE)
        return lambda samples: bytes(state.encode(_to_pcm(samples)))
    table = _tables(codec)[0]
    return lambda samples: table.take(_to_pcm(samples).view(np.uint16)).tobytes()


def decoder(codec: Codec) -> Callable[[bytes], Samples]:
    """For one stream: G.722 has a state."""
    if codec == "G722":
        state = G722(RATE, _G722_BIT_RATE)
        return lambda payload: np.asarray(state.decode(payload), np.float32) / _FULL_SCALE
    table = _tables(codec)[1]
    return lambda payload: table.take(np.frombuffer(payload, np.uint8))


def transcoder(source: Codec, target: Codec) -> Callable[[bytes], bytes]:
    if source == target:
        return bytes
    # Tables lead straight from and to G.722's 16-bit samples. Floats between would double the cost.
    state = G722(RATE, _G722_BIT_RATE)
    if source == "G722":
        from_pcm = _tables(target)[0]
        return lambda payload: from_pcm.take(np.frombuffer(state.decode(payload), np.uint16)).tobytes()
    if target == "G722":
        to_pcm = _to_pcm(_tables(source)[1])
        return lambda payload: bytes(state.encode(to_pcm.take(np.frombuffer(payload, np.uint8))))
    table = encoder(target)(_tables(source)[1])
    return lambda payload: payload.translate(table)


class Decoders(dict[Codec, Callable[[bytes], Samples]]):
    """One stream's decoders, made as they are needed: a peer may change codec from one packet to the next."""

    def __missing__(self, codec: Codec) -> Callable[[bytes], Samples]:
        return self.setdefault(codec, decoder(codec))
