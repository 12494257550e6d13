import asyncio
import os
import signal
from pathlib import Path

import numpy as np
import pytest

from engine.errors import CallsteerError
from ivr.workers.jobs import Load, Step
from ivr.workers.pool import PendingUtterance, Pool
from tests.ivr.workers.fake_worker import CRASH, DAWDLE, HANG, RAISE


@pytest.fixture
def with_pool(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[3]))

    def run(scenario, size=1, deadline=30, model="model", streaming=False):
        async def main():
            pool = Pool(Load(model, b"first"), deadline, streaming, "tests.ivr.workers.fake_worker:handle")
            await pool.start(size)
            try:
                await asyncio.wait_for(scenario(pool), 60)
            finally:
                await pool.close()

        asyncio.run(main())

    return run


def ask(utterance, order=0, conclude=False):
    answer = asyncio.get_running_loop().create_future()
    utterance.feed(np.full(10, order, np.float32))
    utterance.request(conclude, answer.set_result)
    return answer


async def until(condition):
    while not condition():
        await asyncio.sleep(0.01)


def test_whichever_worker_is_free_goes_on_with_an_utterance(with_pool):
    async def scenario(pool):
        utterance = PendingUtterance(pool)
        first = await ask(utterance)
        os.kill(first["pid"], signal.SIGKILL)
        await until(lambda: pool.restarts)
        second, third = await ask(utterance), await ask(utterance, conclude=True)
        assert second["pid"] != first["pid"]
        assert [(a["samples"], a["earlier"], a["held"]) for a in (second, third)] == [(20, 0, 0), (30, 20, 0)]

    with_pool(scenario, size=2)


def test_speech_that_comes_during_a_job_is_heard_once(with_pool):
    async def scenario(pool):
        utterance = PendingUtterance(pool)
        ask(utterance, DAWDLE)
        await until(lambda: utterance.worker)
        answer = await ask(utterance)
        assert (answer["samples"], len(answer["jobs"])) == (20, 2)

    with_pool(scenario, size=2)


@pytest.mark.parametrize("finished", [False, True])
@pytest.mark.parametrize(("more", "jobs"), [(0, 1), (5, 2)])
def test_an_anticipated_decision_stands_unless_the_caller_goes_on(with_pool, finished, more, jobs):
    async def scenario(pool):
        utterance, answer = PendingUtterance(pool), asyncio.get_running_loop().create_future()
        utterance.feed(np.full(10, DAWDLE, np.float32))
        utterance.anticipate()
        await until(lambda: pool.is_idle if finished else utterance.worker)
        if more:
            utterance.feed(np.zeros(more, np.float32))
        utterance.request(False, answer.set_result)
        heard = await answer
        assert (heard["samples"], len(heard["jobs"])) == (10 + more, jobs)
        assert (await ask(utterance))["samples"] == 20 + more

    with_pool(scenario)


def test_a_busy_pool_anticipates_nothing(with_pool):
    async def scenario(pool):
        ask(PendingUtterance(pool), DAWDLE)
        await until(lambda: not pool.queue)
        utterance = PendingUtterance(pool)
        utterance.feed(np.zeros(10, np.float32))
        utterance.anticipate()
        assert not pool.queue

    with_pool(scenario, size=2)


def test_a_long_queue_is_hurried_until_it_clears(with_pool):
    async def scenario(pool):
        answers = [ask(PendingUtterance(pool), DAWDLE, conclude=True) for _ in range(10)]
        await answers[6]
        assert pool.longest_wait > 1
        assert (await answers[-1])["care"] == ("hurried", Step.DECIDE)
        assert (await ask(PendingUtterance(pool), conclude=True))["care"] == ("usual", Step.CONCLUDE)
        assert pool.longest_wait == 0

    with_pool(scenario)


def test_an_utterance_is_charged_for_its_own_work_and_not_for_the_queue(with_pool):
    async def scenario(pool):
        slow, quick = PendingUtterance(pool), PendingUtterance(pool)
        for _ in range(5):
            ask(PendingUtterance(pool), DAWDLE)
        await asyncio.gather(ask(slow, DAWDLE), ask(quick))
        await ask(slow, DAWDLE)
        assert 0 < quick.worker_seconds < slow.worker_seconds

    with_pool(scenario)


def test_a_segment_that_was_abandoned_midway_is_forgotten(with_pool):
    async def scenario(pool):
        utterance = PendingUtterance(pool)
        utterance.feed(np.zeros(8000, np.float32))
        await until(lambda: utterance.worker)
        utterance.close()
        assert (await ask(PendingUtterance(pool)))["held"] == 0

    with_pool(scenario, streaming=True)


def test_stale_requests_are_dropped_and_the_oldest_goes_first(with_pool):
    async def scenario(pool):
        first, resumed, last = (PendingUtterance(pool) for _ in range(3))
        ask(first)
        stale, answer = ask(resumed), ask(last)
        resumed.feed(np.zeros(10, np.float32))
        assert (await answer)["jobs"] == [first.number, last.number]
        assert not stale.done()

    with_pool(scenario)


def test_a_streaming_recognizer_is_fed_during_speech(with_pool):
    async def scenario(pool):
        utterance = PendingUtterance(pool)
        utterance.feed(np.zeros(8000, np.float32))
        await until(lambda: utterance.worker)
        answer = await ask(utterance)
        assert (answer["samples"], len(answer["jobs"])) == (8010, 2)

    with_pool(scenario, streaming=True)


@pytest.mark.parametrize(("order", "restarts"), [(CRASH, 1), (HANG, 1), (RAISE, 0)])
def test_a_failure_costs_one_request_and_no_other_callers_speech(with_pool, order, restarts):
    async def scenario(pool):
        bystander = PendingUtterance(pool)
        await ask(bystander)
        pool.deadline = 0.2 if order == HANG else 30
        assert await ask(PendingUtterance(pool), order) is None
        pool.deadline = 30
        assert (await ask(bystander))["samples"] == 20
        assert (pool.restarts, pool.can_recognize) == (restarts, True)

    with_pool(scenario)


@pytest.mark.parametrize(("speech_seconds", "due"), [(1, 2.025), (30, 2.75)])
def test_a_request_that_no_worker_takes_is_answered_at_its_deadline(speech_seconds, due):
    async def answers_at(moment):
        asyncio.get_running_loop().time = lambda: moment
        for _ in range(2):  # a timer that is due runs behind what was ready already
            await asyncio.sleep(0)
        return answers

    async def scenario():
        await answers_at(0)
        utterance = PendingUtterance(Pool(Load("model", b""), deadline=2))
        utterance.feed(np.zeros(8000 * speech_seconds, np.float32))
        utterance.request(False, answers.append)
        assert await answers_at(due - 0.001) == []
        assert await answers_at(due + 0.001) == [None]

    answers = []
    asyncio.run(scenario())


def test_a_worker_that_dies_while_idle_is_replaced(with_pool):
    async def scenario(pool):
        os.kill((await ask(PendingUtterance(pool)))["pid"], signal.SIGKILL)
        await until(lambda: pool.restarts and pool.can_recognize)
        assert (await ask(PendingUtterance(pool)))["samples"] == 10

    with_pool(scenario)


def test_a_failure_to_load_is_reported_in_its_own_words(with_pool):
    with pytest.raises(CallsteerError, match="No model"):
        with_pool(None, size=2, model=None)


def test_a_worker_is_sent_a_calls_lexicon_only_if_it_has_another(with_pool):
    async def scenario(pool):
        lexicons = b"first", b"second", b"second", b"first"
        sent = [(await ask(PendingUtterance(pool, lexicon=lexicon)))["lexicon"] for lexicon in lexicons]
        assert sent == [None, b"second", None, b"first"]

    with_pool(scenario)
