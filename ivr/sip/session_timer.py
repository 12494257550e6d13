"""Session timers (RFC 4028). We never ask for one, and keep whichever the peer or a proxy asks for."""

import random
from collections.abc import Callable

from ivr.net.address import parse_parameters
from ivr.sip.message import Headers, Message, Refusal, Request, leading_number
from ivr.sip.network import Clock, Timer

MIN_SECONDS = 90


def _terms(message: Message) -> tuple[int | None, str]:
    value = message.get("Session-Expires")
    return leading_number(value), parse_parameters(value).get("refresher", "").lower()


def grant(request: Request) -> Headers:
    """The headers for our 2xx to an INVITE or UPDATE."""
    seconds, refresher = _terms(request)
    if seconds is None:
        return []
    if not request.lists("Supported", "timer") and not request.lists("Require", "timer"):
        # A proxy asked on behalf of a caller who knows nothing of timers.
        return [("Session-Expires", f"{max(seconds, MIN_SECONDS)};refresher=uas")]
    if seconds < MIN_SECONDS:
        raise Refusal(422, headers=[("Min-SE", str(MIN_SECONDS))])
    refresher = "uas" if refresher == "uas" else "uac"
    return [("Session-Expires", f"{seconds};refresher={refresher}"), ("Require", "timer")]


class SessionTimer:
    def __init__(self, clock: Clock, refresh: Callable[[], None], expire: Callable[[], None]) -> None:
        self._timer = Timer(clock)
        self._refresh = refresh
        self._expire = expire
        self._seconds = 0
        self._ours = False

    def follow(self, response: Message, *, we_asked: bool) -> None:
        """Takes the terms of a 2xx, ours or the peer's."""
        seconds, refresher = _terms(response)
        if seconds is not None:
            self._seconds = max(seconds, MIN_SECONDS)
            self._ours = (refresher != "uas") == we_asked
        elif not (we_asked and self._ours):  # A peer that knows no timers answers our refresh without terms.
            self._seconds = 0
        self.restart()

    def restart(self) -> None:
        if not self._seconds:
            self.stop()
        elif self._ours:
            self._timer.set(self._seconds / 2, self._refresh)
        else:
            self._timer.set(self._seconds - min(32, self._seconds / 3), self._expire)

    def retry(self) -> None:
        self._timer.set(random.uniform(1, 4), self._refresh)

    def stop(self) -> None:
        self._timer.clear()

    def request_headers(self) -> Headers:
        return [("Session-Expires", f"{self._seconds};refresher=uac")]
