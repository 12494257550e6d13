"""What the engine needs of a speech recognizer, and how one is chosen by name."""

from collections.abc import Sequence
from typing import Protocol

from engine.decision import NBest
from engine.model_store import ModelStore
from engine.speech.audio import Samples
from engine.speech.hint import Hint


class Transcription(Protocol):
    """One segment of speech, on its way through a recognizer."""

    def feed(self, samples: Samples) -> None: ...

    def finish(self, hurried: bool = False) -> NBest:
        """If `hurried`, alternatives may be given up for speed."""


class Recognizer(Protocol):
    def start(self, hint: Hint | None = None) -> Transcription: ...

    def likelihoods(self, samples: Samples, phrases: Sequence[str]) -> list[float]:
        """The log probability that the speech is each phrase and no more, or nothing if it cannot tell."""


def recognize(recognizer: Recognizer, samples: Samples, hint: Hint | None = None) -> NBest:
    transcription = recognizer.start(hint)
    transcription.feed(samples)
    return transcription.finish()


def open_recognizer(name: str, store: ModelStore, nbest: int, expected: Sequence[str] = ()) -> Recognizer:
    """`expected` are sentences of the domain, for the recognizer to lean toward."""
    if name.startswith("vosk:"):
        from engine.speech.vosk import Vosk

        return Vosk(name.removeprefix("vosk:"), store, nbest, expected)
    from engine.speech.moonshine import Moonshine

    return Moonshine(name, store, nbest, expected)
