"""Our side of pipecat_router.py: its models and prompts, and a phone that calls it as a carrier would.

Pipecat has no SIP of its own. It gets µ-law audio over a WebSocket, in the messages of Twilio's Media Streams.
"""

import asyncio
import base64
import contextlib
import itertools
import json
import time
from collections import Counter
from pathlib import Path

import numpy as np
import websockets
from baselines import PUBLISHED_MINILM, logistic_model
from serving import RESULTS, running, until

from engine.errors import CallsteerError
from engine.library.index import sentences_of
from engine.library.topics import load_topics
from engine.model_store import ModelStore
from engine.progress import bars
from ivr.media.clip import Clip
from ivr.media.clock import TICK_SECONDS
from ivr.media.rtp import Packet
from ivr.server.prompts import render_prompts
from ivr.softphone.receiver import AudioReceiver

MOONSHINE = "onnx-community/moonshine-tiny-ONNX"
PACKET = 160  # bytes
SILENT = b"\xff" * PACKET


def describe_bank(setup):
    """With the sentences that Callsteer has for each service, the library's included."""
    services, topics, store = setup.config.services, load_topics(), ModelStore()
    examples = [(e.text, e.label) for e in setup.examples if e.text and e.label in services]
    for label, keys in setup.router(bars).library.matches.items():
        examples += [(text, label) for key in keys for text in sentences_of(topics[key])]
    model = logistic_model(*zip(*examples, strict=True))
    prompts = {name: (32767 * samples).astype(np.int16) for name, samples in render_prompts(setup).items()}
    path = RESULTS / "pipecat.json"
    np.savez(
        path.with_suffix(".npz"),
        weights=model.coef_,
        biases=model.intercept_,
        services=model.classes_,
        **prompts,
    )
    described = {
        "extensions": {label: str(service.extension[0]) for label, service in services.items()},
        "operator": str(setup.config.operator[0]),
        "models": [
            store.file(MOONSHINE, "onnx/encoder_model.onnx"),
            store.file(MOONSHINE, "onnx/decoder_model_merged.onnx"),
            store.file(PUBLISHED_MINILM, "onnx/model_quantized.onnx"),
        ],
        "pieces": store.file(MOONSHINE, "tokenizer.json"),
        "tokenizer": store.file(PUBLISHED_MINILM, "tokenizer.json"),
    }
    path.write_text(json.dumps(described, default=str))
    return path


class StreamCall:
    """What live_calls.py uses of a softphone's call. It is played out and timed by the same receiver."""

    def __init__(self, connection, address):
        self.address, self.ended, self.referred_user = address, False, None
        self._receiver = AudioReceiver(False, lambda: None)
        self.sounds, self.arrivals = self._receiver.sounds, self._receiver.arrivals
        self._connection, self._started = connection, None
        self._to_send, self._to_play = bytearray(), bytearray()
        self._receiving = asyncio.create_task(self._receive())

    async def say(self, samples):
        self._started = None
        self._to_send += Clip(samples).encoded("PCMU")
        await until(lambda: self.ended or not self._to_send, np.inf)
        return (self._started or time.monotonic()) - TICK_SECONDS

    async def wait_for_prompt(self, quiet=0.6):
        await until(lambda: self.ended or (self.sounds and self.arrivals[-1] >= self.sounds[-1].end + quiet))

    def hang_up(self):
        self.ended = True

    async def close(self):
        await self._connection.close()
        await self._receiving

    def tick(self, now):
        if self._to_send and not self._started:
            self._started = now
        sent, played = (bytes(audio[:PACKET] + SILENT)[:PACKET] for audio in (self._to_send, self._to_play))
        del self._to_send[:PACKET], self._to_play[:PACKET]
        self._receiver.push(Packet(False, 0, 0, 0, 0, played), "PCMU", now)
        media = {"payload": base64.b64encode(sent).decode()}
        websockets.broadcast(
            [self._connection], json.dumps({"event": "media", "media": media})
        )  # never waits

    async def _receive(self):
        with contextlib.suppress(websockets.ConnectionClosed):
            async for text in self._connection:
                match json.loads(text):
                    case {"event": "media", "media": {"payload": payload}}:
                        self._to_play += base64.b64decode(payload)
                    case {"event": "clear"}:
                        self._to_play.clear()
                    case {"event": "transfer", "to": extension}:
                        self.referred_user, self.ended = extension, True
        self.ended = True


class StreamPhone:
    """Each call goes to the process that has the fewest. One timer serves them all, to leave Pipecat the CPU."""

    def __init__(self):
        self._calls, self._closing = set(), set()
        self._clock = asyncio.create_task(self._keep_time())

    async def dial(self, uri, record):
        number, addresses = uri.removeprefix("sip:").split("@")
        busy = Counter(call.address for call in self._calls)
        address = min(addresses.split(","), key=busy.__getitem__)
        try:
            connection = await websockets.connect(
                f"ws://{address}/{number}", compression=None, proxy=None, close_timeout=1
            )
        except (OSError, websockets.InvalidHandshake) as error:
            raise CallsteerError(f"The call to {address} failed: {error}.") from error
        self._calls.add(call := StreamCall(connection, address))
        return call

    async def close(self):
        self._clock.cancel()
        await asyncio.gather(*self._closing, *(call.close() for call in self._calls))

    async def _keep_time(self):
        for due in itertools.count(time.monotonic(), TICK_SECONDS):
            await asyncio.sleep(due - time.monotonic())
            for call in list(self._calls):
                if call.ended:
                    self._calls.remove(call)
                    self._closing.add(asyncio.create_task(call.close()))
                else:
                    call.tick(time.monotonic())


def served_by_pipecat(setup, environment):
    program = Path(__file__).with_name("pipecat_router.py")
    command = "env", "OPENBLAS_NUM_THREADS=1", environment / "bin/python", program, describe_bank(setup)
    return running(command, StreamPhone())
