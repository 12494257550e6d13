"""Tables as spreadsheets save them: any usual separator, titles above the header, empty rows, padded cells."""

import csv
import io
import re
from collections.abc import Callable, Iterator, Mapping
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from engine.errors import CallsteerError

_SEPARATORS = ",;\t|"
_HEADER_WITHIN_LINES = 30


class Columns(NamedTuple):
    """What makes a row the header."""

    names: Mapping[str, str]  # each heading that is understood, and the column that it stands for
    suffice: Callable[[set[str]], bool]
    needed: str  # for the message: "`a` and `b`"
    example: str

    def of(self, cells: list[str]) -> list[str]:
        headings = (" ".join(re.sub(r"[\"'_.:*-]", " ", cell).lower().split()) for cell in cells)
        return [self.names.get(heading, heading) for heading in headings]


def read_text(path: Path, most_bytes: int) -> str:
    try:
        if path.stat().st_size > most_bytes:
            raise CallsteerError(f"{path} is larger than {most_bytes // 1_000_000} MB: use a part of it.")
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise CallsteerError(f"Cannot read {path}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise CallsteerError(f'{path} is not UTF-8 text: save it as "CSV UTF-8".') from error


def _find_header(content: str, path: Path, columns: Columns) -> tuple[int, str, list[str]]:
    """The header also settles the separator: only the right one splits it into the names that we know."""
    for index, line in enumerate(islice(io.StringIO(content), _HEADER_WITHIN_LINES)):
        for separator in _SEPARATORS:
            names = columns.of(next(csv.reader([line[:10_000].rstrip("\n")], delimiter=separator), []))
            if columns.suffice(set(names)):
                if twice := [name for name in columns.names.values() if names.count(name) > 1]:
                    raise CallsteerError(f"{path}, line {index + 1}: two columns are named `{twice[0]}`.")
                return index + 1, separator, names
    raise CallsteerError(
        f"{path} has no header row with {columns.needed}: "
        f'add one, like "{columns.example}", and save the file as "CSV UTF-8".'
    )


def table_rows(content: str, path: Path, columns: Columns) -> Iterator[tuple[int, dict[str, str]]]:
    """Each row that is not empty, with its line. `path` is for messages."""
    header_line, separator, names = _find_header(content, path, columns)
    padding = re.compile(rf'(?<=[^"{separator}]") +(?=[{separator}]|$)')  # after a closing quote
    lines = (padding.sub("", line) for line in islice(io.StringIO(content), header_line, None))
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    line = header_line + 1
    try:
        for cells in reader:
            if any(cell.strip() for cell in cells[len(names) :]):
                raise CallsteerError(
                    f"{path}, line {line}: more cells than the header has; put quotes around text with {separator!r}."
                )
            is_header = (
                len(cells) == len(names) and columns.of(cells[:1]) == names[:1] and columns.of(cells) == names
            )
            if any(cell.strip() for cell in cells) and not is_header:
                yield line, dict(zip(names, cells, strict=False))
            line = header_line + reader.line_num + 1
    except csv.Error as error:
        raise CallsteerError(
            f"{path}, line {line}: a quote is opened and not closed at the end of its cell ({error})."
        ) from error
