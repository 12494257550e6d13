"""One version of the configuration, ready for calls. A call keeps the one it began with."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import replace
from typing import Any, Self

import numpy as np

from engine.errors import CallsteerError
from ivr.dialogue.looking_up import LookupQuery
from ivr.media.clip import Clip
from ivr.server.lookups import Lookups
from ivr.server.on_demand import OnDemandPrompts
from ivr.server.preparation import Prepared
from ivr.workers.child import ChildDiedError
from ivr.workers.jobs import Load
from ivr.workers.pool import Pool, default_size


class Deployment:
    """It shares the workers and the clips of the one before it, as far as they still hold."""

    def __init__(self, prepared: Prepared, pool: Pool, previous: Self | None) -> None:
        self.setup = setup = prepared.setup
        self.prepared = replace(prepared, prompts=dict.fromkeys(prepared.prompts))
        self.model_path, self.model_version = prepared.model.path, prepared.model.version
        self.model_number = prepared.model_number
        self.pool = pool
        pool.deadline = setup.config.recognition.deadline
        earlier = previous.clips if previous else {}
        self.clips: dict[str, Clip] = {
            name: earlier[name] if samples is None else Clip(samples)
            for name, samples in prepared.prompts.items()
        }
        self.lookups = Lookups(setup)
        self.on_demand: OnDemandPrompts = previous.on_demand if previous else OnDemandPrompts()
        if setup.directory or not prepared.is_complete:
            self.on_demand.warm_up(setup)
        # What does the conversation's outside work, by the type of the request. Each keeps its own deadline.
        self.performers: dict[type, Callable[[Any], Awaitable[object]]] = {LookupQuery: self.lookups}

    @classmethod
    async def start(cls, prepared: Prepared, previous: Self | None) -> Self:
        if previous and _workers_of(previous.prepared) == _workers_of(prepared):
            return cls(prepared, previous.pool, previous)
        config, path = prepared.setup.config, prepared.model.path
        try:
            load = Load(
                path, prepared.lexicon, np.frombuffer(await asyncio.to_thread(path.read_bytes), np.uint8)
            )
            pool = Pool(load, config.recognition.deadline, config.engine.recognizer.startswith("vosk:"))
            await pool.start(config.recognition.workers or default_size())
        except (ChildDiedError, OSError) as error:
            raise CallsteerError(f"Cannot start the recognition workers: {error}.") from error
        return cls(prepared, pool, previous)

    async def clip(self, prompt: str) -> Clip:
        return self.clips.get(prompt) or await self.on_demand.clip(
            self.setup, self.setup.phrasebook.text((prompt,))
        )

    async def close(self, remaining: Iterable[Self] = ()) -> None:
        """Its prompts can still be played while others remain."""
        self.lookups.close()
        pools = [other.pool for other in remaining]
        if not pools:
            await self.on_demand.close()
        if self.pool not in pools:
            await self.pool.close()


def _workers_of(prepared: Prepared) -> object:
    return prepared.model.version, prepared.model.models_folder, prepared.setup.config.recognition.workers
