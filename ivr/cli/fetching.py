"""`fetch`: every pretrained model that a configuration uses, in a folder for a machine with no network."""

import os
import shutil
import tempfile
from pathlib import Path

from engine.classifier.encoder import open_encoder
from engine.files import replacing
from engine.model_store import ModelStore
from engine.progress import bars
from engine.speech.recognizer import open_recognizer
from engine.speech.synthesis import PROMPT_VOICE, voice_files
from ivr.cli.calling import CALLER_VOICE
from ivr.config.setup import load_setup


class _Gathering(ModelStore):
    """Fills its folder with what is asked of it, by way of the cache."""

    def __init__(self, folder: Path) -> None:
        super().__init__(None, bars)
        self.folder = folder
        self._cache = ModelStore(None, bars)

    def file(self, repository: str, name: str) -> Path:
        cached = self._cache.file(repository, name)
        kept = self.folder / cached.relative_to(self._cache.folder)
        if not kept.is_file():
            with cached.open("rb") as source, replacing(kept) as copy:
                shutil.copyfileobj(source, copy)
        return kept


def fetch(folder: Path, path: Path) -> None:
    setup, store = load_setup(path), _Gathering(folder)
    settings = setup.engine_settings
    for voice in (setup.voice or PROMPT_VOICE, *settings.voices, setup.voice or CALLER_VOICE):
        voice_files(voice, store)
    # In the usual cache, graphs built earlier would stand in for the files that they were built from.
    with tempfile.TemporaryDirectory() as empty:
        os.environ["CALLSTEER_CACHE"] = empty
        for encoder in {settings.encoder, settings.second_encoder} - {"none"}:
            open_encoder(encoder, store)
        for recognizer in {settings.recognizer, settings.second_recognizer} - {"none"}:
            open_recognizer(recognizer, store, 1)
    size = sum(file.stat().st_size for file in folder.rglob("*") if file.is_file())
    print(
        f"{folder} holds the models ({size / 1e6:.0f} MB). Where it is copied to, name it in `engine.models`."
    )
