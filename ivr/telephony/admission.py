"""Who may call, and how often. Both are decided before anything is spent on the call."""

import asyncio
import logging

from ivr.config.sip import SipSettings
from ivr.net.address import as_ip, is_loopback
from ivr.sip.locator import Locator
from ivr.sip.network import Clock, Hop

log = logging.getLogger(__name__)

LOG_INTERVAL = 10.0
BURST_SECONDS = 2.0
RETRY_SECONDS = 5.0
LINGER_SECONDS = 3600.0
"""A name that rotates through a pool shows only some of its addresses at a time."""


class ThrottledWarning:
    """A warning that an outsider can provoke, and so is logged at most once in ten seconds."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._quiet_until = float("-inf")
        self._skipped = 0

    def log(self, text: str) -> None:
        if self._clock.time() < self._quiet_until:
            self._skipped += 1
            return
        skipped = f" ({self._skipped} more since the last such line)" if self._skipped else ""
        log.warning("%s%s", text, skipped)
        self._quiet_until, self._skipped = self._clock.time() + LOG_INTERVAL, 0


class RateLimit:
    def __init__(self, clock: Clock, per_second: float) -> None:
        self._clock = clock
        self._rate = per_second
        self._tokens = self._burst = max(1.0, per_second * BURST_SECONDS)
        self._filled_at = clock.time()

    def take(self) -> bool:
        now = self._clock.time()
        self._tokens = min(self._burst, self._tokens + (now - self._filled_at) * self._rate)
        self._filled_at = now
        if self._tokens < 1:
            return False
        self._tokens -= 1
        return True


class AllowedPeers:
    """The addresses of sip.allow, the peer, the registrar and the proxy. With none of them set: loopback."""

    def __init__(self, settings: SipSettings, clock: Clock) -> None:
        servers = [server for server in (settings.peer, settings.registrar, settings.proxy) if server]
        self._hops = [Hop.of(settings.uri(server)) for server in servers]
        self._hops += [Hop("udp", entry, 5060) for entry in settings.allow if isinstance(entry, str)]
        self._networks = [entry for entry in settings.allow if not isinstance(entry, str)]
        self._demo = not (settings.peer or settings.registrar or settings.allow)
        self._clock = clock
        self._addresses: dict[str, float] = {}
        self._warning = ThrottledWarning(clock)

    def trusts(self, host: str) -> bool:
        ip = as_ip(host)
        if host in self._addresses or (self._demo and is_loopback(host)):
            return True
        if ip and any(ip in network for network in self._networks):
            return True
        self._warning.log(f"Turned away {host}. If it is your phone system, add it to sip.allow")
        return False

    async def look_up(self, locator: Locator) -> list[Hop]:
        """Returns the names that have no address."""
        found = await asyncio.gather(*(locator.locate(hop) for hop in self._hops))
        now = self._clock.time()
        self._addresses = {
            host: seen for host, seen in self._addresses.items() if now - seen < LINGER_SECONDS
        }
        self._addresses |= {flow.host: now for flows in found for flow in flows}
        return [hop for hop, flows in zip(self._hops, found, strict=True) if not flows]

    async def keep_current(self, locator: Locator) -> None:
        """Cheap, since the locator asks DNS only when its answer has aged."""
        warning = ThrottledWarning(self._clock)
        while not all(as_ip(hop.host) for hop in self._hops):
            if missing := await self.look_up(locator):
                warning.log(f"DNS has no address for {missing[0].host}, so its calls are turned away")
            await asyncio.sleep(RETRY_SECONDS)
