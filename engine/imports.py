"""Other products' training files, as rows with `label` and `text`: Rasa's NLU YAML and Dialogflow CX's CSV."""

import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

import yaml

from engine.decision import OUT_OF_SCOPE
from engine.errors import CallsteerError
from engine.text import normalized

Rows = Iterator[tuple[int, Mapping[str, str]]]

MAX_RASA_BYTES = 20_000_000
_MAX_DEPTH = 20
# [word](entity), [word]{"entity": …} and [word][{…}, {…}]
_RASA_ENTITY = re.compile(r"\[([^\[\]]+)\](?:\([^()]*\)|\{[^{}]*\}|\[\{[^\[\]]*\}\])")
_DIALOGFLOW_ENTITY = re.compile(r"\(([^()]+)\)\[@[^\[\]]*\]")  # (word)[@entity, parameter]
_FOR_NO_SERVICE = ("nlu_fallback", "default negative intent")


def _row(intent: str, text: str) -> Mapping[str, str]:
    return {"label": OUT_OF_SCOPE if intent.lower() in _FOR_NO_SERVICE else intent, "text": text}


def dialogflow_rows(rows: Iterable[tuple[int, Mapping[str, str]]], language: str) -> Rows:
    """An intent and its language are named on its first row only. Of several languages, the line's is read."""
    by_language: dict[str, list[tuple[int, Mapping[str, str]]]] = {}
    intent = spoken = ""
    for line, row in rows:
        intent = row.get("intent", "").strip() or intent
        spoken = normalized(row.get("language", ""))[:2] or spoken
        if text := _DIALOGFLOW_ENTITY.sub(r"\1", row.get("phrase", "")).strip():
            by_language.setdefault(spoken, []).append((line, _row(intent, text)))
    wanted = language.lower()[:2]
    return iter(by_language.get(wanted) or [row for group in by_language.values() for row in group])


def rasa_rows(content: str, path: Path) -> Rows:
    """Synonyms, regular expressions, lookup tables and stories are passed over."""
    items = _field(_composed(content, path), "nlu")
    if not isinstance(items, yaml.SequenceNode):
        raise CallsteerError(f"{path} has no `nlu:` list of intents, as Rasa's training data has.")
    for item in items.value:
        intent, examples = _field(item, "intent"), _field(item, "examples")
        if isinstance(intent, yaml.ScalarNode) and examples:
            for line, text in _rasa_examples(examples, path):
                # `faq/opening_hours` is one answer of the intent `faq`.
                yield line, _row(intent.value.rpartition("/")[2], _RASA_ENTITY.sub(r"\1", text))


def _composed(content: str, path: Path) -> yaml.Node | None:
    try:
        depth = 0
        for event in yaml.parse(content, yaml.CBaseLoader):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > _MAX_DEPTH or isinstance(event, yaml.AliasEvent):
                raise CallsteerError(f"{path} has aliases or is nested more than {_MAX_DEPTH} deep.")
        node: yaml.Node | None = yaml.compose(content, yaml.CBaseLoader)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        problem = getattr(error, "problem", None) or "this is not YAML"
        raise CallsteerError(f"{path}, line {mark.line + 1 if mark else 1}: {problem}.") from error
    return node


def _field(node: yaml.Node | None, name: str) -> yaml.Node | None:
    pairs = node.value if isinstance(node, yaml.MappingNode) else ()
    return next((value for key, value in pairs if str(key.value).lower() == name), None)


def _rasa_examples(examples: yaml.Node, path: Path) -> Iterator[tuple[int, str]]:
    """A block of lines that each start with a dash, or a list whose items have `text`."""
    if isinstance(examples, yaml.ScalarNode):
        for line, text in enumerate(examples.value.split("\n"), examples.start_mark.line + 2):
            if text.strip() and not text.lstrip().startswith("#"):
                yield line, text.strip().removeprefix("-")
        return
    for item in examples.value if isinstance(examples, yaml.SequenceNode) else [examples]:
        text = _field(item, "text") or item
        if not isinstance(text, yaml.ScalarNode):
            raise CallsteerError(f"{path}, line {item.start_mark.line + 1}: an example must be text.")
        yield item.start_mark.line + 1, text.value
