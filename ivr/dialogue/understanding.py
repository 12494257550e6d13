"""One utterance, heard pause by pause. This runs in a worker, beside the engine."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from engine.decision import Decision
from engine.speech.audio import Samples
from engine.text import words
from ivr.config.wording import Vocabulary
from ivr.dialogue.answers import phrase_at
from ivr.dialogue.details import ANYTHING, NO_DETAILS, DetailFinder, Details, Expectation
from ivr.dialogue.end_of_turn import Cues, odds_finished
from ivr.dialogue.requests import first_of_two

if TYPE_CHECKING:
    from engine.router import Router
    from engine.scorer import Scores

_CLAUSE_END = re.compile(r"[.,;!?\N{HORIZONTAL ELLIPSIS}\N{EM DASH}\N{IDEOGRAPHIC FULL STOP}]+")
_LONGEST_INTERJECTION = 8  # words


@dataclass(frozen=True)
class Heard:
    # On all that was said or, if the caller corrected themselves, on the correction. Its N-best is of all.
    decision: Decision
    # The log odds that the caller has finished.
    finished: float = 0.0
    # On the words since the previous pause alone, if they are few: "no!", "operator".
    interjection: Decision | None = None
    corrected: bool = False
    details: Details = NO_DETAILS


def correction(
    decision: Decision, pauses: Collection[int], route: Callable[[str], Decision], vocabulary: Vocabulary
) -> Decision | None:
    """The decision on what follows the last "no" or "I mean", if that is a request. `pauses` count words."""
    said = words(decision.heard)
    breaks = {
        0,
        *pauses,
        *(len(words(decision.heard[: m.start()])) for m in _CLAUSE_END.finditer(decision.heard)),
    }
    for start in reversed(range(len(said))):
        marker = phrase_at(said, start, vocabulary["correction"])
        if not marker and start in breaks:
            marker = phrase_at(said, start, vocabulary["correction_after_pause"])
        if marker and (rest := said[start + len(marker) :]):
            request = route(" ".join(rest))
            if not request.is_settled:
                return None
            return replace(request, nbest=decision.nbest, reheard=decision.reheard)
    return None


class InterpreterState(NamedTuple):
    """All that an Interpreter knows after a decision, but for the audio. With it, any worker can go on."""

    scores: "Scores | None" = None
    pauses: tuple[int, ...] = ()  # the words said before each
    heard: Heard | None = None


_BLANK = InterpreterState()


class Interpreter:
    def __init__(
        self,
        router: "Router",
        vocabulary: Vocabulary,
        cues: Cues,
        state: InterpreterState = _BLANK,
        earlier: Sequence[Samples] = (),
        finder: DetailFinder | None = None,
        expects: Expectation = ANYTHING,
    ) -> None:
        """`earlier` is the speech that the state is of, which only `conclude` needs."""
        self._route = router.route
        # For parts of an utterance, which are mostly no request and so would all get a second opinion.
        self._route_part = partial(router.route, quick=True)
        self._recognizer = router.listen(state.scores, earlier)
        self._vocabulary = vocabulary
        self._cues = cues
        self._finder, self._expects = finder, expects
        self._speech = list(earlier)
        self._rehear = partial(router.speech_models.hinted_pass, self._speech)
        self._segment: list[Samples] = []  # since the previous decision
        self._pauses, self._heard = state.pauses, state.heard

    @property
    def state(self) -> InterpreterState:
        return InterpreterState(self._recognizer.scores, self._pauses, self._heard)

    def feed(self, samples: Samples) -> None:
        self._recognizer.feed(samples)
        self._segment.append(samples)
        self._speech.append(samples)

    def decide(self, hurried: bool = False) -> Heard:
        if self._heard and not self._segment:
            return self._heard
        decision = self._recognizer.decide(hurried)
        said = words(decision.heard)
        latest = said[self._pauses[-1] if self._pauses else 0 :]
        corrected = correction(decision, self._pauses, self._route, self._vocabulary)
        self._heard = Heard(
            corrected or first_of_two(decision, self._route_part, self._vocabulary),
            odds_finished(self._cues.at_pause(decision, np.concatenate(self._segment), self._pauses)),
            self._route_part(" ".join(latest))
            if self._pauses and 0 < len(latest) <= _LONGEST_INTERJECTION
            else None,
            corrected is not None,
            self._finder.in_words(corrected or decision, self._expects) if self._finder else NO_DETAILS,
        )
        self._pauses += (len(said),)
        self._segment = []
        return self._heard

    def conclude(self) -> Heard:
        if not self._finder:
            return self._second_pass()
        # A number needs no second pass, unless there may be other words in it.
        heard = self.decide() if self._expects.digits else self._second_pass()
        details = self._finder.in_speech(heard.decision, self._expects, self._rehear)
        if self._expects.digits and not self._finder.is_only_digits(heard.decision, details):
            heard = self._second_pass()
        return replace(heard, details=details)

    def _second_pass(self) -> Heard:
        heard = self.decide()
        if heard.corrected:
            return heard
        decision = self._recognizer.conclude()
        corrected = correction(decision, (), self._route, self._vocabulary)
        decision = corrected or first_of_two(decision, self._route_part, self._vocabulary)
        return replace(heard, decision=decision, corrected=corrected is not None)
