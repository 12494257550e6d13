"""Over live SIP calls: one-word answers to a question, and prompts played into noise or their own echo."""

import asyncio
import functools
import random

import numpy as np
from serving import arguments, demo, each, print_table, served, share, short_answers, until

from engine.model_store import ModelStore
from engine.speech.audio import RATE, read_audio
from engine.speech.synthesis import Voice
from ivr.media.clip import Clip

ECHO_GAIN = 10 ** (-15 / 20)
# A caller who says nothing hears four prompts, and is then sent to the operator.
SILENT_CALL = "reprompt,reprompt,operator"


async def answer(server, request, row):
    """What the word was taken for, at the first attempt."""
    async with server.call() as call:
        await call.wait_for_prompt()
        await call.say(request)
        await call.wait_for_prompt()
        if call.turns[-1]["action"] != "confirm":
            raise SystemExit(f"The request was not met with a question: {call.turns[-1]}")
        asked = len(call.turns)
        await call.say(read_audio(row["audio"]))
        await until(lambda: len(call.turns) > asked)
        says = call.turns[asked]["says"]
        if says.startswith("announce"):
            return "yes"
        return "no" if says != call.turns[asked - 1]["says"] and "help" not in says else None


async def noisy(server, noise):
    async with server.call() as call:
        await call.say(noise)
        await until(lambda: call.ended)
    return await call.record


async def echoing(server, delay):
    async with server.call(record=True) as call:
        player = call.stream.sender.player
        await until(lambda: call.arrivals)
        player.play(Clip(np.zeros(int(delay * RATE) // 160 * 160, np.float32)))
        echoed = len(call.heard)
        while not call.ended and call.arrivals[-1] < call.arrivals[0] + 60:
            player.queue.extend(Clip(ECHO_GAIN * packet.samples) for packet in call.heard[echoed:])
            echoed = len(call.heard)
            await asyncio.sleep(0.02)
    return await call.record


def interruptions(records):
    """Noise that was taken for an answer counts as an interruption, and as one that did not resume."""
    derailed = sum(record["action"] != SILENT_CALL or "reply_ms" in record for record in records)
    disturbed = sum("false_alarms" in r or r["action"] != SILENT_CALL or "reply_ms" in r for r in records)
    return f"{share(disturbed, len(records))}, of which {derailed} did not resume"


def noise_excerpts(data, tuning, count, chance):
    halves = [
        np.array_split(read_audio(file), 2)[not tuning] for file in sorted((data / "noise").glob("*.wav"))
    ]
    excerpts = (halves[index % len(halves)] for index in range(count))
    return [np.roll(half, chance.randrange(len(half))) for half in excerpts]


async def main():
    parser = arguments(__doc__)
    parser.add_argument("--calls", type=int, default=100, metavar="N", help="with noise, and again with echo")
    options, chance = parser.parse_args(), random.Random(0)
    words = short_answers(options.data, options.tuning)
    request = Voice("en_US-john-medium", ModelStore()).speak("I would like to open a joint account, please.")
    # At this rate nothing is transferred without a question.
    async with served(demo(max_misroute_rate=1e-9)) as server:
        taken = await each("Yes and no", functools.partial(answer, server, request), words, options.at_once)
    async with served(demo(dialogue={"no_input": 1})) as server:
        excerpts = noise_excerpts(options.data, options.tuning, options.calls, chance)
        in_noise = await each("Noise", functools.partial(noisy, server), excerpts, options.at_once)
        delays = [chance.uniform(0.05, 0.4) for _ in range(options.calls)]
        in_echo = await each("Echo", functools.partial(echoing, server), delays, options.at_once)
    understood = sum(word == row["label"] for word, row in zip(taken, words, strict=True))
    rows = [
        ("Yes and no understood", share(understood, len(words))),
        ("Taken for the opposite", share(len(words) - understood - taken.count(None), len(words))),
        ("Calls interrupted by noise", interruptions(in_noise)),
        ("Calls interrupted by their echo", interruptions(in_echo)),
    ]
    print_table(["", "Callsteer"], rows)


if __name__ == "__main__":
    asyncio.run(main())
