"""How many real callers (MInDS-14) the demo serves at once, beside Pipecat and another Callsteer.

N lines each place one call after another, from greeting to transfer, with questions answered as in
live_calls.py. First every caller rings each router under a light load. Then the routers take turns at steps of
a bisection. A step holds if its callers fare nearly as well as the same callers did under the light load.
"""

import asyncio
import contextlib
import itertools
import math
import time
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import psutil
from live_calls import Answers, caller_arguments, callers_of, place_call
from matplotlib.figure import Figure
from pipecat_peer import served_by_pipecat
from serving import RESULTS, Served, demo, print_table, served, served_by_other, short_answers

from engine.errors import CallsteerError

# What load may add: to the median reply and the 95th percentile in ms, and in points to the callers who are lost
# (failed or turned away) and to those who end at the wrong extension.
MEDIAN_LIMIT, SLOWEST_LIMIT, LOST_LIMIT, WRONG_LIMIT = 300, 1000, 1.0, 5.0
CALL_SECONDS = 12  # about; lines start over this time, and a caller who was turned away waits as long
SETTLING_SECONDS, MEASURED_SECONDS = 18, 32
GROWTH, RESOLUTION = 1.5, 1.08

COLUMNS = {
    "lines": "Calls at once",
    "calls": "Calls measured",
    "median": "Median reply, ms",
    "slowest": "95th percentile, ms",
    "talked_over": "Talked over, %",
    "right_at_once": "Transferred rightly at once, %",
    "right": "In the end, %",
    "turned_away": "Turned away, %",
    "failed": "Failed, %",
    "off_clock": "Packets off the clock, 99th percentile, ms",
    "cpu": "CPU a routed call, ms",
    "own_cpu": "Of that, the server's own process",
    "callers_cpu": "The callers' own CPU a call, ms",
    "megabytes": "Memory, MB",
    "load": "Load average",
}
PLOTTED = "median", "slowest", "right", "cpu"


def was_turned_away(result):
    return bool(result and result.turns) and result.turns[0]["action"] == "operator"


def has_failed(result):
    return not (result and result.last_extension) or any(turn["action"] == "menu" for turn in result.turns)


def experience(results, extensions):
    """What the callers met with. A call that could not be placed has None for a result."""
    heard = [result for result in results if result and not was_turned_away(result)]
    replies = [1000 * r.reply_seconds for r in heard if r.reply_seconds is not None and not r.early]
    median, slowest = np.percentile(replies or [math.nan], [50, 95])

    def percent(condition, among):
        return 100 * sum(map(condition, among)) / len(among) if among else math.nan

    return {
        "calls": len(results),
        "median": median,
        "slowest": slowest,
        "talked_over": percent(lambda r: r.early, heard),
        "right_at_once": percent(lambda r: r.first_extension == extensions[r.label], heard),
        "right": percent(lambda r: r.last_extension == extensions[r.label], heard),
        "turned_away": percent(was_turned_away, results),
        "failed": percent(has_failed, results),
        "off_clock": 1000 * np.percentile(np.concatenate([r.off_clock for r in heard] or [[math.nan]]), 99),
    }


def holds(loaded, light):
    return (
        loaded["median"] <= light["median"] + MEDIAN_LIMIT
        and loaded["slowest"] <= light["slowest"] + SLOWEST_LIMIT
        and loaded["failed"] + loaded["turned_away"] <= light["failed"] + LOST_LIMIT
        and loaded["right"] >= light["right"] - WRONG_LIMIT
    )


def family(pid):
    return [psutil.Process(pid), *psutil.Process(pid).children(recursive=True)]


def cpu_seconds(pid):
    """Of all the server's processes, of its first alone, and of this one."""
    times = [process.cpu_times() for process in family(pid)]
    return np.array([sum(sum(one[:4]) for one in times), sum(times[0][:2]), time.process_time()])


def megabytes(pid):
    """Proportional set size, which counts a shared library once."""
    return sum(process.memory_full_info().pss for process in family(pid)) / 1e6


@dataclass
class Contender:
    name: str
    server: Served
    light_lines: int
    first_lines: int
    lacks: tuple = ()  # columns that do not apply to it
    steps: list = field(default_factory=list)
    light: dict = field(default_factory=dict)  # each caller's result

    @property
    def capacity(self):
        return max(step["lines"] for step in self.steps if step["holds"])

    @property
    def too_many(self):
        return min((step["lines"] for step in self.steps if not step["holds"]), default=None)

    def next_lines(self):
        """None once the capacity is known closely enough."""
        if not self.too_many:
            return max(self.first_lines, round(GROWTH * self.capacity))
        if self.too_many <= max(RESOLUTION * self.capacity, self.capacity + 1):
            return None
        return round(max(math.sqrt(self.capacity * self.too_many), self.too_many / GROWTH))


class Callers:
    def __init__(self, rows, answers, extensions):
        self._rows, self._answers, self._extensions = rows, answers, extensions

    async def ring_once_each(self, contender):
        finished, before = [], cpu_seconds(contender.server.pid)
        await asyncio.gather(*self._lines(contender, contender.light_lines, iter(self._rows), finished))
        contender.light = dict(finished)
        self._add_step(contender, contender.light_lines, finished, before)

    async def keep_ringing(self, contender, lines):
        """Measures the calls that end in a set time, once all lines are busy."""
        finished = []
        tasks = self._lines(contender, lines, itertools.cycle(self._rows), finished)
        await asyncio.sleep(SETTLING_SECONDS)
        settled, before = len(finished), cpu_seconds(contender.server.pid)
        await asyncio.sleep(MEASURED_SECONDS)
        self._add_step(contender, lines, finished[settled:], before)
        for task in tasks:
            task.cancel()
        for ending in await asyncio.gather(*tasks, return_exceptions=True):
            if isinstance(ending, Exception):
                raise ending

    def _lines(self, contender, lines, rows, finished):
        async def line(delay):
            await asyncio.sleep(delay)
            for row in rows:
                try:
                    result = await place_call(contender.server, self._answers, row)
                except CallsteerError:
                    result = None
                finished.append((row["audio"], result))
                if was_turned_away(result) or not result:
                    await asyncio.sleep(CALL_SECONDS)

        return [asyncio.create_task(line(CALL_SECONDS * index / lines)) for index in range(lines)]

    def _add_step(self, contender, lines, finished, before):
        results = [result for _, result in finished]
        routed = sum(not (has_failed(result) or was_turned_away(result)) for result in results)
        cpu = 1000 * (cpu_seconds(contender.server.pid) - before) / (routed or math.nan)
        step = experience(results, self._extensions)
        light = experience([contender.light[audio] for audio, _ in finished], self._extensions)
        step |= dict(zip(("cpu", "own_cpu", "callers_cpu"), cpu, strict=True))
        step |= {"lines": lines, "megabytes": megabytes(contender.server.pid), "load": psutil.getloadavg()[0]}
        step |= dict.fromkeys(contender.lacks, math.nan)
        contender.steps.append(step | {"holds": not contender.steps or holds(step, light)})
        print(contender.name, *cells(contender.steps[-1]), sep=" | ", flush=True)


def cells(step):
    return [
        *(f"{round(step[name], 1):g}".replace("nan", "-") for name in COLUMNS),
        "yes" if step["holds"] else "no",
    ]


def show(contender):
    bound = f"but not {contender.too_many}" if contender.too_many else "and no more were tried"
    print(f"\n{contender.name} holds {contender.capacity} calls, {bound}.\n")
    print_table([*COLUMNS.values(), "Holds"], map(cells, contender.steps))


def plot(contenders, path):
    figure = Figure((12, 3.2), layout="constrained")
    for axes, name in zip(figure.subplots(1, len(PLOTTED), sharex=True), PLOTTED, strict=True):
        for contender in contenders:
            points = sorted((step["lines"], step[name]) for step in contender.steps)
            axes.plot(*zip(*points, strict=True), "o-", label=contender.name)
        axes.set_title("Transferred rightly, %" if name == "right" else COLUMNS[name], fontsize=9)
        axes.set_ylim(bottom=None if name == "right" else 0)
        axes.grid(alpha=0.3)
    figure.axes[0].legend()
    figure.supxlabel(COLUMNS["lines"], fontsize=10)
    figure.savefig(path, dpi=90)


def read_options():
    parser = caller_arguments(__doc__)
    parser.add_argument("--pipecat", type=Path, metavar="DIR", help="a virtual environment with Pipecat")
    parser.add_argument(
        "--other", type=Path, metavar="DIR", help="another Callsteer's folder, with its .venv"
    )
    parser.add_argument("--steps", type=int, default=5, metavar="N", help="of each search, at most")
    parser.add_argument("--lines", type=int, nargs="+", metavar="N", help="these steps, in place of a search")
    parser.set_defaults(callers=100, at_once=30)
    return parser.parse_args()


async def main():
    options, setup = read_options(), demo()
    everybody, rows = callers_of(options)
    extensions = {label: str(service.extension[0]) for label, service in setup.config.services.items()}
    callers = Callers(rows, Answers(everybody, short_answers(options.data, options.tuning)), extensions)
    # The first fields of each Contender.
    entries = [("Callsteer", served(setup), options.at_once, 100)]
    if options.other:
        entries.append(("The other Callsteer", served_by_other(options.other), options.at_once, 100))
    if options.pipecat:
        peer, light = served_by_pipecat(setup, options.pipecat), math.ceil(options.at_once / 4)
        entries.append(("Pipecat", peer, light, 16, ("off_clock", "own_cpu")))
    async with contextlib.AsyncExitStack() as stack:
        contenders = [
            Contender(name, await stack.enter_async_context(server), *rest) for name, server, *rest in entries
        ]
        for contender in contenders:
            await callers.ring_once_each(contender)
        for fixed, contender in itertools.product(options.lines or [None] * options.steps, contenders):
            if lines := fixed or contender.next_lines():
                await callers.keep_ringing(contender, lines)
    for contender in contenders:
        show(contender)
    plot(contenders, RESULTS / "capacity.png")


if __name__ == "__main__":
    asyncio.run(main())
