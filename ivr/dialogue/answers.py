"""Short answers such as yes, no and "the first one", read from word lists alone."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from engine.decision import NBest
from engine.text import words
from ivr.config.wording import Phrase, Vocabulary

_LONGEST_PHRASE = 8
_MARGIN = 1.5  # by which yes must outvote no, or no yes


class ShortAnswer(StrEnum):
    """Each is the name of a word list."""

    YES = "yes"
    NO = "no"
    FIRST = "first"
    LAST = "last"
    SECOND = "second"
    THIRD = "third"
    DONE = "done"
    DONT_KNOW = "dont_know"
    REPEAT = "repeat"
    HELLO = "hello"
    HELP = "help"
    MENU = "menu"


_OPPOSITES = {
    ShortAnswer.YES: ShortAnswer.NO,
    ShortAnswer.NO: ShortAnswer.YES,
    ShortAnswer.FIRST: ShortAnswer.SECOND,
    ShortAnswer.SECOND: ShortAnswer.FIRST,
}
_SOUND_ALIKES = {"sounds_like_yes": ShortAnswer.YES, "sounds_like_no": ShortAnswer.NO}
# In a run of answers these give way to any other: "sorry, no", "yes, the first one", "yes, that's all".
_WEAKEST_FIRST = (
    (ShortAnswer.HELLO,),
    (ShortAnswer.REPEAT, ShortAnswer.DONE, ShortAnswer.HELP, ShortAnswer.MENU),
    (ShortAnswer.YES, ShortAnswer.NO),
    (ShortAnswer.FIRST, ShortAnswer.SECOND, ShortAnswer.THIRD, ShortAnswer.LAST, ShortAnswer.DONT_KNOW),
)
_STRENGTH = {answer: rank for rank, answers in enumerate(_WEAKEST_FIRST) for answer in answers}


class AnswerMatch(NamedTuple):
    answer: ShortAnswer | None = None
    bare: bool = False  # nothing else was said
    phrase: Phrase = ()


def contains(said: Sequence[str], phrase: Sequence[str]) -> bool:
    return bool(phrase) and f" {' '.join(phrase)} " in f" {' '.join(said)} "


def phrase_at(said: Sequence[str], start: int, phrases: Collection[Phrase]) -> Phrase:
    """The longest of the phrases that begins at this word."""
    ends = range(min(len(said), start + _LONGEST_PHRASE), start, -1)
    return next((phrase for end in ends if (phrase := tuple(said[start:end])) in phrases), ())


def read_answer(nbest: NBest, vocabulary: Vocabulary, expecting_yes_or_no: bool = False) -> AnswerMatch:
    """Where yes or no is expected, every hypothesis has a vote, since a lone word is easily misheard."""
    readings = [_read(words(hypothesis.text), vocabulary, expecting_yes_or_no) for hypothesis in nbest]
    if not readings:
        return AnswerMatch()
    if not expecting_yes_or_no or (len(words(nbest[0].text)) > 2 and not readings[0].bare):
        return readings[0]
    votes: Counter[ShortAnswer] = Counter()
    for rank, reading in enumerate(readings):
        if reading.answer and (reading.bare or not rank):
            votes[reading.answer] += 1000 // (rank + 1)
    for answer, count in votes.most_common(1):
        if answer not in _OPPOSITES or count >= _MARGIN * votes[_OPPOSITES[answer]]:
            return next(reading for reading in readings if reading.answer is answer)
    return AnswerMatch()


def _read(said: Sequence[str], vocabulary: Vocabulary, sound_alikes: bool) -> AnswerMatch:
    opening = list(_opening(said, vocabulary, [*ShortAnswer, "filler"]))
    answers = [(ShortAnswer(kind), phrase) for kind, phrase in opening if kind != "filler"]
    if answers and sum(len(phrase) for _, phrase in opening) == len(said):
        # Of equals the last one counts: "yeah, no".
        answer, phrase = max(reversed(answers), key=lambda found: _STRENGTH[found[0]])
        return AnswerMatch(answer, True, phrase)
    for kind, answer in _SOUND_ALIKES.items():
        if sound_alikes and tuple(dict.fromkeys(said)) in vocabulary[kind]:
            return AnswerMatch(answer, True, tuple(said))
    leading = (
        AnswerMatch(answer, False, phrase)
        for answer, phrase in answers
        if answer in (ShortAnswer.YES, ShortAnswer.NO)
    )
    return next(leading, AnswerMatch())


def _opening(
    said: Sequence[str], vocabulary: Vocabulary, kinds: Sequence[str]
) -> Iterator[tuple[str, Phrase]]:
    """The listed phrases with which the utterance begins."""
    position = 0
    while True:
        found = ((kind, phrase_at(said, position, vocabulary[kind])) for kind in kinds)
        kind, phrase = max(found, key=lambda match: len(match[1]))
        if not phrase:
            return
        yield kind, phrase
        position += len(phrase)
