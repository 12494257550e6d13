"""The running service: takes calls, and loads a changed configuration beside them."""

import asyncio
import contextlib
import logging
from collections.abc import AsyncIterator, Callable
from pathlib import Path
from typing import Self

from engine.errors import CallsteerError
from engine.speech.activity import ActivityModel
from ivr.config.setup import Setup
from ivr.deployment import Deployment
from ivr.dialogue.detection import Detectors
from ivr.record import CallRecord
from ivr.session import Session
from ivr.telephony.call import Call
from ivr.telephony.endpoint import Endpoint
from ivr.workers.preparation import prepare_in_child

log = logging.getLogger(__name__)

_WATCH_SECONDS = 1.0

Stamps = dict[Path, tuple[int, int]]


def _stamps(setup: Setup) -> Stamps:
    stamps = {}
    for path in setup.sources():
        with contextlib.suppress(OSError):
            status = path.stat()
            stamps[path] = status.st_mtime_ns, status.st_size
    return stamps


class Server:
    endpoint: Endpoint
    deployment: Deployment

    def __init__(self, setup: Setup) -> None:
        # Each is told of every finished call, on the event loop, so it must not block.
        self.on_record: list[Callable[[CallRecord], None]] = [lambda record: log.info(record.log_line())]
        self.ready = False
        self._path = setup.path
        self._sip = setup.config.sip
        self._retired: list[Deployment] = []
        self._detectors = Detectors(ActivityModel())
        self._reload_asked = False

    @classmethod
    @contextlib.asynccontextmanager
    async def running(cls, setup: Setup, trace: Callable[[str], None] | None = None) -> AsyncIterator[Self]:
        server, stamps = cls(setup), _stamps(setup)
        # First, since a port in use is worth knowing before minutes of training. Until then calls get 503.
        server.endpoint = await Endpoint.start(server._sip, server._on_call, lambda: server.ready, trace)
        server.endpoint.media.after_tick.append(server._detectors.listen)
        try:
            server.deployment = await server._deploy()
        except BaseException:
            await server.endpoint.close()
            raise
        server.ready = True
        watcher = asyncio.create_task(server._watch(stamps))
        try:
            yield server
        finally:
            watcher.cancel()
            await asyncio.wait([watcher])
            await server.endpoint.close()
            for deployment in (server.deployment, *server._retired):
                await deployment.close()

    def ask_to_reload(self) -> None:
        self._reload_asked = True

    async def _on_call(self, call: Call) -> None:
        deployment = self.deployment
        deployment.calls += 1
        try:
            record = await Session(call, deployment, self._detectors).run()
        finally:
            deployment.calls -= 1
        for listener in self.on_record:
            listener(record)

    async def _watch(self, loaded: Stamps) -> None:
        previous = loaded
        while True:
            await asyncio.sleep(_WATCH_SECONDS)
            for idle in [deployment for deployment in self._retired if not deployment.calls]:
                await idle.close()
                self._retired.remove(idle)
            stamps = await asyncio.to_thread(_stamps, self.deployment.setup)
            # Unchanged since the last look, so that a file is not read while it is being written.
            if self._reload_asked or loaded != stamps == previous:
                self._reload_asked, loaded = False, stamps
                await self._reload()
            previous = stamps

    async def _reload(self) -> None:
        try:
            deployment = await self._deploy()
        except Exception as error:
            unforeseen = not isinstance(error, CallsteerError)
            log.error(
                "The change is refused, and the old configuration stays: %s", error, exc_info=unforeseen
            )
            return
        self._retired.append(self.deployment)
        self.deployment = deployment
        log.info("Reloaded %s; calls in progress finish as they began", self._path)

    async def _deploy(self) -> Deployment:
        prepared = await prepare_in_child(self._path, self._sip, beside_calls=self.ready)
        for warning in prepared.warnings:
            log.warning(warning)
        return await Deployment.start(prepared)
