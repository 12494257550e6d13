"""What the live-call benchmarks share: the demo served in its own process, and calls placed to it."""

import argparse
import asyncio
import contextlib
import csv
import itertools
import os
import shlex
import sys
import time
from collections import defaultdict
from pathlib import Path

import yaml

from engine.progress import bars
from ivr.config.document import Document
from ivr.config.setup import load_setup
from ivr.config.wording import DEMO
from ivr.softphone.phone import Softphone

RESULTS = Path(__file__).with_name("results")
PATIENCE = 45  # seconds; a call that takes longer over one step has failed


def arguments(description):
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--data", type=Path, required=True, metavar="DIR", help="the folder of data sets")
    parser.add_argument("--tuning", action="store_true", help="use the recordings set aside for tuning")
    parser.add_argument("--at-once", type=int, default=20, metavar="N", help="simultaneous calls")
    return parser


def rows_of(path):
    with path.open(newline="", encoding="utf-8") as file:
        return [row | {"audio": path.parent / row["audio"]} for row in csv.DictReader(file)]


def short_answers(data, tuning):
    rows = rows_of(data / "yes_no" / "test.csv")
    return [row for row in rows if int(row["audio"].stem[-1]) % 2 != tuning]


def write_config(name, source, **changes):
    """A demo bank with a domain, so that it transfers. Its model and prompts are kept between runs."""
    config = Document(source / "config.yaml").data
    config["console"] = {"listen": "127.0.0.1:0"}
    config |= {"sip": {"listen": "127.0.0.1:0", "domain": "127.0.0.1:9"}} | changes
    path = RESULTS / name / "config.yaml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(yaml.safe_dump(config, sort_keys=False))
    return path


def demo(**changes):
    fixed = {"learning": {"spot_checks": False, "retrain": False}}
    return load_setup(write_config("demo", DEMO, **fixed | changes))


class Served:
    """Each call dials a number of its own, by which the server's log lines are told apart."""

    def __init__(self, phone, pid):
        self.phone, self.pid = phone, pid
        self.address = asyncio.get_running_loop().create_future()
        self.turns = defaultdict(list)
        self.records = defaultdict(asyncio.get_running_loop().create_future)
        self._numbers = itertools.count(1)

    async def read(self, stream):
        async for raw in stream:
            line = raw.decode().rstrip()
            if "ready: dial" in line:
                self.address.set_result(line.split()[-1].removeprefix("sip:"))
            elif " dialled=" in line:
                fields = dict(part.split("=", 1) for part in shlex.split(line) if "=" in part)
                if "turn" in fields:
                    self.turns[fields["dialled"]].append(fields | {"time": time.monotonic()})
                else:
                    self.records[fields["dialled"]].set_result(fields)
            else:
                print(line, file=sys.stderr)
        if not self.address.done():
            self.address.set_exception(SystemExit("The server did not start."))

    @contextlib.asynccontextmanager
    async def call(self, record=False):
        """With `.turns`, the server's replies so far, and `.record`, a future of its line on the call."""
        number = str(next(self._numbers))
        call = await self.phone.dial(f"sip:{number}@{await self.address}", record=record)
        call.turns, call.record = self.turns[number], self.records[number]
        try:
            yield call
        finally:
            call.hang_up()


@contextlib.asynccontextmanager
async def running(command, phone):
    process = await asyncio.create_subprocess_exec(*command, stdout=asyncio.subprocess.PIPE)
    server = Served(phone, process.pid)
    reader = asyncio.create_task(server.read(process.stdout))
    try:
        await server.address
        yield server
    finally:
        await server.phone.close()
        if process.returncode is None:
            process.terminate()
        await reader


@contextlib.asynccontextmanager
async def _served_by(python, config):
    # -P, or the current folder's Callsteer would be imported.
    command = python, "-P", "-m", "ivr", "serve", "--verbose", "--config", config
    async with running(command, await Softphone.start()) as server:
        yield server


def served(setup):
    return _served_by(sys.executable, setup.path)


def served_by_other(folder):
    """Another installation's own demo, with its limit on callers lifted."""
    config = write_config("other", folder, recognition={"max_callers": 10_000})
    return _served_by(folder / ".venv/bin/python", config)


async def until(condition, timeout=PATIENCE):
    deadline = time.monotonic() + timeout
    while not condition() and time.monotonic() < deadline:
        await asyncio.sleep(0.05)


async def each(description, place_call, items, at_once):
    """The results of a call for each item, with a steady number under way."""
    results, queue = [None] * len(items), iter(enumerate(items))

    async def line(delay):
        await asyncio.sleep(delay)
        for index, item in queue:
            results[index] = await place_call(item)
            advance()

    with bars(description, len(items)) as advance:
        await asyncio.gather(*(line(10 * number / at_once) for number in range(at_once)))
    return results


def print_table(header, rows):
    for row in (header, ["---"] * len(header), *rows):
        print("| " + " | ".join(map(str, row)) + " |")
    print(f"\n{os.cpu_count()} cores; load average {os.getloadavg()[1]:.1f} over the last five minutes.\n")


def share(count, total):
    return f"{count / total:.1%} ({count}/{total})" if total else "-"
