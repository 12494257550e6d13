"""Spares the voice activity model the frames of a line that has fallen quiet."""

from engine.speech.activity import FRAME
from engine.speech.audio import Samples

_NO_SPEECH = 0.1  # probability
_SETTLING_FRAMES = 32  # stopped sooner after speech, the model misses some faint words
_RISE = 2.0  # in energy, which has it listen again
# A frame's energy at -70 and -50 dBFS. Under louder noise, speech may add little to it.
_INAUDIBLE, _LOUDEST = FRAME * 1e-7, FRAME * 1e-5


class QuietGate:
    def __init__(self) -> None:
        self._frames_without_speech = 0
        self._ceiling = 0.0

    def note(self, frame: Samples, probability: float) -> None:
        """What the model made of a frame."""
        self._frames_without_speech = self._frames_without_speech + 1 if probability < _NO_SPEECH else 0
        if self._frames_without_speech == _SETTLING_FRAMES:
            self._ceiling = min(_RISE * float(frame.dot(frame)) + _INAUDIBLE, _LOUDEST)

    def is_still_quiet(self, frame: Samples) -> bool:
        if self._frames_without_speech < _SETTLING_FRAMES:
            return False
        if float(frame.dot(frame)) <= self._ceiling:
            return True
        self._frames_without_speech = 0
        return False
