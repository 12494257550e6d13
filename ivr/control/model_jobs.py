"""The console's work with models. It runs in children that go when they are done, and give their memory back."""

import asyncio
import contextlib
import logging
import secrets
import time
from typing import Any

import sqlalchemy as sa
from sqlalchemy.exc import SQLAlchemyError

from engine.errors import CallsteerError
from ivr.calllog.database import get_state, set_state
from ivr.control.node import Node
from ivr.learning.child_jobs import TrialRequest, TrialResult
from ivr.workers.child import ONE_THREAD, Child, ChildDiedError, JobFailedError
from ivr.workers.resident import ResidentChild

log = logging.getLogger(__name__)

_CHILD_JOBS = "ivr.learning.child_jobs"
_BEAT_SECONDS = 3
_SILENT_SECONDS = 20
_TRIAL_SECONDS = 120


def progress_of(connection: sa.Connection, job: str) -> dict[str, Any]:
    """Of the latest run on any node: `running`, or else its `error` if it had one."""
    state = get_state(connection, job)
    if state.get("running") and time.time() - state["beat"] > _SILENT_SECONDS:
        return state | {"running": False, "error": "It was interrupted, and changed nothing."}
    return {"running": False, "error": None} | state


class Jobs:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._tasks: set[asyncio.Task[None]] = set()
        self._trials = ResidentChild(f"{_CHILD_JOBS}:try_out")

    async def start(self, job: str, *arguments: object, after: float | None = None) -> bool:
        """`job` is a function of child_jobs. False if it is running already, here or on another node.

        With `after`, it starts only if its last run is still the one that began then.
        """
        run = secrets.token_hex(8)
        if not await asyncio.to_thread(self._claim, job, run, after):
            return False
        task = asyncio.create_task(
            self._supervise(job, run, (self._node.setup, self._node.call_log, *arguments))
        )
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return True

    async def try_out(self, trial: TrialRequest) -> TrialResult:
        try:
            result: TrialResult = await self._trials.ask(trial, _TRIAL_SECONDS)
        except (ChildDiedError, JobFailedError, OSError) as error:
            raise CallsteerError(explained("The trial", error)) from error
        return result

    async def _supervise(self, job: str, run: str, message: object) -> None:
        work = asyncio.create_task(self._run(job, message))
        while True:
            await asyncio.wait([work], timeout=_BEAT_SECONDS)
            update = {"running": False, "error": work.result()} if work.done() else {}
            with contextlib.suppress(SQLAlchemyError):
                await asyncio.to_thread(self._note, job, run, update)
                if update:
                    return
            await asyncio.sleep(_BEAT_SECONDS if update else 0)

    async def _run(self, job: str, message: object) -> str | None:
        """Returns why it failed."""
        seconds = self._node.setup.config.learning.timeout
        try:
            async with Child.running(f"{_CHILD_JOBS}:{job}", **ONE_THREAD) as child:
                await asyncio.wait_for(child.ask(message), seconds)
        except TimeoutError:
            log.error("The %s was stopped after %g s", job, seconds)
            return f"It was stopped after {seconds:g} s, and changed nothing. The limit is learning.timeout."
        except CallsteerError as error:
            return str(error)
        except (ChildDiedError, JobFailedError, OSError) as error:
            return explained("It", error)
        return None

    def _claim(self, job: str, run: str, after: float | None) -> bool:
        with self._node.database.writing() as connection:
            last = progress_of(connection, job)
            if last["running"] or after not in (None, last.get("began", 0)):
                return False
            now = time.time()
            set_state(
                connection, job, {"run": run, "running": True, "began": now, "beat": now, "step": "Starting"}
            )
            return True

    def _note(self, job: str, run: str, update: dict[str, Any]) -> None:
        with self._node.database.writing() as connection:
            if (state := get_state(connection, job)).get("run") == run:
                set_state(connection, job, state | update | {"beat": time.time()})


def explained(subject: str, error: Exception) -> str:
    log.error("A job of the console failed: %s", str(error) or "it took too long")
    if isinstance(error, ChildDiedError):
        return f"{subject} was stopped ({error}), and changed nothing. Is the machine out of memory?"
    return f"{subject} failed, and changed nothing. The server's log says why."
