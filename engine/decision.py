"""What the engine hands back: plain values that cross process boundaries and need no model to work with."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple, Self

OUT_OF_SCOPE = "out_of_scope"


class Hypothesis(NamedTuple):
    """One reading of an utterance. The score is a log probability, comparable within its list only."""

    text: str
    score: float = 0.0


NBest = tuple[Hypothesis, ...]


class Action(StrEnum):
    TRANSFER = "transfer"
    CONFIRM = "confirm"
    REPROMPT = "reprompt"
    OPERATOR = "operator"


class Candidate(NamedTuple):
    service: str
    probability: float


class Thresholds(NamedTuple):
    """The least confidence at which to transfer without a question, and to ask "Is that about…?"."""

    transfer: float
    confirm: float


@dataclass(frozen=True)
class Decision:
    # Every service, best first. What is missing from a sum of 1 is the chance that none is right.
    ranking: tuple[Candidate, ...]
    thresholds: Thresholds
    # Unsanitized, best first; after a second pass, its hypotheses lead and the first pass's follow.
    nbest: NBest = ()
    repaired: str = ""
    reheard: bool = False
    asks_for_person: bool = False
    unserved_topic: str = ""  # the library's name for what was asked, if that is surely none of the services
    also: str = ""  # a second service that was asked for in the same breath

    @property
    def heard(self) -> str:
        return self.nbest[0].text if self.nbest else ""

    @property
    def service(self) -> str:
        """The best service, even when it is not acted on."""
        return self.ranking[0].service

    @property
    def confidence(self) -> float:
        return self.ranking[0].probability

    @property
    def action(self) -> Action:
        if self.asks_for_person:
            return Action.OPERATOR
        if self.confidence >= self.thresholds.transfer:
            return Action.TRANSFER
        if self.confidence >= self.thresholds.confirm:
            return Action.CONFIRM
        return Action.REPROMPT

    @property
    def is_settled(self) -> bool:
        """Whether it is enough to act on."""
        return self.action in (Action.TRANSFER, Action.OPERATOR)

    @property
    def chance_served(self) -> float:
        return sum(p for _, p in self.ranking)

    def only(self, offered: Collection[str]) -> Self:
        """Where just some services are on offer. Asking for another does not make those any likelier."""
        return self._ranked({service: p if service in offered else 0.0 for service, p in self.ranking})

    def without(self, refused: Collection[str]) -> Self:
        """After the caller said no to some services: their chance is shared among the other outcomes."""
        remaining = 1 - sum(p for service, p in self.ranking if service in refused)
        scale = 1 / max(remaining, 1e-9)
        return self._ranked(
            {service: 0.0 if service in refused else min(p * scale, 1.0) for service, p in self.ranking}
        )

    def after(self, earlier: "Decision") -> Self:
        """With an earlier turn as the prior, diluted so that a caller can always change the subject."""
        prior = dict(earlier.ranking)
        even = 1 / (len(self.ranking) + 1)
        none = max(0.0, 1 - self.chance_served)
        joint = {service: p * (1 + min(prior.get(service, 0.0) / even, 3.0)) for service, p in self.ranking}
        total = sum(joint.values()) + none
        return self._ranked({service: p / total for service, p in joint.items()})

    def _ranked(self, probabilities: Mapping[str, float]) -> Self:
        ranking = sorted((Candidate(*item) for item in probabilities.items()), key=lambda c: -c.probability)
        return replace(self, ranking=tuple(ranking))
