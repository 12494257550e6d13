"""Whole-process times of the commands, on the demo and on 500 services, beside importing the libraries."""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import soundfile
import yaml
from serving import demo, print_table, rows_of

from engine import read_labelled
from engine.speech.audio import RATE, read_audio

SERVICES, EXAMPLES = 500, 15
CALLSTEER = sys.executable, "-m", "ivr"


def seconds(*command, runs=3, until=None):
    """The median. With `until`, the command is stopped at the first line that has this text."""

    def once():
        start = time.perf_counter()
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        ) as process:
            for line in process.stdout:
                if until and until in line:
                    process.terminate()
                    return time.perf_counter() - start
        if process.returncode:
            raise SystemExit(f"{command} failed: {line}")
        return time.perf_counter() - start

    return statistics.median(once() for _ in range(runs))


def many_services(data, small, folder):
    """Each is a slice of one of CLINC150's intents."""
    examples = read_labelled(data / "clinc150" / "train.csv")
    slices = [examples[start : start + EXAMPLES] for start in range(0, 25 * SERVICES, 25)]
    services = {
        f"{own[0].label}_{number}": {"extension": 1000 + number, "examples": [e.text for e in own]}
        for number, own in enumerate(slices)
    }
    path = folder / "config.yaml"
    path.write_text(yaml.safe_dump(yaml.safe_load(small.read_text()) | {"services": services}))
    return path


def times(config, short, long):
    def command(*arguments, **options):
        return seconds(*CALLSTEER, *arguments, "--config", config, **options)

    return {
        "`train`": command("train", runs=1),
        "`route TEXT`": command("route", "I lost my card"),
        "`route`, 5 s of audio": command("route", short),
        "`route`, 60 s of audio": command("route", long),
        "`check`": command("check"),
        "`serve`, until ready": command("serve", until="is ready"),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, metavar="DIR", help="the folder of data sets")
    data = parser.parse_args().data
    test, small = data / "minds14" / "test.csv", demo().path
    audio = np.concatenate([read_audio(row["audio"]) for row in rows_of(test)])
    with tempfile.TemporaryDirectory() as folder:
        clips = [Path(folder, f"{length}.wav") for length in (5, 60)]
        for clip in clips:
            soundfile.write(clip, audio[: int(clip.stem) * RATE], RATE)
        columns = [times(config, *clips) for config in (small, many_services(data, small, Path(folder)))]
    floor = seconds(sys.executable, "-c", "import numpy, onnxruntime, scipy.sparse")
    rows = [
        ["`--help`", *2 * [seconds(*CALLSTEER, "--help")]],
        *([n, *(c[n] for c in columns)] for n in columns[0]),
    ]
    print_table(
        [f"Seconds (ratio to the imports' {floor:.2f})", "The demo", f"{SERVICES} services"],
        [[name, *(f"{taken:.2f} ({taken / floor:.1f})" for taken in row)] for name, *row in rows],
    )
    taken = seconds(*CALLSTEER, "evaluate", test, "--config", small, runs=1)
    print(
        f"`evaluate` heard {len(audio) / RATE:.0f} s of audio at {len(audio) / RATE / taken:.0f} times real time."
    )


if __name__ == "__main__":
    main()
