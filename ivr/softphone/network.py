"""A bad network for the softphone's outgoing audio."""

import asyncio
import random
from contextlib import suppress
from dataclasses import dataclass

from ivr.media.latch import Address
from ivr.media.stream import Send


@dataclass(frozen=True)
class Impairment:
    loss: float = 0.0
    """The chance that a packet is dropped."""
    jitter: float = 0.0
    """Seconds. Each packet is delayed by anything up to this, so some overtake others."""
    seed: int = 0

    def wrap(self, send: Send) -> Send:
        chance = random.Random(self.seed)
        loop = asyncio.get_running_loop()

        def deliver(packet: bytes, address: Address) -> None:
            with suppress(OSError):  # The call may have ended meanwhile.
                send(packet, address)

        def impaired(packet: bytes, address: Address) -> None:
            if chance.random() >= self.loss:
                loop.call_later(chance.uniform(0, self.jitter), deliver, packet, address)

        return impaired
