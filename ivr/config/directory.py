"""People who can be asked for by name, and extensions that can be dialled."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Annotated, NamedTuple

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from engine.errors import CallsteerError
from engine.labelled import label_key
from engine.tables import Columns, read_text, table_rows
from ivr.config.base import ExistingFile, Section
from ivr.config.cells import plain_number, plain_text
from ivr.config.targets import dialable

MAX_PEOPLE = 50_000
_MAX_BYTES = 50_000_000
_LONGEST_NAME = 100
_HEADINGS = {
    "name": ("name", "full name", "display name", "displayname"),
    "first name": ("first name", "firstname", "forename", "given name"),
    "surname": ("surname", "last name", "lastname", "family name"),
    "extension": ("extension", "ext", "extn", "extension number"),
    "also": ("also", "also known as", "other names"),
    "department": ("department", "dept"),
}
_COLUMNS = Columns(
    {heading: column for column, headings in _HEADINGS.items() for heading in headings},
    lambda names: "extension" in names and ("name" in names or {"first name", "surname"} <= names),
    "`name` and `extension`",
    "name,extension,department",
)
# What may follow a comma without being the first name.
_SUFFIX = re.compile(r"(?:[JS]n?r|I{2,3}|IV|PhD|MD|[OMC]BE|RN|Esq)\.?")
_WILDCARDS = {"X": "0123456789", "Z": "123456789", "N": "23456789"}


REMOVED = "removed"


class PersonSettings(Section):
    """Somebody whom the file lacks, or what differs from their row in it."""

    name: str | None = None
    extension: str | None = None
    also: str | None = None
    department: str | None = None


class DirectorySettings(Section):
    file: ExistingFile | None = None
    # None: removed
    people: dict[
        str, Annotated[PersonSettings | None, BeforeValidator(lambda v: None if v == REMOVED else v)]
    ] = Field(default_factory=dict)

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, value: object) -> object:
        return {"file": value} if isinstance(value, str) else value


def _pattern(text: str) -> str:
    pattern = text.upper().removeprefix("_")
    if not re.fullmatch("[1-9ZN][0-9XZN]{1,7}", pattern):
        raise ValueError(
            f"{text!r:.60} is not a range of extensions. Write it like 4XXX: 2 to 8 digits, with X for any digit. "
            "It cannot begin with 0 or X, since 0 is the operator's key"
        )
    return pattern


ExtensionPattern = Annotated[str, AfterValidator(_pattern)]


def begins_extension(pattern: str, digits: str) -> bool:
    pairs = zip(digits, pattern, strict=False)
    return len(digits) <= len(pattern) and all(
        digit in _WILDCARDS.get(wanted, wanted) for digit, wanted in pairs
    )


class Person(NamedTuple):
    name: str
    extension: str
    also: tuple[str, ...] = ()
    department: str = ""

    def row(self) -> dict[str, str]:
        cells = self._asdict() | {"also": "; ".join(self.also)}
        return {column: cell for column, cell in cells.items() if cell}


class Directory:
    def __init__(self, people: Iterable[Person] = ()) -> None:
        self.people = tuple(dict.fromkeys(people))
        self.extensions = frozenset(person.extension for person in self.people)

    def __bool__(self) -> bool:
        return bool(self.people)

    def labels(self) -> dict[str, str]:
        """Each name, by the key under which a labelled file may give it."""
        return {label_key(person.name): person.name for person in self.people}


def by_key(people: Sequence[Person]) -> dict[str, Person]:
    """Under the keys that `directory.people` uses: the name, and for namesakes the extension too."""
    names = Counter(person.name for person in people)
    return {p.name if names[p.name] == 1 else f"{p.name} ({p.extension})": p for p in people}


def amended(
    listed: Sequence[Person], settings: DirectorySettings | None
) -> tuple[list[Person], dict[str, str]]:
    """The file's people with `directory.people` laid over them, and what is wrong with any of its entries."""
    if not (settings and settings.people):
        return list(listed), {}
    keyed, added, problems = by_key(listed), [], {}
    for key, own in settings.people.items():
        if own is not None:
            row = keyed[key].row() if key in keyed else {"name": key}
            try:
                added.append(person_from(row | own.model_dump(exclude_none=True)))
            except ValueError as error:
                problems[key] = f"{error}."
    replaced = {keyed[key] for key in settings.people if key in keyed}
    return [*(person for person in listed if person not in replaced), *added], problems


def read_people(path: Path) -> list[Person]:
    people: list[Person] = []
    for line, row in table_rows(read_text(path, _MAX_BYTES), path, _COLUMNS):
        if len(people) == MAX_PEOPLE:
            raise CallsteerError(
                f"{path} lists more than {MAX_PEOPLE:,} people. Keep those whom callers ask for."
            )
        try:
            people.append(person_from(row))
        except ValueError as error:
            raise CallsteerError(f"{path}, line {line}: {error}.") from error
    return people


def person_from(row: Mapping[str, str]) -> Person:
    """Raises ValueError, with what to put right."""
    cells = {column: plain_text(row.get(column, "")) for column in _HEADINGS}
    # Beside a column of surnames, "name" may be the first name or the whole.
    first = cells["name"] or cells["first name"]
    is_whole = cells["surname"].casefold() in first.casefold() and (" " in first or not cells["surname"])
    name = _spoken_order(first) if is_whole else f"{first} {cells['surname']}".strip()
    also = tuple(filter(None, map(plain_text, re.split(r"[;,|/\n]", row.get("also", "")))))
    if not any(map(str.isalpha, name)):
        raise ValueError("the row has no name")
    if max(map(len, (name, cells["department"], *also))) > _LONGEST_NAME:
        raise ValueError(f"a name is longer than {_LONGEST_NAME} characters")
    if not (extension := plain_number(cells["extension"])):
        raise ValueError(f"{name} has no extension. Add one, or remove the row")
    if not (any(map(str.isdigit, extension)) or ":" in extension):
        raise ValueError(
            f"{extension!r:.60} is not an extension. Write it like 210 or sip:name@pbx.example.com"
        )
    return Person(name, dialable(extension), also, cells["department"])


def _spoken_order(name: str) -> str:
    """ "Okafor, Ada" is asked for as Ada Okafor."""
    parts = [part.strip() for part in name.split(",") if not _SUFFIX.fullmatch(part.strip())]
    return " ".join([*parts[1:], *parts[:1]]).strip()
