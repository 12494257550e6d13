"""Edits that lie over config.yaml, field by field.

An edit remembers the value that it replaced, and stands only while that value is still underneath. So a later
change to the same field of the file wins. A draft lies over the published line by the same rule.
"""

import json
import logging
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, reduce
from pathlib import Path
from typing import Any, NamedTuple

from engine.files import digest, replacing
from ivr.config.directory import REMOVED, Person, by_key

log = logging.getLogger(__name__)

Place = tuple[str, ...]
Data = dict[str, Any]  # as a Document reads it: every scalar is text

PEOPLE = "directory", "people"
# An edit inside one of their entries does not bring the entry back once it is removed.
_COLLECTIONS = ("services", "numbers")


class Edit(NamedTuple):
    place: Place
    value: Any  # None removes the field
    replaces: Any

    def stands_on(self, data: Data) -> bool:
        is_orphan = (
            len(self.place) > 2 and self.place[0] in _COLLECTIONS and not value_at(data, self.place[:2])
        )
        return value_at(data, self.place) == self.replaces and not is_orphan


@dataclass(frozen=True)
class Overlay:
    file: Data = field(default_factory=dict)  # config.yaml
    prompts_file: Data = field(default_factory=dict)
    people: tuple[Person, ...] = ()  # of the directory's file
    modified: float = 0.0  # the latest of those files' times
    edits: tuple[Edit, ...] = ()  # those in force
    overridden: tuple[Edit, ...] = ()
    version: str = ""  # of all that was published, in force or not

    @cached_property
    def base(self) -> Data:
        """What the edits lie over."""
        people: Data = {key: person.row() for key, person in by_key(self.people).items()}
        for key, own in (value_at(self.file, PEOPLE) or {}).items():
            people[key] = people.get(key, {"name": key}) | own if isinstance(own, dict) else REMOVED
        prompts = self.prompts_file | self.file.get("prompts", {})
        return _with_value(self.file | {"prompts": prompts}, PEOPLE, people or None) or {}

    @cached_property
    def data(self) -> Data:
        return applied(self.base, self.edits)


def value_at(data: Any, place: Place) -> Any:
    return reduce(lambda inner, key: inner.get(key) if isinstance(inner, dict) else None, place, data)


def _with_value(data: Any, place: Place, value: Any) -> Any:
    """A copy. A section goes with its last field."""
    if not place:
        return value
    section = data if isinstance(data, dict) else {}
    inner = _with_value(section.get(place[0]), place[1:], value)
    if inner is None:
        return {key: kept for key, kept in section.items() if key != place[0]} or None
    return section | {place[0]: inner}


def applied(data: Data, edits: Iterable[Edit]) -> Data:
    return reduce(lambda so_far, edit: _with_value(so_far, edit.place, edit.value), edits, data)


def with_change(edits: Sequence[Edit], base: Data, place: Place, value: Any) -> list[Edit]:
    """Edits over `base` that also give this field this value. None of them lies inside another."""
    for edit in edits:
        if place[: len(edit.place)] == edit.place:
            place, value = edit.place, _with_value(edit.value, place[len(edit.place) :], value)
    others = [edit for edit in edits if edit.place[: len(place)] != place]
    underneath = value_at(base, place)
    return others if value == underneath else [*others, Edit(place, value, underneath)]


def edits_from(stored: Iterable[Sequence[Any]]) -> list[Edit]:
    return [Edit(tuple(place), value, replaces) for place, value, replaces in stored]


def version_of(edits: Sequence[Edit]) -> str:
    return digest(json.dumps(edits))[:12] if edits else ""


def mirror_path(data_folder: Path) -> Path:
    """This node's copy of what is published, which commands read without the database."""
    return data_folder / "published.json"


def write_mirror(data_folder: Path, edits: Sequence[Edit]) -> None:
    with replacing(mirror_path(data_folder)) as file:
        file.write(json.dumps({"format": 1, "edits": edits}).encode())


def read_mirror(data_folder: Path) -> list[Edit]:
    path = mirror_path(data_folder)
    try:
        return edits_from(json.loads(path.read_bytes())["edits"])
    except (FileNotFoundError, NotADirectoryError):
        return []
    except (OSError, ValueError, KeyError, TypeError) as error:
        cause = error.strerror if isinstance(error, OSError) else "it is damaged"
        log.warning("Cannot read %s (%s), so changes published in the console are left out.", path, cause)
        return []
