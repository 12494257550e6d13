"""From callers' audio to segments of speech, with voice activity run once for all calls together."""

from collections import deque
from collections.abc import Callable
from itertools import cycle

import numpy as np

from engine.speech.activity import FRAME, ActivityModel, ActivityStream
from engine.speech.audio import Samples
from engine.speech.segmenter import START_PROBABILITY, STAY_PROBABILITY, Event, Segmenter
from ivr.dialogue.echo import EchoGate

ONSET_FRAMES = 3
# The model misses quiet words that follow digital silence, so it is given a faint hiss, at -70 dBFS.
_HISS = np.random.default_rng(0).normal(0, 3e-4, (61, FRAME)).astype(np.float32)
_NOTHING = np.zeros(0, np.float32)


class Detectors:
    def __init__(self, model: ActivityModel) -> None:
        self._model = model
        self._hiss = cycle(_HISS)
        self.waiting: dict[Detector, None] = {}

    def listen(self) -> None:
        """Work off the audio that has come in."""
        while self.waiting:
            detectors = list(self.waiting)
            self.waiting.clear()
            try:
                frames = np.array([detector.frames[0][0] for detector in detectors]) + next(self._hiss)
                probabilities = self._model.step([detector.stream for detector in detectors], frames).tolist()
            except Exception as error:
                for detector in detectors:
                    detector.fail(error)
            else:
                for detector, probability in zip(detectors, probabilities, strict=True):
                    detector.classify(probability)


class Detector:
    """One call's."""

    def __init__(
        self,
        detectors: Detectors,
        on_event: Callable[[Event], None],
        on_error: Callable[[Exception], None],
    ) -> None:
        self.frames: deque[tuple[Samples, Samples | None]] = deque()
        self.stream = ActivityStream()
        self._detectors = detectors
        self._playing = _NOTHING
        self._on_event = on_event
        self._on_error = on_error
        self._rest = _NOTHING
        self._segmenter = Segmenter()
        self._echo = EchoGate()
        self._onset = 0

    @property
    def has_speech_onset(self) -> bool:
        """Whether speech may be beginning. The next frames will tell."""
        return self._onset > 0

    def expect_echo(self, prompt: Samples = _NOTHING) -> None:
        """Of what is played from now on. It is matched to the input by counting samples, which ignores jitter."""
        self._playing = prompt

    def push(self, samples: Samples) -> None:
        audio = np.concatenate((self._rest, samples))
        whole = len(audio) - len(audio) % FRAME
        for start in range(0, whole, FRAME):
            played, self._playing = self._playing[:FRAME], self._playing[FRAME:]
            self.frames.append((audio[start : start + FRAME], played if len(played) == FRAME else None))
            self._detectors.waiting[self] = None
        self._rest = audio[whole:]

    def classify(self, probability: float) -> None:
        frame, played = self.frames.popleft()
        if self.frames:
            self._detectors.waiting[self] = None
        try:
            self._echo.push(frame, played)
            if not self._segmenter.speaking:
                probability = float(self._starts(probability))
            for event in self._segmenter.push(frame, probability):
                self._on_event(event)
        except Exception as error:
            self.fail(error)

    def _starts(self, probability: float) -> bool:
        """Speech pauses the prompt, so only its start needs guarding: against clicks, and against echo."""
        least = STAY_PROBABILITY if self._onset else START_PROBABILITY
        self._onset = self._onset + 1 if probability >= least and not self._echo.is_echo() else 0
        if self._onset < ONSET_FRAMES or probability < START_PROBABILITY:  # a clink fades, a word does not
            return False
        self._onset = 0
        return True

    def fail(self, error: Exception) -> None:
        self.frames.clear()
        self._detectors.waiting.pop(self, None)
        self._on_error(error)
