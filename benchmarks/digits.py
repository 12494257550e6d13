"""Eight-digit numbers on live calls: joined from recordings of single digits with a pause in the middle, and keyed."""

import asyncio
import random

import numpy as np
from serving import arguments, demo, each, print_table, rows_of, served, share, until

from engine.speech.audio import RATE, read_audio
from ivr.config.document import Document
from ivr.config.wording import DEMO

DIGITS = 8
BETWEEN_DIGITS, IN_THE_MIDDLE = (0.05, 0.2), (0.6, 1.5)  # seconds


def numbers(rows, count):
    """Each is said by one speaker."""
    chance, speakers = random.Random(0), sorted({row["speaker"] for row in rows})
    for index in range(count):
        said = chance.choices(
            [row for row in rows if row["speaker"] == speakers[index % len(speakers)]], k=DIGITS
        )
        parts = []
        for position, row in enumerate(said, 1):
            gap = chance.uniform(*(IN_THE_MIDDLE if position == DIGITS // 2 else BETWEEN_DIGITS))
            parts += [read_audio(row["audio"]), np.zeros(int(gap * RATE), np.float32)]
        yield "".join(row["label"] for row in said), np.concatenate(parts), said[0]["speaker"]


async def place_call(server, digits, speech):
    """Whether the agent got the number. The caller agrees to the first that is read back, right or wrong."""
    async with server.call() as call:
        await call.wait_for_prompt()
        if call.turns[0]["action"] != "greet":  # the server was full
            return await place_call(server, digits, speech)
        await call.press("1")
        await call.wait_for_prompt()
        if speech is None:
            for key in f"{digits}#":
                await call.press(key)
        else:
            await call.say(speech)
            earlier = len(call.turns)
            await until(lambda: call.ended or len(call.turns) > earlier)
            await asyncio.sleep(1)
            if call.turns[-1]["action"] != "read_back":
                return False
            await call.press("1")
        await until(lambda: call.ended or call.referred_to)
        return bool(call.referred_to) and call.refer_headers.get("X-Callsteer-Field-Account") == digits


async def main():
    parser = arguments(__doc__)
    parser.add_argument("--callers", type=int, default=100, metavar="N")
    parser.set_defaults(at_once=4)
    options = parser.parse_args()
    services = Document(DEMO / "config.yaml").data["services"]
    services = {
        label: {k: v for k, v in service.items() if k != "key"} for label, service in services.items()
    }
    services["balance"] |= {"key": 1, "collect": "account"}
    setup = demo(
        services=services,
        recognition={"deadline": 30},  # this measures accuracy, whatever else the machine is doing
        fields={"account": {"ask": "What is your account number?", "digits": DIGITS}},
    )
    rows = rows_of(options.data / "digits" / ("train.csv" if options.tuning else "test.csv"))
    said = list(numbers(rows, options.callers))
    async with served(setup) as server:
        spoken = await each("Speaking", lambda item: place_call(server, *item[:2]), said, options.at_once)
        keyed = await each(
            "Keying", lambda item: place_call(server, item[0], None), said[:20], options.at_once
        )
    by_speaker = {}
    for (*_, speaker), right in zip(said, spoken, strict=True):
        by_speaker.setdefault(f"Spoken by {speaker}", []).append(right)
    results = {"Spoken": spoken, **by_speaker, "Keyed": keyed}
    print_table(
        ("Eight digits", "Exact at the first try"), [(k, share(sum(v), len(v))) for k, v in results.items()]
    )


if __name__ == "__main__":
    asyncio.run(main())
