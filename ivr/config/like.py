"""A service's `like:`, which names or refuses topics of the library."""

from typing import Annotated

from pydantic import AfterValidator

from engine.labelled import label_key
from engine.library.topics import find_topic, load_topics
from engine.settings import ServiceHint
from ivr.config.base import OneOrMore
from ivr.config.document import suggestion

_NONE, _NOT = "none", "not "


def _topic_key(typed: str) -> str:
    key = "/".join(map(label_key, typed.split("/")))
    if find_topic(key):
        return key
    short = key.rpartition("/")[2]
    namesakes = [known for known in load_topics() if known.endswith(f"/{short}")]
    if len(namesakes) == 1 and key == short:
        return namesakes[0]
    cure = (
        f"Did you mean {' or '.join(map(repr, namesakes))}?" if namesakes else suggestion(key, load_topics())
    )
    cure = cure if cure.endswith("?") else "`callsteer topics` lists them"
    raise ValueError(f"{typed!r} does not name one topic of the library. {cure}")


def _entry(typed: str) -> str:
    text = " ".join(typed.lower().split())
    if text == _NONE:
        return text
    return _NOT + _topic_key(text.removeprefix(_NOT)) if text.startswith(_NOT) else _topic_key(text)


def _consistent(entries: tuple[str, ...]) -> tuple[str, ...]:
    if _NONE in entries and len(entries) > 1:
        raise ValueError("`none` stands alone")
    if both := [entry for entry in entries if _NOT + entry in entries]:
        raise ValueError(f"{both[0]} is both named and refused")
    return entries


Like = Annotated[OneOrMore[Annotated[str, AfterValidator(_entry)]], AfterValidator(_consistent)]


def named_topics(like: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(entry for entry in like if entry != _NONE and not entry.startswith(_NOT))


def is_topic_name(name: str) -> bool:
    """Whether a service of this name needs no examples."""
    return any(
        label_key(name) in map(label_key, (topic.key.partition("/")[2], topic.name, *topic.keywords))
        for topic in load_topics().values()
    )


def service_hint(label: str, name: str, like: tuple[str, ...]) -> ServiceHint:
    unlike = tuple(entry.removeprefix(_NOT) for entry in like if entry.startswith(_NOT))
    return ServiceHint(
        label=label, name=name, like=named_topics(like), unlike=unlike, borrows=_NONE not in like
    )
