"""An INVITE of our own, until it is answered, refused or cancelled.

Every 2xx is acknowledged. One that comes after a cancellation or a failure, or from a second branch of a
fork, is then hung up. Redirections are failures: only configured targets are ever dialled.
"""

from typing import Protocol

from ivr.sip.agent import UserAgent
from ivr.sip.dialog import Dialog
from ivr.sip.exchange import Exchange
from ivr.sip.message import SDP, Headers, Request, Response
from ivr.sip.network import Flow
from ivr.sip.session import InviteSession, SessionListener


class InviteListener(SessionListener, Protocol):
    def on_progress(self, response: Response) -> None: ...

    def on_answered(self, session: InviteSession) -> None:
        """Comes before the session's own events."""

    def on_refused(self, response: Response) -> None: ...


class Invitation:
    def __init__(
        self,
        agent: UserAgent,
        initial: Dialog,
        headers: Headers,
        offer: bytes,
        listener: InviteListener,
    ) -> None:
        def build(flow: Flow) -> Request:
            own = [*agent.capabilities(flow), *headers, ("Content-Type", SDP)]
            return initial.request("INVITE", own, offer)

        self._agent = agent
        self._initial = initial
        self._listener = listener
        self._settled = False
        self._branches: dict[str, InviteSession] = {}
        self._exchange = Exchange(agent, initial.destination, build, self._on_response, short_timeout=True)

    def cancel(self) -> None:
        self._settled = True
        self._exchange.cancel()

    def _on_response(self, response: Response) -> None:
        if response.ok:
            self._on_answer(response)
        elif self._settled:
            return
        elif response.status < 200:
            self._listener.on_progress(response)
        else:
            self._settled = True
            self._listener.on_refused(response)

    def _on_answer(self, response: Response) -> None:
        if known := self._branches.get(response.to_tag):
            known.acknowledge(response, self._exchange)
            return
        assert self._exchange.transaction
        dialog = self._initial.confirmed_by(response, self._exchange.transaction.flow)
        session = self._branches[response.to_tag] = InviteSession(self._agent, dialog, self._listener)
        if self._settled:
            session.acknowledge(response, self._exchange)
            session.hang_up()
        else:
            self._settled = True
            self._listener.on_answered(session)
            session.confirm(response, self._exchange)
