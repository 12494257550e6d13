"""One turn of one caller: recognizes each segment of speech once, and hears the whole again only when unsure."""

from collections.abc import Iterator, Sequence
from functools import partial

from engine.decision import Decision, Hypothesis, NBest
from engine.model import Stage
from engine.scorer import Scorer, Scores
from engine.speech.audio import RATE, Samples
from engine.speech.keywords import LONGEST_SECONDS, with_keywords
from engine.speech.models import SpeechModels
from engine.speech.nbest import concatenate
from engine.speech.recognizer import Transcription

MAX_SECONDS = 120  # speech beyond this in one turn is ignored
_LONGEST_DENOISED = 12  # seconds; a third pass over more would miss its deadline


class TurnRecognizer:
    def __init__(
        self, speech_models: SpeechModels, scorer: Scorer, scores: Scores | None, speech: Sequence[Samples]
    ) -> None:
        """It can go on where another left off, given that one's `scores` and, to conclude, its `speech`."""
        self._speech_models, self._scorer = speech_models, scorer
        self._speech = list(speech)
        self._room = MAX_SECONDS * RATE
        self._transcription: Transcription | None = None
        self._heard: NBest = scores.nbest if scores else ()
        self.scores = scores
        self._conclusion: Decision | None = None

    def feed(self, samples: Samples) -> None:
        samples = samples[: self._room]
        if len(samples):
            self._room -= len(samples)
            self._speech.append(samples)
            self._conclusion = None
            self._transcription = self._transcription or self._speech_models.first.start()
            self._transcription.feed(samples)

    def pause(self, hurried: bool = False) -> None:
        """Ends the segment without deciding."""
        if self._transcription:
            self._heard = concatenate([self._heard, self._transcription.finish(hurried)])
            self._transcription = self.scores = None

    def decide(self, hurried: bool = False) -> Decision:
        """On everything fed so far, from the first recognizer alone."""
        self.pause(hurried)
        self.scores = self.scores or self._scorer.score(self._heard)
        return self._scorer.decide(self.scores, Stage.FIRST_PASS)

    def conclude(self) -> Decision:
        """The same, after ever more effort for as long as it is not enough to act on."""
        if self._conclusion is None:
            for decision in self._attempts():
                self._conclusion = decision
                if decision.is_settled:
                    break
        assert self._conclusion
        return self._conclusion

    def _attempts(self) -> Iterator[Decision]:
        models, scorer, seconds = self._speech_models, self._scorer, sum(map(len, self._speech)) / RATE
        yield self.decide()
        self.scores = scorer.second_opinion(self.scores)
        yield (decision := scorer.decide(self.scores, Stage.FIRST_PASS))
        if seconds and models.has_second_pass:
            scores = scorer.rescore(self.scores, models.second_pass(self._speech))
            yield (decision := scorer.decide(scores, Stage.SECOND_PASS))
            if seconds <= _LONGEST_DENOISED and (nbest := models.denoised_pass(self._speech)):
                yield (decision := scorer.decide(scorer.rescore(scores, nbest), Stage.SECOND_PASS))
        if 0 < seconds <= LONGEST_SECONDS:
            chances = models.keywords.chances(decision.nbest, partial(models.likelihoods, self._speech))
            yield with_keywords(decision, chances, self._route)

    def _route(self, text: str) -> Decision:
        return self._scorer.settle(self._scorer.score((Hypothesis(text),)), Stage.TYPED)
