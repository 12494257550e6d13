"""The `lookups` section, its files, and what an answer may say."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Annotated, NamedTuple, Self

from pydantic import Field, SecretStr, model_validator

from engine.errors import CallsteerError
from engine.labelled import label_key
from engine.tables import Columns, read_text, table_rows
from ivr.config.base import ExistingFile, OneOrMore, Section
from ivr.config.cells import plain_number, plain_text
from ivr.config.console import WebAddress, signing_key_from
from ivr.config.targets import Target

CALLER, SERVICE = "caller", "service"
MAX_ROWS = 100_000
LONGEST_NOTE = 200
_MAX_BYTES = 50_000_000
_ANSWER_COLUMNS = ("service", "extension", "note")
_SUBSCRIBER_DIGITS = 8  # the end of a telephone number, which no prefix or spreadsheet changes


class Lookup(Section):
    by: str
    file: ExistingFile | None = None
    url: WebAddress | None = None
    secret: SecretStr | None = None
    secret_env: str | None = None
    deadline: Annotated[float, Field(ge=0.1, le=5)] = 1.0
    # Targets that only this lookup sends callers to.
    extensions: OneOrMore[Target] = ()

    @property
    def signing_key(self) -> bytes:
        return signing_key_from(self.secret, self.secret_env)

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if bool(self.file) == bool(self.url):
            raise ValueError("give either a `file` or a `url`")
        if self.file and self.by == SERVICE:
            raise ValueError("a file is searched by `caller` or by a field")
        if self.url:
            signing_key_from(self.secret, self.secret_env)
        return self


class Advice(NamedTuple):
    """A lookup's answer, which names only what is configured."""

    service: str = ""
    target: Target | None = None
    note: str = ""


class Choices:
    """All that a lookup may choose."""

    def __init__(self, services: Iterable[str], targets: Iterable[Target], staff: frozenset[str]) -> None:
        self._services = {label_key(label): label for label in services}
        self._targets = {str(target): target for target in reversed(list(targets))}
        self._staff = staff

    def advice(self, answer: object) -> Advice:
        """Raises ValueError, which quotes nothing of the answer: that may hold a caller's number."""
        if not isinstance(answer, Mapping) or (answer and set(answer).isdisjoint(_ANSWER_COLUMNS)):
            raise ValueError("the answer has none of `service`, `extension` and `note`")
        values = ["" if answer.get(name) is None else answer[name] for name in _ANSWER_COLUMNS]
        if not all(type(value) in (str, int) for value in values):
            raise ValueError("`service`, `extension` and `note` must each be text")
        service, extension, note = (plain_text(str(value)) for value in values)
        if service and label_key(service) not in self._services:
            raise ValueError("its `service` is not one of the services")
        if extension not in self._targets:
            with suppress(ValueError):
                extension = plain_number(extension)
        if extension and extension not in self._targets and extension not in self._staff:
            raise ValueError("its `extension` is not configured. Add it to the lookup's `extensions`")
        target = (self._targets.get(extension) or Target(to=extension)) if extension else None
        return Advice(self._services.get(label_key(service), ""), target, note[:LONGEST_NOTE])

    def service(self, name: str) -> str:
        if label_key(name) not in self._services:
            raise ValueError(f"{name!r:.60} under `asked` is not one of the services")
        return self._services[label_key(name)]


class LookupTable:
    def __init__(self, lookup: Lookup, choices: Choices) -> None:
        assert lookup.file
        self._by = by = lookup.by
        # By the end of the key: the whole key, the service that the row is limited to, and the advice.
        self._rows: dict[str, list[tuple[str, str, Advice]]] = {}
        columns = Columns(
            {name: name for name in (*_ANSWER_COLUMNS, "asked")}
            | {by.replace("_", " "): by, "ext": "extension"},
            lambda names: by in names and not names.isdisjoint(_ANSWER_COLUMNS),
            f"`{by}` and one of `service`, `extension` or `note`",
            f"{by},extension,note",
        )
        for count, (line, row) in enumerate(
            table_rows(read_text(lookup.file, _MAX_BYTES), lookup.file, columns)
        ):
            try:
                if count == MAX_ROWS:
                    raise ValueError(f"a file may have {MAX_ROWS:,} rows. For more, use a `url`")
                self._add(row, choices)
            except ValueError as error:
                raise CallsteerError(f"{lookup.file}, line {line}: {error}.") from error

    def find(self, value: str, service: str) -> Advice | None:
        """A row for this service wins over one for any."""
        key = _key(value)
        rows = [
            (asked, advice)
            for whole, asked, advice in self._rows.get(key[-_SUBSCRIBER_DIGITS:], ())
            if asked in ("", service) and self._is_same(whole, key)
        ]
        return max(rows, key=lambda row: bool(row[0]))[1] if rows else None

    def _is_same(self, one: str, other: str) -> bool:
        """A telephone number may come with or without its country code."""
        short, long = sorted((one, other), key=len)
        return one == other or (self._by == CALLER and long.endswith(short) and len(long) - len(short) <= 3)

    def _add(self, row: Mapping[str, str], choices: Choices) -> None:
        number = plain_number(row.get(self._by, ""))
        if not number or not (self._by == CALLER or number.isdecimal()):
            raise ValueError(f"the row has no number under `{self._by}`")
        key, asked = _key(number), plain_text(row.get("asked", ""))
        asked, advice = asked and choices.service(asked), choices.advice({"note": "", **row})
        rows = self._rows.setdefault(key[-_SUBSCRIBER_DIGITS:], [])
        if any((whole, limit) == (key, asked) and earlier != advice for whole, limit, earlier in rows):
            raise ValueError("an earlier row gives this number another answer. Keep one")
        rows.append((key, asked, advice))


def _key(number: str) -> str:
    """Spreadsheets drop a plus sign and leading zeros."""
    return number.lower().lstrip("+0")
