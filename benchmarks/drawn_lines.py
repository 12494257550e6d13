"""Lines other than the demo, on their first day, rung by callers of whom a fifth want something unserved.

A drawn line serves 10 to 25 of a data set's intents (10 of MInDS-14's), each with a few training sentences. Its
callers come from the test set. The unserved ones ask for the other intents of the same trade: all of Banking77's
or MInDS-14's, or of CLINC150's the 30 that are nearest to a random one. Every line is run with and without the library.
"""

import argparse
import functools
import random
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
from serving import print_table

from engine import Example, Router, Settings, read_labelled
from engine.classifier.encoder import open_encoder
from engine.decision import OUT_OF_SCOPE
from engine.evaluation.accuracy import evaluate
from engine.model_store import ModelStore
from engine.settings import ServiceHint

UNSERVED_SHARE = 0.2
MOST_EXAMPLES = 15
WHOLE_TRADE, NEIGHBOURHOOD = 100, 30  # intents
SPOKEN_CALLERS = 150  # a line; of typed ones, all are taken
# As a busy administrator would type them; model-written.
KEYWORDS = {
    "abroad": ("using your card abroad", "travel", "overseas", "foreign use"),
    "address": ("change of address", "new address", "moved house", "update details"),
    "app_error": ("app problems", "mobile app", "app not working", "app error"),
    "atm_limit": ("ATM limits", "withdrawal limit", "cash machine", "daily limit"),
    "balance": ("your balance", "account balance", "funds available", "how much money"),
    "business_loan": ("business loans", "business lending", "company finance", "commercial loan"),
    "card_issues": ("card problems", "card declined", "card not working", "faulty card"),
    "cash_deposit": ("cash deposits", "deposit", "pay in", "add money"),
    "direct_debit": ("direct debits", "regular payment", "mandate", "automatic payment"),
    "freeze": ("freezing a card", "lost card", "stolen card", "block card"),
    "high_value_payment": ("large payments", "high value", "payment code", "big transfer"),
    "joint_account": ("joint accounts", "shared account", "add partner", "two names"),
    "latest_transactions": (
        "recent transactions",
        "account activity",
        "last payments",
        "transaction history",
    ),
    "pay_bill": ("paying a bill", "bill payment", "pay bill", "utility bill"),
}


class DrawnLine(NamedTuple):
    examples: list[Example]
    served: list[Example]
    unserved: list[Example]


@functools.cache
def encoders():
    """Kept open, and remembering every sentence: the same callers ring many lines."""
    opened = [open_encoder(name, ModelStore()) for name in (Settings().encoder, Settings().second_encoder)]
    for encoder in opened:
        encoder.encode = functools.cache(encoder.encode)
    return opened


@functools.cache
def by_intent(path):
    """Shuffled once, so that all lines give an intent the same examples, which are then spoken only once."""
    rows = defaultdict(list)
    for example in random.Random(0).sample(examples := read_labelled(path), len(examples)):
        if example.label != OUT_OF_SCOPE:
            rows[example.label].append(example)
    return dict(sorted(rows.items()))


def choose_intents(train, rng):
    """Those of a trade, and how many of the first the line serves."""
    trade = list(train)
    if len(trade) > WHOLE_TRADE:
        encode = encoders()[0].encode
        centres = np.array(
            [np.mean([encode(e.text) for e in rows[:MOST_EXAMPLES]], axis=0) for rows in train.values()]
        )
        cosines = centres @ rng.choice(centres) / np.linalg.norm(centres, axis=1)
        trade = [trade[index] for index in np.argsort(-cosines)[:NEIGHBOURHOOD]]
    rng.shuffle(trade)
    return trade, rng.randint(10, min(25, len(trade) * 3 // 4))


def draw(folder, seed, examples_each, tuning=False):
    """With `tuning`, the callers are the training rows that no line has as examples."""
    train, rng = by_intent(folder / "train.csv"), random.Random(f"{seed} {tuning}")
    callers = (
        {label: rows[MOST_EXAMPLES:] for label, rows in train.items()}
        if tuning
        else by_intent(folder / "test.csv")
    )
    trade, count = choose_intents(train, rng)
    served, unserved = (
        [row for label in part for row in callers[label]] for part in (trade[:count], trade[count:])
    )
    return DrawnLine(
        [Example(label, row.text) for label in trade[:count] for row in train[label][:examples_each]],
        rng.sample(served, len(served)),
        [replace(row, label=OUT_OF_SCOPE) for row in rng.sample(unserved, min(len(unserved), len(served)))],
    )


def outcome(router, served, unserved):
    """The shares of all callers that are transferred rightly and wrongly, with a fifth of them unserved."""
    result = evaluate(router, served + unserved)
    share = UNSERVED_SHARE if unserved else 0
    weights = np.where(result.in_scope, (1 - share) / len(served), share / max(len(unserved), 1))
    return weights @ (result.transferred & result.right), weights @ (result.transferred & ~result.right)


def drawn(data, name, draws, tuning):
    for count in (MOST_EXAMPLES, 5):
        for library in (True, False):
            outcomes = []
            for seed in range(draws):
                examples, served, unserved = draw(data / name, seed, count, tuning)
                if served[0].audio:
                    served, unserved = served[: SPOKEN_CALLERS * 3 // 4], unserved[: SPOKEN_CALLERS // 4]
                outcomes.append(outcome(Router.train(examples, Settings(library=library)), served, unserved))
            right, wrong = np.array(outcomes).T
            straight, misrouted = right.mean() / (1 - UNSERVED_SHARE), wrong.sum() / (right + wrong).sum()
            yield (
                f"{name}, {count} examples",
                library,
                straight,
                misrouted,
                max(wrong / (right + wrong + 1e-9)),
            )


def keywords(data, tuning):
    hints = tuple(ServiceHint(label=label, name=name) for label, (name, *_) in KEYWORDS.items())
    examples = [Example(label, word) for label, (_, *words) in KEYWORDS.items() for word in words]
    callers = read_labelled(data / "minds14" / ("train.csv" if tuning else "test.csv"))
    for library in (True, False):
        right, wrong = outcome(Router.train(examples, Settings(services=hints, library=library)), callers, [])
        yield (
            "minds14, a name and 3 keywords, all served",
            library,
            right,
            wrong / max(right + wrong, 1e-9),
            None,
        )


def shop(data):
    train, test = (read_labelled(data / "hint3_sofmattress" / f"{part}.csv") for part in ("train", "test"))
    for library in (True, False):
        result = evaluate(Router.train(train, Settings(library=library)), test)
        straight = (result.transferred & result.right).sum() / result.in_scope.sum()
        yield (
            "hint3_sofmattress, as they came",
            library,
            straight,
            (~result.right)[result.transferred].mean(),
            None,
        )


def main():
    sets = ["banking77", "clinc150", "minds14"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, metavar="DIR", help="the folder of data sets")
    parser.add_argument(
        "--only", nargs="+", choices=[*sets, "keywords", "shop"], default=[*sets, "keywords", "shop"]
    )
    parser.add_argument("--draws", type=int, default=6)
    parser.add_argument("--tuning", action="store_true", help="take the callers from the training sets")
    options = parser.parse_args()
    encoders()
    runs = {name: drawn(options.data, name, options.draws, options.tuning) for name in sets}
    runs |= {"keywords": keywords(options.data, options.tuning), "shop": shop(options.data)}
    for task in options.only:
        rows = [
            [line, "yes" if library else "no", *("" if share is None else f"{share:.1%}" for share in shares)]
            for line, library, *shares in runs[task]
        ]
        print_table(["Line", "Library", "Served callers straight", "Misrouted", "Worst draw"], rows)


if __name__ == "__main__":
    main()
