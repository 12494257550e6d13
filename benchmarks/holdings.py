"""What a server in this process holds on to, for the benchmarks that look for leaks."""

import asyncio
import gc
from pathlib import Path

from ivr.session import Session
from ivr.telephony.leg import Leg


def holdings(server):
    station = server.endpoint.station
    return {
        "Calls": len(server.endpoint.calls),
        "Dialogs": len(station.agent.sessions),
        "Transactions": len(station.agent.transactions),
        "RTP ports": len(station.media.ports),
        "Tasks": len(asyncio.all_tasks()),
        "Open files": len(list(Path("/dev/fd").iterdir())),
    }


def calls_in_memory():
    gc.collect()
    return sum(isinstance(each, Leg | Session) for each in gc.get_objects())
