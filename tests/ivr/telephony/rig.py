"""An endpoint whose calls the test itself handles, and ways to tell tones apart."""

import asyncio
import functools
import time
from contextlib import asynccontextmanager

import numpy as np

from ivr.config.sip import SipSettings
from ivr.config.targets import Target
from ivr.media.clip import Clip
from ivr.media.tones import tone
from ivr.softphone.phone import Softphone
from ivr.telephony.endpoint import Endpoint
from ivr.telephony.events import Audio

DEADLINE = 40
CALLER, AGENT, PROMPT, RINGBACK = 600, 1100, 1500, 425


def asynchronous(test=None, seconds=120):
    if test is None:
        return functools.partial(asynchronous, seconds=seconds)

    @functools.wraps(test)
    def run(*args, **kwargs):
        asyncio.run(asyncio.wait_for(test(*args, **kwargs), seconds))

    return run


async def until(condition, timeout=DEADLINE):
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        await asyncio.sleep(0.03)
    return value


async def logged(peer, pattern, count=1):
    return await asyncio.to_thread(peer.wait_for, pattern, count=count)


def hum(hertz, seconds=30):
    return tone((hertz,), seconds, 0.3)


def prompt(seconds=0.5):
    return Clip(hum(PROMPT, seconds))


def seconds_of(hertz, samples):
    """How long the samples hold this tone and little else."""
    blocks = np.reshape(samples[: len(samples) // 160 * 160], (-1, 160))
    power = np.abs(blocks @ np.exp(2j * np.pi * hertz * np.arange(160) / 8000)) ** 2 / 80
    return 0.02 * np.sum((power > 0.8 * np.square(blocks).sum(axis=1)) & (power > 0.01))


async def hears(hertz, recording, seconds=0.3):
    await until(lambda: seconds_of(hertz, recording()) >= seconds)


def targets(*values):
    return [Target.model_validate(value) for value in values]


class Rig:
    def __init__(self):
        self.endpoint = None
        self.trace = []
        self.accepting = True
        self._answered = asyncio.Queue()

    async def next_call(self):
        """The call, with `.events` (all but Audio) and `.heard()` added."""
        return await asyncio.wait_for(self._answered.get(), DEADLINE)

    def uri(self, user="ivr"):
        return f"sip:{user}@{self.endpoint.address}"

    def sent(self, start):
        return [m for m in self.trace if m.startswith("-->") and m.split("\n")[1].startswith(start)]

    def received(self, start):
        return [m for m in self.trace if m.startswith("<--") and m.split("\n")[1].startswith(start)]

    async def left_nothing(self):
        stack = self.endpoint.stack
        await until(lambda: not (self.endpoint.calls or stack.agent.sessions or stack.media.ports))

    async def handle(self, call):
        audio = [np.zeros(0, np.float32)]
        call.events, call.heard = [], lambda: np.concatenate(audio)
        call.on_event = lambda e: audio.append(e.samples) if isinstance(e, Audio) else call.events.append(e)
        self._answered.put_nowait(call)
        await call.wait_ended()


@asynccontextmanager
async def router(**sip):
    rig = Rig()
    settings = SipSettings.model_validate({"listen": "127.0.0.1:0"} | sip)
    rig.endpoint = await Endpoint.start(settings, rig.handle, lambda: rig.accepting, rig.trace.append)
    try:
        yield rig
    except BaseException:
        print(*rig.trace[-40:], sep="\n")
        raise
    finally:
        await rig.endpoint.close()


@asynccontextmanager
async def softphone(answers=False, **options):
    """With `answers`, it is an agent who hums, and whose calls are in `.answered`."""

    async def take(call):
        phone.answered.append(call)
        await call.say(hum(AGENT))

    phone = await Softphone.start(**options)
    phone.answered = []
    phone.on_call = take if answers else None
    try:
        yield phone
    finally:
        await phone.close()
