"""Stands in for the recognition worker. The last sample that it is fed tells it how to behave."""

import os
import time
from collections import Counter

from engine.errors import CallsteerError
from ivr.workers.jobs import Load

CRASH, HANG, RAISE, DAWDLE = 1, 2, 3, 4
lengths, jobs = Counter(), []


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
        del lengths[utterance]
    lengths[job.utterance] += len(job.samples)
    jobs.append(job.utterance)
    return {"pid": os.getpid(), "samples": lengths[job.utterance], "jobs": jobs, "held": len(lengths)}
