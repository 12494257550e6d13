"""The settings that the console edits: how each is shown in a form, and read back from it."""

import re
from dataclasses import dataclass
from enum import StrEnum
from itertools import groupby
from typing import Any, NamedTuple

from engine.files import digest
from ivr.config.hours import Hours, OpenSpan
from ivr.config.overlay import Data, Place, value_at

DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


class Control(StrEnum):
    TEXT = "text"
    SPOKEN = "spoken"  # a text that callers hear
    LINES = "lines"  # a list, one item a line
    SPOKEN_LINES = "spoken lines"
    TARGETS = "targets"
    WEEK = "week"
    ZONE = "zone"


@dataclass(frozen=True)
class FormField:
    place: Place
    label: str
    control: Control = Control.TEXT
    hint: str = ""
    default: Any = None  # in force while the line gives no value
    prompt: str = ""  # the name under which a recording would replace it
    key: str = ""  # its name in the form, where the place is not known beforehand

    @property
    def name(self) -> str:
        return self.key or f"field-{digest(self.place)[:8]}"

    def shown(self, data: Data) -> str:
        value = value_at(data, self.place) or self.default
        if self.control is Control.WEEK:
            return _week_text(value)
        if self.control is Control.TARGETS:
            return ", ".join(map(_destination, as_items(value)))
        return "\n".join(" ".join(str(item).split()) for item in as_items(value))

    def tidied(self, typed: str) -> str:
        """As `shown` would give it."""
        lines = [" ".join(line.split()) for line in typed.splitlines()]
        if self.control is Control.WEEK:
            return "\n".join((lines + [""] * len(DAYS))[: len(DAYS)]) if any(lines) else ""
        return ("\n" if self.control in (Control.LINES, Control.SPOKEN_LINES) else " ").join(
            filter(None, lines)
        )

    def parsed(self, tidied: str, data: Data) -> Any:
        if not tidied:
            return None
        match self.control:
            case Control.LINES | Control.SPOKEN_LINES:
                return list(dict.fromkeys(tidied.split("\n")))
            case Control.WEEK:
                return _week(tidied.split("\n"))
            case Control.TARGETS:
                return _targets(tidied, as_items(value_at(data, self.place)))
        return tidied


class FormSection(NamedTuple):
    title: str
    fields: list[FormField]
    hint: str = ""
    folded: bool = False  # while it is empty


def as_items(value: Any) -> list[Any]:
    return [] if value is None else list(value) if isinstance(value, list | tuple) else [value]


def _destination(target: Any) -> str:
    return str(target["to"] if isinstance(target, dict) else target)


def _targets(text: str, before: list[Any]) -> Any:
    """A target keeps its options, such as a ring timeout, and one that takes another's place inherits them."""
    typed = [part.strip() for part in text.split(",") if part.strip()]
    # People space out phone numbers, but "210 211" is two extensions without their comma.
    typed = [re.sub(r"[ ()]", "", to) if re.fullmatch(r"[+0][\d ()-]{9,}", to) else to for to in typed]
    known = {_destination(target): target for target in before}
    replaced = {i: old for i, old in enumerate(before) if isinstance(old, dict) and old["to"] not in typed}
    targets = [
        known.get(to) or (replaced[i] | {"to": to} if i in replaced else to) for i, to in enumerate(typed)
    ]
    return targets[0] if len(targets) == 1 else targets or None


def _span_text(span: OpenSpan) -> str:
    start, end = divmod(span.start, 60), divmod((span.end - 1) % 1440 + 1, 60)
    return "{:02}:{:02}-{:02}:{:02}".format(*start, *end)


def _week_text(value: Any) -> str:
    if value is None:
        return ""
    week = Hours.model_validate({"open": value}).open or {}
    spans = {day: ", ".join(map(_span_text, own)) for days, own in week.items() for day in days}
    return "\n".join(spans.get(day) or "closed" for day in range(len(DAYS)))


def _week(texts: list[str]) -> dict[str, str]:
    """Neighbouring days with the same hours are joined, as a person would write them."""
    week = {}
    for hours, alike in groupby(zip(DAYS, texts, strict=True), lambda pair: pair[1] or "closed"):
        names = [day[:3].lower() for day, _ in alike]
        week["-".join(dict.fromkeys([names[0], names[-1]]))] = hours
    return week


def hours_fields(place: Place, prompt: str) -> list[FormField]:
    """Of the line, a number or a service. The last two take what they leave empty from the line."""
    is_main = place == ("hours",)
    all_empty = "the line is always open" if is_main else "the line's own hours apply"
    return [
        FormField(
            (*place, "time_zone"),
            "Time zone",
            Control.ZONE,
            "Such as Europe/London." if is_main else "If it is not the line's.",
        ),
        FormField(
            (*place, "open"),
            "Open",
            Control.WEEK,
            f"Like 9:00-17:30, or 9am-12pm, 1pm-5pm, or closed. With every day empty, {all_empty}.",
        ),
        FormField(
            (*place, "holidays"),
            "Holidays",
            Control.LINES,
            "One a line: 2027-03-26, or 12-25 for every year."
            + " These take the place of the line's." * (not is_main),
        ),
        FormField((*place, "message"), "Message while closed", Control.SPOKEN, prompt=prompt),
        FormField(
            (*place, "after_hours"), "Target while closed", Control.TARGETS, "Such as a voicemail box."
        ),
    ]
