"""Accuracy and calibration on the public data sets, beside the papers' variants and the usual alternatives.

Callsteer runs with its default settings. On audio the alternatives get Moonshine tiny's best hypothesis.
"""

import argparse
import random
from collections import Counter, defaultdict
from dataclasses import replace
from pathlib import Path

import numpy as np
from baselines import BASELINES
from serving import demo, print_table, share

from engine import Action, Example, Router, Settings, read_labelled
from engine.decision import OUT_OF_SCOPE
from engine.evaluation.accuracy import evaluate
from engine.library.topics import find_topic
from engine.model_store import ModelStore
from engine.parallel import map_on_cores
from engine.progress import bars
from engine.speech.audio import RATE, Recording, read_audio
from engine.training.recognition_cache import RecognitionCache
from ivr.config.setup import load_setup
from ivr.config.wording import DEMO

PUBLISHED, OURS = "The published pipeline", "Callsteer"
PARTS = {
    "Trained on transcripts, no sanitizer": {"sanitizer": "none", "learn_from_recognizer": False},
    "Sanitizer alone": {"learn_from_recognizer": False},
    "Trained on recognizer output alone": {"sanitizer": "none"},
    "Both": {},
}


def demo_examples():
    """What the demo's services borrow from the library, for the methods that have no library."""
    services = load_setup(DEMO).config.services
    return [Example(label, text) for label, s in services.items() for text in find_topic(s.like[0]).examples]


def few(examples, count, seed):
    taken = Counter()
    shuffled = random.Random(seed).sample(examples, len(examples))
    return [example for example in shuffled if taken.update([example.label]) or taken[example.label] <= count]


def as_lists(test):
    """With audio replaced by what the first recognizer, expecting nothing, makes of it."""
    recognitions = RecognitionCache(Settings(), ModelStore())

    def listed(example):
        if not example.audio:
            return example
        nbest = recognitions.first_pass(Recording(example.audio, example.origin))
        return replace(example, audio=None, nbest=nbest, text=example.text if nbest else "")

    return map_on_cores(listed, test, "Hearing the test", bars)


def run(train, test, **settings):
    return evaluate(Router.train(train, Settings(**settings), bars), test, bars)


class Study:
    def __init__(self, data, ours_only):
        self.data, self.ours_only = data, ours_only
        self.accuracy = defaultdict(lambda: defaultdict(list))  # [method][task], one figure a draw
        self.parts = defaultdict(dict)

    def split(self, name, suffix="csv"):
        return [read_labelled(self.data / name / f"{part}.{suffix}") for part in ("train", "test")]

    def compare(self, task, train, test):
        ours = run(train, test)
        print_table([task, ""], ours.summary())
        if not self.ours_only:
            lists = [example for example in as_lists(test) if example.label != OUT_OF_SCOPE]
            known = [example for example in train if example.label != OUT_OF_SCOPE]
            heard = [example.nbest[0].text if example.nbest else example.text for example in lists]
            labels = np.array([example.label for example in lists])
            for name, fit in BASELINES.items():
                predict = fit([example.text or "" for example in known], [example.label for example in known])
                self.accuracy[name][task].append((np.array(predict(heard)) == labels).mean())
            self.accuracy[PUBLISHED][task].append(run(train, lists, pipeline="published").accuracy)
        self.accuracy[OURS][task].append(ours.accuracy)
        return ours

    def take_apart(self, task, train, test):
        ours = self.compare(task, train, test)
        if self.ours_only:
            return
        lists = as_lists(test)
        for name, settings in PARTS.items():
            is_ours = not settings and not test[0].audio
            result = ours if is_ours else run(train, lists, second_recognizer="none", **settings)
            self.parts[name][task] = result.accuracy
        if test[0].audio:
            self.parts["and the examples' language model in the beam search"][task] = run(
                train, test, second_recognizer="none"
            ).accuracy
            self.parts["and a second pass when unsure"][task] = ours.accuracy

    def minds14(self):
        self.take_apart("MInDS-14", *self.split("minds14"))

    def demo(self):
        print_table(["The demo", ""], evaluate(demo().router(bars), self.split("minds14")[1], bars).summary())

    def off_topic(self):
        """The odd-numbered clips, and each noise's second half in pieces of 3 s: the rest is for tuning."""
        router = demo().router(bars)
        speech = [example.audio for example in read_labelled(self.data / "off_topic" / "test.csv")][1::2]
        halves = [np.array_split(read_audio(path), 2)[1] for path in sorted(self.data.glob("noise/*.wav"))]
        noise = [piece for half in halves for piece in np.array_split(half, len(half) // (3 * RATE))]
        rows = [
            (name, share(sum(router.route(clip).action == Action.TRANSFER for clip in clips), len(clips)))
            for name, clips in (("Off-topic speech", speech), ("Noise and music", noise))
        ]
        print_table(["Against the demo", "Transferred to a service"], rows)

    def banking77(self):
        self.compare("Banking77", *self.split("banking77"))

    def banking77_few(self):
        train, test = self.split("banking77")
        for seed in range(5):
            self.compare("10 an intent", few(train, 10, seed), test)

    def clinc150(self):
        ours = self.compare("CLINC150", *self.split("clinc150"))
        threshold = np.quantile(ours.confidence[~ours.in_scope], 0.85, method="higher")
        kept = (ours.right & (ours.confidence > threshold))[ours.in_scope]
        row = f"{threshold:.2f}", share(kept.sum(), len(kept))
        print_table(["Threshold that rejects 85% of out-of-scope", "In scope, kept and right"], [row])

    def dstc2(self):
        self.take_apart("DSTC2", *self.split("dstc2", "jsonl"))


def print_percentages(title, figures):
    tasks = list(dict.fromkeys(task for by_task in figures.values() for task in by_task))
    rows = [
        [name, *(f"{100 * np.mean(by_task[task]):.1f}" if task in by_task else "" for task in tasks)]
        for name, by_task in figures.items()
    ]
    if rows:
        print_table([title, *tasks], rows)


def main():
    tasks = ["minds14", "demo", "off_topic", "banking77", "banking77_few", "clinc150", "dstc2"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, metavar="DIR", help="the folder of data sets")
    parser.add_argument("--only", nargs="+", choices=tasks, default=tasks)
    parser.add_argument("--ours-only", action="store_true", help="skip the alternatives and the parts")
    options = parser.parse_args()
    study = Study(options.data, options.ours_only)
    for task in options.only:
        getattr(study, task)()
    print_percentages("Right service, %", study.accuracy)
    print_percentages("What each part adds, % right", study.parts)


if __name__ == "__main__":
    main()
