"""The caller's speech, turn by turn, when `call_log.audio` is on."""

from dataclasses import replace

import numpy as np

from engine.speech.audio import Samples
from ivr.masking import MASK
from ivr.record import TurnRecord


class Tape:
    def __init__(self, running: bool) -> None:
        self._running = running
        self._pieces: list[Samples] = []
        self._turns: dict[int, list[Samples]] = {}

    def feed(self, samples: Samples) -> None:
        if self._running:
            self._pieces.append(samples)

    def rewind(self) -> None:
        self._pieces = []

    def mark(self, turn: int) -> None:
        """The speech so far is what this turn answers."""
        if self._pieces:
            self._turns[turn] = list(self._pieces)

    def attach(self, position: int, turn: TurnRecord) -> TurnRecord:
        """Sound cannot be masked, so speech with a run of digits in it is not kept at all."""
        texts = (turn.repaired, *(hypothesis.text for hypothesis in turn.nbest))
        # A turn that was taken back is the start of the next one, whose digits it may share.
        if position not in self._turns or not turn.nbest or turn.taken_back or any(MASK in t for t in texts):
            return turn
        return replace(turn, audio=np.concatenate(self._turns[position]))
