"""A child process that answers one message at a time over its standard streams.

The parent never blocks on it, and it exits when the parent's end of the pipe closes, however that happens.
"""

import asyncio
import contextlib
import logging
import os
import pickle
import struct
import sys
import traceback
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Any, Self

from engine.errors import CallsteerError

log = logging.getLogger(__name__)

ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "RAYON_NUM_THREADS": "1"}
_LENGTH = struct.Struct("!Q")
_LONGEST_BACK_OFF = 30


class ChildDiedError(Exception):
    pass


class JobFailedError(Exception):
    """The child raised an exception, whose traceback is the message, and lives on."""


def _framed(message: object) -> bytes:
    payload = pickle.dumps(message, pickle.HIGHEST_PROTOCOL)
    return _LENGTH.pack(len(payload)) + payload


class Child:
    def __init__(self, process: asyncio.subprocess.Process) -> None:
        self.process = process

    @classmethod
    @contextlib.asynccontextmanager
    async def running(cls, handler: str, **environment: str) -> AsyncIterator[Self]:
        """`handler` names the function that answers, as MODULE:NAME."""
        # -P keeps the user's folder off the import path; a process group of its own keeps Ctrl-C for the
        # parent. A session would too, but Linux compares niceness only within one.
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", "ivr.workers", handler),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            process_group=0,
            env=os.environ | environment,
        )
        try:
            yield cls(process)
        finally:
            with contextlib.suppress(ProcessLookupError):
                process.kill()
            await process.communicate()

    async def ask(self, message: object) -> Any:
        assert self.process.stdin and self.process.stdout
        self.process.stdin.write(_framed(message))
        try:
            (length,) = _LENGTH.unpack(await self.process.stdout.readexactly(_LENGTH.size))
            answer = pickle.loads(await self.process.stdout.readexactly(length))
        except asyncio.IncompleteReadError:
            raise ChildDiedError(f"exit status {await self.process.wait()}") from None
        if isinstance(answer, Exception):
            raise answer
        return answer


async def keep_running(what: str, run: Callable[[Callable[[], None]], Awaitable[None]]) -> None:
    """Runs `run` again whenever it fails: at once if it had called its argument to say that it worked."""
    failures = 0

    def worked() -> None:
        nonlocal failures
        failures = 0

    while True:
        try:
            return await run(worked)
        except Exception as error:
            log.error("%s: %s", what, str(error) or "it hangs")
        await asyncio.sleep(min(2**failures - 1, _LONGEST_BACK_OFF))
        failures += 1


def answer_forever(handle: Callable[[Any], object]) -> None:
    """The child's main loop."""
    requests, answers = sys.stdin.buffer, os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # whatever a library prints must not land among the answers
    while header := requests.read(_LENGTH.size):
        message = pickle.loads(requests.read(*_LENGTH.unpack(header)))
        try:
            answer = handle(message)
        except CallsteerError as error:
            answer = CallsteerError(str(error))
        except Exception:
            answer = JobFailedError(traceback.format_exc())
        try:
            answers.write(_framed(answer))
            answers.flush()
        except BrokenPipeError:
            os._exit(0)
