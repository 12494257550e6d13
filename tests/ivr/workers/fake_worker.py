"""Stands in for the recognition worker. The last sample that it is fed tells it how to behave."""

import os
import time

from engine.errors import CallsteerError
from ivr.workers.jobs import JobResult, Load, Step

CRASH, HANG, RAISE, DAWDLE = 1, 2, 3, 4
lengths, jobs = {}, []


def handle(job):
    if isinstance(job, Load):
        if job.model is None:
            raise CallsteerError("No model.")
        return None
    print("noise on standard output")
    order = job.samples[-1] if len(job.samples) else 0
    if order == CRASH:
        os._exit(1)
    if order == RAISE:
        raise RuntimeError
    time.sleep({HANG: 600, DAWDLE: 0.2}.get(order, 0))
    for utterance in job.forget:
        lengths.pop(utterance, None)
    lengths[job.utterance] = lengths.get(job.utterance, int(job.state or 0)) + len(job.samples)
    jobs.append(job.utterance)
    if job.step is Step.FEED:
        return None
    length = lengths.pop(job.utterance)
    heard = {"pid": os.getpid(), "samples": length, "jobs": jobs, "held": len(lengths)}
    care = "hurried" if job.hurried else "usual", job.step
    return JobResult(
        heard | {"earlier": len(job.earlier), "care": care, "lexicon": job.lexicon}, b"%d" % length
    )
