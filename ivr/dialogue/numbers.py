"""Numbers as people say them: "double four", "oh", "forty-one twenty-three", "five, sorry, six"."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from engine.text import words
from ivr.config.wording import Vocabulary
from ivr.dialogue.answers import phrase_at

Fits = Callable[[str], bool]

_CORRECTIONS = ("correction", "correction_after_pause")
_JOINING = ("between_digits", "filler")


class _Group(NamedTuple):
    digits: str
    room: int = 0  # how many of its closing zeros the next group may take the place of


def _meanings(vocabulary: Vocabulary, kind: str) -> dict[str, str]:
    """Each entry of these lists is a word and its figures."""
    return {entry[0]: entry[1] for entry in vocabulary[kind] if len(entry) == 2 and entry[1].isdecimal()}


def _joined(groups: Sequence[_Group], most_room: int) -> list[_Group]:
    joined: list[_Group] = []
    for group in groups:
        size = len(group.digits)
        if joined and size <= joined[-1].room <= most_room and group.digits[0] != "0":
            joined[-1] = _Group(joined[-1].digits[:-size] + group.digits, group.room)
        else:
            joined.append(group)
    return joined


def amended(number: str, part: str) -> str:
    """With the part put where it changes least, and as late as may be."""
    versions = [
        number[:at] + part + number[at + len(part) :] for at in range(len(number) - len(part), -1, -1)
    ]
    changed = [version for version in versions if version != number]
    return min(changed, key=lambda new: sum(a != b for a, b in zip(new, number, strict=True)), default=part)


class NumberReader:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._values = _meanings(vocabulary, "number_words")
        self._repeats = _meanings(vocabulary, "repeated_digit")
        self._sound_alikes = _meanings(vocabulary, "sounds_like_digit")

    @property
    def spoken_words(self) -> tuple[str, ...]:
        return tuple(sorted([*self._values, *self._repeats]))

    def answer(self, text: str, fits: Fits, earlier: str = "") -> str:
        """The digits in an answer to a question for them, whether or not they fit. It may correct `earlier`."""
        number = earlier
        for part in self._between_corrections(words(text)):
            runs = [self._readings(run, fits)[0] for run in self._runs(part, loosely=True)]
            whole = "".join(runs)
            said = whole if fits(whole) else next(filter(fits, runs), whole)
            number = self._corrected(number, said, fits) if said else number
        return number

    def mentioned(self, text: str, fits: Fits) -> str:
        """The last number that fits among any other words, or nothing."""
        found = [self._readings(run, fits)[0] for run in self._runs(words(text), loosely=False)]
        return next(filter(fits, reversed(found)), "")

    def other_words(self, text: str) -> list[str]:
        return [word for word in words(text) if not (self._is_number(word) or self._joins(word))]

    def larger_words(self, text: str) -> int:
        """How many words stand for more than one digit."""
        return sum(len(self._values.get(word, "")) > 1 for word in words(text))

    def is_corrected(self, text: str) -> bool:
        return sum(any(map(self._is_number, part)) for part in self._between_corrections(words(text))) > 1

    @staticmethod
    def _corrected(before: str, after: str, fits: Fits) -> str:
        if fits(after) or not before:
            return after
        if fits(before):
            return amended(before, after)
        # They stumbled on the way, went back a digit or more, and carried on.
        resumed = [before[:kept] + after for kept in reversed(range(len(before)))]
        return next(filter(fits, resumed), resumed[0])

    def _between_corrections(self, said: Sequence[str]) -> Iterator[Sequence[str]]:
        start = position = 0
        while position < len(said):
            marker = max(
                (phrase_at(said, position, self._vocabulary[kind]) for kind in _CORRECTIONS), key=len
            )
            # "Oh sorry" after digits may be a zero, but is more often not.
            if marker:
                yield said[start:position]
                start = position + len(marker)
            position += len(marker) or 1
        yield said[start:]

    def _is_number(self, word: str) -> bool:
        return word.isdecimal() or word in self._values or word in self._repeats

    def _joins(self, word: str) -> bool:
        return word in self._sound_alikes or any((word,) in self._vocabulary[kind] for kind in _JOINING)

    def _runs(self, said: Sequence[str], loosely: bool) -> Iterator[list[str]]:
        """Unbroken stretches of number words. Unless `loosely`, "to" is a digit only between others."""
        run: list[str] = []
        for word in (*said, ""):
            if self._is_number(word) or (word in self._sound_alikes and (run or loosely)):
                run.append(word)
            elif not self._joins(word):
                while run and not loosely and not self._is_number(run[-1]):
                    run.pop()
                if any(map(self._is_number, run)):
                    yield run
                run = []

    def _readings(self, run: Sequence[str], fits: Fits) -> list[str]:
        """Those that fit first. "Forty one" is 41 or 401, and "eight hundred five" 805 or 8005."""
        # "Oh, it's…" and "for…" may be no digits at all.
        starts = (0, 1) if self._joins(run[0]) else (0,)
        readings = [self._digits(run[start:], most_room) for start in starts for most_room in (3, 1, 0)]
        return sorted(readings, key=lambda digits: not fits(digits))

    def _digits(self, run: Sequence[str], most_room: int) -> str:
        groups: list[_Group] = []
        times = 1
        for word in run:
            if word in self._repeats:
                times = int(self._repeats[word])
                continue
            value = self._values.get(word) or self._sound_alikes.get(word)
            if value is None:
                figures = "".join(str(int(figure)) for figure in word)
                groups.append(_Group(figures[0] * times + figures[1:]))
            elif len(value) > 2 and groups:
                groups = _joined(groups, min(most_room, len(value) - 2))
                groups[-1] = _Group(groups[-1].digits + value[1:], len(value) - 1)
            else:
                is_round = value != "10" and times == 1
                groups.append(_Group(value * times, (len(value) - len(value.rstrip("0") or "0")) * is_round))
            times = 1
        return "".join(group.digits for group in _joined(_joined(groups, min(most_room, 1)), most_room))
