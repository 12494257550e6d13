"""Makes decisions with a trained model: sanitizes, classifies, and applies the stage's calibration."""

from dataclasses import replace
from typing import NamedTuple

from engine.decision import Action, Candidate, Decision, NBest
from engine.model import Evidence, Model, Stage, both_passes, query_of
from engine.person import PersonRequests
from engine.text import normalized


class Scores(NamedTuple):
    """What the model makes of one N-best list, before any calibration."""

    nbest: NBest
    repaired: str
    evidence: Evidence


class Scorer:
    def __init__(self, model: Model) -> None:
        self._model = model
        self._people = PersonRequests(model.settings.person_phrases)

    def score(self, nbest: NBest) -> Scores | None:
        if not nbest:
            return None
        repaired = self._model.sanitizer.sanitize(nbest)
        evidence = self._model.classifier.evidence(query_of(nbest, repaired))
        return Scores(nbest, normalized(repaired[0].text), evidence)

    def rescore(self, first: Scores | None, nbest: NBest) -> Scores | None:
        second = self.score(nbest)
        if not (first and second):
            return first or second
        evidence = both_passes(first.evidence, second.evidence, self._model.settings.classifier)
        return Scores(second.nbest + first.nbest, second.repaired, evidence)

    def decide(self, scores: Scores | None, stage: Stage) -> Decision:
        confidence, thresholds = self._model.calibrations[stage]
        services = self._model.services
        if scores is None:
            return Decision(tuple(Candidate(service, 0.0) for service in services), thresholds)
        probabilities = confidence.probabilities(scores.evidence[None])[0].tolist()
        ranking = sorted(
            map(Candidate, services, probabilities), key=lambda candidate: -candidate.probability
        )
        decision = Decision(
            tuple(ranking), thresholds, scores.nbest, scores.repaired, stage == Stage.SECOND_PASS
        )
        return replace(decision, asks_for_person=True) if self._asks_for_person(decision) else decision

    def _asks_for_person(self, decision: Decision) -> bool:
        heard = normalized(decision.heard)
        if decision.action == Action.REPROMPT:
            return self._people.is_bare(heard) or self._people.is_mentioned(heard)
        return decision.service not in self._model.staffed and self._people.is_bare(heard)
