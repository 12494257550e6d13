"""The recognition worker's program."""

import gc
import os
from collections import defaultdict

from engine.router import Router
from ivr.dialogue.hearing import Heard, Hearing
from ivr.workers.jobs import Hear, Load, Step


class Worker:
    def __init__(self) -> None:
        self._hearings: dict[int, Hearing] = {}

    def __call__(self, job: Load | Hear) -> Heard | None:
        if isinstance(job, Load):
            os.nice(2)  # the process that sends packets comes first
            router = Router.load(job.model, job.content)
            router.warm_up()
            self._hearings = defaultdict(lambda: Hearing(router, job.vocabulary, job.cues))
            gc.freeze()
            return None
        for utterance in job.forget:
            self._hearings.pop(utterance, None)
        hearing = self._hearings[job.utterance]
        if len(job.samples):
            hearing.feed(job.samples)
        if job.step is Step.FEED:
            return None
        return hearing.decide() if job.step is Step.DECIDE else hearing.conclude()


handle = Worker()
