"""Builds the live model anew, beside the calls, when the configuration changes or the line has learned something.

A later change cancels a rebuild in progress. What was learned is applied first, to the configuration in service,
so that a rollback or an erasure waits neither for a long training nor for a file with a mistake in it.
What calls can do without for a while is made last: the full model of a large new line, and its many prompts.
"""

import asyncio
import contextlib
import logging
from collections.abc import Awaitable, Callable
from pathlib import Path

from engine.errors import CallsteerError
from ivr.config.learned import Learned
from ivr.config.setup import Setup
from ivr.server.deployment import Deployment
from ivr.server.preparation import Prepared, PrepareRequest, prepare_in_child

log = logging.getLogger(__name__)

_RETRY_SECONDS = 60
_UNLEARNED = "The model could not be built with what the line has learned, so another serves."
_UNFINISHED = (
    "The full model or some prompts could not be made, so callers get an interim model or wait for prompts."
)

Stamps = dict[Path, tuple[int, int]]


def _stamps(setup: Setup) -> Stamps:
    stamps = {}
    for path in setup.sources():
        with contextlib.suppress(OSError):
            status = path.stat()
            stamps[path] = status.st_mtime_ns, status.st_size
    return stamps


class Reloader:
    def __init__(self, setup: Setup, put_in_service: Callable[[Deployment], None]) -> None:
        self.problem: str | None = None
        self.refusal = ""
        self._first = self._setup = setup
        self._put_in_service = put_in_service
        self._serving: Deployment | None = None
        self._loaded = self._seen = _stamps(setup)
        self._asked = self._files_changed = self._learned_changed = False
        self._retry_at: float | None = None
        self._task: asyncio.Task[None] | None = None

    def ask(self) -> None:
        self._asked = True

    async def start(self, files_are_current: Awaitable[None]) -> None:
        """Begins with this node's copies of what was learned and published, and again if the database has others."""
        preparing = asyncio.create_task(self._prepare_first())
        try:
            await files_are_current
            if (stamps := await asyncio.to_thread(_stamps, self._first)) != self._loaded:
                preparing.cancel()
                await asyncio.gather(preparing, return_exceptions=True)
                self._loaded, preparing = stamps, asyncio.create_task(self._prepare_first())
            prepared = await preparing
        finally:
            preparing.cancel()
        await self._deploy(prepared, prepared.warnings)
        self._task = asyncio.create_task(self._complete())

    async def look(self) -> None:
        stamps, previous = await asyncio.to_thread(_stamps, self._setup), self._seen
        self._seen, learned = stamps, self._first.learned_path
        # Unchanged since the last look, so that a file is not read while it is being written.
        changed = {path for path, _ in stamps.items() ^ self._loaded.items()} if stamps == previous else set()
        retry = self._retry_at is not None and asyncio.get_running_loop().time() >= self._retry_at
        if changed or self._asked or retry:
            self._learned_changed |= retry or learned in changed
            self._files_changed |= self._asked or bool(changed - {learned})
            self._loaded, self._asked, self._retry_at = stamps if changed else self._loaded, False, None
            await self.close()
            self._task = asyncio.create_task(self._rebuild())

    async def close(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])

    async def _rebuild(self) -> None:
        if self._learned_changed:
            try:
                prepared = await prepare_in_child(self._request())
                await self._deploy(prepared, [])
                self.problem = None
                log.info("New calls get the model %s, with what the line has learned", prepared.model.version)
            except Exception as error:
                self._failed(error)
            self._learned_changed = False
        if self._files_changed:
            self.refusal = ""
            try:
                prepared = await prepare_in_child(self._request()._replace(first=self._first.config))
                await self._deploy(prepared, prepared.warnings)
                log.info("Reloaded %s; calls in progress finish as they began", self._setup.path)
            except Exception as error:
                self.refusal, unforeseen = str(error), not isinstance(error, CallsteerError)
                log.error(
                    "The change is refused, and the old configuration stays: %s", error, exc_info=unforeseen
                )
            self._files_changed = False
        await self._complete()

    async def _complete(self) -> None:
        if self._serving and not self._serving.prepared.is_complete:
            log.info("Training and synthesis go on beside the calls")
            try:
                prepared = await prepare_in_child(self._request()._replace(hurried=False))
                await self._deploy(prepared, prepared.warnings)
                log.info(
                    "Training and synthesis are complete, and new calls get the model %s",
                    prepared.model.version,
                )
            except Exception as error:
                self._failed(error, _UNFINISHED)

    def _request(self) -> PrepareRequest:
        return PrepareRequest(self._setup, None, self._serving.prepared if self._serving else None)

    async def _prepare_first(self) -> Prepared:
        request = PrepareRequest(self._first, self._first.config)
        try:
            self.problem = self._retry_at = None
            return await prepare_in_child(request)
        except CallsteerError as error:
            if self._first.learned_path not in self._loaded:
                raise
            prepared = await prepare_in_child(request._replace(learned=Learned()))
            self._failed(error)
            return prepared

    async def _deploy(self, prepared: Prepared, warnings: list[str]) -> None:
        for warning in warnings:
            log.warning(warning)
        self._serving = await Deployment.start(prepared, self._serving)
        self._put_in_service(self._serving)
        self._setup = prepared.setup

    def _failed(self, error: Exception, problem: str = _UNLEARNED) -> None:
        log.error("%s %s", problem, error)
        self.problem = problem
        self._retry_at = asyncio.get_running_loop().time() + _RETRY_SECONDS
