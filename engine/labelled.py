"""Labelled files: CSV, TSV or JSON Lines with `label` and any of `text`, `audio` and `nbest` (with `scores`)."""

import csv
import io
import json
import math
import os
import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import Any

from engine.decision import Hypothesis, NBest
from engine.errors import CallsteerError
from engine.text import normalized

MAX_FILE_BYTES = 200_000_000
MAX_HYPOTHESES = 20
_CONTENT = ("text", "audio", "nbest")
_COLUMNS = ("label", *_CONTENT, "scores")
_SEPARATORS = ",;\t|"
_HEADER_WITHIN_LINES = 30


@dataclass(frozen=True)
class Example:
    label: str
    text: str | None = None
    audio: Path | None = None
    nbest: NBest = ()
    origin: str = field(default="", compare=False)  # file and line, for messages
    # Below 1, it is learned from with less trust, and is not taken for a sample of the line's callers.
    weight: float = 1.0


def label_key(label: str) -> str:
    """Equal for the spellings that people mean as one label: `Pay bill`, `pay_bill`, `PAY-BILL`."""
    folded = unicodedata.normalize("NFKC", label).casefold()
    return "_".join(folded.replace("-", " ").replace("_", " ").split()) or label


def spreadsheet_safe(cell: str) -> str:
    """Keeps a spreadsheet from running text as a formula."""
    return f"'{cell}" if re.match(r"\s*[=+@-]", cell) and not re.fullmatch(r"-[\d.]+", cell) else cell


def read_labelled(path: Path | str) -> list[Example]:
    path = Path(path)
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise CallsteerError(
                f"{path} is larger than {MAX_FILE_BYTES // 1_000_000} MB: use a sample of it."
            )
        content = path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise CallsteerError(f"Cannot read {path}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise CallsteerError(f'{path} is not UTF-8 text: save it as "CSV UTF-8".') from error

    is_json = path.suffix.lower() in {".jsonl", ".ndjson", ".json"} or content.lstrip().startswith("{")
    examples = []
    for line, row in (_json_rows if is_json else _table_rows)(content, path):
        origin = f"{path}, line {line}"
        try:
            examples.append(_example(row, path.parent, origin))
        except ValueError as error:
            raise CallsteerError(f"{origin}: {error}.") from error
    if not examples:
        raise CallsteerError(f"{path} has no labelled rows.")
    return examples


def _json_rows(content: str, path: Path) -> Iterator[tuple[int, Mapping[str, Any]]]:
    for number, line in enumerate(content.split("\n"), 1):
        if not line.strip():
            continue
        try:
            row = json.loads(line)
        except (ValueError, RecursionError):
            row = None
        if not isinstance(row, dict):
            raise CallsteerError(
                f'{path}, line {number}: write one object a line, like {{"label": …, "text": …}}.'
            )
        yield number, {key.strip().lower(): value for key, value in row.items()}


def _column_names(cells: list[str]) -> list[str]:
    return [cell.strip().strip("\"'").lower() for cell in cells]


def _find_header(lines: list[str], path: Path) -> tuple[int, str, list[str]]:
    """The header also settles the separator: only the right one splits it into the names that we know."""
    for index, line in enumerate(lines):
        for separator in _SEPARATORS:
            names = _column_names(next(csv.reader([line[:10_000].rstrip("\n")], delimiter=separator), []))
            if "label" in names and set(names) & set(_CONTENT):
                if twice := [name for name in _COLUMNS if names.count(name) > 1]:
                    raise CallsteerError(f"{path}, line {index + 1}: two columns are named `{twice[0]}`.")
                return index + 1, separator, names
    raise CallsteerError(
        f"{path} has no header row with `label` and one of `text`, `audio` or `nbest`: "
        'add one, like "text,label", and save the file as "CSV UTF-8".'
    )


def _table_rows(content: str, path: Path) -> Iterator[tuple[int, Mapping[str, Any]]]:
    header_line, separator, names = _find_header(
        list(islice(io.StringIO(content), _HEADER_WITHIN_LINES)), path
    )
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
            if any(cell.strip() for cell in cells) and _column_names(cells) != names:
                yield line, dict(zip(names, cells, strict=False))
            line = header_line + reader.line_num + 1
    except csv.Error as error:
        raise CallsteerError(
            f"{path}, line {line}: a quote is opened and not closed at the end of its cell ({error})."
        ) from error


def _example(row: Mapping[str, Any], folder: Path, origin: str) -> Example:
    label, text, audio = (_scalar(row, name) for name in ("label", "text", "audio"))
    if not label:
        raise ValueError("the row has no label")
    nbest = _nbest(_items(row, "nbest"), _items(row, "scores"))
    if not (text or audio or nbest):
        raise ValueError("the row has no text, audio or nbest")
    if nbest and _scalar(row, "checked").lower() == "no" and normalized(text) == normalized(nbest[0].text):
        text = ""  # only the recognizer's guess, which would teach that its mishearings are right
    file = folder / audio.replace("\\", "/") if audio else None
    if file and not os.path.isfile(file):  # noqa: PTH113 (Path.is_file raises on an overlong name)
        raise ValueError(f"the audio file {file} does not exist")
    # An empty transcript beside an N-best list says that nothing was said; an empty cell says nothing.
    said_nothing = row.get("text") == "" and isinstance(row.get("nbest"), list)
    return Example(label, text if text or said_nothing else None, file, nbest, origin)


def _scalar(row: Mapping[str, Any], name: str) -> str:
    value = row.get(name)
    if isinstance(value, list | dict):
        raise ValueError(f"`{name}` must be one piece of text")
    return "" if value is None else str(value).strip()


def _items(row: Mapping[str, Any], name: str) -> list[Any]:
    """A JSON list, or in a table's cell also items between bars or on lines of their own."""
    value = row.get(name)
    if isinstance(value, list):
        return value
    cell = _scalar(row, name)
    if not cell.startswith("["):
        return cell.replace("\n", "|").split("|") if cell else []
    try:
        return list(json.loads(cell))
    except (ValueError, RecursionError):
        raise ValueError(
            f'`{name}` must be a JSON list like ["a", "b"], or items between bars: a|b'
        ) from None


def _nbest(texts: list[Any], scores: list[Any]) -> NBest:
    if not all(isinstance(text, str) for text in texts):
        raise ValueError("`nbest` must be a list of sentences")
    if not scores:
        scores = [-2 * math.log(rank + 1) for rank in range(len(texts))]
    elif len(scores) != len(texts):
        raise ValueError(f"`nbest` has {len(texts)} items but `scores` has {len(scores)}")
    try:
        numbers = [float(str(score).replace(",", ".")) for score in scores]
    except ValueError:
        numbers = [math.nan]
    if not all(map(math.isfinite, numbers)):
        raise ValueError("`scores` must be numbers")
    if any(numbers) and all(0 <= number <= 1 for number in numbers):
        numbers = [math.log(max(probability, 1e-9)) for probability in numbers]
    hypotheses = map(Hypothesis, (text.strip() for text in texts), numbers)
    return tuple(sorted(hypotheses, key=lambda hypothesis: -hypothesis.score))[:MAX_HYPOTHESES]
