"""Labelled files: CSV, TSV or JSON Lines with `label` and any of `text`, `audio` and `nbest` (with `scores`)."""

import json
import math
import os
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from engine.decision import Hypothesis, NBest
from engine.errors import CallsteerError
from engine.imports import MAX_RASA_BYTES, dialogflow_rows, rasa_rows
from engine.tables import Columns, read_text, table_rows
from engine.text import normalized

MAX_FILE_BYTES = 200_000_000
MAX_HYPOTHESES = 20
_CONTENT = ("text", "audio", "nbest")
_COLUMNS = Columns(
    {name: name for name in ("label", *_CONTENT, "scores", "phrase")} | {"intent display name": "intent"},
    lambda names: ("label" in names and not names.isdisjoint(_CONTENT)) or {"intent", "phrase"} <= names,
    "`label` and one of `text`, `audio` or `nbest`",
    "text,label",
)


@dataclass(frozen=True)
class Example:
    label: str
    text: str | None = None
    audio: Path | None = None
    nbest: NBest = ()
    origin: str = field(default="", compare=False)  # file and line, for messages
    # Below 1, it is learned from with less trust, and is not taken for a sample of the line's callers.
    weight: float = 1.0
    is_imported: bool = field(default=False, compare=False)  # from another product, with intents of its own


def label_key(label: str) -> str:
    """Equal for the spellings that people mean as one label: `Pay bill`, `pay_bill`, `PAY-BILL`."""
    folded = unicodedata.normalize("NFKC", label).casefold()
    return "_".join(folded.replace("-", " ").replace("_", " ").split()) or label


def spreadsheet_safe(cell: str) -> str:
    """Keeps a spreadsheet from running text as a formula."""
    return f"'{cell}" if re.match(r"\s*[=+@-]", cell) and not re.fullmatch(r"-[\d.]+", cell) else cell


def read_labelled(path: Path | str, language: str = "en") -> list[Example]:
    """`language` chooses among those of a Dialogflow export."""
    path = Path(path)
    rows, is_imported = _rows(path, language)
    examples = []
    for line, row in rows:
        origin = f"{path}, line {line}"
        try:
            examples.append(_example(row, path.parent, origin, is_imported))
        except ValueError as error:
            raise CallsteerError(f"{origin}: {error}.") from error
    if not examples:
        raise CallsteerError(f"{path} has no labelled rows.")
    return examples


def _rows(path: Path, language: str) -> tuple[Iterable[tuple[int, Mapping[str, Any]]], bool]:
    if path.suffix.lower() in {".yml", ".yaml"}:
        return rasa_rows(read_text(path, MAX_RASA_BYTES), path), True
    content = read_text(path, MAX_FILE_BYTES)
    if path.suffix.lower() in {".jsonl", ".ndjson", ".json"} or content.lstrip().startswith("{"):
        return _json_rows(content, path), False
    rows = list(table_rows(content, path, _COLUMNS))
    is_export = any("intent" in row and "label" not in row for _, row in rows[:1])
    return (dialogflow_rows(rows, language) if is_export else rows), is_export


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


def _example(row: Mapping[str, Any], folder: Path, origin: str, is_imported: bool) -> Example:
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
    return Example(
        label, text if text or said_nothing else None, file, nbest, origin, is_imported=is_imported
    )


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
