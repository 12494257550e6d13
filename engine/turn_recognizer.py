"""One turn of one caller: recognizes each segment of speech once, and hears the whole again only when unsure."""

from collections.abc import Sequence

from engine.decision import Decision, NBest
from engine.model import Stage
from engine.scorer import Scorer, Scores
from engine.speech.audio import RATE, Samples
from engine.speech.models import SpeechModels
from engine.speech.nbest import concatenate
from engine.speech.recognizer import Transcription

MAX_SECONDS = 120  # speech beyond this in one turn is ignored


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
        """The same, with a second opinion and then a second pass for as long as it is not enough to act on."""
        if self._conclusion is None:
            decision = self.decide()
            if not decision.is_settled:
                self.scores = self._scorer.second_opinion(self.scores)
                decision = self._scorer.decide(self.scores, Stage.FIRST_PASS)
            if self._speech_models.has_second_pass and self._speech and not decision.is_settled:
                scores = self._scorer.rescore(self.scores, self._speech_models.second_pass(self._speech))
                decision = self._scorer.decide(scores, Stage.SECOND_PASS)
            self._conclusion = decision
        return self._conclusion
