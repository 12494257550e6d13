"""Probes of a running server, and callers who know where they should end up."""

import asyncio
import itertools
import json
import re
import time
from contextlib import asynccontextmanager, closing, suppress
from http.client import HTTPConnection

from tests.ivr.telephony.rig import until

REQUEST, REQUESTED = "I would like to open a joint account with my wife.", "212"
KEY, KEYED = "4", "205"
PATIENCE = 90  # seconds; generous, for a loaded machine

_numbers = itertools.count(1)


async def restart(program):
    program.start()
    await asyncio.to_thread(program.wait_until_ready)


async def logged(program, pattern, count=1):
    await until(lambda: len(re.findall(pattern, program.log)) >= count, PATIENCE)


async def exit_status(program):
    await until(lambda: not program.running, PATIENCE)
    return program.process.returncode


def probe(node, path):
    with closing(HTTPConnection(node.console, timeout=PATIENCE)) as connection:
        connection.request("GET", path)
        response = connection.getresponse()
        return response.status, response.read().decode()


async def health(node, condition):
    """Waits for a 200 from /healthz that meets the condition, and returns it."""
    deadline, body = time.monotonic() + PATIENCE, None
    while True:
        with suppress(ConnectionError):
            status, body = await asyncio.to_thread(probe, node, "/healthz")
            if status == 200 and condition(report := json.loads(body)):
                return report
        assert time.monotonic() < deadline, body
        await asyncio.sleep(0.1)


async def problem(node, check):
    return (await health(node, lambda report: check in report["problems"]))["problems"][check]


async def recovered(node):
    await health(node, lambda report: report["status"] == "ok" and not report["records_waiting"])


async def greeted(phone, address):
    """A call whose greeting has begun. The number that it dialled is its own, in `.number`."""
    number = f"n{next(_numbers)}"
    call = await phone.dial(f"sip:{number}@{address}", record=False)
    call.number = number
    assert await call.wait_for_sound(0), f"{number} was not greeted"
    return call


async def routed(call, speech=None):
    """Asks for a service, by key unless there is speech, and must be transferred to it."""
    await (call.press(KEY) if speech is None else call.say(speech))
    await until(lambda: call.ended, PATIENCE)
    assert call.referred_user == (KEYED if speech is None else REQUESTED), (call.number, call.end_reason)


async def places_a_call(phone, address, speech=None):
    call = await greeted(phone, address)
    await routed(call, speech)
    return call


class Traffic:
    def __init__(self):
        self.routed = []
        self.failures = []

    async def flows(self, calls):
        """Waits until this many more calls have been routed."""
        goal = len(self.routed) + calls
        await until(lambda: len(self.routed) >= goal or self.failures, PATIENCE)
        assert not self.failures


@asynccontextmanager
async def traffic(phone, address, speech, lines=8):
    """Lines that call again and again, one of them by voice. No call may fail."""

    async def line(index):
        await asyncio.sleep(0.3 * index)
        while not over and not seen.failures:
            try:
                seen.routed.append(await places_a_call(phone, address, None if index else speech))
            except Exception as error:
                seen.failures.append(error)

    seen, over = Traffic(), False
    async with asyncio.TaskGroup() as group:
        for index in range(lines):
            group.create_task(line(index))
        yield seen
        over = True
    assert not seen.failures
