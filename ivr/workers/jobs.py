"""What a recognition worker is asked."""

from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.speech.audio import Samples
from ivr.dialogue.details import ANYTHING, Expectation
from ivr.dialogue.understanding import Heard


@dataclass(frozen=True)
class Load:
    model: Path
    lexicon: bytes  # the word lists and the DetailFinder, pickled. A reload may change them alone
    # The model file's, so that a later worker does not depend on the disk.
    content: NDArray[np.uint8] | None = None


class Step(Enum):
    FEED = auto()
    DECIDE = auto()
    CONCLUDE = auto()


@dataclass(frozen=True, eq=False)
class Recognize:
    utterance: int
    step: Step
    state: bytes | None  # from the last answer about this utterance, whichever worker gave it
    earlier: Samples  # the speech that the state is of; sent only if it may be heard again
    samples: Samples  # what was said since, less what this worker has been fed of it
    hurried: bool = False  # callers are waiting, so alternatives may be given up
    forget: tuple[int, ...] = ()  # utterances that this worker was fed, and will hear no more of
    expects: Expectation = ANYTHING
    threshold: float | None = None  # to transfer, as measured on the line's calls
    lexicon: bytes | None = None  # the call's, if the worker has another


class JobResult(NamedTuple):
    heard: Heard
    state: bytes  # kept pickled, since opening it would import the engine
