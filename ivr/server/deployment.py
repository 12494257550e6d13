"""One version of the configuration, ready for calls. A call keeps the one it began with."""

import asyncio
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any, Self

from engine.errors import CallsteerError
from ivr.control.messages import LiveModel
from ivr.media.clip import Clip
from ivr.server.preparation import Prepared
from ivr.workers.child import ChildDiedError
from ivr.workers.jobs import Load
from ivr.workers.pool import Pool, default_size


class Deployment:
    def __init__(
        self, prepared: Prepared, live_model: LiveModel | None, model_path: Path, model: bytes
    ) -> None:
        self.prepared = prepared
        self.setup = setup = prepared.setup
        self.live_model = live_model
        self.model_path = model_path
        self.model_version = live_model.version if live_model else prepared.model_version
        self.clips = {name: Clip(samples) for name, samples in prepared.prompts.items()}
        streaming = setup.config.engine.recognizer.startswith("vosk:")
        load = Load(model_path, setup.vocabulary, prepared.cues, model)
        self.pool = Pool(load, setup.config.recognition.deadline, streaming)
        self.calls = 0
        # What does the conversation's outside work, by the type of the request. Each keeps its own deadline.
        self.performers: dict[type, Callable[[Any], Awaitable[object]]] = {}

    @classmethod
    async def start(cls, prepared: Prepared, live_model: LiveModel | None) -> Self:
        """With the model that was put live in the console, or else the configuration's own."""
        setup = prepared.setup
        path = live_model.path if live_model else setup.model_path
        try:
            deployment = cls(prepared, live_model, path, await asyncio.to_thread(path.read_bytes))
            await deployment.pool.start(setup.config.recognition.workers or default_size())
        except (ChildDiedError, OSError) as error:
            raise CallsteerError(f"Cannot start the recognition workers: {error}.") from error
        return deployment

    async def close(self) -> None:
        await self.pool.close()
