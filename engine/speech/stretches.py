"""Cuts a stream of frames into stretches of speech, the same way for calls and for files.

A stretch starts when the probability of speech rises, and includes the audio just before: the detector is
late on soft onsets. It ends after a short quiet. No sample is handed out twice.
"""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from engine.speech.activity import FRAME, ActivityModel
from engine.speech.audio import RATE, Samples

START_PROBABILITY = 0.5
STAY_PROBABILITY = 0.35
PRE_ROLL_FRAMES = 10
PAUSE_FRAMES = 6


@dataclass(frozen=True)
class Started:
    pass


@dataclass(frozen=True, eq=False)
class Speech:
    samples: Samples


@dataclass(frozen=True)
class Paused:
    pass


Event = Started | Speech | Paused


class Segmenter:
    def __init__(self) -> None:
        self.speaking = False
        self._quiet_frames = 0
        self._pre_roll: deque[Samples] = deque(maxlen=PRE_ROLL_FRAMES)

    @property
    def quiet_seconds(self) -> float:
        """Since the last frame of speech."""
        return self._quiet_frames * FRAME / RATE

    def push(self, frame: Samples, probability: float) -> list[Event]:
        voiced = probability >= (STAY_PROBABILITY if self.speaking else START_PROBABILITY)
        self._quiet_frames = 0 if voiced else self._quiet_frames + 1
        if self.speaking:
            self.speaking = self._quiet_frames < PAUSE_FRAMES
            return [Speech(frame)] if self.speaking else [Speech(frame), Paused()]
        if not voiced:
            self._pre_roll.append(frame)
            return []
        self.speaking = True
        onset = np.concatenate([*self._pre_roll, frame])
        self._pre_roll.clear()
        return [Started(), Speech(onset)]


def stretches_of(recording: Samples, model: ActivityModel) -> Iterator[Samples]:
    """What a call would hear of a recording, from each start to its pause."""
    frames = np.pad(recording, (0, -len(recording) % FRAME + PAUSE_FRAMES * FRAME)).reshape(-1, FRAME)
    segmenter = Segmenter()
    pieces: list[Samples] = []
    for frame, probability in zip(frames, model.over(frames.ravel()), strict=True):
        for event in segmenter.push(frame, probability):
            if isinstance(event, Speech):
                pieces.append(event.samples)
            elif isinstance(event, Paused):
                yield np.concatenate(pieces)
                pieces = []
    if pieces:
        yield np.concatenate(pieces)
