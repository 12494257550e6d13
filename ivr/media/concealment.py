"""Fills the gap that lost packets leave, by continuing the pitch of the speech on both sides of it."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from engine.speech.audio import Samples

HISTORY = 320
SHORTEST_PERIOD, LONGEST_PERIOD = 20, 120
FADE = 640
"""Samples over which a repeated period dies away, before it becomes a buzz."""


def conceal(before: Samples, length: int, after: Samples) -> Samples:
    weight = np.linspace(0, 1, length, dtype=np.float32)
    filled = _continue(before, length) * (1 - weight) + _continue(after[::-1], length)[::-1] * weight
    return np.asarray(filled, np.float32)


def _continue(samples: Samples, length: int) -> Samples:
    template = min(len(samples) // 3, LONGEST_PERIOD)
    longest = min(LONGEST_PERIOD, len(samples) - template)
    if longest <= SHORTEST_PERIOD:
        return np.zeros(length, np.float32)
    earlier = sliding_window_view(samples[-template - longest : -SHORTEST_PERIOD], template)
    likeness = earlier @ samples[-template:] / np.sqrt(np.square(earlier).sum(axis=1) + 1e-9)
    period = longest - int(likeness.argmax())
    fade = np.clip(1 - np.arange(length, dtype=np.float32) / FADE, 0, 1)
    return np.asarray(np.resize(samples[-period:], length) * fade, np.float32)
