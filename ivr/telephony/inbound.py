"""The caller's leg: who is calling, which number they dialled, and where they have been sent."""

import asyncio
import secrets

from ivr.net.address import NameAddr, user_of
from ivr.sip.message import Request
from ivr.sip.session import PEER_HUNG_UP, says_gone
from ivr.telephony.leg import Leg
from ivr.telephony.loops import LoopDetector
from ivr.telephony.phone_system import recognize
from ivr.telephony.stack import SipStack

SETTLE_SECONDS = 0.5
"""For the last packets of a caller who has left, and for FreeSWITCH to join one who has not to us again."""
AUDIO_WAIT_SECONDS = 2.0


class InboundLeg(Leg):
    def __init__(self, stack: SipStack, invite: Request, loops: LoopDetector) -> None:
        """Raises Refusal for one of our own transfers that has come straight back."""
        super().__init__(stack)
        self.id = secrets.token_hex(6)
        self.invite = invite
        self.sip_call_id = invite.call_id
        self.caller = user_of(NameAddr.parse(invite.get("From")).uri)
        requested, addressed = user_of(invite.uri), user_of(NameAddr.parse(invite.get("To")).uri)
        # A registrar sends every call to our Contact, and leaves the number that was dialled in To.
        to_contact = requested in ("", stack.settings.user or "callsteer")
        self.dialled = (addressed or requested) if to_contact else requested
        self.phone_system = recognize(invite)
        self.history = loops.begin(self.id, self.caller, invite)

    async def is_present(self) -> bool:
        """Whether the caller is with us again after a REFER that failed.

        Audio shows it. Without audio, a re-INVITE does: Asterisk keeps our leg up for a minute after its
        caller has gone, and answers OPTIONS meanwhile, but a re-INVITE makes it send its BYE.
        """
        loop = self.stack.loop
        since = loop.time() + SETTLE_SECONDS
        while not self.ended and self.stream.heard_at < since and loop.time() < since + AUDIO_WAIT_SECONDS:
            await asyncio.sleep(0.05)
        if self.session and not self.ended and self.stream.heard_at < since:
            if says_gone(await self.reinvite(self.make_offer(unchanged=True))):
                self.hang_up(PEER_HUNG_UP)
            await asyncio.sleep(SETTLE_SECONDS)
        return not self.ended
