"""An edit of the line, in a supervisor's words."""

from typing import Any, NamedTuple

from engine.files import digest
from ivr.config.directory import REMOVED
from ivr.config.overlay import PEOPLE, Edit

_SECTIONS = {"services": "Service", "numbers": "Number", "prompts": "Prompt", "people": "Person"}
_FIELDS = {
    "extension": "target",
    "after_hours": "target while closed",
    "like": "library topic",
    "also": "other names",
}


class ChangeSummary(NamedTuple):
    key: str  # names its place in a form
    title: str
    removed: list[str]
    added: list[str]


def _words(name: str) -> str:
    return _FIELDS.get(name, name.replace("_", " "))


def _lines(value: Any) -> list[str]:
    if isinstance(value, dict):
        return [f"{_words(name)}: {'; '.join(_lines(inner))}" for name, inner in value.items()]
    if isinstance(value, list):
        return [", ".join(_lines(item)) for item in value]
    return [] if not value else [str(value)]


def summary_of(edit: Edit) -> ChangeSummary:
    first, *rest = edit.place[1:] if edit.place[:2] == PEOPLE else edit.place
    value = None if first == "people" and edit.value == REMOVED else edit.value
    subject = (
        f"{_SECTIONS[first]} “{rest.pop(0).replace('_', ' ')}”" if first in _SECTIONS else first.capitalize()
    )
    if first in ("services", "people") and not rest:
        rest = ["added" if value else "removed"]
    title = f"{subject}: {', '.join(map(_words, rest))}" if rest else subject
    before, after = _lines(edit.replaces), _lines(value)
    kept = set(before) & set(after) if set(before) != set(after) else set()  # else only the order has changed
    return ChangeSummary(
        digest(edit.place),
        title,
        *([line for line in lines if line not in kept] for lines in (before, after)),
    )
