"""A line that teaches itself from its callers' answers, with no reviews.

Streams of calls go through the real dialogue, call log, measurements and retraining; 2% of the answers are wrong,
and a spot check counts as a question. No sentence is said twice. The last third of a drawn line's callers come from
the test split as far as it reaches, and with `--tuning` none do.
"""

import argparse
import random
import tempfile
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import yaml
from drawn_lines import MOST_EXAMPLES, UNSERVED_SHARE, by_intent, choose_intents, encoders
from serving import print_table
from streams import Stream, misrouted, served_straight

from engine.decision import OUT_OF_SCOPE
from engine.labelled import read_labelled
from ivr.config.document import Document
from ivr.config.setup import load_setup
from ivr.config.wording import DEMO

CALLS, JUMP_AT, SETTLING = 1500, 750, 300
DATA_SETS = "banking77", "clinc150"


@contextmanager
def line_with(services, **config):
    with tempfile.TemporaryDirectory() as folder:
        config = {"operator": 100, "services": services} | config
        Path(folder, "config.yaml").write_text(yaml.safe_dump(config))
        yield load_setup(Path(folder))


def typed_line(examples):
    """Its callers are text too, so no examples are spoken."""
    services = {
        label: {"extension": 200 + n, "examples": own} for n, (label, own) in enumerate(examples.items())
    }
    return line_with(services, engine={"spoken_examples": 0})


def by_label(examples):
    texts = defaultdict(list)
    for example in examples:
        texts[example.label].append(example.text)
    return dict(texts)


def drawn(options, name, seed, unserved_at):
    """The examples of one of drawn_lines.py's lines, and its callers. The stream ends if sentences run out."""
    train, rng = by_intent(options.data / name / "train.csv"), random.Random(f"{seed} {options.tuning}")
    trade, count = choose_intents(train, rng)
    pools = defaultdict(list)
    for file in sorted((options.data / name).glob("*.csv")):
        for place, label in enumerate(trade):
            rows, served = by_intent(file)[label][MOST_EXAMPLES * (file.stem == "train") :], place < count
            pools[file.stem == "test", served] += [(label if served else OUT_OF_SCOPE, r.text) for r in rows]
    for pool in pools.values():
        rng.shuffle(pool)
    callers = []
    for index in range(CALLS):
        served, is_test = rng.random() >= unserved_at(index), index >= 2 * CALLS // 3 and not options.tuning
        if not (pool := pools[is_test, served] or pools[False, served]):
            break
        callers.append(pool.pop())
    return by_label(row for label in trade[:count] for row in train[label][:MOST_EXAMPLES]), callers


def run(examples, callers, rng, learns=True):
    encoders()
    with typed_line(examples) as setup:
        stream = Stream(setup, rng, learns)
        stream.take(callers)
        return stream


def percents(*shares):
    return [f"{share:.1%}" for share in shares]


def holds(stream):
    """Whether the last displayed interval holds the whole stream's rate."""
    interval = stream.measured.misroutes
    return interval.low <= misrouted(stream.outcomes) <= interval.high


def drawn_lines(options):
    rows = []
    for name in DATA_SETS:
        fixed, learning = [], []
        for seed in options.seeds:
            rng = random.Random(seed)
            examples, callers = drawn(options, name, seed, lambda _: UNSERVED_SHARE)
            fixed += run(examples, callers[2 * CALLS // 3 :], rng, learns=False).outcomes
            stream = run(examples, callers, rng)
            learning += (last := stream.outcomes[2 * CALLS // 3 :])
            before, measured = fixed[-len(last) :], stream.measured
            shown = "{1:.1%} to {2:.1%}".format(*measured.misroutes) + ("" if holds(stream) else ", missed")
            figures = percents(*(f(calls) for calls in (before, last) for f in (misrouted, served_straight)))
            trainings = f"{stream.gone_live} of {stream.trainings}"
            rows.append([f"{name} {seed}", *figures, shown, *percents(measured.unserved.estimate), trainings])
        figures = percents(*(f(calls) for calls in (fixed, learning) for f in (misrouted, served_straight)))
        rows.append([f"{name}, all", *figures, "", "", ""])
    headings = [
        "Fixed: misrouted",
        "straight",
        "Learning: misrouted",
        "straight",
        "Shown",
        "Unserved",
        "Went live",
    ]
    print_table(["Last third", *headings], rows)


def jump(options):
    spans = {"Before": (JUMP_AT - SETTLING, JUMP_AT), "Next 300": (JUMP_AT, JUMP_AT + SETTLING)}
    spans["After those"] = JUMP_AT + SETTLING, CALLS
    rows = []
    for name in DATA_SETS:
        runs = []
        for seed in options.seeds:
            rng = random.Random(seed)
            runs.append(
                run(*drawn(options, name, seed, lambda n: UNSERVED_SHARE if n < JUMP_AT else 0.5), rng)
            )
        for span, (start, end) in spans.items():
            calls = [outcome for stream in runs for outcome in stream.outcomes[start:end]]
            rows.append([name, span, *percents(misrouted(calls), served_straight(calls))])
        rows.append([name, f"Interval held in {sum(map(holds, runs))} of {len(runs)}", "", ""])
    print_table(["A half unserved", "Calls", "Misrouted", "Straight"], rows)


def shop(options):
    """Its 397 customers are the whole stream, in several orders."""
    folder, fixed, learning = options.data / "hint3_sofmattress", [], []
    examples = by_label(read_labelled(folder / "train.csv"))
    callers = [(example.label, example.text) for example in read_labelled(folder / "test.csv")]
    for seed in options.seeds:
        rng, last = random.Random(seed), 2 * len(callers) // 3
        order = rng.sample(callers, len(callers))
        fixed += run(examples, order[last:], rng, learns=False).outcomes
        learning += run(examples, order, rng).outcomes[last:]
    rows = {"Fixed": fixed, "Learning": learning}
    print_table(
        ["The shop, last third", "Misrouted", "Straight"],
        [[name, *percents(misrouted(calls), served_straight(calls))] for name, calls in rows.items()],
    )


def demo(options):
    """The test callers meet the spot checks and threshold that the training callers left."""
    rng, folder = random.Random(options.seeds[0]), options.data / "minds14"
    first, then = (
        [(e.label, e.text if options.transcripts else e.audio) for e in read_labelled(folder / f"{s}.csv")]
        for s in ("train", "test")
    )
    rng.shuffle(first)
    if options.tuning:
        first, then = first[:400], first[400:]
    config = Document(DEMO / "config.yaml").data
    if options.transcripts:
        config["engine"] = {"spoken_examples": 0}
    with line_with(**config) as setup:
        stream = Stream(setup, rng)
        stream.take(first)
        stream.learns = False
        calls = stream.take(then)[len(first) :]
    unchecked = np.mean([outcome.sure and outcome.right for outcome in calls])
    print_table(
        ["The demo: misrouted", "Straight", "But for spot checks", "Went live", "Training, CPU seconds"],
        [
            [
                *percents(misrouted(calls), served_straight(calls), unchecked),
                f"{stream.gone_live} of {stream.trainings}",
                ", ".join(f"{seconds:.1f}" for seconds in stream.training_seconds),
            ]
        ],
    )


def main():
    parts = {part.__name__: part for part in (drawn_lines, jump, shop, demo)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, metavar="DIR", help="the folder of data sets")
    parser.add_argument("--tuning", action="store_true", help="use no test split, and other draws")
    parser.add_argument("--draws", type=int, default=3)
    parser.add_argument("--transcripts", action="store_true", help="for the demo, in place of audio")
    parser.add_argument("--only", choices=parts)
    options = parser.parse_args()
    options.seeds = range(options.draws)
    for name in [options.only] if options.only else parts:
        parts[name](options)


if __name__ == "__main__":
    main()
