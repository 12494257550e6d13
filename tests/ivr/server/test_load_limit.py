"""The limit, in front of a simulated queue on virtual time."""

import heapq
import random
from collections import deque

import numpy as np
import pytest

from ivr.server.load_limit import LoadLimit

WORKERS, STEP, CALL_SECONDS, DEADLINE = 2, 0.01, 12, 2


class Machine:
    """Each caller speaks once, after the greeting, and hears an announcement after the answer."""

    def __init__(self, cost, greeting=4.0):
        self.cost, self.greeting = cost, greeting  # seconds
        self.limit = LoadLimit(WORKERS, WORKERS)
        self._now, self._callers, self._chance = 0.0, 0, random.Random(0)
        self._speaking, self._queue, self._leaving, self._free = [], deque(), [], [0.0] * WORKERS

    def run(self, calls_a_second, seconds, at_once=0):
        """The share of callers who were let in, and the waits of those who spoke."""
        admitted, waits = [self._ring() for _ in range(at_once)], []
        next_call = self._now
        for _ in range(int(seconds / STEP)):
            self._now += STEP
            while calls_a_second and next_call < self._now:
                next_call += self._chance.expovariate(calls_a_second)
                admitted.append(self._ring())
            while self._speaking and self._speaking[0] < self._now:
                self._queue.append(heapq.heappop(self._speaking))
            while self._queue and self._free[0] < self._now:
                spoke = self._queue.popleft()
                start, work = max(spoke, self._free[0]), self.cost * self._chance.uniform(0.3, 1.7)
                waits.append(start - spoke)
                heapq.heapreplace(self._free, start + work)
                heapq.heappush(self._leaving, (start + work + 3, work))
            while self._leaving and self._leaving[0][0] < self._now:
                _, work = heapq.heappop(self._leaving)
                self._callers -= 1
                self.limit.add_work(work)
        return np.mean(admitted), np.array(waits)

    def _ring(self):
        wait = self._now - self._queue[0] if self._queue else 0.0
        if self.limit.why_full(self._now, self._callers, WORKERS, wait, []):
            return False
        self._callers += 1
        self.limit.admit(self._now)
        heapq.heappush(self._speaking, self._now + self.greeting + self._chance.uniform(1, 9))
        return True


@pytest.mark.parametrize("greeting", [4, 25])
@pytest.mark.parametrize("cost", [0.08, 0.16, 0.5])
def test_callers_whom_the_machine_can_serve_are_let_in(cost, greeting):
    machine = Machine(cost, greeting)
    machine.run(0.7 * WORKERS / cost, 90)
    admitted, _ = machine.run(0.7 * WORKERS / cost, 120)
    assert admitted > 0.995


@pytest.mark.parametrize("cost", [0.08, 0.16, 0.5])
def test_under_three_times_the_load_workers_stay_busy_and_answer_in_time(cost):
    machine, most = Machine(cost), WORKERS / cost
    machine.run(3 * most, 60)
    admitted, waits = machine.run(3 * most, 180)
    assert 3 * admitted > 0.85
    assert np.mean(waits < DEADLINE) > 0.9  # these workers take no short cuts
    machine.run(0.5 * most, 20)
    assert machine.run(0.5 * most, 60)[0] == 1


def test_sixty_callers_are_served_while_a_backup_takes_half_the_machine():
    machine = Machine(0.14)
    machine.run(60 / CALL_SECONDS, 60)
    machine.cost *= 2
    admitted, waits = machine.run(60 / CALL_SECONDS, 300)
    assert admitted == 1
    assert waits.max() < DEADLINE


@pytest.mark.parametrize(("cost", "least", "most"), [(0.1, 170, 260), (0.6, 20, 45)])
def test_a_rush_is_cut_to_the_machine_before_any_of_it_has_spoken(cost, least, most):
    machine = Machine(cost)
    machine.run(1, 300)
    assert least < 1000 * machine.run(0, 0, at_once=1000)[0] < most


def test_the_limit_comes_back_after_a_stall():
    machine = Machine(5.0)
    machine.run(5, 300)
    machine.cost = 0.14
    machine.run(5, 180)
    assert machine.run(5, 60)[0] == 1


def rush(limit, workers):
    callers = 0
    while not limit.why_full(0, callers, workers, 0, []):
        limit.admit(0)
        callers += 1
    return callers


def test_silent_calls_do_not_lift_the_limit():
    limit = LoadLimit(2, 2)
    for _ in range(1000):
        limit.add_work(0)
    assert rush(limit, 2) == rush(LoadLimit(2, 2), 2)


def test_the_first_limit_goes_by_the_quota_and_not_by_the_workers():
    assert rush(LoadLimit(8, 0.5), 8) == pytest.approx(rush(LoadLimit(2, 2), 2) / 4, abs=1)


def test_a_flood_of_calls_that_hang_up_at_once_keeps_nobody_out():
    limit = LoadLimit(2, 2)
    for _ in range(1000):
        limit.admit(0)
    assert limit.why_full(1, 30, 2, 0, []) is None


def test_a_late_media_clock_fills_the_server_and_one_stall_does_not():
    limit = LoadLimit(2, 2)
    assert limit.why_full(0, 50, 2, 0, [0.001] * 80 + [0.3] * 20) is None
    assert limit.why_full(0, 50, 2, 0, [0.001] * 500 + [0.03] * 60) == "audio is sent 30 ms late"
    assert limit.why_full(0, 30, 2, 0, [0.03] * 100) is None


def test_a_long_queue_takes_no_more_callers_until_it_clears():
    limit = LoadLimit(2, 2)
    assert limit.why_full(0, 20, 2, 1.7, []) == "speech has waited 1.7 s for a recognizer"
    assert limit.why_full(1, 20, 2, 0.2, []) is None
