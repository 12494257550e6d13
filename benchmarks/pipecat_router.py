"""The demo's router on Pipecat, for capacity.py. It runs in Pipecat's environment, and imports nothing of ours.

The pipeline is that of Pipecat's telephony template, at 8 kHz with default turn-taking, and with a classifier
and recorded prompts in place of the LLM and the voice. Where it departs from the template, that is to save
Pipecat CPU: calls share their ONNX sessions, metrics and RTVI are off, and Moonshine runs on ONNX Runtime
directly, since the library behind `MoonshineSTTService` takes several times as long.
"""

import asyncio
import functools
import gc
import json
import multiprocessing
import os
import re
import signal
import socket
import sys
from pathlib import Path

import numpy as np
import onnxruntime
import soxr
import uvicorn
from fastapi import FastAPI, WebSocket
from loguru import logger
from pipecat.audio.turn.smart_turn.local_smart_turn_v3 import LocalSmartTurnAnalyzerV3
from pipecat.audio.vad.silero import SileroVADAnalyzer
from pipecat.frames import frames
from pipecat.pipeline.pipeline import Pipeline
from pipecat.pipeline.worker import PipelineParams, PipelineWorker
from pipecat.processors.aggregators.llm_context import LLMContext
from pipecat.processors.aggregators.llm_response_universal import LLMUserAggregator, LLMUserAggregatorParams
from pipecat.processors.frame_processor import FrameProcessor
from pipecat.serializers.twilio import TwilioFrameSerializer
from pipecat.services.settings import STTSettings
from pipecat.services.stt_service import SegmentedSTTService
from pipecat.transports.websocket.fastapi import FastAPIWebsocketParams, FastAPIWebsocketTransport
from pipecat.utils.time import time_now_iso8601
from pipecat.workers.runner import WorkerRunner
from tokenizers import Tokenizer

RATE, START, END = 8000, 1, 2
SURE = 0.5  # the probability from which a caller is transferred without a question
NO_INPUT_SECONDS, MOST_REPROMPTS = 5, 2
YES = re.compile(r"\b(yes|yeah|yep|right|correct)\b", re.IGNORECASE)

_open_session = onnxruntime.InferenceSession


@functools.cache
def session_of(path):
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    return _open_session(path, options)


onnxruntime.InferenceSession = lambda path, **_: session_of(str(path))


class Bank:
    """The models and prompts, as pipecat_peer.py wrote them down."""

    def __init__(self, path):
        described, self._arrays = json.loads(path.read_bytes()), dict(np.load(path.with_suffix(".npz")))
        self.extensions, self.operator = described["extensions"], described["operator"]
        self._encoder, self._decoder, self._minilm = map(session_of, described["models"])
        numbered = json.loads(Path(described["pieces"]).read_bytes())["model"]["vocab"]
        self._pieces = {number: piece.replace("▁", " ") for piece, number in numbered.items()}
        self._past = [given.name for given in self._decoder.get_inputs() if given.name.startswith("past")]
        tokenizer = Tokenizer.from_file(described["tokenizer"])
        tokenizer.padding = None
        self._tokenizer = tokenizer.compile()

    def prompt(self, name):
        return self._arrays[name].tobytes()

    def transcribe(self, audio):
        samples = np.frombuffer(audio, np.int16).astype(np.float32) / 32768
        (hidden,) = self._encoder.run(None, {"input_values": soxr.resample(samples, RATE, 16_000)[None]})
        past, tokens = dict.fromkeys(self._past, np.zeros((1, 8, 0, 36), np.float32)), [START]
        for step in range(4 + 7 * len(samples) // RATE):
            inputs = {"input_ids": np.array([tokens[-1:]]), "use_cache_branch": np.array([step > 0])}
            logits, *present = self._decoder.run(None, {"encoder_hidden_states": hidden} | inputs | past)
            if not step:
                logits[0, -1, END] = -np.inf  # or much real speech is heard as nothing
            if (token := int(logits[0, -1].argmax())) == END:
                break
            tokens.append(token)
            past |= {
                n: new for n, new in zip(self._past, present, strict=True) if not step or ".decoder." in n
            }
        return "".join(self._pieces.get(token, "") for token in tokens[1:]).strip()

    def classify(self, text):
        """The best service, and its probability."""
        ids = np.array([self._tokenizer.encode(text).ids])
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        mean = self._minilm.run(None, inputs)[0][0].mean(axis=0)
        odds = np.exp(self._arrays["weights"] @ (mean / np.linalg.norm(mean)) + self._arrays["biases"])
        return str(self._arrays["services"][odds.argmax()]), odds.max() / odds.sum()


class MoonshineService(SegmentedSTTService):
    wants_wav_segments = False

    def __init__(self, bank):
        super().__init__(settings=STTSettings(model="tiny", language=None), ttfs_p99_latency=1.0)
        self._bank = bank

    async def run_stt(self, audio):
        if text := await asyncio.to_thread(self._bank.transcribe, audio):
            yield frames.TranscriptionFrame(text, self._user_id, time_now_iso8601())


class Routing(FrameProcessor):
    """A reply takes effect once it has played. Until then, more speech adds to the same request."""

    def __init__(self, bank, dialled):
        super().__init__()
        self._bank, self._dialled = bank, dialled
        self._playing = None  # the reply's action and service, and how many messages it answers
        self._asked_about, self._answered, self._reprompts = None, 0, 0

    async def process_frame(self, frame, direction):
        await super().process_frame(frame, direction)
        if isinstance(frame, frames.LLMContextFrame):
            await self._answer(frame.context.get_messages())
            return
        await self.push_frame(frame, direction)
        if isinstance(frame, frames.StartFrame):
            await self._say("greet", "greeting")
        elif isinstance(frame, frames.InterruptionFrame):
            self._playing = None
        elif isinstance(frame, frames.BotStoppedSpeakingFrame) and self._playing:
            await self._on_played()

    async def reprompt(self, messages=None):
        action, prompt = ("reprompt", "hello") if self._reprompts < MOST_REPROMPTS else ("operator",) * 2
        await self._say(action, prompt, messages=messages)

    async def _answer(self, messages):
        text = " ".join(m["content"] for m in messages[self._answered :] if m["role"] == "user")
        service, is_sure = self._asked_about, bool(YES.search(text))
        if text and not service:
            service, probability = await asyncio.to_thread(self._bank.classify, text)
            is_sure = probability >= SURE
        if is_sure:
            await self._say("transfer", f"announce.{service}", service, messages)
        elif text and not self._asked_about:
            await self._say("confirm", f"confirm.{service}", service, messages)
        else:
            await self.reprompt(messages)

    async def _say(self, action, prompt, service="", messages=None):
        """Logs as `callsteer serve --verbose` does, where `reply_ms` marks a reply to speech."""
        self._playing = action, service, len(messages) if messages else self._answered
        fields = f"dialled={self._dialled} action={action} service={service} says={prompt}"
        sys.stdout.write(f"turn=pipecat {fields}{' reply_ms=' if messages else ''}\n")
        await self.push_frame(frames.TTSStartedFrame())
        await self.push_frame(frames.TTSAudioRawFrame(self._bank.prompt(prompt), RATE, 1))
        await self.push_frame(frames.TTSStoppedFrame())

    async def _on_played(self):
        (action, service, self._answered), self._playing = self._playing, None
        self._asked_about = service
        self._reprompts += action == "reprompt"
        if action in ("transfer", "operator"):
            message = {"event": "transfer", "to": self._bank.extensions.get(service, self._bank.operator)}
            await self.push_frame(frames.OutputTransportMessageUrgentFrame(message))


async def take_call(bank, websocket, dialled):
    await websocket.accept()
    # Without `auto_hang_up` it would ask Twilio's service to end the call.
    serializer = TwilioFrameSerializer(dialled, params=TwilioFrameSerializer.InputParams(auto_hang_up=False))
    transport = FastAPIWebsocketTransport(
        websocket,
        FastAPIWebsocketParams(audio_in_enabled=True, audio_out_enabled=True, serializer=serializer),
    )
    turns = LLMUserAggregator(
        LLMContext(),
        params=LLMUserAggregatorParams(vad_analyzer=SileroVADAnalyzer(), user_idle_timeout=NO_INPUT_SECONDS),
    )
    routing = Routing(bank, dialled)
    worker = PipelineWorker(
        Pipeline([transport.input(), MoonshineService(bank), turns, routing, transport.output()]),
        params=PipelineParams(audio_in_sample_rate=RATE, audio_out_sample_rate=RATE),
        enable_rtvi=False,
        enable_turn_tracking=False,
        idle_timeout_secs=None,
    )

    @turns.event_handler("on_user_turn_idle")
    async def on_idle(_):
        await routing.reprompt()

    @transport.event_handler("on_client_disconnected")
    async def on_hang_up(*_):
        await worker.cancel()

    runner = WorkerRunner(handle_sigint=False)
    await runner.add_workers(worker)
    await runner.run()


def serve(path, listener, loaded):
    bank, app = Bank(path), FastAPI()
    bank.classify(bank.transcribe(bank.prompt("greeting")))
    SileroVADAnalyzer(), LocalSmartTurnAnalyzerV3()  # so that the first caller does not wait for them to load

    @app.websocket("/{dialled}")
    async def on_call(websocket: WebSocket, dialled: str):
        await take_call(bank, websocket, dialled)

    gc.freeze()
    loaded.wait()
    uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])


def main():
    logger.configure(handlers=[{"sink": sys.stderr, "level": "WARNING"}])
    sys.stdout.reconfigure(line_buffering=True)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    listeners = [socket.create_server(("127.0.0.1", 0)) for _ in os.sched_getaffinity(0)]
    forking = multiprocessing.get_context("fork")
    loaded = forking.Barrier(len(listeners) + 1)
    for listener in listeners:
        forking.Process(target=serve, args=(Path(sys.argv[-1]), listener, loaded), daemon=True).start()
    loaded.wait(300)
    print("Pipecat is ready: dial", ",".join("{}:{}".format(*one.getsockname()) for one in listeners))
    signal.pause()


if __name__ == "__main__":
    main()
