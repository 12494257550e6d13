"""SIPp calls the demo with a share of the SIP messages lost. Afterwards nothing may be left of the calls.

Half the callers press 0 and follow the REFER to the operator; the others hang up during the greeting.
The server runs in this process, so that its dialogs, ports and tasks can be counted.
"""

import argparse
import asyncio
import sys
import tempfile
from collections import Counter
from pathlib import Path

from holdings import calls_in_memory, holdings
from serving import demo, print_table, until

from ivr.server.service import Server

sys.path.append(str(Path(__file__).parents[1]))
from tests.peers.sipp import CALL, HUNG_UP, Sipp, expect, notify, pause, reply, request

PRESS_ZERO = request("INFO", 2, body="Signal=0", kind="application/dtmf-relay") + expect(200)
SCENARIOS = {
    "transferred": [
        CALL,
        pause(1),
        PRESS_ZERO,
        expect("REFER"),
        reply("202 OK"),
        notify(3, "200 OK"),
        HUNG_UP,
    ],
    "hanging up": [CALL, pause(1), request("BYE", 2), expect(200)],
}
LONGEST_CLEAN_UP = 180  # seconds: a REFER's silence or a media timeout, then a BYE that nobody answers


def place_calls(folder, steps, address, options):
    calls = options.calls // len(SCENARIOS)
    # By default SIPp gives a call up when a loss makes two messages change places.
    flags = ["-lost", options.loss, "-r", options.rate / len(SCENARIOS), "-l", calls, "-recv_timeout", "40s"]
    flags += ["-default_behaviors", "none"]
    with Sipp(folder, steps, address, calls, flags, seconds=options.calls // options.rate + 120) as sipp:
        return sipp.finish()


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--calls", type=int, default=1000)
    parser.add_argument("--loss", type=int, default=10, metavar="PERCENT", help="in each direction")
    parser.add_argument("--rate", type=int, default=20, help="new calls a second")
    options = parser.parse_args()
    outcomes = Counter()
    async with Server.running(demo()) as server:
        server.on_record[:] = [lambda record: outcomes.update([record.outcome])]
        await asyncio.sleep(1)
        before, address = holdings(server), str(server.endpoint.address)
        with tempfile.TemporaryDirectory() as folder:
            counts = await asyncio.gather(
                *(
                    asyncio.to_thread(place_calls, Path(folder, name), steps, address, options)
                    for name, steps in SCENARIOS.items()
                )
            )
        await until(lambda: holdings(server) == before, LONGEST_CLEAN_UP)
        after = holdings(server)
        legs = calls_in_memory()
    for name, (completed, failed) in zip(SCENARIOS, counts, strict=True):
        print(f"SIPp callers {name}: {completed} followed their script, {failed} did not")
    print(f"As the server logged them: {dict(outcomes)}\nCall objects still in memory: {legs}\n")
    print_table(["", "Before", "After"], [[name, before[name], after[name]] for name in before])
    sys.exit(after != before)


if __name__ == "__main__":
    asyncio.run(main())
