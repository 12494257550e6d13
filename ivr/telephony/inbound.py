"""The caller's leg: who is calling, which number they dialled, and where they have been sent."""

import secrets

from ivr.net.address import NameAddr, user_of
from ivr.sip.message import Request
from ivr.telephony.leg import Leg
from ivr.telephony.loops import LoopDetector
from ivr.telephony.stack import SipStack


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
        self.history = loops.begin(self.id, self.caller, invite)
