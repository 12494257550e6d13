"""Spreads model runs over the cores. Threads are enough: the models release the interpreter's lock."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from engine.progress import Progress

Item = TypeVar("Item")
Result = TypeVar("Result")


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def map_on_cores(
    work: Callable[[Item], Result], items: Sequence[Item], description: str, progress: Progress
) -> list[Result]:
    if not items:
        return []
    results = []
    pool = ThreadPoolExecutor(available_cores())
    try:
        with progress(description, len(items)) as advance:
            for result in pool.map(work, items):
                results.append(result)
                advance()
    finally:
        pool.shutdown(cancel_futures=True)
    return results
