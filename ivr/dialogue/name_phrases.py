"""Finds the words in which a caller may be asking for a person: "is Dr Okafor there?", "Ada in planning"."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from engine.text import words
from ivr.config.wording import Phrase, Vocabulary
from ivr.dialogue.answers import phrase_at

LONGEST_NAME = 4  # words
_LONGEST_EMBEDDING = 7
_LEADING = ("filler", "hello", "yes", "no", "correction", "correction_after_pause")
_TRAILING = ("filler", "closing")


class NamePhrase(NamedTuple):
    words: Phrase
    # The words around it say that a person is meant. Otherwise it was all that the caller said.
    asked_for: bool = False
    title: Phrase = ()
    following: Phrase = ()  # what may name a department
    works_for: bool = False  # that may as well be the caller's own firm
    capitalized: bool = False
    embedded: bool = False  # among a few other words, which may be misheard ones that ask for it


def name_phrases(text: str, vocabulary: Vocabulary, answers_who: bool = False) -> list[NamePhrase]:
    """If the caller `answers_who`, then "it's Ada Okafor" does not introduce them."""
    said = words(text)
    capitalized = set(words(" ".join(re.findall(r"(?<=\w[ .])[ ]?[^\W\da-z_]\w+", text))))
    found = list(_after_asking(said, vocabulary))
    rest = _stripped(said, vocabulary)
    introduction = phrase_at(
        said, _after(said, vocabulary, ("hello", "yes", "hesitation")), vocabulary["introduces"]
    )
    if answers_who:
        rest = rest[len(phrase_at(rest, 0, vocabulary["introduces"])) :]
    elif introduction or _introduces(rest, vocabulary):
        rest = []
    if not found and rest:
        found = [phrase for phrase in _beginning(rest, vocabulary, False) if _is_all(phrase, rest)]
    if 2 < len(rest) <= _LONGEST_EMBEDDING and not any(phrase.asked_for for phrase in found):
        found += [NamePhrase(pair, embedded=True) for pair in pairwise(rest)]
    return [phrase._replace(capitalized=capitalized.issuperset(phrase.words)) for phrase in found]


def _introduces(said: Sequence[str], vocabulary: Vocabulary) -> bool:
    cues = vocabulary["introduces"] | vocabulary["introduced"]
    return any(phrase_at(said, start, cues) for start in range(len(said)))


def _after_asking(said: Sequence[str], vocabulary: Vocabulary) -> Iterator[NamePhrase]:
    for start in range(len(said)):
        if cue := phrase_at(said, start, vocabulary["asks_for"]):
            rest = said[start + len(cue) :]
            yield from _beginning(rest[_after(rest, vocabulary, ("hesitation",)) :], vocabulary, True)
        elif cue := phrase_at(said, start, vocabulary["wants"]):
            # Not "I need Dr Raman to sign a form".
            rest = _stripped(said[start + len(cue) :], vocabulary, ("hesitation",))
            yield from (phrase for phrase in _beginning(rest, vocabulary, True) if _is_all(phrase, rest))
        elif (cue := phrase_at(said, start, vocabulary["is"])) and _begins_question(said, start, vocabulary):
            rest = said[start + len(cue) :]
            for end in range(1, min(len(rest), LONGEST_NAME + 4)):
                if phrase_at(rest, end, vocabulary["is_there"]) and not _stripped(rest[end:], vocabulary)[2:]:
                    yield from _beginning(rest[:end], vocabulary, True)


def _begins_question(said: Sequence[str], position: int, vocabulary: Vocabulary) -> bool:
    """Not the "is" of "my name is Ada Okafor in planning"."""
    return all(
        tuple(said[max(0, position + 1 - len(cue)) : position + 1]) != cue for cue in vocabulary["introduces"]
    )


def _beginning(said: Sequence[str], vocabulary: Vocabulary, asked_for: bool) -> Iterator[NamePhrase]:
    """The name with which these words may begin. Where it ends is not always plain."""
    title = phrase_at(said, 0, vocabulary["titles"])
    said = said[len(title) :]
    if not said or (said[0],) in vocabulary["not_a_name"]:
        return
    for end in range(1, min(len(said), LONGEST_NAME) + 1):
        before_department = phrase_at(said, end, vocabulary["before_department"])
        if end == len(said) or before_department or phrase_at(said, end, vocabulary["after_name"]):
            following = said[end + len(before_department) :] if before_department else ()
            yield NamePhrase(
                tuple(said[:end]),
                asked_for,
                title,
                tuple(following),
                before_department in vocabulary["works_for"],
            )
            if end > 1:
                return
        elif end > 1 and asked_for:
            yield NamePhrase(tuple(said[:end]), True, title, tuple(said[end:]))


def _is_all(phrase: NamePhrase, said: Sequence[str]) -> bool:
    if phrase.following:
        return len(phrase.following) <= LONGEST_NAME
    return tuple(said[-len(phrase.words) :]) == phrase.words


def _after(said: Sequence[str], vocabulary: Vocabulary, kinds: Collection[str]) -> int:
    """Where the listed phrases end with which the words begin."""
    start = 0
    while length := max(len(phrase_at(said, start, vocabulary[kind])) for kind in kinds):
        start += length
    return start


def _stripped(said: Sequence[str], vocabulary: Vocabulary, leading: Collection[str] = _LEADING) -> list[str]:
    rest = list(said[_after(said, vocabulary, leading) :])
    for start in range(len(rest)):
        if start + _after(rest[start:], vocabulary, _TRAILING) == len(rest):
            return rest[:start]
    return rest
