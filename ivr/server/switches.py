"""The console's switches, as a call meets them."""

import asyncio
import logging
import random
import time
from typing import NamedTuple

from engine.errors import CallsteerError
from ivr.control.link import ConsoleLink
from ivr.dialogue.spot_checks import SpotChecks
from ivr.media.clip import Clip
from ivr.server.preparation import announce_in_child
from ivr.workers.child import JobFailedError

log = logging.getLogger(__name__)

_LOOK_SECONDS = 0.5
_RETRY_SECONDS = 10


class Notice(NamedTuple):
    """Said before the greeting, whatever the caller does."""

    text: str
    clip: Clip


class LiveSwitches:
    def __init__(self, link: ConsoleLink) -> None:
        self.problem: str | None = None
        self._link = link
        self._spoken: Notice | None = None

    @property
    def closed(self) -> bool:
        return time.time() < self._link.desired.switches.closed_until

    @property
    def threshold(self) -> float | None:
        return self._link.desired.threshold if self._link.setup.config.learning.spot_checks else None

    def draw_spot_check(self) -> SpotChecks:
        if not self._link.setup.config.learning.spot_checks:
            return SpotChecks()
        return SpotChecks(self._link.desired.spot_check_share, self._link.desired.suspected, random.random())

    @property
    def announcement(self) -> Notice | None:
        """When its text is changed, the old one plays until the new one has been synthesized."""
        return self._spoken if self._wanted else None

    @property
    def _wanted(self) -> str:
        switches = self._link.desired.switches
        return switches.announcement if time.time() < switches.announcement_until else ""

    async def render(self) -> None:
        if not (text := self._wanted):
            self._spoken = self.problem = None
        elif not self._spoken or self._spoken.text != text:
            try:
                clip = Clip(await announce_in_child(self._link.setup, text))
                self._spoken, self.problem = Notice(text, clip), None
                log.info("Callers now hear the announcement")
            except (CallsteerError, JobFailedError, OSError) as error:
                if not self.problem:
                    log.error("Cannot speak the announcement: %s", error)
                self._spoken = None
                self.problem = "The announcement could not be synthesized, so callers do not hear it."

    async def keep_current(self) -> None:
        while True:
            await asyncio.sleep(_RETRY_SECONDS if self.problem else _LOOK_SECONDS)
            await self.render()
