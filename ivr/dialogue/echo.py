"""Tells the caller's voice from our own prompt coming back through a speakerphone.

For each possible delay, the line's echo is at most as strong as the quieter moments of the input allow.
A frame is the caller's if a good part of its energy lies in bands where no such echo can explain it.
Only band energies are compared, so rooms, codecs and drifting clocks do not matter.
"""

from collections import deque

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from engine.speech.activity import FRAME
from engine.speech.audio import Samples

DELAYS = 20  # frames: 640 ms
_HISTORY = 96
_TAIL = DELAYS + 6  # voice activity stays high for a while after a sound
_BANDS = 32
_WINDOW = np.hanning(FRAME).astype(np.float32)
_SILENCE = np.zeros(FRAME, np.float32)

USUAL_ECHO = 10 ** (-15 / 10)  # assumed at a delay of which nothing is known yet
STRONGEST_ECHO = 10 ** (-10 / 10)
MARGIN = 10 ** (9 / 10)
QUIETER_MOMENTS = 0.3
UNEXPLAINED_SHARE = 0.3
_LOUD = 0.3  # the energy from which a prompt's frame says something about the echo; about -35 dBFS
_FLOOR = 1e-4


def _band_energies(frames: Samples) -> Samples:
    spectrum = np.abs(np.fft.rfft(frames * _WINDOW)[..., 1:]) ** 2
    energies: Samples = spectrum.reshape(*frames.shape[:-1], _BANDS, -1).sum(axis=-1)
    return energies


class EchoGate:
    def __init__(self) -> None:
        # Most calls never speak over a prompt, so frames are only analysed when there is a question.
        self._pending: deque[tuple[Samples, Samples]] = deque(maxlen=_HISTORY + DELAYS)
        self._energies = np.zeros((DELAYS, 2, _BANDS), np.float32)
        self._tail = 0

    def push(self, heard: Samples, played: Samples | None) -> None:
        """A frame of the caller's audio, and what was played meanwhile."""
        self._tail = max(self._tail - 1, 0) if played is None else _TAIL
        if self._tail:
            self._pending.append((heard, _SILENCE if played is None else played))

    def is_echo(self) -> bool:
        """Of the latest frame."""
        if not self._tail:
            return False
        if self._pending:
            fresh = _band_energies(np.array(self._pending))
            self._energies = np.concatenate([self._energies, fresh])[-_HISTORY - DELAYS :]
            self._pending.clear()
        heard, played = self._energies[DELAYS:, 0], self._energies[:, 1]
        # An echo straddles two frames.
        played = np.maximum(played[1:], played[:-1])
        gains = _gains(heard.sum(axis=1), played.sum(axis=1))
        echo = (gains[:, None] * played[-DELAYS:]).max(axis=0)
        noise = np.partition(heard, len(heard) // 4, axis=0)[len(heard) // 4] if len(heard) > 3 else 0.0
        unexplained = heard[-1] > MARGIN * (echo + noise + _FLOOR)
        return bool(heard[-1][unexplained].sum() <= UNEXPLAINED_SHARE * heard[-1].sum())


def _gains(heard: Samples, played: Samples) -> Samples:
    """The echo's strength at each delay, longest delay first."""
    sources = sliding_window_view(played, DELAYS)
    loud = sources > _LOUD
    ratios = np.sort(np.where(loud, heard[:, None] / np.maximum(sources, _LOUD), np.inf), axis=0)
    counts = loud.sum(axis=0)
    gains = ratios[(counts * QUIETER_MOMENTS).astype(int), np.arange(DELAYS)]
    known: Samples = np.where(counts > 3, np.minimum(gains, STRONGEST_ECHO), USUAL_ECHO)
    return known
