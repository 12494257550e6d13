"""What the sections of every file have in common."""

import os
import re
from pathlib import Path
from typing import Annotated, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, SecretStr, ValidationInfo

from engine.settings import Section as Section
from engine.text import words

MAX_TEXT_LENGTH = 2000
T = TypeVar("T")


def _as_list(value: object) -> object:
    return value if value is None or isinstance(value, list | tuple) else [value]


def _with_words(text: str) -> str:
    if not words(text):
        raise ValueError("this has no words")
    if len(text) > MAX_TEXT_LENGTH:
        raise ValueError(f"this is longer than {MAX_TEXT_LENGTH} characters. Shorten it")
    return text.strip()


def _beside_configuration(path: Path, info: ValidationInfo) -> Path:
    return Path((info.context or {}).get("folder", ""), path.expanduser()).absolute()


def _readable(path: Path) -> Path:
    if not path.is_file():
        raise ValueError(f"there is no file {path}. Paths start at the configuration's folder")
    if not os.access(path, os.R_OK):
        raise ValueError(f"cannot read {path}")
    return path


def matching(pattern: str, complaint: str) -> AfterValidator:
    """Pydantic's own pattern check would show users the regular expression."""

    def check(text: str) -> str:
        if not re.fullmatch(pattern, text):
            raise ValueError(f"{text!r:.60} {complaint}")
        return text

    return AfterValidator(check)


def secret_from(given: SecretStr | None, variable: str | None, name: str) -> str | None:
    """A setting that is written in the file as `name`, or found in the variable that `name_env` names."""
    if given is not None and variable is not None:
        raise ValueError(f"give only one of {name} and {name}_env")
    if variable is None:
        return None if given is None else given.get_secret_value()
    if not os.environ.get(variable):
        # Not named here, in case the secret itself was typed in its place.
        raise ValueError(f"the environment variable that {name}_env names is not set")
    return os.environ[variable]


OneOrMore = Annotated[tuple[T, ...], BeforeValidator(_as_list)]
Text = Annotated[str, AfterValidator(_with_words)]
Seconds = Annotated[float, Field(gt=0, le=86_400)]
LocalPath = Annotated[Path, AfterValidator(_beside_configuration)]
ExistingFile = Annotated[LocalPath, AfterValidator(_readable)]
