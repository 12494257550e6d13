"""A transfer by REFER (RFC 3515), followed to its one outcome.

Only a final NOTIFY says how it went. Once the peer has accepted, by 2xx or by any NOTIFY, the transfer
cannot be taken back, so silence or a hang-up from then on is UNKNOWN and not a failure.
"""

import re
from collections.abc import Callable
from enum import Enum, auto

from ivr.net.address import parse_parameters
from ivr.sip.message import Headers, Refusal, Response, leading_number
from ivr.sip.network import Timer
from ivr.sip.session import InviteSession
from ivr.sip.transactions import ServerTransaction

_STATUS_LINE = re.compile(rb"\s*SIP/2\.0\s+([1-6]\d\d)")

_FROM_THE_TARGET = (404, 408, 410, 480, 484, 486, 487, 600, 603, 604)
RINGING_SECONDS = 2.0
"""After this the target may have rung, whatever the NOTIFYs say: FreeSWITCH reports no answer as 403."""


class ReferOutcome(Enum):
    SUCCEEDED = auto()
    REFUSED = auto()
    NOT_CARRIED_OUT = auto()
    """Accepted, and then reported to have failed before the target can have rung."""
    FAILED = auto()
    UNKNOWN = auto()


class Referral:
    def __init__(
        self,
        session: InviteSession,
        refer_to: str,
        headers: Headers,
        notify_timeout: float,
        on_outcome: Callable[[ReferOutcome, str], None],
    ) -> None:
        self._session = session
        self._notify_timeout = notify_timeout
        self._on_outcome = on_outcome
        self._timer = Timer(session.agent.clock)
        self._accepted = self._decided = self._rang = False
        self._sent_at = session.agent.clock.time()
        self._first_cseq = session.dialog.local_cseq + 1
        session.handlers["NOTIFY"] = self._on_notify
        headers = [("Refer-To", f"<{refer_to}>"), *headers]
        self._exchange = session.request("REFER", headers, on_response=self._on_response, short_timeout=True)

    def session_ended(self) -> None:
        self._decide(ReferOutcome.UNKNOWN, "the call ended before a final NOTIFY")

    def _on_response(self, response: Response) -> None:
        if response.ok:
            self._await_notify()
        elif response.status >= 300 and not self._accepted:
            self._decide(ReferOutcome.REFUSED, f"REFER refused ({response})")

    def _on_notify(self, transaction: ServerTransaction) -> None:
        notify = transaction.request
        event = parse_parameters(notify.get("Event"))
        refer_cseq = leading_number(event.get("id"))
        if "refer" not in event:
            raise Refusal(481)
        transaction.respond(200)
        if refer_cseq is not None and refer_cseq < self._first_cseq:
            return  # About an earlier REFER in this call.
        line = _STATUS_LINE.match(notify.body)
        status = int(line[1]) if line else 0
        self._rang |= 100 < status < 200 or self._session.agent.clock.time() - self._sent_at > RINGING_SECONDS
        if status >= 300:
            tried = self._rang or status in _FROM_THE_TARGET
            self._decide(
                ReferOutcome.FAILED if tried else ReferOutcome.NOT_CARRIED_OUT, f"REFER failed ({status})"
            )
        elif status >= 200:
            self._decide(ReferOutcome.SUCCEEDED, "referred")
        elif "terminated" in parse_parameters(notify.get("Subscription-State")):
            self._decide(ReferOutcome.UNKNOWN, "the peer stopped reporting before a final NOTIFY")
        else:
            self._await_notify()

    def _await_notify(self) -> None:
        self._accepted = True
        if not self._decided:
            self._timer.set(
                self._notify_timeout, lambda: self._decide(ReferOutcome.UNKNOWN, "no final NOTIFY came")
            )

    def _decide(self, outcome: ReferOutcome, detail: str) -> None:
        if not self._decided:
            self._decided = True
            self._timer.clear()
            self._exchange.cancel()
            self._on_outcome(outcome, detail)
