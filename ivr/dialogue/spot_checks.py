"""Which of the callers whom the model is sure about are asked anyway."""

from collections.abc import Mapping
from typing import NamedTuple


class SpotChecks(NamedTuple):
    share: float = 0.0
    by_service: Mapping[str, float] = {}  # larger shares, for services that callers have been refusing
    lot: float = 0.0  # this call's random number below 1

    def chance(self, service: str) -> float:
        """With which this caller is asked about the service, or 0 if they are not."""
        share = self.by_service.get(service, self.share)
        return share if self.lot < share else 0.0
