"""One version of the configuration, ready for calls. A call keeps the one it began with."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, Self

from engine.errors import CallsteerError
from ivr.dialogue.looking_up import Query
from ivr.media.clip import Clip
from ivr.server.lookups import Lookups
from ivr.server.on_demand import OnDemandPrompts
from ivr.server.preparation import Prepared
from ivr.workers.child import ChildDiedError
from ivr.workers.jobs import Load
from ivr.workers.pool import Pool, default_size


class Deployment:
    def __init__(self, prepared: Prepared, model: bytes) -> None:
        self.setup = setup = prepared.setup
        self.model_path = prepared.model_path
        self.model_version = prepared.model_version
        self.model_number = prepared.model_number
        self.clips = {name: Clip(samples) for name, samples in prepared.prompts.items()}
        streaming = setup.config.engine.recognizer.startswith("vosk:")
        load = Load(self.model_path, setup.vocabulary, prepared.cues, model, directory=setup.directory)
        self.pool = Pool(load, setup.config.recognition.deadline, streaming)
        self.calls = 0
        self.lookups = Lookups(setup)
        self._on_demand = OnDemandPrompts(setup)
        # What does the conversation's outside work, by the type of the request. Each keeps its own deadline.
        self.performers: dict[type, Callable[[Any], Awaitable[object]]] = {Query: self.lookups}

    @classmethod
    async def start(cls, prepared: Prepared) -> Self:
        try:
            deployment = cls(prepared, await asyncio.to_thread(prepared.model_path.read_bytes))
            await deployment.pool.start(prepared.setup.config.recognition.workers or default_size())
        except (ChildDiedError, OSError) as error:
            raise CallsteerError(f"Cannot start the recognition workers: {error}.") from error
        deployment._on_demand.start()
        return deployment

    async def clip(self, prompt: str) -> Clip:
        return self.clips.get(prompt) or await self._on_demand.clip(self.setup.phrasebook.text((prompt,)))

    async def close(self) -> None:
        self.lookups.close()
        await asyncio.gather(self.pool.close(), self._on_demand.close())
