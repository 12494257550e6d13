"""One turn of one caller: recognizes each stretch of speech once, and hears the whole again only when unsure."""

from engine.decision import Action, Decision, NBest
from engine.judge import Judge, Opinion
from engine.model import Stage
from engine.speech.audio import RATE, Samples
from engine.speech.ears import Ears
from engine.speech.nbest import concatenate
from engine.speech.recognizer import Transcription

MAX_SECONDS = 120  # speech beyond this in one turn is ignored


class Listener:
    def __init__(self, ears: Ears, judge: Judge) -> None:
        self._ears, self._judge = ears, judge
        self._speech: list[Samples] = []
        self._room = MAX_SECONDS * RATE
        self._transcription: Transcription | None = None
        self._heard: NBest = ()
        self._opinion: Opinion | None = None
        self._conclusion: Decision | None = None

    def feed(self, samples: Samples) -> None:
        samples = samples[: self._room]
        if len(samples):
            self._room -= len(samples)
            self._speech.append(samples)
            self._conclusion = None
            self._transcription = self._transcription or self._ears.first.start()
            self._transcription.feed(samples)

    def pause(self) -> None:
        """Ends the stretch without deciding."""
        if self._transcription:
            self._heard = concatenate([self._heard, self._transcription.finish()])
            self._transcription = self._opinion = None

    def decide(self) -> Decision:
        """On everything fed so far, from the first recognizer alone."""
        self.pause()
        self._opinion = self._opinion or self._judge.consider(self._heard)
        return self._judge.decide(self._opinion, Stage.FIRST_HEARING)

    def conclude(self) -> Decision:
        """The same, but heard again by the second recognizer if that is not enough to act on."""
        if self._conclusion is None:
            decision = self.decide()
            if (
                self._ears.can_rehear
                and self._speech
                and decision.action not in (Action.TRANSFER, Action.OPERATOR)
            ):
                opinion = self._judge.reconsider(self._opinion, self._ears.rehear(self._speech))
                decision = self._judge.decide(opinion, Stage.SECOND_HEARING)
            self._conclusion = decision
        return self._conclusion
