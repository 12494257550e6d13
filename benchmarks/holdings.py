"""What a server in this process holds on to, for the benchmarks that look for leaks."""

import asyncio
import gc
from pathlib import Path

from ivr.server.session import CallSession
from ivr.telephony.leg import Leg


def holdings(server):
    stack = server.endpoint.stack
    return {
        "Calls": len(server.endpoint.calls),
        "Dialogs": len(stack.agent.sessions),
        "Transactions": len(stack.agent.transactions),
        "RTP ports": len(stack.media.ports),
        "Tasks": len(asyncio.all_tasks()),
        "Open files": len(list(Path("/dev/fd").iterdir())),
    }


def calls_in_memory():
    gc.collect()
    return sum(isinstance(each, Leg | CallSession) for each in gc.get_objects())
