"""Cuts a stream of frames into segments of speech, the same way for calls and for files.

A segment starts when the probability of speech rises, and includes the audio just before: the detector is
late on soft onsets. It ends with a hangover; half a pause later it is known whether that was its end.
No sample is handed out twice.
"""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from engine.speech.activity import FRAME, ActivityModel
from engine.speech.audio import Samples

START_PROBABILITY = 0.5
STAY_PROBABILITY = 0.35
PRE_ROLL_FRAMES = 10
HANGOVER_FRAMES, PAUSE_FRAMES = 3, 6


@dataclass(frozen=True)
class Started:
    pass


@dataclass(frozen=True, eq=False)
class Speech:
    samples: Samples


@dataclass(frozen=True)
class PauseLikely:
    """If a pause follows, the segment is complete already."""


@dataclass(frozen=True)
class Paused:
    pass


Event = Started | Speech | PauseLikely | Paused


class Segmenter:
    def __init__(self) -> None:
        self.speaking = False
        self._quiet_frames = 0
        self._pre_roll: deque[Samples] = deque(maxlen=PRE_ROLL_FRAMES)

    def push(self, frame: Samples, probability: float) -> list[Event]:
        voiced = probability >= (STAY_PROBABILITY if self.speaking else START_PROBABILITY)
        self._quiet_frames = 0 if voiced else self._quiet_frames + 1
        if voiced:
            speech = Speech(np.concatenate([*self._pre_roll, frame]) if self._pre_roll else frame)
            self._pre_roll.clear()
            was_speaking, self.speaking = self.speaking, True
            return [speech] if was_speaking else [Started(), speech]
        if self.speaking and self._quiet_frames <= HANGOVER_FRAMES:
            return (
                [Speech(frame), PauseLikely()] if self._quiet_frames == HANGOVER_FRAMES else [Speech(frame)]
            )
        self._pre_roll.append(frame)
        if self.speaking and self._quiet_frames == PAUSE_FRAMES:
            self.speaking = False
            return [Paused()]
        return []


def segments_of(recording: Samples, model: ActivityModel) -> Iterator[Samples]:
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
