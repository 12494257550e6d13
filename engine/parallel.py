"""Spreads model runs over the cores. Threads are enough: the models release the interpreter's lock."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from engine.cores import available_cores
from engine.progress import Progress

Item = TypeVar("Item")
Result = TypeVar("Result")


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
