"""The only recognition worker fails under calls. tests/ivr/workers has the deadline to the millisecond."""

import asyncio
import os
import signal
import time
from contextlib import contextmanager, suppress

from tests.faults.rig import REQUESTED, greeted, logged, places_a_call, problem, recovered, routed
from tests.ivr.telephony.rig import asynchronous, softphone, until
from tests.serving import Server, descendants

WORKER = "workers.recognition"
DEADLINE = 2


@contextmanager
def frozen_worker(node):
    (worker,) = descendants(node, WORKER)
    os.kill(worker, signal.SIGSTOP)
    try:
        yield worker
    finally:
        with suppress(ProcessLookupError):
            os.kill(worker, signal.SIGCONT)


@asynchronous
async def test_a_caller_who_waits_behind_a_crash_is_understood_by_the_replacement(demo, speech):
    with Server(demo) as node, frozen_worker(node) as worker:
        async with softphone() as phone:
            ahead, waiting = await greeted(phone, node.address), await greeted(phone, node.address)
            for call in (ahead, waiting):
                await call.say(speech)
                await asyncio.sleep(0.5)
            ahead.hang_up()
            os.kill(worker, signal.SIGKILL)
            await until(lambda: waiting.ended)
            assert waiting.referred_user == REQUESTED
            await logged(node, rf"call=\w+ dialled={waiting.number} .* action=transfer target")
            await recovered(node)
            await places_a_call(phone, node.address, speech)
        assert node.log.count("Replacing a recognition worker") == 1


@asynchronous
async def test_a_hang_gets_the_caller_the_menu_at_the_deadline_and_the_worker_is_replaced(demo, speech):
    with Server(demo, recognition={"deadline": DEADLINE}) as node, frozen_worker(node) as worker:
        async with softphone() as phone:
            unlucky, bystander = await greeted(phone, node.address), await greeted(phone, node.address)
            await unlucky.say(speech)
            silent_from = time.monotonic()
            await logged(node, rf"dialled={unlucky.number} .*action=menu")
            # The replacement begins only after four deadlines, and the caller does not wait for it.
            assert DEADLINE / 2 < await unlucky.wait_for_sound(silent_from) - silent_from < 3 * DEADLINE
            assert "No recognizer answers" in await problem(node, "recognizers")
            await routed(unlucky)
            await logged(node, "Replacing a recognition worker: it hangs")
            await recovered(node)
            (replacement,) = descendants(node, WORKER)
            assert replacement != worker
            await routed(bystander)
