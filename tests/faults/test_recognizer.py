import os
import re
import signal
import time

import pytest

from tests.faults.rig import REQUESTED, greeted, logged, problem, recovered, routed
from tests.ivr.telephony.rig import asynchronous, softphone, until
from tests.serving import Server, descendants

WORKER = "workers.recognition"


async def is_understood(phone, node, speech):
    call = await greeted(phone, node.address)
    await call.say(speech)
    await until(lambda: call.ended or re.search(rf"dialled={call.number} .*says=\S*menu", node.log))
    call.hang_up()
    return call.referred_user == REQUESTED


@pytest.mark.parametrize("fault", ["crashes", "hangs"])
@asynchronous
async def test_the_caller_gets_on_and_recognition_comes_back(demo, speech, fault):
    """With the default deadline, and the only worker."""
    with Server(demo, recognition={"deadline": 2}) as node:
        (worker,) = descendants(node, WORKER)
        async with softphone() as phone:
            unlucky, bystander = await greeted(phone, node.address), await greeted(phone, node.address)
            os.kill(worker, signal.SIGSTOP)
            try:
                await unlucky.say(speech)
                silent_from = time.monotonic()
                if fault == "crashes":  # with the caller's request in hand
                    await unlucky.wait_for_sound(timeout=0.5)
                    os.kill(worker, signal.SIGKILL)
                # After a crash, the replacement may be in time to understand them.
                replies = "menu" if fault == "hangs" else "(menu|announce.joint_account)"
                await logged(node, rf"dialled={unlucky.number} .*says=\S*{replies}")
                waited = await unlucky.wait_for_sound(silent_from) - silent_from
                print(f"The recognizer {fault}: the reply began {waited:.2f} s after the caller's last word.")
                if fault == "hangs":
                    assert "No recognizer answers" in await problem(node, "recognizers")
                if re.search(rf"dialled={unlucky.number} .*says=\S*menu", node.log):
                    await routed(unlucky)
                else:
                    await until(lambda: unlucky.referred_user == REQUESTED)
                await until(lambda: worker not in descendants(node, WORKER))
            finally:
                if worker in descendants(node, WORKER):
                    os.kill(worker, signal.SIGKILL)
            await routed(bystander)
            await recovered(node)
            # A loaded machine may miss the deadline too, so it is enough that some call is understood.
            for _ in range(5):
                if await is_understood(phone, node, speech):
                    return
            pytest.fail("recognition did not come back")
