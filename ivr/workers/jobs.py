"""What a recognition worker is asked."""

from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

from engine.speech.audio import Samples
from ivr.config.wording import Vocabulary
from ivr.dialogue.completion import Cues


@dataclass(frozen=True)
class Load:
    model: Path
    vocabulary: Vocabulary
    cues: Cues
    content: bytes | None = None  # the model file's, so that a later worker does not depend on the disk


class Step(Enum):
    FEED = auto()
    DECIDE = auto()
    CONCLUDE = auto()


@dataclass(frozen=True, eq=False)
class Hear:
    utterance: int
    samples: Samples  # those that this worker has not had yet
    step: Step
    forget: tuple[int, ...] = ()  # utterances that are over
