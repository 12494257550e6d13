"""One version of the configuration, ready for calls. A call keeps the one it began with."""

import asyncio
import shutil
import tempfile
from pathlib import Path
from typing import Self

from engine.errors import CallsteerError
from ivr.media.clip import Clip
from ivr.workers.child import ChildDiedError
from ivr.workers.jobs import Load
from ivr.workers.pool import Pool, default_size
from ivr.workers.preparation import Prepared


class Deployment:
    def __init__(self, prepared: Prepared, pool: Pool) -> None:
        self.setup = prepared.setup
        self.model_version = prepared.model_version
        self.clips = {name: Clip(samples) for name, samples in prepared.prompts.items()}
        self.pool = pool
        self.calls = 0
        self._scratch: Path | None = None

    @classmethod
    async def start(cls, prepared: Prepared) -> Self:
        setup = prepared.setup
        # A worker that is replaced must find this model, whatever has been trained since.
        scratch = Path(await asyncio.to_thread(tempfile.mkdtemp, prefix="callsteer-"))
        recognition = setup.config.recognition
        streaming = setup.config.engine.recognizer.startswith("vosk:")
        pool = Pool(Load(scratch / "model", setup.vocabulary, prepared.cues), recognition.deadline, streaming)
        deployment = cls(prepared, pool)
        deployment._scratch = scratch
        try:
            await asyncio.to_thread(shutil.copyfile, setup.model_path, scratch / "model")
            await pool.start(recognition.workers or default_size())
        except BaseException as error:
            await deployment.close()
            if isinstance(error, ChildDiedError | OSError):
                raise CallsteerError(f"Cannot start the recognition workers: {error}.") from error
            raise
        return deployment

    async def close(self) -> None:
        await self.pool.close()
        if self._scratch:
            await asyncio.to_thread(shutil.rmtree, self._scratch, ignore_errors=True)
