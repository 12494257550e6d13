"""What the engine needs of a speech recognizer, and how one is chosen by name."""

from collections.abc import Sequence
from typing import Protocol

from engine.decision import NBest
from engine.errors import CallsteerError
from engine.models import ModelStore
from engine.speech.audio import Samples

MOONSHINE_MODELS = ("moonshine-tiny", "moonshine-base")


class Transcription(Protocol):
    """One stretch of speech, on its way through a recognizer."""

    def feed(self, samples: Samples) -> None: ...

    def finish(self) -> NBest: ...


class Recognizer(Protocol):
    def start(self) -> Transcription: ...


def recognize(recognizer: Recognizer, samples: Samples) -> NBest:
    transcription = recognizer.start()
    transcription.feed(samples)
    return transcription.finish()


def open_recognizer(name: str, store: ModelStore, nbest: int, expected: Sequence[str] = ()) -> Recognizer:
    """`expected` are sentences of the domain, for the recognizer to lean toward."""
    if name in MOONSHINE_MODELS:
        from engine.speech.moonshine import Moonshine

        return Moonshine(name, store, nbest, expected)
    if name.startswith("vosk:"):
        from engine.speech.vosk import Vosk

        return Vosk(name.removeprefix("vosk:"), store, nbest, expected)
    raise CallsteerError(
        f"There is no recognizer {name!r}: use {', '.join(MOONSHINE_MODELS)}, vosk:MODEL-NAME or vosk:FOLDER."
    )
