"""A child process that answers one message at a time over its standard streams.

The parent never blocks on it, and it exits when the parent's end of the pipe closes, however that happens.
Large arrays travel apart from the pickle and piece by piece, so a model or many prompts hold up no packet.
"""

import asyncio
import contextlib
import logging
import os
import pickle
import struct
import sys
import traceback
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from typing import Any, Self

from engine.errors import CallsteerError

log = logging.getLogger(__name__)

ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "RAYON_NUM_THREADS": "1"}
_HEADER = struct.Struct("!Q?")  # of each part: its length, and whether it is the last
_PIECE = 2**16
_LONGEST_BACK_OFF = 30


class ChildDiedError(Exception):
    pass


class JobFailedError(Exception):
    """The child raised an exception, whose traceback is the message, and lives on."""


def _framed(message: object) -> Iterator[bytes | memoryview]:
    arrays: list[memoryview] = []

    def stays_inside(buffer: pickle.PickleBuffer) -> bool:
        if not (is_small := buffer.raw().nbytes < _PIECE // 4):
            arrays.append(buffer.raw())
        return is_small

    payload = pickle.dumps(message, 5, buffer_callback=stays_inside)
    for array in arrays:
        yield _HEADER.pack(len(array), False)
        yield from (array[start : start + _PIECE] for start in range(0, len(array), _PIECE))
    yield _HEADER.pack(len(payload), True) + payload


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
        with contextlib.suppress(ConnectionError):
            for piece in _framed(message):
                self.process.stdin.write(piece)
                await self.process.stdin.drain()
        parts, is_last = [], False
        try:
            while not is_last:
                length, is_last = _HEADER.unpack(await self.process.stdout.readexactly(_HEADER.size))
                parts.append(await self.process.stdout.readexactly(length))
        except asyncio.IncompleteReadError:
            raise ChildDiedError(f"exit status {await self.process.wait()}") from None
        answer = pickle.loads(parts.pop(), buffers=parts)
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
    arrays: list[bytearray] = []
    while header := requests.read(_HEADER.size):
        length, is_last = _HEADER.unpack(header)
        if not is_last:
            arrays.append(bytearray(requests.read(length)))
            continue
        message, arrays = pickle.loads(requests.read(length), buffers=arrays), []
        try:
            answer = handle(message)
        except CallsteerError as error:
            answer = CallsteerError(str(error))
        except Exception:
            answer = JobFailedError(traceback.format_exc())
        try:
            answers.writelines(_framed(answer))
            answers.flush()
        except BrokenPipeError:
            os._exit(0)
