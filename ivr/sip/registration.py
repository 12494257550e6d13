"""Keeps us registered (RFC 3261 section 10), for ever.

`registered` is true only while the registrar has granted a binding that has not run out, and has answered
since. The keep-alive is an OPTIONS request, so that it both holds NAT open and notices an outage.
"""

import logging
import random

from ivr.net.address import HostPort, NameAddr, Uri, as_ip, user_of
from ivr.sip.agent import UserAgent
from ivr.sip.exchange import Exchange
from ivr.sip.message import Request, Response, leading_number
from ivr.sip.network import Flow, Timer

log = logging.getLogger(__name__)

FIRST_RETRY = 2.0
LONGEST_RETRY = 30.0
LONGEST_RETRY_WHEN_REFUSED = 300.0
"""A PBX bans an address that keeps sending a wrong password."""
REFUSALS = (401, 403, 404, 407)


class Registration:
    def __init__(
        self, agent: UserAgent, registrar: Uri, identity: Uri, seconds: int, keep_alive: float, learn: bool
    ) -> None:
        """With `learn`, our Contact follows the address at which the registrar says it sees us."""
        self.problem: str | None = "not registered yet"
        self._agent = agent
        self._registrar = registrar
        self._identity = NameAddr(str(identity))
        self._dialog = agent.new_dialog(registrar, self._identity, self._identity)
        self._seconds = seconds
        self._keep_alive = keep_alive
        self._learn = learn
        self._flow: Flow | None = None
        self._bound = self._offered = ""
        self._expires_at = 0.0
        self._failures = 0
        self._stopped = self._corrected = False
        self._exchange: Exchange | None = None
        self._next = Timer(agent.clock)
        self._ping = Timer(agent.clock)
        agent.on_flow_failed = self._on_flow_failed
        self._register()

    @property
    def registered(self) -> bool:
        return self._agent.clock.time() < self._expires_at

    def stop(self) -> None:
        """Removes our binding, and no one else's."""
        if self._stopped:
            return
        self._stopped = True
        self._next.clear()
        self._ping.clear()
        self._expires_at, self.problem = 0.0, "unregistered"
        if self._offered:
            self._seconds = 0
            self._register()
        elif self._exchange:
            self._exchange.cancel()

    def _register(self) -> None:
        if self._exchange:
            self._exchange.cancel()
        destination = self._flow or self._dialog.destination
        exchange = self._exchange = Exchange(
            self._agent,
            destination,
            self._build,
            lambda r: self._on_response(exchange, r),
            short_timeout=True,
        )

    def _build(self, flow: Flow) -> Request:
        self._offered = self._agent.contact(flow)
        headers = [("Contact", f"<{self._offered}>"), ("Expires", str(self._seconds))]
        if self._bound not in ("", self._offered):
            headers.insert(0, ("Contact", f"<{self._bound}>;expires=0"))
        return self._dialog.request("REGISTER", headers)

    def _on_response(self, exchange: Exchange, response: Response) -> None:
        if self._stopped or response.status < 200 or exchange is not self._exchange:
            return
        shortest = leading_number(response.get("Min-Expires")) or 0
        if response.status == 423 and shortest > self._seconds:
            self._seconds = shortest
            self._register()
        elif not response.ok or not exchange.transaction:
            longest = LONGEST_RETRY_WHEN_REFUSED if response.status in REFUSALS else LONGEST_RETRY
            self._fail(str(response), longest, leading_number(response.get("Retry-After")) or 0)
        elif granted := self._granted(response):
            self._succeed(exchange.transaction.flow, response, granted)
        else:
            self._fail("the registrar granted no time")

    def _granted(self, response: Response) -> int:
        """The registrar lists every device of the account, and an SBC may have rewritten ours."""
        contacts = response.addresses("Contact")
        ours = [c for c in contacts if c.uri.partition(";")[0] == self._offered.partition(";")[0]]
        ours = ours or [c for c in contacts if user_of(c.uri) == user_of(self._offered)]
        times = [leading_number(contact.parameters.get("expires")) for contact in ours]
        if stated := [seconds for seconds in times if seconds is not None]:
            return min(stated)
        overall = leading_number(response.get("Expires"))
        return self._seconds if overall is None else overall

    def _succeed(self, flow: Flow, response: Response, granted: int) -> None:
        if self.problem:
            log.info("Registered as %s at %s for %d s", self._identity.uri, flow, granted)
        self._flow, self._bound, self._failures, self.problem = flow, self._offered, 0, None
        self._expires_at = self._agent.clock.time() + granted
        # Not twice in a row: some NATs give a new port every time.
        self._corrected = not self._corrected and self._moved(flow, response)
        self._next.set(0 if self._corrected else max(granted / 2, granted - 60), self._register)
        self._schedule_ping(flow)

    def _moved(self, flow: Flow, response: Response) -> bool:
        via = response.via.parameters
        ip, port = as_ip(via.get("received", response.via.host).strip("[]")), leading_number(via.get("rport"))
        if self._learn and ip and port and port <= 65535:
            self._agent.seen_as[flow] = HostPort(str(ip), port)
        return self._agent.contact(flow) != self._bound

    def _fail(self, why: str, longest: float = LONGEST_RETRY, at_least: float = 0) -> None:
        delay = min(longest, FIRST_RETRY * 2 ** min(self._failures, 10)) * random.uniform(0.5, 1)
        if why != self.problem:
            log.warning("Not registered at %s: %s. Will keep trying", self._registrar.host, why)
        self._failures += 1
        self._flow, self._expires_at, self.problem = None, 0.0, why
        self._ping.clear()
        self._next.set(max(delay, min(at_least, LONGEST_RETRY_WHEN_REFUSED)), self._register)

    def _schedule_ping(self, flow: Flow) -> None:
        if self._keep_alive:
            self._ping.set(self._keep_alive, lambda: self._send_ping(flow))

    def _send_ping(self, flow: Flow) -> None:
        def on_response(response: Response) -> None:
            if self._stopped or flow != self._flow or response.status < 200:
                return
            if response.local:
                self._fail(response.reason)
            elif self._moved(flow, response):
                self._register()
            else:
                self._schedule_ping(flow)

        dialog = self._agent.new_dialog(self._registrar, self._identity)
        Exchange(self._agent, flow, lambda _: dialog.request("OPTIONS"), on_response, short_timeout=True)

    def _on_flow_failed(self, flow: Flow, why: str) -> None:
        if flow == self._flow and not self._stopped:
            self._fail(why)
