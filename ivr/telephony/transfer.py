"""Hands a caller to the first target that takes them.

A target is first referred to, if its mode and the peer allow. If REFER is refused, or is reported to have
failed, the target is dialled and bridged, as are those after it. A REFER whose end we never learn ends the
transfer, because the target may be ringing or talking already.
"""

import asyncio
import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from urllib.parse import quote

from ivr.config.targets import Target
from ivr.media.clip import Clip
from ivr.net.address import Uri, user_of
from ivr.sip.message import Headers
from ivr.sip.referral import ReferOutcome, Referral
from ivr.telephony.bridge import connect
from ivr.telephony.inbound import InboundLeg

log = logging.getLogger(__name__)

MAX_USER_TO_USER = 128
"""Octets, as ISDN allows (RFC 7434)."""
MAX_REFER_TO = 250
"""Phones keep it in a fixed buffer: baresip dials nothing at all for a URI of 256 characters."""
_IA5_TEXT = b"\x04"


@dataclass(frozen=True)
class Reason:
    """Why the caller is being sent on."""

    service: str | None = None
    confidence: float | None = None
    whisper: Clip | None = None


class TransferResult(StrEnum):
    REFERRED = "referred"
    BRIDGED = "bridged"
    UNKNOWN = "unknown"
    ABANDONED = "abandoned"
    FAILED = "failed"
    NOWHERE = "nowhere"


@dataclass(frozen=True)
class Outcome:
    result: TransferResult
    target: Target | None = None
    attempts: tuple[str, ...] = ()


class Transfer:
    def __init__(self, call: InboundLeg, reason: Reason) -> None:
        self._call = call
        self._reason = reason
        self._settings = call.stack.settings
        self._attempts: list[str] = []
        self._refer_failed = False

    async def run(self, targets: Sequence[Target]) -> Outcome:
        call = self._call
        resolved = [(target, uri) for target in targets if (uri := self._settings.resolve(target))]
        for target, uri in resolved:
            if call.ended:
                break
            if target.to in call.history.tried:
                continue
            call.history.begin_attempt(target.to, uri)
            try:
                result = await self._try(target, Uri.parse(uri))
            except Exception:
                log.exception("Call %s: the transfer to %s failed", call.id, target)
                self._attempts.append(f"{target}: internal error")
                result = None
            finally:
                call.history.note(waiting=False)
            if result:
                return Outcome(result, target, tuple(self._attempts))
        failure = TransferResult.FAILED if resolved else TransferResult.NOWHERE
        return Outcome(TransferResult.ABANDONED if call.ended else failure, None, tuple(self._attempts))

    async def _try(self, target: Target, uri: Uri) -> TransferResult | None:
        call = self._call
        assert call.session
        if self._is_ourselves(uri):
            self._attempts.append(f"{target}: that is this router")
            return None
        mode = "bridge" if target.needs_bridge else target.mode or self._settings.transfer.mode
        if mode == "auto" and not self._refer_failed and call.session.peer_allows("REFER") is False:
            self._attempts.append(f"{target}: the peer does not allow REFER")
            self._refer_failed = True
        if mode == "refer" or (mode == "auto" and not self._refer_failed):
            outcome, detail = await self._refer(uri)
            self._attempts.append(f"{target}: {detail}")
            if outcome in (ReferOutcome.SUCCEEDED, ReferOutcome.UNKNOWN):
                succeeded = outcome is ReferOutcome.SUCCEEDED
                call.hang_up("transferred" if succeeded else "transferred, outcome unknown")
                return TransferResult.REFERRED if succeeded else TransferResult.UNKNOWN
            self._refer_failed = True
        if mode == "refer" or call.ended:
            return None
        whisper = self._reason.whisper if target.announce else None
        call.history.dialling = True
        failure = await connect(call, uri, self._headers(), target.ring_timeout, whisper)
        self._attempts.append(f"{target}: {failure or 'bridged'}")
        return None if failure else TransferResult.BRIDGED

    async def _refer(self, uri: Uri) -> tuple[ReferOutcome, str]:
        call = self._call
        assert call.session
        decided: asyncio.Future[tuple[ReferOutcome, str]] = call.stack.loop.create_future()
        headers = self._headers()
        # The peer copies the URI's headers into its INVITE; a PBX reads them from the REFER itself.
        refer_to = uri
        for name, value in headers:
            longer = replace(refer_to, headers=refer_to.headers | {name: value})
            # Phones mishandle text that is escaped twice. User-to-User still carries such a service's name.
            if len(str(longer)) <= MAX_REFER_TO and "%" not in value:
                refer_to = longer
        referred_by = replace(call.stack.identity(), parameters={"call": call.id})
        referral = Referral(
            call.session,
            str(refer_to),
            [("Referred-By", str(referred_by)), *headers],
            self._settings.transfer.notify_timeout,
            lambda outcome, detail: None if decided.done() else decided.set_result((outcome, detail)),
        )
        call.when_ended.append(referral.session_ended)
        return await decided

    def _headers(self) -> Headers:
        if not self._settings.transfer.headers:
            return []
        service, confidence = self._reason.service, self._reason.confidence
        facts = {
            "Call-ID": self._call.id,
            "Confidence": "" if confidence is None else f"{confidence:.2f}",
            "Service": quote(service or "", safe=""),
        }
        information = (_IA5_TEXT + ";".join(facts.values()).encode())[:MAX_USER_TO_USER]
        return [
            *((f"X-Callsteer-{name}", value) for name, value in facts.items() if value),
            ("User-to-User", f"{information.hex()};encoding=hex"),
            self._call.history.header(),
        ]

    def _is_ourselves(self, uri: Uri) -> bool:
        stack = self._call.stack
        own = Uri.parse(stack.identity().uri)
        account = self._settings.registrar and (uri.host, uri.port) == (own.host, own.port)
        listening = (uri.host, uri.port or 5060) == stack.address
        return listening or bool(account and user_of(str(uri)) == self._settings.user)
