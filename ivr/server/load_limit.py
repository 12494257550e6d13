"""Whether the server can listen to one more caller, going by what it measures.

Delay alone would tell too late, since the work of a rush comes only after the greeting. So in any few seconds
only as many callers are let in as the workers can serve in that time: more while speech is recognized promptly,
and fewer once it has been waiting. Workers are timed by the wall clock, which takes in a slow machine, a CPU
quota and other programs alike.
"""

import math
import statistics
from collections import deque
from collections.abc import Reversible
from itertools import islice

SWAMPED_SECONDS = 1.5  # in the queue for a worker
_WINDOW_SECONDS = 8.0  # callers who ring together finish speaking over about this long
# Of the callers whom the workers can serve. Above 1, because calls come unevenly and busy workers take short cuts.
_SHARE_WHEN_PROMPT, _SHARE_WHEN_SWAMPED = 1.25, 0.7
_WAIT_MEMORY_SECONDS = 30.0
_FIRST_WORKER_SECONDS = 0.2  # for one call, on a whole core, until there are calls to go by
_CALLS_REMEMBERED = 40
_LATE_SECONDS, _TICKS_WATCHED = 0.02, 100
_FEW_CALLERS = 10  # are not why the machine is slow, and keep the measurements fresh
_FEW_FOR_THE_CLOCK = 50  # the audio of fewer is late only because of other programs


class LoadLimit:
    def __init__(self, workers: int, cores: float) -> None:
        self._admitted: deque[float] = deque()  # when, within the window
        # Moving averages.
        self._worker_seconds = _FIRST_WORKER_SECONDS * max(1, workers / cores)
        self._wait = self._wait_at = 0.0

    def admit(self, now: float) -> None:
        self._admitted.append(now)

    def add_work(self, worker_seconds: float) -> None:
        """Of one call."""
        if worker_seconds:  # a night of silent calls says nothing of the morning's
            self._worker_seconds += (worker_seconds - self._worker_seconds) / _CALLS_REMEMBERED

    def why_full(
        self, now: float, callers: int, workers: int, wait: float, lateness: Reversible[float]
    ) -> str | None:
        """`wait` is the longest now in the queue, and `lateness` that of each tick of the media clock."""
        kept = math.exp((self._wait_at - now) / _WAIT_MEMORY_SECONDS)
        self._wait, self._wait_at = kept * self._wait + (1 - kept) * min(wait, 2 * SWAMPED_SECONDS), now
        while self._admitted and self._admitted[0] < now - _WINDOW_SECONDS:
            self._admitted.popleft()
        if callers < _FEW_CALLERS:
            return None
        if wait > SWAMPED_SECONDS:
            return f"speech has waited {wait:.1f} s for a recognizer"
        late = statistics.median([*islice(reversed(lateness), _TICKS_WATCHED)] or [0])
        if late > _LATE_SECONDS and callers >= _FEW_FOR_THE_CLOCK:
            return f"audio is sent {1000 * late:.0f} ms late"
        swamped = min(1, self._wait / SWAMPED_SECONDS)
        share = swamped * _SHARE_WHEN_SWAMPED + (1 - swamped) * _SHARE_WHEN_PROMPT
        # Those who have hung up meanwhile bring no work.
        if min(callers, len(self._admitted)) * self._worker_seconds >= share * workers * _WINDOW_SECONDS:
            return "calls come faster than they can be recognized"
        return None
