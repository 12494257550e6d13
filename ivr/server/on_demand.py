"""Prompts that are synthesized when a call first needs them: those that name a person."""

import asyncio
import contextlib
import os
from collections import OrderedDict
from collections.abc import Callable
from functools import cache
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


class OnDemandPrompts:
    """The voice is loaded in a child of its own: at once if there is a directory, and otherwise when needed."""

    def __init__(self, setup: Setup) -> None:
        self._job = _Speak("", setup.voice or PROMPT_VOICE, setup.engine_settings.models)
        self._is_expected = bool(setup.directory)
        self._clips: OrderedDict[str, asyncio.Future[Clip | None]] = OrderedDict()
        self._wanted: asyncio.Queue[tuple[str, asyncio.Future[Clip | None]]] = asyncio.Queue()
        self._task: asyncio.Task[None] | None = None

    def start(self) -> None:
        if self._is_expected:
            self._run()

    async def clip(self, text: str) -> Clip:
        if text not in self._clips:
            self._clips[text] = asyncio.get_running_loop().create_future()
            self._wanted.put_nowait((text, self._clips[text]))
            self._run()
        self._clips.move_to_end(text)
        future = self._clips[text]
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

    def _run(self) -> None:
        self._task = self._task or asyncio.create_task(
            keep_running("Restarting the voice for names", self._serve)
        )

    async def _serve(self, worked: Callable[[], None]) -> None:
        async with Child.running(f"{__name__}:speak", **ONE_THREAD) as child:
            await asyncio.wait_for(child.ask(self._job), _HUNG_SECONDS)
            worked()
            while True:
                text, future = await self._wanted.get()
                try:
                    samples = await asyncio.wait_for(child.ask(self._job._replace(text=text)), _HUNG_SECONDS)
                    future.set_result(Clip(samples))
                finally:
                    if not future.done():
                        self._clips.pop(text, None)
                        future.set_result(None)


@cache
def _voice(name: str, models: Path | None) -> Voice:
    os.nice(5)  # after the process that sends packets, and before the recognizers
    voice = Voice(name, ModelStore(models))
    voice.speak("Ready.")
    return voice


def speak(job: _Speak) -> Samples | None:
    voice = _voice(job.voice, job.models)
    return trimmed_and_levelled(voice.speak(job.text)) if job.text else None
