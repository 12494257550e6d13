"""Where calls are sent, and how."""

import re
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from ivr.config.base import OneOrMore, Seconds, Section
from ivr.net.address import Uri

Mode = Literal["auto", "refer", "bridge"]

_EXTENSION = re.compile(r"[\w+*#][\w+*#.-]{0,63}", re.ASCII)


def dialable(to: str) -> str:
    if to.lower().startswith(("sip:", "sips:")):
        Uri.parse(to)
    elif not _EXTENSION.fullmatch(to):
        cure = (
            f"write sip:{to}" if "@" in to else "write it like 210, +442071234567 or sip:210@pbx.example.com"
        )
        raise ValueError(f"{to!r} is neither an extension nor a SIP URI: {cure}")
    return to


class Target(Section):
    to: Annotated[str, AfterValidator(dialable)]
    mode: Mode | None = None
    """Default: sip.transfer.mode."""
    ring_timeout: Seconds | None = None
    """Default: none, as a queue needs."""
    announce: bool = False
    """Whether the agent hears the reason for the call before being joined."""

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, value: object) -> object:
        return {"to": str(value)} if isinstance(value, str | int) else value

    @model_validator(mode="after")
    def _possible(self) -> Self:
        if self.mode == "refer" and self.needs_bridge:
            raise ValueError("ring_timeout and announce need a bridged call: remove them, or `mode: refer`")
        return self

    @property
    def needs_bridge(self) -> bool:
        return self.announce or self.ring_timeout is not None

    @property
    def is_uri(self) -> bool:
        return ":" in self.to

    def __str__(self) -> str:
        return self.to


Targets = Annotated[OneOrMore[Target], Field(min_length=1)]


class TransferSettings(Section):
    mode: Mode = "auto"
    notify_timeout: Seconds = 60
    """How long an accepted REFER may go without a NOTIFY."""
    ringback: Literal["europe", "uk", "us"] = "europe"
    headers: bool = True
    """Whether the receiving side is told the service, the confidence and the call's ID."""
    caller_id: Literal["auto", "from", "asserted"] = "auto"
    """Where a bridged call names the caller. A PBX knows an extension by From, so auto keeps that ours."""
    return_seconds: Annotated[float, Field(ge=0, le=600)] = 0
    """A call from the same number this soon after a transfer is that call coming back."""
