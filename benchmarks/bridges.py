"""What bridged calls cost: N callers, each joined to an agent, with audio both ways.

The endpoint has a process to itself, and the softphones at both ends share another.
"""

import argparse
import asyncio
import multiprocessing
import time

import numpy as np
from serving import print_table, until

from ivr.config.sip import SipSettings
from ivr.config.targets import Target
from ivr.softphone.phone import Softphone
from ivr.telephony.endpoint import Endpoint


async def bridge_all(pipe, agents, calls, seconds):
    async def on_call(call):
        await call.transfer([Target(to=agents, mode="bridge")])

    endpoint = await Endpoint.start(SipSettings(listen="127.0.0.1:0"), on_call)
    pipe.send(endpoint.uri)
    await until(lambda: endpoint.bridged == calls)
    await asyncio.sleep(1)
    endpoint.media.lateness.clear()
    start, cpu = time.monotonic(), time.process_time()
    await asyncio.sleep(seconds)
    end = time.monotonic()
    late = np.percentile(endpoint.media.lateness, 99)
    pipe.send((endpoint.bridged, start, end, (time.process_time() - cpu) / (end - start), late))
    await endpoint.close()


def serve(*arguments):
    asyncio.run(bridge_all(*arguments))


async def measure(calls, seconds, agent_codec):
    legs = []

    async def take(call):
        legs.append(call)

    callers, agents = await Softphone.start(), await Softphone.start(codecs=agent_codec)
    agents.on_call, agents.record = take, False
    ours, theirs = multiprocessing.Pipe()
    server = multiprocessing.get_context("spawn").Process(
        target=serve, args=(theirs, agents.uri, calls, seconds)
    )
    server.start()
    uri = await asyncio.to_thread(ours.recv)
    legs.extend(await asyncio.gather(*(callers.dial(uri, record=False) for _ in range(calls))))
    held, start, end, cpu, late = await asyncio.to_thread(ours.recv)
    await asyncio.to_thread(server.join)
    await asyncio.gather(callers.close(), agents.close())
    arrived = sum(start <= moment < end for leg in legs for moment in leg.arrivals)
    delivered = min(1, arrived / (2 * calls * 50 * (end - start)))
    return [f"PCMU to {agent_codec}", held, f"{cpu:.0%}", f"{delivered:.1%}", f"{1000 * late:.1f}"]


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--calls", type=int, default=200)
    parser.add_argument("--seconds", type=float, default=15)
    options = parser.parse_args()
    rows = [await measure(options.calls, options.seconds, codec) for codec in ("PCMU", "PCMA", "G722")]
    print_table(
        ["Codecs", "Calls", "Share of one core", "Packets delivered", "Tick late, 99th percentile, ms"], rows
    )


if __name__ == "__main__":
    asyncio.run(main())
