"""A child that stays for a while after each answer, so that only the first request waits for its models."""

import asyncio
from typing import Any

from engine.errors import CallsteerError
from ivr.workers.child import ONE_THREAD, Child, ChildDiedError, JobFailedError

_IDLE_SECONDS = 120


class ResidentChild:
    def __init__(self, handler: str) -> None:
        self._handler = handler
        self._requests: asyncio.Queue[tuple[object, float, asyncio.Future[Any]]] = asyncio.Queue()
        self._serving: asyncio.Task[None] | None = None

    async def ask(self, message: object, timeout: float) -> Any:
        """Raises what `Child.ask` does, or TimeoutError. The next request then gets a new child."""
        answer = asyncio.get_running_loop().create_future()
        self._requests.put_nowait((message, timeout, answer))
        self._serving = self._serving or asyncio.create_task(self._serve())
        return await asyncio.shield(answer)

    async def _serve(self) -> None:
        message, timeout, answer = self._requests.get_nowait()
        try:
            async with Child.running(self._handler, **ONE_THREAD) as child:
                while True:
                    try:
                        answer.set_result(await asyncio.wait_for(child.ask(message), timeout))
                    except CallsteerError as error:
                        answer.set_exception(error)
                    message, timeout, answer = await asyncio.wait_for(self._requests.get(), _IDLE_SECONDS)
        except (ChildDiedError, JobFailedError, OSError) as error:
            if not answer.done():
                answer.set_exception(error)
        self._serving = None if self._requests.empty() else asyncio.create_task(self._serve())
