"""The sounds of the telephone network: silence, ringback and the keypad's tones."""

from functools import cache
from typing import Literal

import numpy as np

from engine.speech.audio import RATE, Samples
from ivr.media.clip import Clip

Region = Literal["europe", "uk", "us"]

KEY_ROWS = (697, 770, 852, 941)
KEY_COLUMNS = (1209, 1336, 1477, 1633)
KEY_GRID = "123A456B789C*0#D"

# Frequencies in Hz, then seconds on and off in turn.
_RINGBACK: dict[Region, tuple[tuple[int, ...], tuple[float, ...]]] = {
    "europe": ((425,), (1, 4)),
    "uk": ((400, 450), (0.4, 0.2, 0.4, 2)),
    "us": ((440, 480), (2, 4)),
}


def tone(frequencies: tuple[float, ...], seconds: float, level: float = 0.15) -> Samples:
    phases = np.outer(frequencies, np.arange(round(seconds * RATE))) * (2 * np.pi / RATE)
    return np.asarray(level * np.sin(phases).sum(axis=0), np.float32)


SILENCE = Clip(tone((), 0.06))


@cache
def ringback(region: Region) -> Clip:
    frequencies, cadence = _RINGBACK[region]
    return Clip(np.concatenate([tone(() if i % 2 else frequencies, s, 0.1) for i, s in enumerate(cadence)]))


@cache
def key_tone(key: str) -> Clip:
    """One press. The gap comes first, which also lets a G.722 decoder forget what it was hearing."""
    row, column = divmod(KEY_GRID.index(key), 4)
    return Clip(np.concatenate([tone((), 0.08), tone((KEY_ROWS[row], KEY_COLUMNS[column]), 0.1)]))
