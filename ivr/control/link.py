"""The server's end of the console: keeps that process running, reports to it, and takes the desired state from it.

Calls never wait for it. While it is away, the last desired state holds and finished calls wait in the spool.
"""

import asyncio
import contextlib
import logging
from collections import deque
from collections.abc import Callable

from ivr.config.setup import Setup
from ivr.control.messages import ConsoleReply, DesiredState, Report, Routed, Start, Status
from ivr.workers.child import Child, keep_running

log = logging.getLogger(__name__)

_HANDLER = "ivr.console.process:handle"
_REPORT_SECONDS = 0.5
_HUNG_SECONDS = 60
_MOST_UNSENT = 1000


class ConsoleLink:
    def __init__(self, start: Start, setup: Setup, status: Callable[[], Status]) -> None:
        self.setup = setup
        self.desired = DesiredState()
        self._start = start
        self._status = status
        self._routed: deque[Routed] = deque(maxlen=_MOST_UNSENT)
        self._has_state = asyncio.Event()
        self._wake = asyncio.Event()
        self._delivered = asyncio.Event()
        self._task = asyncio.create_task(keep_running("Restarting the console", self._run))

    def tell_routed(self, routed: Routed) -> None:
        self._routed.append(routed)
        self._wake.set()

    async def wait_for_state(self, timeout: float) -> None:
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(self._has_state.wait(), timeout)

    async def report_now(self, timeout: float) -> None:
        """Returns once the console knows the present status."""
        self._wake.set()
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(self._delivered.wait(), timeout)

    async def close(self) -> None:
        self._task.cancel()
        await asyncio.wait([self._task])

    async def _run(self, worked: Callable[[], None]) -> None:
        async with Child.running(_HANDLER, OPENBLAS_NUM_THREADS="1") as child:
            await self._ask(child, self._start)
            known = None
            while True:
                known = await self._report(child, known)
                worked()
                with contextlib.suppress(TimeoutError):
                    async with asyncio.timeout(_REPORT_SECONDS if self._has_state.is_set() else 0.05):
                        await self._wake.wait()

    async def _report(self, child: Child, known: Setup | None) -> Setup:
        self._wake.clear()
        delivered, self._delivered = self._delivered, asyncio.Event()
        setup, routed = self.setup, tuple(self._routed)
        self._routed.clear()
        await self._ask(child, Report(self._status(), None if setup is known else setup, routed))
        delivered.set()
        return setup

    async def _ask(self, child: Child, message: Start | Report) -> None:
        async with asyncio.timeout(_HUNG_SECONDS):
            answer: ConsoleReply = await child.ask(message)
        for level, line in answer.log:
            log.log(level, "%s", line)
        if answer.desired is not None:
            self.desired = answer.desired
            self._has_state.set()
