"""What a worker listens for besides a service, and what it finds: a person's name, or digits."""

from collections.abc import Callable
from typing import NamedTuple

from engine.decision import Action, Decision, Hypothesis, NBest
from engine.speech.hint import Hint
from engine.text import words
from ivr.config.directory import Directory, Person
from ivr.config.wording import Vocabulary
from ivr.dialogue.name_matching import NameMatch, NameMatcher
from ivr.dialogue.numbers import NumberReader

Rehear = Callable[[Hint], NBest]

# Below this score, a pass that could hear only digits was listening to something else.
CREDIBLE_DIGITS = -5.0
CLEAR_DIGITS = -1.0  # and from this one, to nothing else
_LARGER_WORD_COST = 1.0  # a doubtful "seven" is otherwise often "ten" or "eleven"
_SPARE_WORDS = 2  # "double", "hundred", and a number that is too long
_LONGEST_EXTENSION_REQUEST = 3  # words besides the digits


class Expectation(NamedTuple):
    """What the caller was asked for."""

    digits: int = 0  # a number of up to so many
    extension_digits: int = 0  # anything, which may be an extension
    name: bool = False
    among: tuple[Person, ...] = ()  # one of these, perhaps by department


class Details(NamedTuple):
    name: NameMatch | None = None
    digits: NBest = ()  # from a pass that could hear nothing else


ANYTHING, NO_DETAILS = Expectation(), Details()


class DetailFinder:
    def __init__(self, directory: Directory, vocabulary: Vocabulary, language: str) -> None:
        self._names = NameMatcher(directory, vocabulary, language) if directory else None
        self._numbers = NumberReader(vocabulary)
        self._extension_words = tuple(sorted(map(" ".join, vocabulary["extension"])))

    def in_words(self, decision: Decision, expected: Expectation) -> Details:
        if not self._names or expected.digits:
            return NO_DETAILS
        match = self._names.match(decision, expected.name)
        if expected.among[1:] and not (match and match.sure and len(match.people) == 1):
            people = self._names.in_department(expected.among, decision.nbest)
            match = NameMatch(people, sure=True, distance=0.0) if people else match
        return Details(match)

    def in_speech(self, decision: Decision, expected: Expectation, rehear: Rehear) -> Details:
        """The same, after hearing the utterance again where that may help."""
        if expected.digits:
            return self._digits(Hint(self._numbers.spoken_words, expected.digits + _SPARE_WORDS), rehear)
        details = self.in_words(decision, expected)
        if details.name and details.name.sure:
            return details
        if expected.extension_digits and self._may_be_extension(decision):
            phrases = (*self._numbers.spoken_words, *self._extension_words)
            heard = self._digits(Hint(phrases, expected.extension_digits + _SPARE_WORDS), rehear)
            return details._replace(digits=heard.digits)
        if self._names and (hint := self._names.hint(decision, expected.name)):
            return Details(self._names.match(decision, expected.name, rehear(hint)) or details.name)
        return details

    def is_only_digits(self, decision: Decision, details: Details) -> bool:
        is_clear = bool(details.digits) and details.digits[0].score >= CLEAR_DIGITS
        return is_clear and not self._numbers.is_corrected(decision.heard)

    def _may_be_extension(self, decision: Decision) -> bool:
        others = len(self._numbers.other_words(decision.heard))
        has_digits = len(words(decision.heard)) > others and bool(self._numbers.answer(decision.heard, bool))
        return decision.action is not Action.TRANSFER and has_digits and others <= _LONGEST_EXTENSION_REQUEST

    def _digits(self, hint: Hint, rehear: Rehear) -> Details:
        weighed = (
            Hypothesis(t, s - _LARGER_WORD_COST * self._numbers.larger_words(t)) for t, s in rehear(hint)
        )
        nbest = tuple(sorted(weighed, key=lambda hypothesis: -hypothesis.score))
        return Details(digits=nbest if nbest and nbest[0].score > CREDIBLE_DIGITS else ())
