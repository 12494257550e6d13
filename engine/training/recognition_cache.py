"""What the recognizers make of training speech, recorded or synthesized. Each result is cached on disk.

The recognizers here expect nothing: were they primed with the examples, they would hear those too well.
"""

import contextlib
import io
import json
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import soundfile

from engine.decision import Hypothesis, NBest
from engine.errors import CallsteerError
from engine.files import cache_folder, digest, replacing
from engine.model_store import PINNED, ModelStore
from engine.settings import Settings
from engine.speech.audio import RATE, Recording, Samples
from engine.speech.models import SpeechModels
from engine.speech.phone_line import over_the_phone

_VERSION = 1  # of everything between a sentence or a file and its N-best list


@dataclass(frozen=True)
class Spoken:
    text: str
    voice: str


Source = Recording | Spoken


def _cached(name: str, make: Callable[[], bytes]) -> bytes:
    path = cache_folder() / "speech" / name
    if path.is_file():
        return path.read_bytes()
    content = make()
    with contextlib.suppress(CallsteerError), replacing(path) as file:  # it can be made again
        file.write(content)
    return content


class RecognitionCache:
    def __init__(self, settings: Settings, store: ModelStore) -> None:
        self._settings = settings
        self._speech_models = SpeechModels(settings, store)

    def first_pass(self, source: Source) -> NBest:
        return self._recognized(source, self._settings.recognizer, self._speech_models.first_pass)

    def second_pass(self, source: Source) -> NBest:
        return self._recognized(
            source, f"whole {self._settings.second_recognizer}", self._speech_models.second_pass
        )

    def _recognized(
        self, source: Source, recognizer: str, recognize: Callable[[list[Samples]], NBest]
    ) -> NBest:
        audio = source.digest() if isinstance(source, Recording) else (source.text, source.voice)
        revisions = [revision for name, revision in PINNED.items() if "moonshine" in name]
        name = digest(audio, recognizer, self._settings.nbest, revisions, _VERSION)

        def make() -> bytes:
            samples = source.read() if isinstance(source, Recording) else self._spoken(source)
            return json.dumps(recognize(self._speech_models.segments(samples))).encode()

        return tuple(Hypothesis(*item) for item in json.loads(_cached(f"{name}.json", make)))

    def _spoken(self, source: Spoken) -> Samples:
        """Kept, because Piper never says a sentence the same way twice and a second pass needs the same audio."""
        name = digest(source.text, source.voice, _VERSION)

        def make() -> bytes:
            rng = np.random.default_rng(int(name, 16))
            speech = self._speech_models.voice(source.voice).speak(source.text, speed=rng.uniform(1.0, 1.2))
            file = io.BytesIO()
            soundfile.write(file, over_the_phone(speech, rng), RATE, "ULAW", format="WAV")
            return file.getvalue()

        samples: Samples = soundfile.read(io.BytesIO(_cached(f"{name}.wav", make)), dtype="float32")[0]
        return samples
