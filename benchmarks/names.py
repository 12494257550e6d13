"""People by name: from another recognizer's N-best lists, from speech, at scale, and beside the demo's services.

Every caller goes through the real dialogue, by TextCall, and answers its questions truthfully by key.
"""

import random
import time
from collections import Counter
from dataclasses import replace
from datetime import UTC, datetime

import numpy as np
from serving import RESULTS, arguments, demo, print_table, rows_of, share

from engine.labelled import read_labelled
from engine.model_store import ModelStore
from engine.progress import bars
from engine.speech.audio import read_audio
from engine.speech.phone_line import over_the_phone
from engine.speech.synthesis import Voice
from ivr.config.directory import Directory
from ivr.dialogue.line import Line
from ivr.dialogue.moves import Asked, Move
from ivr.dialogue.name_matching import NameMatcher
from ivr.dialogue.text_call import TextCall

# Training speaks with none of these. The first is for tuning.
VOICES = {True: ["en_US-norman-medium"], False: ["en_GB-cori-high", "en_US-bryce-medium"]}
REQUESTS = ("{}.", "Can I speak to {}, please?", "{}, please.", "I'd like to talk to {}.", "Is {} there?")


def padded(names, size, unlisted=()):
    """With other pairs of the same first names and surnames, which makes for many near misses."""
    chance, listed = random.Random(0), dict.fromkeys(names)
    parts = [name.split() for name in (*names, *unlisted)]
    while len(listed) < size:
        if (name := f"{chance.choice(parts)[0]} {chance.choice(parts)[-1]}") not in unlisted:
            listed[name] = None
    return list(listed)[:size]


def line_with(names):
    RESULTS.mkdir(exist_ok=True)
    file = RESULTS / "staff.csv"
    file.write_text("name,extension\n" + "".join(f"{name},{10000 + n}\n" for n, name in enumerate(names)))
    return demo(directory={"file": str(file)})


def call_to(setup, router):
    return TextCall(Line(setup, "", datetime.now(UTC)), router.route, speech_models=router.speech_models)


def named(call):
    asks = call.reply.next.asked is Asked.PERSON or call.reply.move is Move.PERSON
    return [person.name for person in call.reply.next.people] if asks else []


def from_lists(rows, router):
    names = sorted({row.label for row in rows})
    unlisted = set(random.Random(0).sample(names, len(names) // 5))
    setup, counts = line_with([name for name in names if name not in unlisted]), Counter()
    for row in rows:
        call, kind = call_to(setup, router), "unlisted" if row.label in unlisted else "listed"
        call.say(row.nbest)
        counts[kind] += 1
        counts[kind, "right"] += row.label in named(call)
        counts[kind, "offered"] += bool(named(call))
        if call.reply.move in (Move.PERSON, Move.TRANSFER):
            counts["unasked"] += 1
            counts["wrong"] += named(call) != [row.label]
    return [
        (
            "Listed callers who get or are offered the right person",
            share(counts["listed", "right"], counts["listed"]),
        ),
        ("Transfers without a question that are wrong", share(counts["wrong"], counts["unasked"])),
        (
            "Unlisted callers who are offered somebody",
            share(counts["unlisted", "offered"], counts["unlisted"]),
        ),
    ]


def from_speech(names, router, options):
    setup, chance, counts = line_with(listed := padded(names, 500)), np.random.default_rng(0), Counter()
    voices = [Voice(name, ModelStore()) for name in options.voice or VOICES[options.tuning]]
    callers = random.Random(1).sample(listed, options.callers)
    with bars("Speaking names", len(callers)) as advance:
        for number, name in enumerate(callers):
            call, voice = call_to(setup, router), voices[number % len(voices)]
            line = over_the_phone if options.poor_line else lambda speech, _: np.pad(speech, 2400)
            call.say(line(voice.speak(REQUESTS[number % len(REQUESTS)].format(name)), chance))
            counts["first"] += call.reply.ends and named(call) == [name]
            counts["wrong"] += call.reply.move in (Move.PERSON, Move.TRANSFER) and named(call) != [name]
            if not call.reply.ends and name in named(call):
                call.press(str(named(call).index(name) + 1))
            elif not call.reply.ends:
                call.say(line(voice.speak(f"{'No, ' * bool(named(call))}{name}."), chance))
            counts["second"] += call.reply.ends and named(call) == [name]
            advance()
    return [
        ("Spoken names, 500 listed: reach the person at once", share(counts["first"], len(callers))),
        ("The same, within two turns", share(counts["second"], len(callers))),
        ("The same, transferred wrongly without a question", share(counts["wrong"], len(callers))),
    ]


def at_scale(rows, router):
    names = padded(sorted({row.label for row in rows}), 10_000)
    # Real staff lists have more different surnames than the data set.
    names = [
        f"{name}{('', 'son', 'ley', 'ton', 'man', 'er', 'ford', 'well')[n % 8]}"
        for n, name in enumerate(names)
    ]
    decisions = [router.route(row.nbest) for row in rows]
    started = time.process_time()
    setup = line_with(names)
    matcher = NameMatcher(setup.directory, setup.vocabulary)
    loading, times = time.process_time() - started, []
    for decision in decisions:
        started = time.process_time()
        matcher.match(decision)
        times.append(1000 * (time.process_time() - started))
    return [
        ("10,000 people: reading and indexing, CPU", f"{loading:.1f} s"),
        (
            "One match, median and 99th percentile, CPU",
            "{:.1f} ms, {:.1f} ms".format(*np.percentile(times, [50, 99])),
        ),
    ]


def beside_services(names, router, options):
    setup = line_with(padded(names, 1000))
    plain, counts, known = replace(setup, directory=Directory()), Counter(), {}
    callers = rows_of(options.data / "minds14" / ("train.csv" if options.tuning else "test.csv"))
    with bars("The demo's callers", len(callers)) as advance:
        for row in callers:
            said = read_audio(row["audio"])
            known.clear()
            known[id(said)] = router.route(said)  # recognized once for both lines
            replies = []
            for each in (plain, setup):
                line = Line(each, "", datetime.now(UTC))
                call = TextCall(
                    line,
                    lambda said, **options: known.get(id(said)) or router.route(said, **options),
                    speech_models=router.speech_models,
                )
                call.say(said)
                replies.append((call.reply.move, call.reply.services))
                counts[each is setup] += replies[-1] == (Move.TRANSFER, (row["label"],))
            counts["changed"] += replies[0] != replies[1]
            advance()
    return [
        ("The demo's callers sent straight to the right service", share(counts[False], len(callers))),
        ("The same with 1,000 people listed", share(counts[True], len(callers))),
        ("Whose first reply differs at all", share(counts["changed"], len(callers))),
    ]


def main():
    parser = arguments(__doc__)
    parts = ("lists", "speech", "scale", "services")
    parser.add_argument("--only", choices=parts, nargs="+", default=parts)
    parser.add_argument("--callers", type=int, default=150, metavar="N", help="how many speak a name")
    parser.add_argument("--voice", nargs="+", help="Piper voices in place of the usual ones")
    parser.add_argument("--poor-line", action="store_true", help="add echo and noise to the spoken names")
    options = parser.parse_args()
    rows = read_labelled(options.data / "names" / ("train.csv" if options.tuning else "test.csv"))
    names, router = sorted({row.label for row in rows}), demo().router(bars)
    measures = {
        "lists": lambda: from_lists(rows, router),
        "speech": lambda: from_speech(names, router, options),
        "scale": lambda: at_scale(rows, router),
        "services": lambda: beside_services(names, router, options),
    }
    print_table(("Measure", "Result"), [row for part in options.only for row in measures[part]()])


if __name__ == "__main__":
    main()
