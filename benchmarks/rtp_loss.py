"""What a bad network costs in accuracy: each real caller (MInDS-14) calls over a clean line and a bad one.

The two kinds of call are mixed in one run, so they meet the same load.
"""

import asyncio
import copy
import functools
import itertools
from types import SimpleNamespace

from live_calls import caller_arguments, callers_of, place_call
from serving import demo, each, print_table, served, share

from ivr.softphone.network import Impairment


async def main():
    parser = caller_arguments(__doc__)
    parser.add_argument("--loss", type=float, default=0.05, help="the share of packets that are dropped")
    parser.add_argument("--jitter", type=float, default=0.04, help="the longest delay, in seconds")
    options = parser.parse_args()
    _, rows = callers_of(options)
    setup = demo()
    extensions = {label: str(service.extension[0]) for label, service in setup.config.services.items()}

    async with served(setup) as server:

        async def place(item):
            (seed, row), bad = item
            network = Impairment(options.loss, options.jitter, seed) if bad else None
            line = copy.copy(server)
            line.phone = SimpleNamespace(dial=functools.partial(server.phone.dial, network=network))
            return await place_call(line, None, row)

        items = list(itertools.product(enumerate(rows), (False, True)))
        results = await each("Calling", place, items, options.at_once)

    clean, bad = results[::2], results[1::2]
    measures = {
        "Best service right": lambda r: r.best_service == r.label,
        "Transferred rightly on the first sentence": lambda r: r.first_extension == extensions[r.label],
        "Transferred wrongly": lambda r: (
            r.first_extension in set(extensions.values()) - {extensions[r.label]}
        ),
    }
    table = []
    for name, holds in measures.items():
        before, after = (sum(map(holds, calls)) for calls in (clean, bad))
        change = f"{100 * (after - before) / len(rows):+.1f}"
        table.append([name, share(before, len(rows)), share(after, len(rows)), change])
    impaired = f"{options.loss:.0%} loss, {1000 * options.jitter:.0f} ms jitter"
    print_table(["", "Clean", impaired, "Change, points"], table)


if __name__ == "__main__":
    asyncio.run(main())
