"""The capacity benchmark's baseline: a 600 ms wait, then Moonshine tiny as published, in a thread per call.

It borrows Callsteer's SIP stack, prompts and classifier, so that only the hearing differs. It transfers every
caller to the best service, and logs as `callsteer serve --verbose` does.
"""

import asyncio
import json
import math
import queue
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

from engine.decision import Hypothesis
from engine.model_store import ModelStore, open_session
from engine.progress import silent
from engine.speech.activity import FRAME, ActivityModel, ActivityStream
from engine.speech.audio import RATE, resample
from ivr.config.setup import load_setup
from ivr.media.clip import Clip
from ivr.server.prompts import render_prompts
from ivr.telephony import events
from ivr.telephony.endpoint import Endpoint

REPOSITORY = "onnx-community/moonshine-tiny-ONNX"
WAIT_FRAMES = math.ceil(0.6 * RATE / FRAME)
PRE_ROLL_FRAMES, NO_INPUT_FRAMES = 10, 10 * RATE // FRAME
BEAM, START, END = 4, 1, 2


class PublishedMoonshine:
    def __init__(self):
        store = ModelStore()
        self._encoder = open_session(
            store.file(REPOSITORY, "onnx/encoder_model_quantized.onnx"), keep_memory=True
        )
        self._decoder = open_session(
            store.file(REPOSITORY, "onnx/decoder_model_merged_quantized.onnx"), keep_memory=True
        )
        numbered = json.loads(store.file(REPOSITORY, "tokenizer.json").read_bytes())["model"]["vocab"]
        self._pieces = {number: piece.replace("▁", " ") for piece, number in numbered.items()}
        self._past = [given.name for given in self._decoder.get_inputs() if given.name.startswith("past")]

    def transcribe(self, samples):
        (hidden,) = self._encoder.run(None, {"input_values": resample(samples, RATE, 16_000)[None]})
        past = dict.fromkeys(self._past, np.zeros((1, 8, 0, 36), np.float32))
        beams, scores, finished = [(START,)], np.zeros(1), []
        for step in range(4 + math.ceil(7 * len(samples) / RATE)):
            logits, *present = self._decoder.run(
                None,
                {
                    "input_ids": np.array([beam[-1:] for beam in beams]),
                    "encoder_hidden_states": hidden.repeat(len(beams), 0),
                    "use_cache_branch": np.array([step > 0]),
                    **past,
                },
            )
            logits = logits[:, -1] - logits[:, -1].max(axis=1, keepdims=True)
            totals = scores[:, None] + logits - np.log(np.exp(logits).sum(axis=1, keepdims=True))
            if not step:
                totals[:, END] = -np.inf  # or much real speech is heard as nothing
            parents, tokens = np.divmod(np.argpartition(-totals, BEAM, axis=None)[:BEAM], totals.shape[1])
            scores, ends = totals[parents, tokens], tokens == END
            finished += zip(scores[ends], (beams[parent] for parent in parents[ends]), strict=True)
            beams = [(*beams[p], token) for p, token in zip(parents[~ends], tokens[~ends], strict=True)]
            scores, parents = scores[~ends], parents[~ends]
            if not beams or (finished and max(finished)[0] > scores.max()):
                break
            for name, new in zip(self._past, present, strict=True):
                if ".decoder." in name or not step:
                    past[name] = new[parents]
                elif len(past[name]) != len(beams):
                    past[name] = past[name][parents]
        best = sorted(finished or zip(scores, beams, strict=True), reverse=True)[:BEAM]
        return [Hypothesis("".join(self._pieces.get(t, "") for t in beam[1:]).strip(), s) for s, beam in best]


def utterance(packets, activity):
    """From just before the first speech until 600 ms of quiet. None if there is none."""
    stream, frames, rest, first, quiet = ActivityStream(), [], np.zeros(0, np.float32), None, 0
    while (samples := packets.get()) is not None:
        rest = np.concatenate((rest, samples))
        while len(rest) >= FRAME:
            frames.append(rest[:FRAME])
            rest = rest[FRAME:]
            voiced = activity.step([stream], frames[-1][None])[0] >= (0.5 if first is None else 0.35)
            quiet = 0 if voiced else quiet + 1
            if voiced and first is None:
                first = max(0, len(frames) - PRE_ROLL_FRAMES)
            if quiet >= (NO_INPUT_FRAMES if first is None else WAIT_FRAMES):
                return None if first is None else np.concatenate(frames[first : -WAIT_FRAMES // 2])
    return None


async def main():
    setup = load_setup(Path(sys.argv[-1]))
    clips = {name: Clip(samples) for name, samples in render_prompts(setup).items()}
    router, recognizer, activity = setup.router(silent), PublishedMoonshine(), ActivityModel()
    threads = ThreadPoolExecutor(setup.config.sip.max_calls)

    def decide(packets):
        samples = utterance(packets, activity)
        return None if samples is None else router.route(recognizer.transcribe(samples)).service

    async def on_call(call):
        packets = queue.SimpleQueue()

        def on_event(event):
            if isinstance(event, events.Audio | events.Ended):
                packets.put(getattr(event, "samples", None))

        print(f"turn={call.id} dialled={call.dialled} action=greet says=greeting", flush=True)
        await call.say(clips["greeting"])
        call.on_event = on_event
        if service := await asyncio.get_running_loop().run_in_executor(threads, decide, packets):
            fields = f"service={service} reply_ms=0 action=transfer says=announce.{service}"
            print(f"turn={call.id} dialled={call.dialled} {fields}", flush=True)
            await call.say(clips[f"announce.{service}"])
        await call.transfer(setup.config.services[service].extension if service else setup.config.operator)

    endpoint = await Endpoint.start(setup.config.sip, on_call)
    print(f"The baseline is ready: dial {endpoint.uri}", flush=True)
    await asyncio.Event().wait()


if __name__ == "__main__":
    asyncio.run(main())
