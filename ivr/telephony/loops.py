"""Recognizes a call that one of our own transfers has led back to us.

If it is our own INVITE for a bridge, it is refused with 482, so the transfer fails and moves on. After a
REFER a refusal might strand the caller, so the call is answered, and the targets that it has already been
sent to are not tried a second time.
"""

import re
from collections import OrderedDict
from dataclasses import dataclass, field
from urllib.parse import quote, unquote

from ivr.net.address import NameAddr, user_of
from ivr.sip.message import Refusal, Request
from ivr.sip.network import Clock

TRIED_HEADER = "X-Callsteer-Tried"
REMEMBER_SECONDS = 600.0
_ID_HEADERS = ("X-Callsteer-Call-ID", "Referred-By", "Call-ID")
_CALL_ID = re.compile(r"\b[0-9a-f]{12}\b")


@dataclass
class TransferHistory:
    """Where one caller has been sent."""

    loops: "LoopDetector"
    call_id: str
    caller: str
    tried: list[str] = field(default_factory=list)
    waiting: bool = False
    dialling: bool = False
    latest_user: str = ""
    updated_at: float = 0.0

    def begin_attempt(self, target: str, uri: str) -> None:
        self.tried.append(target)
        self.latest_user = user_of(uri)
        self.note(waiting=True)

    def note(self, *, waiting: bool) -> None:
        self.waiting, self.dialling = waiting, False
        self.loops.remember(self)

    def header(self) -> tuple[str, str]:
        """Tells another node, which has no memory of this call, the same."""
        return TRIED_HEADER, ",".join(quote(target, safe="") for target in self.tried)


class LoopDetector:
    def __init__(self, clock: Clock, return_seconds: float) -> None:
        self._clock = clock
        self._return_seconds = return_seconds
        self._by_id: OrderedDict[str, TransferHistory] = OrderedDict()
        self._by_caller: dict[str, TransferHistory] = {}

    def begin(self, call_id: str, caller: str, invite: Request) -> TransferHistory:
        self._forget_old()
        earlier = self._marked(invite) or self._diverted(caller, invite)
        if earlier and earlier.dialling:
            raise Refusal(482, "this transfer leads back to the router")
        declared = [unquote(target) for target in invite.get(TRIED_HEADER)[:1024].split(",") if target]
        return TransferHistory(self, call_id, caller, list(earlier.tried) if earlier else declared)

    def remember(self, history: TransferHistory) -> None:
        history.updated_at = self._clock.time()
        self._by_id[history.call_id] = self._by_caller[history.caller] = history
        self._by_id.move_to_end(history.call_id)

    def _marked(self, invite: Request) -> TransferHistory | None:
        # Some phones leave the headers of a Refer-To URI in the Request-URI.
        marks = [invite.uri, *(invite.get(name) for name in _ID_HEADERS)]
        if information := re.match("(?:[0-9a-fA-F]{2})+", invite.get("User-to-User")):
            marks.append(bytes.fromhex(information[0]).decode("latin-1"))
        return next(
            (self._by_id[mark] for mark in _CALL_ID.findall(" ".join(marks)) if mark in self._by_id), None
        )

    def _diverted(self, caller: str, invite: Request) -> TransferHistory | None:
        """For a phone system that drops our headers: the same caller, forwarded from where we sent them."""
        history = self._by_caller.get(caller)
        if not history:
            return None
        through = {
            user_of(hop.uri) for name in ("Diversion", "History-Info") for hop in invite.addresses(name)
        }
        through.add(user_of(NameAddr.parse(invite.get("To")).uri))
        through -= {user_of(invite.uri), ""}
        age = 0 if history.waiting else self._clock.time() - history.updated_at
        named = any(map(str.isdigit, caller))  # Every withheld number is "anonymous".
        return history if history.latest_user in through or (named and age < self._return_seconds) else None

    def _forget_old(self) -> None:
        while self._by_id:
            oldest = next(iter(self._by_id.values()))
            if self._clock.time() - oldest.updated_at < REMEMBER_SECONDS:
                return
            if oldest.waiting:
                self.remember(oldest)
                continue
            del self._by_id[oldest.call_id]
            if self._by_caller.get(oldest.caller) is oldest:
                del self._by_caller[oldest.caller]
