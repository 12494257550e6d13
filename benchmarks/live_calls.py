"""Real callers (MInDS-14) played into live SIP calls: routing and turn-taking, beside two fixed waits.

Each caller starts once the greeting is over and plays their recording to its end, whatever they hear.
Questions are then answered truthfully: yes and no with real recordings, a choice in a synthetic voice,
and "what are you calling about?" with another caller's recording of the same request.
"""

import asyncio
import csv
import functools
import json
import random
from dataclasses import asdict, dataclass

import numpy as np
from serving import RESULTS, arguments, demo, each, print_table, rows_of, served, share, short_answers, until

from engine.evaluation.accuracy import evaluate
from engine.labelled import Example
from engine.model_store import ModelStore
from engine.progress import bars
from engine.speech.audio import RATE, read_audio
from engine.speech.synthesis import Voice

FIXED = {"early_replies": False, "barge_in": False}
POLICIES = {
    "Callsteer": {},
    "Wait 600 ms": FIXED | {"end_of_speech": 0.6},
    "Wait 1,000 ms": FIXED | {"end_of_speech": 1.0},
}
LONGEST_LEAD = 1.0  # seconds of a recording that are kept before its speech
LONGEST_WAIT = 4.0  # after which any reply to the end of a recording has begun; Pipecat may wait 3 s
MOST_ANSWERS = 5


@dataclass
class Result:
    audio: str
    label: str
    early: bool
    reply_seconds: float | None
    best_service: str | None
    first_extension: str | None
    last_extension: str | None
    turns: list
    off_clock: np.ndarray  # of each packet that the caller got, in seconds


def caller_arguments(description):
    parser = arguments(description)
    parser.add_argument("--callers", type=int, metavar="N", help="a random sample instead of all")
    return parser


def callers_of(options):
    """All of them, and those who call, shuffled."""
    callers = rows_of(options.data / "minds14" / ("train.csv" if options.tuning else "test.csv"))
    return callers, random.Random(0).sample(callers, options.callers or len(callers))


def recording(row):
    """The samples, and the time in them at which speech ends."""
    skipped = max(0.0, float(row["speech_start"]) - LONGEST_LEAD)
    return read_audio(row["audio"])[int(skipped * RATE) :], float(row["speech_end"]) - skipped


def asked_about(turn):
    prompts = (prompt.partition(".") for prompt in turn["says"].split(","))
    return [service for kind, _, service in prompts if kind in ("announce", "confirm", "either", "or")]


def best_service(turn):
    return next(iter(asked_about(turn)), turn.get("service"))


def first_packet(turn, starts):
    """The log says when a reply was given, and the sound that began nearest to that is its first packet."""
    return min(starts, key=lambda start: abs(start - turn["time"])) if turn and starts else None


class Answers:
    def __init__(self, callers, words):
        voice = Voice("en_US-john-medium", ModelStore())
        self._choices = [
            voice.speak(text)
            for text in ("The first one.", "The second one.", "The third one.", "None of those.")
        ]
        self._callers, self._words = callers, words

    def truthful(self, turn, row, chance):
        options = asked_about(turn)
        if len(options) > 1:
            return self._choices[options.index(row["label"]) if row["label"] in options else -1]
        if options:
            word = "yes" if options == [row["label"]] else "no"
            return read_audio(chance.choice([w for w in self._words if w["label"] == word])["audio"])
        others = [other for other in self._callers if other["label"] == row["label"] and other is not row]
        return recording(chance.choice(others))[0]


async def speak(call, samples):
    """Returns when they were spoken, and the reply that stands, once that has played."""
    earlier = len(call.turns)
    started = await call.say(samples)
    await until(lambda: call.ended, LONGEST_WAIT)
    await until(lambda: call.ended or len(call.turns) > earlier, 3)
    heard = [turn for turn in call.turns[earlier:] if "reply_ms" in turn]
    await until(
        lambda: call.ended or (len(call.turns) > earlier and call.arrivals[-1] > call.sounds[-1].end + 0.7)
    )
    return started, heard[-1] if heard else None


async def place_call(server, answers, row):
    samples, speech_end = recording(row)
    async with server.call() as call:
        await call.wait_for_prompt()
        greeting = len(call.sounds)
        started, reply = await speak(call, samples)
        starts = [sound.start for sound in call.sounds[greeting:]]
        end = started + speech_end
        stood = first_packet(reply, starts)
        first_extension, chance = call.referred_user, random.Random(row["audio"].name)
        for _ in range(MOST_ANSWERS if answers else 0):
            if not call.ended:
                await speak(call, answers.truthful(call.turns[-1], row, chance))
        return Result(
            row["audio"].name,
            row["label"],
            any(start < end for start in starts),
            stood and stood - end,
            reply and best_service(reply),
            first_extension,
            call.referred_user,
            call.turns,
            off_clock(call.arrivals),
        )


def off_clock(arrivals):
    offsets = np.array(arrivals) - 0.02 * np.arange(len(arrivals))
    return abs(offsets - np.median(offsets))


def whole_clip_right(setup, rows):
    examples = [Example(row["label"], audio=row["audio"]) for row in rows]
    evaluate(setup.router(bars), examples, bars).write_predictions(path := RESULTS / "whole_clips.csv")
    with path.open(newline="", encoding="utf-8-sig") as file:
        return sum(
            found["service"] == row["label"] for found, row in zip(csv.DictReader(file), rows, strict=True)
        )


def milliseconds(results):
    seconds = [r.reply_seconds for r in results if r.reply_seconds is not None and r.reply_seconds >= 0]
    return " / ".join(f"{1000 * time:,.0f}" for time in np.percentile(seconds, [50, 90])) if seconds else "-"


def measures(results, extensions):
    total = len(results)
    transferred = [r for r in results if r.first_extension in extensions.values()]
    wrong = sum(r.first_extension != extensions[r.label] for r in transferred)
    best_right = sum(r.best_service == r.label for r in results)
    return {
        "Transferred rightly on the first sentence": share(len(transferred) - wrong, total),
        "Wrong, of those transferred": share(wrong, len(transferred)),
        "Reply time, median / 90th percentile, ms": milliseconds(r for r in results if not r.early),
        "Heard a reply before they had finished": share(sum(r.early for r in results), total),
        "Their time to the reply that stood, ms": milliseconds(r for r in results if r.early),
        "Never got a reply": sum(r.reply_seconds is None for r in results),
        "Best service right": share(best_right, total),
    }


def whole_call_measures(results, extensions, whole_right, answered):
    total, best_right = len(results), sum(r.best_service == r.label for r in results)
    reached = sum(r.last_extension == extensions[r.label] for r in results)
    return measures(results, extensions) | {
        "Points lost against the whole clip": f"{100 * (whole_right - best_right) / total:.1f}",
        "Reached the right service in the end": share(reached, total) if answered else "-",
    }


async def main():
    parser = caller_arguments(__doc__)
    parser.add_argument("--no-baselines", action="store_true")
    options = parser.parse_args()
    callers, rows = callers_of(options)
    answers = Answers(callers, short_answers(options.data, options.tuning))
    setup = demo()
    extensions = {label: str(service.extension[0]) for label, service in setup.config.services.items()}
    whole_right = whole_clip_right(setup, rows)
    columns, details = {}, {}
    for name, dialogue in list(POLICIES.items())[: 1 if options.no_baselines else None]:
        async with served(demo(dialogue=dialogue)) as server:
            place = functools.partial(place_call, server, None if dialogue else answers)
            results = await each(name, place, rows, options.at_once)
        columns[name] = whole_call_measures(results, extensions, whole_right, not dialogue)
        details[name] = [asdict(result) | {"off_clock": None} for result in results]
        (RESULTS / "live_calls.json").write_text(json.dumps(details, indent=1))
    print(f"Best service right from the whole clip: {share(whole_right, len(rows))}\n")
    names = columns["Callsteer"]
    print_table(["", *columns], [[name, *(column[name] for column in columns.values())] for name in names])


if __name__ == "__main__":
    asyncio.run(main())
