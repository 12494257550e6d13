"""Training and decision times of the engine, beside MiniLM with logistic regression on the same texts.

Each measurement has a process to itself, so that its peak memory is its own.
"""

import argparse
import itertools
import multiprocessing
import os
import resource
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np
from serving import print_table

from engine import Example, Router, Settings, read_labelled
from engine.files import cache_folder

OPENINGS = ("", "hello, ", "a question: ", "sorry to bother you, ")


def texts(data, count):
    """Banking77; to go beyond it, CLINC150 too, and both again with other opening words."""
    known = [
        *read_labelled(data / "banking77" / "train.csv"),
        *read_labelled(data / "clinc150" / "train.csv"),
    ]
    varied = (Example(example.label, opening + example.text) for opening in OPENINGS for example in known)
    return list(itertools.islice(varied, count))


def ours(examples):
    return Router.train(examples, Settings(spoken_examples=0)).route


def baseline(examples):
    from baselines import logistic

    predict = logistic([example.text for example in examples], [example.label for example in examples])
    return lambda text: predict([text])


def measure(train, data, count):
    examples, test = texts(data, count), read_labelled(data / "banking77" / "test.csv")[::10]
    start = time.perf_counter()
    decide = train(examples)
    seconds, megabytes = (
        time.perf_counter() - start,
        resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024,
    )
    times = []
    for example in test:
        start = time.perf_counter()
        decide(example.text)
        times.append(time.perf_counter() - start)
    return seconds, megabytes, 1000 * np.median(times)


def train_demo(cache, extra):
    from accuracy import demo_examples

    os.environ["CALLSTEER_CACHE"] = cache
    start = time.perf_counter()
    Router.train(demo_examples() + extra)
    return time.perf_counter() - start


def speak_sample(cache, data):
    from engine.progress import silent
    from engine.training.training_set import TrainingSet

    os.environ["CALLSTEER_CACHE"] = cache
    start = time.perf_counter()
    TrainingSet(texts(data, 10_000), Settings(classifier="retrieval"), silent)
    return time.perf_counter() - start


def apart(function, *arguments):
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, metavar="DIR", help="the folder of data sets")
    parser.add_argument("--sizes", type=int, nargs="*", default=[10_000, 100_000], metavar="N")
    parser.add_argument("--no-speech", action="store_true", help="skip the measurements that synthesize")
    options = parser.parse_args()

    rows = []
    for count in options.sizes:
        pairs = zip(
            apart(measure, ours, options.data, count),
            apart(measure, baseline, options.data, count),
            strict=True,
        )
        rows.append([count, *(f"{own:.1f} ({own / other:.2f})" for own, other in pairs)])
    print_table(
        ["Texts (ratio to the baseline)", "Training, s", "Peak memory, MB", "Median decision, ms"], rows
    )
    if options.no_speech:
        return

    with tempfile.TemporaryDirectory() as cache:
        for kept in ("models", "compiled"):
            Path(cache, kept).symlink_to(cache_folder() / kept)
        added = [Example("freeze", "my handbag has gone missing with the card in it")]
        rows = [
            ("The demo, with nothing spoken yet", apart(train_demo, cache, [])),
            ("The demo again, with one more example", apart(train_demo, cache, added)),
            ("Speaking and hearing a large set's capped sample", apart(speak_sample, cache, options.data)),
        ]
    print_table(["Work", "Seconds"], [(name, f"{seconds:.1f}") for name, seconds in rows])


if __name__ == "__main__":
    main()
