"""Makes decisions with a trained model: sanitizes, classifies, and applies the stage's calibration."""

from dataclasses import replace
from typing import NamedTuple

from engine.classifier import thresholds as limits
from engine.classifier.readings import Query
from engine.decision import Action, Candidate, Decision, NBest
from engine.model import Calibration, Evidence, Model, Stage, both_encoders, both_passes, query_of
from engine.person import PersonRequests
from engine.text import normalized
from engine.vague import lone_word

# A request is taken for an unserved topic when the services together have less chance, and its score is higher.
_UNSERVED_CHANCE, _UNSERVED_SCORE = 0.1, 0.5
_VAGUE_CHANCE = 0.75  # that a vague request is for any of the services that share its word


class Scores(NamedTuple):
    """What the model makes of one N-best list, before any calibration."""

    nbest: NBest
    repaired: str
    evidence: Evidence
    query: Query
    has_second_opinion: bool = False


class Scorer:
    def __init__(self, model: Model, threshold: float | None = None) -> None:
        """A `threshold` replaces the model's own for a transfer."""
        self._model, self._threshold = model, threshold
        self._people = PersonRequests(model.settings.person_phrases)

    def score(self, nbest: NBest) -> Scores | None:
        if not nbest:
            return None
        repaired = self._model.sanitizer.sanitize(nbest)
        query = query_of(nbest, repaired)
        return Scores(nbest, normalized(repaired[0].text), self._model.classifier.evidence(query), query)

    def second_opinion(self, scores: Scores | None) -> Scores | None:
        classifier = self._model.second_classifier
        if not (scores and classifier) or scores.has_second_opinion:
            return scores
        evidence = both_encoders(scores.evidence, classifier.evidence(scores.query))
        return scores._replace(evidence=evidence, has_second_opinion=True)

    def rescore(self, first: Scores | None, nbest: NBest) -> Scores | None:
        first, second = self.second_opinion(first), self.second_opinion(self.score(nbest))
        if not (first and second):
            return first or second
        evidence = both_passes(first.evidence, second.evidence, self._model.settings.classifier)
        return second._replace(nbest=second.nbest + first.nbest, evidence=evidence)

    def settle(self, scores: Scores | None, stage: Stage) -> Decision:
        """With a second opinion, if the first is not enough to act on."""
        decision = self.decide(scores, stage)
        return decision if decision.is_settled else self.decide(self.second_opinion(scores), stage)

    def decide(self, scores: Scores | None, stage: Stage) -> Decision:
        has_second_opinion = scores is None or scores.has_second_opinion
        confidence, thresholds = self.calibration(stage, has_second_opinion)
        services = self._model.services
        if scores is None:
            return Decision(tuple(Candidate(service, 0.0) for service in services), thresholds)
        probabilities = confidence.probabilities(scores.evidence[None])[0].tolist()
        if sharing := self._model.shared_words.get(lone_word(normalized(scores.nbest[0].text))):
            # The model's own order stays, but no service is far enough ahead for a guess.
            even = _VAGUE_CHANCE / len(sharing)
            pairs = zip(services, probabilities, strict=True)
            probabilities = [even * (service in sharing) + (1 - _VAGUE_CHANCE) * p for service, p in pairs]
        ranking = sorted(
            map(Candidate, services, probabilities), key=lambda candidate: -candidate.probability
        )
        decision = Decision(
            tuple(ranking), thresholds, scores.nbest, scores.repaired, stage == Stage.SECOND_PASS
        )
        if self._asks_for_person(decision):
            return replace(decision, asks_for_person=True)
        if decision.chance_served < _UNSERVED_CHANCE and self._is_last(stage, has_second_opinion):
            return replace(decision, unserved_topic=self._unserved_topic(scores))
        return decision

    def calibration(self, stage: Stage, has_second_opinion: bool) -> Calibration:
        model = self._model
        calibration = (has_second_opinion and model.second_opinions.get(stage)) or model.calibrations[stage]
        if self._threshold is None:
            return calibration
        gate = 0.0 if self._is_last(stage, has_second_opinion) else calibration.thresholds.transfer
        return calibration._replace(thresholds=limits.at(max(gate, self._threshold)))

    def _is_last(self, stage: Stage, has_second_opinion: bool) -> bool:
        if stage is Stage.FIRST_PASS and Stage.SECOND_PASS in self._model.calibrations:
            return False
        return has_second_opinion or not self._model.second_classifier

    def _unserved_topic(self, scores: Scores) -> str:
        if not self._model.unserved or scores.evidence[-1, :2].min() < _UNSERVED_SCORE:
            return ""
        ((text, _, _),) = self._model.classifier.nearest(scores.query.repaired, 1)
        return self._model.unserved.get(text, "")

    def _asks_for_person(self, decision: Decision) -> bool:
        heard = normalized(decision.heard)
        if decision.action == Action.REPROMPT:
            return self._people.is_bare(heard) or self._people.is_mentioned(heard)
        return decision.service not in self._model.staffed and self._people.is_bare(heard)
