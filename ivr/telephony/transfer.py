"""Hands a caller to the first target that takes them.

In auto mode, a call from Asterisk or FreeSWITCH is bridged, and referred only if the PBX takes no calls from
us. Any other call is referred until a REFER fails, and bridged from then on. No target rings twice. After a
failed REFER nobody is dialled until the caller is shown to be back. A REFER whose end we never learn ends the
transfer, because the target may be ringing or talking already.
"""

import asyncio
import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from ivr.config.targets import Target
from ivr.net.address import Uri, user_of
from ivr.sip.message import Headers
from ivr.sip.referral import ReferOutcome, Referral
from ivr.telephony.bridge import DialFailure, connect
from ivr.telephony.inbound import InboundLeg
from ivr.telephony.phone_system import FREESWITCH
from ivr.telephony.reason import Reason

log = logging.getLogger(__name__)

MAX_REFER_TO = 250
"""Phones keep it in a fixed buffer: baresip dials nothing at all for a URI of 256 characters."""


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
        self._result: TransferResult | None = None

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
                await self._try(target, Uri.parse(uri))
            except Exception:
                log.exception("Call %s: the transfer to %s failed", call.id, target)
                self._attempts.append(f"{target}: internal error")
            finally:
                call.history.note(waiting=False)
            if self._result:
                return Outcome(self._result, target, tuple(self._attempts))
        failure = TransferResult.FAILED if resolved else TransferResult.NOWHERE
        return Outcome(TransferResult.ABANDONED if call.ended else failure, None, tuple(self._attempts))

    async def _try(self, target: Target, uri: Uri) -> None:
        call = self._call
        assert call.session
        if self._is_ourselves(uri):
            self._attempts.append(f"{target}: that is this router")
            return
        mode = "bridge" if target.needs_bridge else target.mode or self._settings.transfer.mode
        if mode == "auto" and not self._refer_failed and call.session.peer_allows("REFER") is False:
            self._attempts.append(f"{target}: the peer does not allow REFER")
            self._refer_failed = True
        may_refer = mode == "auto" and not self._refer_failed
        if mode == "refer" or (may_refer and not call.phone_system):
            outcome = await self._refer(target, uri)
            if mode == "refer" or outcome is ReferOutcome.FAILED or call.ended:
                return
            may_refer = False
        failure = await self._bridge(target, uri)
        if failure and failure.denied and may_refer and not call.ended:
            await self._refer(target, uri)

    async def _bridge(self, target: Target, uri: Uri) -> DialFailure | None:
        whisper = self._reason.whisper if target.announce else None
        self._call.history.dialling = True
        failure = await connect(self._call, uri, self._headers(), target.ring_timeout, whisper)
        self._attempts.append(f"{target}: {failure.why if failure else 'bridged'}")
        self._result = None if failure else TransferResult.BRIDGED
        return failure

    async def _refer(self, target: Target, uri: Uri) -> ReferOutcome:
        call = self._call
        call.history.dialling = False
        outcome, detail = await self._send_refer(uri)
        if outcome is ReferOutcome.SUCCEEDED and call.phone_system:
            outcome = ReferOutcome.UNKNOWN
            detail = f"handed to {call.phone_system.name}, which does not say whether anybody answered"
        self._attempts.append(f"{target}: {detail}")
        if outcome is ReferOutcome.SUCCEEDED:
            self._result = TransferResult.REFERRED
            call.hang_up("transferred")
        elif outcome is ReferOutcome.UNKNOWN:
            self._result = TransferResult.UNKNOWN
            call.hang_up("transferred, outcome unknown")
        elif outcome is not ReferOutcome.REFUSED and not await call.is_present():
            # Whether the caller hung up or the PBX dropped them, it does not say.
            self._attempts.append(f"{target}: the caller did not come back")
            self._result = TransferResult.FAILED
        self._refer_failed = True
        return outcome

    async def _send_refer(self, uri: Uri) -> tuple[ReferOutcome, str]:
        call = self._call
        assert call.session
        decided: asyncio.Future[tuple[ReferOutcome, str]] = call.stack.loop.create_future()
        headers = self._headers()
        # The peer copies the URI's headers into its INVITE; Asterisk reads them from the REFER itself.
        refer_to = uri
        for name, value in headers:
            longer = replace(refer_to, headers=refer_to.headers | {name: value})
            # Phones mishandle text that is escaped twice. User-to-User still carries such a service's name.
            if call.phone_system is FREESWITCH or (len(str(longer)) <= MAX_REFER_TO and "%" not in value):
                refer_to = longer
        referred_by = replace(call.stack.identity(), parameters={"call": call.id})
        referral = Referral(
            call.session,
            str(refer_to),
            [("Referred-By", str(referred_by)), *headers],
            max(
                self._settings.transfer.notify_timeout,
                call.phone_system.parks_for if call.phone_system else 0,
            ),
            lambda outcome, detail: None if decided.done() else decided.set_result((outcome, detail)),
        )
        call.when_ended.append(referral.session_ended)
        return await decided

    def _headers(self) -> Headers:
        if not self._settings.transfer.headers:
            return []
        return [
            *self._reason.headers(self._call.id),
            self._call.history.header(),
            *self._reason.detail_headers(),
        ]

    def _is_ourselves(self, uri: Uri) -> bool:
        stack = self._call.stack
        own = Uri.parse(stack.identity().uri)
        account = self._settings.registrar and (uri.host, uri.port) == (own.host, own.port)
        listening = (uri.host, uri.port or 5060) == stack.address
        return listening or bool(account and user_of(str(uri)) == self._settings.user)
