"""The `fields` section: numbers that callers are asked for."""

import re
from typing import Annotated, NamedTuple

from pydantic import PlainValidator

from ivr.config.base import Section, Text, matching

MOST_DIGITS = 20
FieldName = Annotated[
    str,
    matching("[a-z][a-z0-9]{0,19}(_[a-z0-9]{1,19}){0,2}", "cannot name a field. Write it like order_number"),
]


class Length(NamedTuple):
    least: int
    most: int

    def fits(self, digits: str) -> bool:
        return self.least <= len(digits) <= self.most


def _length(value: object) -> Length:
    found = re.fullmatch(r"(\d{1,2})(?: ?(?:-|\N{EN DASH}|to) ?(\d{1,2}))?", str(value))
    length = found and Length(int(found[1]), int(found[2] or found[1]))
    if not length or not 3 <= length.least <= length.most <= MOST_DIGITS:
        raise ValueError(f"write a number of digits from 3 to {MOST_DIGITS}, like 8, or a range, like 6-10")
    return length


class NumberField(Section):
    ask: Text
    digits: Annotated[Length, PlainValidator(_length)]
