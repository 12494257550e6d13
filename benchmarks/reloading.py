"""A start, and then reloads that change only the operator's extension: their time, memory and delay to packets.

The server runs in this process. The delay is the most CPU time that its event loop spent without a break.
"""

import argparse
import asyncio
import contextlib
import csv
import itertools
import tempfile
import time
from pathlib import Path

import psutil
import yaml
from commands import many_services
from serving import demo, print_table

from engine import read_labelled
from ivr.config.setup import load_setup
from ivr.server.service import Server

LONGEST = 3600  # seconds


def change(path, **settings):
    path.write_text(yaml.safe_dump(yaml.safe_load(path.read_text()) | settings, sort_keys=False))


def many_rows(data, small, folder, count):
    """CLINC150's sentences, over and over with a number added."""
    examples = read_labelled(data / "clinc150" / "train.csv")
    with (folder / "rows.csv").open("w", newline="") as file:
        rows = zip(range(count), itertools.cycle(examples), strict=False)
        csv.writer(file).writerows([("label", "text"), *((e.label, f"{e.text} {n}") for n, e in rows)])
    labels = sorted({example.label for example in examples} - {"out_of_scope"})
    (path := folder / "config.yaml").write_text(small.read_text())
    change(
        path, services={label: {"extension": 1000 + n} for n, label in enumerate(labels)}, training="rows.csv"
    )
    return path


def megabytes():
    total = 0
    for process in (psutil.Process(), *psutil.Process().children()):
        with contextlib.suppress(psutil.Error):
            total += process.memory_full_info().pss / 1e6
    return total


async def measure(name, done):
    """A row of the table, for the time until `done()`."""
    memory, stalls = [await asyncio.to_thread(megabytes)], [0.0]
    start, cpu = time.monotonic(), sum(psutil.Process().cpu_times()[2:4])

    async def watch_memory():
        while True:
            await asyncio.sleep(max(0.1, (time.monotonic() - start) / 20))
            memory.append(await asyncio.to_thread(megabytes))

    watching = asyncio.create_task(watch_memory())
    while not done() and time.monotonic() < start + LONGEST:
        before = time.thread_time()
        await asyncio.sleep(0.005)
        stalls.append(time.thread_time() - before)
    watching.cancel()
    seconds, cpu = time.monotonic() - start, sum(psutil.Process().cpu_times()[2:4]) - cpu
    return [
        name,
        f"{seconds:.2f}",
        f"{cpu:.2f}",
        f"{max(memory) / memory[0] - 1:.0%}",
        f"{1000 * max(stalls):.1f}",
    ]


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, metavar="DIR", help="the folder of data sets")
    parser.add_argument("--line", choices=("demo", "services", "rows"), default="demo")
    parser.add_argument("--rows", type=int, default=100_000, metavar="N")
    parser.add_argument("--until-complete", action="store_true", help="also wait for the full training")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        path = demo().path
        if options.line == "services":
            path = many_services(options.data, path, Path(folder))
        elif options.line == "rows":
            path = many_rows(options.data, path, Path(folder), options.rows)
        start = time.monotonic()
        async with Server.running(load_setup(path)) as server:
            cpu = sum(psutil.Process().cpu_times()[2:4])
            rows = [["Start", f"{time.monotonic() - start:.1f}", f"{cpu:.1f}", "", ""]]
            if options.until_complete:
                rows.append(await measure("The rest", lambda: server.deployment.prepared.is_complete))
            await asyncio.sleep(3)
            for operator in range(151, 154):
                await asyncio.to_thread(change, path, operator=operator)
                rows.append(
                    await measure("Reload", lambda old=server.deployment: server.deployment is not old)
                )
                await asyncio.sleep(1)
    print_table(["", "Seconds", "CPU seconds of preparing", "More memory", "Longest delay, ms"], rows)


if __name__ == "__main__":
    asyncio.run(main())
