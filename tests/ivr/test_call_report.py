"""What the log, the console and the webhook say of a call over a bad network, whose transfer fails."""

import json
import re

import pytest

from ivr.softphone.network import Impairment
from tests.ivr.console.test_live import SECRET, agent_screen
from tests.ivr.telephony.rig import asynchronous, logged, softphone, until
from tests.serving import Server


@asynchronous
async def test_loss_jitter_and_the_true_outcome_are_reported(demo):
    with (
        agent_screen() as (url, events),
        Server(
            demo,
            sip={"transfer": {"mode": "refer"}},
            webhook={"url": url, "secret": SECRET, "outcomes": True},
        ) as server,
    ):
        async with softphone(refer="fail") as phone:
            call = await phone.dial(f"sip:700@{server.address}", network=Impairment(loss=0.1, jitter=0.03))
            await call.wait_for_prompt()
            await call.press("3")
            line = await logged(server, r"call=(\w+) .*loss_percent=(\S+) jitter_ms=(\S+)")
        call_id, loss, jitter = line.groups()
        assert float(loss) == pytest.approx(10, abs=5)
        assert (
            float(jitter) > 7
        )  # Two delays of 0 to 30 ms differ by 10 on average. A busy machine adds to that.

        client = server.client.log_in()
        await until(lambda: client.get(f"/calls/{call_id}").status == 200)
        page = client.get(f"/calls/{call_id}").text
        assert f"{loss}% lost, {jitter} ms jitter" in page
        assert re.search("Nobody took the transfer.*Meant for", page, re.DOTALL)

        await until(lambda: len(events) == 3)  # One is refused, and sent again.
        reported = {((event := json.loads(body))["event"], event["outcome"]) for _, body in events}
        assert reported == {("call.routed", "pending"), ("call.transfer_ended", "failed")}
