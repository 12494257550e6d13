"""From callers' audio to segments of their speech, with voice activity run once for all calls together.

Speech that is too faint to be surely the caller's starts no segment. It is kept, and handed over whole once
it has ended, in case it was a soft caller. That stops when the background has proved persistent.
"""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import cycle

import numpy as np

from engine.speech.activity import FRAME, ActivityModel, ActivityStream
from engine.speech.audio import RATE, Samples
from engine.speech.segmenter import (
    HANGOVER_FRAMES,
    PRE_ROLL_FRAMES,
    START_PROBABILITY,
    STAY_PROBABILITY,
    Event,
    Segmenter,
)
from ivr.dialogue.echo import EchoGate
from ivr.dialogue.foreground import Foreground
from ivr.dialogue.quiet import QuietGate

ONSET_FRAMES = 3
_ONSET_BELOW_THRESHOLD = 3.0  # dB
_FAINT_PAUSE_FRAMES, _LONGEST_FAINT_FRAMES = 28, 250
_FRAGMENT_FRAMES = 40
_BUFFER_FRAMES = 32
# The model misses quiet words that follow digital silence, so it is given a faint hiss, at -70 dBFS.
_HISS = np.random.default_rng(0).normal(0, 3e-4, (61, FRAME)).astype(np.float32)
_NOTHING = np.zeros(0, np.float32)


@dataclass(frozen=True, eq=False)
class FaintSpeech:
    samples: Samples
    seconds_ago: float  # that it ended


@dataclass(frozen=True)
class NewVoice:
    """The speech so far was background, and the caller's begins now."""


Detected = Event | FaintSpeech | NewVoice


class Detectors:
    def __init__(self, model: ActivityModel) -> None:
        self._model = model
        self._hiss = cycle(_HISS)
        self.waiting: dict[Detector, None] = {}

    def listen(self) -> None:
        """Work off the audio that has come in."""
        while self.waiting:
            waiting, self.waiting, detectors = self.waiting, {}, []
            for detector in waiting:
                if detector.quiet.is_still_quiet(detector.frames[0][0]):
                    detector.classify(0.0)
                else:
                    detectors.append(detector)
            if not detectors:
                continue
            try:
                frames = np.array([detector.frames[0][0] for detector in detectors]) + next(self._hiss)
                probabilities = self._model.step([detector.stream for detector in detectors], frames).tolist()
            except Exception as error:
                for detector in detectors:
                    detector.fail(error)
            else:
                for detector, probability in zip(detectors, probabilities, strict=True):
                    detector.quiet.note(detector.frames[0][0], probability)
                    detector.classify(probability)


class Detector:
    """One call's."""

    def __init__(
        self,
        detectors: Detectors,
        on_event: Callable[[Detected], None],
        on_error: Callable[[Exception], None],
    ) -> None:
        self.frames: deque[tuple[Samples, Samples | None]] = deque()
        self.stream = ActivityStream()
        self.quiet = QuietGate()
        self._detectors = detectors
        self._playing = _NOTHING
        self._on_event = on_event
        self._on_error = on_error
        self._buffer = _NOTHING  # Frames are views of it, so it is replaced, never reused.
        self._framed = self._filled = 0
        self._segmenter = Segmenter()
        self._echo = EchoGate()
        self._foreground = Foreground()
        self._recent: deque[Samples] = deque(maxlen=PRE_ROLL_FRAMES + 1)
        self._faint: list[Samples] = []
        self._position = self._faint_position = self._onset = self._soft_frames = 0
        self._near_threshold = False

    @property
    def has_speech_onset(self) -> bool:
        """Whether speech may be beginning. The next frames will tell."""
        return self._onset > 0 and self._near_threshold

    @property
    def has_faint_speech(self) -> bool:
        """Whether a FaintSpeech may be on its way."""
        return bool(self._faint)

    def confirm_voice(self, faint: bool) -> None:
        self._foreground.confirm(faint)

    def expect_echo(self, prompt: Samples = _NOTHING) -> None:
        """Of what is played from now on. It is matched to the input by counting samples, which ignores jitter."""
        self._playing = prompt

    def push(self, samples: Samples) -> None:
        end = self._filled + len(samples)
        if end > len(self._buffer):
            rest, room = (
                self._buffer[self._framed : self._filled],
                np.empty(_BUFFER_FRAMES * FRAME, np.float32),
            )
            self._buffer, self._framed, end = np.concatenate((rest, samples, room)), 0, end - self._framed
        else:
            self._buffer[self._filled : end] = samples
        self._filled = end
        while end - self._framed >= FRAME:
            played = None
            if len(self._playing) >= FRAME:
                played, self._playing = self._playing[:FRAME], self._playing[FRAME:]
            self.frames.append((self._buffer[self._framed : self._framed + FRAME], played))
            self._framed += FRAME
            self._detectors.waiting[self] = None

    def classify(self, probability: float) -> None:
        frame, played = self.frames.popleft()
        if self.frames:
            self._detectors.waiting[self] = None
        try:
            self._echo.push(frame, played)
            self._position += 1
            self._recent.append(frame)
            if probability >= STAY_PROBABILITY:
                self._foreground.measure(frame, self._position)
            if self._segmenter.speaking:
                events = self._in_segment(frame, probability)
            else:
                events = self._between_segments(frame, probability, played is not None)
            for event in events:
                self._on_event(event)
        except Exception as error:
            self.fail(error)

    def _in_segment(self, frame: Samples, probability: float) -> Sequence[Detected]:
        foreground = self._foreground
        if probability < STAY_PROBABILITY or foreground.level < foreground.threshold(in_segment=True):
            self._soft_frames += 1
            has_ended = self._soft_frames > foreground.soft_frames
            return self._segmenter.push(frame, 0.0 if has_ended else probability)
        self._soft_frames = 0
        return self._new_voice() if foreground.add_to_caller() else self._segmenter.push(frame, probability)

    def _between_segments(self, frame: Samples, probability: float, over_prompt: bool) -> Sequence[Detected]:
        """Speech pauses the prompt, so its start needs guarding: against clicks, echo and other voices."""
        foreground = self._foreground
        least = STAY_PROBABILITY if self._onset else START_PROBABILITY
        is_echo = probability >= least and self._echo.is_echo()
        self._onset = self._onset + 1 if probability >= least and not is_echo else 0
        if self._onset == ONSET_FRAMES:
            foreground.end_echo()
        if self._onset:
            excess = foreground.level - foreground.threshold(in_segment=False, over_prompt=over_prompt)
            self._near_threshold = excess > -_ONSET_BELOW_THRESHOLD
        if self._onset >= ONSET_FRAMES and probability >= START_PROBABILITY:  # a clink fades, a word does not
            if excess >= 0:
                return self._start_segment(frame)
            foreground.add_to_background()
            self._faint_position = self._position
            if not (self._faint or foreground.has_persistent_background):
                self._faint = list(self._recent)[:-1]
        elif is_echo:
            foreground.add_to_echo()
        elif over_prompt:
            foreground.note_undisturbed_prompt()
        self._segmenter.push(frame, 0.0)
        return self._keep_faint(frame) if self._faint else ()

    def _start_segment(self, frame: Samples) -> Sequence[Detected]:
        faint, self._faint, self._onset, self._soft_frames = self._faint, [], 0, 0
        if faint and not self._foreground.knows_a_voice:  # the same voice, which began softly
            self._segmenter, frame = Segmenter(), np.concatenate([*faint, frame])
        return self._new_voice() if self._foreground.add_to_caller() else self._segmenter.push(frame, 1.0)

    def _new_voice(self) -> Sequence[Detected]:
        self._segmenter = Segmenter()
        return [NewVoice(), *self._segmenter.push(np.concatenate(self._recent), 1.0)]

    def _keep_faint(self, frame: Samples) -> Sequence[Detected]:
        self._faint.append(frame)
        quiet = self._position - self._faint_position
        if quiet < _FAINT_PAUSE_FRAMES and len(self._faint) < _LONGEST_FAINT_FRAMES:
            return ()
        frames, self._faint = self._faint[: len(self._faint) - quiet + HANGOVER_FRAMES], []
        if quiet < _FAINT_PAUSE_FRAMES and self._foreground.from_the_start:
            return ()  # it was there when we answered, and has never stopped
        if len(frames) < _FRAGMENT_FRAMES and self._foreground.background_frames > len(frames):
            return ()  # a scrap of other talk is easily heard as "yeah"
        return [FaintSpeech(np.concatenate(frames), quiet * FRAME / RATE)]

    def fail(self, error: Exception) -> None:
        self.frames.clear()
        self._detectors.waiting.pop(self, None)
        self._on_error(error)
