"""What release 29c2464 stored must open whole in every later one. Never make these two files again.

The archive is the folder of a two-service line whose server was killed: the configuration, its model, and a
data folder with two users, 16 calls, 13 reviews, an erased caller, an announcement, a retrained model that is
live, and one more call in the spool. Three calls were spoken by a synthetic voice, and the rest are scripted.
The JSON file has what that release itself answered.
"""

import asyncio
import csv
import hashlib
import io
import json
import re
import tarfile
import zipfile
from pathlib import Path

import pytest
import soundfile

from engine import Router
from engine.progress import silent
from ivr.config.setup import load_setup
from tests.ivr.console.client import Client
from tests.ivr.telephony.rig import asynchronous, softphone
from tests.serving import Server, eventually

HERE = Path(__file__).parent
EXPECTED = json.loads((HERE / "29c2464.json").read_text())
PASSWORDS = {"admin": "correct horse battery", "night shift": "a second long password"}


def unpacked(folder):
    with tarfile.open(HERE / "29c2464.tar.xz") as archive:
        archive.extractall(folder, filter="data")
    return folder


def upgraded(folder):
    return Server(unpacked(folder), password="")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """For tests that only read."""
    with upgraded(tmp_path_factory.mktemp("upgraded")) as server:
        server.client.log_in("admin", PASSWORDS["admin"])
        eventually(lambda: server.client.get(f"/calls/{EXPECTED['spooled_call']}").status == 200)
        yield server
        assert not re.search("ERROR|Traceback", server.log)


def text_of(server, path):
    answer = server.client.get(path)
    assert (answer.status, answer.url) == (200, path)
    return " ".join(
        re.sub('<input class="whole"[^>]*value="([^"]*)"[^>]*>|<[^>]+>', r" \1 ", answer.text).split()
    )


def digest_of(sound):
    return hashlib.sha256(soundfile.read(io.BytesIO(sound), dtype="int16")[0].tobytes()).hexdigest()


@pytest.mark.parametrize(
    ("which", "pattern"), [("own", ".callsteer/model.npz"), ("live", "callsteer-data/models/*.npz")]
)
def test_a_model_file_decides_as_it_did(tmp_path, speak, which, pattern):
    (path,) = unpacked(tmp_path).glob(pattern)
    router = Router.load(path)
    assert router.version == EXPECTED[f"{which}_model"]
    for text, (service, action, confidence) in EXPECTED[f"{which}_decisions"].items():
        decision = router.route(text)
        # The encoder's arithmetic differs a little between processors.
        assert (decision.action, decision.confidence) == (action, pytest.approx(confidence, abs=0.05)), text
        if action in ("transfer", "confirm"):
            assert decision.service == service, text
    decision = router.route(speak("Please block my card."))
    assert (decision.service, decision.action) == ("freeze", "transfer")


def test_each_user_logs_in_with_their_own_password(server):
    for name, password in PASSWORDS.items():
        Client(server.url).log_in(name, password)
    assert Client(server.url).post("/login", name="night shift", password=PASSWORDS["admin"]).status == 401


def test_every_call_is_listed_in_order_with_the_spooled_one_and_opens(server):
    listed = list(dict.fromkeys(re.findall(r'href="/calls/(\w+)"', server.client.get("/calls").text)))
    assert listed == [EXPECTED["spooled_call"], *EXPECTED["calls"]]
    for call in listed:
        assert "How may I help you?" in text_of(server, f"/calls/{call}")


@pytest.mark.parametrize(
    ("call", "search", "shown"),
    [
        ("spoken_call", "5550111", ["I lost my card.", "210: referred", "admin", EXPECTED["own_model"]]),
        ("masked_call", "pin", ["The pin is ###", "5550122"]),
        ("named_call", "0100", ["Café Étoile", "+447700900100", "how heavy is my piggy bank", "night shift"]),
        ("spooled_call", "5550133", ["What is my balance?", "Our app is down.", EXPECTED["live_model"]]),
    ],
)
def test_a_call_is_found_and_has_its_details(server, call, search, shown):
    assert set(re.findall(r'href="/calls/(\w+)\?', server.client.get(f"/calls?q={search}").text)) == {
        EXPECTED[call]
    }
    page = text_of(server, f"/calls/{EXPECTED[call]}")
    assert [text for text in shown if text not in page] == []


def test_audio_is_kept_with_its_call_and_its_review(server):
    wav = server.client.get(f"/calls/{EXPECTED['spoken_call']}/{EXPECTED['spoken_turn']}.wav").content
    assert digest_of(wav) == EXPECTED["audio_sha256"]
    spooled = server.client.get(f"/calls/{EXPECTED['spooled_call']}/1.wav").content
    assert soundfile.info(io.BytesIO(spooled)).duration > 0.5
    with zipfile.ZipFile(io.BytesIO(server.client.post("/examples/export", audio="1").content)) as archive:
        (name,) = (name for name in archive.namelist() if not name.endswith(".csv"))
        assert digest_of(archive.read(name)) == EXPECTED["audio_sha256"]


def test_the_reviews_export_as_they_did(server):
    before = list(csv.DictReader(io.StringIO(EXPECTED["export"])))
    rows = csv.DictReader(io.StringIO(server.client.post("/examples/export").content.decode("utf-8-sig")))
    # That release left out the words that no reviewer had checked.
    now = [row | {"text": ""} if row["checked"] == "no" else row for row in rows]
    assert [{column: row[column] for column in before[0]} for row in now] == before


def test_the_other_pages_open_with_what_they_held(server):
    for path, shown in {
        "/": [],
        "/topics": [],
        "/review": [],
        "/examples": ["I have lost my card", "can you weigh my pink piggy"],
        "/users": ["night shift"],
        "/switches": ["Our app is down."],
        "/model": ["Live: model 1"],
        "/changes": ["Added the user night shift", "Erased a caller", "Put model 1 live"],
    }.items():
        page = text_of(server, path)
        assert [text for text in shown if text not in page] == [], path


@asynchronous
async def test_the_retrained_model_in_the_database_takes_calls_and_can_be_trained_again(tmp_path, speak):
    request = speak("How heavy is my piggy bank?")
    server = upgraded(tmp_path)
    for copy in (tmp_path / "callsteer-data" / "models").iterdir():
        copy.unlink()
    with server:
        client = server.client.log_in("admin", PASSWORDS["admin"])
        setup = load_setup(tmp_path)
        assert client.health()["model"] == setup.router(silent).version
        assert setup.learned.number == 1 and len(setup.learned.examples) >= 10
        client.post("/model/retrain")
        eventually(lambda: "data-until-done" not in client.get("/model").text)
        assert 'id="model2"' in client.get("/model").text
        async with softphone() as phone:
            call = await phone.dial(f"sip:200@{server.address}")
            await asyncio.to_thread(server.wait_for, "dialled=200 action=greet")
            await call.say(request)
            await call.wait_ended()
        assert call.referred_user == "205"
