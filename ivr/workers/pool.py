"""Recognition workers, and the queue before them.

A worker does one job at a time and the queue stays here, so a request that more speech has made stale is
dropped unrun, and the oldest goes first. What is known of an utterance stays here too, so whichever worker
is free goes on with it, unless a streaming recognizer is in the middle of a segment. Every request is answered
by its deadline, with None if need be. A worker that dies or hangs is replaced.

An idle pool starts on a segment before its pause is certain. If the caller goes on, that work is thrown away.
"""

import asyncio
import itertools
import logging
from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np

from engine.cores import available_cores
from engine.speech.audio import RATE, Samples
from ivr.dialogue.details import ANYTHING, Expectation
from ivr.dialogue.understanding import Heard
from ivr.workers.child import ONE_THREAD, Child, ChildDiedError, JobFailedError, keep_running
from ivr.workers.jobs import JobResult, Load, Recognize, Step

log = logging.getLogger(__name__)

MOST_WORKERS_BY_DEFAULT = 8
# Seconds in the queue, past which the beam is given up, and then second passes.
HURRY_SECONDS, ONE_PASS_SECONDS = 0.15, 0.5
_DEADLINE_PER_AUDIO_SECOND = 0.025  # so that by default even the longest utterance is answered within 3 s
# A worker past its deadline may only be short of CPU, and replacing it would cost more of that.
_DEADLINES_UNTIL_HUNG = 4
_HANDLER = "ivr.workers.recognition:handle"
_LOAD_SECONDS = 120
_STREAMING_SAMPLES = RATE // 2


def default_size() -> int:
    return min(available_cores(), MOST_WORKERS_BY_DEFAULT)


@dataclass(eq=False)
class _Worker:
    child: Child
    lexicon: bytes
    responsive: bool = True
    busy: bool = False
    forget: list[int] = field(default_factory=list)


@dataclass(frozen=True, eq=False)
class _Request:
    step: Step
    on_heard: Callable[[Heard | None], None]
    expiry: asyncio.TimerHandle


class PendingUtterance:
    """A caller's speech on its way to a worker."""

    _numbers = itertools.count()

    def __init__(self, pool: "Pool", expects: Expectation = ANYTHING, lexicon: bytes = b"") -> None:
        self.number = next(self._numbers)
        self.worker: _Worker | None = None
        self.open_request: _Request | None = None
        self.worker_seconds = 0.0  # by the wall clock
        self._pool, self._expects, self._lexicon = pool, expects, lexicon
        self._pieces: list[Samples] = []
        self._state: bytes | None = None
        self._anticipated: JobResult | None = None
        # In samples: all of it, what the state is of, and what that or its worker has.
        self._length = self._remembered = self._sent = 0

    def feed(self, samples: Samples) -> None:
        self._pieces.append(samples)
        self._length += len(samples)
        self._anticipated = None
        if self.open_request:
            self._withdraw()
        if self._pool.streaming and self._length - self._sent >= _STREAMING_SAMPLES:
            self._pool.enqueue(self)

    def anticipate(self) -> None:
        """A request for a decision may follow, with no more speech before it."""
        if self._length > self._remembered and self._pool.is_idle and not self._pool.streaming:
            self._pool.enqueue(self)

    def request(self, conclude: bool, on_heard: Callable[[Heard | None], None]) -> None:
        self._withdraw()
        expiry = asyncio.get_running_loop().call_later(self.deadline, self._expire)
        self.open_request = _Request(Step.CONCLUDE if conclude else Step.DECIDE, on_heard, expiry)
        self._pool.enqueue(self)

    def close(self) -> None:
        self._withdraw()
        self._leave_worker()

    @property
    def deadline(self) -> float:
        return self._pool.deadline + _DEADLINE_PER_AUDIO_SECOND * self._length / RATE

    async def hear_on(self, worker: _Worker, waited: float) -> Heard | None:
        ahead = not (self.open_request or self._pool.streaming)
        step = self.open_request.step if self.open_request else Step.DECIDE if ahead else Step.FEED
        # The first pass alone seldom gets a number right, and asking again would cost more.
        if step is Step.CONCLUDE and waited > ONE_PASS_SECONDS and not self._expects.digits:
            step = Step.DECIDE
        moved = worker is not self.worker
        if moved:
            self._leave_worker()
            self.worker = worker
        audio = np.concatenate(self._pieces)
        earlier = audio[: self._remembered if moved and step is not Step.DECIDE else 0]
        samples, self._sent, self._pieces = audio[self._sent :], len(audio), [audio]
        answer, self._anticipated = self._anticipated, None
        if not answer or step is not Step.DECIDE:
            forget, worker.forget = tuple(worker.forget), []
            hurried = waited > HURRY_SECONDS
            job = Recognize(
                self.number,
                step,
                self._state,
                earlier,
                samples,
                hurried,
                forget,
                self._expects,
                self._pool.threshold,
                None if self._lexicon == worker.lexicon else self._lexicon,
            )
            worker.lexicon = self._lexicon
            try:
                answer = await worker.child.ask(job)
            except JobFailedError:
                self._leave_worker()
                raise
        if answer and worker is self.worker:
            if not ahead:
                self._state, self._remembered = answer.state, len(audio)
            elif len(audio) == self._length:
                self._anticipated = answer
            self.worker, self._sent = None, self._remembered
        return answer.heard if answer else None

    def answer(self, request: _Request | None, heard: Heard | None) -> None:
        if request and request is self.open_request:
            self._withdraw()
            request.on_heard(heard)

    def _expire(self) -> None:
        self.answer(self.open_request, None)

    def _withdraw(self) -> None:
        self._pool.queue.pop(self, None)
        if self.open_request:
            self.open_request.expiry.cancel()
            self.open_request = None

    def _leave_worker(self) -> None:
        if self.worker:
            self.worker.forget.append(self.number)
            self.worker, self._sent = None, self._remembered


class Pool:
    def __init__(self, load: Load, deadline: float, streaming: bool = False, handler: str = _HANDLER) -> None:
        self.deadline = deadline
        self.streaming = streaming
        self.queue: dict[PendingUtterance, float] = {}  # with the time at which each joined it
        self.workers: list[_Worker] = []
        self.restarts = 0
        self.threshold: float | None = None  # in place of the model's own
        self._load = load
        self._handler = handler
        self._changed = asyncio.Event()
        self._tasks: list[asyncio.Task[None]] = []

    @property
    def can_recognize(self) -> bool:
        return any(worker.responsive for worker in self.workers)

    @property
    def is_idle(self) -> bool:
        return not (self.queue or any(worker.busy for worker in self.workers))

    @property
    def longest_wait(self) -> float:
        now = asyncio.get_running_loop().time()
        return now - next(iter(self.queue.values()), now)

    async def start(self, size: int) -> None:
        """Returns when every worker has loaded the models, and raises what kept one from it."""
        loaded = [asyncio.get_running_loop().create_future() for _ in range(size)]
        self._tasks = [asyncio.create_task(self._keep_worker(future)) for future in loaded]
        try:
            await asyncio.wait(loaded)
            if errors := [error for future in loaded if (error := future.exception())]:
                raise errors[0]
        except BaseException:
            await self.close()
            raise

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def enqueue(self, utterance: PendingUtterance) -> None:
        self.queue.setdefault(utterance, asyncio.get_running_loop().time())
        self._changed.set()

    async def _keep_worker(self, loaded: asyncio.Future[None]) -> None:
        async def run(worked: Callable[[], None]) -> None:
            try:
                async with Child.running(self._handler, **ONE_THREAD) as child:
                    async with asyncio.timeout(_LOAD_SECONDS):
                        await child.ask(self._load)
                    if not loaded.done():
                        loaded.set_result(None)
                    worked()
                    await self._serve(_Worker(child, self._load.lexicon))
            except Exception as error:
                if loaded.done():
                    self.restarts += 1
                    raise
                loaded.set_exception(error)

        await keep_running("Replacing a recognition worker", run)

    async def _serve(self, worker: _Worker) -> None:
        self.workers.append(worker)
        exited = asyncio.create_task(worker.child.process.wait())
        exited.add_done_callback(lambda _: self._changed.set())
        try:
            while not exited.done():
                if utterance := self._next_for(worker):
                    await self._run(utterance, worker)
                else:
                    self._changed.clear()
                    await self._changed.wait()
            raise ChildDiedError(f"exit status {exited.result()}")
        finally:
            exited.cancel()
            self.workers.remove(worker)
            self._give_up_on(worker)

    def _next_for(self, worker: _Worker) -> PendingUtterance | None:
        return next((u for u in self.queue if u.worker in (None, worker) or not u.worker.responsive), None)

    async def _run(self, utterance: PendingUtterance, worker: _Worker) -> None:
        waited = self.longest_wait
        del self.queue[utterance]
        request, heard, worker.busy = utterance.open_request, None, True
        loop = asyncio.get_running_loop()
        began, late = loop.time(), loop.call_later(utterance.deadline, self._give_up_on, worker)
        try:
            async with asyncio.timeout(_DEADLINES_UNTIL_HUNG * utterance.deadline):
                heard = await utterance.hear_on(worker, waited)
            worker.responsive = True
        except JobFailedError as error:
            log.error("Recognition failed: %s", error)
            worker.responsive = True
        finally:
            late.cancel()
            worker.busy = False
            utterance.worker_seconds += min(loop.time() - began, utterance.deadline)
            utterance.answer(request, heard)

    def _give_up_on(self, worker: _Worker) -> None:
        worker.responsive = False
        self._changed.set()
