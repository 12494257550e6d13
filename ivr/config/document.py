"""A YAML file as it was typed, and errors that point into it.

Every scalar stays text until a model asks for a number, so `0123`, `no` and `9:00` keep their meaning.
A key given twice is an error. An error names the file, the line and the cure.
"""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated, Any, TypeVar, get_args, get_origin

import yaml
from pydantic import BaseModel, TypeAdapter, ValidationError
from pydantic_core import ErrorDetails
from rapidfuzz.distance import OSA
from rapidfuzz.process import extractOne

from engine.errors import CallsteerError

MAX_BYTES = 4_000_000
MAX_VALUES = 200_000  # after aliases are expanded
MAX_DEPTH = 20
_MAX_ERRORS_SHOWN = 10

Location = tuple[str | int, ...]
T = TypeVar("T")


class _Loader(yaml.BaseLoader):
    def fetch_alias(self) -> None:
        # `*72` is a feature code; `*office` is an alias.
        if self.peek(1).isalpha():
            super().fetch_alias()
        else:
            self.fetch_plain()

    def scan_plain(self) -> yaml.ScalarToken:
        # PyYAML ends `{ask: Which one?}` at the question mark, which YAML does not. Only its test is deceived.
        if self.flow_level:
            vars(self)["peek"] = lambda index=0: yaml.BaseLoader.peek(self, index).replace("?", "x")
        token: yaml.ScalarToken = super().scan_plain()
        vars(self).pop("peek", None)
        return token

    def fetch_more_tokens(self) -> None:
        if self.flow_level + len(self.indents) > MAX_DEPTH:
            raise _refusal(f"this is nested more than {MAX_DEPTH} deep", self.get_mark())
        super().fetch_more_tokens()


def _refusal(problem: str, mark: Any) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=mark)


def suggestion(typed: str, known: Iterable[str]) -> str:
    """The cure for a name that is not one of the known ones."""
    names = {name.lower(): name for name in known}
    # Only a slip of the fingers: a longer or shorter word that looks alike is usually about something else.
    slips = 1 + len(typed) // 8
    if close := extractOne(typed.lower(), list(names), scorer=OSA.distance, score_cutoff=slips):
        return f"Did you mean {names[close[0]]!r}?"
    listed = list(names.values())
    return f"Choose from: {', '.join(listed[:20])}{', …' if len(listed) > 20 else ''}."


class Document:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._lines: dict[Location, int] = {}
        self._values = 0
        try:
            if path.stat().st_size > MAX_BYTES:
                raise CallsteerError(f"{path} is over {MAX_BYTES:,} bytes. Move examples to a training file.")
            root = yaml.compose(path.read_bytes(), _Loader)
            self.data = None if root is None else self._value(root, ())
        except OSError as error:
            raise CallsteerError(f"Cannot read {path}: {error.strerror}.") from error
        except yaml.MarkedYAMLError as error:
            raise CallsteerError(self._syntax_error(error)) from error
        except yaml.YAMLError as error:
            raise CallsteerError(f"{path} is not plain UTF-8 text. Save it as UTF-8.") from error

    def validate(self, kind: type[T], empty: object = None) -> T:
        try:
            data = empty if self.data is None else self.data
            return TypeAdapter(kind).validate_python(data, context={"folder": self.path.parent})
        except ValidationError as error:
            raise self.error(*explained(error.errors(), kind)) from error

    def error(self, *problems: tuple[Location, str]) -> CallsteerError:
        ordered = sorted(problems, key=lambda problem: self.line(problem[0]))
        lines = [self._located(*problem) for problem in ordered[:_MAX_ERRORS_SHOWN]]
        if len(ordered) > len(lines):
            lines.append(f"… and {len(ordered) - len(lines)} more.")
        return CallsteerError("\n".join(lines))

    def line(self, location: Location) -> int:
        """Of the value, or of the nearest thing around it that the file has."""
        while location and location not in self._lines:
            location = location[:-1]
        return self._lines.get(location, 1)

    def _located(self, location: Location, message: str) -> str:
        name = ".".join(part for part in location if isinstance(part, str) and part != "[key]")
        return f"{self.path}, line {self.line(location)}: {name + ': ' if name else ''}{message}"

    def _syntax_error(self, error: yaml.MarkedYAMLError) -> str:
        # What was left open is the mistake, not the later place where that came to light.
        left_open = any(word in (error.context or "") for word in ("flow", "quoted", "simple key"))
        mark = error.context_mark if left_open and error.context_mark else error.problem_mark
        problem = error.problem or "this is not YAML"
        if "'\\t'" in problem:
            problem = "a tab is not allowed here. Use spaces"
        elif type(error) is not yaml.MarkedYAMLError:
            problem += ". Check the indentation, and put quotes around text with any of : # [ ] { } * &"
        return f"{self.path}, line {mark.line + 1 if mark else 1}: {problem}."

    def _value(self, node: yaml.Node, location: Location) -> Any:
        self._values += 1
        if self._values > MAX_VALUES or len(location) > MAX_DEPTH:
            raise _refusal(f"more than {MAX_VALUES:,} values, or an alias inside itself", node.start_mark)
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node, location)
        if isinstance(node, yaml.SequenceNode):
            self._lines |= {(*location, i): item.start_mark.line + 1 for i, item in enumerate(node.value)}
            items = (self._value(item, (*location, i)) for i, item in enumerate(node.value))
            return list(items)
        return node.value if node.value or getattr(node, "style", None) else None

    def _mapping(self, node: yaml.MappingNode, location: Location) -> dict[str, Any]:
        own: dict[str, Any] = {}
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise _refusal("a key must be plain text. Put quotes around it", key.start_mark)
            place = (*location, key.value)
            if key.value in own:
                twice = f"{key.value!r} is given twice, first on line {self._lines[place]}. Keep one"
                raise _refusal(twice, key.start_mark)
            self._lines[place] = key.start_mark.line + 1
            own[key.value] = self._value(value, place)
        merged = own.pop("<<", [])
        for inherited in merged if isinstance(merged, list) else [merged]:
            if not isinstance(inherited, dict):
                raise _refusal("`<<` takes the alias of a section", node.start_mark)
            own = inherited | own
        return own


def explained(errors: Sequence[ErrorDetails], kind: object) -> list[tuple[Location, str]]:
    # A mistyped key also makes the right one missing, and a bad item its list too short: say it once.
    mistyped_in = {error["loc"][:-1] for error in errors if error["type"] == "extra_forbidden"}
    around_errors = {error["loc"][:length] for error in errors for length in range(len(error["loc"]))}
    return [
        (error["loc"], _message(error, kind))
        for error in errors
        if not (error["type"] == "missing" and error["loc"][:-1] in mistyped_in)
        and not (error["type"] == "too_short" and error["loc"] in around_errors)
    ]


def _message(error: ErrorDetails, kind: object) -> str:
    location, given = error["loc"], error["input"]
    match error["type"]:
        case "extra_forbidden":
            return f"there is no such setting. {suggestion(str(location[-1]), _keys(kind, location[:-1]))}"
        case "missing":
            return f"this is required. Add `{location[-1]}:`."
        case _ if given is None:
            return "this has no value. Give one (in quotes if it starts with #), or remove the line."
        case "value_error":
            return error["msg"].removeprefix("Value error, ").rstrip(".") + (
                "" if "?" in error["msg"] else "."
            )
        case "string_type":
            return "this should be text. Put quotes around it if it has a colon or brackets."
        case "model_type" | "dict_type":
            return "this should be a section of indented `key: value` lines."
        case "tuple_type" | "list_type":
            return "this should be a list, with `- ` before each item."
        case _:
            return error["msg"].replace("Input should", f"{given!r:.60} should") + "."


def _keys(kind: Any, location: Location) -> list[str]:
    """The settings that the model at this place takes."""
    origin, arguments = get_origin(kind), get_args(kind)
    if isinstance(kind, type) and issubclass(kind, BaseModel):
        fields = {
            field.alias or name: field.annotation for name, field in kind.model_fields.items() if field.repr
        }
        return _keys(fields.get(str(location[0])), location[1:]) if location else list(fields)
    if origin is Annotated:
        return _keys(arguments[0], location)
    if origin in (dict, list, tuple):
        return _keys(arguments[1 if origin is dict else 0], location[1:])
    return [key for option in arguments for key in _keys(option, location)]
