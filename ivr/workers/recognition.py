"""The recognition worker's program."""

import gc
import os
import pickle

from engine.router import Router
from ivr.config.wording import Vocabulary
from ivr.dialogue.details import DetailFinder
from ivr.dialogue.end_of_turn import Cues
from ivr.dialogue.understanding import Interpreter, InterpreterState
from ivr.workers.jobs import JobResult, Load, Recognize, Step


class Worker:
    _router: Router
    _vocabulary: Vocabulary
    _cues: Cues
    _finder: DetailFinder

    def __init__(self) -> None:
        self._in_mid_segment: dict[int, Interpreter] = {}

    def __call__(self, job: Load | Recognize) -> JobResult | None:
        if isinstance(job, Recognize):
            return self._hear(job)
        os.nice(2)  # after the process that sends packets, but with two thirds of another program's share
        self._router = Router.load(job.model, None if job.content is None else job.content.tobytes())
        self._router.warm_up()
        self._use(job.lexicon)
        gc.freeze()
        return None

    def _use(self, lexicon: bytes) -> None:
        self._vocabulary, self._finder = pickle.loads(lexicon)
        self._cues = Cues(self._vocabulary, self._router.sentences)

    def _hear(self, job: Recognize) -> JobResult | None:
        if job.lexicon:
            self._use(job.lexicon)
        for utterance in job.forget:
            self._in_mid_segment.pop(utterance, None)
        interpreter = self._in_mid_segment.pop(job.utterance, None) or self._recall(job)
        if len(job.samples):
            interpreter.feed(job.samples)
        if job.step is Step.FEED:
            self._in_mid_segment[job.utterance] = interpreter
            return None
        heard = interpreter.decide(job.hurried)
        if job.step is Step.CONCLUDE:
            heard = interpreter.conclude()
        return JobResult(heard, pickle.dumps(interpreter.state))

    def _recall(self, job: Recognize) -> Interpreter:
        state = pickle.loads(job.state) if job.state else InterpreterState()
        earlier = [job.earlier] if len(job.earlier) else []
        router = self._router.with_threshold(job.threshold)
        return Interpreter(router, self._vocabulary, self._cues, state, earlier, self._finder, job.expects)


handle = Worker()
