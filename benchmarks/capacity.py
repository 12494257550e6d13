"""How many real callers (MInDS-14) the demo serves at once, beside a plain pipeline.

N lines each place one call after another, from greeting to transfer, with questions answered as in
live_calls.py. Every step measures the same callers, once all lines are busy and until the last has finished.
The first step is the light load that accuracy is compared with. Callsteer then gets three times its capacity.
"""

import asyncio
import itertools
import time
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import psutil
from live_calls import Answers, caller_arguments, callers_of, place_call
from matplotlib.figure import Figure
from serving import RESULTS, demo, print_table, served, short_answers

from engine.errors import CallsteerError
from engine.speech.audio import RATE
from ivr.server.prompts import render_prompts

MEDIAN_LIMIT, SLOWEST_LIMIT, POINTS_LIMIT = 500, 1500, 1.0
PLAIN_WAIT = 600  # ms; no load keeps it within the limits, so the baseline's are longer by as much
CALL_SECONDS = 12  # about; lines start over this time, and a caller who was turned away waits as long
PLAIN = (str(Path(__file__).with_name("plain_pipeline.py")),)


@dataclass
class Step:
    lines: int
    routed_a_second: float
    median: float
    slowest: float
    early: float
    right: float
    turned_away: int
    failed: int
    off_clock: float
    cpu: float
    callers_cpu: float
    megabytes: float

    def holds(self, light, allowance):
        in_time = self.median <= MEDIAN_LIMIT + allowance and self.slowest <= SLOWEST_LIMIT + allowance
        return in_time and not (self.failed or self.turned_away) and self.right >= light.right - POINTS_LIMIT


COLUMNS = {
    "lines": "Calls at once",
    "routed_a_second": "Routed a second",
    "median": "Median reply, ms",
    "slowest": "95th percentile, ms",
    "early": "Answered early, %",
    "right": "Right, %",
    "turned_away": "Turned away",
    "failed": "Failed",
    "off_clock": "Packets off the clock, 99th percentile, ms",
    "cpu": "Server CPU a routed call, ms",
    "callers_cpu": "Callers' CPU a call, ms",
    "megabytes": "Memory, MB",
}
PLOTTED = "routed_a_second", "median", "slowest", "right", "off_clock", "cpu", "megabytes", "failed"


def family(pid):
    return [psutil.Process(pid), *psutil.Process(pid).children(recursive=True)]


def clocks(pid):
    """Seconds: on the wall, of the server's processes, and of this one."""
    server = sum(sum(process.cpu_times()[:4]) for process in family(pid))
    return np.array([time.monotonic(), server, time.process_time()])


def megabytes(pid):
    """Proportional set size, which counts a shared library once."""
    return sum(process.memory_full_info().pss for process in family(pid)) / 1e6


def was_turned_away(result):
    return bool(result) and result.turns[0]["action"] == "operator"


def has_failed(result):
    return not (result and result.last_extension) or any(turn["action"] == "menu" for turn in result.turns)


async def load(server, answers, rows, lines):
    waiting, fillers, results, routed, memory = list(rows), itertools.cycle(rows), [], [], []
    start = time.monotonic() + CALL_SECONDS

    async def line(delay):
        await asyncio.sleep(delay)
        while len(results) < len(rows):
            measured = waiting and time.monotonic() >= start
            try:
                result = await place_call(server, answers, waiting.pop() if measured else next(fillers))
            except CallsteerError:
                result = None
            if measured:
                results.append(result)
            if was_turned_away(result) or not result:
                await asyncio.sleep(CALL_SECONDS)
            elif not has_failed(result):
                routed.append(time.monotonic())

    tasks = [asyncio.create_task(line(CALL_SECONDS * index / lines)) for index in range(lines)]
    await asyncio.sleep(CALL_SECONDS)
    before = clocks(server.pid)
    while len(results) < len(rows):
        await asyncio.sleep(2)
        memory.append(await asyncio.to_thread(megabytes, server.pid))
    seconds, cpu, callers_cpu = clocks(server.pid) - before
    for task in tasks:
        task.cancel()
    await asyncio.wait(tasks)
    count = sum(moment >= before[0] for moment in routed)
    heard = [result for result in results if result and not was_turned_away(result)]
    replies = [1000 * r.reply_seconds for r in heard if r.reply_seconds is not None and not r.early]
    return Step(
        lines,
        count / seconds,
        *np.percentile(replies, [50, 95]),
        100 * np.mean([result.early for result in heard]),
        100 * np.mean([result.best_service == result.label for result in heard]),
        sum(map(was_turned_away, results)),
        sum(map(has_failed, results)),
        1000 * np.percentile(np.concatenate([result.off_clock for result in heard]), 99),
        1000 * cpu / count,
        1000 * callers_cpu / count,
        max(memory),
    )


async def climb(server, answers, rows, counts, allowance):
    """The steps, up to the first past the limits, and the capacity."""
    steps, capacity = [], 0
    for lines in counts:
        steps.append(step := await load(server, answers, rows, lines))
        print(step, flush=True)
        if not step.holds(steps[0], allowance):
            break
        capacity = lines
    return steps, capacity


def show(title, steps):
    print(title, end="\n\n")
    print_table(
        COLUMNS.values(), [[f"{round(getattr(step, name), 1):g}" for name in COLUMNS] for step in steps]
    )


def plot(curves, path):
    figure = Figure((12, 5.5), layout="constrained")
    for axes, name in zip(figure.subplots(2, 4, sharex=True).flat, PLOTTED, strict=True):
        for label, steps in curves.items():
            axes.plot([step.lines for step in steps], [getattr(s, name) for s in steps], "o-", label=label)
        axes.set_title(COLUMNS[name], fontsize=9)
        axes.set_ylim(bottom=80 if name == "right" else 0)
        axes.grid(alpha=0.3)
    figure.axes[0].legend()
    figure.supxlabel(COLUMNS["lines"], fontsize=10)
    figure.savefig(path, dpi=90)


async def main():
    parser = caller_arguments(__doc__)
    parser.add_argument("--lines", type=int, nargs="+", default=[30, 60, 80, 100], metavar="N")
    parser.add_argument("--plain-lines", type=int, nargs="*", default=[15, 25, 30, 35, 40], metavar="N")
    parser.add_argument("--no-overload", action="store_true")
    options = parser.parse_args()
    callers, rows = callers_of(options)
    answers, setup = Answers(callers, short_answers(options.data, options.tuning)), demo()
    seconds = {name: len(samples) / RATE for name, samples in render_prompts(setup).items()}
    longest = seconds["greeting"] + max(s for name, s in seconds.items() if name.startswith("announce."))
    print(f"The greeting and the longest announcement last {longest:.1f} s.")
    curves = {}
    async with served(setup) as server:
        curves["Callsteer"], capacity = await climb(server, answers, rows, options.lines, 0)
        show(f"Callsteer holds {capacity} calls.", curves["Callsteer"])
        if capacity and not options.no_overload:
            rush = [await load(server, answers, rows, lines) for lines in (3 * capacity, capacity)]
            show("Three times as many, and then as many again.", rush)
    if options.plain_lines:
        async with served(setup, PLAIN) as server:
            curves["Plain"], capacity = await climb(server, answers, rows, options.plain_lines, PLAIN_WAIT)
        show(f"The plain pipeline holds {capacity} calls, if allowed {PLAIN_WAIT} ms more.", curves["Plain"])
    plot(curves, RESULTS / "capacity.png")


if __name__ == "__main__":
    asyncio.run(main())
