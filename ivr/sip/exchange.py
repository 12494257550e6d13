"""One request, seen through to its outcome: DNS, the next server when one is down, and authentication."""

from collections.abc import Callable
from functools import partial

from ivr.sip.agent import UserAgent
from ivr.sip.digest import Authenticator
from ivr.sip.message import Headers, Request, Response, leading_number
from ivr.sip.network import Flow, Hop, Timer
from ivr.sip.transactions import ClientTransaction

SHORT_TIMEOUT_IN_T1 = 16
"""Five transmissions over UDP. The RFC's 32 s is too long for a caller who waits in silence."""


class Exchange:
    """Reports provisional responses and then one failure, or every 2xx.

    `build` makes the request afresh for each attempt, with a new CSeq and without a Via. A 2xx that comes
    after we gave up is still reported, because an INVITE that was answered has to be hung up.
    """

    def __init__(
        self,
        agent: UserAgent,
        destination: Flow | Hop,
        build: Callable[[Flow], Request],
        on_response: Callable[[Response], None],
        *,
        short_timeout: bool = False,
    ) -> None:
        self.transaction: ClientTransaction | None = None
        """The attempt that the latest response belongs to."""
        self._agent = agent
        self._build = build
        self._on_response = on_response
        self._short_timeout = short_timeout
        self._authenticator = Authenticator(agent.credentials)
        self._longer_session: Headers = []
        self._flows: list[Flow] = []
        self._attempts: list[ClientTransaction] = []
        self._timeout = Timer(agent.clock)
        self._cancelled = self._finished = False
        agent.locate(destination, partial(self._located, destination))

    def cancel(self) -> None:
        self._cancelled = True
        self._timeout.clear()
        if self._attempts:
            self._attempts[-1].cancel()

    def _located(self, hop: Flow | Hop, flows: list[Flow]) -> None:
        if self._cancelled:
            return
        self._flows = sorted(flows, key=self._agent.unresponsive.__contains__)
        if flows:
            self._send(self._flows.pop(0))
        else:
            self._on_response(Response(503, f"DNS has no usable address for {hop.host}", local=True))

    def _send(self, flow: Flow) -> None:
        request = self._build(flow)
        if self._longer_session:
            request.headers = [header for header in request.headers if header[0] != "Session-Expires"]
        request.headers += self._longer_session + self._authenticator.headers(request)
        self._agent.add_headers(request, flow)
        receive = partial(self._receive, len(self._attempts))
        self._attempts.append(ClientTransaction(self._agent.transactions, request, flow, receive))
        if self._short_timeout:
            self._timeout.set(SHORT_TIMEOUT_IN_T1 * self._agent.transactions.t1, self._give_up)

    def _give_up(self) -> None:
        attempt = self._attempts[-1]
        attempt.cancel()
        self._receive(len(self._attempts) - 1, Response(408, f"no answer from {attempt.flow}", local=True))

    def _receive(self, number: int, response: Response) -> None:
        attempt = self._attempts[number]
        current = attempt is self._attempts[-1] and not self._finished
        if not current and not response.ok:
            return
        if response.status >= 200 or attempt.request.method == "INVITE":
            self._timeout.clear()
        self._agent.note_responsive(attempt.flow, not response.local)
        if response.status >= 300 and not self._cancelled and self._try_again(attempt.flow, response):
            return
        if response.ok and not current:
            self._attempts[-1].cancel()
        self._finished |= response.status >= 200
        self.transaction = attempt
        self._on_response(response)

    def _try_again(self, flow: Flow, response: Response) -> bool:
        shortest = leading_number(response.get("Min-SE"))
        if response.status in (401, 407) and self._authenticator.learn(response):
            self._send(flow)
        elif response.status == 422 and shortest and not self._longer_session:
            self._longer_session = [("Session-Expires", str(shortest)), ("Min-SE", str(shortest))]
            self._send(flow)
        elif (response.local or response.status == 503) and self._flows:
            self._authenticator = Authenticator(self._agent.credentials)
            self._send(self._flows.pop(0))
        else:
            return False
        return True
