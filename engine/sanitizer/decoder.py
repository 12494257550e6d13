"""A left-to-right beam search over the phrase table: the likeliest things said, given one hypothesis."""

import heapq
from typing import NamedTuple

from engine.sanitizer.language import END, START, LanguageModel
from engine.sanitizer.phrases import MAX_PHRASE, PhraseTable
from engine.sanitizer.translation import Words

BEAM = 5
_BEAM_WIDTH = 5.0
# These only steer the search. The choice among its results is made with weights learned on held-out data.
_DIRECT, _CHANNEL, _LANGUAGE, _WORD = 1.0, 0.3, 0.5, 0.5


class Repair(NamedTuple):
    score: float
    said: Words
    direct: float
    channel: float
    language: float
    edits: int


def _extended(
    repair: Repair, phrase: list[str], direct: float, channel: float, edits: int, model: LanguageModel
) -> Repair:
    before_last, last = (START, START, *repair.said[-2:])[-2:]
    language = 0.0
    for word in phrase:
        language += model.word_score(before_last, last, word)
        before_last, last = last, word
    return Repair(
        repair.score + _DIRECT * direct + _CHANNEL * channel + _LANGUAGE * language + _WORD * len(phrase),
        (*repair.said, *phrase),
        repair.direct + direct,
        repair.channel + channel,
        repair.language + language,
        repair.edits + edits,
    )


def _best(stack: list[Repair]) -> list[Repair]:
    """The best few, and always the one that changes nothing."""
    if len(stack) <= 1:
        return stack
    floor = max(stack).score - _BEAM_WIDTH
    distinct = {repair.said: repair for repair in sorted(stack) if repair.edits and repair.score >= floor}
    return [repair for repair in stack if not repair.edits] + heapq.nlargest(BEAM - 1, distinct.values())


def decode(heard: Words, table: PhraseTable, model: LanguageModel) -> list[Repair]:
    stacks: list[list[Repair]] = [[] for _ in range(len(heard) + 1)]
    stacks[0].append(Repair(0.0, (), 0.0, 0.0, 0.0, 0))
    for start, word in enumerate(heard):
        repairs = _best(stacks[start])
        for end in range(start + 1, min(start + MAX_PHRASE, len(heard)) + 1):
            span = " ".join(heard[start:end])
            for said, direct, channel in table.get(span) or ([(word, 0.0, 0.0)] if span == word else []):
                phrase, edits = said.split(), int(said != span)
                stacks[end] += (
                    _extended(repair, phrase, direct, channel, edits, model) for repair in repairs
                )
    ended = (_extended(repair, [END], 0.0, 0.0, 0, model) for repair in _best(stacks[-1]))
    return [repair._replace(said=repair.said[:-1]) for repair in ended]
