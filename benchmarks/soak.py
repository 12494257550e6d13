"""Thousands of mixed calls, with hang-ups at every stage. Memory, files, ports and tasks must stay flat.

The server runs in this process, so that what it holds can be counted, with its workers and its console beside
it. The callers run in another. After each round the calls are let end, and the counts are taken. Linux only.
"""

import argparse
import asyncio
import logging
import multiprocessing
import os
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import psutil
from holdings import calls_in_memory, holdings
from serving import demo, print_table, until
from soak_callers import SCRIPTS, place_calls, settings_for

from ivr.server.service import Server

sys.path.append(str(Path(__file__).parents[1]))
from tests.peers.process import free_port

LONGEST_CLEAN_UP = 120  # seconds
FLAT = 1.05  # the most that memory may grow by over the second half of the run


def processes(named):
    return [child for child in psutil.Process().children() if named in " ".join(child.cmdline())]


def megabytes(*measured):
    return round(sum(process.memory_info().rss for process in measured) / 1e6)


def measure(server):
    workers, console = processes("workers.recognition"), processes("console.process")
    counts = {name: count for name, count in holdings(server).items() if name != "Transactions"}
    return counts | {
        "Children's open files": sum(child.num_fds() for child in (*workers, *console)),
        "Server MB": megabytes(psutil.Process()),
        "Workers MB": megabytes(*workers),
        "Console MB": megabytes(*console),
    }


class Errors(logging.Handler):
    count = 0

    def emit(self, record):
        self.count += 1
        print(self.format(record), file=sys.stderr)


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--calls", type=int, default=10_000)
    parser.add_argument("--rounds", type=int, default=10)
    parser.add_argument("--at-once", type=int, default=80, metavar="N", help="simultaneous calls")
    options = parser.parse_args()
    errors, outcomes, scripts, rows = Errors(logging.ERROR), Counter(), Counter(), []
    logging.root.addHandler(errors)
    port, size, started = free_port(3), options.calls // options.rounds, time.monotonic()
    with (
        tempfile.TemporaryDirectory() as data,
        ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as callers,
    ):
        async with Server.running(demo(**settings_for(port), call_log={"folder": data})) as server:
            server.on_record[:] = [lambda record: outcomes.update([record.outcome])]
            for number in range(options.rounds):
                job = callers.submit(
                    place_calls, str(server.endpoint.address), port, size, options.at_once, number
                )
                scripts += await asyncio.wrap_future(job)
                await until(lambda: not server.endpoint.calls, LONGEST_CLEAN_UP)
                await asyncio.sleep(1)
                rows.append(measure(server))
                print(f"After {size * (number + 1)} calls: {rows[-1]}", file=sys.stderr)
            await until(lambda: not holdings(server)["Transactions"], LONGEST_CLEAN_UP)
            left = {"Transactions": holdings(server)["Transactions"], "Call objects": calls_in_memory()}
    print_table(
        ["Script", "Calls", "Went otherwise"], [[n, scripts[n, True], scripts[n, False]] for n in SCRIPTS]
    )
    print(f"As the server logged them: {dict(outcomes)}\n")
    print_table(["After", *rows[0]], [[size * (index + 1), *row.values()] for index, row in enumerate(rows)])
    half, last = rows[(len(rows) - 1) // 2], rows[-1]
    grown = [name for name in last if last[name] > half[name] * (FLAT if name.endswith("MB") else 1)]
    print(
        f"Left at the end: {left}. Errors logged: {errors.count}. Grown since half-way: {grown or 'nothing'}."
    )
    print(f"{time.monotonic() - started:.0f} s, and {sum(os.times()[:4]):.0f} CPU s with the callers.")
    sys.exit(bool(grown or errors.count or any(left.values())))


if __name__ == "__main__":
    asyncio.run(main())
