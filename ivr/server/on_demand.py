"""Prompts that are synthesized when a call first needs them: those that name a person, or are not rendered yet."""

import asyncio
import contextlib
import os
from collections import OrderedDict
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from engine.model_store import ModelStore
from engine.speech.audio import Samples
from engine.speech.synthesis import PROMPT_VOICE, Voice
from ivr.config.setup import Setup
from ivr.media.clip import Clip
from ivr.server.prompts import trimmed_and_levelled
from ivr.workers.child import ONE_THREAD, Child, ChildDiedError, keep_running

# For a caller, who gets the operator after that.
DEADLINE = 10
_HUNG_SECONDS = 60
_CLIPS_KEPT = 500


class _Speak(NamedTuple):
    text: str
    voice: str
    models: Path | None


def _job(setup: Setup, text: str) -> _Speak:
    return _Speak(text, setup.voice or PROMPT_VOICE, setup.engine_settings.models)


class OnDemandPrompts:
    """The voice is loaded in a child of its own, when it is first needed or warmed up."""

    def __init__(self) -> None:
        self._clips: OrderedDict[_Speak, asyncio.Future[Clip | None]] = OrderedDict()
        self._wanted: asyncio.Queue[tuple[_Speak, asyncio.Future[Clip | None]]] = asyncio.Queue()
        self._warming: _Speak | None = None
        self._task: asyncio.Task[None] | None = None

    def warm_up(self, setup: Setup) -> None:
        self._warming = _job(setup, "")
        self._task = self._task or asyncio.create_task(keep_running("Restarting the voice", self._serve))

    async def clip(self, setup: Setup, text: str) -> Clip:
        if (job := _job(setup, text)) not in self._clips:
            self._clips[job] = asyncio.get_running_loop().create_future()
            self._wanted.put_nowait((job, self._clips[job]))
            self.warm_up(setup)
        self._clips.move_to_end(job)
        future = self._clips[job]
        if len(self._clips) > _CLIPS_KEPT:
            self._clips.popitem(last=False)
        if clip := await asyncio.wait_for(asyncio.shield(future), DEADLINE):
            return clip
        raise ChildDiedError("a prompt could not be synthesized")

    async def close(self) -> None:
        if self._task:
            self._task.cancel()
            with contextlib.suppress(asyncio.CancelledError):
                await self._task

    async def _serve(self, worked: Callable[[], None]) -> None:
        async with Child.running(f"{__name__}:speak", **ONE_THREAD) as child:
            await asyncio.wait_for(child.ask(self._warming), _HUNG_SECONDS)
            worked()
            while True:
                job, future = await self._wanted.get()
                try:
                    samples = await asyncio.wait_for(child.ask(job), _HUNG_SECONDS)
                    future.set_result(Clip(samples))
                finally:
                    if not future.done():
                        self._clips.pop(job, None)
                        future.set_result(None)


@lru_cache(1)
def _voice(name: str, models: Path | None) -> Voice:
    voice = Voice(name, ModelStore(models))
    voice.speak("Ready.")
    return voice


def speak(job: _Speak) -> Samples | None:
    if not job.text:  # a child's first job
        os.nice(1)  # after the process that sends packets, and before the recognizers
    voice = _voice(job.voice, job.models)
    return trimmed_and_levelled(voice.speak(job.text)) if job.text else None
