"""Recognizes the phone systems on which a blind transfer (REFER) can lose the caller."""

import re
from dataclasses import dataclass

from ivr.sip.message import Message


@dataclass(frozen=True)
class PhoneSystem:
    name: str
    signature: str
    """A pattern for its User-Agent or Server header, or the name in its SDP, which is seldom changed."""
    refer_risk: str
    parks_for: float = 0
    """Seconds for which it may keep our leg without a NOTIFY, to hand the caller back if the target fails."""


ASTERISK = PhoneSystem(
    "Asterisk",
    "asterisk|fpbx|freepbx|issabel|vitalpbx",
    "reports a blind transfer as done before anybody answers, and never hands the caller back",
)
FREESWITCH = PhoneSystem(
    "FreeSWITCH",
    "freeswitch|fusionpbx",
    "reports a blind transfer as done before it dials, and drops the caller if the target fails",
    parks_for=600,
)


def recognize(message: Message) -> PhoneSystem | None:
    session = b" ".join(re.findall(rb"(?m)^[os]=.*", message.sdp)).decode("latin-1")
    names = " ".join([message.get("User-Agent"), message.get("Server"), session])
    return next((each for each in (ASTERISK, FREESWITCH) if re.search(each.signature, names, re.I)), None)
