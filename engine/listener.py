"""One turn of one caller: recognizes each stretch of speech once, and hears the whole again only when unsure."""

from collections.abc import Sequence

from engine.decision import Action, Decision, NBest
from engine.judge import Judge, Opinion
from engine.model import Stage
from engine.speech.audio import RATE, Samples
from engine.speech.ears import Ears
from engine.speech.nbest import concatenate
from engine.speech.recognizer import Transcription

MAX_SECONDS = 120  # speech beyond this in one turn is ignored


class Listener:
    def __init__(self, ears: Ears, judge: Judge, opinion: Opinion | None, speech: Sequence[Samples]) -> None:
        """It can go on where another left off, given that one's `opinion` and, to conclude, its `speech`."""
        self._ears, self._judge = ears, judge
        self._speech = list(speech)
        self._room = MAX_SECONDS * RATE
        self._transcription: Transcription | None = None
        self._heard: NBest = opinion.nbest if opinion else ()
        self.opinion = opinion
        self._conclusion: Decision | None = None

    def feed(self, samples: Samples) -> None:
        samples = samples[: self._room]
        if len(samples):
            self._room -= len(samples)
            self._speech.append(samples)
            self._conclusion = None
            self._transcription = self._transcription or self._ears.first.start()
            self._transcription.feed(samples)

    def pause(self, hurried: bool = False) -> None:
        """Ends the stretch without deciding."""
        if self._transcription:
            self._heard = concatenate([self._heard, self._transcription.finish(hurried)])
            self._transcription = self.opinion = None

    def decide(self, hurried: bool = False) -> Decision:
        """On everything fed so far, from the first recognizer alone."""
        self.pause(hurried)
        self.opinion = self.opinion or self._judge.consider(self._heard)
        return self._judge.decide(self.opinion, Stage.FIRST_HEARING)

    def conclude(self) -> Decision:
        """The same, but heard again by the second recognizer if that is not enough to act on."""
        if self._conclusion is None:
            decision = self.decide()
            if (
                self._ears.can_rehear
                and self._speech
                and decision.action not in (Action.TRANSFER, Action.OPERATOR)
            ):
                opinion = self._judge.reconsider(self.opinion, self._ears.rehear(self._speech))
                decision = self._judge.decide(opinion, Stage.SECOND_HEARING)
            self._conclusion = decision
        return self._conclusion
