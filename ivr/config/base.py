"""What the sections of every file have in common."""

from typing import Annotated, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict

from engine.text import words

MAX_TEXT_LENGTH = 2000
T = TypeVar("T")


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, defer_build=True)


def _as_list(value: object) -> object:
    return [value] if isinstance(value, str | dict) else value


def _with_words(text: str) -> str:
    if not words(text):
        raise ValueError("this has no words")
    if len(text) > MAX_TEXT_LENGTH:
        raise ValueError(f"this is longer than {MAX_TEXT_LENGTH} characters. Shorten it")
    return text.strip()


OneOrMore = Annotated[tuple[T, ...], BeforeValidator(_as_list)]
Text = Annotated[str, AfterValidator(_with_words)]
