"""The console and the call log beside real calls, on one node and on two."""

import asyncio
import hashlib
import hmac
import http.server
import io
import json
import os
import re
import shutil
import signal
import sys
import threading
from contextlib import contextmanager

import numpy as np
import pytest
import soundfile
import yaml

from engine.progress import silent
from ivr.calllog import reading
from ivr.calllog.spool import spooled
from ivr.config.setup import load_setup
from tests.ivr.console.bank import BANK, piggy_calls, retrain
from tests.ivr.logged import found
from tests.ivr.telephony.rig import asynchronous, logged, softphone, until
from tests.peers.postgres import Postgres
from tests.serving import Server, command_of, configure, descendants, eventually

pytestmark = pytest.mark.skipif(
    sys.platform != "linux", reason="only Linux ends the children of a killed server"
)
SECRET = "a secret of some length"


@contextmanager
def agent_screen():
    """Refuses the first event that it is sent."""

    class Receiver(http.server.BaseHTTPRequestHandler):
        def do_POST(self):
            events.append((self.headers, self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(503 if len(events) == 1 else 204)
            self.end_headers()

    events = []
    with http.server.HTTPServer(("127.0.0.1", 0), Receiver) as receiver:
        threading.Thread(target=receiver.serve_forever, args=[0.05], daemon=True).start()
        yield f"http://127.0.0.1:{receiver.server_port}/pop", events
        receiver.shutdown()


def turns_from(server, caller):
    (call_id,) = eventually(lambda: found(server.database, text=caller))
    with server.database.reading() as connection:
        return call_id, reading.turns_of(connection, reading.call_by_id(connection, call_id))


@asynchronous
async def test_a_call_is_announced_recorded_masked_reported_and_counted(bank, speak):
    request, pin = speak("I lost my card."), speak("I lost my card, the pin is four five six seven.")

    async def place(caller, speech):
        call = await phone.dial(f"sip:200@{server.address}", caller=caller)
        await call.wait_for_sound()
        await call.press("0")
        await call.say(speak("Operator, please."))
        assert await call.wait_for_prompt()
        assert caller[-4:] in (await asyncio.to_thread(client.get, "/present")).text
        await call.say(speech)
        await call.wait_ended()
        assert call.referred_user == "210", server.log

    with agent_screen() as (url, events):
        configure(bank, call_log={"audio": True}, webhook={"url": url, "secret": SECRET})
        freeze = {"extension": 210, "examples": ["I lost my card", "I lost my card, the pin is 1234"]}
        configure(bank, engine={"library": False}, services={"freeze": freeze})
        with Server(bank) as server:
            client = server.client.log_in()
            client.post("/switches/announce", text="Our app is down.", hours="forever")
            assert (
                soundfile.info(io.BytesIO(client.get("/listen.wav?text=Our+app+is+down.").content)).duration
                > 0.5
            )
            await logged(server, "Callers now hear the announcement")
            async with softphone() as phone:
                await asyncio.gather(place("5550111", request), place("5550122", pin))
            await until(lambda: client.metrics()['webhooks_total{result="delivered"}'] == 2)

            call_id, (greeting, *_, turn) = turns_from(server, "5550111")
            assert re.fullmatch("This call is recorded.* Our app is down. Hello.*", greeting.says)
            wav = client.get(f"/calls/{call_id}/{turn.position}.wav").content
            assert abs(soundfile.info(io.BytesIO(wav)).duration - len(request) / 8000) < 0.7
            assert (
                client.get(f"/calls/{call_id}/{turn.position}.wav", {"Range": "bytes=4-9"}).content
                == wav[4:10]
            )
            _, turns = turns_from(server, "5550122")
            assert "###" in turns[-1].repaired and not any(turn.has_audio for turn in turns)
            assert not re.search("four|five|six|seven|4567", str([(t.nbest, t.repaired) for t in turns]))

            await until(lambda: client.metrics()['service_calls_total{service="freeze"}'] == 2)
            metrics = client.metrics()
            assert sum(n for name, n in metrics.items() if name.startswith("calls_total")) == 2
            assert metrics["reply_seconds_count"] >= 2
            assert not re.search("555|card", client.get("/metrics").text + client.get("/healthz").text)
    assert len(events) == 3
    for headers, body in events:
        signed = hmac.new(
            SECRET.encode(), f"{headers['X-Callsteer-Timestamp']}.".encode() + body, hashlib.sha256
        )
        assert headers["X-Callsteer-Signature"] == f"sha256={signed.hexdigest()}"
    reported = {(event := json.loads(body))["caller"]: event for _, body in events}
    assert [reported["5550111"][name] for name in ("id", "service", "target")] == [call_id, "freeze", "210"]
    assert "###" in reported["5550122"]["said"][-1]


@asynchronous
async def test_a_model_and_the_closed_switch_reach_every_node_and_outlast_the_database(bank, tmp_path):
    with Postgres() as postgres:
        configure(bank, call_log={"database": postgres.url})
        with Server(shutil.copytree(bank, tmp_path / "other")) as second, Server(bank) as first:
            own = second.client.health()["model"]
            first.client.log_in()
            piggy_calls(first, reviewed=10)
            retrain(first)
            async with softphone() as phone:
                during = await phone.dial(f"sip:200@{second.address}", caller="during")
                first.client.post("/model/live", number=1)
                first.client.post("/switches/closed", hours="today")
                await until(lambda: own != first.client.health()["model"] == second.client.health()["model"])
                assert "2 servers" in first.client.get("/").text
                await during.press("1")
                await during.wait_ended()
                assert during.referred_user == "205"
                chosen = second.client.health()["model"]

                postgres.stop()
                await until(lambda: "database" in first.client.health()["problems"])
                assert first.client.get("/calls").status == 503
                await (await phone.dial(f"sip:200@{second.address}", caller="late")).wait_ended()
                await logged(second, "action=closed")
                await until(lambda: list(spooled(second.database.folder)))
                second.process.kill()
                second.process.wait()

            services = yaml.safe_load(BANK)["services"] | {
                "loans": {"message": "No.", "examples": ["a loan"]}
            }
            configure(second.folder, services=services)
            with Server(second.folder) as again:
                health = again.client.health()
                assert (health["closed"], health["status"]) == (True, "degraded")
                router = load_setup(again.folder).router(silent)
                assert health["model"] == router.version != chosen
                requests = "a loan", "how heavy is my piggy bank"
                assert [router.route(request).service for request in requests] == ["loans", "balance"]
                postgres.start()
                assert turns_from(again, "late")[1][0].action == "closed"
                eventually(lambda: again.client.health()["status"] == first.client.health()["status"] == "ok")
                assert again.client.health()["model"] == router.version


@asynchronous
async def test_kills_while_retraining_and_a_damaged_copy_leave_the_last_good_model(bank):
    with Server(bank) as server:
        client = server.client.log_in()
        own = client.health()["model"]
        piggy_calls(server, reviewed=10)
        retrain(server)
        client.post("/model/live", number=1)
        good = eventually(lambda: (model := client.health()["model"]) != own and model)

        client.post("/model/retrain")
        assert "being trained already" in client.post("/model/retrain").text
        os.kill(*eventually(lambda: descendants(server, "child_jobs:training")), signal.SIGKILL)
        eventually(lambda: "changed nothing" in client.get("/model").text)

        (console,) = descendants(server, "console.process")
        async with softphone() as phone:
            call = await phone.dial(f"sip:200@{server.address}", caller="unaware")
            os.kill(console, signal.SIGKILL)
            await call.press("1")
            await call.wait_ended()
            assert call.referred_user == "205"
        client.url = server.wait_for(r"console is at (http://[\d.:]+)", count=2)[1]
        assert turns_from(server, "unaware")[1][-1].keyed == "1"

        eventually(lambda: "Retrain</button>" in client.get("/model").text)
        client.post("/model/retrain")
        orphans = eventually(lambda: descendants(server, "child_jobs:training")) + descendants(
            server, "console.process"
        )
        server.process.kill()
        eventually(lambda: not any(map(command_of, orphans)))
    (copy,) = (bank / "callsteer-data" / "models").glob("*.npz")
    copy.write_bytes(np.random.default_rng(0).bytes(1000))
    with Server(bank) as server:
        assert (server.client.health()["model"], server.client.health()["status"]) == (good, "ok")
