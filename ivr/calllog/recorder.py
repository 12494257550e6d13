"""The caller's speech, turn by turn, when `call_log.audio` is on."""

import io
from dataclasses import replace

import numpy as np
import soundfile

from engine.speech.audio import RATE, Samples
from ivr.calllog.record import TurnRecord


class SpeechRecorder:
    def __init__(self, running: bool) -> None:
        self._running = running
        self._pieces: list[Samples] = []
        self._turns: list[list[Samples]] = []

    def feed(self, samples: Samples) -> None:
        if self._running:
            self._pieces.append(samples)

    def rewind(self) -> None:
        self._pieces = []

    def mark(self) -> None:
        """The speech so far is what the next turn answers."""
        self._turns.append(list(self._pieces))

    def attach(self, position: int, turn: TurnRecord) -> TurnRecord:
        """Sound cannot be masked, so speech with a run of digits in it is not kept at all."""
        # A turn that was taken back is the start of the next one.
        if not turn.nbest or turn.taken_back or turn.is_masked or not self._turns[position]:
            return turn
        wav = io.BytesIO()
        soundfile.write(wav, np.concatenate(self._turns[position]), RATE, "ULAW", format="WAV")
        return replace(turn, audio=wav.getvalue())
