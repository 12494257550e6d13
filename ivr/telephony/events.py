"""What a call tells whoever is handling it."""

from dataclasses import dataclass

from engine.speech.audio import Samples
from ivr.media.clip import Clip


@dataclass(slots=True)  # not frozen, which is slow, since there is one for each packet
class Audio:
    """The caller, in order and without a break: loss is concealed, and no packets means zeros."""

    samples: Samples


@dataclass(frozen=True, slots=True)
class Digit:
    key: str


@dataclass(frozen=True, slots=True)
class Held:
    """Audio and playback stop until Resumed."""


@dataclass(frozen=True, slots=True)
class Resumed:
    pass


@dataclass(frozen=True, slots=True)
class Played:
    """The last packet of the clip has left."""

    clip: Clip


@dataclass(frozen=True, slots=True)
class Overdue:
    """The time before transfer is used up. The call is hung up soon unless a transfer begins."""


@dataclass(frozen=True, slots=True)
class Ended:
    reason: str


Event = Audio | Digit | Held | Resumed | Played | Overdue | Ended
