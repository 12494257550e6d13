"""An edit of the line, in a supervisor's words."""

from typing import Any, NamedTuple

from engine.files import digest
from ivr.config.directory import REMOVED
from ivr.config.overlay import PEOPLE, Edit
from ivr.config.sections import Config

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


def summary_of(config: Config, edit: Edit) -> ChangeSummary:
    first, *rest = edit.place[1:] if edit.place[:2] == PEOPLE else edit.place
    value = None if first == "people" and edit.value == REMOVED else edit.value
    subject = first.capitalize()
    if first in _SECTIONS:
        name = rest.pop(0)
        name = config.spoken_name(name) if first == "services" and name in config.services else name
        subject = f"{_SECTIONS[first]} “{name.replace('_', ' ')}”"
    if first in ("services", "people") and not rest:
        rest = ["added" if value else "removed"]
    title = f"{subject}: {', '.join(map(_words, rest))}" if rest else subject
    before, after = _lines(edit.replaces), _lines(value)
    # Elsewhere, as among targets, the order matters.
    kept = set(before) & set(after) if edit.place[-1] in ("examples", "holidays") else set()
    return ChangeSummary(
        digest(edit.place),
        title,
        *([line for line in lines if line not in kept] for lines in (before, after)),
    )
