"""The recognition worker's program."""

import gc
import os
import pickle

from engine.router import Router
from ivr.dialogue.hearing import Hearing, Memory
from ivr.workers.jobs import Answer, Hear, Load, Step


class Worker:
    _load: Load
    _router: Router

    def __init__(self) -> None:
        self._in_mid_stretch: dict[int, Hearing] = {}

    def __call__(self, job: Load | Hear) -> Answer | None:
        if isinstance(job, Hear):
            return self._hear(job)
        os.nice(10)  # the process that sends packets comes first
        self._load, self._router = job, Router.load(job.model, job.content)
        self._router.warm_up()
        gc.freeze()
        return None

    def _hear(self, job: Hear) -> Answer | None:
        for utterance in job.forget:
            self._in_mid_stretch.pop(utterance, None)
        hearing = self._in_mid_stretch.pop(job.utterance, None) or self._recall(job)
        if len(job.samples):
            hearing.feed(job.samples)
        if job.step is Step.FEED:
            self._in_mid_stretch[job.utterance] = hearing
            return None
        heard = hearing.decide(job.hurried)
        if job.step is Step.CONCLUDE:
            heard = hearing.conclude()
        return Answer(heard, pickle.dumps(hearing.memory))

    def _recall(self, job: Hear) -> Hearing:
        memory = pickle.loads(job.memory) if job.memory else Memory()
        earlier = [job.earlier] if len(job.earlier) else []
        return Hearing(self._router, self._load.vocabulary, self._load.cues, memory, earlier)


handle = Worker()
