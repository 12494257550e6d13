"""A phrase as the pieces in which Moonshine would write it. Its vocabulary is in the order of its merges."""

from collections.abc import Sequence
from itertools import pairwise


class Spelling:
    def __init__(self, pieces: Sequence[str]) -> None:
        """`pieces` are the decoder's outputs, of which the first ends a transcript."""
        self._columns = {piece: column for column, piece in enumerate(pieces)}
        self.endings = [0, *(self._columns[mark] for mark in ".,?!")]

    def columns(self, phrase: str) -> tuple[int, ...]:
        """Characters that cannot be written are left out."""
        pieces = [character for character in f" {phrase}" if character in self._columns]
        while merges := [
            (self._columns[left + right], index)
            for index, (left, right) in enumerate(pairwise(pieces))
            if left + right in self._columns
        ]:
            _, index = min(merges)
            pieces[index : index + 2] = [pieces[index] + pieces[index + 1]]
        return tuple(self._columns[piece] for piece in pieces)
