import json
import socket

import pytest

from engine.errors import CallsteerError
from ivr.config.document import Document
from tests.faults.rig import KEY, exit_status, greeted, health, logged, probe, routed
from tests.ivr.telephony.rig import AGENT, asynchronous, hears, hum, softphone, until
from tests.peers.kamailio import PASSWORD, Kamailio
from tests.serving import Server


def bridging_to(agent, folder):
    """The service on KEY, as a change to `services`."""
    service = Document(folder / "config.yaml").data["services"]["balance"]
    return {"balance": service | {"extension": [{"to": f"sip:205@{agent.stack.address}", "mode": "bridge"}]}}


async def bridged(phone, node):
    call = await phone.dial(f"sip:bridged@{node.address}")
    await call.wait_for_sound(0)
    await call.press(KEY)
    await hears(AGENT, call.recording)
    return call


@asynchronous
async def test_sigterm_unregisters_refuses_new_calls_and_finishes_the_rest(demo, tmp_path, speech):
    async with softphone() as phone, softphone(answers=True) as agent:
        with Kamailio(tmp_path / "pbx") as pbx:
            account = {"registrar": pbx.address, "user": "700", "password": PASSWORD}
            with Server(demo, sip=account, services=bridging_to(agent, demo)) as node:
                await logged(pbx, "registered 700 by udp for 300")
                talking, asked = await bridged(phone, node), await greeted(phone, node.address)
                node.process.terminate()
                await logged(pbx, "registered 700 by udp for 0")
                with pytest.raises(CallsteerError, match="503"):
                    await phone.dial(f"sip:late@{node.address}")
                await health(node, lambda report: report["phase"] == "draining")
                assert probe(node, "/readyz")[0] == 503
                await routed(asked, speech)

                await talking.say(hum(700, 1))
                await hears(700, agent.answered[0].recording, 0.1)
                assert node.running
                talking.hang_up()
                assert await exit_status(node) == 0
                await until(lambda: agent.answered[0].ended)
                assert "outcome=bridged" in node.log


@asynchronous
async def test_when_the_time_is_up_bridges_end_and_other_callers_go_to_the_operator(demo, monkeypatch):
    """Run as systemd and a log collector would have it."""
    manager = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
    manager.bind("")
    monkeypatch.setenv("NOTIFY_SOCKET", "@" + manager.getsockname()[1:].decode())
    monkeypatch.setenv("WATCHDOG_USEC", "120000000")
    monkeypatch.setenv("CALLSTEER_LOG_FORMAT", "json")
    async with softphone() as phone, softphone(answers=True) as agent:
        node = Server(demo, sip={"drain_seconds": 1}, services=bridging_to(agent, demo))
        node.command = [*node.command, "--trace-sip"]
        with manager, node:
            talking, asked = await bridged(phone, node), await greeted(phone, node.address)
            node.process.terminate()
            assert await exit_status(node) == 0
            await until(lambda: talking.ended and asked.ended and agent.answered[0].ended)
            assert asked.referred_user == "100"
            manager.shutdown(socket.SHUT_RD)
            told = [state.split()[0] for state in iter(lambda: manager.recv(100), b"")]
    assert told[:2] == [b"READY=1", b"WATCHDOG=1"]
    assert b"STOPPING=1" in told

    lines = [json.loads(line) for line in node.log.splitlines()]
    (record,) = [line for line in lines if line.get("outcome") == "referred"]
    own = [line for line in lines if line["call"] == record["call"]]
    assert [line["action"] for line in own if "says" in line] == ["greet", "operator"]
    assert any("\nREFER " in line.get("message", "") for line in own)
    assert all(line["call"] for line in lines if "\nBYE " in line.get("message", ""))
