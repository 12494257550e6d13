"""A left-to-right beam search over the phrase table: the likeliest things said, given one hypothesis."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from engine.sanitizer.language import END, START, LanguageModel
from engine.sanitizer.phrases import MAX_PHRASE, PhraseTable
from engine.sanitizer.translation import Words

BEAM = 5
_BEAM_WIDTH = 5.0
_REMEMBERED = 1024
# These only steer the search. The choice among its results is made with weights learned on held-out data.
_DIRECT, _CHANNEL, _LANGUAGE, _WORD = 1.0, 0.3, 0.5, 0.5


class Repair(NamedTuple):
    score: float
    said: Words
    direct: float
    channel: float
    language: float
    edits: int


class _Option(NamedTuple):
    phrase: Words
    score: float  # all but the language model's part
    direct: float
    channel: float
    edits: int


_ENDING = _Option((END,), _WORD, 0.0, 0.0, 0)


def _best(stack: list[Repair]) -> list[Repair]:
    """The best few, and always the one that changes nothing."""
    if len(stack) <= 1:
        return stack
    stack.sort()
    floor = stack[-1].score - _BEAM_WIDTH
    distinct = {repair.said: repair for repair in stack if repair.edits and repair.score >= floor}
    return [repair for repair in stack if not repair.edits] + sorted(distinct.values())[:-BEAM:-1]


class Decoder:
    """Remembers the repairs of recent beginnings: hypotheses share them, and so do a caller's pauses."""

    def __init__(self, table: PhraseTable, model: LanguageModel) -> None:
        self._table, self._model = table, model
        self._repairs = lru_cache(maxsize=_REMEMBERED)(self._search)

    def decode(self, heard: Words) -> list[Repair]:
        for length in range(len(heard)):  # in this order nothing recurses deeply
            self._repairs(heard[:length])
        ended = self._extended(self._repairs(heard), _ENDING)
        return [repair._replace(said=repair.said[:-1]) for repair in ended]

    def _search(self, heard: Words) -> list[Repair]:
        if not heard:
            return [Repair(0.0, (), 0.0, 0.0, 0.0, 0)]
        stack: list[Repair] = []
        for start in range(max(0, len(heard) - MAX_PHRASE), len(heard)):
            for option in self._options(heard[start:]):
                stack += self._extended(self._repairs(heard[:start]), option)
        return _best(stack)

    def _options(self, span: Words) -> Iterator[_Option]:
        heard = " ".join(span)
        for said, direct, channel in self._table.get(heard) or [(heard, 0.0, 0.0)] * (len(span) == 1):
            phrase = tuple(said.split())
            score = _DIRECT * direct + _CHANNEL * channel + _WORD * len(phrase)
            yield _Option(phrase, score, direct, channel, int(said != heard))

    def _extended(self, repairs: list[Repair], option: _Option) -> Iterator[Repair]:
        by_history: dict[Words, float] = {}
        for score, said, direct, channel, language, edits in repairs:
            history = said[-2:]
            if (fluency := by_history.get(history)) is None:
                padded = (START, START, *history, *option.phrase)[len(history) :]
                fluency = by_history[history] = sum(
                    map(self._model.word_score, padded, padded[1:], padded[2:])
                )
            yield Repair(
                score + option.score + _LANGUAGE * fluency,
                said + option.phrase,
                direct + option.direct,
                channel + option.channel,
                language + fluency,
                edits + option.edits,
            )
